//! How much work a classroom algorithm does.

use std::fmt;

use crate::control::{Control, Meter};
use crate::error::Error;
use crate::step::Step;

/// The placements and take-backs among some [`Step`]s. What the puzzle gives is placed too.
///
/// ```
/// use puzzles::{Queens, Step, Tally};
///
/// let steps = Queens::new(8).walk().steps()?;
/// let tally = Tally::of(steps.take_while(|&step| step != Step::Solved));
/// assert_eq!((tally.placements(), tally.take_backs()), (113, 105));
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    placements: u64,
    take_backs: u64,
}

impl Tally {
    /// The tally of all these steps.
    #[must_use]
    pub fn of(steps: impl IntoIterator<Item = Step>) -> Self {
        let mut tally = Self::default();
        steps.into_iter().for_each(|step| tally.add(step));
        tally
    }

    /// [`of`](Self::of) within limits.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`].
    pub fn of_with(
        steps: impl IntoIterator<Item = Step>,
        control: &Control,
    ) -> Result<Self, Error> {
        let (mut tally, mut pacer) = (Self::default(), Meter::start(control)?.pacer());
        for step in steps {
            pacer.spend(1)?;
            tally.add(step);
        }
        Ok(tally)
    }

    /// Counts one more step, for a caller who shows the tally as it grows.
    pub const fn add(&mut self, step: Step) {
        match step {
            Step::Place(_) => self.placements += 1,
            Step::TakeBack(_) => self.take_backs += 1,
            Step::Solved | Step::Stuck | Step::Filled => {}
        }
    }

    /// How often a piece was put on a square.
    #[must_use]
    pub const fn placements(self) -> u64 {
        self.placements
    }

    /// How often one was taken off again.
    #[must_use]
    pub const fn take_backs(self) -> u64 {
        self.take_backs
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { placements, take_backs } = *self;
        let [s, also_s] = [placements, take_backs].map(|count| if count == 1 { "" } else { "s" });
        write!(f, "{placements} placement{s}, {take_backs} take-back{also_s}")
    }
}
