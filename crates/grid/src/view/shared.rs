//! A rectangle of a grid, borrowed for reading.

use core::ops::{Index, RangeBounds};

use crate::error::out_of_bounds;
use crate::iter::{Iter, Line, Rows};
use crate::landings::{Landings, rarely};
use crate::layout::Layout;
use crate::neighbour::Neighbour;
use crate::offset::Offset;
use crate::pos::Pos;
use crate::size::Size;

/// A rectangle of a [`Grid`](crate::Grid), borrowed for reading.
///
/// It copies no cells, and positions count from its own top-left corner. Two views are equal
/// when their sizes and cells are.
///
/// ```
/// use grid::grid;
///
/// let table = grid![[1, 2, 3], [4, 5, 6], [7, 8, 9]];
/// let corner = table.view(1.., 1..).unwrap();
/// assert_eq!(corner[(0, 0)], 5);
/// assert_eq!(corner.cells().sum::<i32>(), 28);
/// assert_eq!(corner.to_grid(), grid![[5, 6], [8, 9]]);
/// ```
pub struct View<'a, T> {
    cells: &'a [T],
    layout: Layout,
}

impl<'a, T> View<'a, T> {
    pub(crate) fn new(cells: &'a [T], layout: Layout) -> Self {
        Self { cells, layout }
    }

    /// The number of rows and columns.
    #[must_use]
    pub const fn size(self) -> Size {
        self.layout.size
    }

    /// The cell at `pos`, or `None` if it is outside the view.
    #[must_use]
    pub fn get(self, pos: impl Into<Pos>) -> Option<&'a T> {
        self.cells.get(self.layout.index_of(pos.into())?)
    }

    /// The part in `rows` and `cols`, or `None` if a range runs backwards or past the edge.
    #[must_use]
    pub fn view(
        self,
        rows: impl RangeBounds<usize>,
        cols: impl RangeBounds<usize>,
    ) -> Option<Self> {
        let (layout, span) = self.layout.part(rows, cols)?;
        Some(Self::new(&self.cells[span], layout))
    }

    /// Every part of `size`, with the position of its top-left corner, in reading order.
    ///
    /// The parts overlap. There are none if `size` is empty or does not fit.
    pub fn windows(self, size: impl Into<Size>) -> impl Iterator<Item = (Pos, Self)> + Clone {
        let size = size.into();
        let places = |whole: usize, part: usize| match part.checked_sub(1) {
            Some(overhang) => whole.saturating_sub(overhang),
            None => 0,
        };
        let corners =
            Size::new(places(self.size().rows, size.rows), places(self.size().cols, size.cols));
        corners.positions().map(move |corner| {
            let span = self.layout.span(corner, size);
            (corner, Self::new(&self.cells[span], Layout { size, ..self.layout }))
        })
    }

    /// Every cell with its position, in reading order.
    pub fn iter(self) -> Iter<'a, T> {
        Iter::new(self.cells, self.layout)
    }

    /// Every cell, in reading order.
    #[must_use]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = &'a T> + ExactSizeIterator + Clone {
        self.iter().map(|(_, cell)| cell)
    }

    /// One row as a slice, or `None` if there is no such row.
    #[must_use]
    pub fn row(self, row: usize) -> Option<&'a [T]> {
        self.cells.get(self.layout.row(row)?)
    }

    /// The rows as slices, from the top.
    #[must_use]
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        Rows::new(self.cells, self.layout)
    }

    /// The cells of one column, or `None` if there is no such column.
    #[must_use]
    pub fn column(self, col: usize) -> Option<Line<'a, T>> {
        Some(Line::new(self.cells, self.layout.column(col)?))
    }

    /// The columns, from the left.
    #[must_use]
    pub fn columns(
        self,
    ) -> impl DoubleEndedIterator<Item = Line<'a, T>> + ExactSizeIterator + Clone {
        (0..self.size().cols).map(move |col| Line::new(self.cells, self.layout.nth_column(col)))
    }

    /// The whole line that runs down and to the right through `pos`, or `None` if `pos` is outside.
    #[must_use]
    pub fn diagonal(self, pos: impl Into<Pos>) -> Option<Line<'a, T>> {
        Some(Line::new(self.cells, self.layout.diagonal(pos.into())?))
    }

    /// The whole line that runs down and to the left through `pos`, or `None` if `pos` is outside.
    #[must_use]
    pub fn anti_diagonal(self, pos: impl Into<Pos>) -> Option<Line<'a, T>> {
        Some(Line::new(self.cells, self.layout.anti_diagonal(pos.into())?))
    }

    /// Every [`diagonal`](Self::diagonal), from the bottom-left corner to the top right.
    #[must_use]
    pub fn diagonals(
        self,
    ) -> impl DoubleEndedIterator<Item = Line<'a, T>> + ExactSizeIterator + Clone {
        (0..self.layout.diagonal_count())
            .map(move |n| Line::new(self.cells, self.layout.nth_diagonal(n)))
    }

    /// Every [`anti_diagonal`](Self::anti_diagonal), from the top-left corner to the bottom right.
    #[must_use]
    pub fn anti_diagonals(
        self,
    ) -> impl DoubleEndedIterator<Item = Line<'a, T>> + ExactSizeIterator + Clone {
        (0..self.layout.diagonal_count())
            .map(move |n| Line::new(self.cells, self.layout.nth_anti_diagonal(n)))
    }

    /// The cells of the view that are one of `jumps` away from `pos`, in the order of `jumps`.
    #[inline(always)]
    pub fn neighbours(
        self,
        pos: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = Neighbour<'a, T>> {
        let (from, mut cells) = (pos.into(), self.cells);
        // Only from this far out could a coordinate overflow, and wrap to the inside.
        if (from.row | from.col) > isize::MAX as usize {
            rarely();
            cells = &[];
        }
        Landings::new(jumps.into_iter(), move |direction: Offset| {
            // A negative coordinate wraps to more than any grid with cells has, and so is outside.
            let row = from.row.wrapping_add_signed(direction.rows);
            let pos = Pos::new(row, from.col.wrapping_add_signed(direction.cols));
            let cell = cells.get(self.layout.index_of(pos)?)?;
            Some(Neighbour { direction, pos, cell })
        })
    }

    /// The cell that each of `jumps` leads to from `pos` when the view's opposite edges are joined.
    pub fn wrapping_neighbours(
        self,
        pos: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = Neighbour<'a, T>> {
        let pos = pos.into();
        jumps.into_iter().map(Into::into).filter_map(move |direction| {
            let pos = self.size().wrapping_step(pos, direction)?;
            Some(Neighbour { direction, pos, cell: self.get(pos)? })
        })
    }
}

// Deriving would demand `T: Copy`.
impl<T> Copy for View<'_, T> {}

impl<T> Clone for View<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: PartialEq> PartialEq for View<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.cells().eq(other.cells())
    }
}

impl<T: Eq> Eq for View<'_, T> {}

impl<T, P: Into<Pos>> Index<P> for View<'_, T> {
    type Output = T;

    /// # Panics
    ///
    /// If `pos` is outside. [`View::get`] returns `None` instead.
    #[track_caller]
    fn index(&self, pos: P) -> &T {
        let pos = pos.into();
        let Some(cell) = self.get(pos) else { out_of_bounds(pos, self.size()) };
        cell
    }
}

impl<'a, T> IntoIterator for View<'a, T> {
    type Item = (Pos, &'a T);
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}
