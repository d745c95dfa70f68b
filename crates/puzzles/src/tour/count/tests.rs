//! Each way to count, alone, against brute force. The portfolio would hide all but the quickest.

use std::collections::BTreeSet;

use grid::{Pos, Size, Symmetry};

use super::enumeration::Enumeration;
use super::half::SweptHalf;
use super::portfolio::{self, Subject};
use super::sweep::SweepPlan;
use crate::control::Meter;
use crate::error::if_possible;
use crate::geometry::{Leaper, SymmetryGroup};
use crate::number::Count;
use crate::random::Random;
use crate::tour::conditions::Conditions;
use crate::tour::puzzle::KnightsTour;
use crate::tour::search;
use crate::tour::symmetric::Folding;

/// Each with a board on which it has some choice.
const PIECES: [((usize, usize), (usize, usize)); 7] = [
    ((1, 2), (5, 5)),
    ((1, 2), (4, 6)),
    ((0, 1), (4, 5)),
    ((0, 1), (4, 4)),
    ((0, 1), (3, 5)),
    ((1, 1), (6, 6)),
    ((2, 3), (7, 7)),
];

/// A puzzle on the squares of a random walk, with some of its steps given.
fn puzzle_around_a_walk(random: &mut Random) -> KnightsTour {
    let (leaper, size) = PIECES[random.below(PIECES.len())];
    let (leaper, size, closed) = (Leaper::from(leaper), Size::from(size), random.below(3) == 0);
    let attempt = |_| {
        let mut walk = vec![Pos::new(random.below(size.rows), random.below(size.cols))];
        while walk.len() < 20 {
            let moves = leaper.moves(size, walk[walk.len() - 1]);
            let open: Vec<Pos> = moves.filter(|to| !walk.contains(to)).collect();
            if open.is_empty() {
                break;
            }
            walk.push(open[random.below(open.len())]);
        }
        while closed && walk.len() > 1 && !leaper.connects(walk[0], walk[walk.len() - 1]) {
            walk.pop();
        }
        walk
    };
    let walk = (0..4).map(attempt).max_by_key(Vec::len).unwrap();
    let steps: BTreeSet<usize> = (0..random.below(6)).map(|_| random.below(walk.len())).collect();
    let puzzle = KnightsTour::new(size)
        .leaper(leaper)
        .holes(size.positions().filter(|square| !walk.contains(square)))
        .clues(steps.into_iter().map(|index| (walk[index], index as u64 + 1)));
    if closed { puzzle.closed() } else { puzzle }
}

/// A wazir or a king on a board whose holes have a symmetry, with perhaps one step given.
fn symmetric_puzzle(random: &mut Random) -> KnightsTour {
    let size = Size::from([(4, 4), (5, 5), (3, 5), (4, 5)][random.below(4)]);
    let symmetries: Vec<Symmetry> = size.symmetries().collect();
    let symmetry = symmetries[random.below(symmetries.len())];
    let square = |random: &mut Random| Pos::new(random.below(size.rows), random.below(size.cols));
    let orbit =
        |from| std::iter::successors(Some(from), move |&at| symmetry.apply(at, size)).take(4);
    let holes: Vec<Pos> = (0..random.below(3)).flat_map(|_| orbit(square(random))).collect();
    let given = Some(square(random)).filter(|at| !holes.contains(at) && random.below(2) == 0);
    let clue = given.map(|square| (square, 1 + random.below(4) as u64));
    let board = KnightsTour::new(size).holes(holes).clues(clue);
    if size.cols * size.rows < 16 { board.leapers(Leaper::KING) } else { board.leaper((0, 1)) }
}

