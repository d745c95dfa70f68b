//! Counts that are stored and resumed, or shared among machines.

mod format;
mod merge;
mod shard;
#[cfg(feature = "serde")]
mod stored;

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub use format::RecordFormat;
pub use shard::Shard;

use super::frozen::format1::Format1;
use super::frozen::ranking;
use super::job_log::JobLog;
use super::scheduler::{self, Hook, NO_HOOK, SharedLog};
use super::split_jobs::SplitJobs;
use crate::control::{Control, HAS_CLOCK, Meter};
use crate::error::{Error, RecordError, Stop, at_most};
use crate::queens::Queens;
use crate::simd::{Cpu, Simd, Task};

/// A count of queens, or one [`Shard`] of it, that can be stopped, stored and taken up again.
///
/// It is both the checkpoint of a long run and the record of a shard. It can be resumed with any
/// number of threads, on any CPU, and by any later release.
///
/// ```
/// use puzzles::{Control, Error, PartialCount, Queens, Shard};
///
/// let mut count = PartialCount::new(&Queens::new(13), Shard::WHOLE)?;
/// let a_little = Control::new().work_budget(10_000);
/// while let Err(Error::Stopped(_)) = count.advance_with(&a_little) {
///     // Here `count` could be stored, and the program could end.
/// }
/// assert_eq!(count.total()?, 73_712);
/// # Ok::<(), Error>(())
/// ```
///
/// With the `serde` feature it is stored in a few hundred bytes, plus the puzzle's squares and
/// some 40 bytes for each thread. The stored form has a version and a checksum, so a record that
/// is damaged, or comes from a newer format, fails to deserialise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartialCount {
    puzzle: Queens,
    shard: Shard,
    format: RecordFormat,
    log: JobLog,
}

impl PartialCount {
    /// A count of one shard of `puzzle`, with no work done yet. The puzzle's seed plays no part.
    ///
    /// It has the [`RecordFormat`] that is quickest for the puzzle, which may change between
    /// releases. Given queens, blocked squares and fundamental counts all work. But a partial count
    /// never backtracks, so on a board that is mostly blocked, [`Queens::count`] may be far quicker.
    ///
    /// # Errors
    ///
    /// Bad input, which includes any board larger than [`Queens::MAX_COUNT_N`], and toroidal,
    /// leaping or symmetric queens.
    pub fn new(puzzle: &Queens, shard: Shard) -> Result<Self, Error> {
        validate(puzzle)?;
        Ok(Self::start(puzzle, shard, RecordFormat::quickest_for(puzzle)))
    }

    /// [`new`](Self::new) in a chosen format: that of the other shards, to finish a count that an
    /// earlier release began.
    ///
    /// ```
    /// use puzzles::{PartialCount, Queens, RecordFormat, Shard};
    ///
    /// let puzzle = Queens::new(10);
    /// let mut first = PartialCount::with_format(&puzzle, Shard::new(1, 2)?, RecordFormat::V1)?;
    /// first.advance()?;
    /// let mut second = PartialCount::with_format(&puzzle, Shard::new(2, 2)?, first.format())?;
    /// second.advance()?;
    /// assert_eq!(PartialCount::merge([&first, &second])?, 724);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for `new`.
    pub fn with_format(puzzle: &Queens, shard: Shard, format: RecordFormat) -> Result<Self, Error> {
        validate(puzzle)?;
        Ok(Self::start(puzzle, shard, format))
    }

    fn start(puzzle: &Queens, shard: Shard, format: RecordFormat) -> Self {
        let log = JobLog::new(ranking::share(format.jobs(puzzle), shard.number(), shard.shards()));
        Self { puzzle: Queens { seed: None, ..puzzle.clone() }, shard, format, log }
    }

    /// The puzzle being counted.
    pub const fn puzzle(&self) -> &Queens {
        &self.puzzle
    }

    /// The share of it being counted.
    #[must_use]
    pub const fn shard(&self) -> Shard {
        self.shard
    }

    /// The rule by which it is cut into jobs, which stays the same when it is stored and resumed.
    #[must_use]
    pub const fn format(&self) -> RecordFormat {
        self.format
    }

    /// Whether all of the shard has been counted.
    #[must_use]
    pub fn is_finished(&self) -> bool {
        self.log.remaining.is_empty()
    }

    /// Makes sure that a stored count is the one meant, before it is resumed. Any format will do.
    ///
    /// # Errors
    ///
    /// [`RecordError::Foreign`] if it is for another puzzle or another shard.
    pub fn check_is_for(&self, puzzle: &Queens, shard: Shard) -> Result<(), Error> {
        self.check_puzzle(puzzle, 0)?;
        if self.shard != shard {
            let [found, expected] = [self.shard, shard].map(|shard| format!("shard {shard}"));
            return Err(RecordError::Foreign { index: 0, found, expected }.into());
        }
        Ok(())
    }

    /// Counts all that remains, on all cores.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`] if the system runs out of memory.
    pub fn advance(&mut self) -> Result<(), Error> {
        self.advance_with(&Control::new())
    }

