use std::time::Duration;

use puzzles::{CancelHandle, Control, Error, KnightsTour, Queens, RegionQueens, Stop};

/// One call of each kind that can run long.
fn outcomes(control: &Control) -> Vec<Result<(), Error>> {
    let tour = KnightsTour::new((8, 8)).holes([(3, 3), (3, 4)]);
    let queens = Queens::new(30).place([(3, 3)]);
    vec![
        tour.solve_with(control).map(drop),
        tour.hint_with(control).map(drop),
        tour.count_with(control).map(drop),
        tour.solutions_with(control)
            .and_then(|mut tours| tours.try_for_each(|tour| tour.map(drop))),
        queens.solve_with(control).map(drop),
        queens.uniqueness_with(control).map(drop),
        queens.count_with(control).map(drop),
        queens.solutions_with(control).and_then(|mut all| all.try_for_each(|one| one.map(drop))),
        RegionQueens::generate_with(9, 1, control).map(drop),
        Queens::generator(10).generate_with(control).map(drop),
        Queens::new(12).place([(2, 5), (5, 9), (11, 2)]).grade_with(control).map(drop),
        Queens::new(30).explain_with(&puzzles::Marks::new(), control).map(drop),
    ]
}

#[test]
fn every_long_call_heeds_every_limit() {
    let cancelled = CancelHandle::new();
    cancelled.cancel();
    for (control, stop) in [
        (Control::new().cancel_handle(&cancelled), Stop::Cancelled),
        (Control::new().time_limit(Duration::ZERO), Stop::TimeLimit(Duration::ZERO)),
        (Control::new().work_budget(0), Stop::WorkBudget(0)),
    ] {
        for (index, outcome) in outcomes(&control).into_iter().enumerate() {
            assert_eq!(outcome, Err(Error::Stopped(stop)), "call {index}");
        }
    }
}

#[test]
fn a_senseless_number_of_threads_is_bad_input() {
    let none = outcomes(&Control::new().threads(0));
    assert!(none.iter().all(|outcome| matches!(outcome, Err(Error::TooSmall { .. }))));
    let endless = outcomes(&Control::new().threads(usize::MAX));
    assert!(endless.iter().all(|outcome| matches!(outcome, Err(Error::TooLarge { .. }))));
}

#[test]
fn the_largest_limits_are_no_limits() {
    let control = Control::new().time_limit(Duration::MAX).work_budget(u64::MAX);
    assert_eq!(Queens::new(12).count_with(&control.memory_limit(u64::MAX)), Ok(14_200));
}
