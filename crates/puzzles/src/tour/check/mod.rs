//! Checking a claimed tour.

mod checker;
mod report;
mod visits;

use grid::{Grid, Pos};

use super::puzzle::KnightsTour;
use crate::control::Meter;
use crate::error::Error;
use crate::notation::{Claimed, Notation, Numbering};
pub(crate) use checker::TourChecker;
pub use report::{TourFault, TourFaultKind, TourReport};

impl KnightsTour {
    /// Checks a list of squares against the board, the piece and every condition.
    ///
    /// A closed tour may repeat its start at the end. Faults count steps from 1. Time and memory
    /// grow with the list and the puzzle's own lists, and not with the board.
    ///
    /// # Errors
    ///
    /// Only if the puzzle itself is at fault. A wrong list gives a report with faults.
    ///
    /// ```
    /// use puzzles::KnightsTour;
    ///
    /// let report = KnightsTour::new((2, 3)).check([(0, 0), (1, 2), (1, 1), (0, 1)])?;
    /// let faults: Vec<String> = report.faults().iter().map(ToString::to_string).collect();
    /// assert_eq!(
    ///     faults,
    ///     [
    ///         "3 at b1 is not a knight's move from 2 at c1",
    ///         "4 at b2 is not a knight's move from 3 at b1",
    ///         "2 squares are never visited: c2 and a1",
    ///     ],
    /// );
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn check(
        &self,
        squares: impl IntoIterator<Item = impl Into<Pos>>,
    ) -> Result<TourReport, Error> {
        let mut checker = self.checker(Numbering::FromOne)?;
        let squares: Vec<Pos> = squares.into_iter().map(Into::into).collect();
        let len = checker.steps_in_list(squares.len(), || squares.first() == squares.last());
        Ok(checker
            .list(squares[..len].iter().map(|&square| Claimed::new(square, self.size)), len)?)
    }

    /// Checks a table that holds each square's step number, as [`check`](Self::check) does a list.
    ///
    /// The cells are integers of any type. A square with no step holds a negative number, or 0 if
    /// it is a hole or steps count from 1. Faults use the table's numbering.
    ///
    /// # Errors
    ///
    /// Only if the puzzle itself is at fault. A wrong table gives a report with faults.
    ///
    /// ```
    /// use puzzles::{Grid, KnightsTour, Numbering};
    ///
    /// let table = Grid::from_rows([[9, 6, 3, 0], [4, 1, 8, 11], [7, 10, 5, 0]])?;
    /// let report = KnightsTour::new((3, 4)).check_table(&table, Numbering::FromZero)?;
    /// assert_eq!(report.faults()[0].to_string(), "0 is there twice, at d3 and d1");
    /// assert_eq!(report.faults()[1].to_string(), "2 is missing");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check_table<T: Copy + TryInto<u64>>(
        &self,
        table: &Grid<T>,
        numbering: Numbering,
    ) -> Result<TourReport, Error> {
        Ok(self.checker(numbering)?.table(table, |&cell| cell.try_into().ok())?.0)
    }

    fn checker(&self, numbering: Numbering) -> Result<TourChecker, Error> {
        TourChecker::new(self, Notation::Names(self.size), numbering, &Meter::unlimited())
    }
}
