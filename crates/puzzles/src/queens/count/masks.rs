//! A board of up to 32 rows as bit masks.

use std::ops::Range;

use crate::queens::Queens;

/// The most rows that [`RowMasks`] have.
pub(super) const MAX_SIDE: usize = u32::BITS as usize;

/// The squares on which a queen may stand: for each row, a set of columns with bit 0 on the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RowMasks {
    pub(super) n: usize,
    pub(super) open: [u32; MAX_SIDE],
}

impl RowMasks {
    pub(super) fn empty(n: usize) -> Self {
        let mut open = [0; MAX_SIDE];
        open[..n].fill(span(0..n));
        Self { n, open }
    }

    /// `puzzle` is valid, and has at most [`MAX_SIDE`] rows.
    pub(super) fn of(puzzle: &Queens) -> Self {
        let mut board = Self::empty(puzzle.n);
        for square in &puzzle.blocked {
            board.open[square.row] &= !(1 << square.col);
        }
        for square in &puzzle.given {
            board.place(square.row, 1 << square.col);
        }
        board
    }

    /// Leaves the row no square but `queen`, a single column, and closes all that she attacks.
    pub(super) fn place(&mut self, row: usize, queen: u32) {
        debug_assert!(row < self.n && queen.is_power_of_two());
        for (other, open) in self.open[..self.n].iter_mut().enumerate() {
            *open &= if other == row { queen } else { !attacks(queen, other.abs_diff(row)) };
        }
    }
}

/// Some of `n` columns as a mirror shows them.
#[inline(always)]
pub(super) fn mirror(columns: u32, n: usize) -> u32 {
    columns.reverse_bits().unbounded_shr((MAX_SIDE - n) as u32)
}

/// The columns that a queen attacks in a row at some distance.
#[inline(always)]
pub(super) fn attacks(queen: u32, distance: usize) -> u32 {
    queen | queen << distance | queen >> distance
}

/// The set of the rows or columns in a range.
pub(super) fn span(range: Range<usize>) -> u32 {
    ((1u64 << range.end) - (1u64 << range.start)) as u32
}

/// Each member of a set as a set of its own, lowest first.
#[inline(always)]
pub(super) fn singles(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The number of each member of a set, lowest first.
#[inline(always)]
pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Every set of `size` of the first `lines` rows or columns, in rising order (Gosper).
#[inline(always)]
pub(super) fn subsets(lines: usize, size: usize) -> impl Iterator<Item = u32> {
    let (mut next, end) = ((1u32 << size) - 1, 1 << lines);
    std::iter::from_fn(move || {
        let set = Some(next).filter(|&set| set < end)?;
        let carried = set + (set & set.wrapping_neg());
        next = if set == 0 { end } else { carried | (set ^ carried) >> 2 >> set.trailing_zeros() };
        Some(set)
    })
}