/// Tries every path, on bit masks of the free squares.
fn brute_force(conditions: &Conditions) -> Count {
    fn paths(next: u32, unvisited: u32, allowed: &[u32], moves: &[u32]) -> u64 {
        let Some((now, later)) = allowed.split_first() else { return 1 };
        let (mut choices, mut sum) = (next & now & unvisited, 0);
        while choices != 0 {
            let square = choices.trailing_zeros();
            choices &= choices - 1;
            sum += paths(moves[square as usize], unvisited ^ 1 << square, later, moves);
        }
        sum
    }
    let &Conditions { size, ref leapers, closed, len, ref holes, ref pinned, .. } = conditions;
    let free: Vec<Pos> = size.positions().filter(|square| !holes.contains(square)).collect();
    let set_of = |test: &dyn Fn(Pos) -> bool| -> u32 {
        (0..free.len()).filter(|&index| test(free[index])).map(|index| 1 << index).sum()
    };
    let moves: Vec<u32> =
        free.iter().map(|&from| set_of(&|to| leapers.connects(from, to))).collect();
    let on_step = |step| set_of(&|square| pinned.get(&step).is_none_or(|&given| given == square));
    let from = |start: usize| {
        let mut allowed: Vec<u32> = (1..=len).map(on_step).collect();
        if closed {
            allowed[free.len() - 1] &= if len > 2 { moves[start] } else { 0 };
        }
        paths(1 << start, u32::MAX, &allowed, &moves)
    };
    let paths: u64 = (0..free.len()).map(from).sum();
    Count::from(if conditions.wants_cycles() { paths / (2 * len) } else { paths })
}

/// Returns how many of the puzzles have several tours.
fn compare(cases: usize, new_puzzle: fn(&mut Random) -> KnightsTour) -> usize {
    let (mut random, meter, mut several) = (Random::new(1), Meter::unlimited(), 0);
    for puzzle in std::iter::repeat_with(|| new_puzzle(&mut random)).take(cases) {
        let Ok(conditions) = Conditions::of(&puzzle) else { continue };
        let Some(gaps) = conditions.gaps().filter(|gaps| !gaps.is_empty()) else { continue };
        if search::refute(&conditions, &meter).is_err() {
            continue;
        }
        let expected = brute_force(&conditions);
        several += usize::from(expected > 1);

        // Short turns, with probes between them.
        let mut search = Enumeration::new(&conditions, &meter).unwrap();
        let found = (1..).find_map(|turn| {
            search.estimate(f64::from(turn) * 1e4).unwrap();
            search.run_until(f64::from(turn) * 1e4).unwrap()
        });
        assert_eq!(found.as_ref(), Some(&expected), "the search, on {puzzle:?}");

        let Ok(mut plan) = SweepPlan::new(&conditions, &gaps, &meter) else { continue };
        plan.orders.advance(&mut meter.pacer()).unwrap();
        let mut sweep = plan.start(&meter).unwrap();
        let swept = std::iter::repeat_with(|| sweep.advance().unwrap()).flatten().next();
        assert_eq!(swept, Some(expected), "the sweep, on {puzzle:?}");
    }
    several
}

#[test]
fn both_methods_agree_with_brute_force() {
    assert!(compare(600, puzzle_around_a_walk) >= 100);
}

#[test]
fn symmetric_boards_count_as_by_brute_force() {
    assert!(compare(120, symmetric_puzzle) >= 25);
}

