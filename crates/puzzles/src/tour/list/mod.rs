//! Listing every tour.

mod clued;
mod fundamental;
mod lister;
mod tail;

use std::iter::FusedIterator;

use super::conditions::Conditions;
use super::path::Tour;
use super::puzzle::KnightsTour;
use super::search;
use crate::control::{Control, Meter};
use crate::error::{Error, if_possible};
use lister::TourLister;

impl KnightsTour {
    /// Every tour, each once, found as it is asked for.
    ///
    /// Tours are directed paths, so a tour and its reverse are two. The exception is a
    /// [`closed`](Self::closed) puzzle with no start, end, move or clue: its tours are cycles, and
    /// each is listed once, from the first free square in reading order. With no tour, the list is
    /// empty. A [`fundamental`](Self::fundamental) puzzle lists one tour of each kind. The order
    /// may change between releases.
    ///
    /// ```
    /// use puzzles::KnightsTour;
    ///
    /// assert_eq!(KnightsTour::new((5, 5)).start((2, 2)).solutions()?.count(), 64);
    ///
    /// // A puzzle is sound if it has one solution and no second.
    /// let puzzle = KnightsTour::new((5, 5)).clues([((0, 0), 1), ((1, 4), 10), ((3, 3), 25)]);
    /// assert_eq!(puzzle.solutions()?.take(2).count(), 1);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Cost
    ///
    /// The first tour costs what [`solve`](Self::solve) does. The others come from backtracking
    /// over the last 128 steps, which leaves a fruitless branch as soon as the solver can prove
    /// it so. On a small board with step numbers, the short gaps between them are filled first.
    /// Memory is in proportion to the board. To learn only how many tours there are,
    /// [`count`](Self::count) is far quicker.
    ///
    /// # Errors
    ///
    /// Bad input, as for [`solve`](Self::solve); and a board with more than
    /// [`MAX_SEARCH_SQUARES`](Self::MAX_SEARCH_SQUARES) squares, or too large for the default
    /// memory limit. The iterator itself has no limit.
    pub fn solutions(&self) -> Result<Tours, Error> {
        let conditions = self.listable(&Meter::start(&Control::new())?)?;
        Ok(Tours(TryTours::new(conditions, &Meter::unlimited())))
    }

    /// [`solutions`](Self::solutions), within the limits of `control`.
    ///
    /// The limits apply to the whole list, and the time runs from this call. At a limit the
    /// iterator yields [`Error::Stopped`] and then ends, so a list without an error is complete.
    ///
    /// # Errors
    ///
    /// As [`solutions`](Self::solutions).
    pub fn solutions_with(&self, control: &Control) -> Result<TryTours, Error> {
        let meter = Meter::start(control)?;
        Ok(TryTours::new(self.listable(&meter)?, &meter))
    }

    /// `None` if the puzzle has no tour at sight.
    fn listable(&self, meter: &Meter) -> Result<Option<Conditions>, Error> {
        if_possible(Conditions::of(self).and_then(|conditions| {
            super::theorems::refute(&conditions)?;
            search::check_size(&conditions, meter)?;
            Ok(conditions)
        }))
    }
}

/// The tours of a puzzle, from [`KnightsTour::solutions`].
///
/// # Panics
///
/// `next` panics if the system runs out of memory, since a list that just ended would look
/// complete. [`TryTours`] reports that as an error.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Tours(TryTours);

impl Iterator for Tours {
    type Item = Tour;

    fn next(&mut self) -> Option<Tour> {
        Some(self.0.next()?.expect("only a lack of memory stops a list that has no limit"))
    }
}

impl FusedIterator for Tours {}

/// The tours of a puzzle within limits, from [`KnightsTour::solutions_with`]. It ends after an
/// error.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct TryTours(Option<TourLister>);

impl TryTours {
    /// `None` stands for a puzzle that is known to have no tour.
    pub(super) fn new(conditions: Option<Conditions>, meter: &Meter) -> Self {
        Self(conditions.map(|conditions| TourLister::new(conditions, meter)))
    }
}

impl Iterator for TryTours {
    type Item = Result<Tour, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.0.as_mut()?.next().transpose();
        if !matches!(item, Some(Ok(_))) {
            self.0 = None;
        }
        item
    }
}

impl FusedIterator for TryTours {}
