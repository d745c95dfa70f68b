//! Counts that cannot be finished, or need not be begun.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use puzzles::{CancelHandle, Control, Error, KnightsTour, Stop};

fn long_count() -> KnightsTour {
    KnightsTour::new((7, 8)).closed()
}

#[test]
fn impossible_puzzles_count_zero_at_any_size() {
    let huge = 1_000_001;
    for puzzle in [
        KnightsTour::new((huge, huge)).closed(),
        KnightsTour::new((huge, huge)).start((0, 1)),
        KnightsTour::new((huge, huge)).holes([(0, 1)]),
        KnightsTour::new((4, huge)).closed(),
        KnightsTour::new((2, huge)),
        KnightsTour::new((huge, huge)).clues([((0, 0), 5), ((0, 1), 6)]),
        KnightsTour::new((30, 30)).leaper((1, 3)),
        KnightsTour::new((30, 30)).leaper((usize::MAX, 2)),
        KnightsTour::new((30, 30)).holes([(1, 2), (2, 1), (9, 9), (11, 11)]),
    ] {
        assert_eq!(puzzle.count(), Ok(0_u64.into()), "{puzzle:?}");
    }
}

#[test]
fn hopeless_boards_are_refused() {
    for size in [(20, 20), (1_000_000, 1_000_000), (3, 1_000_000)] {
        let count = KnightsTour::new(size).count();
        assert!(matches!(count, Err(Error::TooLarge { .. })), "{size:?}: {count:?}");
    }
}

#[test]
fn a_board_too_large_is_refused_before_any_limit_is_reached() {
    let control = Control::new().memory_limit(1_000_000).work_budget(0);
    for size in [(512, 512), (317, 317), (3, 40_000)] {
        let count = KnightsTour::new(size).count_with(&control);
        let limit = KnightsTour::MAX_COUNT_SQUARES;
        assert!(
            matches!(count, Err(Error::TooLarge { limit: hit, .. }) if hit == limit),
            "{count:?}"
        );
    }
}

#[test]
fn the_memory_limit_stops_a_count() {
    for (threads, bytes) in [(1, 0), (1, 100_000), (2, 5_000_000)] {
        let count = long_count().count_with(&Control::new().threads(threads).memory_limit(bytes));
        assert_eq!(count, Err(Stop::MemoryLimit(bytes).into()));
    }
}

#[test]
fn a_sweep_holds_little_more_than_one_packed_layer() {
    // Two layers of unpacked states would not fit.
    let control = Control::new().threads(1).memory_limit(3_000_000);
    assert_eq!(KnightsTour::new((6, 8)).closed().count_with(&control).unwrap(), 55_488_142);
}

#[test]
fn time_and_work_limits_stop_a_count() {
    for limit in [Duration::ZERO, Duration::from_millis(50)] {
        let count = long_count().count_with(&Control::new().time_limit(limit));
        assert_eq!(count, Err(Stop::TimeLimit(limit).into()));
    }
    for budget in [0, 1000, 3_000_000] {
        let count = long_count().count_with(&Control::new().work_budget(budget));
        assert_eq!(count, Err(Stop::WorkBudget(budget).into()));
    }
}

#[test]
fn a_count_can_be_cancelled_half_way() {
    let handle = CancelHandle::new();
    let control = Control::new().cancel_handle(&handle).on_progress(move |progress| {
        if progress.fraction() > 0.5 {
            handle.cancel();
        }
    });
    assert_eq!(KnightsTour::new((5, 10)).count_with(&control), Err(Stop::Cancelled.into()));
}

#[test]
fn progress_rises_to_the_total() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    let control = Control::new().on_progress(move |progress| log.lock().unwrap().push(progress));
    KnightsTour::new((6, 6)).closed().count_with(&control).unwrap();
    let reports = reports.lock().unwrap();
    assert!(reports.len() > 10 && reports.is_sorted_by_key(|progress| progress.done()));
    assert_eq!(reports.last().map(|progress| progress.fraction()), Some(1.0));
}
