//! Printing placements, for `queens` and `regions` alike.

use puzzles::draw::Drawing;
use puzzles::{Control, Error, Placement, Uniqueness};

use crate::args::OutputFormat;
use crate::outcome::{Failure, Outcome};
use crate::output::{Json, Output};

/// Past this n, text is a column for each row: the board would be megabytes of dots.
const LARGEST_TEXT_BOARD: usize = 1000;

/// Prints placements on the board of their puzzle.
pub(super) struct Printer<'a> {
    board: Drawing,
    output: &'a mut Output,
}

impl<'a> Printer<'a> {
    /// Refuses, before the work starts, placements of `n` queens that could not be printed.
    pub(super) fn new(board: Drawing, n: usize, output: &'a mut Output) -> Result<Self, Failure> {
        if output.is_animated() || !is_listed(n, output) {
            output.require_room(&board, n)?;
        }
        Ok(Self { board, output })
    }

    pub(super) fn one(self, placement: &Placement, control: &Control) -> Result<Outcome, Failure> {
        if self.output.is_animated() {
            return self.output.animate_solution(self.board.with_squares(placement)?, control);
        }
        print(&self.board, placement, self.output).map(|()| Outcome::Answered)
    }

    /// Queens that may attack each other.
    pub(super) fn unsolved(self, columns: &[usize]) -> Result<Outcome, Failure> {
        print_columns(&self.board, columns, &Json::Placed { columns }, self.output)?;
        Ok(Outcome::Answered)
    }

    pub(super) fn all(
        self,
        placements: impl Iterator<Item = Result<Placement, Error>>,
        why_none: impl FnOnce() -> Option<Error>,
    ) -> Result<Outcome, Failure> {
        self.output.list(
            placements,
            |output, placement| print(&self.board, &placement, output),
            why_none,
        )
    }

    pub(super) fn uniqueness(
        self,
        uniqueness: Uniqueness,
        why_none: impl FnOnce() -> Option<Error>,
    ) -> Result<Outcome, Failure> {
        let (json, verdict, examples) = match &uniqueness {
            Uniqueness::Unsolvable => return self.all(std::iter::empty(), why_none),
            Uniqueness::Unique(only) => (
                Json::Unique { columns: only.columns() },
                "unique: this is the only solution",
                vec![only],
            ),
            Uniqueness::Several(first, second) => (
                Json::Several { examples: [first.columns(), second.columns()] },
                "several: here are two solutions",
                vec![first, second],
            ),
        };
        self.output.answer(&json, verdict)?;
        if !self.output.is_json() {
            examples
                .into_iter()
                .try_for_each(|example| print(&self.board, example, self.output))?;
        }
        Ok(Outcome::Answered)
    }
}

fn print(board: &Drawing, placement: &Placement, output: &mut Output) -> Result<(), Failure> {
    let (n, columns) = (placement.len(), placement.columns());
    print_columns(board, columns, &Json::Placement { n, columns }, output)
}

fn print_columns(
    board: &Drawing,
    columns: &[usize],
    json: &Json,
    output: &mut Output,
) -> Result<(), Failure> {
    match output.format {
        OutputFormat::Json => output.json(json),
        _ if is_listed(columns.len(), output) => output.json(&columns),
        _ => output.board(board.clone().with_squares(columns.iter().copied().enumerate())?),
    }
}

/// Whether a placement is printed as its columns, which takes no more memory.
fn is_listed(n: usize, output: &Output) -> bool {
    output.is_json() || output.format == OutputFormat::Text && n > LARGEST_TEXT_BOARD
}
