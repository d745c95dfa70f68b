//! The three ways a call ends without an answer: impossible, stopped, or bad input.

mod reason;
mod record;
mod regions;
mod stop;

use chess_core::PieceKind;
use grid::{Offset, Pos, Size};

use crate::backend::Backend;
use crate::level::Level;
pub use reason::Reason;
pub use record::RecordError;
pub use regions::RegionsError;
pub use stop::Stop;

/// Why a call has no answer.
///
/// [`Impossible`](Self::Impossible) is a proof and [`Stopped`](Self::Stopped) is a limit; neither
/// ever stands in for the other. Every other variant is bad input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle is proved to have no solution.
    #[error("impossible: {0}")]
    Impossible(Reason),
    /// A limit or a cancel ended the work. Nothing is known about the puzzle.
    #[error("stopped: {0}")]
    Stopped(Stop),

    /// A value is past one of the documented limits.
    #[error("{what} is {value}, and the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// What was measured, in words.
        what: &'static str,
        /// The value given.
        value: u64,
        /// The largest value allowed.
        limit: u64,
    },
    /// A value is below the least that makes sense.
    #[error("{what} is {value}, and must be at least {least}")]
    #[non_exhaustive]
    TooSmall {
        /// What was measured, in words.
        what: &'static str,
        /// The value given.
        value: u64,
        /// The smallest value allowed.
        least: u64,
    },
    /// A square is outside the board.
    #[error("{square} is off the {size} board, whose rows and columns count from 0")]
    #[non_exhaustive]
    OffBoard {
        /// The square given.
        square: Pos,
        /// The board.
        size: Size,
    },
    /// The board is empty, or all holes.
    #[error("the {size} board has no free square")]
    #[non_exhaustive]
    NoFreeSquare {
        /// The board.
        size: Size,
    },
    /// A start, end, move, step number or given queen is on a hole or a blocked square.
    #[error("{square} is a hole or is blocked, so no piece can stand there")]
    #[non_exhaustive]
    NotFree {
        /// The square given.
        square: Pos,
    },
    /// Two squares in a row are not one move apart.
    #[error("step {step} at {to} is not one move away from {from}")]
    #[non_exhaustive]
    IllegalMove {
        /// The number of the step that lands on `to`, from 1.
        step: u64,
        /// The square before.
        from: Pos,
        /// The square that cannot be reached from it.
        to: Pos,
    },
    /// One square is given for two steps.
    #[error("{square} is both step {first} and step {second}, but a tour visits a square once")]
    #[non_exhaustive]
    RepeatedSquare {
        /// The square given twice.
        square: Pos,
        /// The earlier step, from 1.
        first: u64,
        /// The later step.
        second: u64,
    },
    /// One step is given for two squares.
    #[error("step {step} is given for both {first} and {second}")]
    #[non_exhaustive]
    RepeatedStep {
        /// The step given twice, from 1.
        step: u64,
        /// One of its squares.
        first: Pos,
        /// The other.
        second: Pos,
    },
    /// A given step number is 0, or more than the board has free squares.
    #[error("{square} is given step {step}, but the steps run from 1 to {last}")]
    #[non_exhaustive]
    StepOutOfRange {
        /// The square that carries the number.
        square: Pos,
        /// The number given.
        step: u64,
        /// The last step of a tour of this board.
        last: u64,
    },
    /// A caller's order of jumps leaves one out, repeats one, or has one that the piece lacks.
    #[error("an order must list each of the piece's jumps once, and ({},{}) breaks that", jump.rows, jump.cols)]
    #[non_exhaustive]
    BadJumpOrder {
        /// The jump that is missing, repeated or foreign.
        jump: Offset,
    },
    /// Two given queens attack each other.
    #[error("the queens on {first} and {second} attack each other")]
    #[non_exhaustive]
    QueensAttack {
        /// One queen.
        first: Pos,
        /// The other.
        second: Pos,
    },
    /// Only an 8x8 solution fits a chess board.
    #[error("a chess board is 8x8, and this board is {size}")]
    #[non_exhaustive]
    NotAChessBoard {
        /// The solution's board.
        size: Size,
    },
    /// Two settings have no meaning together.
    #[error("{first} cannot be combined with {second}")]
    #[non_exhaustive]
    Conflict {
        /// One setting, in words.
        first: &'static str,
        /// The other.
        second: &'static str,
    },
    /// A forced back end needs instructions that this CPU lacks.
    #[error("this CPU cannot run the {0} back end")]
    BackendUnavailable(Backend),
    /// The regions do not make a puzzle.
    #[error(transparent)]
    Regions(#[from] RegionsError),
    /// A checkpoint or shard record cannot be used.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// A puzzle has no grade, because no reasoning can choose among its solutions.
    #[error("the puzzle has several solutions, so it has no level")]
    SeveralSolutions,
    /// A generator cannot reach the level asked for on this board.
    #[error("no {level} puzzle of this kind was found on the {size} board")]
    #[non_exhaustive]
    LevelOutOfReach {
        /// The level asked for.
        level: Level,
        /// The board.
        size: Size,
    },
    /// A [`Batch`](crate::Batch) finds only puzzles like those that it has made.
    #[error("only {found} different puzzles of this kind were found")]
    #[non_exhaustive]
    NoMorePuzzles {
        /// How many it has made.
        found: u64,
    },
    /// Symmetric or fundamental tours were asked for, and the holes lack that symmetry.
    #[error("the hole at {hole} breaks the symmetry, since its image {image} is no hole")]
    #[non_exhaustive]
    AsymmetricHole {
        /// The hole.
        hole: Pos,
        /// The free square that a symmetry takes it to.
        image: Pos,
    },
    /// The start, the end or a step number of a symmetric open tour contradicts another's image.
    #[error(
        "step {step} at {square} breaks the symmetry, which would put step {image_step} at {image}"
    )]
    #[non_exhaustive]
    AsymmetricStep {
        /// The square given.
        square: Pos,
        /// Its step, from 1.
        step: u64,
        /// Where the turn takes that square.
        image: Pos,
        /// The step that would have to be there.
        image_step: u64,
    },
    /// Independence or domination was asked of pawns.
    #[error("a pawn's attacks depend on its owner: choose a queen, rook, bishop, knight or king")]
    Pawns,
    /// Two given pieces attack each other, where none may. For queens that is
    /// [`QueensAttack`](Self::QueensAttack).
    #[error("the {}s on {first} and {second} attack each other", piece.name())]
    #[non_exhaustive]
    PiecesAttack {
        /// What they are.
        piece: PieceKind,
        /// One piece.
        first: Pos,
        /// The other.
        second: Pos,
    },
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Self {
        Self::Impossible(reason)
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// Turns "impossible" into `None`, for the calls that answer it with 0 or an empty list.
pub(crate) fn if_possible<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    match outcome {
        Err(Error::Impossible(_)) => Ok(None),
        other => other.map(Some),
    }
}

pub(crate) fn at_most(what: &'static str, value: u64, limit: u64) -> Result<(), Error> {
    if value <= limit { Ok(()) } else { Err(Error::TooLarge { what, value, limit }) }
}

pub(crate) fn at_least(what: &'static str, value: u64, least: u64) -> Result<(), Error> {
    if value >= least { Ok(()) } else { Err(Error::TooSmall { what, value, least }) }
}

pub(crate) fn on_board(square: Pos, size: Size) -> Result<(), Error> {
    if size.contains(square) { Ok(()) } else { Err(Error::OffBoard { square, size }) }
}
