//! A board of queens that a program or a player edits by hand.

use std::collections::BTreeSet;

use grid::{Pos, Size};

use super::puzzle::Queens;
use crate::error::{Error, on_board};
use crate::geometry::LineKind;

/// An n x n board on which queens are placed and removed by hand. They may attack each other.
///
/// Memory grows with the queens, not the board, and so does the time of a question about attacks.
///
/// ```
/// use puzzles::{Pos, QueensBoard};
///
/// let mut board = QueensBoard::new(4);
/// board.place((0, 1))?;
/// assert!(board.is_safe((1, 3)));
/// assert!(board.attackers((2, 3)).eq([Pos::new(0, 1)]));
/// assert_eq!(board.to_puzzle().solve()?.columns(), [1, 3, 0, 2]);
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedBoard"))]
pub struct QueensBoard {
    n: usize,
    queens: BTreeSet<Pos>,
}

impl QueensBoard {
    /// An empty board of `n` rows and columns.
    #[must_use]
    pub const fn new(n: usize) -> Self {
        Self { n, queens: BTreeSet::new() }
    }

    /// The board: n rows and n columns.
    #[must_use]
    pub const fn size(&self) -> Size {
        Size::square(self.n)
    }

    /// Puts a queen on a square, safe or not, and says whether the square was empty.
    ///
    /// # Errors
    ///
    /// [`Error::OffBoard`], and then nothing changes.
    pub fn place(&mut self, square: impl Into<Pos>) -> Result<bool, Error> {
        let square = square.into();
        on_board(square, self.size())?;
        Ok(self.queens.insert(square))
    }

    /// Takes the queen off a square, and says whether there was one.
    pub fn remove(&mut self, square: impl Into<Pos>) -> bool {
        self.queens.remove(&square.into())
    }

    /// How many queens stand on the board.
    #[must_use]
    pub fn len(&self) -> usize {
        self.queens.len()
    }

    /// Whether no queen stands on the board.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.queens.is_empty()
    }

    /// Whether a queen stands on this square.
    #[must_use]
    pub fn contains(&self, square: impl Into<Pos>) -> bool {
        self.queens.contains(&square.into())
    }

    /// The queens' squares, row by row.
    #[must_use]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone {
        self.queens.iter().copied()
    }

    /// The queens that share a row, column or diagonal with this square, row by row.
    ///
    /// One queen does not shield from another, and none attacks her own square or one off the
    /// board.
    pub fn attackers(&self, square: impl Into<Pos>) -> impl Iterator<Item = Pos> {
        let square = square.into();
        self.iter().filter(move |&queen| {
            self.size().contains(square)
                && queen != square
                && LineKind::QUEEN.iter().any(|kind| kind.joins(queen, square))
        })
    }

    /// Whether this square is on the board and has no [attacker](Self::attackers). A queen that
    /// stands on it does not count, so this also tells whether she is safe.
    #[must_use]
    pub fn is_safe(&self, square: impl Into<Pos>) -> bool {
        let square = square.into();
        self.size().contains(square) && self.attackers(square).next().is_none()
    }

    /// Whether n queens stand, and none attacks another.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.len() == self.n && self.to_puzzle().validate().is_ok()
    }

    /// The puzzle of completing this board.
    pub fn to_puzzle(&self) -> Queens {
        Queens::new(self.n).place(&self.queens)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "QueensBoard")]
struct UncheckedBoard {
    n: usize,
    queens: BTreeSet<Pos>,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedBoard> for QueensBoard {
    type Error = Error;

    fn try_from(UncheckedBoard { n, queens }: UncheckedBoard) -> Result<Self, Error> {
        queens.iter().try_for_each(|&queen| on_board(queen, Size::square(n)))?;
        Ok(Self { n, queens })
    }
}
