//! Cutting the notes that led somewhere down to those that were needed.

use super::network::Entry;
use super::pursuit::Note;
use super::sheet::Sheet;
use crate::control::Pacer;
use crate::error::Stop;

/// What a chain shows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Conclusion {
    /// This number can be written in.
    Single(Entry),
    Impasse,
}

/// Some of `notes`, in their order, that still lead from `sheet` to the conclusion. None of them
/// can be left out.
pub(super) fn shorten<const W: usize>(
    sheet: &Sheet<W>,
    notes: &[Note],
    conclusion: Conclusion,
    pacer: &mut Pacer,
) -> Result<Vec<Note>, Stop> {
    let mut chain = Chain { kept: Vec::new(), conclusion, pacer };
    chain.keep_needed(sheet, notes)?;
    chain.kept.reverse();
    Ok(chain.kept)
}

struct Chain<'p> {
    /// The notes found to be needed, the last first.
    kept: Vec<Note>,
    conclusion: Conclusion,
    pacer: &'p mut Pacer,
}

impl Chain<'_> {
    /// Halves the notes, as Junker's QuickXplain does. They and then the kept ones must be enough.
    fn keep_needed<const W: usize>(
        &mut self,
        sheet: &Sheet<W>,
        notes: &[Note],
    ) -> Result<(), Stop> {
        if self.is_enough(sheet.clone())? {
            return Ok(());
        }
        if notes.len() <= 1 {
            self.kept.extend(notes);
            return Ok(());
        }
        let (early, late) = notes.split_at(notes.len() / 2);
        let mut halfway = sheet.clone();
        // An impasse on the way makes the late notes needless.
        if early.iter().all(|&note| halfway.take(note).is_ok()) {
            self.keep_needed(&halfway, late)?;
        }
        self.pacer.spend(halfway.take_work() + (early.len() * sheet.len() / 8) as u64)?;
        self.keep_needed(sheet, early)
    }

    fn is_enough<const W: usize>(&mut self, mut sheet: Sheet<W>) -> Result<bool, Stop> {
        let is_open = self.kept.iter().rev().all(|&note| sheet.take(note).is_ok());
        self.pacer.spend(sheet.take_work() + (self.kept.len() * sheet.len() / 8) as u64)?;
        Ok(match self.conclusion {
            Conclusion::Single(entry) => sheet.single_at(entry).is_some(),
            Conclusion::Impasse => !is_open || sheet.singles().is_err(),
        })
    }
}
