//! Counts toroidal, leaping and symmetric queens.
//!
//! The engine takes a square from each row, and knows only which pairs of squares are in conflict.
//! Here the board's symmetries cut down what it has to count.

use std::collections::BTreeSet;

use grid::{Pos, Symmetry};

use crate::control::{Meter, Pacer};
use crate::engine::{Opening, Transversals};
use crate::error::{Error, Stop, at_most, if_possible};
use crate::geometry::{LineKind, Turn};
use crate::queens::puzzle::Queens;
use crate::queens::rules::Rules;
use crate::queens::search;
use crate::queens::theorems::{refute, standing_queens};
use crate::queens::torus::inverse;

/// With more open rows than this and under half of their squares free, it pays to choose the next
/// line at every step, as the exact cover does. The benchmark `pieces`, "crowded", measures it.
const CROWDED_FROM_ROWS: usize = 18;

/// Queens that count so many times.
type Weighted = (Vec<Pos>, u64);

/// `puzzle` is valid, and its rules are not the classic ones. An empty board may have `most_rows`
/// to fill, which with a turn are half of its rows.
pub(super) fn count(puzzle: &Queens, most_rows: usize, meter: &Meter) -> Result<u128, Error> {
    let (n, rules, pacer) = (puzzle.n, puzzle.rules(), &mut meter.pacer());
    if if_possible(refute(puzzle, pacer))?.is_none() {
        return Ok(0);
    } else if puzzle.fundamental {
        return count_fundamental(puzzle, most_rows, meter);
    } else if puzzle.is_plain() {
        let most = if rules.turn.is_some() { 2 * most_rows } else { most_rows };
        at_most("the number of queens to count", n as u64, most as u64)?;
    }
    if n > Transversals::MAX_GROUP_LEN {
        return search::count(puzzle, meter);
    }
    let rows = open_rows(puzzle);
    let (open, free) =
        (n - standing_queens(puzzle).len(), rows.iter().map(Vec::len).sum::<usize>());
    if rows.iter().any(Vec::is_empty) {
        return Ok(0);
    } else if rows.len() > CROWDED_FROM_ROWS && 2 * free < rows.len() * open {
        return search::count(puzzle, meter);
    }
    let openings = if !puzzle.is_plain() {
        vec![(Vec::new(), 1)]
    } else if rules.is_toroidal && rules.turn.is_none() {
        by_slope(rules)
    } else {
        by_middle_lines(rules, standing_queens(puzzle), pacer)?
    };
    Ok(count_rows(rules, &rows, &openings, pacer)?)
}

/// Burnside's lemma. No solution is its own mirror image, so only the turns fix any.
fn count_fundamental(puzzle: &Queens, most_rows: usize, meter: &Meter) -> Result<u128, Error> {
    let fixed_by = |turn: Option<Turn>| {
        let mut fixed = Queens { fundamental: false, ..puzzle.clone() };
        fixed.variant.turn = fixed.variant.turn.max(turn);
        count(&fixed, most_rows, meter)
    };
    let all = fixed_by(None)?;
    let of_turn =
        |turn| if puzzle.variant.turn >= Some(turn) { Ok(all) } else { fixed_by(Some(turn)) };
    Ok((all + of_turn(Turn::Half)? + 2 * of_turn(Turn::Quarter)?) / 8)
}

/// The free squares of the rows to fill, in the order to fill them. A turn fills the lower half.
fn open_rows(puzzle: &Queens) -> Vec<Vec<Pos>> {
    let (n, rules, standing) = (puzzle.n, puzzle.rules(), standing_queens(puzzle));
    let is_free = |&square: &Pos| {
        !rules.orbit(square).any(|image| puzzle.blocked.contains(&image))
            && fits(rules, square, &standing)
    };
    let is_open = |&row: &usize| standing.iter().all(|queen| queen.row != row);
    let rows = (0..if rules.turn.is_some() { n / 2 } else { n }).filter(is_open);
    let free = |row| (row, LineKind::Row.squares(row, rules.size()).filter(is_free).collect());
    let mut rows: Vec<(usize, Vec<Pos>)> = rows.map(free).collect();
    // The tightest first. Among equals the middle rows, whose queens attack the most squares.
    let room = |free: &[Pos]| if puzzle.is_plain() { 0 } else { free.len() };
    rows.sort_by_key(|(row, free)| (room(free), (2 * row + 1).abs_diff(n)));
    rows.into_iter().map(|(_, free)| free).collect()
}

/// Whether a queen and her images may join `queens` that the turn leaves unchanged.
fn fits(rules: Rules, square: Pos, queens: &[Pos]) -> bool {
    !rules.attacks_own_image(square) && !queens.iter().any(|&queen| rules.attacks(queen, square))
}

