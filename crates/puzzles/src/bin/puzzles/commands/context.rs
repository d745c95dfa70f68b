//! What every command is given.

use std::ops::RangeInclusive;
use std::path::Path;

use puzzles::Control;
use puzzles::read::{ReadError, Reader, Reading};

use crate::args::Arguments;
use crate::input;
use crate::limits::Limits;
use crate::outcome::{Failure, note};
use crate::squares::TypedSquares;

/// What the flags that all commands share come to.
pub(crate) struct Context {
    pub(super) limits: Limits,
    pub(super) reader: Reader,
    pub(super) squares: TypedSquares,
}

impl Context {
    pub(crate) fn new(arguments: &Arguments) -> Self {
        let reader = arguments.read_as.iter().copied().fold(Reader::new(), Reader::form);
        Self { limits: Limits::start(&arguments.limits), reader, squares: TypedSquares::default() }
    }

    /// The failure in the user's own terms.
    pub(crate) fn retell(&self, failure: Failure) -> Failure {
        self.squares.retell(self.limits.retell(failure))
    }

    /// Reads a file with one of [`Reader`]'s methods.
    pub(super) fn read<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(Vec<u8>, &Control) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let bytes = input::bytes(path, &self.limits)?;
        parse(bytes, &self.limits.control()).map_err(|error| input::failure(path, error))
    }

    /// Reads a puzzle, and says how if the reader had to choose.
    pub(super) fn read_puzzle<P>(
        &self,
        path: &Path,
        parse: impl FnOnce(Vec<u8>, &Control) -> Result<Reading<P>, ReadError>,
    ) -> Result<P, Failure> {
        let reading = self.read(path, parse)?;
        if reading.had_to_choose() {
            note(format!("{}: read as {}", path.display(), reading.read_as()));
            note_passed_over(path, reading.passed_over());
        }
        Ok(reading.into_puzzle())
    }
}

pub(super) fn note_passed_over(path: &Path, lines: &[RangeInclusive<usize>]) {
    const MOST_NAMED: usize = 20;
    let name = |run: &RangeInclusive<usize>| match (run.start(), run.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    };
    let count = |runs: &[RangeInclusive<usize>]| runs.iter().cloned().flatten().count();
    let (named, others) = lines.split_at(lines.len().min(MOST_NAMED));
    let noun = match count(lines) {
        0 => return,
        1 => "line",
        _ => "lines",
    };
    let more =
        if others.is_empty() { String::new() } else { format!(" and {} more", count(others)) };
    let named = named.iter().map(name).collect::<Vec<_>>().join(", ");
    note(format!("{}: passed over {noun} {named}{more}", path.display()));
}
