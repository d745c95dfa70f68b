//! What a seed promises: fair chances, even starts, and one answer everywhere.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use puzzles::{Backend, Control, KnightsTour, Placement, Pos, Queens, RegionQueens, Size, Tour};

/// The seeds for each outcome. With equal chances, one outcome in 40,000 gets over twice as many.
const SHARE: usize = 20;

/// Each of the `outcomes` turns up, nothing else does, and none has over twice its share.
#[track_caller]
fn assert_fair<T: Hash + Eq + Debug>(
    outcomes: impl IntoIterator<Item = T>,
    share: usize,
    draw: impl Fn(u64) -> T,
) {
    let mut times: HashMap<T, usize> = outcomes.into_iter().map(|outcome| (outcome, 0)).collect();
    assert!(times.len() > 1, "there is nothing to choose from");
    for seed in 0..(share * times.len()) as u64 {
        *times.get_mut(&draw(seed)).expect("only the outcomes are drawn") += 1;
    }
    assert!(times.values().all(|times| (1..=2 * share).contains(times)), "{:?}", times.values());
}

#[track_caller]
fn assert_fair_queens(puzzle: &Queens) {
    let draw = |seed| puzzle.clone().seed(seed).solve().unwrap();
    assert_fair(puzzle.solutions().unwrap(), SHARE, draw);
}

fn tour(puzzle: &KnightsTour, seed: u64) -> Tour {
    puzzle.clone().seed(seed).solve().unwrap()
}

#[test]
fn each_of_the_92_solutions_of_eight_queens_gets_its_share() {
    assert_fair_queens(&Queens::new(8));
}

#[test]
fn queens_with_conditions_get_their_shares() {
    assert_fair_queens(&Queens::new(9).place([(4, 4)]).block([(0, 1), (7, 2)]));
    assert_fair_queens(
        &Queens::new(10).block((0..10).flat_map(|at| [(at, at), (0, at / 2), (9, at / 2)])),
    );
    assert_fair_queens(&Queens::new(5).fundamental());
    assert_fair_queens(&Queens::new(8).fundamental());
}

#[test]
fn a_large_board_with_few_solutions_gives_each_its_share() {
    let solution = Queens::new(70).seed(1).solve().unwrap();
    assert_fair_queens(&Queens::new(70).place(solution.iter().filter(|queen| queen.row % 5 != 0)));
}

#[test]
fn thousands_of_solutions_have_no_favourites() {
    // With equal chances, 100 draws among 2,680 solutions repeat twice on average.
    let mut drawn: Vec<Placement> =
        (0..100).map(|seed| Queens::new(11).seed(seed).solve().unwrap()).collect();
    drawn.sort();
    drawn.dedup();
    assert!(drawn.len() >= 94, "{}", drawn.len());
}

#[test]
fn each_possible_answer_of_a_generated_region_puzzle_gets_its_share() {
    for n in [4, 5, 6] {
        let stripes = RegionQueens::new(&puzzles::Grid::from_fn((n, n), |square| square.row));
        let answer = |seed| RegionQueens::generate(n, seed).unwrap().solve().unwrap();
        assert_fair(stripes.unwrap().solutions().unwrap(), SHARE, answer);
    }
}

#[test]
fn each_of_the_64_tours_from_the_centre_of_5x5_gets_its_share() {
    let puzzle = KnightsTour::new((5, 5)).start((2, 2));
    assert_fair(puzzle.solutions().unwrap(), SHARE, |seed| tour(&puzzle, seed));
}

#[test]
fn tours_with_conditions_get_their_shares() {
    for puzzle in [
        KnightsTour::new((3, 10)).closed().start((0, 0)),
        KnightsTour::new((5, 5)).after([(0, 0), (1, 2)]).clues([((4, 4), 25)]),
        KnightsTour::new((5, 5)).holes([(0, 0)]).start((2, 2)).end((0, 1)),
    ] {
        assert_fair(puzzle.solutions().unwrap(), SHARE, |seed| tour(&puzzle, seed));
    }
}

#[test]
fn a_closed_tour_is_any_cycle_from_any_square_in_either_direction() {
    let puzzle = KnightsTour::new((3, 10)).closed();
    let moves = |tour: Tour| {
        let next = tour.iter().cycle().skip(1);
        let mut moves: Vec<_> = tour.iter().zip(next).map(|(a, b)| (a.min(b), a.max(b))).collect();
        moves.sort();
        moves
    };
    assert_fair(puzzle.solutions().unwrap().map(moves), SHARE, |seed| moves(tour(&puzzle, seed)));
    assert_fair(puzzle.size().positions(), SHARE, |seed| tour(&puzzle, seed).start());
}

