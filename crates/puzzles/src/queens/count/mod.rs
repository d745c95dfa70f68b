//! Counting placements.
//!
//! | Modules, each built on those below | Job |
//! |---|---|
//! | `methods`, `record` | The choice of method for a count; counts that are stored and resumed |
//! | `variants` | Toroidal, leaping and symmetric queens |
//! | `colour`, `join`, `small` | The colour split; the half-board join, and its plain form for small boards |
//! | `frozen` | How the stored formats cut a count into numbered jobs |
//! | `backtrack`, `scheduler` | The method for crowded boards; running jobs on threads |
//! | `half_pair`, `job_log`, `jobs`, `masks` | What those speak of |

mod backtrack;
mod colour;
mod frozen;
mod half_pair;
mod job_log;
mod jobs;
mod join;
mod masks;
mod methods;
mod record;
mod scheduler;
mod small;
mod split_jobs;
mod variants;

pub use record::{PartialCount, RecordFormat, Shard};

use super::{Queens, search};
use crate::control::{Control, Meter};
use crate::error::{Error, at_most};
use crate::simd::Cpu;
use methods::CountTask;

impl Queens {
    /// The largest empty board that [`count`](Self::count) takes on, and the largest board of any
    /// kind for a [`PartialCount`].
    pub const MAX_COUNT_N: usize = masks::MAX_SIDE;

    /// How many solutions there are, counted on all cores.
    ///
    /// ```
    /// use puzzles::Queens;
    ///
    /// assert_eq!(Queens::new(8).count()?, 92);
    /// assert_eq!(Queens::new(8).fundamental().count()?, 12);
    /// assert_eq!(Queens::new(8).place([(0, 0)]).count()?, 4);
    /// assert_eq!(Queens::new(3).count()?, 0);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Cost
    ///
    /// An empty board of 18 takes a core about a second, and every two further queens 20 to 60
    /// times as long. A thread holds at most 500 MB, and under 100 MB up to n = 24. To count for
    /// hours, or on several machines, use a [`PartialCount`]. Given queens and blocked squares make
    /// a count quicker, and with enough of them any size of board can be counted.
    ///
    /// Toroidal, leaping and symmetric queens are counted by backtracking, in little memory and
    /// alike on every back end. A second is enough for a torus of 19, or for 17 superqueens.
    ///
    /// # Errors
    ///
    /// Bad input, which includes an empty board larger than [`MAX_COUNT_N`](Self::MAX_COUNT_N),
    /// or than twice that if it is symmetric. A puzzle with no solution counts 0, and at any size if
    /// a theorem says so.
    pub fn count(&self) -> Result<u128, Error> {
        self.count_with(&Control::new())
    }

    /// [`count`](Self::count) within limits, with progress, or on a chosen [`Backend`](crate::Backend).
    ///
    /// ```
    /// use puzzles::{Backend, Control, Error, Queens};
    ///
    /// let control = Control::new().threads(1).backend(Backend::Portable);
    /// assert_eq!(Queens::new(12).count_with(&control)?, 14_200);
    /// let outcome = Queens::new(24).count_with(&control.work_budget(10_000));
    /// assert!(matches!(outcome, Err(Error::Stopped(_))));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// Under a low memory limit the count gets slower, and below 2 MB it may stop.
    ///
    /// # Errors
    ///
    /// As for `count`; [`Error::Stopped`] at a limit; and [`Error::BackendUnavailable`].
    pub fn count_with(&self, control: &Control) -> Result<u128, Error> {
        self.validate()?;
        let meter = Meter::start(control)?;
        let cpu = Cpu::choose(meter.forced_backend())?;
        if !self.rules().are_classic() {
            return variants::count(self, Self::MAX_COUNT_N, &meter);
        } else if self.n > Self::MAX_COUNT_N && !self.is_plain() {
            return search::count(self, &meter);
        }
        at_most("the number of queens to count", self.n as u64, Self::MAX_COUNT_N as u64)?;
        Ok(cpu.run(CountTask { puzzle: self, meter: &meter })?)
    }
}
