//! Walking a grid: by cells, rows, columns, diagonals and neighbours.

use core::slice;

use super::Grid;
use crate::iter::{IntoIter, Iter, IterMut, Line, LineMut, Rows};
use crate::layout::Layout;
use crate::neighbour::Neighbour;
use crate::offset::Offset;
use crate::pos::Pos;

/// # Cells, lines and neighbours
impl<T> Grid<T> {
    /// Every cell with its position, in reading order.
    ///
    /// ```
    /// use grid::{Pos, grid};
    ///
    /// let table = grid![[3, 9], [4, 1]];
    /// assert_eq!(table.iter().max_by_key(|&(_, cell)| cell), Some((Pos::new(0, 1), &9)));
    /// ```
    pub fn iter(&self) -> Iter<'_, T> {
        self.as_view().iter()
    }

    /// Every cell for changing, with its position, in reading order.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        self.as_view_mut().into_iter()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Every cell for changing, in reading order.
    pub fn cells_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// The first position in reading order whose cell passes `test`.
    pub fn position(&self, test: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.size.pos_at(self.cells.iter().position(test)?)
    }

    /// One row as a slice, or `None` if there is no such row.
    #[must_use]
    pub fn row(&self, row: usize) -> Option<&[T]> {
        self.as_view().row(row)
    }

    /// One row as a mutable slice, or `None` if there is no such row.
    #[must_use]
    pub fn row_mut(&mut self, row: usize) -> Option<&mut [T]> {
        self.cells.get_mut(Layout::packed(self.size).row(row)?)
    }

    /// The rows as slices, from the top. Their number is `size().rows`.
    #[must_use]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.as_view().rows()
    }

    /// The rows as mutable slices, from the top.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        Rows::new_mut(&mut self.cells, Layout::packed(self.size))
    }

    /// The cells of one column from the top, or `None` if there is no such column.
    #[must_use]
    pub fn column(&self, col: usize) -> Option<Line<'_, T>> {
        self.as_view().column(col)
    }

    /// The cells of one column for changing, or `None` if there is no such column.
    #[must_use]
    pub fn column_mut(&mut self, col: usize) -> Option<LineMut<'_, T>> {
        Some(LineMut::new(&mut self.cells, Layout::packed(self.size).column(col)?))
    }

    /// The columns, from the left. This reads the grid as if transposed, and moves no cell.
    ///
    /// ```
    /// use grid::grid;
    ///
    /// let totals: Vec<i32> = grid![[1, 2], [30, 40]].columns().map(|column| column.sum()).collect();
    /// assert_eq!(totals, [31, 42]);
    /// ```
    #[must_use]
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = Line<'_, T>> + ExactSizeIterator + Clone {
        self.as_view().columns()
    }

    /// The whole line that runs down and to the right through `pos`, or `None` if `pos` is outside.
    ///
    /// ```
    /// use grid::grid;
    ///
    /// let table = grid![[1, 2, 3], [4, 5, 6], [7, 8, 9]];
    /// assert!(table.diagonal((1, 1)).unwrap().eq(&[1, 5, 9]));
    /// assert!(table.anti_diagonal((2, 1)).unwrap().eq(&[6, 8]));
    /// ```
    #[must_use]
    pub fn diagonal(&self, pos: impl Into<Pos>) -> Option<Line<'_, T>> {
        self.as_view().diagonal(pos)
    }

    /// [`diagonal`](Self::diagonal) for changing.
    #[must_use]
    pub fn diagonal_mut(&mut self, pos: impl Into<Pos>) -> Option<LineMut<'_, T>> {
        Some(LineMut::new(&mut self.cells, Layout::packed(self.size).diagonal(pos.into())?))
    }

    /// Every [`diagonal`](Self::diagonal), from the bottom-left corner to the top right.
    #[must_use]
    pub fn diagonals(
        &self,
    ) -> impl DoubleEndedIterator<Item = Line<'_, T>> + ExactSizeIterator + Clone {
        self.as_view().diagonals()
    }

    /// The whole line that runs down and to the left through `pos`, or `None` if `pos` is outside.
    #[must_use]
    pub fn anti_diagonal(&self, pos: impl Into<Pos>) -> Option<Line<'_, T>> {
        self.as_view().anti_diagonal(pos)
    }

    /// [`anti_diagonal`](Self::anti_diagonal) for changing.
    #[must_use]
    pub fn anti_diagonal_mut(&mut self, pos: impl Into<Pos>) -> Option<LineMut<'_, T>> {
        Some(LineMut::new(&mut self.cells, Layout::packed(self.size).anti_diagonal(pos.into())?))
    }

    /// Every [`anti_diagonal`](Self::anti_diagonal), from the top-left corner to the bottom right.
    #[must_use]
    pub fn anti_diagonals(
        &self,
    ) -> impl DoubleEndedIterator<Item = Line<'_, T>> + ExactSizeIterator + Clone {
        self.as_view().anti_diagonals()
    }

    /// The cells that are one of `jumps` away from `pos`, in the order of `jumps`.
    ///
    /// [`Offset::ORTHOGONAL`] gives four directions and [`Offset::KING`] eight. To change cells
    /// during the loop, take their positions from [`Size::neighbours`](crate::Size::neighbours).
    ///
    /// `pos` may be outside, though one with a coordinate above `isize::MAX` has no neighbours.
    /// An array of up to eight jumps, passed by value, is tried all at once and is the quickest.
    ///
    /// ```
    /// use grid::{Offset, grid};
    ///
    /// let heights = grid![[5, 7], [2, 0]];
    /// let lowest = heights.neighbours((0, 0), Offset::ORTHOGONAL).min_by_key(|next| next.cell);
    /// assert_eq!(lowest.map(|next| next.direction), Some(Offset::DOWN));
    /// ```
    #[inline(always)]
    pub fn neighbours(
        &self,
        pos: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = Neighbour<'_, T>> {
        self.as_view().neighbours(pos, jumps)
    }

    /// The cell that each of `jumps` leads to from `pos` when opposite edges are joined.
    ///
    /// On a small grid two jumps may lead to the same cell, or back to `pos`.
    pub fn wrapping_neighbours(
        &self,
        pos: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = Neighbour<'_, T>> {
        self.as_view().wrapping_neighbours(pos, jumps)
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = (Pos, T);
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        IntoIter::new(self.cells, self.size)
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = (Pos, &'a T);
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = (Pos, &'a mut T);
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> IterMut<'a, T> {
        self.iter_mut()
    }
}
