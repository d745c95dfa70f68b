//! Holes and opening moves in one place on a board too large to search.

use puzzles::{Error, KnightsTour, Pos, Reason};
use quickcheck::{Arbitrary, Gen};

use crate::checker::Case;
use crate::random::{below, check};

/// Two holes of different colours and a few opening moves, anywhere but at the sides.
impl Arbitrary for Case {
    fn arbitrary(g: &mut Gen) -> Self {
        let more = *g.choose(&[20, 1_000_000]).unwrap();
        let (rows, cols) = (200 + below(g, more), 200 + 2 * below(g, more));
        let (row, col) = (3 + below(g, rows - 12), 3 + below(g, cols - 12));
        let place = |&(down, right): &(usize, usize)| Pos::new(row + down, col + right);
        let holes = [(0, 0), (3, 2)].iter().take(2 * below(g, 2)).map(place).collect();
        let moves = [(1, 1), (2, 3), (4, 4), (2, 5), (0, 4)];
        let opening = moves.iter().take(below(g, 6)).map(place).collect();
        let (closed, seed) = Arbitrary::arbitrary(g);
        Self { rows, cols, closed, opening, end: None, holes, seed }
    }
}

#[test]
fn random_holes_and_openings() {
    check(100, |case: Case| case.expect(true));
}

#[test]
fn an_opening_in_a_corner_of_any_board() {
    for (rows, second) in [(3, (2, 1)), (4, (2, 1)), (5, (1, 2)), (6, (1, 2)), (201, (2, 1))] {
        for cols in [2000, 100_000_001] {
            let case =
                Case { opening: vec![Pos::new(0, 0), second.into()], ..Case::new(rows, cols) };
            case.expect(true);
            case.transposed().expect(true);
        }
    }
}

#[test]
fn a_start_far_from_the_holes() {
    let mut random = fastrand::Rng::with_seed(1);
    for (rows, cols) in [(3, 5000), (5, 4001), (6, 3000), (9, 9001), (400, 401), (401, 401)] {
        for round in 0..12 {
            let is_light = |square: &Pos| (square.row + square.col).is_multiple_of(2);
            let row = if rows < 6 { 0 } else { random.usize(2..rows - 2) };
            let hole = Pos::new(row, [6, cols / 2, cols - 7][round % 3]);
            // One hole on an odd board has to be light. On an even one, the start has the other colour.
            let hole = Pos::new(hole.row, hole.col + usize::from(!is_light(&hole)));
            let squares =
                std::iter::repeat_with(|| Pos::new(random.usize(..rows), random.usize(..cols)));
            let is_far = |start: &Pos| {
                start.col.abs_diff(hole.col) > 9 && (9..cols - 9).contains(&start.col)
            };
            let start =
                squares.filter(is_far).find(|start| rows * cols % 2 == 1 || !is_light(start));
            let case = Case { holes: vec![hole], ..Case::new(rows, cols) }.start(start.unwrap());
            case.expect(true);
            case.transposed().expect(true);
        }
    }
}

#[test]
fn an_end_near_the_opening() {
    let opening = [(50, 50), (52, 51), (50, 52)].map(Pos::from).to_vec();
    Case { opening, ..Case::new(300, 300) }.end((45, 54)).expect(true);
}

#[test]
fn one_hole_lets_an_odd_board_close() {
    let with_hole = |hole: (usize, usize)| Case { holes: vec![hole.into()], ..Case::new(999, 777) };
    with_hole((0, 0)).closed().expect(true);
    with_hole((501, 333)).closed().expect(true);
    assert!(matches!(with_hole((500, 333)).solve(), Err(Reason::ColourCounts { .. })));
}

#[test]
fn step_numbers_near_the_ends_are_kept() {
    let last = 1_000_000_000_000;
    let clues = [((50, 50), 1), ((52, 51), 2), ((47, 51), last - 1), ((45, 52), last)];
    let tour = KnightsTour::new((1_000_000, 1_000_000)).clues(clues).solve().unwrap();
    for (square, step) in clues {
        assert_eq!(tour.square_at(step), Some(square.into()));
    }
}

#[test]
fn a_step_number_that_no_window_holds_is_left_to_the_search() {
    let puzzle = KnightsTour::new((1_000_000, 1_000_000)).clues([((9, 9), 1), ((9, 11), 70_001)]);
    assert!(matches!(puzzle.solve(), Err(Error::TooLarge { .. })));
}
