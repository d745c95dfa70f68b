//! Printing many answers: as they come, or as one sheet.

use std::io::Write;
use std::time::{Duration, Instant};

use puzzles::draw::Sheet;
use puzzles::{Error, Reason};

use super::results::Output;
use crate::args::OutputFormat;
use crate::outcome::{Failure, Outcome};

/// A list is flushed this often, so that slow results show as they come and fast ones are batched.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

impl Output {
    /// Prints each of a list of solutions, or reports that there is none. Pictures make one sheet.
    pub(crate) fn list<T>(
        &mut self,
        solutions: impl Iterator<Item = Result<T, Error>>,
        print: impl FnMut(&mut Self, T) -> Result<(), Failure>,
        why_none: impl FnOnce() -> Option<Error>,
    ) -> Result<Outcome, Failure> {
        let tally = self.tally.take();
        let has_any = if self.is_picture() {
            self.sheet(solutions, print)?
        } else {
            self.stream(solutions, print)?
        };
        self.tally = tally;
        if has_any {
            return Ok(Outcome::Answered);
        }
        let reason = why_none().filter(|error| matches!(error, Error::Impossible(_)));
        Err(reason.unwrap_or(Reason::Exhausted.into()).into())
    }

    /// Returns whether there was any item.
    fn stream<T>(
        &mut self,
        items: impl Iterator<Item = Result<T, Error>>,
        mut print: impl FnMut(&mut Self, T) -> Result<(), Failure>,
    ) -> Result<bool, Failure> {
        let mut flushed = None::<Instant>;
        for item in items {
            print(self, item?)?;
            if flushed.is_none_or(|then| then.elapsed() >= FLUSH_INTERVAL) {
                self.destination.flush()?;
                flushed = Some(Instant::now());
            }
        }
        Ok(flushed.is_some())
    }

    /// Draws the boards that `print` prints of all the items. Returns whether there were any.
    fn sheet<T>(
        &mut self,
        items: impl Iterator<Item = Result<T, Error>>,
        mut print: impl FnMut(&mut Self, T) -> Result<(), Failure>,
    ) -> Result<bool, Failure> {
        let (mut items, mut printed) = (items.peekable(), Ok(()));
        if items.peek().is_none() {
            return Ok(false);
        }
        let title = self.args.title.take().unwrap_or_default();
        let boards = items.map_while(|item| {
            self.held = Some(Vec::new());
            printed = item.map_err(Failure::from).and_then(|item| print(self, item));
            self.held.take().filter(|_| printed.is_ok())
        });
        let sheet = Sheet::new(boards.flatten());
        printed?;
        let sheet = sheet.map_err(|error| match error {
            Error::TooLarge { .. } => Failure::usage(format!("{error}; text and json have none")),
            other => other.into(),
        })?;
        let sheet = sheet.title(title);
        match self.format {
            OutputFormat::Gif => self.destination.write_all(&sheet.gif()?)?,
            _ => write!(self.destination, "{}", sheet.svg())?,
        }
        Ok(true)
    }
}
