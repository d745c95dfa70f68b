//! The two-dimensional array, and access to its cells.

mod build;
mod lines;
mod rearrange;
mod reshape;
mod search;
#[cfg(feature = "serde")]
mod stored;
mod text;
mod transpose;

use alloc::vec::Vec;
use core::ops::{Index, IndexMut, RangeBounds};

pub use self::text::ParseGridError;
use crate::error::{Error, out_of_bounds};
use crate::layout::Layout;
use crate::pos::Pos;
use crate::size::Size;
use crate::view::{View, ViewMut};

/// A two-dimensional array of any size, stored row after row in one allocation.
///
/// Every method that takes a position accepts a [`Pos`] or a `(row, col)` tuple, and likewise
/// for a [`Size`]. Like a map, a grid iterates as pairs of a position and a cell;
/// [`cells`](Self::cells) gives the cells alone.
///
/// A grid may have no rows or no columns, and keeps the other number. A call that fails leaves
/// the grid as it was, and a closure or iterator that panics leaves its shape as it was.
///
/// With serde it is stored as `{"rows": 2, "cols": 2, "cells": [1, 2, 3, 4]}`, and reading it
/// back checks the number of cells. Cells of a zero-sized type such as `()` take no bytes in a
/// format like postcard, so at most 2^28 of them are read from a format without field names.
///
/// ```
/// use grid::{Grid, Pos};
///
/// let mut table = Grid::filled((3, 4), 0);
/// table[(1, 1)] = 7;
/// assert_eq!(table.get(Pos::new(1, 1)), Some(&7));
/// assert_eq!(table.get((3, 1)), None);
/// assert_eq!(table.row(1), Some(&[0, 7, 0, 0][..]));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    /// Exactly `size.rows * size.cols` of them.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// The number of rows and columns.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of cells.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether there are no cells, because there are no rows or no columns.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether a signed row and column are inside the grid. Negative ones never are.
    #[must_use]
    pub const fn is_valid_index(&self, row: isize, col: isize) -> bool {
        self.size.is_valid_index(row, col)
    }

    /// The cell at `pos`, or `None` if it is outside.
    #[must_use]
    pub fn get(&self, pos: impl Into<Pos>) -> Option<&T> {
        self.cells.get(self.index_of(pos.into())?)
    }

    /// The cell at `pos` for changing, or `None` if it is outside.
    #[must_use]
    pub fn get_mut(&mut self, pos: impl Into<Pos>) -> Option<&mut T> {
        let index = self.index_of(pos.into())?;
        self.cells.get_mut(index)
    }

    /// Puts `value` at `pos`, and returns what was there.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfBounds`] if `pos` is outside.
    pub fn set(&mut self, pos: impl Into<Pos>, value: T) -> Result<T, Error> {
        self.as_view_mut().set(pos, value)
    }

    /// All the cells, in reading order.
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// All the cells for changing, in reading order.
    #[must_use]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Gives up the cells, in reading order, without copying them.
    #[must_use]
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// The whole grid as a view.
    #[must_use]
    pub fn as_view(&self) -> View<'_, T> {
        View::new(&self.cells, Layout::packed(self.size))
    }

    /// The whole grid as a mutable view.
    #[must_use]
    pub fn as_view_mut(&mut self) -> ViewMut<'_, T> {
        ViewMut::new(&mut self.cells, Layout::packed(self.size))
    }

    /// Borrows the part in `rows` and `cols`, or returns `None` if a range runs backwards or
    /// past the edge. See [`View`] for an example.
    #[must_use]
    pub fn view(
        &self,
        rows: impl RangeBounds<usize>,
        cols: impl RangeBounds<usize>,
    ) -> Option<View<'_, T>> {
        self.as_view().view(rows, cols)
    }

    /// Borrows the part in `rows` and `cols` for changing, or returns `None` if a range runs
    /// backwards or past the edge. See [`ViewMut`] for an example.
    #[must_use]
    pub fn view_mut(
        &mut self,
        rows: impl RangeBounds<usize>,
        cols: impl RangeBounds<usize>,
    ) -> Option<ViewMut<'_, T>> {
        let (layout, span) = Layout::packed(self.size).part(rows, cols)?;
        Some(ViewMut::new(&mut self.cells[span], layout))
    }

    /// Every part of `size`, with the position of its top-left corner, in reading order.
    ///
    /// The parts overlap, and no cell is copied. There are none if `size` is empty or does not fit.
    ///
    /// ```
    /// use grid::grid;
    ///
    /// let table = grid![[1, 2, 3], [4, 5, 6]];
    /// assert!(table.windows((2, 2)).map(|(_, window)| window.cells().sum::<i32>()).eq([12, 16]));
    /// ```
    pub fn windows(
        &self,
        size: impl Into<Size>,
    ) -> impl Iterator<Item = (Pos, View<'_, T>)> + Clone {
        self.as_view().windows(size)
    }

    /// [`Size::index_of`], with the row checked against the cells themselves. That lets the
    /// compiler lift the slice's own check out of a loop along a row.
    fn index_of(&self, pos: Pos) -> Option<usize> {
        let cols = self.size.cols;
        let (start, last_start) = (pos.row.checked_mul(cols)?, self.len().checked_sub(cols)?);
        (start <= last_start && pos.col < cols).then(|| start + pos.col)
    }
}

impl<T, P: Into<Pos>> Index<P> for Grid<T> {
    type Output = T;

    /// # Panics
    ///
    /// If `pos` is outside. [`Grid::get`] returns `None` instead.
    #[track_caller]
    fn index(&self, pos: P) -> &T {
        let (pos, cells) = (pos.into(), self.as_slice());
        let Some(index) = self.index_of(pos) else { out_of_bounds(pos, self.size) };
        &cells[index]
    }
}

impl<T, P: Into<Pos>> IndexMut<P> for Grid<T> {
    /// # Panics
    ///
    /// If `pos` is outside. [`Grid::get_mut`] returns `None` instead.
    #[track_caller]
    fn index_mut(&mut self, pos: P) -> &mut T {
        let pos = pos.into();
        let Some(index) = self.index_of(pos) else { out_of_bounds(pos, self.size) };
        &mut self.cells[index]
    }
}
