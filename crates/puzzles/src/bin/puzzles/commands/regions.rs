//! `puzzles regions`.

use puzzles::draw::Drawing;
use puzzles::json::GeneratedJson;
use puzzles::{Advice, Control, Error, Grade, Level, Marks, RegionGenerator, RegionQueens, Size};

use super::context::Context;
use super::placements::Printer;
use super::play::{Game, generate, play};
use crate::args::RegionsArgs;
use crate::outcome::{Failure, Outcome};
use crate::output::{Json, Output};

pub(crate) fn regions(
    args: &RegionsArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    args.play.refuse_strays(args.generate.is_some()).map_err(Failure::usage)?;
    let Some(path) = &args.file else {
        let control = &context.limits.control();
        return generate(generator(args).batch_with(control)?, &args.play, control, output);
    };
    let puzzle =
        context.read_puzzle(path, |bytes, control| context.reader.regions_with(bytes, control))?;
    let squares = |typed| context.squares.all(typed, puzzle.size());
    let (given, blocked) = (squares(&args.place)?, squares(&args.block)?);
    let puzzle = puzzle.place(given).block(blocked);
    if args.play.is_asked() {
        return play(&puzzle, &args.play, context, output);
    }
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
        output.require_still("a list of solutions")?;
        Printer::new(board, n, output)?.all(puzzle.solutions_with(control)?, why_none)
    } else {
        Printer::new(board, n, output)?.one(&puzzle.solve_with(control)?, control)
    }
}

fn generator(args: &RegionsArgs) -> RegionGenerator {
    let generator = RegionQueens::generator(args.generate.unwrap_or_default());
    let generator = args.play.level.into_iter().fold(generator, RegionGenerator::level);
    let generator = args.seed.into_iter().fold(generator, RegionGenerator::seed);
    args.smallest_region.into_iter().fold(generator, RegionGenerator::smallest_region)
}

impl Game for RegionQueens {
    fn size(&self) -> Size {
        self.size()
    }

    fn drawing(&self) -> Result<Drawing, Error> {
        Ok(Drawing::regions(self))
    }

    /// Sentences call the regions by these letters, whatever labels the file had.
    fn legend(&self) -> Option<String> {
        Some(self.to_string())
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
        let (letters, columns) = (self.to_string(), solution.columns());
        let answer =
            Json::Generated { n: columns.len(), columns, regions: letters.lines().collect() };
        output.json(&GeneratedJson::new(answer, level, &Marks::new()))
    }
}
