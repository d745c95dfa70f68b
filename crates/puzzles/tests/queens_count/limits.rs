//! Stopping, progress, memory, and taking a stopped count up again.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use puzzles::RecordFormat::{self, V1};
use puzzles::{CancelHandle, Control, Error, PartialCount, Queens, Shard, Size, Stop};

use crate::published::published;
use crate::{one_thread, started};

const HUGE: [usize; 4] = [26, 28, 31, 32];

/// Each report of progress, as jobs done and jobs in all.
type Reports = Arc<Mutex<Vec<(u64, u64)>>>;

fn watched(control: Control) -> (Control, Reports) {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    (control.on_progress(move |now| log.lock().unwrap().push((now.done(), now.total()))), reports)
}

#[test]
fn every_limit_stops_every_kind_of_count() {
    let cancelled = CancelHandle::new();
    cancelled.cancel();
    let limits = [
        (Control::new().cancel_handle(&cancelled), Stop::Cancelled),
        (Control::new().time_limit(Duration::ZERO), Stop::TimeLimit(Duration::ZERO)),
        (Control::new().work_budget(20), Stop::WorkBudget(20)),
    ];
    let plain = [10, 24, 32].map(Queens::new);
    let others = [Queens::new(20).fundamental(), Queens::new(32).place([(3, 4)])];
    for puzzle in plain.iter().chain(&others) {
        for (control, stop) in &limits {
            assert_eq!(puzzle.count_with(control), Err(Error::Stopped(*stop)), "{puzzle:?}");
        }
    }
}

#[test]
fn a_huge_count_can_be_cancelled_while_it_runs() {
    for n in HUGE {
        let cancel = CancelHandle::new();
        let control = Control::new().threads(2).cancel_handle(&cancel);
        std::thread::scope(|scope| {
            // Well inside the first batch, which on these boards takes seconds.
            scope.spawn(|| {
                std::thread::sleep(Duration::from_millis(100));
                cancel.cancel();
            });
            assert_eq!(Queens::new(n).count_with(&control), Err(Error::Stopped(Stop::Cancelled)));
        });
    }
}

#[test]
fn progress_rises_to_its_total() {
    let crowded = Queens::new(17).place([(0, 0), (5, 9), (11, 4)]);
    for puzzle in [Queens::new(6), Queens::new(13), Queens::new(12).fundamental(), crowded] {
        let (control, reports) = watched(Control::new().threads(3));
        puzzle.count_with(&control).unwrap();
        let reports = reports.lock().unwrap();
        let &(done, total) = reports.last().unwrap();
        assert!(done == total && reports.is_sorted(), "{puzzle:?}");
        assert!(reports.iter().all(|report| report.1 == total));
    }
}

#[test]
fn progress_keeps_in_step_with_work() {
    let done_with = |budget| {
        let (control, reports) = watched(one_thread().work_budget(budget));
        assert!(Queens::new(16).count_with(&control).is_err());
        reports.lock().unwrap().last().unwrap().0 as f64
    };
    let ratio = done_with(200_000) / done_with(100_000);
    assert!((1.7..2.3).contains(&ratio), "{ratio}");
}

#[test]
fn a_count_stopped_again_and_again_ends_right() {
    for &format in RecordFormat::ALL {
        let backends: Vec<Control> = crate::every_backend().collect();
        let mut count = started(&Queens::new(13).fundamental(), 1, 1, format);
        let mut runs = 0;
        while !count.is_finished() {
            let control = backends[runs % backends.len()].clone().threads(1 + runs % 4);
            runs += 1;
            // It grows, since the methods differ in how much work their largest batch is.
            let outcome = count.advance_with(&control.work_budget(100 * runs as u64));
            assert_eq!(outcome.is_ok(), count.is_finished());
        }
        assert!(runs > 4);
        assert_eq!(count.total(), Ok(published(13).1));
    }
}

#[test]
fn too_little_memory_is_a_stop() {
    let outcome = Queens::new(14).count_with(&Control::new().memory_limit(1000));
    assert_eq!(outcome, Err(Error::Stopped(Stop::MemoryLimit(1000))));
}

