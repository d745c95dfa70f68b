//! Boards with holes, too large for brute force. Work budgets stand guard against heavy tails.

use std::collections::HashSet;

use fastrand::Rng;
use puzzles::Pos;
use serde_json::Value;

use crate::spec::Spec;

#[test]
fn verdicts_agree_with_cp_sat() {
    let lines = include_str!("../data/tour-puzzles.jsonl").lines();
    assert!(lines.clone().count() > 100);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(case["board"].clone()).unwrap();
        let moves: Vec<(usize, usize)> = serde_json::from_value(case["moves"].clone()).unwrap();
        let mut spec = Spec::new((rows.len(), rows[0].len()));
        spec.holes =
            spec.size.positions().filter(|at| &rows[at.row][at.col..=at.col] == "#").collect();
        spec.moves = moves.into_iter().map(Pos::from).collect();
        spec.closed = case["closed"] == true;
        assert_eq!(case["solvable"], spec.decide(1_000_000).is_some(), "{line}");
    }
}

#[test]
fn large_boards_with_holes_are_solved() {
    let mut rng = Rng::with_seed(1);
    for closed in [false, true] {
        let board = |_| Spec { closed, ..Spec::with_holes((200, 200), 400, &mut rng) };
        assert!((0..5).map(board).any(|spec| spec.decide(20_000_000).is_some()));
    }
}

/// The count sweeps the board, and so shares no method with the search.
fn narrow_boards_agree_with_the_count(boards: usize, size: (usize, usize), pairs: usize) {
    let mut rng = Rng::with_seed(2);
    let mut verdicts = HashSet::new();
    for _ in 0..boards {
        let mut spec = Spec::with_holes(size, pairs, &mut rng);
        spec.closed = rng.u8(..4) == 0;
        spec.start = rng.choice(spec.free_squares()).filter(|_| rng.bool());
        spec.seed = rng.bool().then(|| rng.u64(..));
        let has_tour = spec.decide(50_000_000).is_some();
        assert_eq!(has_tour, spec.puzzle().count().unwrap().to_string() != "0", "{spec:?}");
        verdicts.insert(has_tour);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn narrow_boards_have_a_tour_just_when_they_have_a_count() {
    narrow_boards_agree_with_the_count(60, (3, 50), 2);
    narrow_boards_agree_with_the_count(20, (16, 4), 1);
}

#[test]
#[ignore = "slow: counts thousands of boards"]
fn many_narrow_boards_have_a_tour_just_when_they_have_a_count() {
    narrow_boards_agree_with_the_count(1000, (3, 100), 2);
    narrow_boards_agree_with_the_count(200, (3, 300), 3);
    narrow_boards_agree_with_the_count(200, (4, 30), 2);
}

#[test]
fn long_narrow_boards_are_decided() {
    let mut rng = Rng::with_seed(3);
    for (size, pairs) in [((3, 400), 4), ((4, 400), 3), ((200, 5), 15), ((6, 200), 25)] {
        let boards = (0..20).map(|_| Spec::with_holes(size, pairs, &mut rng));
        assert!(boards.filter_map(|spec| spec.decide(50_000_000)).count() > 0);
    }
}

#[test]
fn a_board_four_wide_is_refuted_in_one_go() {
    // The holes leave outer and inner squares as many, so Pósa's argument still holds.
    let holes = HashSet::from([Pos::new(0, 500), Pos::new(1, 700)]);
    let spec = Spec { closed: true, holes, ..Spec::new((4, 1000)) };
    assert_eq!(spec.decide(2_000_000), None);
}

#[test]
fn other_leapers_tour_their_smallest_squares() {
    // The giraffe, the zebra and the antelope.
    for (leaper, side) in [((1, 4), 10), ((2, 3), 10), ((3, 4), 14)] {
        let board = |side| Spec { leaper, closed: true, ..Spec::new((side, side)) };
        assert!(board(side).decide(1_000_000).is_some());
        assert!((1..side).all(|side| board(side).decide(1_000_000).is_none()));
    }
}

#[test]
fn a_camel_tours_one_colour() {
    let mut spec = Spec { leaper: (1, 3), closed: true, ..Spec::new((8, 8)) };
    assert_eq!(spec.decide(100_000), None);
    spec.holes = spec.size.positions().filter(|at| (at.row + at.col) % 2 == 1).collect();
    assert!(spec.decide(100_000).is_some());
}

#[test]
fn each_seed_gives_its_own_tour_every_time() {
    let holes = HashSet::from([Pos::new(3, 3), Pos::new(3, 4)]);
    let tour = |seed| {
        Spec { seed: Some(seed), holes: holes.clone(), ..Spec::new((8, 8)) }
            .decide(5_000_000)
            .unwrap()
    };
    assert_eq!((0..12).map(tour).collect::<HashSet<_>>().len(), 12);
    assert_eq!(tour(7), tour(7));
}
