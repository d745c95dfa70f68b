//! Counting tours.

mod enumeration;
mod folded;
mod half;
mod listing;
mod portfolio;
mod sweep;
mod symmetric;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use super::conditions::Conditions;
use super::puzzle::KnightsTour;
use super::{reasoning, search};
use crate::control::{Control, Meter};
use crate::error::{Error, Reason, at_most, if_possible};
use crate::geometry::SymmetryGroup;
use crate::number::Count;
use portfolio::Subject;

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
    /// [`symmetric`](Self::symmetric) tours are counted on a half or a quarter of the board, and
    /// [`fundamental`](Self::fundamental) ones take a few such counts beside the plain one.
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
    /// middle ones take nearly all of the time, so that is no guide to the time left. A count of
    /// symmetric tours reports none.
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
    // Fundamental tours are counted as all tours first, by methods that must not list just those.
    let all = &Conditions { fundamental: false, ..conditions.clone() };
    let half = OnceCell::new();
    let whole = Subject::Whole { gaps: &gaps, half: conditions.fundamental.then_some(&half) };
    let tours = match all.group() {
        Some(group) => symmetric::kept_by(group, all, None, meter)?,
        None if gaps.is_empty() => 1_u8.into(),
        None => match reasoning::few_tours(all, meter)? {
            Some(few) => few.len().into(),
            None => portfolio::count(all, whole, meter)?.into_inner(),
        },
    };
    if !conditions.fundamental {
        return Ok(Count::new(tours));
    }
    let given = all.group().unwrap_or(SymmetryGroup::TRIVIAL);
    symmetric::classes(tours, given, all, half.get(), meter).map(Count::new)
}
