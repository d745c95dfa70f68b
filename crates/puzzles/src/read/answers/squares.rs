//! Answers that list their squares: names such as `a1` and `Na1-b3`, or pairs of numbers.

use grid::Size;
use rustc_hash::FxHashSet;

use super::numbered::{self, Record, is_numbers};
use super::spelling::{PAIRS, Spelling, Written};
use crate::control::BudgetedVec;
use crate::read::error::Result;
use crate::read::results::{Claim, a_board};
use crate::read::text::{Content, Holds, LineUse, Page, Row, Spacing};
use crate::read::text::{column, names, sections};

pub(super) fn is_mostly_names(rows: &[Row]) -> bool {
    let is_names = |row: &&Row| row.holds == Holds::Names;
    rows.iter().filter(is_names).count() * 2 > rows.len() || rows.len() == 2 && is_names(&&rows[1])
}

pub(super) fn is_mostly_pairs(rows: &[Row]) -> bool {
    rows.iter().filter(|row| is_numbers(row, 2)).count() * 2 > rows.len()
}

#[derive(Clone, Copy)]
enum Syntax {
    /// The first letter may be the `piece`'s. Its case shows that, unless all long names have it.
    Names {
        piece: u8,
        in_any_case: bool,
    },
    Pairs(Record),
    /// `r5c3`, as Sudoku players write.
    RowsAndColumns,
    /// One number for each square: they count from `first`, with so many `cols` to a row.
    Indexes {
        first: i64,
        cols: i64,
    },
}

impl Syntax {
    fn of(page: &Page, rows: &[Row]) -> Self {
        if !is_mostly_names(rows) {
            return Self::Pairs(Record::with_ordinals(page, rows).unwrap_or(Record::PAIR));
        }
        let mut letters = all_names(rows).zip([b"r", b"c"].into_iter().cycle());
        if letters.all(|((file, _), letter)| file.eq_ignore_ascii_case(letter))
            && all_names(rows).count().is_multiple_of(2)
        {
            return Self::RowsAndColumns;
        }
        let piece = if page.content == Content::Tours { b'N' } else { b'Q' };
        // `nb3` is also a square of a wide board.
        let is_wide =
            page.options.size.is_some_and(|size| size.cols as i64 >= column(&[piece, b'a']));
        let has_piece =
            |(file, _): (&[u8], _)| file.len() == 1 || file[0].eq_ignore_ascii_case(&piece);
        let in_any_case = !is_wide && all_names(rows).all(has_piece);
        Self::Names { piece, in_any_case }
    }

    fn squares<'r>(self, rows: &'r [Row]) -> Box<dyn Iterator<Item = Written> + 'r> {
        match self {
            Self::Pairs(record) => Box::new(rows.iter().filter_map(move |row| record.pair(row))),
            Self::RowsAndColumns => {
                let mut numbers = all_names(rows).map(|(_, number)| number);
                Box::new(std::iter::from_fn(move || Some([numbers.next()?, numbers.next()?])))
            }
            Self::Indexes { first, cols } => {
                let indexes = rows.iter().flat_map(Row::numbers);
                Box::new(
                    indexes
                        .map(move |it| it.saturating_sub(first))
                        .map(move |it| [it / cols, it % cols]),
                )
            }
            Self::Names { piece, in_any_case } => {
                Box::new(all_names(rows).map(move |(file, rank)| {
                    let has_piece =
                        file.len() > 1 && (in_any_case || file[0] == piece && file[1] >= b'a');
                    [rank, column(&file[has_piece.into()..])]
                }))
            }
        }
    }
}

/// Move numbers and dashes are passed over.
fn all_names<'r>(rows: &'r [Row]) -> impl Iterator<Item = (&'r [u8], i64)> {
    rows.iter().flat_map(Row::words).flat_map(names).flatten()
}

/// One answer's squares. They are read from the rows each time, as there may be millions.
pub(super) struct List<'r, 'a> {
    pub(super) line: usize,
    pub(super) len: usize,
    /// The largest of the squares' first numbers, and of their second.
    farthest: Written,
    has_zero: bool,
    rows: &'r [Row<'a>],
    syntax: Syntax,
    /// Each square with its step, where those have put them in another order.
    pub(super) by_step: Option<BudgetedVec<(i64, Written)>>,
}

