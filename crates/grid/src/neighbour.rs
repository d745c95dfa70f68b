//! Stepping from a position to others.

use core::iter;

use crate::landings::Landings;
use crate::offset::Offset;
use crate::pos::Pos;
use crate::size::Size;

/// A cell one jump away from another, from [`Grid::neighbours`](crate::Grid::neighbours).
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Neighbour<'a, T> {
    /// The jump that leads here.
    pub direction: Offset,
    /// Where the neighbour is.
    pub pos: Pos,
    /// What it holds.
    pub cell: &'a T,
}

// Deriving would demand `T: Copy`.
impl<T> Copy for Neighbour<'_, T> {}

impl<T> Clone for Neighbour<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl Size {
    /// The position that `offset` leads to from `pos`, or `None` if that is outside.
    #[must_use]
    #[inline]
    pub fn step(self, pos: impl Into<Pos>, offset: impl Into<Offset>) -> Option<Pos> {
        pos.into().checked_add(offset).filter(|target| self.contains(target))
    }

    /// The position that `offset` leads to from `pos` when opposite edges are joined, as on a
    /// torus. It is `None` only if the size is empty.
    ///
    /// ```
    /// use grid::{Offset, Pos, Size};
    ///
    /// assert_eq!(Size::new(3, 4).wrapping_step((0, 0), Offset::LEFT), Some(Pos::new(0, 3)));
    /// ```
    #[must_use]
    #[inline]
    pub fn wrapping_step(self, pos: impl Into<Pos>, offset: impl Into<Offset>) -> Option<Pos> {
        let (pos, offset) = (pos.into(), offset.into());
        Some(Pos::new(
            wrap(pos.row, offset.rows, self.rows)?,
            wrap(pos.col, offset.cols, self.cols)?,
        ))
    }

    /// The positions inside that are one of `jumps` away from `pos`, in the order of `jumps`.
    ///
    /// No grid is borrowed, so one can be changed during the loop.
    ///
    /// ```
    /// use grid::{Offset, Pos, Size};
    ///
    /// let from_corner: Vec<Pos> = Size::square(8).neighbours((0, 0), Offset::KNIGHT).collect();
    /// assert_eq!(from_corner, [Pos::new(1, 2), Pos::new(2, 1)]);
    /// assert_eq!(Size::square(8).neighbours((0, 0), [(0, 3), (0, -3)]).count(), 1);
    /// ```
    #[inline(always)]
    pub fn neighbours(
        self,
        pos: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = Pos> {
        let pos = pos.into();
        Landings::new(jumps.into_iter(), move |jump: Offset| self.step(pos, jump))
    }

    /// The position that each of `jumps` leads to from `pos` when opposite edges are joined.
    ///
    /// On a small grid two jumps may lead to the same position, or back to `pos`.
    #[inline]
    pub fn wrapping_neighbours(
        self,
        pos: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = Pos> {
        let pos = pos.into();
        jumps.into_iter().filter_map(move |jump| self.wrapping_step(pos, jump))
    }

    /// The positions reached by repeating `offset` from `pos` until the edge, without `pos`
    /// itself. An offset of zero reaches none.
    ///
    /// ```
    /// use grid::{Offset, Size};
    ///
    /// assert_eq!(Size::square(8).ray((5, 2), Offset::UP_RIGHT).count(), 5);
    /// ```
    pub fn ray(
        self,
        pos: impl Into<Pos>,
        offset: impl Into<Offset>,
    ) -> impl Iterator<Item = Pos> + Clone {
        let (pos, offset) = (pos.into(), offset.into());
        let first = self.step(pos, offset).filter(|&first| first != pos);
        iter::successors(first, move |&pos| self.step(pos, offset))
    }
}

/// `from + by` modulo `len`, or `None` if `len` is 0.
#[inline]
fn wrap(from: usize, by: isize, len: usize) -> Option<usize> {
    match from.checked_add_signed(by) {
        // Most steps stay inside, and need no division.
        Some(to) if to < len => Some(to),
        _ => (from as i128 + by as i128).checked_rem_euclid(len as i128).map(|to| to as usize),
    }
}
