//! Checking a claimed placement.

mod report;

use grid::{Pos, Size};
use rustc_hash::FxHashMap;

use super::puzzle::Queens;
use crate::error::Error;
use crate::geometry::LineKind;
use crate::notation::{Claimed, Notation};
use report::QueensFaultKind as Fault;
pub use report::{QueensFault, QueensFaultKind, QueensReport};

impl Queens {
    /// Checks the squares of some queens, in any order, against the rules, the given queens and
    /// the blocked squares.
    ///
    /// As in chess, a queen attacks only the nearest queen in each direction, so the report has
    /// at most four attacks for each queen. Time and memory grow with the list and the puzzle's
    /// own lists, and not with the board.
    ///
    /// # Errors
    ///
    /// Only if the puzzle itself is at fault. A wrong list gives a report with faults.
    ///
    /// ```
    /// use puzzles::Queens;
    ///
    /// let columns = [1, 3, 0, 2];
    /// assert!(Queens::new(4).check(columns.into_iter().enumerate())?.is_valid());
    ///
    /// let report = Queens::new(4).check([(0, 1), (1, 3), (2, 2)])?;
    /// assert_eq!(report.faults()[0].to_string(), "d3 and c2 attack each other along a diagonal");
    /// assert_eq!(report.faults()[1].to_string(), "there is no queen in rank 1");
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn check(
        &self,
        queens: impl IntoIterator<Item = impl Into<Pos>>,
    ) -> Result<QueensReport, Error> {
        let size = self.size();
        let claimed = queens.into_iter().map(|square| Claimed::new(square.into(), size));
        self.check_claim(size, &claimed.collect::<Vec<_>>(), Notation::Names(size))
    }

    /// Checks queens that the writer put on a board of `size`.
    pub(crate) fn check_claim(
        &self,
        size: Size,
        claimed: &[Claimed],
        notation: Notation,
    ) -> Result<QueensReport, Error> {
        self.validate()?;
        let mut faults = Vec::new();
        let mut note = |kind| faults.push(QueensFault { kind, notation });
        if size == self.size() {
            self.find_faults(claimed, note);
        } else {
            note(Fault::WrongSize { found: size, wanted: self.size() });
        }
        Ok(QueensReport { faults })
    }

    fn find_faults(&self, claimed: &[Claimed], mut note: impl FnMut(Fault)) {
        let mut listed = Vec::with_capacity(claimed.len());
        for queen in claimed {
            match queen {
                Claimed::On(square) => listed.push(*square),
                Claimed::Off(written) => {
                    note(Fault::OffBoard { written: written.to_string(), size: self.size() });
                }
            }
        }
        listed.sort_unstable();
        let mut queens = Vec::with_capacity(listed.len());
        for copies in listed.chunk_by(Pos::eq) {
            let square = copies[0];
            queens.push(square);
            if copies.len() > 1 {
                note(Fault::RepeatedSquare { square });
            }
            if self.blocked.contains(&square) {
                note(Fault::Blocked { square });
            }
        }
        find_attacks(&queens, self.size(), &mut note);

        let absent = self.given.iter().filter(|given| queens.binary_search(given).is_err());
        absent.for_each(|&square| note(Fault::GivenMissing { square }));
        let mut next_row = 0;
        for row in queens.iter().map(|queen| queen.row).chain([self.n]) {
            if row > next_row {
                note(Fault::EmptyRows { first: next_row, last: row - 1 });
            }
            next_row = row + 1;
        }
    }
}

/// Each queen with the one before it on each of its lines. The queens are sorted, so that one is
/// also the nearest.
fn find_attacks(queens: &[Pos], size: Size, mut note: impl FnMut(Fault)) {
    let mut last_on_line: [FxHashMap<usize, Pos>; 4] = Default::default();
    for &second in queens {
        for (last_on, kind) in last_on_line.iter_mut().zip(LineKind::QUEEN) {
            if let Some(first) = last_on.insert(kind.index(second, size), second) {
                note(Fault::Attack { first, second });
            }
        }
    }
}
