//! Each method alone. Taking turns would hide a wrong one behind a quicker one.
//!
//! Every tour found is checked, so two exact methods can disagree only if one of them calls a
//! puzzle impossible in error.

use super::*;
use crate::engine::hamilton::alone::{
    ANNEALING, COUNTERS, Method, NEGOTIATION, PATCHING, SLOTS, STRETCH, SWEEP, WALKS,
};
use crate::error::if_possible;
use crate::geometry::Leaper;

/// Whether the methods find a tour, or `None` if the puzzle is refuted before they begin.
fn verdict(puzzle: &KnightsTour, methods: &[Method]) -> Option<bool> {
    let conditions = Conditions::of(puzzle).ok()?;
    let pacer = &mut Meter::unlimited().pacer();
    let problem = TourProblem::new(&conditions, pacer).ok()?;
    hamilton::refute(&problem.ring, pacer).ok()?;
    let verdicts = methods.iter().map(|method| {
        let outcome = method(&problem.ring, pacer).map_err(|no_cycle| problem.explain(no_cycle));
        let path = if_possible(outcome).unwrap().map(|cycle| problem.ring.path(cycle.unwrap()));
        path.map(|path| check(&conditions, &problem.squares(&path.unwrap()))).is_some()
    });
    verdicts.reduce(|first, other| {
        assert_eq!(first, other, "{puzzle:?}");
        first
    })
}

fn check(conditions: &Conditions, tour: &[Pos]) {
    conditions.check_walk(tour).unwrap();
    assert_eq!(tour.len() as u64, conditions.len);
    assert!(!conditions.closed || conditions.leapers.connects(tour[0], tour[tour.len() - 1]));
    assert!(conditions.pinned.iter().all(|(&step, &square)| tour[step as usize - 1] == square));
}

fn assert_agreement(methods: &[Method], cases: usize, puzzle: fn(&mut Random) -> KnightsTour) {
    let mut random = Random::new(1);
    let verdicts = std::iter::repeat_with(|| {
        let open = puzzle(&mut random);
        verdict(&if random.below(3) == 0 { open.closed() } else { open }, methods)
    });
    let solved = verdicts.flatten().take(cases).filter(|&has_tour| has_tour).count();
    assert!((1..cases).contains(&solved), "{solved} of {cases} had a tour");
}

fn any_square(puzzle: &KnightsTour, random: &mut Random) -> Pos {
    Pos::new(random.below(puzzle.size.rows), random.below(puzzle.size.cols))
}

fn narrow_board(random: &mut Random) -> KnightsTour {
    let board = KnightsTour::new((3, 8 + random.below(50)));
    let [start, end] = [(); 2].map(|()| any_square(&board, random));
    let holes: Vec<Pos> = (0..random.below(7)).map(|_| any_square(&board, random)).collect();
    match random.below(4) {
        0 => board.holes(holes).start(start).end(end),
        1 => board.holes(holes).end(end),
        _ => board.holes(holes),
    }
}

fn numbered_board(random: &mut Random) -> KnightsTour {
    let board = KnightsTour::new((5, 5 + random.below(2)));
    let clue = |_| (any_square(&board, random), 1 + random.below(25) as u64);
    let clues: Vec<_> = (0..3).map(clue).collect();
    board.clues(clues)
}

fn narrow_board_without_colours(random: &mut Random) -> KnightsTour {
    let board = narrow_board(random);
    let holes = (0..board.size.cols / 3).map(|_| any_square(&board, random)).collect::<Vec<_>>();
    // With longer leaps, the sweep would give up.
    let pieces = [[(0, 1), (1, 1)], [(1, 2), (2, 2)], [(1, 1), (1, 2)]];
    board.holes(holes).leapers(pieces[random.below(pieces.len())])
}

fn numbered_board_without_colours(random: &mut Random) -> KnightsTour {
    let board = KnightsTour::new((4, 4 + random.below(2)));
    let clues: Vec<_> =
        (0..4).map(|_| (any_square(&board, random), 1 + random.below(16) as u64)).collect();
    let pieces = [[(0, 1), (1, 1)], [(1, 1), (0, 3)], [(1, 2), (2, 2)], [(1, 2), (1, 3)]];
    board.clues(clues).leapers(pieces[random.below(pieces.len())])
}

#[test]
fn the_methods_for_one_gap_agree_without_colours() {
    assert_agreement(&[PATCHING, COUNTERS, SWEEP], 60, narrow_board_without_colours);
}

#[test]
fn the_exact_methods_for_step_numbers_agree_without_colours() {
    assert_agreement(&[WALKS, SLOTS], 150, numbered_board_without_colours);
}

#[test]
fn the_sweep_keeps_a_given_move_among_its_last_squares() {
    let board = KnightsTour::new((3, 4)).leapers(Leaper::KING).closed();
    for moves in [[(1, 3), (2, 2)], [(2, 3), (1, 3)], [(2, 2), (1, 3)], [(1, 2), (1, 3)]] {
        assert_eq!(verdict(&board.clone().after(moves), &[SWEEP]), Some(true));
    }
}

#[test]
fn the_methods_for_one_gap_agree() {
    assert_agreement(&[PATCHING, COUNTERS, SWEEP], 150, narrow_board);
}

#[test]
fn the_exact_methods_for_step_numbers_agree() {
    assert_agreement(&[WALKS, SLOTS], 150, numbered_board);
}

#[test]
fn the_local_searches_find_the_tours_that_an_exact_method_finds() {
    let mut random = Random::new(2);
    let puzzles = std::iter::repeat_with(|| {
        let board = KnightsTour::new((6, 6 + random.below(2)));
        let clues: Vec<_> = (0..3)
            .map(|_| (any_square(&board, &mut random), 2 + random.below(34) as u64))
            .collect();
        if random.below(3) == 0 { board.clues(clues).closed() } else { board.clues(clues) }
    });
    for puzzle in puzzles.filter(|puzzle| verdict(puzzle, &[WALKS]) == Some(true)).take(30) {
        assert_eq!(verdict(&puzzle, &[ANNEALING, NEGOTIATION]), Some(true));
    }
}

#[test]
#[ignore = "slow: thousands of puzzles"]
fn the_methods_agree_at_length() {
    assert_agreement(&[PATCHING, COUNTERS, SWEEP], 2000, narrow_board);
    assert_agreement(&[WALKS, SLOTS], 2000, numbered_board);
}

#[test]
fn every_method_meets_numbers_far_apart() {
    let puzzle = KnightsTour::new((8, 8)).clues([((3, 3), 11), ((5, 2), 30), ((1, 5), 49)]);
    assert_eq!(verdict(&puzzle, &[STRETCH, ANNEALING, NEGOTIATION, WALKS, SLOTS]), Some(true));
    assert_eq!(
        verdict(&puzzle.closed(), &[STRETCH, ANNEALING, NEGOTIATION, WALKS, SLOTS]),
        Some(true)
    );
}

#[test]
fn every_method_meets_a_kings_numbers() {
    let board = KnightsTour::new((7, 7)).leapers(Leaper::KING);
    let puzzle = board.clues([((3, 3), 11), ((5, 2), 30), ((1, 5), 41)]);
    for puzzle in [puzzle.clone().closed(), puzzle] {
        assert_eq!(verdict(&puzzle, &[STRETCH, ANNEALING, NEGOTIATION, WALKS, SLOTS]), Some(true));
    }
}
