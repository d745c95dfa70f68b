//! Region Queens.

use std::collections::HashSet;

use puzzles::{Control, Error, Grid, Pos, RegionQueens, Uniqueness};
use quickcheck::{Arbitrary, Gen};

use crate::oracle::{assert_one_of, assert_witnesses, below, brute_force, check, regions, sorted};

fn clash(puzzle: &RegionQueens, a: Pos, b: Pos) -> bool {
    let touch = a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1;
    touch || a.col == b.col || puzzle.region_at(a) == puzzle.region_at(b)
}

fn all_solutions(puzzle: &RegionQueens) -> Vec<Vec<usize>> {
    let is_free = |at: Pos| {
        puzzle.blocked_squares().all(|blocked| blocked != at)
            && puzzle.given_queens().all(|queen| queen.row != at.row || queen == at)
    };
    brute_force(puzzle.size().rows, &is_free, &|a, b| clash(puzzle, a, b))
}

#[test]
fn small_puzzles_have_their_known_answers() {
    let answers = |rows| sorted(regions(rows).unwrap().solutions().unwrap());
    assert_eq!(answers("AABB/AABB/CCDD/CCDD"), [[1, 3, 0, 2], [2, 0, 3, 1]]);
    assert_eq!(answers("AABB/ACBB/CCDD/CDDA"), [[1, 3, 0, 2]]);
    assert_eq!(answers("A"), [[0]]);
    assert!(answers("AB/AB").is_empty());
}

#[test]
fn only_touching_diagonals_are_banned() {
    // Permutations with no neighbours adjacent: Hertzsprung's problem, OEIS A002464.
    for (n, count) in [(4, 2), (5, 14), (6, 90), (7, 646), (8, 5242)] {
        let stripes = RegionQueens::new(&Grid::from_fn((n, n), |square| square.col)).unwrap();
        assert_eq!(stripes.count(), Ok(count));
    }
}

/// Regions in many pieces, some far larger than others.
#[derive(Clone, Debug)]
struct Speckled(RegionQueens);

impl Arbitrary for Speckled {
    fn arbitrary(random: &mut Gen) -> Self {
        let n = 1 + below(random, 8);
        loop {
            let labels = Grid::from_fn((n, n), |_| below(random, n).max(below(random, n)));
            if let Ok(puzzle) = RegionQueens::new(&labels) {
                let mut squares: Vec<Pos> = puzzle.size().positions().collect();
                let given = squares.swap_remove(below(random, n * n));
                squares.retain(|_| below(random, 8) == 0);
                return Self(match below(random, 3) {
                    0 => puzzle,
                    1 => puzzle.block(squares),
                    _ => puzzle.block(squares).place([given]),
                });
            }
        }
    }
}

#[test]
fn every_question_agrees_with_brute_force() {
    fn agrees(Speckled(puzzle): Speckled) {
        let expected = all_solutions(&puzzle);
        assert_eq!(sorted(puzzle.solutions().unwrap()), expected);
        assert_eq!(puzzle.count(), Ok(expected.len() as u128));
        assert_witnesses(puzzle.uniqueness().unwrap(), &expected);
        assert_one_of(puzzle.solve(), &expected);
    }
    check(400, agrees as fn(Speckled));
}

#[test]
fn the_checker_passes_the_solutions_and_nothing_else() {
    fn agrees(Speckled(puzzle): Speckled) {
        let (n, expected) = (puzzle.size().rows, all_solutions(&puzzle));
        let permutations = brute_force(n.min(6), &|_| true, &|a, b| a.col == b.col);
        for columns in permutations.iter().step_by(7).chain(&expected) {
            let report = puzzle.check(columns.iter().copied().enumerate()).unwrap();
            assert_eq!(report.is_valid(), expected.contains(columns), "{columns:?}");
        }
    }
    check(100, agrees as fn(Speckled));
}

#[test]
fn the_checker_names_each_fault() {
    let puzzle = regions("AABB/ACBB/CCDD/CDDA").unwrap().place([(2, 0)]).block([(0, 0)]);
    let report = puzzle.check([(0, 0), (1, 1), (1, 1), (3, 1), (3, 3), (4, 0)]).unwrap();
    assert_eq!(
        report.faults().iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "(4,0) is off the 4x4 board",
            "a4 is blocked, but has a queen",
            "b3 is listed more than once",
            "a4 and b3 touch at a corner",
            "b3 and b1 attack each other along a column",
            "b1 and d1 attack each other along a row",
            "a4 and d1 are both in region A",
            "the given queen on a2 is missing",
            "there is no queen in rank 2",
        ]
    );
}

