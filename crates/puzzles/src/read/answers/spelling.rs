//! How the two numbers of a square are meant.

use grid::{Pos, Size};

use crate::error::Error;
use crate::notation::Numbering::{self, FromOne, FromZero};
use crate::notation::{Claimed, Notation};
use crate::read::error::{ReadError, Result};
use crate::read::form::Form::{self, *};
use crate::read::results::Claim;
use crate::read::text::Page;
use Spelling::{ColRow, Names, RowCol};

/// A square as written: a rank and a column from 1, or the two numbers of a pair.
pub(super) type Written = [i64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Names,
    RowCol(Numbering),
    ColRow(Numbering),
}

impl Spelling {
    pub(super) fn notation(self, size: Size) -> Notation {
        match self {
            Names => Notation::Names(size),
            RowCol(numbering) => Notation::RowCol(numbering),
            ColRow(numbering) => Notation::ColRow(numbering),
        }
    }

    pub(super) fn first(self) -> i64 {
        i64::from(!matches!(self, RowCol(FromZero) | ColRow(FromZero)))
    }

    /// How far a square is, from 0, along the rows and along the columns. Names count rows from
    /// the bottom.
    pub(super) fn distances(self, [a, b]: Written) -> [Option<usize>; 2] {
        let distance = |it: i64| {
            (it >= self.first()).then(|| (it - self.first()).try_into().unwrap_or(usize::MAX))
        };
        if let ColRow(_) = self { [b, a] } else { [a, b] }.map(distance)
    }

    pub(super) fn locate(self, square: Written, size: Size) -> Claimed {
        match self.distances(square) {
            [Some(row), Some(col)] if size.contains((row, col)) => {
                Claimed::On(Pos::new(if self == Names { size.rows - 1 - row } else { row }, col))
            }
            _ => Claimed::Off(self.show(square).into()),
        }
    }

    pub(super) fn show(self, square @ [a, b]: Written) -> String {
        let name = |col| Size::new(1, usize::MAX).square_name((0, col));
        let name = self.distances(square)[1].filter(|_| self == Names).and_then(name);
        name.map_or_else(|| format!("({a},{b})"), |name| format!("{}{a}", name.file()))
    }
}

/// The forms of one kind of list, in the order of [`SPELLINGS`], and what to say when the answer
/// is right only with rows and columns swapped.
pub(super) struct Forms([Form; 4], &'static str);

const SPELLINGS: [Spelling; 4] =
    [RowCol(FromZero), RowCol(FromOne), ColRow(FromZero), ColRow(FromOne)];

pub(super) const PAIRS: Forms = Forms(
    [PairsFromZero, PairsFromOne, XyFromZero, XyFromOne],
    "the answer is wrong if its pairs are (row,col), and right if they are (col,row)",
);

pub(super) const COLUMNS: Forms = Forms(
    [ColumnsFromZero, ColumnsFromOne, RowsFromZero, RowsFromOne],
    "the answer is wrong if it gives each row's column, and right if each column's row",
);

impl Forms {
    pub(super) fn chosen(&self, page: &Page) -> Option<Spelling> {
        let chosen = page.options.chosen(&self.0)?;
        Some(SPELLINGS[self.0.iter().position(|&form| form == chosen)?])
    }

    /// Reads as the caller chose, or as the text `stated`, or else with rows first. If that gives a
    /// wrong answer and another spelling a right one, only the caller can tell which was meant.
    pub(super) fn settle<P, R>(
        &self,
        page: &Page,
        stated: Option<Spelling>,
        is_from_zero: bool,
        read: impl Fn(Spelling) -> Result<Claim<P, R>>,
    ) -> Result<Claim<P, R>> {
        let (known, usual) = (self.chosen(page).or(stated), usize::from(!is_from_zero));
        let claim = read(known.unwrap_or(SPELLINGS[usual]))?;
        let questions = [
            "the answer is wrong if it counts from 1, and right from 0",
            "the answer is wrong if it counts from 0, and right from 1",
        ];
        for other in (0..4).filter(|&other| other != usual && known.is_none() && !claim.is_valid())
        {
            let (question, forms) =
                (*questions.get(other).unwrap_or(&self.1), [self.0[usual], self.0[other]]);
            match read(SPELLINGS[other]) {
                Err(stop @ ReadError::Puzzle(Error::Stopped(_))) => return Err(stop),
                Ok(right) if right.is_valid() => {
                    return Err(ReadError::Ambiguous { line: claim.line, question, forms });
                }
                _ => {}
            }
        }
        Ok(claim)
    }
}
