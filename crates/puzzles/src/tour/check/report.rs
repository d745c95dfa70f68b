//! What checking a tour finds.

use std::fmt;

use grid::{Pos, Size};

use crate::geometry::{Leaper, Leapers, Turn};
use crate::notation::Notation;

/// The verdict on a claimed tour, from [`KnightsTour::check`](crate::KnightsTour::check) or a
/// [`Reader`](crate::read::Reader).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct TourReport {
    pub(super) faults: Vec<TourFault>,
    pub(super) closed: bool,
}

impl TourReport {
    /// The most squares that [`TourFaultKind::Unvisited`] names. It counts the rest.
    pub const MAX_UNVISITED: usize = 100;

    /// Whether the claim solves the puzzle.
    #[must_use]
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }

    /// Whether the last step is one move from the first, on a board of three squares or more.
    ///
    /// This may hold although there are faults in between.
    #[must_use]
    pub const fn is_closed(&self) -> bool {
        self.closed
    }

    /// Every fault: those of single steps in the order of the steps, then those of the whole.
    #[must_use]
    pub fn faults(&self) -> &[TourFault] {
        &self.faults
    }
}

/// One thing wrong with a claimed tour.
///
/// It prints as a sentence that numbers steps and names squares as the writer did.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TourFault {
    pub(super) kind: TourFaultKind,
    pub(super) notation: Notation,
}

impl TourFault {
    /// What is wrong, and where.
    #[must_use]
    pub const fn kind(&self) -> &TourFaultKind {
        &self.kind
    }

    /// The squares of the board that it names, to [mark](crate::draw::Drawing::with_faults).
    #[must_use]
    pub fn squares(&self) -> Vec<Pos> {
        use TourFaultKind as Kind;
        match self.kind {
            Kind::WrongSize { .. }
            | Kind::OffBoard { .. }
            | Kind::MissingSteps { .. }
            | Kind::TooShortToClose => Vec::new(),
            Kind::OnHole { square, .. }
            | Kind::BrokenChain { stands: square, .. }
            | Kind::RepeatedSquare { square, .. }
            | Kind::StepTooLarge { square, .. } => vec![square],
            Kind::IllegalMove { from, to, .. }
            | Kind::WrongSquare { square: from, wanted: to, .. }
            | Kind::NotClosed { start: from, end: to, .. }
            | Kind::NotSymmetric { from, to, .. } => vec![from, to],
            Kind::RepeatedStep { ref squares, .. } | Kind::Unvisited { ref squares, .. } => {
                squares.clone()
            }
        }
    }
}

/// The facts of a [`TourFault`]. Steps are in the writer's numbering, from 0 or from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TourFaultKind {
    /// The claim is for a board of another size.
    #[non_exhaustive]
    WrongSize {
        /// The claim's board.
        found: Size,
        /// The puzzle's.
        wanted: Size,
    },
    /// A step is outside the board.
    #[non_exhaustive]
    OffBoard {
        /// The step.
        step: u64,
        /// Its square as text, since it may have no [`Pos`].
        written: String,
        /// The board.
        size: Size,
    },
    /// A step is on a hole.
    #[non_exhaustive]
    OnHole {
        /// The step.
        step: u64,
        /// The hole.
        square: Pos,
    },
    /// A step is not one move from the step before.
    #[non_exhaustive]
    IllegalMove {
        /// The step that lands on `to`.
        step: u64,
        /// The square of the step before.
        from: Pos,
        /// The square that cannot be reached from it.
        to: Pos,
        /// The piece, or the first of its leapers.
        leaper: Leaper,
        /// Any others that it may move as.
        other_leapers: Vec<Leaper>,
    },
    /// In a list of moves such as `a1-b3`, one does not leave from where the last arrived.
    #[non_exhaustive]
    BrokenChain {
        /// The move, from 1.
        number: u64,
        /// The square that it leaves from, as text.
        written: String,
        /// The square that the piece is on.
        stands: Pos,
    },
    /// A list visits a square again.
    #[non_exhaustive]
    RepeatedSquare {
        /// The square.
        square: Pos,
        /// The step that first visits it.
        first: u64,
        /// The step that comes back.
        second: u64,
    },
    /// A table holds a number more than once.
    #[non_exhaustive]
    RepeatedStep {
        /// The number.
        step: u64,
        /// Every square that holds it, row by row.
        squares: Vec<Pos>,
    },
    /// A table lacks a run of numbers.
    #[non_exhaustive]
    MissingSteps {
        /// The first number missing.
        first: u64,
        /// The last, which may be the same.
        last: u64,
    },
    /// A table holds a number past the last step.
    #[non_exhaustive]
    StepTooLarge {
        /// The number.
        step: u64,
        /// The square that holds it.
        square: Pos,
        /// The last step of a tour of this board.
        last: u64,
    },
    /// A step is not where the puzzle's start, end, opening moves or clues put it.
    #[non_exhaustive]
    WrongSquare {
        /// The step.
        step: u64,
        /// Its square in the claim.
        square: Pos,
        /// Its square in the puzzle.
        wanted: Pos,
    },
    /// Free squares are left out.
    #[non_exhaustive]
    Unvisited {
        /// How many.
        count: u64,
        /// The first of them, row by row, up to [`TourReport::MAX_UNVISITED`].
        squares: Vec<Pos>,
    },
    /// The tour is to be closed, or is written as closed, and is not.
    #[non_exhaustive]
    NotClosed {
        /// The square of the first step.
        start: Pos,
        /// The square of the last.
        end: Pos,
        /// The piece, or the first of its leapers.
        leaper: Leaper,
        /// Any others that it may move as.
        other_leapers: Vec<Leaper>,
    },
    /// The tour is to be closed, and the board has under three squares.
    TooShortToClose,
    /// The tour is to be symmetric, and is not. It has no other fault.
    #[non_exhaustive]
    NotSymmetric {
        /// Where the first move whose image is no move of the tour starts.
        from: Pos,
        /// Where it ends.
        to: Pos,
        /// The turn.
        turn: Turn,
    },
}