#[test]
fn conditions_that_break_the_rules_are_bad_input() {
    let puzzle = || regions("AABB/ACBB/CCDD/CDDA").unwrap();
    let fault = |puzzle: RegionQueens| puzzle.count().unwrap_err();
    assert!(matches!(fault(puzzle().block([(0, 4)])), Error::OffBoard { .. }));
    assert!(matches!(fault(puzzle().place([(0, 0)]).block([(0, 0)])), Error::NotFree { .. }));
    assert!(matches!(fault(puzzle().place([(0, 0), (1, 1)])), Error::QueensAttack { .. }));
    assert!(matches!(fault(puzzle().place([(0, 0), (3, 3)])), Error::Regions(_)));
    assert!(matches!(
        fault(puzzle().block(puzzle().size().positions())),
        Error::NoFreeSquare { .. }
    ));
}

#[test]
fn regions_crowded_into_too_few_rows_are_seen_without_a_search() {
    // Regions 0 to 19 lie in the top 19 rows.
    let label = |at: Pos| if at.row < 19 { (at.row + at.col) % 20 } else { 20 + at.col % 20 };
    let puzzle = RegionQueens::new(&Grid::from_fn((40, 40), label)).unwrap();
    let control = Control::new().work_budget(1_000_000);
    assert_eq!(puzzle.uniqueness_with(&control), Ok(Uniqueness::Unsolvable));
    assert_eq!(puzzle.count_with(&control), Ok(0));
}

#[test]
fn the_largest_puzzle_is_solved_and_printed() {
    let n = RegionQueens::MAX_N;
    let puzzle =
        RegionQueens::new(&Grid::from_fn((n, n), |at| at.row / 16 * 16 + at.col / 16)).unwrap();
    let queens: Vec<Pos> = puzzle.solve().unwrap().iter().collect();
    assert!((0..n).all(|row| !queens[..row].iter().any(|&above| clash(
        &puzzle,
        above,
        queens[row]
    ))));

    let text = puzzle.to_string();
    assert!(text.lines().flat_map(str::chars).all(char::is_alphabetic));
    assert_eq!(regions(&text.replace('\n', "/")), Ok(puzzle));
}

#[test]
fn labels_become_numbers_and_letters_in_reading_order() {
    let colours = Grid::from_rows([["red", "red", "sky"], ["lime", "red", "sky"], ["lime"; 3]]);
    let puzzle = RegionQueens::new(&colours.unwrap()).unwrap();
    assert_eq!(puzzle.to_string(), "AAB\nCAB\nCCC");
    assert_eq!([(0, 1), (1, 0), (3, 0)].map(|at| puzzle.region_at(at)), [Some(0), Some(2), None]);
    assert_eq!(regions("zzA/1zA/111"), Ok(puzzle));
}

pub(crate) fn assert_well_made(puzzle: &RegionQueens) {
    for region in 0..puzzle.size().rows {
        let is_inside = |square: &Pos| puzzle.region_at(square) == Some(region);
        let mut unreached: Vec<Pos> = puzzle.size().positions().filter(is_inside).collect();
        assert!(unreached.len() >= 2, "\n{puzzle}");
        let mut frontier = Vec::from_iter(unreached.pop());
        while let Some(at) = frontier.pop() {
            let is_next = |to: &mut Pos| at.row.abs_diff(to.row) + at.col.abs_diff(to.col) == 1;
            frontier.extend(unreached.extract_if(.., is_next));
        }
        assert!(unreached.is_empty(), "region {region} is in pieces:\n{puzzle}");
    }
}

#[test]
fn generated_puzzles_have_connected_regions_and_one_solution() {
    for n in 4..=12 {
        for seed in 0..if n < 9 { 10 } else { 1 } {
            let puzzle = RegionQueens::generate(n, seed).unwrap();
            assert_eq!(puzzle.size().rows, n);
            assert_well_made(&puzzle);
            assert_eq!(all_solutions(&puzzle).len(), 1, "\n{puzzle}");
        }
    }
}

#[test]
#[ignore = "slow: generates the largest puzzles"]
fn the_largest_generated_puzzles_are_sound() {
    for n in 13..=RegionQueens::MAX_GENERATED_N {
        let puzzle = RegionQueens::generate(n, 1).unwrap();
        assert_well_made(&puzzle);
        assert_eq!(puzzle.count(), Ok(1));
    }
}

#[test]
fn a_seed_fixes_the_generated_puzzle() {
    let generate = |seed| RegionQueens::generate(7, seed).unwrap();
    assert_eq!(generate(1), generate(1));
    assert_eq!((0..20).map(generate).collect::<HashSet<_>>().len(), 20);
}
