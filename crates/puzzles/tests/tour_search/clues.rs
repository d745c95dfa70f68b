//! Given step numbers.

use fastrand::Rng;
use puzzles::{Error, KnightsTour, Pos, Reason};

use crate::spec::Spec;

/// A puzzle with `clues` steps of a random tour.
fn planted(size: (usize, usize), clues: usize, closed: bool, rng: &mut Rng) -> Spec {
    let board = Spec { closed, ..Spec::new(size) };
    let path = Spec { seed: Some(rng.u64(..)), ..board.clone() }.decide(u64::MAX).unwrap();
    Spec { clues: rng.choose_multiple(path.into_iter().zip(1..), clues), ..board }
}

#[test]
fn three_numbers_fix_a_tour_of_five_by_five() {
    let puzzle = KnightsTour::new((5, 5)).clues([((0, 0), 1), ((1, 4), 10), ((3, 3), 25)]);
    let tours: Vec<_> = puzzle.solutions().unwrap().collect();
    assert_eq!(tours, [puzzle.solve().unwrap()]);
    let steps = tours[0].to_grid().unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|col| steps[(0, col)]), [1, 22, 9, 16, 3]);
}

#[test]
fn sparse_and_dense_numbers_are_met_on_small_boards() {
    let mut rng = Rng::with_seed(4);
    for (side, clues) in [(8, 1), (8, 3), (8, 6), (8, 10), (8, 20), (10, 4), (10, 12), (10, 25)] {
        for closed in [false, true] {
            assert!(planted((side, side), clues, closed, &mut rng).decide(50_000_000).is_some());
        }
    }
}

#[test]
fn numbers_are_met_on_large_boards() {
    let mut rng = Rng::with_seed(5);
    for (size, clues) in [((60, 60), 3), ((20, 30), 6), ((20, 20), 200), ((3, 30), 3)] {
        assert!(planted(size, clues, false, &mut rng).decide(100_000_000).is_some());
    }
}

#[test]
fn a_few_numbers_are_met_on_long_narrow_boards() {
    let mut rng = Rng::with_seed(7);
    for size in [(3, 100), (4, 40), (4, 100), (5, 120), (150, 8)] {
        for clues in 1..=3 {
            assert!(planted(size, clues, false, &mut rng).decide(40_000_000).is_some());
        }
    }
    let clues = vec![(Pos::new(2, 32), 150), (Pos::new(3, 47), 308)];
    assert!(Spec { clues, leaper: (0, 1), ..Spec::new((4, 77)) }.decide(10_000_000).is_some());
}

#[test]
fn a_tight_gap_and_a_number_near_the_middle_are_met_on_four_lines() {
    let clues = [(1, 148), (0, 74), (3, 157)].map(Pos::from).into_iter().zip([80, 117, 391]);
    assert!(Spec { clues: clues.collect(), ..Spec::new((4, 200)) }.decide(55_000_000).is_some());
}

#[test]
fn a_fifth_of_the_numbers_are_met_on_twenty_by_twenty() {
    assert!(planted((20, 20), 80, false, &mut Rng::with_seed(8)).decide(200_000_000).is_some());
}

#[test]
fn on_four_lines_a_step_is_refused_only_where_no_tour_has_it() {
    let board = KnightsTour::new((4, 5));
    let tours = crate::brute_force::all_paths(&Spec::new((4, 5)));
    let mut refused = 0;
    for (square, step) in
        board.size().positions().flat_map(|at| (1..=20).map(move |step| (at, step)))
    {
        let outcome = board.clone().clues([(square, step)]).solve();
        assert_eq!(outcome.is_ok(), tours.iter().any(|tour| tour[step as usize - 1] == square));
        refused += usize::from(matches!(
            outcome,
            Err(Error::Impossible(Reason::FourWideWrongLine { .. }))
        ));
    }
    assert_eq!(refused, 18 * 10);
}

#[test]
fn one_early_number_costs_little() {
    for (size, first, fifth) in [((6, 40), (0, 0), (2, 2)), ((12, 12), (4, 4), (6, 6))] {
        let clues = vec![(first.into(), 1), (fifth.into(), 5)];
        assert!(Spec { clues, ..Spec::new(size) }.decide(200_000).is_some());
    }
}

#[test]
fn a_short_gap_with_no_way_across_is_refuted() {
    // Steps 21 and 23 have just one neighbour in common, which steps 41 and 43 need too.
    let squares = [(2, 3), (6, 5), (3, 2), (5, 6)].map(Pos::from);
    let clues = squares.into_iter().zip([21, 23, 41, 43]).collect();
    assert_eq!(Spec { clues, ..Spec::new((8, 8)) }.decide(5_000_000), None);
}

#[test]
#[ignore = "slow: hundreds of puzzles at every density"]
fn numbers_of_every_density_are_met() {
    let mut rng = Rng::with_seed(6);
    for side in [8, 10] {
        for clues in (1..30).flat_map(|clues| [clues; 8]) {
            let spec = planted((side, side), clues, rng.bool(), &mut rng);
            assert!(spec.decide(500_000_000).is_some());
        }
    }
}