impl fmt::Display for TourFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use TourFaultKind as Kind;
        let show = |square: &Pos| self.notation.show(*square);
        match &self.kind {
            Kind::WrongSize { found, wanted } => write!(f, "the board is {found}, not {wanted}"),
            Kind::OffBoard { step, written, size } => {
                write!(f, "{step} at {written} is off the {size} board")
            }
            Kind::OnHole { step, square } => write!(f, "{step} at {} is on a hole", show(square)),
            Kind::IllegalMove { step, from, to, leaper, other_leapers } => {
                let (from, to, a_move) = (show(from), show(to), a_move_of(*leaper, other_leapers));
                write!(
                    f,
                    "{step} at {to} is not {a_move} from {} at {from}",
                    step.saturating_sub(1)
                )
            }
            Kind::BrokenChain { number, written, stands } => {
                write!(f, "move {number} leaves {written}, but the piece is on {}", show(stands))
            }
            Kind::RepeatedSquare { square, first, second } => {
                write!(f, "{second} at {} repeats the square of {first}", show(square))
            }
            Kind::RepeatedStep { step, squares } => {
                let list = self.notation.show_list(squares, 0);
                match squares.len() {
                    2 => write!(f, "{step} is there twice, at {list}"),
                    times => write!(f, "{step} is there {times} times, at {list}"),
                }
            }
            Kind::MissingSteps { first, last } => match last.abs_diff(*first) {
                0 => write!(f, "{first} is missing"),
                1 => write!(f, "{first} and {last} are missing"),
                _ => write!(f, "{first} to {last} are missing"),
            },
            Kind::StepTooLarge { step, square, last } => {
                write!(f, "{step} at {} is past the last step, {last}", show(square))
            }
            Kind::WrongSquare { step, square, wanted } => {
                write!(
                    f,
                    "{step} is at {}, but the puzzle has it at {}",
                    show(square),
                    show(wanted)
                )
            }
            Kind::Unvisited { count, squares } => {
                let list = self.notation.show_list(squares, *count);
                match count {
                    1 => write!(f, "{list} is never visited"),
                    _ => write!(f, "{count} squares are never visited: {list}"),
                }
            }
            Kind::NotClosed { start, end, leaper, other_leapers } => {
                let (start, end, a_move) =
                    (show(start), show(end), a_move_of(*leaper, other_leapers));
                write!(f, "the tour is not closed: its end {end} is not {a_move} from {start}")
            }
            Kind::TooShortToClose => f.write_str("a closed tour needs at least three squares"),
            Kind::NotSymmetric { from, to, turn } => {
                write!(
                    f,
                    "a {turn} takes the move from {} to {} to no move of the tour",
                    show(from),
                    show(to)
                )
            }
        }
    }
}

fn a_move_of(leaper: Leaper, others: &[Leaper]) -> String {
    let leapers: Leapers = others.iter().copied().chain([leaper]).collect();
    match leapers.as_slice() {
        [Leaper::KNIGHT] => "a knight's move".into(),
        all if all == Leaper::KING => "a king's move".into(),
        _ => format!("a {leapers} leaper's move"),
    }
}