fn count_rows(
    rules: Rules,
    rows: &[Vec<Pos>],
    openings: &[Weighted],
    pacer: &mut Pacer,
) -> Result<u128, Stop> {
    // A quarter turn puts two queens of an orbit in the upper half. Each leaves the other's row only
    // that one square.
    let in_conflict = |one: (usize, usize), other: (usize, usize)| {
        let (mut orbit, other) = (rules.orbit(rows[one.0][one.1]), rows[other.0][other.1]);
        orbit.any(|image| image != other && rules.attacks(image, other))
    };
    let lens: Vec<usize> = rows.iter().map(Vec::len).collect();
    let problem = Transversals::new(&lens, in_conflict, pacer)?;
    let member = |queen: &Pos| {
        let group = rows.iter().position(|free| free[0].row == queen.row)?;
        Some((group, rows[group].binary_search(queen).expect("an opening is on free squares")))
    };
    let opening = |(queens, weight): &Weighted| Opening {
        chosen: queens.iter().filter_map(member).collect(),
        weight: *weight,
    };
    problem.count(&openings.iter().map(opening).collect::<Vec<_>>(), pacer.meter())
}

/// The queens of two neighbouring rows of an empty torus.
///
/// Shifting puts the first in column 0. The second is then some *slope* further on, and as many
/// solutions have the slope d as have -d. Without a leap, the torus can also be transposed, or
/// turned by 45 degrees, and then scaled until the two are in neighbouring rows again. That gives
/// 1/d and (d - 1)/(d + 1), where those exist. So up to eight slopes are counted as one.
fn by_slope(rules: Rules) -> Vec<Weighted> {
    let n = rules.n as u64;
    let queens = |slope: u64| [Pos::new(rules.n / 2, 0), Pos::new(rules.n / 2 - 1, slope as usize)];
    let alike = |slope: u64| {
        let ratio = |above: u64, below| Some(above * inverse(below, n)? % n);
        let scaled = [ratio(1, slope), ratio(slope - 1, slope + 1)].into_iter().flatten();
        scaled.filter(|_| rules.leaper.is_none()).chain([n - slope])
    };
    let is_safe = |&slope: &u64| !rules.attacks(queens(slope)[0], queens(slope)[1]);
    let (mut slopes, mut openings): (BTreeSet<u64>, _) =
        ((0..n).filter(is_safe).collect(), Vec::new());
    while let Some(first) = slopes.pop_first() {
        let (mut class, mut visited) = (vec![first], 0);
        while let Some(&slope) = class.get(visited) {
            class.extend(alike(slope).filter(|other| slopes.remove(other)));
            visited += 1;
        }
        openings.push((queens(first).to_vec(), n * class.len() as u64));
    }
    openings
}

/// The ways to fill two rows and two columns by the middle of an empty board. Its eight symmetries
/// take those lines to each other, so one way stands for all its images.
fn by_middle_lines(
    rules: Rules,
    standing: Vec<Pos>,
    pacer: &mut Pacer,
) -> Result<Vec<Weighted>, Stop> {
    let (size, before) = (rules.size(), rules.n / 2 - 1);
    let lines = LineKind::ROOK.map(|kind| [(kind, before), (kind, rules.n - 1 - before)]);
    let (mut unfinished, mut openings) = (vec![standing], Vec::new());
    let mut booking = pacer.memory().empty_booking();
    while let Some(queens) = unfinished.pop() {
        pacer.spend(1 + queens.len() as u64 / 2)?;
        let is_empty = |&&(kind, line): &&(LineKind, usize)| {
            queens.iter().all(|&queen| kind.index(queen, size) != line)
        };
        if let Some(&(kind, line)) = lines.as_flattened().iter().find(is_empty) {
            let free = kind.squares(line, size).filter(|&square| fits(rules, square, &queens));
            unfinished
                .extend(free.map(|at| queens.iter().copied().chain(rules.orbit(at)).collect()));
        } else if let Some(images) = images_if_first(&queens, rules) {
            booking.grow(2 * (size_of::<Weighted>() + size_of_val(&queens[..])) as u64)?;
            openings.push((queens, images));
        }
    }
    Ok(openings)
}

/// How many different images the `queens` have, if no image comes before them.
fn images_if_first(queens: &[Pos], rules: Rules) -> Option<u64> {
    let image = |symmetry: Symmetry| {
        let images = queens.iter().filter_map(|&queen| symmetry.apply(queen, rules.size()));
        let mut images: smallvec::SmallVec<[Pos; 12]> = images.collect();
        images.sort_unstable();
        images
    };
    let own = image(Symmetry::Identity);
    let fixing = Symmetry::ALL
        .into_iter()
        .map(image)
        .try_fold(0, |fixing, image| (image >= own).then(|| fixing + u64::from(image == own)))?;
    Some(Symmetry::ALL.len() as u64 / fixing)
}
