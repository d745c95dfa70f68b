//! The address of one cell.

use core::fmt;

use crate::offset::Offset;

/// The address of a cell: row and column from 0, with row 0 on top.
///
/// Positions sort in reading order. A `(row, col)` tuple converts into one, and every method
/// that takes a position accepts either. With serde it is stored as `[row, col]`.
///
/// ```
/// use grid::{Offset, Pos};
///
/// assert_eq!(Pos::from((2, 5)), Pos::new(2, 5));
/// assert_eq!(Pos::new(2, 5).to_string(), "(2,5)");
/// assert!(Pos::new(2, 5) < Pos::new(3, 0));
/// assert_eq!(Pos::new(2, 5) + Offset::UP * 2, Pos::new(0, 5));
/// assert_eq!(Pos::new(2, 5) - Pos::new(3, 0), Offset::new(-1, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(usize, usize)", into = "(usize, usize)"))]
pub struct Pos {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 on the left.
    pub col: usize,
}

impl Pos {
    /// The position in `row` and `col`.
    #[must_use]
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The position that `offset` leads to, or `None` if a coordinate would be negative or
    /// overflow. To stay inside a grid as well, use [`Size::step`](crate::Size::step).
    #[must_use]
    #[inline]
    pub fn checked_add(self, offset: impl Into<Offset>) -> Option<Self> {
        let Offset { rows, cols } = offset.into();
        Some(Self::new(self.row.checked_add_signed(rows)?, self.col.checked_add_signed(cols)?))
    }

    /// The position from which `offset` leads here, or `None` if a coordinate would be negative or
    /// overflow.
    #[must_use]
    #[inline]
    pub fn checked_sub(self, offset: impl Into<Offset>) -> Option<Self> {
        let back = |from: usize, by: isize| usize::try_from(from as i128 - by as i128).ok();
        let Offset { rows, cols } = offset.into();
        Some(Self::new(back(self.row, rows)?, back(self.col, cols)?))
    }

    /// The step from here to `target`, or `None` if it does not fit an `isize`.
    ///
    /// ```
    /// use grid::{Offset, Pos};
    ///
    /// assert_eq!(Pos::new(4, 4).offset_to((2, 5)), Some(Offset::new(-2, 1)));
    /// ```
    #[must_use]
    #[inline]
    pub fn offset_to(self, target: impl Into<Pos>) -> Option<Offset> {
        let distance = |from: usize, to: usize| isize::try_from(to as i128 - from as i128).ok();
        let target = target.into();
        Some(Offset::new(distance(self.row, target.row)?, distance(self.col, target.col)?))
    }

    /// The rows plus the columns between here and `other`: the fewest
    /// [orthogonal](Offset::ORTHOGONAL) steps. It stops at `usize::MAX`.
    #[must_use]
    #[inline]
    pub fn manhattan_distance(self, other: impl Into<Pos>) -> usize {
        let other = other.into();
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// The rows or the columns between here and `other`, whichever are more: the fewest steps of
    /// a [king](Offset::KING).
    #[must_use]
    #[inline]
    pub fn chebyshev_distance(self, other: impl Into<Pos>) -> usize {
        let other = other.into();
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

// No other tuple may ever convert: with two candidates, `(1, 1)` no longer infers its type.
impl From<(usize, usize)> for Pos {
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<&Pos> for Pos {
    #[inline]
    fn from(pos: &Pos) -> Self {
        *pos
    }
}

impl From<Pos> for (usize, usize) {
    #[inline]
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("({},{})", self.row, self.col))
    }
}
