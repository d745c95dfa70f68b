//! Symmetric and fundamental tours, on boards past the reach of brute force.

use std::collections::HashSet;

use puzzles::{
    Control, Count, Error, Hint, KnightsTour, Leaper, Numbering, Pos, Reason, Stop, Tour,
    TourFaultKind, TourMethod, Turn,
};

use crate::pieces::solve;

fn closed(size: (usize, usize), turn: Turn) -> KnightsTour {
    KnightsTour::new(size).closed().symmetric(turn)
}

#[test]
fn large_boards_have_symmetric_tours() {
    for size in [(8, 8), (9, 10), (8, 9), (40, 40), (31, 50), (3, 102)] {
        solve(&closed(size, Turn::Half));
    }
    for side in [10, 14, 50] {
        solve(&closed((side, side), Turn::Quarter).start((3, 4)));
    }
    solve(&closed((21, 21), Turn::Quarter).holes([(10, 10)]));
    solve(&KnightsTour::new((41, 41)).symmetric(Turn::Half));
    solve(&KnightsTour::new((20, 21)).symmetric(Turn::Half).start((0, 0)));
    for (side, turn) in [(20, Turn::Quarter), (30, Turn::Half)] {
        solve(&closed((side, side), turn).leapers(Leaper::KING));
    }
    solve(&closed((21, 21), Turn::Half).leapers(Leaper::KING).holes([(10, 10)]));
    solve(&closed((22, 22), Turn::Quarter).leaper(Leaper::WAZIR));
}

#[test]
fn step_numbers_of_a_known_symmetric_tour_are_met() {
    let open = KnightsTour::new((9, 9)).symmetric(Turn::Half);
    for board in [
        closed((10, 10), Turn::Quarter),
        closed((8, 8), Turn::Half),
        closed((8, 9), Turn::Half),
        open,
    ] {
        let known = solve(&board.clone().seed(5));
        for every in [4, 11, 30] {
            solve(&board.clone().clues(known.iter().zip(1..).skip(2).step_by(every)));
        }
    }
}

/// Each tour has some square at each step, so the search's counts must add up to the sweep's.
#[test]
fn counts_with_a_step_number_add_up() {
    let open = KnightsTour::new((5, 7)).symmetric(Turn::Half);
    for board in [
        closed((5, 8), Turn::Half),
        closed((6, 7), Turn::Half),
        closed((6, 6), Turn::Half),
        closed((6, 6), Turn::Quarter),
        open,
    ] {
        let board = board.start((0, 0));
        let all = board.count().unwrap();
        assert!(all > 0, "{board:?}");
        for step in [2, 7, 16, 19, 28] {
            let with = |square| board.clone().clues([(square, step)]).count();
            let counts = board.size().positions().skip(1).map(with);
            let possible =
                counts.filter(|count| !matches!(count, Err(Error::AsymmetricStep { .. })));
            assert_eq!(
                possible.sum::<Result<Count, _>>().unwrap(),
                all,
                "step {step} of {board:?}"
            );
        }
    }
}

#[test]
fn hints_lead_to_a_symmetric_tour() {
    for mut game in
        [closed((8, 8), Turn::Half), closed((10, 10), Turn::Quarter), closed((5, 8), Turn::Half)]
    {
        while let Hint::Play(square) = game.hint().unwrap() {
            game = game.after([square]);
        }
        assert!(game.check(game.visited()).unwrap().is_valid());
    }
}

#[test]
fn the_turns_that_no_tour_survives_have_reasons_at_any_size() {
    let reason = |puzzle: KnightsTour| match puzzle.solve() {
        Err(Error::Impossible(reason)) if puzzle.count().unwrap() == 0 => reason,
        other => panic!("{other:?}"),
    };
    for side in [8, 1_000_000] {
        let open = KnightsTour::new((side, side));
        assert!(matches!(
            reason(closed((side, side), Turn::Quarter)),
            Reason::TurnAgainstColours { .. }
        ));
        assert_eq!(reason(open.clone().symmetric(Turn::Quarter)), Reason::OpenQuarterTurn);
        assert_eq!(reason(open.symmetric(Turn::Half)), Reason::NothingAtCentre);
        let king = closed((side + 1, side + 1), Turn::Half).leapers(Leaper::KING);
        assert!(matches!(reason(king), Reason::CentreInPlace { .. }));
    }
}

