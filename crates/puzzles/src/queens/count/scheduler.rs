//! Shares the jobs of a count, and the memory, among threads, and logs what they have done.

use std::iter;
use std::ops::Range;
use std::sync::Mutex;

use super::job_log::JobLog;
use super::jobs::{Counted, Jobs};
use crate::control::{Meter, Workers, lock};
use crate::error::Stop;
use crate::simd::Simd;

/// Called by each thread after each batch. An error ends the count.
pub(super) type Hook<'a> = &'a (dyn Fn(&SharedLog) -> Result<(), Stop> + Sync);

pub(super) const NO_HOOK: Hook = &|_| Ok(());

/// The sum of all the jobs.
pub(super) fn sum<S: Simd>(simd: S, jobs: &impl Jobs, meter: &Meter) -> Result<u128, Stop> {
    let mut log = JobLog::new(0..jobs.len());
    finish(simd, jobs, &mut log, meter, NO_HOOK)?;
    Ok(log.subtotal)
}

/// Counts the jobs that remain in `log`. However it ends, the log has every finished job.
pub(super) fn finish<S: Simd>(
    simd: S,
    jobs: &impl Jobs,
    log: &mut JobLog,
    meter: &Meter,
    after_batch: Hook,
) -> Result<(), Stop> {
    let batches = log.remaining.clone().into_iter().flat_map(|range| batches(jobs, range));
    let (least, most) = jobs.memory().into_inner();
    // Without room for one thread, stop before any work.
    drop(meter.memory().book(least)?);
    let left = meter.memory().left();
    let wanted = if jobs.is_worth_threads() { meter.threads() } else { 1 };
    let wanted = batches.clone().take(wanted).count() as u64;
    let threads = wanted.min(left / least.max(1)).max(1);
    let share = (left / threads).min(most);

    let log = &SharedLog { log: Mutex::new(log), meter };
    log.enter(0..0, 0);
    Workers::new(threads as usize).for_each(batches, || {
        let (mut counter, mut pacer) = (jobs.counter(simd, share, meter.memory()), meter.pacer());
        move |batch: Range<u64>| {
            let (mut done, mut subtotal) = (batch.start..batch.start, 0);
            while done.end < batch.end {
                let Counted { jobs, sum } = counter(done.end..batch.end, &mut pacer)
                    .inspect_err(|_| log.enter(done.clone(), subtotal))?;
                debug_assert!((1..=batch.end - done.end).contains(&jobs));
                done.end += jobs;
                subtotal += sum;
            }
            log.enter(done, subtotal);
            after_batch(log)
        }
    })
}

fn batches(jobs: &impl Jobs, mut rest: Range<u64>) -> impl Iterator<Item = Range<u64>> + Clone {
    iter::from_fn(move || {
        let start = rest.next()?;
        rest.start = jobs.batch_end(start).min(rest.end);
        debug_assert!(rest.start > start);
        Some(start..rest.start)
    })
}

/// The log that the threads of one count fill in.
pub(super) struct SharedLog<'a> {
    log: Mutex<&'a mut JobLog>,
    meter: &'a Meter,
}

impl SharedLog<'_> {
    /// The log as it stands.
    pub(super) fn snapshot(&self) -> JobLog {
        lock(&self.log).clone()
    }

    fn enter(&self, done: Range<u64>, sum: u128) {
        let mut log = lock(&self.log);
        log.enter(done, sum);
        // Still under the lock, so that the reports never go backwards.
        self.meter.report(log.total() - log.left(), log.total());
    }
}
