//! One call's running account against its limits.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::memory::MemoryBudget;
use super::{CancelHandle, Control, Progress};
use crate::backend::Backend;
use crate::error::{Error, Stop, at_least, at_most};

pub(crate) const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The account of one call. Clones share it, so threads and lazy iterators can each hold one.
#[derive(Clone, Debug)]
pub(crate) struct Meter(Arc<Account>);

#[derive(Debug)]
struct Account {
    control: Control,
    /// Set only with a time limit, so that no other call reads the clock.
    started: Option<Instant>,
    spent: AtomicU64,
    memory: MemoryBudget,
}

impl Meter {
    /// Checks the settings and starts the clock.
    pub(crate) fn start(control: &Control) -> Result<Self, Error> {
        if let Some(threads) = control.threads {
            at_least("the number of threads", threads as u64, 1)?;
            at_most("the number of threads", threads as u64, Control::MAX_THREADS as u64)?;
        }
        if control.time_limit.is_some() && !HAS_CLOCK {
            return Err(Error::Conflict {
                first: "a time limit",
                second: "a target with no clock",
            });
        }
        Ok(Self::open(control.clone()))
    }

    /// A meter that never stops, for the calls that have no way to report it.
    pub(crate) fn unlimited() -> Self {
        Self::open(Control::new().memory_limit(u64::MAX))
    }

    fn open(control: Control) -> Self {
        let started = control.time_limit.map(|_| Instant::now());
        let memory = MemoryBudget::new(control.memory_limit);
        Self(Arc::new(Account { control, started, spent: AtomicU64::new(0), memory }))
    }

    /// A meter with the same limits, clock and memory that allows at most `units` more work, booked apart.
    pub(crate) fn limited_to(&self, units: u64) -> Self {
        let Account { control, started, spent, memory } = &*self.0;
        let budget = control.work_budget.unwrap_or(u64::MAX);
        let left = budget.saturating_sub(spent.load(Ordering::Relaxed));
        let control = control.clone().work_budget(left.min(units));
        let (started, memory) = (*started, memory.clone());
        Self(Arc::new(Account { control, started, spent: AtomicU64::new(0), memory }))
    }

    /// Runs `method` with at most `units` of work. `None` if that is too little.
    ///
    /// The caller's own limits still end the call, so they never change an answer.
    pub(crate) fn attempt<T>(
        &self,
        units: u64,
        method: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let limited = self.limited_to(units);
        let outcome = method(&limited);
        self.spend(limited.0.spent.load(Ordering::Relaxed))?;
        match outcome {
            Err(Error::Stopped(Stop::WorkBudget(_))) => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Books `units` of work and checks every limit but memory. Hot loops use a [`Pacer`].
    pub(crate) fn spend(&self, units: u64) -> Result<(), Stop> {
        let Account { control, started, spent, .. } = &*self.0;
        if control.cancel.as_ref().is_some_and(CancelHandle::is_cancelled) {
            return Err(Stop::Cancelled);
        }
        if let Some(budget) = control.work_budget
            && spent.fetch_add(units, Ordering::Relaxed).saturating_add(units) > budget
        {
            return Err(Stop::WorkBudget(budget));
        }
        match started.zip(control.time_limit) {
            Some((started, limit)) if started.elapsed() >= limit => Err(Stop::TimeLimit(limit)),
            _ => Ok(()),
        }
    }

    pub(crate) fn pacer(&self) -> Pacer {
        Pacer { meter: self.clone(), booked: 0, unbooked: 0, batch: 0, slice_ends: u64::MAX }
    }

    pub(crate) fn memory(&self) -> &MemoryBudget {
        &self.0.memory
    }

    pub(crate) fn forced_backend(&self) -> Option<Backend> {
        self.0.control.backend
    }

    /// How many threads the call may use.
    pub(crate) fn threads(&self) -> usize {
        if !cfg!(feature = "parallel") {
            return 1;
        }
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.0.control.threads.unwrap_or_else(cores)
    }

    pub(crate) fn report(&self, done: u64, total: u64) {
        if let Some(callback) = &self.0.control.on_progress {
            callback(Progress { done, total });
        }
    }
}

/// One thread's view of a [`Meter`], cheap enough for an inner loop: it books work in batches.
#[derive(Clone, Debug)]
pub(crate) struct Pacer {
    meter: Meter,
    booked: u64,
    unbooked: u64,
    /// Grows from 0, so that a tiny budget or a call cancelled beforehand is noticed at once.
    batch: u64,
    slice_ends: u64,
}

impl Pacer {
    /// About a millisecond of work: limits are still met promptly, and threads seldom contend.
    const LARGEST_BATCH: u64 = 4096;

    #[inline]
    pub(crate) fn spend(&mut self, units: u64) -> Result<(), Stop> {
        self.unbooked += units;
        if self.unbooked < self.batch { Ok(()) } else { self.book() }
    }

    /// The units spent through this pacer.
    pub(crate) const fn spent(&self) -> u64 {
        self.booked + self.unbooked
    }

    pub(crate) fn meter(&self) -> &Meter {
        &self.meter
    }

    pub(crate) fn memory(&self) -> &MemoryBudget {
        self.meter.memory()
    }

    /// Starts a slice of `units` of work, for one of several methods that take turns. Slices are
    /// measured in work and never in time, so the same method wins on every machine.
    pub(crate) fn slice(&mut self, units: u64) -> &mut Self {
        self.slice_ends = self.spent().saturating_add(units);
        self
    }

    /// Whether the method at work should pause.
    #[inline]
    pub(crate) const fn slice_is_over(&self) -> bool {
        self.spent() >= self.slice_ends
    }

    #[cold]
    fn book(&mut self) -> Result<(), Stop> {
        self.batch = (2 * self.batch).clamp(1, Self::LARGEST_BATCH);
        self.booked += self.unbooked;
        self.meter.spend(std::mem::take(&mut self.unbooked))
    }
}
