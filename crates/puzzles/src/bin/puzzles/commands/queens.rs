//! `puzzles queens`.

use puzzles::draw::Drawing;
use puzzles::{Control, PartialCount, Queens, Shard, Size};

use super::checkpoint;
use super::context::Context;
use super::placements::Printer;
use crate::args::{OutputFormat, QueensArgs};
use crate::outcome::{Failure, Outcome};
use crate::output::{Output, Until};
use crate::{input, limits};

pub(crate) fn queens(
    args: &QueensArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let puzzle = puzzle(args, context)?;
    let control = &context.limits.control();
    if args.question.count || args.shard.is_some() || args.checkpoint.is_some() {
        return count(&puzzle, args, control, output);
    }
    if args.backend.is_some() {
        return Err(Failure::usage("--backend applies only to --count"));
    }
    if args.record_format.is_some() {
        return Err(Failure::usage("--record-format applies only to --count"));
    }
    let board = Drawing::queens_puzzle(&puzzle)?;
    if args.method.is_some() && output.is_animated() {
        let until = if args.question.all { Until::End } else { Until::FirstSolution };
        return output.animate_search(board, puzzle.walk().steps()?, until, control);
    }

    if args.question.unique {
        output.require_text("--unique")?;
    } else if args.question.all {
        output.require_text("a list of solutions")?;
    }
    let printer = Printer::new(board, puzzle.size().rows, output)?;
    let why_none = || puzzle.solve_with(control).err();
    match (args.question.all, args.method) {
        _ if args.question.unique => printer.uniqueness(puzzle.uniqueness_with(control)?, why_none),
        (true, Some(_)) => printer.all(puzzle.walk().solutions_with(control)?, why_none),
        (true, None) => printer.all(puzzle.solutions_with(control)?, why_none),
        (false, Some(_)) => printer.one(&puzzle.walk().run_with(control)?, control),
        (false, None) => printer.one(&puzzle.solve_with(control)?, control),
    }
}

fn puzzle(args: &QueensArgs, context: &Context) -> Result<Queens, Failure> {
    let mut puzzle = Queens::new(args.n.unwrap_or(8));
    if let Some(path) = &args.board {
        puzzle = context
            .read_puzzle(path, |bytes, control| context.reader.queens_board_with(bytes, control))?;
        input::same_size(path, puzzle.size(), args.n.map(Size::square))?;
    }
    if let Some(seed) = args.seed {
        puzzle = puzzle.seed(seed);
    }
    if args.fundamental {
        puzzle = puzzle.fundamental();
    }
    let size = puzzle.size();
    Ok(puzzle
        .place(context.squares.all(&args.place, size)?)
        .block(context.squares.all(&args.block, size)?))
}

fn count(
    puzzle: &Queens,
    args: &QueensArgs,
    control: &Control,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    output.require_text("a count")?;
    let control = &args.backend.into_iter().fold(control.clone(), Control::backend);
    if args.shard.is_none() && args.checkpoint.is_none() && args.record_format.is_none() {
        return output.count(limits::with_progress(control, |control| puzzle.count_with(control))?);
    }
    if args.shard.is_some() {
        output.format = OutputFormat::Json;
    }
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let mut count = match args.record_format {
        Some(format) => PartialCount::with_format(puzzle, shard, format)?,
        None => PartialCount::new(puzzle, shard)?,
    };
    match &args.checkpoint {
        Some(path) if output.writes_to(path) => {
            return Err(Failure::file(path, "cannot be both the checkpoint and the output"));
        }
        Some(path) => checkpoint::advance(&mut count, args.record_format, path, control)?,
        None => limits::with_progress(control, |control| count.advance_with(control))?,
    }
    match args.shard {
        Some(_) => output.json(&count).map(|()| Outcome::Answered),
        None => output.count(count.total()?),
    }
}
