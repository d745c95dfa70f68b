//! `puzzles check`.

use std::fmt::Display;

use puzzles::read::{PlacementClaim, Reader, TourClaim};

use super::context::Context;
use crate::args::{CheckArgs, ClaimKind};
use crate::input;
use crate::outcome::{Failure, Outcome};
use crate::output::{Json, Output};

pub(crate) fn check(
    args: &CheckArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    output.require_text("a check")?;
    let reader = args.size.into_iter().fold(context.reader.clone(), Reader::size);
    let mut outcome = Outcome::Answered;
    let mut print = |verdict: Verdict| {
        if !verdict.faults.is_empty() {
            outcome = Outcome::Negative;
        }
        verdict.print(output)
    };
    match args.kind {
        ClaimKind::Tour => {
            let claims = tours(args, &args.leaper.into_iter().fold(reader, Reader::leaper))?;
            claims.iter().try_for_each(|claim| {
                let (report, line) = (claim.report(), (claims.len() > 1).then_some(claim.line()));
                let closed = Some(report.is_closed());
                print(Verdict {
                    line,
                    read_as: claim.read_as(),
                    faults: texts(report.faults()),
                    closed,
                })
            })?;
        }
        ClaimKind::Queens => {
            let claims = placements(args, &reader)?;
            claims.iter().try_for_each(|claim| {
                let (faults, line) =
                    (texts(claim.report().faults()), (claims.len() > 1).then_some(claim.line()));
                print(Verdict { line, read_as: claim.read_as(), faults, closed: None })
            })?;
        }
    }
    Ok(outcome)
}

fn tours(args: &CheckArgs, reader: &Reader) -> Result<Vec<TourClaim>, Failure> {
    let Some(path) = &args.board else {
        return input::read(&args.file, |bytes| reader.tours(bytes));
    };
    let puzzle = input::read(path, |bytes| reader.tour_board(bytes))?.into_puzzle();
    input::same_size(path, puzzle.size(), args.size)?;
    input::read(&args.file, |bytes| reader.tours_of(&puzzle, bytes))
}

fn placements(args: &CheckArgs, reader: &Reader) -> Result<Vec<PlacementClaim>, Failure> {
    if args.leaper.is_some() {
        return Err(Failure::usage("--leaper applies only to a tour"));
    }
    let Some(path) = &args.board else {
        return input::read(&args.file, |bytes| reader.placements(bytes));
    };
    let puzzle = input::read(path, |bytes| reader.queens_board(bytes))?.into_puzzle();
    input::same_size(path, puzzle.size(), args.size)?;
    input::read(&args.file, |bytes| reader.placements_of(&puzzle, bytes))
}

fn texts(faults: &[impl Display]) -> Vec<String> {
    faults.iter().map(ToString::to_string).collect()
}

struct Verdict<'a> {
    /// Where the answer starts, if the file holds several.
    line: Option<usize>,
    read_as: &'a str,
    faults: Vec<String>,
    /// `None` for queens.
    closed: Option<bool>,
}

impl Verdict<'_> {
    fn print(&self, output: &mut Output) -> Result<(), Failure> {
        let &Self { line, read_as, ref faults, closed } = self;
        if output.is_json() {
            let is_valid = faults.is_empty();
            return output.json(&if is_valid {
                Json::Valid { read_as, closed }
            } else {
                Json::Invalid { read_as, faults }
            });
        }
        let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        output.line(format_args!("{place}read as {read_as}"))?;
        match (faults.len(), closed) {
            (0, None) => output.line("valid"),
            (0, Some(true)) => output.line("valid: a closed tour"),
            (0, Some(false)) => output.line("valid: an open tour"),
            (1, _) => output.line("invalid: 1 fault"),
            (count, _) => output.line(format_args!("invalid: {count} faults")),
        }?;
        faults.iter().try_for_each(|fault| output.line(format_args!("  {fault}")))
    }
}
