//! Answers that list their squares: where each list ends, and how its numbers are meant.

use std::hash::Hash;

use grid::Size;
use rustc_hash::FxHashSet;

use crate::error::Error;
use crate::notation::Numbering::{self, FromOne, FromZero};
use crate::read::error::ReadError;
use crate::read::form::Form;
use crate::read::options::Options;
use crate::read::results::{Claim, Report, a_board};
use crate::read::text::list::{self, NameReader, Spelling, Written};
use crate::read::text::{LineUse, Page, Row, Spacing, sections};

/// The forms of one kind of list, and what to say when two of them disagree.
pub(super) struct Forms {
    /// In the order of [`STYLES`].
    forms: [Form; 4],
    swapped: &'static str,
}

const STYLES: [Spelling; 4] = [
    Spelling::RowCol(FromZero),
    Spelling::RowCol(FromOne),
    Spelling::ColRow(FromZero),
    Spelling::ColRow(FromOne),
];

pub(super) const PAIRS: Forms = Forms {
    forms: [Form::PairsFromZero, Form::PairsFromOne, Form::XyFromZero, Form::XyFromOne],
    swapped: "the answer is wrong if its pairs are (row,col), and right if they are (col,row)",
};

pub(super) const COLUMNS: Forms = Forms {
    forms: [Form::ColumnsFromZero, Form::ColumnsFromOne, Form::RowsFromZero, Form::RowsFromOne],
    swapped: "the answer is wrong if it gives each row's column, and right if each column's row",
};

impl Forms {
    pub(super) fn chosen(&self, options: &Options) -> Option<Spelling> {
        let chosen = options.chosen(&self.forms)?;
        STYLES
            .into_iter()
            .zip(self.forms)
            .find_map(|(style, form)| (form == chosen).then_some(style))
    }

    /// Reads with rows first, counting from `numbering`. If that gives a wrong answer and another
    /// style a right one, only the caller can tell which was meant.
    pub(super) fn settle<P, R: Report>(
        &self,
        line: usize,
        numbering: Numbering,
        read: impl Fn(Spelling) -> Result<Claim<P, R>, ReadError>,
    ) -> Result<Claim<P, R>, ReadError> {
        let usual = usize::from(numbering == FromOne);
        let claim = read(STYLES[usual])?;
        if claim.is_valid() {
            return Ok(claim);
        }
        let is_right = |style| match read(style) {
            Err(stop @ ReadError::Puzzle(Error::Stopped(_))) => Err(stop),
            outcome => Ok(outcome.is_ok_and(|claim| claim.is_valid())),
        };
        let mut others = (0..STYLES.len()).filter(|&other| other != usual);
        let right = others
            .find_map(|other| is_right(STYLES[other]).map(|is| is.then_some(other)).transpose());
        let Some(other) = right.transpose()? else { return Ok(claim) };
        let question = match STYLES[other] {
            Spelling::RowCol(FromZero) => {
                "the answer is wrong if it counts from 1, and right from 0"
            }
            Spelling::RowCol(FromOne) => {
                "the answer is wrong if it counts from 0, and right from 1"
            }
            _ => self.swapped,
        };
        Err(ReadError::Ambiguous { line, question, forms: [self.forms[usual], self.forms[other]] })
    }
}

/// One answer's squares. They are read from the rows each time, as there may be millions.
pub(super) struct List<'r, 'a> {
    pub(super) line: usize,
    pub(super) len: usize,
    /// The largest of the squares' first numbers, and of their second.
    pub(super) farthest: Written,
    has_zero: bool,
    rows: &'r [Row<'a>],
    /// Without it the rows are pairs, each after so many `ordinals`.
    names: Option<NameReader>,
    ordinals: usize,
}

impl<'r, 'a> List<'r, 'a> {
    /// Reads each list in a section. `key` is the part of a square that a right answer uses once.
    pub(super) fn read_all<K: Eq + Hash>(
        page: &Page,
        rows: &'r [Row<'a>],
        (piece, size): (u8, Option<Size>),
        key: fn(Written) -> K,
        mut each: impl FnMut(Self) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let is_names = list::is_mostly_names(rows);
        let (title, rows) = rows.split_at(usize::from(has_title(rows, is_names, piece)));
        page.cast_rows(title, LineUse::Aside);
        let names = is_names.then(|| NameReader::new(piece, rows, size));
        let keys = |rows| -> FxHashSet<K> {
            Self::read(page, rows, names)
                .map(|list| list.squares().map(key).collect())
                .unwrap_or_default()
        };

