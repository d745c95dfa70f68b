//! `puzzles queens`.

use puzzles::draw::Drawing;
use puzzles::json::GeneratedJson;
use puzzles::{
    Advice, Avoid, Control, Error, Grade, Level, Marks, PartialCount, Queens, QueensGenerator,
    Shard, Size,
};

use super::checkpoint;
use super::context::Context;
use super::placements::Printer;
use super::play::{Game, generate, play};
use super::variant::with_variant;
use crate::args::{OutputFormat, QueensArgs};
use crate::outcome::{Failure, Outcome};
use crate::output::{Json, Output, Until};
use crate::{input, limits};

pub(crate) fn queens(
    args: &QueensArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    args.play.refuse_strays(args.generate.is_some()).map_err(Failure::usage)?;
    if let Some(n) = args.generate {
        let generator = Queens::generator(n).seed(args.seed.unwrap_or_default());
        let generator = args.play.level.into_iter().fold(generator, QueensGenerator::level);
        let control = &context.limits.control();
        return generate(generator.batch_with(control)?, &args.play, control, output);
    }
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
    if args.play.is_asked() {
        return play(&puzzle, &args.play, context, output);
    }
    let board = Drawing::queens_puzzle(&puzzle)?;
    if args.method.is_some() {
        return classroom(&puzzle, args, board, control, output);
    }
    if args.question.unique {
        output.require_text("--unique")?;
    } else if args.question.all {
        output.require_still("a list of solutions")?;
    }
    let printer = Printer::new(board, puzzle.size().rows, output)?;
    let why_none = || puzzle.solve_with(control).err();
    if args.question.unique {
        printer.uniqueness(puzzle.uniqueness_with(control)?, why_none)
    } else if args.question.all {
        printer.all(puzzle.solutions_with(control)?, why_none)
    } else {
        printer.one(&puzzle.solve_with(control)?, control)
    }
}

fn classroom(
    puzzle: &Queens,
    args: &QueensArgs,
    board: Drawing,
    control: &Control,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let avoid = args.avoid.map(Avoid::from).unwrap_or_default();
    if args.question.all && avoid != Avoid::Attacks {
        return Err(Failure::usage("--all lists solutions, so it needs --avoid attacks"));
    }
    let walk = puzzle.walk().avoid(avoid);
    let until = if args.question.all { Until::End } else { Until::FirstSolution };
    if args.stats {
        output.tally(walk.steps()?, until, control)?;
    }
    if output.is_animated() {
        return output.animate_search(board, walk.steps()?, until, control);
    }
    let printer = Printer::new(board, puzzle.size().rows, output)?;
    if args.question.all {
        printer.all(walk.solutions_with(control)?, || puzzle.solve_with(control).err())
    } else if avoid == Avoid::Attacks {
        printer.one(&walk.run_with(control)?, control)
    } else {
        printer.unsolved(&walk.fill_with(control)?)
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
    Ok(with_variant(puzzle, &args.variant, args.leaper.as_ref())?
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

impl Game for Queens {
    fn size(&self) -> Size {
        self.size()
    }

    fn drawing(&self) -> Result<Drawing, Error> {
        Drawing::queens_puzzle(self)
    }

    fn solved(&self, control: &Control) -> Result<Drawing, Error> {
        self.drawing()?.with_squares(&self.solve_with(control)?)
    }

    fn grade(&self, control: &Control) -> Result<Grade, Error> {
        self.grade_with(control)
    }

    fn advise(&self, marks: &Marks, control: &Control) -> Result<Advice, Error> {
        self.advise_with(marks, control)
    }

    fn explain(&self, marks: &Marks, control: &Control) -> Result<Vec<Advice>, Error> {
        self.explain_with(marks, control)
    }

    fn print_json(
        &self,
        level: Level,
        control: &Control,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let solution = self.solve_with(control)?;
        let answer = Json::Placement { n: solution.len(), columns: solution.columns() };
        let clues = Marks::new().queens(self.given_queens()).crosses(self.blocked_squares());
        output.json(&GeneratedJson::new(answer, level, &clues))
    }
}
