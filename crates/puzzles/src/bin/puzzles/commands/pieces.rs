//! `puzzles independence` and `puzzles domination`.

use puzzles::draw::Drawing;
use puzzles::{
    Arrangement, Control, Count, Domination, Error, Independence, Size, TryArrangements,
};

use super::context::Context;
use crate::args::{OutputFormat, PiecesArgs};
use crate::limits;
use crate::outcome::{Failure, Outcome};
use crate::output::{Json, Output};

/// Past this many squares, text is a list of the pieces' squares: the board would be megabytes.
const LARGEST_TEXT_BOARD: usize = 1_000_000;

/// What the command asks of either puzzle.
struct Questions<P> {
    solve: fn(&P, &Control) -> Result<Arrangement, Error>,
    list: fn(&P, &Control) -> Result<TryArrangements, Error>,
    count: fn(&P, &Control) -> Result<Count, Error>,
}

/// The two puzzles have the same methods, but no trait that says so.
macro_rules! command {
    ($name:ident, $puzzle:ident, $draw:ident) => {
        pub(crate) fn $name(
            args: &PiecesArgs,
            context: &Context,
            output: &mut Output,
        ) -> Result<Outcome, Failure> {
            let size = args.size.unwrap_or(Size::square(8));
            let puzzle = $puzzle::new(args.piece, size)
                .place(context.squares.all(&args.place, size)?)
                .block(context.squares.all(&args.block, size)?);
            let puzzle = args.pieces.into_iter().fold(puzzle, $puzzle::pieces);
            let questions = Questions {
                solve: $puzzle::solve_with,
                list: $puzzle::solutions_with,
                count: $puzzle::count_with,
            };
            questions.answer(&puzzle, &Drawing::$draw(&puzzle)?, args, context, output)
        }
    };
}

command!(independence, Independence, independence_puzzle);
command!(domination, Domination, domination_puzzle);

impl<P> Questions<P> {
    fn answer(
        &self,
        puzzle: &P,
        board: &Drawing,
        args: &PiecesArgs,
        context: &Context,
        output: &mut Output,
    ) -> Result<Outcome, Failure> {
        let control = &context.limits.control();
        if args.count {
            output.require_text("a count")?;
            output.count(limits::with_progress(control, |control| (self.count)(puzzle, control))?)
        } else if args.all {
            output.require_still("a list of solutions")?;
            output.list(
                (self.list)(puzzle, control)?,
                |output, arrangement| print(board, &arrangement, output),
                || (self.solve)(puzzle, control).err(),
            )
        } else if output.is_animated() {
            let arrangement = (self.solve)(puzzle, control)?;
            output.animate_solution(board.clone().with_squares(&arrangement)?, control)
        } else {
            print(board, &(self.solve)(puzzle, control)?, output).map(|()| Outcome::Answered)
        }
    }
}

fn print(board: &Drawing, arrangement: &Arrangement, output: &mut Output) -> Result<(), Failure> {
    let (Size { rows, cols }, squares) = (arrangement.size(), arrangement.squares());
    match output.format {
        OutputFormat::Json => {
            output.json(&Json::Arrangement { rows, cols, piece: arrangement.piece(), squares })
        }
        OutputFormat::Text if rows * cols > LARGEST_TEXT_BOARD => output.json(&squares),
        _ => output.board(board.clone().with_squares(arrangement)?),
    }
}
