//! Limits, cancelling and progress for calls that can run long.

mod budgeted_vec;
mod cancel;
mod memory;
mod meter;
mod progress;
mod workers;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::backend::Backend;
pub(crate) use budgeted_vec::BudgetedVec;
pub use cancel::CancelHandle;
pub(crate) use memory::{Booking, MemoryBudget, bytes_of, bytes_of_table};
pub(crate) use meter::{HAS_CLOCK, Meter, Pacer};
pub use progress::Progress;
pub(crate) use workers::{Workers, lock};

type ProgressCallback = Arc<dyn Fn(Progress) + Send + Sync>;

/// The limits of a call that can run long. Pass it to any method whose name ends in `_with`.
///
/// A call that meets a limit returns [`Error::Stopped`](crate::Error::Stopped) within about a
/// second. One `Control` may serve many calls: each gets the full time and budget.
#[derive(Clone)]
#[must_use]
pub struct Control {
    threads: Option<usize>,
    time_limit: Option<Duration>,
    work_budget: Option<u64>,
    memory_limit: u64,
    backend: Option<Backend>,
    cancel: Option<CancelHandle>,
    on_progress: Option<ProgressCallback>,
}

impl Control {
    /// The memory limit unless [`memory_limit`](Self::memory_limit) sets another: 4 GB.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 4_000_000_000;

    /// The most threads that [`threads`](Self::threads) may ask for.
    pub const MAX_THREADS: usize = 4096;

    /// All cores, the default memory limit, and no other limit.
    pub const fn new() -> Self {
        Self {
            threads: None,
            time_limit: None,
            work_budget: None,
            memory_limit: Self::DEFAULT_MEMORY_LIMIT,
            backend: None,
            cancel: None,
            on_progress: None,
        }
    }

    /// Uses at most this many threads, from 1 to [`MAX_THREADS`](Self::MAX_THREADS); any other
    /// number makes the call fail. Without the `parallel` feature there is always one.
    ///
    /// Answers never depend on the number of threads.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Stops once this much time has passed since the call began.
    ///
    /// It is the only setting that reads the clock. `wasm32-unknown-unknown` has none, so there
    /// the call fails: use [`work_budget`](Self::work_budget).
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// Stops after about this many units of work. It needs no clock, and on one thread it stops
    /// at the same point every time.
    ///
    /// A unit is one small step of a method, such as a square tried; a core does some millions a
    /// second. What a puzzle costs may change between releases.
    pub fn work_budget(mut self, units: u64) -> Self {
        self.work_budget = Some(units);
        self
    }

    /// Stops rather than hold more than about this many bytes of working memory.
    pub fn memory_limit(mut self, bytes: u64) -> Self {
        self.memory_limit = bytes;
        self
    }

    /// Counts queens on this back end. If the CPU lacks it, the count fails with
    /// [`Error::BackendUnavailable`](crate::Error::BackendUnavailable).
    pub fn backend(mut self, backend: Backend) -> Self {
        self.backend = Some(backend);
        self
    }

    /// Stops when `handle`, or a clone of it, is cancelled.
    pub fn cancel_handle(mut self, handle: &CancelHandle) -> Self {
        self.cancel = Some(handle.clone());
        self
    }

    /// Calls `callback` as a count advances. It is called often and from any of the threads, so
    /// it should be quick. Searches cannot tell how far they are, and do not call it.
    pub fn on_progress(mut self, callback: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.on_progress = Some(Arc::new(callback));
        self
    }
}

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("threads", &self.threads)
            .field("time_limit", &self.time_limit)
            .field("work_budget", &self.work_budget)
            .field("memory_limit", &self.memory_limit)
            .field("backend", &self.backend)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}
