//! What checking a placement finds.

use std::fmt;

use grid::{Pos, Size};

use crate::geometry::LineKind;
use crate::notation::{Notation, region_letter};

/// The verdict on a claimed placement, from [`Queens::check`](crate::Queens::check),
/// [`RegionQueens::check`](crate::RegionQueens::check) or a [`Reader`](crate::read::Reader).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    /// The squares of the board that it names, to [mark](crate::draw::Drawing::with_faults).
    #[must_use]
    pub fn squares(&self) -> Vec<Pos> {
        use QueensFaultKind as Kind;
        match self.kind {
            Kind::WrongSize { .. } | Kind::OffBoard { .. } | Kind::EmptyRows { .. } => Vec::new(),
            Kind::RepeatedSquare { square }
            | Kind::Blocked { square }
            | Kind::GivenMissing { square } => vec![square],
            Kind::Attack { first, second }
            | Kind::Touch { first, second }
            | Kind::SharedRegion { first, second, .. }
            | Kind::WrappedAttack { first, second }
            | Kind::Leap { first, second }
            | Kind::NotSymmetric { square: first, image: second } => vec![first, second],
        }
    }
}

/// The facts of a [`QueensFault`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    /// In a region puzzle, two queens touch at a corner.
    #[non_exhaustive]
    Touch {
        /// The upper queen.
        first: Pos,
        /// The lower.
        second: Pos,
    },
    /// Two queens are in one region.
    #[non_exhaustive]
    SharedRegion {
        /// The region, as [`region_at`](crate::RegionQueens::region_at) numbers it.
        region: usize,
        /// The queen that comes first, row by row.
        first: Pos,
        /// The other.
        second: Pos,
    },
    /// On a torus, two queens share a diagonal that runs off one edge and on at the other.
    #[non_exhaustive]
    WrappedAttack {
        /// The upper queen.
        first: Pos,
        /// The lower.
        second: Pos,
    },
    /// Two queens that leap are one leap apart.
    #[non_exhaustive]
    Leap {
        /// The upper queen.
        first: Pos,
        /// The lower.
        second: Pos,
    },
    /// The puzzle's turn takes a queen to an empty square.
    #[non_exhaustive]
    NotSymmetric {
        /// The queen.
        square: Pos,
        /// The empty square.
        image: Pos,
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
            Kind::WrappedAttack { first, second } => {
                let (first, second) = (show(first), show(second));
                write!(
                    f,
                    "{first} and {second} attack each other along a diagonal that wraps round"
                )
            }
            Kind::Leap { first, second } => {
                write!(f, "{} and {} attack each other by a leap", show(first), show(second))
            }
            Kind::NotSymmetric { square, image } => {
                write!(f, "the turn takes {} to {}, which has no queen", show(square), show(image))
            }
            Kind::Touch { first, second } => {
                write!(f, "{} and {} touch at a corner", show(first), show(second))
            }
            Kind::SharedRegion { region, first, second } => {
                let (first, second, region) = (show(first), show(second), region_letter(*region));
                write!(f, "{first} and {second} are both in region {region}")
            }
        }
    }
}
