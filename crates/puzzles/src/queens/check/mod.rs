//! Checking a claimed placement.

mod report;

use grid::{Pos, Size};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::puzzle::Queens;
use crate::control::{Meter, Pacer, bytes_of_table};
use crate::error::{Error, Stop};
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
        Ok(self.check_claim(size, claimed, Notation::Names(size), &Meter::unlimited())?.0)
    }

    /// Checks queens that the writer put on a board of `size`. Also gives those on it, sorted.
    pub(crate) fn check_claim(
        &self,
        size: Size,
        claimed: impl Iterator<Item = Claimed>,
        notation: Notation,
        meter: &Meter,
    ) -> Result<(QueensReport, Vec<Pos>), Error> {
        let pacer = &mut meter.pacer();
        self.validate_with(pacer)?;
        let (mut faults, mut listed) = (meter.memory().vec(), meter.memory().vec());
        let mut note = |kind| faults.push(QueensFault { kind, notation });
        for queen in claimed {
            pacer.spend(1)?;
            match queen {
                Claimed::On(square) => listed.push(square)?,
                Claimed::Off(_) if size != self.size() => {}
                Claimed::Off(written) => note(Fault::OffBoard { written: written.into(), size })?,
            }
        }
        listed.sort_unstable();
        if size == self.size() {
            self.find_faults(&listed, pacer, note)?;
        } else {
            note(Fault::WrongSize { found: size, wanted: self.size() })?;
        }
        Ok((QueensReport { faults: faults.into_vec() }, listed.into_vec()))
    }

    /// `listed` is sorted.
    fn find_faults(
        &self,
        listed: &[Pos],
        pacer: &mut Pacer,
        mut note: impl FnMut(Fault) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let queens = || listed.chunk_by(Pos::eq).map(|copies| copies[0]);
        for copies in listed.chunk_by(Pos::eq) {
            let square = copies[0];
            if copies.len() > 1 {
                note(Fault::RepeatedSquare { square })?;
            }
            if self.blocked.contains(&square) {
                note(Fault::Blocked { square })?;
            }
        }

        // Each queen attacks the one before it on each of its lines, which is also the nearest.
        let lines = LineKind::QUEEN.map(|kind| listed.len().min(kind.count(self.size())));
        let _booking =
            pacer.memory().book(lines.map(bytes_of_table::<(usize, Pos)>).iter().sum())?;
        let mut last_on_line =
            lines.map(|lines| FxHashMap::with_capacity_and_hasher(lines, FxBuildHasher));
        for second in queens() {
            pacer.spend(LineKind::QUEEN.len() as u64)?;
            for (last_on, kind) in last_on_line.iter_mut().zip(LineKind::QUEEN) {
                if let Some(first) = last_on.insert(kind.index(second, self.size()), second) {
                    note(Fault::Attack { first, second })?;
                }
            }
        }

        let mut absent = self.given.iter().filter(|given| listed.binary_search(given).is_err());
        absent.try_for_each(|&square| note(Fault::GivenMissing { square }))?;
        let mut next_row = 0;
        for row in queens().map(|queen| queen.row).chain([self.n]) {
            if row > next_row {
                note(Fault::EmptyRows { first: next_row, last: row - 1 })?;
            }
            next_row = row + 1;
        }
        Ok(())
    }
}