    /// Counts until the shard is finished or a limit is met.
    ///
    /// A stop loses only the jobs that each thread was counting: at worst a few seconds of work up
    /// to n = 28, and a minute or two beyond. Limits too tight for those allow no progress.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`] at a limit, and [`Error::BackendUnavailable`].
    pub fn advance_with(&mut self, control: &Control) -> Result<(), Error> {
        self.run(&Meter::start(control)?, NO_HOOK)
    }

    /// [`advance_with`](Self::advance_with), which also hands the count as it stands to `save`:
    /// at the start, about once in each `interval`, and at the end, whether finished or stopped.
    ///
    /// While one thread is in `save`, the others go on counting.
    ///
    /// ```
    /// use puzzles::{Control, Error, PartialCount, Queens, Shard};
    /// use std::time::Duration;
    ///
    /// let mut count = PartialCount::new(&Queens::new(12), Shard::WHOLE)?;
    /// let mut saved = None;
    /// count.advance_saving(&Control::new(), Duration::from_secs(2), |snapshot| {
    ///     saved = Some(snapshot.clone()); // or write it to a file
    ///     Ok::<(), Error>(())
    /// })?;
    /// assert_eq!(saved, Some(count));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for `advance_with`. An error from `save` ends the count and is returned, and `save` is
    /// not called again. On `wasm32-unknown-unknown`, which has no clock, the call fails.
    pub fn advance_saving<E>(
        &mut self,
        control: &Control,
        interval: Duration,
        mut save: impl FnMut(&Self) -> Result<(), E> + Send,
    ) -> Result<(), E>
    where
        E: From<Error> + Send,
    {
        if !HAS_CLOCK {
            let (first, second) = ("saving at intervals", "a target with no clock");
            return Err(Error::Conflict { first, second }.into());
        }
        let meter = Meter::start(control)?;
        Cpu::choose(meter.forced_backend())?;
        save(self)?;
        let saver = Mutex::new(Saver {
            save,
            snapshot: self.clone(),
            saved_at: Instant::now(),
            outcome: Ok(()),
        });
        let counted = self.run(&meter, &|log| match saver.try_lock() {
            Ok(mut saver) => saver.save_if_due(log, interval),
            Err(_) => Ok(()),
        });
        let Saver { mut save, outcome, .. } =
            saver.into_inner().unwrap_or_else(PoisonError::into_inner);
        outcome?;
        save(self)?;
        Ok(counted?)
    }

    /// The number of solutions, from a finished count of [`Shard::WHOLE`].
    ///
    /// # Errors
    ///
    /// As for a [`merge`](Self::merge) of this record alone.
    pub fn total(&self) -> Result<u128, Error> {
        Self::merge([self])
    }

    fn run(&mut self, meter: &Meter, after_batch: Hook) -> Result<(), Error> {
        Ok(Cpu::choose(meter.forced_backend())?.run(Advance { count: self, meter, after_batch })?)
    }

    fn check_puzzle(&self, puzzle: &Queens, index: usize) -> Result<(), RecordError> {
        if self.puzzle == (Queens { seed: None, ..puzzle.clone() }) {
            return Ok(());
        }
        let (mut found, expected) = (describe(&self.puzzle), describe(puzzle));
        if found == expected {
            found += " on other squares";
        }
        Err(RecordError::Foreign { index, found, expected })
    }
}

struct Advance<'a> {
    count: &'a mut PartialCount,
    meter: &'a Meter,
    after_batch: Hook<'a>,
}

impl Task for Advance<'_> {
    type Output = Result<(), Stop>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self { count: PartialCount { puzzle, format, log, .. }, meter, after_batch } = self;
        match format {
            RecordFormat::V1 => {
                scheduler::finish(simd, &Format1::new(puzzle), log, meter, after_batch)
            }
            RecordFormat::V2 => {
                scheduler::finish(simd, &SplitJobs::new(puzzle), log, meter, after_batch)
            }
        }
    }
}

struct Saver<F, E> {
    save: F,
    snapshot: PartialCount,
    saved_at: Instant,
    outcome: Result<(), E>,
}

impl<F: FnMut(&PartialCount) -> Result<(), E>, E> Saver<F, E> {
    fn save_if_due(&mut self, log: &SharedLog, interval: Duration) -> Result<(), Stop> {
        if self.outcome.is_ok() && self.saved_at.elapsed() >= interval {
            self.snapshot.log = log.snapshot();
            self.outcome = (self.save)(&self.snapshot);
            self.saved_at = Instant::now();
        }
        // The caller is given the error from `save`, not this stop.
        if self.outcome.is_ok() { Ok(()) } else { Err(Stop::Cancelled) }
    }
}

fn validate(puzzle: &Queens) -> Result<(), Error> {
    puzzle.validate()?;
    puzzle.refuse_variant("a count in shards or with a checkpoint")?;
    let what = "the number of queens to count in shards or with a checkpoint";
    at_most(what, puzzle.n as u64, Queens::MAX_COUNT_N as u64)
}

fn describe(puzzle: &Queens) -> String {
    let Queens { n, given, blocked, .. } = puzzle;
    if let Some(variant) = puzzle.variant.name() {
        format!("{variant} on {}", puzzle.size())
    } else if puzzle.fundamental {
        format!("the fundamental solutions of {n} queens")
    } else if puzzle.is_plain() {
        format!("{n} queens")
    } else {
        format!("{n} queens with {} given and {} blocked", given.len(), blocked.len())
    }
}