        let lines = || rows.chunk_by(|a, b| a.line() == b.line());
        let is_one_a_line = lines().zip(lines().skip(1)).next().is_some_and(|(first, second)| {
            let first = keys(first);
            first.len() > 2 && sections::starts_again(&first, &keys(second))
        });
        let answers = if is_one_a_line {
            sections::answers(page, rows, lines(), keys)
        } else {
            sections::answers(page, rows, sections::blocks(rows, Spacing::Rule), keys)
        };
        answers?.into_iter().try_for_each(|rows| each(Self::read(page, rows, names)?))
    }

    /// The one list that `rows` are known to be.
    pub(super) fn whole(
        page: &Page,
        rows: &'r [Row<'a>],
        piece: u8,
        line: usize,
    ) -> Result<Self, ReadError> {
        let names = list::is_mostly_names(rows).then(|| NameReader::new(piece, rows, None));
        Ok(Self { line, ..Self::read(page, rows, names)? })
    }

    fn read(
        page: &Page,
        rows: &'r [Row<'a>],
        names: Option<NameReader>,
    ) -> Result<Self, ReadError> {
        let ordinals = usize::from(names.is_none() && list::has_ordinals(rows));
        let (mut len, mut farthest, mut has_zero) = (0, [0; 2], false);
        let mut count = |square: Written| {
            farthest = [0, 1].map(|axis| farthest[axis].max(square[axis]));
            (len, has_zero) = (len + 1, has_zero || square.contains(&0));
            page.spend(1)
        };
        match names {
            Some(names) => names.squares(rows).try_for_each(count)?,
            None => rows.iter().try_for_each(|row| count(list::pair(row, ordinals)?))?,
        }
        Ok(Self {
            line: rows.first().map_or(0, Row::line),
            len,
            farthest,
            has_zero,
            rows,
            names,
            ordinals,
        })
    }

    pub(super) fn squares(&self) -> Box<dyn Iterator<Item = Written> + '_> {
        match self.names {
            Some(names) => Box::new(names.squares(self.rows)),
            None => {
                Box::new(self.rows.iter().filter_map(|row| list::pair(row, self.ordinals).ok()))
            }
        }
    }

    pub(super) const fn is_names(&self) -> bool {
        self.names.is_some()
    }

    /// Reads the list in the style that it has, or that the caller chose.
    pub(super) fn settle<P, R: Report>(
        &self,
        options: &Options,
        size: Option<Size>,
        read: impl Fn(Spelling) -> Result<Claim<P, R>, ReadError>,
    ) -> Result<Claim<P, R>, ReadError> {
        if let Some(style) = self.is_names().then_some(Spelling::Names).or(PAIRS.chosen(options)) {
            return read(style);
        }
        let needed = Spelling::RowCol(FromZero).smallest_board(self.farthest);
        let fits = size.is_some_and(|size| needed.rows <= size.rows && needed.cols <= size.cols);
        PAIRS.settle(self.line, if self.has_zero || fits { FromZero } else { FromOne }, read)
    }
}

/// A lone word on top is a title if it is a number above pairs, or a name such as `Q1` that is
/// set apart and cannot belong to the list.
fn has_title(rows: &[Row], is_names: bool, piece: u8) -> bool {
    let [first, second, ..] = rows else { return false };
    let is_title = || {
        let is_apart = second.width() > 2
            || second.gap == Spacing::Blank
                && rows.get(2).is_none_or(|third| third.gap == Spacing::None);
        let names = NameReader::new(piece, &rows[1..], None);
        let others = || names.squares(&rows[1..]);
        let [title] = names.squares(&rows[..1]).collect::<Vec<_>>()[..] else { return false };
        let is_outside = |axis: usize| others().all(|other| other[axis] < title[axis]);
        is_apart && (others().any(|other| other == title) || is_outside(0) || is_outside(1))
    };
    first.width() == 1 && (!is_names || is_title())
}

/// "an 8x8 board", and how its size is known if it was not given.
pub(super) fn describe_board(size: Size, is_known: bool) -> String {
    let board = a_board(size);
    if is_known { board } else { format!("{board}, the smallest that holds them") }
}