/// With the least memory, every list of these jobs is too long and must be cut.
#[test]
fn a_tight_memory_limit_does_not_change_a_shard() {
    for (n, number, shards) in [(19, 2, 6000), (21, 3, 50_000)] {
        let fresh = started(&Queens::new(n), number, shards, V1);
        let [mut roomy, mut tight] = [fresh.clone(), fresh];
        roomy.advance().unwrap();
        tight.advance_with(&Control::new().memory_limit(2_000_000)).unwrap();
        assert_eq!(roomy, tight);
    }
}

#[test]
fn snapshots_can_each_be_resumed() {
    for &format in RecordFormat::ALL {
        let mut count = started(&Queens::new(13), 1, 1, format);
        let mut snapshots = Vec::new();
        let save = |snapshot: &PartialCount| {
            snapshots.push(snapshot.clone());
            Ok::<(), Error>(())
        };
        count.advance_saving(&Control::new().threads(3), Duration::ZERO, save).unwrap();
        assert!(snapshots.len() > 2 && snapshots.last() == Some(&count));
        for mut snapshot in snapshots.iter().step_by(snapshots.len().div_ceil(3)).cloned() {
            snapshot.advance().unwrap();
            assert_eq!(snapshot.total(), Ok(published(13).0));
        }
    }
}

#[test]
fn a_stopped_count_is_saved_once_more() {
    let mut count = PartialCount::new(&Queens::new(18), Shard::WHOLE).unwrap();
    let mut snapshots = Vec::new();
    let outcome = count.advance_saving(&one_thread().work_budget(20_000), Duration::MAX, |now| {
        snapshots.push(now.clone());
        Ok(())
    });
    assert_eq!(outcome, Err(Error::Stopped(Stop::WorkBudget(20_000))));
    assert!(snapshots.len() == 2 && snapshots[0] != count && snapshots[1] == count);
}

#[test]
fn a_failure_to_save_ends_the_count() {
    let mut count = PartialCount::new(&Queens::new(20), Shard::WHOLE).unwrap();
    let mut calls = 0;
    let outcome = count.advance_saving(&Control::new().threads(2), Duration::ZERO, |_| {
        calls += 1;
        if calls < 3 {
            Ok(())
        } else {
            Err(Box::<dyn std::error::Error + Send + Sync>::from("disk full"))
        }
    });
    assert_eq!((outcome.unwrap_err().to_string().as_str(), calls), ("disk full", 3));
}

/// The process's peak memory in bytes, where Linux tells it.
fn peak_memory() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<u64>().ok()? * 1024)
}

/// Counts until `goal` jobs are done, and no further: only a failure to save stops just there.
pub(crate) fn advance_to(count: &mut PartialCount, goal: u64, control: Control) {
    let (control, reports) = watched(control.threads(1));
    let _stopped =
        count.advance_saving(&control, Duration::ZERO, |_| match reports.lock().unwrap().last() {
            Some(&(done, _)) if done >= goal => Err(Error::Stopped(Stop::Cancelled)),
            _ => Ok(()),
        });
    assert_eq!(reports.lock().unwrap().last().unwrap().0, goal);
}

#[test]
#[ignore = "slow: about half a minute"]
fn huge_counts_resume_and_keep_to_their_memory() {
    for n in HUGE {
        let fresh = started(&Queens::new(n), 1, 1, V1);
        let [mut in_one_go, mut interrupted] = [fresh.clone(), fresh];
        advance_to(&mut in_one_go, 200, Control::new());
        let little = Control::new().threads(2).memory_limit(40_000_000).work_budget(500_000);
        assert!(interrupted.advance_with(&little).is_err());
        advance_to(&mut interrupted, 200, little.work_budget(u64::MAX));
        assert_eq!(interrupted, in_one_go, "n = {n}");
    }
    // Other tests may run beside this one, so this bounds a thread from above.
    assert!(peak_memory().is_none_or(|bytes| bytes < 256_000_000));
}

#[test]
fn a_tight_memory_limit_does_not_change_a_shard_with_blocked_squares() {
    let mut random = fastrand::Rng::with_seed(1);
    for percent in [25, 40] {
        let blocked = Size::square(21).positions().filter(|_| random.u8(..100) < percent);
        let puzzle = Queens::new(21).block(blocked);
        let fresh = started(&puzzle, 1, 5000, V1);
        let [mut roomy, mut tight] = [fresh.clone(), fresh];
        roomy.advance().unwrap();
        tight.advance_with(&Control::new().memory_limit(2_000_000)).unwrap();
        assert_eq!(roomy, tight);
    }
}