#[test]
fn conditions_that_break_the_symmetry_are_bad_input() {
    let message = |puzzle: KnightsTour| puzzle.solve().unwrap_err().to_string();
    let board = || KnightsTour::new((5, 5));
    assert_eq!(
        message(closed((6, 8), Turn::Quarter)),
        "a quarter turn cannot be combined with a board that is not square"
    );
    assert_eq!(
        message(board().fundamental().holes([(0, 1), (4, 3)])),
        "the hole at (0,1) breaks the symmetry, since its image (1,4) is no hole"
    );
    assert_eq!(
        message(board().symmetric(Turn::Half).start((0, 0)).end((0, 4))),
        "step 1 at (0,0) breaks the symmetry, which would put step 25 at (4,4)"
    );
    assert!(matches!(board().fundamental().after([(0, 0)]).count(), Err(Error::Conflict { .. })));
    let walk = board().symmetric(Turn::Half).walk(TourMethod::Greedy);
    assert!(matches!(walk.run(), Err(Error::Conflict { .. })));
}

#[test]
fn a_tour_without_the_symmetry_has_that_fault() {
    let (half, quarter) = (closed((6, 6), Turn::Half), closed((6, 6), Turn::Quarter));
    let mut valid = 0;
    for tour in half.solutions().unwrap() {
        let report = quarter.check(&tour).unwrap();
        assert_eq!(
            quarter.check_table(&tour.to_grid().unwrap(), Numbering::FromOne).unwrap(),
            report
        );
        assert!(
            report
                .faults()
                .iter()
                .all(|fault| matches!(fault.kind(), TourFaultKind::NotSymmetric { .. }))
        );
        valid += u128::from(report.is_valid());
    }
    assert!(valid > 0 && quarter.count().unwrap() == valid && half.count().unwrap() > valid);
}

#[test]
fn lists_of_large_boards_keep_coming() {
    let control = Control::new().work_budget(30_000_000);
    for puzzle in [
        closed((20, 20), Turn::Half),
        closed((22, 22), Turn::Quarter).fundamental(),
        KnightsTour::new((15, 15)).symmetric(Turn::Half),
        KnightsTour::new((8, 8)).fundamental(),
        KnightsTour::new((20, 20)).closed().fundamental(),
    ] {
        let tours: Result<HashSet<Tour>, _> =
            puzzle.solutions_with(&control).unwrap().take(50).collect();
        let tours = tours.unwrap_or_else(|error| panic!("{error}: {puzzle:?}"));
        assert_eq!(tours.len(), 50);
        assert!(tours.iter().all(|tour| puzzle.check(tour).unwrap().is_valid()));
    }
}

#[test]
fn seeds_reach_every_symmetric_tour_of_a_small_board() {
    let puzzle = closed((6, 6), Turn::Quarter).start((0, 0));
    let drawn: HashSet<Vec<Pos>> =
        (0..150).map(|seed| solve(&puzzle.clone().seed(seed)).iter().collect()).collect();
    assert_eq!(puzzle.count().unwrap(), drawn.len() as u128);

    let kinds = KnightsTour::new((3, 4)).fundamental();
    let drawn: HashSet<Tour> = (0..40).map(|seed| solve(&kinds.clone().seed(seed))).collect();
    assert_eq!(drawn, kinds.solutions().unwrap().collect());
}

#[test]
fn limits_stop_a_symmetric_search_and_count() {
    let (puzzle, control) = (closed((12, 12), Turn::Half), Control::new().work_budget(100));
    assert!(matches!(puzzle.solve_with(&control), Err(Error::Stopped(Stop::WorkBudget(_)))));
    assert!(matches!(puzzle.count_with(&control), Err(Error::Stopped(Stop::WorkBudget(_)))));
    assert!(matches!(closed((30, 30), Turn::Half).count(), Err(Error::TooLarge { .. })));
}
