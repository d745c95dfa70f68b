//! `puzzles check`.

use puzzles::json::Faults;
use puzzles::read::{Claim, PlacementClaim, Reader, RegionsClaim, TourClaim};

use super::context::{Context, note_passed_over};
use super::marked_answers::{self, Answer};
use super::variant::{claims_of_variant, with_variant};
use crate::args::{CheckArgs, ClaimKind};
use crate::input;
use crate::outcome::{Failure, Outcome, note};
use crate::output::{Json, Output};

pub(crate) fn check(
    args: &CheckArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    output.require_still("a check")?;
    if args.variant.is_given() && !matches!(args.kind, ClaimKind::Queens) {
        return Err(Failure::usage("--toroidal and --symmetric apply only to a check of queens"));
    }
    let reader = args.size.into_iter().fold(context.reader.clone(), Reader::size);
    match args.kind {
        ClaimKind::Tour => {
            let reader =
                args.leaper.iter().fold(reader, |reader, leaps| reader.leapers(leaps.0.clone()));
            judge(args, &tours(args, context, &reader)?, output, |report| {
                (Faults::Tour(report.faults()), Some(report.is_closed()))
            })
        }
        ClaimKind::Queens => judge(args, &placements(args, context, &reader)?, output, |report| {
            (Faults::Queens(report.faults()), None)
        }),
        ClaimKind::Regions => {
            judge(args, &region_placements(args, context, &reader)?, output, |report| {
                (Faults::Queens(report.faults()), None)
            })
        }
    }
}

/// Prints the verdict on each claim. `findings` gives a report's faults, and whether it is closed.
fn judge<P, R>(
    args: &CheckArgs,
    claims: &[Claim<P, R>],
    output: &mut Output,
    findings: fn(&R) -> (Faults<'_>, Option<bool>),
) -> Result<Outcome, Failure>
where
    Claim<P, R>: Answer,
{
    note_passed_over(&args.file, claims[0].passed_over());
    if output.is_picture() {
        note(format_args!("{}: read as {}", args.file.display(), claims[0].read_as()));
        return marked_answers::draw(claims, output);
    }
    claims.iter().try_fold(Outcome::Answered, |outcome, claim| {
        let (faults, closed) = findings(claim.report());
        let line = (claims.len() > 1).then_some(claim.line());
        Verdict { line, read_as: claim.read_as(), faults, closed }.print(output)?;
        Ok(if faults.iter().len() > 0 { Outcome::Negative } else { outcome })
    })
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
    let Some(path) = &args.board else {
        if args.variant.is_given() || args.leaper.is_some() {
            return claims_of_variant(args, context, reader);
        }
        return context.read(&args.file, |bytes, control| reader.placements_with(bytes, control));
    };
    let puzzle =
        context.read_puzzle(path, |bytes, control| reader.queens_board_with(bytes, control))?;
    input::same_size(path, puzzle.size(), args.size)?;
    let puzzle = with_variant(puzzle, &args.variant, args.leaper.as_ref())?;
    context.read(&args.file, |bytes, control| reader.placements_of_with(&puzzle, bytes, control))
}

fn region_placements(
    args: &CheckArgs,
    context: &Context,
    reader: &Reader,
) -> Result<Vec<RegionsClaim>, Failure> {
    if args.leaper.is_some() {
        return Err(Failure::usage("--leaper does not apply to regions"));
    }
    let mut puzzle = None;
    if let Some(path) = &args.board {
        let board =
            context.read_puzzle(path, |bytes, control| reader.regions_with(bytes, control))?;
        input::same_size(path, board.size(), args.size)?;
        puzzle = Some(board);
    }
    context.read(&args.file, |bytes, control| {
        reader.region_placements_with(puzzle.as_ref(), bytes, control)
    })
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