/// The sweep of a fold is compared with brute force among the tests of the public interface.
#[test]
fn both_methods_agree_on_the_folds_of_every_group() {
    let (meter, mut with_tours) = (Meter::unlimited(), 0);
    let pieces: [&[(usize, usize)]; 3] = [&[(0, 1), (1, 1)], &[(0, 1), (0, 2)], &[(1, 2), (0, 3)]];
    let ring = KnightsTour::new((4, 4)).holes([(1, 1), (1, 2), (2, 1), (2, 2)]);
    let boards =
        [(4, 4), (3, 4), (3, 5), (2, 7), (5, 4)].map(KnightsTour::new).into_iter().chain([ring]);
    let open = boards.flat_map(|board| pieces.map(|piece| board.clone().leapers(piece.to_vec())));
    for puzzle in open.flat_map(|open| [open.clone().closed(), open]) {
        let (conditions, pacer) = (Conditions::of(&puzzle).unwrap(), &mut meter.pacer());
        let cyclic = puzzle.size.symmetries().map(|symmetry| SymmetryGroup::TRIVIAL.with(symmetry));
        let larger = cyclic
            .clone()
            .flat_map(|group| [group.with(Symmetry::Rotate180), group.with(Symmetry::Rotate90)]);
        let fits = |group: &SymmetryGroup| {
            group.members().all(|by| by.apply_to_size(puzzle.size) == puzzle.size)
        };
        for group in cyclic.skip(1).chain(larger).filter(fits) {
            let folding = Folding::new(&conditions, group, pacer).unwrap();
            for fold in folding.ids().filter_map(|id| folding.fold(id, pacer).unwrap()) {
                let mut plan = SweepPlan::of_fold(&fold, &meter).unwrap();
                plan.orders.advance(&mut meter.pacer()).unwrap();
                let mut sweep = plan.start(&meter).unwrap();
                let swept = std::iter::repeat_with(|| sweep.advance().unwrap()).flatten().next();
                let search = if_possible(Enumeration::of_fold(&fold, &meter)).unwrap();
                let found =
                    search.map_or(Some(Count::ZERO), |mut search| search.run_until(1e18).unwrap());
                assert_eq!(found, swept, "{group:?} on {puzzle:?}");
                with_tours += usize::from(swept > Some(Count::ZERO));
            }
        }
    }
    assert!(with_tours > 100, "{with_tours}");
}

#[test]
fn a_fold_counts_the_same_from_the_plain_sweep_of_a_half() {
    let (meter, mut with_tours) = (Meter::unlimited(), 0);
    let pieces: [&[(usize, usize)]; 4] =
        [&[(1, 2)], &[(0, 1)], &[(0, 1), (1, 1)], &[(0, 1), (0, 2)]];
    let holed = |cols: usize| KnightsTour::new((3, cols)).holes([(1, 4), (1, cols - 5)]);
    let boards = [(3, 14), (3, 15), (16, 3), (18, 3), (2, 17), (4, 13), (4, 4), (4, 5), (6, 4)];
    let boards = boards.map(KnightsTour::new).into_iter().chain([14, 15, 16].map(holed));
    for puzzle in boards.flat_map(|board| pieces.map(|to| board.clone().leapers(to.to_vec()))) {
        let puzzle = puzzle.closed();
        let (conditions, pacer) = (Conditions::of(&puzzle).unwrap(), &mut meter.pacer());
        let gaps = conditions.gaps().unwrap();
        let mut plan = SweepPlan::new(&conditions, &gaps, &meter).unwrap();
        plan.orders.advance(pacer).unwrap();
        let mut sweep = plan.start(&meter).unwrap();
        let Some(due) = SweptHalf::is_due_after(&sweep, &conditions) else { continue };
        if (0..due).any(|_| sweep.advance().unwrap().is_some()) {
            continue;
        }
        let half = SweptHalf::keep(&sweep, &conditions).unwrap().unwrap();
        for symmetry in puzzle.size.symmetries().skip(1) {
            let group = SymmetryGroup::TRIVIAL.with(symmetry);
            let folding = Folding::new(&conditions, group, pacer).unwrap();
            for fold in folding.ids().filter_map(|id| folding.fold(id, pacer).unwrap()) {
                let Some(resumed) = half.finish(&fold, &meter).unwrap() else { continue };
                let alone = portfolio::count(&conditions, Subject::Fold(&fold), &meter);
                let alone = if_possible(alone).unwrap().unwrap_or_default();
                assert_eq!(resumed, alone, "{symmetry:?} on {puzzle:?}");
                with_tours += usize::from(alone > 0);
            }
        }
    }
    assert!(with_tours > 40, "{with_tours}");
}
