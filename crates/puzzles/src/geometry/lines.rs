//! The lines along which a piece attacks. Two pieces attack each other when they share one.

use grid::{Pos, Size};

/// A family of lines that holds each square of a board exactly once.
///
/// The numbers are those of [`index`](Self::index). Along a row they never fall, and for columns
/// and diagonals they rise by one a square, so a row's squares are consecutive bits of a bit set.
///
/// ```text
///    Row       Column     Rising     Falling    Block (0, 0)   Block (1, 1)
///  0 0 0 0    0 1 2 3    0 1 2 3     2 3 4 5      0 0 1 1        0 1 1 2
///  1 1 1 1    0 1 2 3    1 2 3 4     1 2 3 4      0 0 1 1        3 4 4 5
///  2 2 2 2    0 1 2 3    2 3 4 5     0 1 2 3      3 3 4 4        3 4 4 5
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LineKind {
    Row,
    Column,
    /// The diagonals that rise to the right.
    Rising,
    Falling,
    /// Blocks of 2x2 squares, which overhang the top and the left edge by 0 or 1 squares.
    Block(u8, u8),
}

impl LineKind {
    pub(crate) const ROOK: [Self; 2] = [Self::Row, Self::Column];

    pub(crate) const BISHOP: [Self; 2] = [Self::Rising, Self::Falling];

    pub(crate) const QUEEN: [Self; 4] = [Self::Row, Self::Column, Self::Rising, Self::Falling];

    /// Two squares touch exactly when some block holds both.
    pub(crate) const KING: [Self; 4] =
        [Self::Block(1, 1), Self::Block(1, 0), Self::Block(0, 1), Self::Block(0, 0)];

    /// Every line of this kind has an [`index`](Self::index) below this number.
    pub(crate) const fn count(self, size: Size) -> usize {
        match self {
            Self::Row => size.rows,
            Self::Column => size.cols,
            Self::Rising | Self::Falling => (size.rows + size.cols).saturating_sub(1),
            Self::Block(..) => (size.rows / 2 + 1) * (size.cols / 2 + 1),
        }
    }

    /// Which line of this kind holds a square of the board. Its [`count`](Self::count) must fit.
    #[inline]
    pub(crate) const fn index(self, square: Pos, size: Size) -> usize {
        let Pos { row, col } = square;
        debug_assert!(row < size.rows && col < size.cols);
        match self {
            Self::Row => row,
            Self::Column => col,
            Self::Rising => row + col,
            Self::Falling => size.rows - 1 - row + col,
            Self::Block(top, left) => {
                (row + top as usize) / 2 * (size.cols / 2 + 1) + (col + left as usize) / 2
            }
        }
    }

    /// The squares of the line with this [`index`](Self::index), row by row.
    pub(crate) fn squares(self, index: usize, size: Size) -> impl Iterator<Item = Pos> {
        let Size { rows, cols } = size;
        let (across, down) = (index % (cols / 2 + 1), index / (cols / 2 + 1));
        let block = |nth: usize, overhang: u8, side: usize| {
            (2 * nth).saturating_sub(overhang.into())..side.min(2 * nth + 2 - usize::from(overhang))
        };
        let own_rows = match self {
            Self::Row => index..index + 1,
            Self::Column => 0..rows,
            Self::Rising => (index + 1).saturating_sub(cols)..rows.min(index + 1),
            Self::Falling => (rows - 1).saturating_sub(index)..rows.min(rows + cols - 1 - index),
            Self::Block(top, _) => block(down, top, rows),
        };
        own_rows.flat_map(move |row| {
            let only = |col: usize| col..col + 1;
            let own_cols = match self {
                Self::Row => 0..cols,
                Self::Column => only(index),
                Self::Rising => only(index - row),
                Self::Falling => only(index + row + 1 - rows),
                Self::Block(_, left) => block(across, left, cols),
            };
            own_cols.map(move |col| Pos::new(row, col))
        })
    }

    /// Whether one line of this kind holds both squares, on a board of any size.
    pub(crate) fn joins(self, one: Pos, other: Pos) -> bool {
        let is_diagonal = one.row.abs_diff(other.row) == one.col.abs_diff(other.col);
        let block = |at: usize, overhang: u8| at / 2 + at % 2 * usize::from(overhang);
        match self {
            Self::Row => one.row == other.row,
            Self::Column => one.col == other.col,
            Self::Rising => is_diagonal && one.row.cmp(&other.row) == other.col.cmp(&one.col),
            Self::Falling => is_diagonal && one.row.cmp(&other.row) == one.col.cmp(&other.col),
            Self::Block(top, left) => {
                block(one.row, top) == block(other.row, top)
                    && block(one.col, left) == block(other.col, left)
            }
        }
    }
}

/// One run of numbers for a board's lines of several kinds, each kind after the one before.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineNumbering<const KINDS: usize> {
    size: Size,
    /// Each kind, and the number of its first line.
    kinds: [(LineKind, usize); KINDS],
    end: usize,
}

impl<const KINDS: usize> LineNumbering<KINDS> {
    /// Numbers the lines from `first` on.
    pub(crate) fn new(kinds: [LineKind; KINDS], size: Size, first: usize) -> Self {
        let mut end = first;
        let kinds = kinds.map(|kind| {
            let start = end;
            end += kind.count(size);
            (kind, start)
        });
        Self { size, kinds, end }
    }

    /// The first number that is not used.
    pub(crate) const fn end(&self) -> usize {
        self.end
    }

    #[inline]
    pub(crate) fn through(&self, square: Pos) -> [usize; KINDS] {
        self.kinds.map(|(kind, start)| start + kind.index(square, self.size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check<const KINDS: usize>(kinds: [LineKind; KINDS], attacks: fn(usize, usize) -> bool) {
        for size in [Size::new(1, 1), Size::new(5, 5), Size::new(4, 7), Size::new(7, 2)] {
            for (kind, index) in kinds.iter().flat_map(|&k| (0..k.count(size)).map(move |i| (k, i)))
            {
                let expected = size.positions().filter(|&at| kind.index(at, size) == index);
                assert!(kind.squares(index, size).eq(expected), "{kind:?} {index} {size}");
            }
            let numbering = LineNumbering::new(kinds, size, 3);
            for (one, other) in size.positions().flat_map(|a| size.positions().map(move |b| (a, b)))
            {
                let (ours, theirs) = (numbering.through(one), numbering.through(other));
                assert!(ours.iter().all(|line| (3..numbering.end()).contains(line)));
                let shared = ours.map(|line| theirs.contains(&line));
                assert_eq!(shared, kinds.map(|kind| kind.joins(one, other)));
                let expected = attacks(one.row.abs_diff(other.row), one.col.abs_diff(other.col));
                assert_eq!(shared.contains(&true), expected, "{kinds:?} {one} {other}");
            }
        }
    }

    #[test]
    fn pieces_attack_the_squares_that_share_a_line_with_them() {
        check(LineKind::ROOK, |rows, cols| rows == 0 || cols == 0);
        check(LineKind::QUEEN, |rows, cols| rows == 0 || cols == 0 || rows == cols);
        check(LineKind::KING, |rows, cols| rows <= 1 && cols <= 1);
    }
}
