//! Checking a claimed placement by the rules of regions.

use grid::{Offset, Pos, Size};

use super::puzzle::RegionQueens;
use crate::control::{Meter, Pacer};
use crate::error::{Error, Stop};
use crate::notation::{Claimed, Notation};
use crate::placement::{NoteFault, PlacementChecker, QueensFaultKind as Fault, QueensReport};

impl RegionQueens {
    /// Checks the squares of some queens, in any order, against the rules, the given queens and
    /// the blocked squares.
    ///
    /// Of three queens in one row, column or region, each is reported with the next only.
    ///
    /// ```
    /// use puzzles::{Grid, RegionQueens};
    ///
    /// let letters = Grid::from_rows(["AABB", "ACBB", "CCDD", "CDDA"].map(str::chars))?;
    /// let puzzle = RegionQueens::new(&letters)?;
    /// assert!(puzzle.check([(0, 1), (1, 3), (2, 0), (3, 2)])?.is_valid());
    ///
    /// let report = puzzle.check([(0, 2), (1, 0), (2, 3), (3, 1)])?;
    /// assert_eq!(report.faults()[0].to_string(), "d2 and b1 are both in region D");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only if the puzzle itself is at fault. A wrong list gives a report with faults.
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
        self.validate()?;
        let checker =
            PlacementChecker { size: self.size(), given: &self.given, blocked: &self.blocked };
        Ok(checker.check(size, claimed, notation, &mut meter.pacer(), |listed, pacer, note| {
            self.find_attacks(listed, pacer, note)
        })?)
    }

    /// `listed` is sorted. An empty region is no fault of its own: with a queen in every row,
    /// another region has two.
    fn find_attacks(&self, listed: &[Pos], pacer: &mut Pacer, note: NoteFault) -> Result<(), Stop> {
        let size = self.size();
        let [mut in_row, mut in_column, mut in_region] = [(); 3].map(|()| vec![None; size.rows]);
        for second in listed.chunk_by(Pos::eq).map(|copies| copies[0]) {
            pacer.spend(1)?;
            let on_lines =
                [in_row[second.row].replace(second), in_column[second.col].replace(second)];
            for first in on_lines.into_iter().flatten() {
                note(Fault::Attack { first, second })?;
            }
            for first in size.neighbours(second, [Offset::new(-1, -1), Offset::new(-1, 1)]) {
                if listed.binary_search(&first).is_ok() {
                    note(Fault::Touch { first, second })?;
                }
            }
            let region = usize::from(self.regions[second]);
            if let Some(first) = in_region[region].replace(second) {
                note(Fault::SharedRegion { region, first, second })?;
            }
        }
        Ok(())
    }
}
