//! Where the cells of a rectangle lie in a flat slice.

use core::ops::{Bound, Range, RangeBounds};

use crate::pos::Pos;
use crate::size::Size;

/// A rectangle whose rows start `stride` cells apart, in a slice that runs from its first cell
/// to its last. The cells exist, so no index into them overflows.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) size: Size,
    /// At least 1, and at least `size.cols` if there are any cells.
    pub(crate) stride: usize,
}

/// Evenly spaced cells of a slice: a column or a diagonal.
pub(crate) struct Run {
    /// From the first cell to the last.
    pub(crate) span: Range<usize>,
    /// At least 1.
    pub(crate) step: usize,
}

impl Layout {
    /// The layout of a whole grid, with no gaps between its rows.
    #[inline]
    pub(crate) fn packed(size: Size) -> Self {
        Self { size, stride: size.cols.max(1) }
    }

    #[inline]
    pub(crate) fn index_of(self, pos: Pos) -> Option<usize> {
        self.size.contains(pos).then(|| pos.row * self.stride + pos.col)
    }

    #[inline]
    pub(crate) fn row(self, row: usize) -> Option<Range<usize>> {
        (row < self.size.rows).then(|| self.span(Pos::new(row, 0), Size::new(1, self.size.cols)))
    }

    /// The part in `rows` and `cols`, and the span of the slice that holds it.
    pub(crate) fn part(
        self,
        rows: impl RangeBounds<usize>,
        cols: impl RangeBounds<usize>,
    ) -> Option<(Self, Range<usize>)> {
        let (rows, cols) = (within(rows, self.size.rows)?, within(cols, self.size.cols)?);
        let size = Size::new(rows.len(), cols.len());
        Some((Self { size, ..self }, self.span(Pos::new(rows.start, cols.start), size)))
    }

    #[inline]
    pub(crate) fn column(self, col: usize) -> Option<Run> {
        (col < self.size.cols).then(|| self.nth_column(col))
    }

    /// The line down and to the right through `pos`.
    #[inline]
    pub(crate) fn diagonal(self, pos: Pos) -> Option<Run> {
        self.size.contains(pos).then(|| self.nth_diagonal(self.size.rows - 1 - pos.row + pos.col))
    }

    /// The line down and to the left through `pos`.
    #[inline]
    pub(crate) fn anti_diagonal(self, pos: Pos) -> Option<Run> {
        self.size.contains(pos).then(|| self.nth_anti_diagonal(pos.row + pos.col))
    }

    /// How many diagonals run in each of the two directions.
    #[inline]
    pub(crate) fn diagonal_count(self) -> usize {
        if self.size.is_empty() { 0 } else { self.size.rows - 1 + self.size.cols }
    }

    /// Column `n`, which must exist.
    #[inline]
    pub(crate) fn nth_column(self, n: usize) -> Run {
        Run { span: self.span(Pos::new(0, n), Size::new(self.size.rows, 1)), step: self.stride }
    }

    /// Diagonal `n` from the bottom-left corner, which must exist.
    #[inline]
    pub(crate) fn nth_diagonal(self, n: usize) -> Run {
        let last_row = self.size.rows - 1;
        let first = Pos::new(last_row.saturating_sub(n), n.saturating_sub(last_row));
        let len = (self.size.rows - first.row).min(self.size.cols - first.col);
        self.run(first, len, self.stride + 1)
    }

    /// Anti-diagonal `n` from the top-left corner, which must exist.
    #[inline]
    pub(crate) fn nth_anti_diagonal(self, n: usize) -> Run {
        let col = n.min(self.size.cols - 1);
        let first = Pos::new(n - col, col);
        let len = (self.size.rows - first.row).min(col + 1);
        // A stride of 1 means one column, where the line has one cell and any step will do.
        self.run(first, len, (self.stride - 1).max(1))
    }

    #[inline]
    fn run(self, first: Pos, len: usize, step: usize) -> Run {
        let start = first.row * self.stride + first.col;
        Run { span: start..start + (len - 1) * step + 1, step }
    }

    /// From the first cell to the last of a rectangle inside this one.
    #[inline]
    pub(crate) fn span(self, corner: Pos, size: Size) -> Range<usize> {
        if size.is_empty() {
            return 0..0;
        }
        let start = corner.row * self.stride + corner.col;
        start..start + (size.rows - 1) * self.stride + size.cols
    }
}

/// `range` as `start..end`, if it runs forwards and ends by `len`.
fn within(range: impl RangeBounds<usize>, len: usize) -> Option<Range<usize>> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start.checked_add(1)?,
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end.checked_add(1)?,
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    (start <= end && end <= len).then_some(start..end)
}
