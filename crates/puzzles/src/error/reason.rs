//! Why a puzzle has no solution.

use grid::{Pos, Size};

/// The proof that a puzzle has no solution. It prints as a sentence that a student can follow.
///
/// Where several reasons hold, which one is given may change between releases.
///
/// With the `serde` feature it is stored under its variant's name: `"exhausted"`, or
/// `{"no_room_in_row":{"row":3}}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// A complete search found nothing.
    #[error("every possibility was tried")]
    Exhausted,
    /// The two colours have too different numbers of free squares.
    #[error(
        "every move changes colour, and the board has {more} squares of one colour \
         but only {fewer} of the other"
    )]
    #[non_exhaustive]
    ColourCounts {
        /// The free squares of the commoner colour.
        more: u64,
        /// The free squares of the other.
        fewer: u64,
    },
    /// A given square has the wrong colour for its step.
    #[error("every move changes colour, so step {step} must be on the other colour than {square}")]
    #[non_exhaustive]
    WrongColour {
        /// The square given.
        square: Pos,
        /// Its step, from 1.
        step: u64,
    },
    /// No series of moves leads from one free square to another.
    #[error("{square} is cut off: no series of moves reaches it from {from}")]
    #[non_exhaustive]
    CutOff {
        /// A square that cannot be reached.
        square: Pos,
        /// The square it cannot be reached from.
        from: Pos,
    },
    /// A square can be entered but not left, and the tour may not end on it.
    #[error("{square} has only one way in or out, and the tour cannot start or end there")]
    #[non_exhaustive]
    DeadEnd {
        /// The square.
        square: Pos,
    },
    /// More squares can be entered but not left than the tour has ends for.
    #[error(
        "{dead_ends} squares, among them {square}, have only one way in or out, and the tour \
         cannot start or end on them all"
    )]
    #[non_exhaustive]
    TooManyEnds {
        /// How many such squares there are.
        dead_ends: u64,
        /// One of them.
        square: Pos,
    },
    /// The moves that have no alternative give a square too many moves, or leave it too few.
    #[error("the moves that are forced cannot give {square} just one way in and one way out")]
    #[non_exhaustive]
    ForcedClash {
        /// The square.
        square: Pos,
    },
    /// The moves that have no alternative join up before every square is visited.
    #[error("the moves that are forced through {square} leave no way to visit the other squares")]
    #[non_exhaustive]
    ForcedLoop {
        /// A square on those moves.
        square: Pos,
    },
    /// The moves that have no alternative join two given steps in the wrong number of moves.
    #[error(
        "the moves that are forced from step {step} at {square} reach another given step, or an \
         end of the tour, at the wrong time"
    )]
    #[non_exhaustive]
    ForcedAgainstClue {
        /// The square of one of the two.
        square: Pos,
        /// Its step, from 1.
        step: u64,
    },
    /// Some squares have too few neighbours to give each a move in and a move out.
    #[error(
        "a group of {squares} squares, among them {square}, has too few neighbours to give \
         each a way in and a way out"
    )]
    #[non_exhaustive]
    TooFewNeighbours {
        /// The size of the group.
        squares: u64,
        /// One of its squares.
        square: Pos,
    },
    /// Two given steps are too far apart on the board for the moves between them.
    #[error("step {step} at {to} cannot be reached in time from {from}")]
    #[non_exhaustive]
    OutOfReach {
        /// The square of the given step before.
        from: Pos,
        /// The square that cannot be reached.
        to: Pos,
        /// Its step, from 1.
        step: u64,
    },
    /// A closed tour was asked for on one or two squares.
    #[error("a closed tour needs at least three squares")]
    TooShortToClose,
    /// A closed tour was asked for with a start and an end that no move joins.
    #[error("a closed tour ends one move from its start, and {end} is not one move from {start}")]
    #[non_exhaustive]
    EndsApart {
        /// The start given.
        start: Pos,
        /// The end given.
        end: Pos,
    },
    /// A closed tour was asked for on a board four squares wide.
    #[error(
        "on a board four wide, a closed tour would have to alternate between the outer and \
         inner lines, and so would visit outer squares of one colour only"
    )]
    FourWideClosed,
    /// A tour of a board four squares wide was to start or end on an inner line.
    #[error(
        "on a board four wide, a tour with an end on the inner square {square} would visit \
         outer squares of one colour only"
    )]
    #[non_exhaustive]
    FourWideInnerEnd {
        /// The start or end given.
        square: Pos,
    },
    /// The board is one of the few small ones without such a tour.
    #[error("the {size} board is too small for such a tour: every possibility has been tried")]
    #[non_exhaustive]
    SmallBoard {
        /// The board.
        size: Size,
    },
    /// A move already made contradicts the end or a given step number.
    #[error("step {step} went to {square}, which contradicts the given end or step numbers")]
    #[non_exhaustive]
    MoveAgainstClue {
        /// The square moved to.
        square: Pos,
        /// The move's step, from 1.
        step: u64,
    },
    /// Every square of a row is blocked or attacked.
    #[error("row {row} has no square left for its queen")]
    #[non_exhaustive]
    NoRoomInRow {
        /// The row, from 0.
        row: usize,
    },
    /// Every square of a column is blocked or attacked.
    #[error("column {col} has no square left for its queen")]
    #[non_exhaustive]
    NoRoomInColumn {
        /// The column, from 0.
        col: usize,
    },
    /// Some rows have too few columns between them.
    #[error("{rows} rows have room for their queens in only {cols} columns")]
    #[non_exhaustive]
    TooFewColumns {
        /// How many rows compete.
        rows: usize,
        /// How many columns they can use.
        cols: usize,
    },
    /// On a board four squares wide, a given step is on an inner line and must be on an outer one,
    /// or the reverse.
    #[error(
        "on a board four wide, a tour alternates between the outer and inner lines, but for one \
         inner move in its very middle, so step {step} cannot be at {square}"
    )]
    #[non_exhaustive]
    FourWideWrongLine {
        /// The square given.
        square: Pos,
        /// Its step, from 1.
        step: u64,
    },
    /// An open tour was to be unchanged by a quarter turn.
    #[error("a quarter turn would make four ends of the two that an open tour has")]
    OpenQuarterTurn,
    /// An open tour was to be unchanged by a half turn, and has no middle to turn about.
    #[error(
        "a half turn walks an open tour backwards, so its middle must be a square or a move at \
         the very centre of the board, and there is none"
    )]
    NothingAtCentre,
    /// A closed tour was to be symmetric, and the turn leaves just one square in place.
    #[error(
        "the turn leaves {square} in place, so it would have to walk the tour backwards about \
         that square and about a move across it, which it cannot"
    )]
    #[non_exhaustive]
    CentreInPlace {
        /// The centre of the board.
        square: Pos,
    },
    /// A closed tour was to be symmetric, and the turn takes a square to the wrong colour.
    #[error(
        "the turn would take each square to the one {steps} steps on, but as every move changes \
         colour, that one has the other colour"
    )]
    #[non_exhaustive]
    TurnAgainstColours {
        /// Half the tour, or a quarter.
        steps: u64,
    },
    /// More independent pieces were asked for than a bound allows.
    #[error(
        "the open squares fall into groups that each have room for one piece, so no more than \
         {most} fit, and not {pieces}"
    )]
    #[non_exhaustive]
    TooManyPieces {
        /// The number asked for.
        pieces: usize,
        /// The bound, the given pieces included. The best number may be lower.
        most: usize,
    },
    /// Fewer dominating pieces were asked for than a bound allows.
    #[error(
        "with fewer than {fewest} pieces some square stays out of reach, so {pieces} cannot do"
    )]
    #[non_exhaustive]
    TooFewPieces {
        /// The number asked for.
        pieces: usize,
        /// The bound, the given pieces included. The best number may be higher.
        fewest: usize,
    },
    /// More pieces are given than were asked for in all.
    #[error("the number of pieces is to be {pieces}, but {given} already stand")]
    #[non_exhaustive]
    TooManyGiven {
        /// The number asked for.
        pieces: usize,
        /// The number given.
        given: usize,
    },
    /// More pieces were asked for than the board has free squares.
    #[error("the number of pieces is to be {pieces}, but that of the free squares is {squares}")]
    #[non_exhaustive]
    TooFewSquares {
        /// The number asked for.
        pieces: usize,
        /// The squares that are not blocked.
        squares: usize,
    },
    /// Toroidal queens were asked for on a board whose side has the factor 2 or 3.
    #[error(
        "by Pólya's theorem, queens fill a torus only if its side is divisible by neither 2 nor 3, \
         and {n} is divisible by {factor}"
    )]
    #[non_exhaustive]
    TorusSize {
        /// The side.
        n: usize,
        /// 2 or 3.
        factor: usize,
    },
    /// The number of queens does not allow a quarter turn.
    #[error(
        "a quarter turn groups the queens in fours, with at most one more in the centre, and {n} \
         leaves {} over", n % 4
    )]
    #[non_exhaustive]
    QuarterTurnSize {
        /// The number of queens.
        n: usize,
    },
    /// A blocked square is the image of a given queen, or the centre of an odd board.
    #[error(
        "to look the same after the turn, a solution needs a queen on {square}, which is blocked"
    )]
    #[non_exhaustive]
    TurnNeedsBlocked {
        /// The square.
        square: Pos,
    },
    /// The given queens, their images and a queen in the centre of an odd board cannot all stand.
    #[error(
        "to look the same after the turn, a solution needs queens on {first} and {second}, who \
         attack each other"
    )]
    #[non_exhaustive]
    TurnNeedsAttackers {
        /// One queen.
        first: Pos,
        /// The other.
        second: Pos,
    },
}
