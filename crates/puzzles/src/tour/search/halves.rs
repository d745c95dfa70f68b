//! Step numbers on a plain board four wide, met one half at a time. It proves nothing.
//!
//! A tour covers one [`FourWideHalf`], crosses between two inner squares, and covers the other.
//! A search of the whole board can hardly move that crossing once it has one. So crossings are tried
//! at random, and each leaves two small puzzles.

use grid::Pos;

use crate::control::Meter;
use crate::error::{Error, if_possible};
use crate::geometry::{Leaper, Leapers};
use crate::random::Random;
use crate::tour::conditions::Conditions;
use crate::tour::theorems::{FourWideHalf, is_inner_of_four};

// The `narrow` rows of the `tour_search` benchmark measure all of these. Work is for each square.

/// On a smaller board the exact methods are quick, and on a larger one annealing does not run.
const SQUARES: std::ops::RangeInclusive<u64> = 96..=1 << 15;
/// Most puzzles are decided whole within this.
const WORK_FOR_THE_WHOLE: u64 = 2048;
/// A half that has a path nearly always shows it within this.
const WORK_FOR_A_HALF: u64 = 1024;
/// Enough for some dozens of crossings that lead nowhere.
const WORK_FOR_ALL_HALVES: u64 = 1 << 16;

type Search = fn(&Conditions, &Meter) -> Result<Vec<Pos>, Error>;

pub(super) fn suits(conditions: &Conditions) -> bool {
    let Conditions { size, ref leapers, closed, len, ref holes, .. } = *conditions;
    (size.rows == 4 || size.cols == 4)
        && *leapers == Leapers::KNIGHT
        && holes.is_empty()
        && !closed
        && SQUARES.contains(&len)
        && conditions.gaps().is_some_and(|gaps| gaps.len() > 1)
}

/// Gives `search` a short try at the whole board, and then the halves.
pub(super) fn solve(
    conditions: &Conditions,
    search: Search,
    meter: &Meter,
) -> Result<Option<Vec<Pos>>, Error> {
    let len = conditions.len;
    match meter.attempt(WORK_FOR_THE_WHOLE * len, |meter| search(conditions, meter))? {
        None => meter
            .attempt(WORK_FOR_ALL_HALVES * len, |meter| try_crossings(conditions, search, meter))
            .map(Option::flatten),
        tour => Ok(tour),
    }
}

fn try_crossings(
    conditions: &Conditions,
    search: Search,
    meter: &Meter,
) -> Result<Option<Vec<Pos>>, Error> {
    let (size, middle) = (conditions.size, conditions.len / 2);
    let Some((&step, &square)) = conditions.pinned.first_key_value() else { return Ok(None) };
    let is_early =
        |at| (FourWideHalf::of(at, size) == FourWideHalf::of(square, size)) == (step <= middle);
    let exits = size.positions().filter(|&at| is_early(at) && is_inner_of_four(at, size));
    let entries = |exit| Leaper::KNIGHT.moves(size, exit).filter(|&entry| !is_early(entry));
    let mut crossings: Vec<_> =
        exits.flat_map(|exit| entries(exit).map(move |entry| (exit, entry))).collect();
    Random::new(conditions.seed.unwrap_or_default()).shuffle(&mut crossings);

    let (early, late) = size.positions().partition(|&at| is_early(at));
    let halves = [(0, late), (middle, early)].map(|(before, holes)| {
        let steps = conditions.pinned.range(before + 1..=before + middle);
        let pinned = steps.map(|(step, &square)| (step - before, square)).collect();
        Conditions { holes, len: middle, pinned, ..conditions.clone() }
    });
    let path = |half: &Conditions| {
        let path =
            meter.attempt(WORK_FOR_A_HALF * middle, |meter| if_possible(search(half, meter)));
        path.map(Option::flatten)
    };
    for (exit, entry) in crossings {
        meter.spend(middle)?;
        if let Some(first) = with_pin(&halves[0], middle, exit)
            && let Some(second) = with_pin(&halves[1], 1, entry)
            && let Some(opening) = path(&first)?
            && let Some(ending) = path(&second)?
        {
            return Ok(Some([opening, ending].concat()));
        }
    }
    Ok(None)
}

/// `None` if the pin contradicts another, or is too far from one.
fn with_pin(half: &Conditions, step: u64, square: Pos) -> Option<Conditions> {
    let agrees = |(&other_step, &other): (&u64, &Pos)| {
        (other_step == step) == (other == square)
            && half.leapers.fewest_moves(other, square) as u64 <= other_step.abs_diff(step)
    };
    half.pinned.iter().all(agrees).then(|| {
        let mut half = half.clone();
        half.pinned.insert(step, square);
        half
    })
}
