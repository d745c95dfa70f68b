//! Lists of squares: names such as `a1` and `Na1-b3`, or pairs of numbers.

use grid::{Pos, Size};

use super::cells::{FEWEST_CELLS, column, counts, is_names, number, split_names};
use super::row::Row;
use crate::notation::{Claimed, Notation, Numbering};
use crate::read::error::ReadError;

/// A square as written: a rank and a column from 0, or the two numbers of a pair.
pub(in crate::read) type Written = [i64; 2];

/// How to take the numbers of a [`Written`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Spelling {
    Names,
    RowCol(Numbering),
    ColRow(Numbering),
}

impl Spelling {
    pub(in crate::read) fn notation(self, size: Size) -> Notation {
        match self {
            Self::Names => Notation::Names(size),
            Self::RowCol(numbering) => Notation::RowCol(numbering),
            Self::ColRow(numbering) => Notation::ColRow(numbering),
        }
    }

    pub(in crate::read) fn numbering(self) -> Numbering {
        match self {
            Self::Names => Numbering::FromOne,
            Self::RowCol(numbering) | Self::ColRow(numbering) => numbering,
        }
    }

    pub(in crate::read) fn describe(self) -> String {
        match self {
            Self::Names => "square names".into(),
            Self::RowCol(numbering) => format!("(row,col) pairs from {}", numbering.first()),
            Self::ColRow(numbering) => format!("(col,row) pairs from {}", numbering.first()),
        }
    }

    /// How far a square is, from 0, along the rows and along the columns. Names count rows from
    /// the bottom.
    fn distances(self, [a, b]: Written) -> Option<(usize, usize)> {
        let from = |number: i64, first: u64| {
            let distance = u64::try_from(number).ok()?.checked_sub(first)?;
            Some(usize::try_from(distance).unwrap_or(usize::MAX))
        };
        match self {
            Self::Names => from(a, 1).zip(from(b, 0)),
            Self::RowCol(numbering) => from(a, numbering.first()).zip(from(b, numbering.first())),
            Self::ColRow(numbering) => from(b, numbering.first()).zip(from(a, numbering.first())),
        }
    }

    /// `farthest` has the largest first number of any square, and the largest second.
    pub(in crate::read) fn smallest_board(self, farthest: Written) -> Size {
        let least = [
            self.numbering().first() as i64,
            if self == Self::Names { 0 } else { self.numbering().first() as i64 },
        ];
        let (row, col) =
            self.distances([0, 1].map(|axis| farthest[axis].max(least[axis]))).unwrap_or_default();
        Size::new(row.saturating_add(1), col.saturating_add(1))
    }

    pub(in crate::read) fn locate(self, square: Written, size: Size) -> Claimed {
        match self.distances(square).filter(|&distances| size.contains(distances)) {
            None => Claimed::Off(self.show(square).into()),
            Some((up, col)) if self == Self::Names => {
                Claimed::On(Pos::new(size.rows - 1 - up, col))
            }
            Some(square) => Claimed::On(square.into()),
        }
    }

    pub(in crate::read) fn show(self, [a, b]: Written) -> String {
        let name = |col| Size::new(1, usize::MAX).square_name((0, col));
        match usize::try_from(b).ok().and_then(name) {
            Some(name) if self == Self::Names => format!("{}{a}", name.file()),
            _ => format!("({a},{b})"),
        }
    }
}

/// Whether a row is names, with at most an ordinal and a dash to each.
pub(in crate::read) fn is_named(row: &Row) -> bool {
    row.words().filter(|word| is_names(word)).count() * 3 >= row.width()
}

fn has_names(row: &Row) -> bool {
    row.words().any(is_names)
}

pub(in crate::read) fn is_mostly_names(rows: &[Row]) -> bool {
    let with_names = rows.iter().filter(|row| has_names(row)).count();
    with_names * 2 > rows.len() || rows.last().is_some_and(has_names) && rows.len() == 2
}

/// Reads names, and tells the piece's letter from a file: `nb3` is also a square of a wide board.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct NameReader {
    piece: u8,
    /// Whether a first letter is the piece's even where its case does not show it.
    in_any_case: bool,
}

impl NameReader {
    /// `piece` is a capital letter.
    pub(in crate::read) fn new(piece: u8, rows: &[Row], size: Option<Size>) -> Self {
        let names = rows.iter().flat_map(Row::words).filter_map(split_names).flatten();
        let mut long = names.map(|(letters, _)| letters.as_bytes()).filter(|name| name.len() > 1);
        let could_be_file = size.is_some_and(|size| size.cols as i64 > column(&[piece, b'a']));
        let in_any_case = !could_be_file && long.all(|name| name[0].eq_ignore_ascii_case(&piece));
        Self { piece, in_any_case }
    }

    /// Move numbers and dashes are passed over.
    pub(in crate::read) fn squares(self, rows: &[Row]) -> impl Iterator<Item = Written> {
        let names = rows.iter().flat_map(Row::words).filter_map(split_names).flatten();
        let file = move |letters: &[u8]| match letters {
            [piece, file @ ..] if *piece == self.piece && file.first() >= Some(&b'a') => {
                column(file)
            }
            [_, file @ ..] if self.in_any_case && !file.is_empty() => column(file),
            _ => column(letters),
        };
        names.map(move |(letters, rank)| [rank, file(letters.as_bytes())])
    }
}

pub(in crate::read) fn is_mostly_pairs(rows: &[Row]) -> bool {
    rows.iter().filter(|row| pair(row, 0).is_ok()).count() * 2 > rows.len()
}

/// The two numbers of a row, after `ordinals` others.
pub(in crate::read) fn pair(row: &Row, ordinals: usize) -> Result<Written, ReadError> {
    let mut numbers = numbers(row).skip(ordinals);
    match (numbers.next().transpose()?, numbers.next().transpose()?, numbers.next().transpose()?) {
        (Some(a), Some(b), None) => Ok([a, b]),
        _ => Err(ReadError::ragged(row.line(), row.width(), 2 + ordinals, "")),
    }
}

pub(in crate::read) fn numbers(row: &Row) -> impl Iterator<Item = Result<i64, ReadError>> {
    let unknown = |word| ReadError::unknown_word(row.line(), word, "a whole number");
    row.words().map(move |word| number(word).ok_or_else(|| unknown(word)))
}

/// Whether rows are such as `step,row,col`, with first numbers that count up.
pub(in crate::read) fn has_ordinals(rows: &[Row]) -> bool {
    rows.len() >= FEWEST_CELLS
        && rows.iter().all(|row| row.width() == 3)
        && counts(rows.iter().filter_map(|row| row.words().next())).is_some()
        && rows.iter().all(|row| pair(row, 1).is_ok())
}
