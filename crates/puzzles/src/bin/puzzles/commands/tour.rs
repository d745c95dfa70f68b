//! `puzzles tour`.

use puzzles::draw::Drawing;
use puzzles::json::GeneratedJson;
use puzzles::{
    Advice, Control, Error, Grade, Hint, KnightsTour, Level, Marks, Size, Tour, TourGenerator,
    TourMethod, TourUniqueness, TourWalk, WalkEnd,
};

use super::context::Context;
use super::play::{Game, generate, play};
use crate::args::{Leaps, TourArgs};
use crate::outcome::{Failure, Outcome};
use crate::output::{Json, Output, Until};
use crate::{input, limits};

pub(crate) fn tour(
    args: &TourArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    args.play.refuse_strays(args.generate).map_err(Failure::usage)?;
    if output.counts_from_zero() && (args.generate || args.play.explain || args.play.advise) {
        return Err(Failure::usage(
            "--from-zero does not apply here: a puzzle's numbers count from 1",
        ));
    }
    let puzzle = puzzle(args, context)?;
    let control = &context.limits.control();
    if let Some(method) = args.method.map(TourMethod::from) {
        let walk = puzzle.walk(method).order(args.order.map(Into::into).unwrap_or_default());
        let until = if args.all && method == TourMethod::Backtrack {
            Until::End
        } else {
            Until::FirstSolution
        };
        if args.stats {
            output.tally(walk.steps()?, until, control)?;
        }
        classroom(&puzzle, &walk, until, control, output)
    } else if args.play.is_asked() {
        play(&puzzle, &args.play, context, output)
    } else if args.generate {
        let generator = args.play.level.into_iter().fold(puzzle.generator(), TourGenerator::level);
        generate(generator.batch_with(control)?, &args.play, control, output)
    } else if args.unique {
        output.require_text("--unique")?;
        uniqueness(&puzzle, control, output)
    } else if args.count {
        output.require_text("a count")?;
        output.count(limits::with_squares_swept(control, |control| puzzle.count_with(control))?)
    } else if args.hint {
        output.require_still("a hint")?;
        hint(&puzzle, puzzle.hint_with(control)?, output)
    } else if args.all {
        output.require_still("a list of tours")?;
        let print_one = |output: &mut Output, tour| print(&puzzle, &tour, output);
        output.list(puzzle.solutions_with(control)?, print_one, || puzzle.solve_with(control).err())
    } else {
        let tour = puzzle.solve_with(control)?;
        if output.is_animated() {
            return output.animate_solution(solved(&puzzle, &tour)?, control);
        }
        print(&puzzle, &tour, output).map(|()| Outcome::Answered)
    }
}

fn puzzle(args: &TourArgs, context: &Context) -> Result<KnightsTour, Failure> {
    let mut puzzle = from_files(args, context)?;
    let size = puzzle.size();
    if let Some(start) = &args.start {
        let start = context.squares.one(start, size)?;
        if let Some(marked) = puzzle.visited().next().filter(|&marked| marked != start) {
            let start = context.squares.as_typed(start);
            return Err(Failure::usage(format!(
                "--start is {start}, but the board starts on {marked}"
            )));
        }
        puzzle = puzzle.start(start);
    }
    if let Some(end) = &args.end {
        puzzle = puzzle.end(context.squares.one(end, size)?);
    }
    if let Some(seed) = args.seed {
        puzzle = puzzle.seed(seed);
    }
    if let Some(Leaps(leapers)) = &args.leaper {
        puzzle = puzzle.leapers(leapers.clone());
    }
    if let Some(turn) = args.symmetric {
        puzzle = puzzle.symmetric(turn);
    }
    if args.fundamental {
        puzzle = puzzle.fundamental();
    }
    if args.closed {
        puzzle = puzzle.closed();
    }
    Ok(puzzle
        .holes(context.squares.all(&args.holes, size)?)
        .after(context.squares.all(&args.after, size)?))
}

