//! `puzzles regions`.

use puzzles::draw::Drawing;
use puzzles::{Control, RegionQueens};

use super::context::Context;
use super::placements::Printer;
use crate::args::{OutputFormat, RegionsArgs};
use crate::outcome::{Failure, Outcome};
use crate::output::{Json, Output};

pub(crate) fn regions(
    args: &RegionsArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let Some(path) = &args.file else {
        return generate(
            args.generate.unwrap_or_default(),
            args.seed.unwrap_or_default(),
            &context.limits.control(),
            output,
        );
    };
    let puzzle =
        context.read_puzzle(path, |bytes, control| context.reader.regions_with(bytes, control))?;
    let control = &context.limits.control();
    let (board, n) = (Drawing::regions(&puzzle), puzzle.size().rows);
    let why_none = || puzzle.solve_with(control).err();
    if args.question.count {
        output.require_text("a count")?;
        output.count(puzzle.count_with(control)?)
    } else if args.question.unique {
        output.require_text("--unique")?;
        Printer::new(board, n, output)?.uniqueness(puzzle.uniqueness_with(control)?, why_none)
    } else if args.question.all {
        output.require_text("a list of solutions")?;
        Printer::new(board, n, output)?.all(puzzle.solutions_with(control)?, why_none)
    } else {
        Printer::new(board, n, output)?.one(&puzzle.solve_with(control)?, control)
    }
}

fn generate(
    n: usize,
    seed: u64,
    control: &Control,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    if output.format == OutputFormat::Moves {
        return Err(Failure::usage("a puzzle has no moves to print: choose another --format"));
    }
    let puzzle = RegionQueens::generate_with(n, seed, control)?;
    if output.is_json() {
        let (solution, letters) = (puzzle.solve_with(control)?, puzzle.to_string());
        output.json(&Json::Generated {
            n,
            columns: solution.columns(),
            regions: letters.lines().collect(),
        })?;
    } else {
        output.board(Drawing::regions(&puzzle))?;
    }
    Ok(Outcome::Answered)
}
