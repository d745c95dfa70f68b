//! The squares of one colour on the rows of one parity, and the diagonals through them.
//!
//! ```text
//!          0 1 2 3 4 5
//!     0    W b W b W b      W, w   white, on even rows and on odd rows
//!     1    B w B w B w      b, B   black, on even rows and on odd rows
//!     2    W b W b W b
//!     3    B w B w B w
//! ```
//!
//! Each letter is a lattice: a board of half the side, whose rows and columns are numbered as in a
//! [`LineSet`]. The two lattices of a colour share its diagonals, and no row or column.

use std::array;

use smallvec::SmallVec;

use crate::queens::count::frozen::format2::{LineSet, Lines, MAX_LINES, Parity};
use crate::queens::count::masks::RowMasks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    White,
    Black,
}

impl Colour {
    /// The parity of this colour's columns in rows of the given parity.
    pub(super) fn columns_in(self, rows: Parity) -> Parity {
        if (self == Self::White) == (rows == Parity::Even) { Parity::Even } else { Parity::Odd }
    }

    /// This colour's share of the `lines`, when white has these.
    pub(super) fn share(self, lines: &Lines, white: LineSet) -> LineSet {
        if self == Self::White { white } else { lines.all ^ white }
    }
}

/// Some diagonals of one colour: the rising ones in the low bits, and the falling ones after them.
pub(super) type Diagonals = u64;

/// Rows in the order in which they are filled.
pub(super) type RowOrder = SmallVec<[u8; MAX_LINES]>;

/// The rows of a set from the middle outwards. A queen near the middle attacks the most squares.
pub(super) fn from_the_middle(rows: &Lines, set: LineSet) -> RowOrder {
    rows.inwards.iter().rev().copied().filter(|row| set >> row & 1 == 1).collect()
}

#[derive(Clone, Debug)]
pub(super) struct Lattice {
    /// For each row, the columns in which a queen may stand.
    open: [LineSet; MAX_LINES],
    /// The bits of the two diagonals through the first square of the first row.
    first_diagonals: [usize; 2],
    /// How many bits the colour's [`Diagonals`] take, at most.
    pub(super) diagonal_bits: usize,
}

impl Lattice {
    pub(super) fn new(board: &RowMasks, colour: Colour, rows: Parity) -> Self {
        let (n, row, column) = (board.n, rows as usize, colour.columns_in(rows) as usize);
        let every_other = |set: u32| (0..MAX_LINES).map(|i| (set >> (2 * i) & 1) << i).sum();
        let rising_diagonals = n - usize::from(colour == Colour::Black);
        Self {
            open: array::from_fn(|i| every_other(board.open[2 * i + row] >> column)),
            first_diagonals: [(row + column) / 2, rising_diagonals + (n - 1 + column - row) / 2],
            diagonal_bits: 2 * n - usize::from(n % 2 == 0),
        }
    }

    /// The bits of the rising and the falling diagonal through a square.
    #[inline(always)]
    pub(super) fn bits_through(&self, row: usize, column: usize) -> [usize; 2] {
        let [rising, falling] = self.first_diagonals;
        [rising + row + column, falling - row + column]
    }

    #[inline(always)]
    pub(super) fn diagonals(&self, row: usize, column: usize) -> Diagonals {
        let [rising, falling] = self.bits_through(row, column);
        1 << rising | 1 << falling
    }

    /// The columns in which a row can take one more queen.
    #[inline(always)]
    pub(super) fn free_columns(&self, row: usize, queens: Placement) -> LineSet {
        let [rising, falling] = self.bits_through(row, 0);
        let attacked = (queens.diagonals >> rising | queens.diagonals >> falling) as LineSet;
        self.open[row] & !queens.columns & !attacked
    }

    #[inline(always)]
    pub(super) fn place(&self, queens: Placement, row: usize, column: usize) -> Placement {
        Placement {
            columns: queens.columns | 1 << column,
            diagonals: queens.diagonals | self.diagonals(row, column),
        }
    }
}

/// The lines that some queens on one lattice have taken.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    pub(super) columns: LineSet,
    pub(super) diagonals: Diagonals,
}
