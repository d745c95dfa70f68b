//! The questions that a region puzzle answers.

use super::RegionQueens;
use super::search::{RegionSearch, candidates, cover};
use crate::control::{Control, Meter};
use crate::error::{Error, Reason};
use crate::placement::{Placement, Placements, TryPlacements, Uniqueness};

impl RegionQueens {
    /// One solution. If there are several, which one may change between releases.
    ///
    /// Boards of newspaper size take microseconds, but the time can grow exponentially with n.
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] if there is no solution.
    /// - Bad input: a given or blocked square off the board, given queens that break a rule or
    ///   stand on a blocked square, or every square blocked.
    pub fn solve(&self) -> Result<Placement, Error> {
        self.solve_with(&Control::new())
    }

    /// [`solve`](Self::solve), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), [`Error::Stopped`] at a limit, or a bad setting of `control`.
    pub fn solve_with(&self, control: &Control) -> Result<Placement, Error> {
        self.solutions_with(control)?.next().unwrap_or(Err(Reason::Exhausted.into()))
    }

    /// Every solution, each once and in no set order, found as the iterator is advanced.
    ///
    /// # Errors
    ///
    /// Bad input, as for [`solve`](Self::solve). A puzzle with no solution gives an empty list.
    pub fn solutions(&self) -> Result<Placements, Error> {
        Placements::new(|control| self.solutions_with(control))
    }

    /// [`solutions`](Self::solutions), within the limits of `control`. They apply to the whole
    /// list, and the time runs from this call.
    ///
    /// # Errors
    ///
    /// Bad input, a bad setting of `control`, or [`Error::Stopped`] at a limit. A limit met later
    /// is the list's last item.
    pub fn solutions_with(&self, control: &Control) -> Result<TryPlacements, Error> {
        let mut pacer = Meter::start(control)?.pacer();
        self.validate()?;
        let search = RegionSearch::new(self, &mut pacer)?;
        Ok(TryPlacements::new(search, pacer))
    }

    /// The number of solutions. It visits each of them, on all cores.
    ///
    /// # Errors
    ///
    /// Bad input, as for [`solve`](Self::solve). A puzzle with no solution counts 0.
    pub fn count(&self) -> Result<u128, Error> {
        self.count_with(&Control::new())
    }

    /// [`count`](Self::count), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// Bad input, [`Error::Stopped`] at a limit, or a bad setting of `control`.
    pub fn count_with(&self, control: &Control) -> Result<u128, Error> {
        let meter = Meter::start(control)?;
        self.validate()?;
        let pacer = &mut meter.pacer();
        Ok(cover(self, &candidates(self, pacer)?, pacer)?.count(&meter)?)
    }

    /// Whether there is no solution, one, or more. It costs about as much as finding two.
    ///
    /// # Errors
    ///
    /// Bad input, as for [`solve`](Self::solve). A puzzle with no solution is
    /// [`Uniqueness::Unsolvable`].
    pub fn uniqueness(&self) -> Result<Uniqueness, Error> {
        self.uniqueness_with(&Control::new())
    }

    /// [`uniqueness`](Self::uniqueness), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// Bad input, [`Error::Stopped`] at a limit, or a bad setting of `control`.
    pub fn uniqueness_with(&self, control: &Control) -> Result<Uniqueness, Error> {
        Uniqueness::of(self.solutions_with(control)?)
    }
}
