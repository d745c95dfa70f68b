//! What checking a placement finds.

use std::fmt;

use grid::{Pos, Size};

use crate::geometry::LineKind;
use crate::notation::Notation;

/// The verdict on a claimed placement, from [`Queens::check`](crate::Queens::check) or a
/// [`Reader`](crate::read::Reader).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct QueensReport {
    pub(super) faults: Vec<QueensFault>,
}

impl QueensReport {
    /// Whether the claim solves the puzzle.
    #[must_use]
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }

    /// Every fault: queens where none may stand, then attacks, then queens that are lacking.
    #[must_use]
    pub fn faults(&self) -> &[QueensFault] {
        &self.faults
    }
}

/// One thing wrong with a claimed placement.
///
/// It prints as a sentence that names squares as the writer did.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QueensFault {
    pub(super) kind: QueensFaultKind,
    pub(super) notation: Notation,
}

impl QueensFault {
    /// What is wrong, and where.
    #[must_use]
    pub const fn kind(&self) -> &QueensFaultKind {
        &self.kind
    }
}

/// The facts of a [`QueensFault`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum QueensFaultKind {
    /// The claim is for a board of another size.
    #[non_exhaustive]
    WrongSize {
        /// The claim's board.
        found: Size,
        /// The puzzle's.
        wanted: Size,
    },
    /// A queen is outside the board.
    #[non_exhaustive]
    OffBoard {
        /// Its square as text, since it may have no [`Pos`].
        written: String,
        /// The board.
        size: Size,
    },
    /// A square is listed more than once.
    #[non_exhaustive]
    RepeatedSquare {
        /// The square.
        square: Pos,
    },
    /// A queen is on a blocked square.
    #[non_exhaustive]
    Blocked {
        /// The square.
        square: Pos,
    },
    /// Two queens share a row, a column or a diagonal, with no queen between them.
    #[non_exhaustive]
    Attack {
        /// The queen that comes first, row by row.
        first: Pos,
        /// The other.
        second: Pos,
    },
    /// A queen that the puzzle gives is left out.
    #[non_exhaustive]
    GivenMissing {
        /// Its square.
        square: Pos,
    },
    /// A run of rows has no queen.
    #[non_exhaustive]
    EmptyRows {
        /// The top one, from 0.
        first: usize,
        /// The bottom one, which may be the same.
        last: usize,
    },
}

impl fmt::Display for QueensFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use QueensFaultKind as Kind;
        let show = |square: &Pos| self.notation.show(*square);
        match &self.kind {
            Kind::WrongSize { found, wanted } => write!(f, "the board is {found}, not {wanted}"),
            Kind::OffBoard { written, size } => write!(f, "{written} is off the {size} board"),
            Kind::RepeatedSquare { square } => {
                write!(f, "{} is listed more than once", show(square))
            }
            Kind::Blocked { square } => write!(f, "{} is blocked, but has a queen", show(square)),
            Kind::Attack { first, second } => {
                let line = match LineKind::QUEEN.iter().find(|kind| kind.joins(*first, *second)) {
                    Some(LineKind::Row) => "row",
                    Some(LineKind::Column) => "column",
                    _ => "diagonal",
                };
                write!(f, "{} and {} attack each other along a {line}", show(first), show(second))
            }
            Kind::GivenMissing { square } => {
                write!(f, "the given queen on {} is missing", show(square))
            }
            Kind::EmptyRows { first, last } => {
                write!(f, "there is no queen in {}", self.notation.show_rows(*first, *last))
            }
        }
    }
}
