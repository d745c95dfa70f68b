//! Rectangles of a board, described so that one piece of code serves rows and columns alike.

use std::ops::Range;

use grid::{Offset, Pos, Size};

use crate::geometry::Leaper;
use crate::tour::theorems::{FourWideHalf, is_light};

/// The direction in which an area is cut into slices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    /// A slice is some whole rows.
    Rows,
    /// A slice is some whole columns.
    Cols,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::Rows, Self::Cols];

    pub(super) const fn other(self) -> Self {
        match self {
            Self::Rows => Self::Cols,
            Self::Cols => Self::Rows,
        }
    }

    /// The row or column of a square.
    pub(super) const fn line(self, square: Pos) -> usize {
        match self {
            Self::Rows => square.row,
            Self::Cols => square.col,
        }
    }

    /// The square where a line of this axis meets one of the other.
    pub(super) const fn square(self, line: usize, across: usize) -> Pos {
        match self {
            Self::Rows => Pos::new(line, across),
            Self::Cols => Pos::new(across, line),
        }
    }

    pub(super) const fn offset(self, lines: isize) -> Offset {
        match self {
            Self::Rows => Offset::new(lines, 0),
            Self::Cols => Offset::new(0, lines),
        }
    }
}

/// The squares of a rectangle, or of one half of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) origin: Pos,
    pub(super) size: Size,
    half: Option<FourWideHalf>,
}

impl Area {
    pub(super) const fn whole(size: Size) -> Self {
        Self { origin: Pos::new(0, 0), size, half: None }
    }

    /// The area must span a board four wide, and be longer than that.
    pub(super) const fn only(self, half: FourWideHalf) -> Self {
        Self { half: Some(half), ..self }
    }

    pub(super) const fn lines(self, axis: Axis) -> Range<usize> {
        let first = axis.line(self.origin);
        first..first + axis.line(Pos::new(self.size.rows, self.size.cols))
    }

    pub(super) fn slice(self, axis: Axis, lines: Range<usize>) -> Self {
        let across = self.lines(axis.other());
        let extent = axis.square(lines.len(), across.len());
        let size = Size::new(extent.row, extent.col);
        Self { origin: axis.square(lines.start, across.start), size, ..self }
    }

    pub(super) fn contains(self, square: Pos) -> bool {
        Axis::BOTH.iter().all(|&axis| self.lines(axis).contains(&axis.line(square)))
            && self.half.is_none_or(|half| half == FourWideHalf::of(square, self.size))
    }

    /// The squares at most `reach` rows and columns away from `centre`.
    pub(super) fn squares_near(self, centre: Pos, reach: usize) -> impl Iterator<Item = Pos> {
        let lines = move |middle: usize| middle.saturating_sub(reach)..=middle + reach;
        lines(centre.row)
            .flat_map(move |row| lines(centre.col).map(move |col| Pos::new(row, col)))
            .filter(move |&square| self.contains(square))
    }

    /// The squares one move from `from`, which may lie outside.
    pub(super) fn moves_from(self, from: Pos) -> impl Iterator<Item = Pos> {
        self.squares_near(from, 2).filter(move |&to| Leaper::KNIGHT.connects(from, to))
    }

    /// Whether colours allow a path through all the squares with these ends.
    pub(super) fn colours_allow(self, from: Pos, to: Pos) -> bool {
        if self.size.rows % 2 == 1 && self.size.cols % 2 == 1 {
            [from, to].iter().all(|&end| is_light(end) == is_light(self.origin))
        } else {
            is_light(from) != is_light(to)
        }
    }

    pub(super) const fn to_local(self, square: Pos) -> Pos {
        Pos::new(square.row - self.origin.row, square.col - self.origin.col)
    }

    pub(super) const fn to_board(self, local: Pos) -> Pos {
        Pos::new(local.row + self.origin.row, local.col + self.origin.col)
    }
}
