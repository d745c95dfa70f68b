//! A walk that nobody watches, and that may therefore skip the branches without a tour.

use std::iter::FusedIterator;

use grid::Pos;

use super::steps::TourSteps;
use super::trail::Trail;
use crate::control::{Booking, Meter, Pacer, bytes_of};
use crate::error::{Error, Stop};
use crate::step::Step;
use crate::tour::path::Tour;
use crate::tour::search;

/// With no more squares left than this, trying every jump is quicker than asking the solver:
/// some dozens of steps, against the hundreds that setting up a search takes.
const ENDGAME: u64 = 12;

/// The tours that a walk finds, in its order. It ends after an error.
///
/// Made by [`TourWalk::solutions_with`](super::TourWalk::solutions_with).
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct TryWalkedTours {
    /// `None` once the walk is over.
    pub(super) steps: Option<TourSteps>,
    guide: Guide,
    /// A limit that was met before the first step.
    stop: Option<Stop>,
}

/// The tours that a walk finds, in its order.
///
/// Made by [`TourWalk::solutions`](super::TourWalk::solutions).
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct WalkedTours(pub(super) TryWalkedTours);

impl TryWalkedTours {
    pub(super) fn new(steps: Option<TourSteps>, meter: &Meter) -> Self {
        let (pacer, memory) = (meter.pacer(), meter.memory().empty_booking());
        Self { steps, guide: Guide { pacer, memory, witness: Vec::new(), agreed: 0 }, stop: None }
    }

    pub(super) fn stopped(stop: Stop, meter: &Meter) -> Self {
        Self { stop: Some(stop), ..Self::new(None, meter) }
    }

    /// Walks on to the next tour, or to the end of the walk.
    pub(super) fn next_tour(&mut self) -> Result<Option<Tour>, Stop> {
        let Some(steps) = &mut self.steps else { return self.stop.take().map_or(Ok(None), Err) };
        while let Some(step) = steps.advance(|trail, next| self.guide.may_win(trail, next))? {
            self.guide.follow(steps.path())?;
            if step == Step::Solved {
                return Ok(Some(steps.trail.to_tour()));
            }
        }
        Ok(None)
    }
}

impl Iterator for TryWalkedTours {
    type Item = Result<Tour, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_tour().inspect_err(|_| self.steps = None).map_err(Error::from).transpose()
    }
}

impl FusedIterator for TryWalkedTours {}

impl Iterator for WalkedTours {
    type Item = Tour;

    fn next(&mut self) -> Option<Tour> {
        self.0.next().map(|tour| tour.expect("a walk without limits is never stopped"))
    }
}

impl FusedIterator for WalkedTours {}

/// Asks the exact solver which branches hold a tour.
#[derive(Debug)]
struct Guide {
    pacer: Pacer,
    /// For the longest path so far, and the witness.
    memory: Booking,
    /// The solver's latest tour. A move along it needs no new search.
    witness: Vec<Pos>,
    /// How many squares the walk and the witness begin with alike.
    agreed: usize,
}

impl Guide {
    fn may_win(&mut self, trail: &Trail, next: Pos) -> Result<bool, Stop> {
        let len = trail.path().len();
        let is_on_witness = self.agreed == len && self.witness.get(len) == Some(&next);
        if is_on_witness || trail.squares_left() <= ENDGAME {
            return Ok(true);
        }
        self.pacer.spend(len as u64)?;
        match search::solve(&trail.conditions_after(next), self.pacer.meter()) {
            Ok(tour) => (self.witness, self.agreed) = (tour, len),
            Err(Error::Impossible(_)) => return Ok(false),
            Err(Error::Stopped(stop)) if stop != Stop::OutOfMemory => return Err(stop),
            // The board is too large for the solver. Without its advice the walk is still exact.
            Err(_) => {}
        }
        Ok(true)
    }

    fn follow(&mut self, path: &[Pos]) -> Result<(), Stop> {
        self.agreed = self.agreed.min(path.len());
        if self.agreed + 1 == path.len() && self.witness.get(self.agreed) == path.last() {
            self.agreed += 1;
        }
        let bytes = bytes_of::<Pos>(path.len() + self.witness.len());
        if bytes > self.memory.bytes() {
            self.memory.resize(bytes + bytes / 8)?;
        }
        self.pacer.spend(1)
    }
}
