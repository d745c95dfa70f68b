//! `puzzles tour`.

use puzzles::draw::Drawing;
use puzzles::read::Reader;
use puzzles::{Control, Hint, KnightsTour, Size, Tour, TourMethod, TourWalk, WalkEnd};

use super::context::Context;
use crate::args::TourArgs;
use crate::outcome::{Failure, Outcome};
use crate::output::{Json, Output, Until};
use crate::{input, limits};

pub(crate) fn tour(
    args: &TourArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let puzzle = puzzle(args, context)?;
    let control = &context.limits.control();
    if let Some(method) = args.method.map(TourMethod::from) {
        let walk = puzzle.walk(method).order(args.order.map(Into::into).unwrap_or_default());
        let until = if args.all && method == TourMethod::Backtrack {
            Until::End
        } else {
            Until::FirstSolution
        };
        classroom(&puzzle, &walk, until, control, output)
    } else if args.count {
        output.require_text("a count")?;
        output.count(limits::with_squares_swept(control, |control| puzzle.count_with(control))?)
    } else if args.hint {
        output.require_text("a hint")?;
        hint(puzzle.hint_with(control)?, puzzle.size(), output)
    } else if args.all {
        output.require_text("a list of tours")?;
        let print_one = |output: &mut Output, tour| print(&puzzle, &tour, output);
        output.list(puzzle.solutions_with(control)?, print_one, || puzzle.solve_with(control).err())
    } else {
        let tour = puzzle.solve_with(control)?;
        if output.is_animated() {
            return output.animate_solution(Drawing::tour(&tour)?, control);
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
    if let Some(leaper) = args.leaper {
        puzzle = puzzle.leaper(leaper);
    }
    if args.closed {
        puzzle = puzzle.closed();
    }
    Ok(puzzle
        .holes(context.squares.all(&args.holes, size)?)
        .after(context.squares.all(&args.after, size)?))
}

fn from_files(args: &TourArgs, context: &Context) -> Result<KnightsTour, Failure> {
    let reader = args.leaper.into_iter().fold(context.reader.clone(), Reader::leaper);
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
        output.require_text("a list of tours")?;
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

fn hint(hint: Hint, size: Size, output: &mut Output) -> Result<Outcome, Failure> {
    match hint {
        Hint::Play(square) => {
            let name = size.square_name(square).map(|name| name.to_string()).unwrap_or_default();
            output.answer(&Json::Play { square }, format!("play {name} {square}"))?;
        }
        Hint::Lost { undo } => {
            let moves = if undo == 1 { "move" } else { "moves" };
            output.answer(&Json::Lost { undo }, format!("lost: take back {undo} {moves}"))?;
            return Ok(Outcome::Negative);
        }
        Hint::Done => output.answer(&Json::Done, "done")?,
    }
    Ok(Outcome::Answered)
}

fn print(puzzle: &KnightsTour, tour: &Tour, output: &mut Output) -> Result<(), Failure> {
    if output.is_json() {
        output.json(&Json::Tour { board: puzzle.into(), closed: tour.is_closed(), path: tour })
    } else {
        output.board(Drawing::tour(tour)?)
    }
}
