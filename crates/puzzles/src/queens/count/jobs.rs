//! A count as a sum of numbered jobs: what threads share out, and what a record names.

use std::ops::{Range, RangeInclusive};

use crate::control::{MemoryBudget, Pacer};
use crate::error::Stop;
use crate::simd::Simd;

/// The jobs of one count, and a method of counting them.
pub(super) trait Jobs: Sync {
    /// How many there are. They are numbered from 0.
    fn len(&self) -> u64;

    /// The end of the batch that has this job. A thread takes a batch at once, and progress is
    /// logged after each.
    fn batch_end(&self, job: u64) -> u64;

    /// The least memory that a thread can work in and the most that it has a use for, in bytes.
    fn memory(&self) -> RangeInclusive<u64>;

    /// False if the count would be over before threads had started.
    fn is_worth_threads(&self) -> bool {
        true
    }

    /// One thread's counter, which books at most its `share` of the `budget`. Given any jobs in a
    /// row from one batch, it counts the first, or more.
    fn counter<S: Simd>(
        &self,
        simd: S,
        share: u64,
        budget: &MemoryBudget,
    ) -> impl FnMut(Range<u64>, &mut Pacer) -> Result<Counted, Stop>;
}

/// What a counter has done.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counted {
    /// How many jobs, from the first that it was given.
    pub(super) jobs: u64,
    pub(super) sum: u128,
}
