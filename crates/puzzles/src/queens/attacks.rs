//! The columns and diagonals that hold a queen, at one bit each.

use grid::{Pos, Size};

use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;
use crate::geometry::LineKind::{Column, Falling, Rising};

/// The columns and diagonals that hold a queen.
///
/// Along a row, all three kinds are numbered from left to right. So 64 squares of a row are
/// looked up with one word from each.
#[derive(Clone, Debug)]
pub(super) struct AttackedLines {
    size: Size,
    columns: Bits,
    falling: Bits,
    rising: Bits,
}

impl AttackedLines {
    pub(super) fn none(n: usize, pacer: &mut Pacer) -> Result<Self, Stop> {
        let size = Size::square(n);
        Ok(Self {
            size,
            columns: Bits::zeros(Column.count(size), pacer)?,
            falling: Bits::zeros(Falling.count(size), pacer)?,
            rising: Bits::zeros(Rising.count(size), pacer)?,
        })
    }

    /// Adds a queen that nothing attacks, or takes one away.
    #[inline]
    pub(super) fn toggle(&mut self, square: Pos) {
        self.columns.flip(square.col);
        self.falling.flip(Falling.index(square, self.size));
        self.rising.flip(Rising.index(square, self.size));
    }

    #[inline]
    pub(super) fn on_column(&self, col: usize) -> bool {
        self.columns.get(col)
    }

    #[inline]
    pub(super) fn on_diagonal(&self, square: Pos) -> bool {
        self.falling.get(Falling.index(square, self.size))
            | self.rising.get(Rising.index(square, self.size))
    }

    /// Whether a queen is on the other part of one of the square's diagonals on a torus.
    pub(super) fn on_wrapped_diagonal(&self, square: Pos) -> bool {
        let n = self.size.rows;
        [(Falling, &self.falling), (Rising, &self.rising)]
            .into_iter()
            .any(|(kind, taken)| taken.get((kind.index(square, self.size) + n) % (2 * n)))
    }

    /// The first square at or to the right of `from` that no queen of another row attacks.
    #[inline]
    pub(super) fn next_safe(&self, from: Pos) -> Option<Pos> {
        self.next_outside(from, |square| {
            self.columns.word_from(square.col)
                | self.falling.word_from(Falling.index(square, self.size))
                | self.rising.word_from(Rising.index(square, self.size))
        })
    }

    pub(super) fn next_in_free_column(&self, from: Pos) -> Option<Pos> {
        self.next_outside(from, |square| self.columns.word_from(square.col))
    }

    /// `attacked` gives the bits of 64 squares of a row.
    #[inline]
    fn next_outside(&self, from: Pos, attacked: impl Fn(Pos) -> u64) -> Option<Pos> {
        let mut square = from;
        while square.col < self.size.cols {
            let attacked = attacked(square);
            if attacked != u64::MAX {
                square.col += attacked.trailing_ones() as usize;
                break;
            }
            square.col += 64;
        }
        (square.col < self.size.cols).then_some(square)
    }
}

/// Bare words rather than a `BitVec`, whose unaligned loads are too slow for an inner loop.
#[derive(Clone, Debug)]
struct Bits(BudgetedVec<u64>);

impl Bits {
    fn zeros(len: usize, pacer: &mut Pacer) -> Result<Self, Stop> {
        // The spare word lets `word_from` start at any bit.
        BudgetedVec::filled(len / 64 + 2, 0, pacer).map(Self)
    }

    #[inline]
    fn flip(&mut self, bit: usize) {
        self.0[bit / 64] ^= 1 << (bit % 64);
    }

    #[inline]
    fn get(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn word_from(&self, bit: usize) -> u64 {
        let pair = u128::from(self.0[bit / 64 + 1]) << 64 | u128::from(self.0[bit / 64]);
        (pair >> (bit % 64)) as u64
    }
}