fn from_files(args: &TourArgs, context: &Context) -> Result<KnightsTour, Failure> {
    let reader = args
        .leaper
        .iter()
        .fold(context.reader.clone(), |reader, leaps| reader.leapers(leaps.0.clone()));
    let mut puzzle = None;
    if let Some(path) = &args.board {
        let board =
            context.read_puzzle(path, |bytes, control| reader.tour_board_with(bytes, control))?;
        input::same_size(path, board.size(), args.size)?;
        puzzle = Some(board);
    }
    if let Some(path) = &args.clues {
        let table =
            context.read_puzzle(path, |bytes, control| reader.tour_clues_with(bytes, control))?;
        input::same_size(path, table.size(), puzzle.as_ref().map(KnightsTour::size).or(args.size))?;
        puzzle = Some(match puzzle {
            Some(board) => board.holes(table.hole_squares()).clues(table.numbered_squares()),
            None => table,
        });
    }
    Ok(puzzle.unwrap_or_else(|| KnightsTour::new(args.size.unwrap_or(Size::square(8)))))
}

fn classroom(
    puzzle: &KnightsTour,
    walk: &TourWalk,
    until: Until,
    control: &Control,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    if output.is_animated() {
        let steps = walk.steps()?;
        return output.animate_search(Drawing::tour_puzzle(puzzle)?, steps, until, control);
    }
    if until == Until::End {
        output.require_still("a list of tours")?;
        let print_one = |output: &mut Output, tour| print(puzzle, &tour, output);
        return output
            .list(walk.solutions_with(control)?, print_one, || walk.run_with(control).err());
    }
    let path = match walk.run_with(control)? {
        WalkEnd::Solved(tour) => return print(puzzle, &tour, output).map(|()| Outcome::Answered),
        WalkEnd::Stuck(path) => path,
    };
    if output.is_json() {
        output.json(&Json::Stuck { board: puzzle.into(), path: &path })?;
    } else {
        output.board(Drawing::tour_puzzle(puzzle)?.with_squares(&path)?)?;
        output.remark(format!("stuck: no move is left after {} squares", path.len()))?;
    }
    Ok(Outcome::Negative)
}

fn hint(puzzle: &KnightsTour, hint: Hint, output: &mut Output) -> Result<Outcome, Failure> {
    let (json, text, outcome) = match hint {
        Hint::Play(square) => {
            let name = puzzle.size().square_name(square).map(|name| name.to_string());
            let text = format!("play {} {square}", name.unwrap_or_default());
            (Json::Play { square }, text, Outcome::Answered)
        }
        Hint::Lost { undo } => {
            let moves = if undo == 1 { "move" } else { "moves" };
            (Json::Lost { undo }, format!("lost: take back {undo} {moves}"), Outcome::Negative)
        }
        Hint::Done => (Json::Done, "done".to_owned(), Outcome::Answered),
    };
    if output.is_picture() {
        output.board(Drawing::tour_puzzle(puzzle)?.with_hint(hint)?.caption(text))?;
    } else {
        output.answer(&json, text)?;
    }
    Ok(outcome)
}

fn uniqueness(
    puzzle: &KnightsTour,
    control: &Control,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let (uniqueness, board) = (puzzle.uniqueness_with(control)?, puzzle.into());
    let (json, verdict, examples) = match &uniqueness {
        TourUniqueness::Unsolvable => {
            let none = std::iter::empty::<Result<(), Error>>();
            return output.list(none, |_, ()| Ok(()), || puzzle.solve_with(control).err());
        }
        TourUniqueness::Unique(path) => {
            (Json::UniqueTour { board, path }, "unique: this is the only tour", vec![path])
        }
        TourUniqueness::Several(first, second) => {
            let examples = [first, second];
            (Json::SeveralTours { board, examples }, "several: here are two tours", examples.into())
        }
    };
    output.answer(&json, verdict)?;
    if !output.is_json() {
        examples.into_iter().try_for_each(|tour| print(puzzle, tour, output))?;
    }
    Ok(Outcome::Answered)
}

fn print(puzzle: &KnightsTour, tour: &Tour, output: &mut Output) -> Result<(), Failure> {
    if output.is_json() {
        output.json(&Json::Tour { board: puzzle.into(), closed: tour.is_closed(), path: tour })
    } else {
        output.board(solved(puzzle, tour)?)
    }
}

fn solved(puzzle: &KnightsTour, tour: &Tour) -> Result<Drawing, Error> {
    Drawing::tour_puzzle(puzzle)?.with_tour(tour)
}

impl Game for KnightsTour {
    fn size(&self) -> Size {
        self.size()
    }

    fn drawing(&self) -> Result<Drawing, Error> {
        Drawing::tour_puzzle(self)
    }

    fn solved(&self, control: &Control) -> Result<Drawing, Error> {
        solved(self, &self.solve_with(control)?)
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
        let tour = self.solve_with(control)?;
        output.json(&GeneratedJson::of_tour(self, &tour, level))
    }
}
