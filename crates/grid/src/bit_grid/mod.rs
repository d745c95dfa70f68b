//! A set of positions, at one bit a cell.

mod algebra;
mod iter;
#[cfg(feature = "serde")]
mod stored;

use core::fmt::{self, Write};

use bitvec::slice::BitSlice;
use bitvec::vec::BitVec;

pub use self::iter::BitIter;
use crate::error::Error;
use crate::limit::{MAX_BYTES, allocate, checked_area};
use crate::pos::Pos;
use crate::size::Size;

/// A set of positions on a grid of fixed size, at one bit a cell.
///
/// It suits visited squares, walls and holes, in an eighth of the memory of a `Grid<bool>`.
/// It prints as rows of `#` for positions in the set and `.` for the rest.
///
/// Sets of one size combine with `|`, `&`, `-` and `^`, and `!` gives the complement. The operators
/// panic if the sizes differ, where [`union`](Self::union) and its like return an error.
///
/// With serde it is stored as `{"rows": 2, "cols": 3, "bits": [32]}`: the cells in reading order,
/// eight to a byte, lowest bit first.
///
/// ```
/// use grid::{BitGrid, Pos};
///
/// let mut seen = BitGrid::new((2, 3))?;
/// assert!(seen.insert((1, 2))?);
/// assert!(!seen.insert((1, 2))?); // it was there already
/// assert!(seen.contains((1, 2)) && !seen.contains((9, 9)));
/// assert_eq!(seen.iter().collect::<Vec<_>>(), [Pos::new(1, 2)]);
/// assert_eq!(seen.to_string(), "...\n..#");
///
/// let walls = BitGrid::from_positions((2, 3), [(0, 0)])?;
/// assert_eq!((!seen - &walls).to_string(), ".##\n##.");
/// # Ok::<(), grid::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BitGrid {
    size: Size,
    /// Exactly `size.rows * size.cols` of them, in reading order. The rest of the last word is zero.
    bits: BitVec,
}

impl BitGrid {
    /// The most cells that a `BitGrid` can have: eight for each of [`MAX_BYTES`], or
    /// 2<sup>29</sup> − 1 where pointers have 32 bits.
    pub const MAX_CELLS: usize = {
        let (allowed, addressable) = (MAX_BYTES.saturating_mul(8), <BitSlice>::MAX_BITS);
        if allowed < addressable { allowed } else { addressable }
    };

    /// The empty set on a grid of `size`.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above [`MAX_CELLS`](Self::MAX_CELLS), and [`Error::OutOfMemory`] if
    /// the allocator refuses.
    pub fn new(size: impl Into<Size>) -> Result<Self, Error> {
        let size = size.into();
        let area = checked_area(size, Self::MAX_CELLS)?;
        let word_count = area.div_ceil(usize::BITS as usize);
        let mut words = allocate(word_count, size)?;
        words.resize(word_count, 0);
        let mut bits = BitVec::try_from_vec(words).map_err(|_| Error::OutOfMemory { size })?;
        bits.truncate(area);
        Ok(Self { size, bits })
    }

    /// The set of `positions` on a grid of `size`. A position may be given more than once.
    ///
    /// # Errors
    ///
    /// Those of [`new`](Self::new), and [`Error::OutOfBounds`] if a position is outside.
    pub fn from_positions(
        size: impl Into<Size>,
        positions: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Self, Error> {
        let mut set = Self::new(size)?;
        for pos in positions {
            set.insert(pos)?;
        }
        Ok(set)
    }

    /// The number of rows and columns.
    #[must_use]
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of positions in the set. It takes time in proportion to the area.
    #[must_use]
    pub fn len(&self) -> usize {
        self.bits.count_ones()
    }

    /// Whether the set has no positions. It takes time in proportion to the area.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.bits.not_any()
    }

    /// Whether `pos` is in the set. A position outside the grid never is.
    #[must_use]
    #[inline]
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        self.size.index_of(pos).is_some_and(|index| self.bits[index])
    }

    /// Adds `pos`, and returns whether it is new to the set.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if `pos` is outside the grid.
    #[inline]
    pub fn insert(&mut self, pos: impl Into<Pos>) -> Result<bool, Error> {
        let (pos, size) = (pos.into(), self.size);
        let index = size.index_of(pos).ok_or(Error::OutOfBounds { pos, size })?;
        Ok(!self.bits.replace(index, true))
    }

    /// Takes `pos` out, and returns whether it was in the set.
    #[inline]
    pub fn remove(&mut self, pos: impl Into<Pos>) -> bool {
        self.size.index_of(pos).is_some_and(|index| self.bits.replace(index, false))
    }

    /// Takes every position out. The size stays.
    pub fn clear(&mut self) {
        self.bits.fill(false);
    }

    /// The positions in the set, in reading order.
    pub fn iter(&self) -> BitIter<'_> {
        self.into_iter()
    }
}

impl fmt::Display for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.positions().try_for_each(|pos| {
            if pos.col == 0 && pos.row > 0 {
                f.write_char('\n')?;
            }
            f.write_char(if self.contains(pos) { '#' } else { '.' })
        })
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.size, self.iter())
    }
}
