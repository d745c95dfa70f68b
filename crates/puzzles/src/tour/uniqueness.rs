//! Whether a puzzle has no tour, one, or more.

use super::conditions::Conditions;
use super::list::TryTours;
use super::path::Tour;
use super::puzzle::KnightsTour;
use super::{reasoning, search, theorems};
use crate::control::{Control, Meter};
use crate::error::{Error, if_possible};

/// Whether a puzzle has no tour, one, or more, with the tours that show it. It is to tours what
/// [`Uniqueness`](crate::Uniqueness) is to queens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum TourUniqueness {
    /// There is no tour.
    Unsolvable,
    /// This is the only tour.
    Unique(Tour),
    /// These are two different tours, and there may be more.
    Several(Tour, Tour),
}

impl KnightsTour {
    /// Whether there is no tour, exactly one, or more, as [`solutions`](Self::solutions) counts them.
    ///
    /// ```
    /// use puzzles::{KnightsTour, TourUniqueness};
    ///
    /// let loose = KnightsTour::new((5, 5)).clues([((0, 0), 1), ((3, 3), 25)]);
    /// assert!(matches!(loose.uniqueness()?, TourUniqueness::Several(..)));
    /// assert!(matches!(loose.clues([((1, 4), 10)]).uniqueness()?, TourUniqueness::Unique(_)));
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`solutions`](Self::solutions).
    pub fn uniqueness(&self) -> Result<TourUniqueness, Error> {
        self.uniqueness_with(&Control::new())
    }

    /// [`uniqueness`](Self::uniqueness), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// Those of `uniqueness`, and [`Error::Stopped`] at a limit or a cancel.
    pub fn uniqueness_with(&self, control: &Control) -> Result<TourUniqueness, Error> {
        let meter = Meter::start(control)?;
        let tours = Conditions::of(self).and_then(|conditions| first_tours(&conditions, 2, &meter));
        let mut tours = if_possible(tours)?.into_iter().flatten();
        Ok(match (tours.next(), tours.next()) {
            (Some(first), Some(second)) => TourUniqueness::Several(first, second),
            (Some(only), None) => TourUniqueness::Unique(only),
            (None, _) => TourUniqueness::Unsolvable,
        })
    }
}

/// Up to `wanted` different tours, and fewer only if there are no more.
pub(super) fn first_tours(
    conditions: &Conditions,
    wanted: usize,
    meter: &Meter,
) -> Result<Vec<Tour>, Error> {
    theorems::refute(conditions)?;
    search::check_size(conditions, meter)?;
    let tour = |path| Tour::from_path(conditions.size, &conditions.leapers, path);
    match reasoning::tours(conditions, wanted, meter)? {
        Some(paths) => Ok(paths.into_iter().map(tour).collect()),
        None => TryTours::new(Some(conditions.clone()), meter).take(wanted).collect(),
    }
}
