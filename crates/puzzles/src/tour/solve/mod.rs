//! Finding one tour.

mod method;
mod seeded;
mod starts;

use super::conditions::Conditions;
use super::path::Tour;
use super::puzzle::KnightsTour;
use crate::control::{Control, Meter};
use crate::error::Error;
pub(super) use method::solve;

impl KnightsTour {
    /// Finds a tour that meets every condition, or proves that there is none.
    ///
    /// A knight's tour of a plain board, open or closed and with either or both ends given, is
    /// built at once: neither time nor memory grows with the board. That usually holds too if all
    /// holes and opening moves lie close together. A king's or a wazir's tour of a large plain
    /// board is built too. Any other puzzle is searched, which is quick
    /// as a rule but can take very long: [`solve_with`](Self::solve_with) sets limits.
    ///
    /// The same puzzle gives the same tour every time, though not in every release.
    ///
    /// ```
    /// use puzzles::{Error, KnightsTour, Pos};
    ///
    /// let tour = KnightsTour::new((5, 1000)).start((0, 0)).end((4, 999)).solve()?;
    /// assert_eq!((tour.len(), tour.end()), (5000, Pos::new(4, 999)));
    ///
    /// let refusal = KnightsTour::new((7, 7)).closed().solve();
    /// assert!(matches!(refusal, Err(Error::Impossible(_))));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] with the reason, if there is no such tour.
    /// - [`Error::Stopped`] if a search would pass [`Control::DEFAULT_MEMORY_LIMIT`].
    /// - Any other variant for bad input, such as a square off the board or on a hole, an opening
    ///   move that the piece cannot make, a side longer than [`MAX_SIDE`](Self::MAX_SIDE), or a
    ///   board to be searched that is past [`MAX_SEARCH_SQUARES`](Self::MAX_SEARCH_SQUARES).
    pub fn solve(&self) -> Result<Tour, Error> {
        self.solve_with(&Control::new())
    }

    /// [`solve`](Self::solve) within the limits of `control`.
    ///
    /// # Errors
    ///
    /// Those of `solve`, and [`Error::Stopped`] at a limit or a cancel.
    pub fn solve_with(&self, control: &Control) -> Result<Tour, Error> {
        let meter = Meter::start(control)?;
        let conditions = Conditions::of(self)?;
        match conditions.seed {
            Some(seed) => seeded::draw(&conditions, seed, &meter),
            None => solve(&conditions, &meter),
        }
    }
}
