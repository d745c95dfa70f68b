//! Pieces with several leaps, on boards past the reach of brute force.

use puzzles::chess_core::PieceKind;
use puzzles::{Control, Error, JumpOrder, KnightsTour, Leaper, Pos, Reason, Tour, TourMethod};

fn king(size: (usize, usize)) -> KnightsTour {
    KnightsTour::new(size).leapers(Leaper::KING)
}

/// Solves within some ten times the work that it takes, and checks the answer.
#[track_caller]
pub(crate) fn solve(puzzle: &KnightsTour) -> Tour {
    let tour = puzzle.solve_with(&Control::new().work_budget(100_000_000));
    let tour = tour.unwrap_or_else(|error| panic!("{error}: {puzzle:?}"));
    assert_eq!(puzzle.check(&tour).unwrap().faults(), [], "{puzzle:?}");
    tour
}

#[test]
fn a_king_is_bound_by_no_colours() {
    solve(&king((7, 7)).closed());
    solve(&king((8, 8)).holes([(0, 0), (7, 7)]));
    solve(&king((8, 8)).start((0, 0)).end((7, 7)));
    solve(&king((4, 9)).closed());
    solve(&king((2, 2)).holes([(0, 0)]).closed());
}

#[test]
fn mixed_pieces_tour_boards_with_holes() {
    let pieces: [&[(usize, usize)]; 6] = [
        &[(0, 1), (1, 1)],
        &[(1, 2), (1, 3)],
        &[(1, 1), (0, 3)],
        &[(2, 3), (2, 2)],
        &[(0, 5), (3, 4)],
        &[(0, 1), (0, 2)],
    ];
    for (seed, piece) in (0..).zip(pieces) {
        let board = KnightsTour::new((30, 41)).leapers(piece.iter().copied());
        let board = board.holes([(10, 10), (10, 11), (15, 20), (20, 30)]);
        solve(&board.clone().start((7, 8)).seed(seed));
        solve(&board.closed());
    }
}

#[test]
fn large_plain_boards_are_built() {
    let (no_search, wazir) = (Control::new().work_budget(0), Leaper::WAZIR);
    for size in [(257, 257), (256, 259), (259, 256), (2, 33_001), (22_001, 3)] {
        let (rows, cols) = size;
        let mut puzzles = vec![king(size), king(size).closed(), king(size).leaper(wazir)];
        for square in [(0, 0), (1, 1), (rows - 1, cols - 2), (rows - 2, cols - 1), (rows / 2, 0)] {
            puzzles.push(king(size).clues([(square, 1 + square.0 as u64)]));
        }
        for puzzle in puzzles {
            assert!(
                puzzle.check(puzzle.solve_with(&no_search).unwrap()).unwrap().is_valid(),
                "{puzzle:?}"
            );
        }
    }
    solve(&king((1, 70_000)));
    solve(&king((300, 301)).leaper(wazir).closed().end((150, 150)));
    solve(&KnightsTour::new((260, 261)).leapers([Leaper::KNIGHT, Leaper::CAMEL]).start((7, 7)));

    let side = KnightsTour::MAX_SIDE;
    let tour = king((side, side)).closed().start((12_345, 678)).seed(1).solve().unwrap();
    assert!(tour.is_closed() && tour.start() == Pos::new(12_345, 678));
    assert_eq!(tour.len(), side as u64 * side as u64);
}

#[test]
fn step_numbers_of_a_known_tour_are_met() {
    for (side, every) in [(8, 3), (9, 10), (12, 5), (12, 40), (30, 200)] {
        let board = king((side, side)).holes([(2, 3)]);
        let known = solve(&board.clone().seed(side as u64));
        solve(&board.clues(known.iter().zip(1..).skip(1).step_by(every)));
    }
}

#[test]
fn what_a_king_cannot_do_has_its_reason() {
    let reason = |puzzle: KnightsTour| match puzzle.solve() {
        Err(Error::Impossible(reason)) => reason,
        other => panic!("{other:?}"),
    };
    let wall = (0..9).map(|row| (row, 4));
    assert!(matches!(reason(king((9, 9)).holes(wall.clone())), Reason::CutOff { .. }));
    // A closed tour would have to pass the one door twice.
    assert_eq!(
        reason(king((9, 9)).holes(wall.filter(|&(row, _)| row != 4)).closed()),
        Reason::Exhausted
    );
    // Seeing that on a large board takes an argument of parity.
    let rooms = king((40, 41)).holes((1..40).map(|row| (row, 20))).closed();
    let outcome = rooms.solve_with(&Control::new().work_budget(10_000_000));
    assert_eq!(outcome, Err(Error::Impossible(Reason::Exhausted)));
    assert!(matches!(reason(king((1, 9)).closed()), Reason::DeadEnd { .. }));
    let far = king((9, 9)).clues([((0, 0), 10), ((8, 8), 17)]);
    assert!(matches!(reason(far), Reason::OutOfReach { .. }));
    // Wazir and knight both change colour.
    let emperor = KnightsTour::new((7, 7)).leapers([Leaper::WAZIR, Leaper::KNIGHT]);
    assert!(matches!(reason(emperor.closed()), Reason::ColourCounts { .. }));
}

#[test]
fn a_piece_is_a_set_of_leapers_that_move() {
    let board = || KnightsTour::new((5, 5));
    assert_eq!(board().leapers([(1, 1), (1, 0), (0, 1)]), king((5, 5)));
    assert_eq!(king((5, 5)).leapers([(2, 1)]), board());
    assert_eq!(king((5, 5)).leaps(), Leaper::KING);
    assert_eq!(king((5, 5)).start((0, 0)).next_moves().count(), 3);
    for piece in [vec![], vec![Leaper::new(0, 0), Leaper::KNIGHT]] {
        assert!(matches!(board().leapers(piece).solve(), Err(Error::TooSmall { .. })));
    }
    solve(&board().leapers([(1, 2), (7, usize::MAX)]));
}

#[test]
fn a_king_is_named_in_faults_and_stands_on_the_chess_board() {
    let report = king((1, 3)).check([(0, 0), (0, 2), (0, 1)]).unwrap();
    assert_eq!(report.faults()[0].to_string(), "2 at c1 is not a king's move from 1 at a1");
    let board = solve(&king((8, 8))).to_board().unwrap();
    assert_eq!(board.pieces().next().unwrap().1.kind(), PieceKind::King);
}

#[test]
fn the_classroom_goes_round_all_of_a_kings_jumps() {
    let second_squares = |order| {
        let walk = king((3, 3)).start((1, 1)).walk(TourMethod::Backtrack).order(order);
        let mut squares: Vec<Pos> =
            walk.solutions().unwrap().map(|tour| tour.square_at(2).unwrap()).collect();
        squares.dedup();
        squares
    };
    let clockwise = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)];
    assert_eq!(second_squares(JumpOrder::Clockwise), clockwise.map(Pos::from));
    let rows_first = [(2, 1), (2, 2), (2, 0), (0, 1), (0, 2), (0, 0), (1, 2), (1, 0)];
    assert_eq!(second_squares(JumpOrder::RowsFirst), rows_first.map(Pos::from));
}
