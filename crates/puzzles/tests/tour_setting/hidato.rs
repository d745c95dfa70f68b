//! Large puzzles with one solution and few numbers.

use puzzles::{Control, Error, KnightsTour, Reason, TourUniqueness};
use serde_json::Value;

use crate::case::KING;

fn sparse_puzzles() -> impl Iterator<Item = KnightsTour> {
    include_str!("../data/tour-unique.jsonl").lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let side = case["side"].as_u64().unwrap() as usize;
        let leapers: Vec<(usize, usize)> = serde_json::from_value(case["leapers"].clone()).unwrap();
        let clues: Vec<(usize, usize, u64)> =
            serde_json::from_value(case["clues"].clone()).unwrap();
        let clues = clues.into_iter().map(|(row, col, step)| ((row, col), step));
        KnightsTour::new((side, side)).leapers(leapers).clues(clues)
    })
}

#[test]
fn sparse_puzzles_are_solved_with_little_work() {
    let control = Control::new().work_budget(3_000_000);
    for puzzle in sparse_puzzles().step_by(2) {
        let tour = puzzle.solve_with(&control).unwrap();
        assert!(puzzle.check(&tour).unwrap().is_valid());
    }
}

#[test]
fn every_question_about_one_is_answered_with_little_work() {
    let (puzzle, control) =
        (sparse_puzzles().next().unwrap(), Control::new().work_budget(1_000_000));
    let tour = puzzle.solve().unwrap();
    assert_eq!(puzzle.uniqueness_with(&control), Ok(TourUniqueness::Unique(tour.clone())));
    assert_eq!(puzzle.count_with(&control).unwrap().to_string(), "1");
    assert_eq!(puzzle.clone().seed(5).solve_with(&control).as_ref(), Ok(&tour));
    assert_eq!(Vec::from_iter(puzzle.solutions_with(&control).unwrap()), [Ok(tour)]);
}

#[test]
fn a_puzzle_with_no_tour_keeps_its_plain_reason() {
    let clues = [((0, 0), 1), ((4, 4), 4), ((2, 2), 12), ((0, 4), 20)];
    let refusal = KnightsTour::new((5, 5)).leapers(KING.iter().copied()).clues(clues).solve();
    assert!(matches!(refusal, Err(Error::Impossible(Reason::OutOfReach { step: 4, .. }))));
}
