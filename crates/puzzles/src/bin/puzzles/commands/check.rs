//! `puzzles check`.

use puzzles::json::Faults;
use puzzles::read::{PlacementClaim, Reader, TourClaim};

use super::context::{Context, note_passed_over};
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
        if verdict.faults.iter().len() > 0 {
            outcome = Outcome::Negative;
        }
        verdict.print(output)
    };
    match args.kind {
        ClaimKind::Tour => {
            let claims =
                tours(args, context, &args.leaper.into_iter().fold(reader, Reader::leaper))?;
            note_passed_over(&args.file, claims[0].passed_over());
            claims.iter().try_for_each(|claim| {
                let (report, line) = (claim.report(), (claims.len() > 1).then_some(claim.line()));
                let closed = Some(report.is_closed());
                print(Verdict {
                    line,
                    read_as: claim.read_as(),
                    faults: Faults::Tour(report.faults()),
                    closed,
                })
            })?;
        }
        ClaimKind::Queens => {
            let claims = placements(args, context, &reader)?;
            note_passed_over(&args.file, claims[0].passed_over());
            claims.iter().try_for_each(|claim| {
                let (faults, line) = (
                    Faults::Queens(claim.report().faults()),
                    (claims.len() > 1).then_some(claim.line()),
                );
                print(Verdict { line, read_as: claim.read_as(), faults, closed: None })
            })?;
        }
    }
    Ok(outcome)
}

fn tours(args: &CheckArgs, context: &Context, reader: &Reader) -> Result<Vec<TourClaim>, Failure> {
    let Some(path) = &args.board else {
        return context.read(&args.file, |bytes, control| reader.tours_with(bytes, control));
    };
    let puzzle =
        context.read_puzzle(path, |bytes, control| reader.tour_board_with(bytes, control))?;
    input::same_size(path, puzzle.size(), args.size)?;
    context.read(&args.file, |bytes, control| reader.tours_of_with(&puzzle, bytes, control))
}

fn placements(
    args: &CheckArgs,
    context: &Context,
    reader: &Reader,
) -> Result<Vec<PlacementClaim>, Failure> {
    if args.leaper.is_some() {
        return Err(Failure::usage("--leaper applies only to a tour"));
    }
    let Some(path) = &args.board else {
        return context.read(&args.file, |bytes, control| reader.placements_with(bytes, control));
    };
    let puzzle =
        context.read_puzzle(path, |bytes, control| reader.queens_board_with(bytes, control))?;
    input::same_size(path, puzzle.size(), args.size)?;
    context.read(&args.file, |bytes, control| reader.placements_of_with(&puzzle, bytes, control))
}

struct Verdict<'a> {
    /// Where the answer starts, if the file holds several.
    line: Option<usize>,
    read_as: &'a str,
    faults: Faults<'a>,
    /// `None` for queens.
    closed: Option<bool>,
}

impl Verdict<'_> {
    fn print(&self, output: &mut Output) -> Result<(), Failure> {
        let &Self { line, read_as, faults, closed } = self;
        if output.is_json() {
            let is_valid = faults.iter().len() == 0;
            return output.json(&if is_valid {
                Json::Valid { read_as, closed }
            } else {
                Json::Invalid { read_as, faults }
            });
        }
        let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        output.line(format_args!("{place}read as {read_as}"))?;
        match (faults.iter().len(), closed) {
            (0, None) => output.line("valid"),
            (0, Some(true)) => output.line("valid: a closed tour"),
            (0, Some(false)) => output.line("valid: an open tour"),
            (1, _) => output.line("invalid: 1 fault"),
            (count, _) => output.line(format_args!("invalid: {count} faults")),
        }?;
        faults.iter().try_for_each(|fault| output.line(format_args!("  {fault}")))
    }
}
