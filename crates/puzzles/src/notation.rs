//! How a writer counts steps and names squares, so that messages can do the same.

use grid::{Pos, Size};

/// Whether counting starts at 1 or at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Numbering {
    /// 1, 2, 3 and so on.
    #[default]
    FromOne,
    /// 0, 1, 2 and so on.
    FromZero,
}

impl Numbering {
    /// The first number: 1 or 0.
    #[must_use]
    pub const fn first(self) -> u64 {
        match self {
            Self::FromOne => 1,
            Self::FromZero => 0,
        }
    }

    /// A stored report may hold any index.
    const fn of(self, index: usize) -> u64 {
        (index as u64).saturating_add(self.first())
    }
}

/// A way to write a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(crate) enum Notation {
    /// `d3`, on a board of this size.
    Names(Size),
    /// `(row,col)`.
    RowCol(Numbering),
    /// `(col,row)`.
    ColRow(Numbering),
}

impl Notation {
    /// `square` must be on the board.
    pub(crate) fn show(self, square: Pos) -> String {
        let pair = |a: usize, b: usize, numbering: Numbering| {
            format!("({},{})", numbering.of(a), numbering.of(b))
        };
        match self {
            Self::Names(size) => {
                size.square_name(square).map_or_else(|| square.to_string(), |name| name.to_string())
            }
            Self::RowCol(numbering) => pair(square.row, square.col, numbering),
            Self::ColRow(numbering) => pair(square.col, square.row, numbering),
        }
    }

    /// "a1, b3 and c5", or "a1, b3, c5 and 4 more" if there are `total` in all.
    pub(crate) fn show_list(self, squares: &[Pos], total: u64) -> String {
        let mut items: Vec<String> = squares.iter().map(|&square| self.show(square)).collect();
        if total > squares.len() as u64 {
            items.push(format!("{} more", total - squares.len() as u64));
        }
        in_a_list(&items)
    }

    /// "rank 3", "row 5" or "rows 5 to 7". The rows must be on the board.
    pub(crate) fn show_rows(self, first: usize, last: usize) -> String {
        let rank = |size: Size, row: usize| size.rows.saturating_sub(row) as u64;
        let (noun, low, high) = match self {
            Self::Names(size) => ("rank", rank(size, last), rank(size, first)),
            Self::RowCol(numbering) | Self::ColRow(numbering) => {
                ("row", numbering.of(first), numbering.of(last))
            }
        };
        if low == high { format!("{noun} {low}") } else { format!("{noun}s {low} to {high}") }
    }
}

/// "a, b and c".
pub(crate) fn in_a_list(items: &[String]) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `A` to `Z`, `a` to `z`, then accented letters: enough for every region that a puzzle can have.
pub(crate) fn region_letter(region: usize) -> char {
    ('A'..='Z').chain('a'..='z').chain('Ā'..='ǿ').nth(region).unwrap_or('?')
}

/// A square of a claimed answer, which need not be on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claimed {
    On(Pos),
    /// As it was written: a `Pos` cannot hold `a9` of an 8x8 board.
    Off(Box<str>),
}

impl Claimed {
    pub(crate) fn new(square: Pos, size: Size) -> Self {
        if size.contains(square) { Self::On(square) } else { Self::Off(square.to_string().into()) }
    }

    pub(crate) fn square(&self) -> Option<Pos> {
        match *self {
            Self::On(square) => Some(square),
            Self::Off(_) => None,
        }
    }
}
