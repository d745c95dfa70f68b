//! Counting tours.

mod enumeration;
mod listing;
mod number;
mod portfolio;
mod sweep;
#[cfg(test)]
mod tests;

use super::conditions::Conditions;
use super::puzzle::KnightsTour;
use super::search;
use crate::control::{Control, Meter};
use crate::error::{Error, Reason, at_most, if_possible};
pub use number::{Count, ParseCountError};

impl KnightsTour {
    /// The most squares that a count may have to fill: the free ones that have no given step.
    pub const MAX_COUNT_SQUARES: u64 = 100_000;

    /// How many tours there are: the number of items that [`solutions`](Self::solutions) yields.
    ///
    /// Tours are directed paths, so a tour and its reverse are two. The exception is a
    /// [`closed`](Self::closed) puzzle with no start, end, move or clue: its tours are cycles.
    ///
    /// ```
    /// use puzzles::KnightsTour;
    ///
    /// assert_eq!(KnightsTour::new((6, 6)).count()?, 6_637_920);
    /// assert_eq!(KnightsTour::new((6, 6)).closed().count()?, 9862);
    /// assert_eq!(KnightsTour::new((5, 5)).start((0, 1)).count()?, 0);
    /// assert_eq!(KnightsTour::new((3, 200)).closed().count()?.to_string().len(), 96);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Cost
    ///
    /// Most counts sweep the board without meeting its tours, so the board's width decides the
    /// cost: for a knight, each further line takes some 15 to 50 times the time and memory. Closed
    /// 7x8 takes seconds, and closed 8x8 a minute and under a gigabyte. Length is cheap, until the
    /// numbers grow so long that the time is quadratic.
    ///
    /// Where step numbers or a long leap leave few tours, a search that meets each of them is
    /// quicker. It takes turns with the sweep, and goes on alone if there are more than two step
    /// numbers in mid-tour or the board is too wide to sweep.
    ///
    /// # Errors
    ///
    /// - Bad input, as for [`solve`](Self::solve). A puzzle with no tour is not an error.
    /// - [`Error::Stopped`] if the sweep would pass [`Control::DEFAULT_MEMORY_LIMIT`].
    /// - [`Error::TooLarge`] past [`MAX_COUNT_SQUARES`](Self::MAX_COUNT_SQUARES), or if the puzzle
    ///   cannot be swept and listing it would pass [`MAX_LISTED_STEPS`](Self::MAX_LISTED_STEPS).
    pub fn count(&self) -> Result<Count, Error> {
        self.count_with(&Control::new())
    }

    /// [`count`](Self::count), within the limits of `control`.
    ///
    /// A sweep shares its work among the threads, and reports its progress in squares swept. The
    /// middle ones take nearly all of the time, so that is no guide to the time left.
    ///
    /// ```
    /// use puzzles::{Control, Error, KnightsTour, Stop};
    ///
    /// let control = Control::new().memory_limit(1_000_000);
    /// let count = KnightsTour::new((8, 8)).closed().count_with(&control);
    /// assert!(matches!(count, Err(Error::Stopped(Stop::MemoryLimit(_)))));
    /// ```
    ///
    /// # Errors
    ///
    /// As [`count`](Self::count), and [`Error::Stopped`] at any of the limits.
    pub fn count_with(&self, control: &Control) -> Result<Count, Error> {
        let meter = Meter::start(control)?;
        let count = Conditions::of(self).and_then(|conditions| count(&conditions, &meter));
        Ok(if_possible(count)?.unwrap_or(Count::ZERO))
    }
}

/// Settles what needs no counting, and leaves the rest to the methods.
fn count(conditions: &Conditions, meter: &Meter) -> Result<Count, Error> {
    let open = conditions.len - conditions.pinned.len() as u64;
    let what = "the number of squares that a count has to fill";
    let size = at_most(what, open, KnightsTour::MAX_COUNT_SQUARES);
    match search::refute(conditions, meter) {
        // A higher limit would not help, so the refusal comes first.
        Err(Error::Stopped(_)) if size.is_err() => {}
        refuted => refuted?,
    }
    let gaps = conditions.gaps().ok_or(Reason::Exhausted)?;
    size?;
    if gaps.is_empty() {
        return Ok(Count::from(1_u64));
    }
    portfolio::count(conditions, &gaps, meter)
}