impl<'r, 'a> List<'r, 'a> {
    /// Reads each list in a section.
    pub(super) fn each(
        page: &Page,
        rows: &'r [Row<'a>],
        mut each: impl FnMut(Self) -> Result<()>,
    ) -> Result<()> {
        let (title, rows) = rows.split_at(has_title(page, rows).into());
        page.cast_rows(title, LineUse::Aside);
        let syntax = Syntax::of(page, rows);
        // A right answer uses each square once, and if it is of queens each row.
        let key = |[row, col]: Written| [row, if page.content == Content::Tours { col } else { 0 }];
        let keys = |rows| FxHashSet::from_iter(syntax.squares(rows).map(key));
        let lines = || rows.chunk_by(|a, b| page.line_of(a.text) == page.line_of(b.text));
        let is_one_a_line = lines().nth(1).zip(lines().next()).is_some_and(|(second, first)| {
            keys(first).len() > 2 && sections::starts_again(&keys(first), &keys(second))
        });
        let answers = match is_one_a_line {
            true => sections::answers(page, rows, lines(), keys),
            false => sections::answers(page, rows, sections::blocks(rows, Spacing::Rule), keys),
        };
        answers?.into_iter().try_for_each(|rows| each(Self::new(page, rows, rows[0].text)?))
    }

    /// The one list that `rows` are, which starts `at` this text.
    pub(super) fn new(page: &Page, rows: &'r [Row<'a>], at: &str) -> Result<Self> {
        Self::in_syntax(page, rows, page.line_of(at), Syntax::of(page, rows))
    }

    /// The squares whose indexes `rows` have, if they count from `first` and a row has `cols`.
    pub(super) fn of_indexes(
        page: &Page,
        rows: &'r [Row<'a>],
        first: i64,
        cols: i64,
    ) -> Result<Self> {
        Self::in_syntax(page, rows, page.line_of(rows[0].text), Syntax::Indexes { first, cols })
    }

    fn in_syntax(page: &Page, rows: &'r [Row<'a>], line: usize, syntax: Syntax) -> Result<Self> {
        if let Syntax::Pairs(record) = syntax {
            record.require(page, rows)?;
        }
        let (mut len, mut farthest, mut has_zero) = (0, [0; 2], false);
        for square in syntax.squares(rows) {
            page.spend(1)?;
            farthest = [0, 1].map(|axis| farthest[axis].max(square[axis]));
            (len, has_zero) = (len + 1, has_zero || square.contains(&0));
        }
        Ok(Self { line, len, farthest, has_zero, rows, syntax, by_step: None })
    }

    pub(super) fn squares(&self) -> Box<dyn Iterator<Item = Written> + '_> {
        match &self.by_step {
            Some(sorted) => Box::new(sorted.iter().map(|&(_, square)| square)),
            None => self.syntax.squares(self.rows),
        }
    }

    /// The list in the order of its squares' own step numbers, if that is another.
    pub(super) fn sorted(self, page: &Page) -> Result<Option<Self>> {
        // On a single line of squares, their places would pass for steps.
        let is_a_line = self.farthest.iter().any(|&far| far >= self.len as i64 - 1);
        let steps = if is_a_line { None } else { numbered::steps(page, self.rows, self.len)? };
        let Some(steps) = steps else { return Ok(None) };
        let numbered = steps.iter().copied().zip(self.squares());
        let mut sorted = BudgetedVec::collect(self.len, numbered, &mut page.meter.pacer())?;
        sorted.sort_unstable();
        Ok(Some(Self { by_step: Some(sorted), ..self }))
    }

    /// The smallest board that holds the squares.
    pub(super) fn board(&self, spelling: Spelling) -> Size {
        let [rows, cols] =
            spelling.distances(self.farthest).map(|it| it.unwrap_or(0).saturating_add(1));
        Size::new(rows, cols)
    }

    /// Reads the list in the spelling that it has, on a board of this `size` if that is known.
    pub(super) fn settle<P, R>(
        &self,
        page: &Page,
        stated: Option<Spelling>,
        size: Option<Size>,
        read: impl Fn(Spelling) -> Result<Claim<P, R>>,
    ) -> Result<Claim<P, R>> {
        let [row, col] = self.farthest.map(|it| it.try_into().unwrap_or(usize::MAX));
        let fits = size.is_some_and(|size| size.contains((row, col)));
        match self.syntax {
            Syntax::Names { .. } => read(Spelling::Names),
            _ => PAIRS.settle(page, stated, self.has_zero || fits, read),
        }
    }
}

/// A lone name on top, such as `Q1`, is a title if it is set apart and cannot belong to the list.
fn has_title(page: &Page, rows: &[Row]) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    let is_apart = second.width() > 2
        || second.gap == Spacing::Blank && rest.first().is_none_or(|it| it.gap == Spacing::None);
    let is_title = || {
        let syntax = Syntax::of(page, &rows[1..]);
        let others = || syntax.squares(&rows[1..]);
        let [title] = syntax.squares(&rows[..1]).collect::<Vec<_>>()[..] else { return false };
        others().any(|other| other == title)
            || (0..2).any(|axis| others().all(|other| other[axis] < title[axis]))
    };
    first.width() == 1 && first.holds == Holds::Names && is_apart && is_title()
}

/// "square names on an 8x8 board", and how its size is known if it was not given.
pub(super) fn describe(spelling: Spelling, size: Size, is_known: bool) -> String {
    let squares = match spelling {
        Spelling::Names => "square names".into(),
        Spelling::RowCol(_) => format!("(row,col) pairs from {}", spelling.first()),
        Spelling::ColRow(_) => format!("(col,row) pairs from {}", spelling.first()),
    };
    let how = if is_known { "" } else { ", the smallest that holds them" };
    format!("{squares} on {}{how}", a_board(size))
}