#[test]
fn where_starts_have_unequal_numbers_of_tours_both_stay_near_their_shares() {
    let puzzle = KnightsTour::new((3, 7));
    let starts = puzzle.solutions().unwrap().map(|tour| tour.start());
    assert_fair(starts, 3 * SHARE, |seed| tour(&puzzle, seed).start());
    // Some have 3/2 of their share, so it takes more seeds to show that they stay under twice.
    assert_fair(puzzle.solutions().unwrap(), 4 * SHARE, |seed| tour(&puzzle, seed));
}

#[test]
fn a_tour_of_the_chess_board_starts_on_every_square_about_equally() {
    for puzzle in [KnightsTour::new((8, 8)), KnightsTour::new((8, 8)).closed()] {
        assert_fair(Size::square(8).positions(), SHARE, |seed| tour(&puzzle, seed).start());
    }
}

#[test]
fn starts_are_spread_over_just_the_squares_that_can_start_a_tour() {
    for puzzle in [
        KnightsTour::new((6, 6)).end((0, 0)),
        KnightsTour::new((4, 18)),
        KnightsTour::new((7, 7)).holes([(0, 0), (3, 4)]).clues([((3, 2), 2)]),
    ] {
        let can_start = |&start: &Pos| puzzle.clone().start(start).solve().is_ok();
        let starts = puzzle.size().positions().filter(can_start);
        assert_fair(starts, SHARE, |seed| tour(&puzzle, seed).start());
    }
}

#[test]
fn a_huge_tour_starts_anywhere_at_no_great_cost() {
    const SIDE: usize = 1_000_000;
    let control = Control::new().work_budget(2_000_000).memory_limit(2 << 20);
    let board = KnightsTour::new((SIDE, SIDE));
    for puzzle in [
        board.clone(),
        board.clone().closed(),
        board.clone().holes([(500, 500)]),
        board.holes([(500, 500), (502, 503)]).closed(),
    ] {
        assert_fair(Size::square(2).positions(), SHARE, |seed| {
            let tour = puzzle.clone().seed(seed).solve_with(&control).unwrap();
            Pos::new(2 * tour.start().row / SIDE, 2 * tour.start().col / SIDE)
        });
    }
}

#[test]
fn the_work_of_a_seeded_search_is_linear_in_the_board() {
    for side in [40, 80, 160] {
        // Holes of both colours, too far apart for construction.
        let holes = [(5, 5), (5, side - 6), (side - 6, side - 6), (side - 6, 5)];
        let control = Control::new().work_budget(1000 * (side * side) as u64);
        for seed in 0..3 {
            let puzzle = KnightsTour::new((side, side)).holes(holes).seed(seed);
            assert!(puzzle.solve_with(&control).is_ok(), "{puzzle:?}");
        }
    }
}

#[test]
#[ignore = "slow: counts the tours between every two squares of three boards"]
fn the_smallest_boards_that_are_not_listed_have_many_tours_whatever_their_ends() {
    for size in [Size::new(3, 24), Size::new(4, 18), Size::new(6, 8)] {
        let starts = size.positions().filter(|at| 2 * at.row < size.rows && 2 * at.col < size.cols);
        for (start, end) in starts.flat_map(|start| size.positions().map(move |end| (start, end))) {
            let Ok(count) = KnightsTour::new(size).start(start).end(end).count() else { continue };
            let count: u64 = count.to_string().parse().unwrap();
            assert!(count == 0 || count > 8000, "{size} from {start} to {end}: {count}");
        }
    }
}

#[test]
fn no_setting_changes_what_a_seed_picks() {
    let picks = |control: &Control| {
        let queens =
            [Queens::new(8), Queens::new(30).place([(3, 3)]), Queens::new(300).block([(0, 0)])];
        let tours = [(5, 5), (8, 8), (50, 51)].map(KnightsTour::new);
        (
            queens.map(|puzzle| puzzle.seed(5).solve_with(control).unwrap()),
            tours.map(|puzzle| puzzle.holes([(0, 0)]).seed(5).solve_with(control).unwrap()),
            RegionQueens::generate_with(7, 5, control).unwrap(),
        )
    };
    let usual = picks(&Control::new());
    for control in [
        Control::new().threads(1).backend(Backend::Portable),
        Control::new().threads(5).work_budget(1 << 24).memory_limit(20_000_000),
    ] {
        assert_eq!(picks(&control), usual);
    }
}
