//! Which jobs of a count are done, and what they add up to.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct JobLog {
    /// The jobs to be counted in all.
    pub(super) jobs: Range<u64>,
    /// Those not counted yet: in rising order, none empty, and none touching the next. Jobs are
    /// taken in order, so there are only about as many ranges as threads.
    pub(super) remaining: Vec<Range<u64>>,
    pub(super) subtotal: u128,
}

impl JobLog {
    pub(super) fn new(jobs: Range<u64>) -> Self {
        let remaining = Some(jobs.clone()).filter(|jobs| !jobs.is_empty());
        Self { jobs, remaining: remaining.into_iter().collect(), subtotal: 0 }
    }

    pub(super) fn total(&self) -> u64 {
        self.jobs.end - self.jobs.start
    }

    pub(super) fn left(&self) -> u64 {
        self.remaining.iter().map(|range| range.end - range.start).sum()
    }

    /// Strikes off `done`, which is part of one remaining range.
    pub(super) fn enter(&mut self, done: Range<u64>, count: u128) {
        if done.is_empty() {
            return;
        }
        let index = self.remaining.partition_point(|range| range.end <= done.start);
        let Range { start, end } = self.remaining[index];
        debug_assert!(start <= done.start && done.end <= end, "a job is counted once");
        let rest = [start..done.start, done.end..end].into_iter().filter(|rest| !rest.is_empty());
        self.remaining.splice(index..=index, rest);
        self.subtotal += count;
    }
}
