use puzzles::{Avoid, Control, Error, Placement, Pos, Queens, Size, Step, Tally};

fn textbook(n: usize, columns: &mut Vec<usize>, steps: &mut Vec<Step>) {
    let row = columns.len();
    if row == n {
        return steps.push(Step::Solved);
    }
    for col in 0..n {
        if columns.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            steps.push(Step::Place(Pos::new(row, col)));
            columns.push(col);
            textbook(n, columns, steps);
            columns.pop();
            steps.push(Step::TakeBack(Pos::new(row, col)));
        }
    }
}

#[test]
fn backtracking_takes_the_textbook_steps() {
    for n in 0..=8 {
        let mut expected = Vec::new();
        textbook(n, &mut Vec::new(), &mut expected);
        assert!(Queens::new(n).walk().steps().unwrap().eq(expected), "n = {n}");
    }
    assert_eq!(Queens::new(8).walk().run().unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
}

#[test]
fn given_queens_and_blocked_squares_only_filter_the_solutions() {
    let all: Vec<_> = Queens::new(7).walk().solutions().unwrap().collect();
    assert_eq!(all.len(), 40);
    for given in Queens::new(7).size().positions().filter(|&square| square != Pos::new(2, 3)) {
        let walk = Queens::new(7).place([given]).block([(2, 3)]).walk();
        let expected = all.iter().filter(|found| found.contains(given) && !found.contains((2, 3)));
        assert!(walk.solutions().unwrap().eq(expected.cloned()));
        assert!(walk.steps().unwrap().all(|step| step != Step::TakeBack(given)));
    }
}

/// The first solutions that the watched steps reach.
fn watched(puzzle: &Queens, most: usize) -> Vec<Vec<Pos>> {
    let (mut steps, mut solutions) = (puzzle.walk().steps().unwrap(), Vec::new());
    while solutions.len() < most && steps.any(|step| step == Step::Solved) {
        solutions.push(steps.queens().to_vec());
        solutions.last_mut().unwrap().sort();
    }
    solutions
}

#[test]
fn skipping_dead_branches_changes_neither_the_solutions_nor_their_order() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut puzzles: Vec<Queens> = (0..=19).map(Queens::new).collect();
    // Up to 64 columns fit in a mask. Wider boards have a search of their own.
    for (n, open) in [(12, 12), (18, 17), (30, 19), (63, 20), (64, 20), (65, 20), (150, 20)] {
        for blocked_in_100 in [0, 5, 15, 40] {
            let mut queens: Vec<Pos> =
                Queens::new(n).seed(random.u64(..)).solve().unwrap().iter().collect();
            random.shuffle(&mut queens);
            let given = &queens[open..];
            let squares = Size::square(n).positions().filter(|square| !given.contains(square));
            let blocked = squares.filter(|_| random.u32(..100) < blocked_in_100);
            puzzles.push(Queens::new(n).place(given).block(blocked));
        }
    }
    let squares = |solution: Placement| solution.iter().collect::<Vec<_>>();
    for puzzle in puzzles {
        let unwatched = puzzle.walk().solutions().unwrap().take(40).map(squares);
        assert!(unwatched.eq(watched(&puzzle, 40)), "{puzzle:?}");
    }
}

#[test]
fn thirty_queens_take_a_small_part_of_the_textbook_s_56_million_steps() {
    let first = Queens::new(30).walk().run_with(&Control::new().work_budget(2_000_000)).unwrap();
    let expected = [
        0, 2, 4, 1, 3, 8, 10, 12, 14, 6, 22, 25, 27, 24, 21, 23, 29, 26, 28, 15, 11, 9, 7, 5, 17,
        19, 16, 13, 20, 18,
    ];
    assert_eq!(first.columns(), expected);
}

#[test]
fn no_solution_a_limit_and_bad_input_are_told_apart() {
    assert!(matches!(Queens::new(3).walk().run(), Err(Error::Impossible(_))));
    let budget = Control::new().work_budget(100_000);
    assert!(matches!(Queens::new(40).walk().run_with(&budget), Err(Error::Stopped(_))));
    let listed: Vec<_> = Queens::new(12).walk().solutions_with(&budget).unwrap().collect();
    assert!(matches!(listed[..], [Ok(_), .., Err(Error::Stopped(_))]));
    assert!(matches!(Queens::new(usize::MAX).walk().steps(), Err(Error::TooLarge { .. })));
    assert!(matches!(Queens::new(8).fundamental().walk().run(), Err(Error::Conflict { .. })));
}

#[test]
fn the_early_stages_fill_a_column_and_a_diagonal_and_claim_nothing() {
    for n in [1, 3, 8, 70] {
        for (avoid, slope) in [(Avoid::Nothing, 0), (Avoid::Columns, 1)] {
            let walk = Queens::new(n).walk().avoid(avoid);
            let placed = (0..n).map(|row| Step::Place((row, slope * row).into()));
            assert!(walk.steps().unwrap().eq(placed.chain([Step::Filled])));
            assert!(walk.fill().unwrap().into_iter().eq((0..n).map(|row| slope * row)));
            assert!(matches!(walk.run(), Err(puzzles::Error::Conflict { .. })));
        }
    }
}

#[test]
fn an_early_stage_keeps_to_given_queens_and_blocked_squares() {
    let walk = Queens::new(4).place([(1, 0)]).block([(3, 3)]).walk();
    assert_eq!(walk.clone().avoid(Avoid::Nothing).fill().unwrap(), [0, 0, 0, 0]);
    let columns = walk.avoid(Avoid::Columns);
    assert_eq!(columns.fill().unwrap(), [1, 0, 3, 2]);
    assert_eq!(Tally::of(columns.steps().unwrap()).to_string(), "5 placements, 1 take-back");
    let no_room = Queens::new(2).block([(1, 0), (1, 1)]).walk().avoid(Avoid::Nothing);
    assert!(matches!(no_room.fill(), Err(puzzles::Error::Impossible(_))));
}
