//! Checking a claimed placement.

use grid::{Pos, Size};

use super::puzzle::Queens;
use crate::control::{Meter, Pacer};
use crate::error::{Error, Stop};
use crate::geometry::LineKind;
use crate::notation::{Claimed, Notation};
use crate::placement::{NoteFault, PlacementChecker, QueensFaultKind as Fault, QueensReport};

impl Queens {
    /// Checks the squares of some queens, in any order, against the rules, the given queens and
    /// the blocked squares.
    ///
    /// As in chess, a queen attacks only the nearest queen in each direction, so the report has
    /// at most four attacks for each queen, and as many leaps. Time and memory grow with the list and the puzzle's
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
        let checker =
            PlacementChecker { size: self.size(), given: &self.given, blocked: &self.blocked };
        Ok(checker.check(size, claimed, notation, pacer, |listed, pacer, note| {
            self.find_attacks(listed, pacer, note)
        })?)
    }

    /// `listed` is sorted.
    fn find_attacks(&self, listed: &[Pos], pacer: &mut Pacer, note: NoteFault) -> Result<(), Stop> {
        let rules = self.rules();
        rules.find_attacks(listed, pacer, |first, second| {
            let wraps = |&kind: &LineKind| rules.line(kind, first) == rules.line(kind, second);
            note(if LineKind::QUEEN.iter().any(|kind| kind.joins(first, second)) {
                Fault::Attack { first, second }
            } else if LineKind::QUEEN.iter().any(wraps) {
                Fault::WrappedAttack { first, second }
            } else {
                Fault::Leap { first, second }
            })
        })?;
        for square in listed.chunk_by(Pos::eq).map(|copies| copies[0]) {
            if let Some(image) = rules.orbit(square).nth(1)
                && listed.binary_search(&image).is_err()
            {
                note(Fault::NotSymmetric { square, image })?;
            }
        }
        Ok(())
    }
}
