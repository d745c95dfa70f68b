//! The last look at the lines that nothing read.

use std::ops::RangeInclusive;

use super::likeness::{
    could_be_row, differs_by_suffix, has_figures, has_run, is_caption, stranger,
};
use super::page::{LineUse, Page};
use super::words::{FEWEST_CELLS, digit_runs, words};
use crate::read::error::{ReadError, Result};

type Ranges = Vec<RangeInclusive<usize>>;

impl Page {
    /// Accounts for every line, and gives those that were passed over.
    ///
    /// If the outcome `is_whole` it lacks no row, so only another answer can hide in a line.
    /// Otherwise a line that looks like a row explains more than the outcome does.
    pub(crate) fn close<T>(&self, outcome: Result<T>, is_whole: bool) -> Result<(T, Ranges)> {
        match (outcome, self.is_sectioned.get()) {
            (Ok(found), is_sectioned) => Ok((found, self.account(is_whole || !is_sectioned)?)),
            (Err(error @ (ReadError::TooLarge { .. } | ReadError::Puzzle(_))), _)
            | (Err(error), false) => Err(error),
            (Err(error), true) => self.account(false).and(Err(error)),
        }
    }

    fn account(&self, is_whole: bool) -> Result<Ranges> {
        let (end, is_read) = (self.lines.len(), |&line: &usize| self.line(line).1 == LineUse::Read);
        let rows = (1..=end).filter(is_read).count();
        let is_double_spaced =
            rows > 1 && !(1..end).any(|line| is_read(&line) && is_read(&(line + 1)));
        let has_words = |&line: &usize| {
            let (text, line_use) = self.line(line);
            line_use != LineUse::Frame && words(text).next().is_some()
        };
        let mut passed_over = Ranges::new();
        for line in (1..=end).filter(|line| !is_read(line)).filter(has_words) {
            let (text, line_use) = self.line(line);
            self.spend(text.len())?;
            let is_row_beside = |other: usize| {
                let is_apart = other.abs_diff(line) > 1 && !is_double_spaced;
                could_be_row(text, self.line(other).0)
                    .is_some_and(|width| !is_caption(text, rows, width))
                    && !(is_apart && words(text).count() < FEWEST_CELLS)
            };
            let beside = [(1..line).rfind(has_words), (line + 1..=end).find(has_words)];
            let beside = || beside.into_iter().flatten().filter(|it| !is_whole && is_read(it));
            if line_use == LineUse::Unread && (beside().any(is_row_beside) || has_run(text))
                || beside().any(|other| differs_by_suffix(text, self.line(other).0))
            {
                return Err(self.stray(text));
            }
            self.hold::<RangeInclusive<usize>>(2)?;
            let run = passed_over.pop_if(|last| last.end() + 1 == line);
            passed_over.push(run.map_or(line, |run| *run.start())..=line);
        }
        Ok(passed_over)
    }

    /// For a text in which only a cell or two were read. They may be a stray `1`, while the real
    /// board stands beside them in marks or a syntax that is not known.
    pub(super) fn refuse_unknown_syntax(&self) -> Result<()> {
        self.spend(self.text.len())?;
        let mut figured_lines = 0;
        for (text, line_use) in (1..=self.lines.len()).map(|line| self.line(line)) {
            if line_use == LineUse::Read {
                figured_lines = 0;
                continue;
            }
            figured_lines += usize::from(has_figures(text));
            if figured_lines.max(digit_runs(text).count()) >= FEWEST_CELLS {
                return Err(self.stray(text));
            }
        }
        Ok(())
    }

    /// A text that could be a row or an answer was not read, perhaps because of a stranger in it.
    pub(super) fn stray(&self, text: &str) -> ReadError {
        let wanted = "a number, a square or a known mark";
        stranger(text).map_or_else(|| self.misfit(text), |word| self.unknown(word, wanted))
    }

    pub(crate) fn misfit(&self, text: &str) -> ReadError {
        let problem = "this could be a row or an answer, but does not fit the others";
        self.malformed(text, format!("{problem}; mend or remove it"))
    }
}
