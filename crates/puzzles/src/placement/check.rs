//! Checking a claimed placement, in either game.

use std::collections::BTreeSet;

use grid::{Pos, Size};

use super::report::{QueensFault, QueensFaultKind as Fault, QueensReport};
use crate::control::Pacer;
use crate::error::Stop;
use crate::notation::{Claimed, Notation};

/// Takes down one fault.
pub(crate) type NoteFault<'a> = &'a mut dyn FnMut(Fault) -> Result<(), Stop>;

/// What a valid puzzle asks of a placement, apart from keeping its queens out of each other's way.
pub(crate) struct PlacementChecker<'a> {
    pub(crate) size: Size,
    pub(crate) given: &'a BTreeSet<Pos>,
    pub(crate) blocked: &'a BTreeSet<Pos>,
}

impl PlacementChecker<'_> {
    /// Checks queens that the writer put on a board of `size`. Also gives those on it, sorted.
    ///
    /// `find_attacks` is handed that same list, in which a square may be repeated.
    pub(crate) fn check(
        &self,
        size: Size,
        claimed: impl Iterator<Item = Claimed>,
        notation: Notation,
        pacer: &mut Pacer,
        find_attacks: impl FnOnce(&[Pos], &mut Pacer, NoteFault) -> Result<(), Stop>,
    ) -> Result<(QueensReport, Vec<Pos>), Stop> {
        let (mut faults, mut listed) = (pacer.memory().vec(), pacer.memory().vec());
        let note = &mut |kind| faults.push(QueensFault { kind, notation });
        for queen in claimed {
            pacer.spend(1)?;
            match queen {
                Claimed::On(square) => listed.push(square)?,
                Claimed::Off(_) if size != self.size => {}
                Claimed::Off(written) => note(Fault::OffBoard { written: written.into(), size })?,
            }
        }
        listed.sort_unstable();
        if size == self.size {
            self.find_misplaced(&listed, note)?;
            find_attacks(&listed, pacer, note)?;
            self.find_lacking(&listed, note)?;
        } else {
            note(Fault::WrongSize { found: size, wanted: self.size })?;
        }
        Ok((QueensReport { faults: faults.into_vec() }, listed.into_vec()))
    }

    fn find_misplaced(&self, listed: &[Pos], note: NoteFault) -> Result<(), Stop> {
        for copies in listed.chunk_by(Pos::eq) {
            let square = copies[0];
            if copies.len() > 1 {
                note(Fault::RepeatedSquare { square })?;
            }
            if self.blocked.contains(&square) {
                note(Fault::Blocked { square })?;
            }
        }
        Ok(())
    }

    fn find_lacking(&self, listed: &[Pos], note: NoteFault) -> Result<(), Stop> {
        let mut absent = self.given.iter().filter(|given| listed.binary_search(given).is_err());
        absent.try_for_each(|&square| note(Fault::GivenMissing { square }))?;
        let mut next_row = 0;
        for row in listed.iter().map(|queen| queen.row).chain([self.size.rows]) {
            if row > next_row {
                note(Fault::EmptyRows { first: next_row, last: row - 1 })?;
            }
            next_row = row + 1;
        }
        Ok(())
    }
}
