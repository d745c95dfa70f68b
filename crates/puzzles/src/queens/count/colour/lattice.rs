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

use crate::geometry::Colour;
use crate::queens::count::frozen::format2::{LineSet, Lines, MAX_LINES, Parity};
use crate::queens::count::masks::RowMasks;

pub(super) const WHITE: Colour = Colour::Light;
pub(super) const BLACK: Colour = Colour::Dark;

/// The parity of a colour's columns in rows of the given parity.
pub(super) fn columns_in(colour: Colour, rows: Parity) -> Parity {
    if (colour == WHITE) == (rows == Parity::Even) { Parity::Even } else { Parity::Odd }
}

/// A colour's share of the `lines`, when white has these.
pub(super) fn share(colour: Colour, lines: &Lines, white: LineSet) -> LineSet {
    if colour == WHITE { white } else { lines.all ^ white }
}

/// Some diagonals of one colour: the rising ones in the low bits, and the falling ones after them.
pub(super) type DiagonalSet = u64;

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
    /// How many bits the colour's [`DiagonalSet`] take, at most.
    pub(super) diagonal_bits: usize,
}

impl Lattice {
    pub(super) fn new(board: &RowMasks, colour: Colour, rows: Parity) -> Self {
        let (n, row, column) = (board.n, rows as usize, columns_in(colour, rows) as usize);
        let every_other = |set: u32| (0..MAX_LINES).map(|i| (set >> (2 * i) & 1) << i).sum();
        let rising_diagonals = n - usize::from(colour == BLACK);
        Self {
            open: array::from_fn(|i| every_other(board.open[2 * i + row] >> column)),
            first_diagonals: [(row + column) / 2, rising_diagonals + (n - 1 + column - row) / 2],
            diagonal_bits: 2 * n - usize::from(n.is_multiple_of(2)),
        }
    }

    /// The bits of the rising and the falling diagonal through a square.
    #[inline(always)]
    pub(super) fn bits_through(&self, row: usize, column: usize) -> [usize; 2] {
        let [rising, falling] = self.first_diagonals;
        [rising + row + column, falling - row + column]
    }

    #[inline(always)]
    pub(super) fn diagonals(&self, row: usize, column: usize) -> DiagonalSet {
        let [rising, falling] = self.bits_through(row, column);
        1 << rising | 1 << falling
    }

    /// The columns in which a row can take one more queen.
    #[inline(always)]
    pub(super) fn free_columns(&self, row: usize, queens: TakenLines) -> LineSet {
        let [rising, falling] = self.bits_through(row, 0);
        let attacked = (queens.diagonals >> rising | queens.diagonals >> falling) as LineSet;
        self.open[row] & !queens.columns & !attacked
    }

    #[inline(always)]
    pub(super) fn place(&self, queens: TakenLines, row: usize, column: usize) -> TakenLines {
        TakenLines {
            columns: queens.columns | 1 << column,
            diagonals: queens.diagonals | self.diagonals(row, column),
        }
    }
}

/// The lines that some queens on one lattice have taken.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TakenLines {
    pub(super) columns: LineSet,
    pub(super) diagonals: DiagonalSet,
}

/// Some rows of a lattice, in the order in which they are filled.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub(super) lattice: &'a Lattice,
    pub(super) order: &'a [u8],
}
