//! Telling the shape of a claimed placement, and reading those that list their squares.

use std::sync::Arc;

use grid::Size;

use super::queen_setting::{QueensClaims, QueensSetting};
use super::squares::{COLUMNS, List, PAIRS, describe_board};
use super::{queen_boards, queen_columns};
use crate::error::Error;
use crate::json::Field;
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::read::results::PlacementClaim;
use crate::read::text::list::{self, Spelling};
use crate::read::text::sections::{self, RowKind};
use crate::read::text::{FEWEST_CELLS, Mark, Page, Row, Rows, Spacing};
use crate::read::text::{fen, gutters, is_marks, is_names, json, number, rows, unseparated};

pub(in crate::read) fn placements(
    page: &Page,
    options: &Options,
    puzzle: Option<&Queens>,
) -> Result<Vec<PlacementClaim>, ReadError> {
    let puzzle = match (puzzle, options.size) {
        (Some(puzzle), _) => Some(puzzle.clone()),
        (None, Some(size)) if !size.is_square() => {
            return Err(
                Error::Conflict { first: "queens", second: "a size that is not square" }.into()
            );
        }
        (None, size) => size.map(|size| Queens::new(size.rows)),
    };
    let setting = QueensSetting { page, options, puzzle: puzzle.map(Arc::new) };
    let wanted = "placement: a board, a column for each row, a list of squares, or FEN";
    QueensClaims::collect(page, wanted, |claims| {
        let fields = [Field::Columns, Field::Examples, Field::Regions];
        if json::read_objects(page, &fields, |object| {
            queen_columns::read_json(&setting, object, claims)
        })? {
            return Ok(());
        }
        setting.read_text(claims)
    })
}

fn kind_of(row: &Row) -> RowKind {
    // With its labels, a row of a matrix may have few more zeros than other numbers.
    let zeros = || row.words().filter(|&word| number(word) == Some(0)).count();
    match Writing::of(&[*row]) {
        Writing::Names if list::is_named(row) => RowKind::Names,
        Writing::Numbers if zeros() < 2 || zeros() * 2 + 2 <= row.width() || row.width() == 2 => {
            RowKind::Numbers
        }
        _ => RowKind::Table,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Writing {
    Names,
    Marks,
    /// Zeros and ones, or mostly zeros.
    Matrix,
    Numbers,
}

impl Writing {
    fn of(rows: &[Row]) -> Self {
        let numbers = || rows.iter().flat_map(Row::words).map(number);
        let (count, zeros) = (numbers().count(), numbers().filter(|&n| n == Some(0)).count());
        if list::is_mostly_names(rows) {
            Self::Names
        } else if numbers().any(|number| number.is_none()) {
            Self::Marks
        } else if count > 2 && (zeros * 2 > count || numbers().all(|n| matches!(n, Some(0 | 1)))) {
            Self::Matrix
        } else {
            Self::Numbers
        }
    }
}

impl QueensSetting<'_> {
    fn read_text(&self, claims: &mut QueensClaims) -> Result<(), ReadError> {
        let page = self.page;
        let mut rows = rows::all(page)?;
        fen::take(page, &mut rows, |fen| claims.add(queen_boards::check_fen(self, fen)?))?;
        // Labels may add two to a board's height or width.
        let is_board = |rows: &[Row]| {
            rows.len() >= FEWEST_CELLS && rows.len().abs_diff(gutters::span(&rows[1])) <= 2
        };
        let rows = gutters::stack(page, rows, 1, |rows| {
            is_board(rows) || rows.iter().all(|row| queen_columns::is_permutation(row, 0))
        })?;
        let rows = separate(page, rows)?;
        for rows in sections::find(page, &rows, kind_of)? {
            let before = claims.all.len();
            self.read(rows, claims)?;
            // A list with its own board right beside it is one answer.
            if let [.., list, board] = &claims.all[..]
                && claims.all.len() == before + 1
                && rows[0].gap <= Spacing::Rule
                && (&list.squares, list.is_valid()) == (&board.squares, board.is_valid())
                && list.read_as != board.read_as
            {
                claims.all.pop();
            }
        }
        Ok(())
    }

    fn read(&self, rows: &[Row], claims: &mut QueensClaims) -> Result<(), ReadError> {
        // A closing remark does not make a list a board.
        let body = rows.split_last().filter(|(last, rest)| {
            last.text.contains("true") && last.width() < 3 && !rest.is_empty()
        });
        match Writing::of(body.map_or(rows, |(_, rest)| rest)) {
            Writing::Names => self.read_lists(rows, claims),
            Writing::Marks => queen_boards::read(self, rows, claims),
            _ if COLUMNS.chosen(self.options).is_some() => queen_columns::read(self, rows, claims),
            _ if PAIRS.chosen(self.options).is_some() => self.read_lists(rows, claims),
            _ if list::has_ordinals(rows) || rows.len() > 1 && list::is_mostly_pairs(rows) => {
                self.read_lists(rows, claims)
            }
            Writing::Matrix
                if rows.get(1).map_or(is_flat_board(&rows[0]), |row| row.width() > 1) =>
            {
                queen_boards::read(self, rows, claims)
            }
            _ => queen_columns::read(self, rows, claims),
        }
    }

    fn read_lists(&self, rows: &[Row], claims: &mut QueensClaims) -> Result<(), ReadError> {
        List::read_all(
            self.page,
            rows,
            (b'Q', self.size()),
            |[row, _]| row,
            |list| {
                claims.add(
                    list.settle(self.options, self.size(), |style| self.check_list(&list, style))?,
                )
            },
        )
    }

    fn check_list(&self, list: &List, style: Spelling) -> Result<PlacementClaim, ReadError> {
        let smallest = style.smallest_board(list.farthest);
        let size = self.size().unwrap_or(Size::square(smallest.rows.max(smallest.cols)));
        let claimed = list.squares().map(|queen| style.locate(queen, size));
        let board = describe_board(size, self.puzzle.is_some());
        let read_as = format!("a list of {} on {board}", style.describe());
        self.check(list.line, Queens::new(size.rows), claimed, style.notation(size), read_as)
    }
}

/// Splits `..Q.`, and also `15863724` and `0100` if most rows are such strings of digits.
fn separate<'a>(page: &Page, rows: Rows<'a>) -> Result<Rows<'a>, ReadError> {
    let is_packed = |word: &str| {
        let fits = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize <= word.len());
        word.len() > 2 && word.chars().all(fits)
    };
    let is_marks = |word: &str| is_marks(word) && number(word).is_none() && !is_names(word);
    let is_data = |word| is_packed(word) || is_marks(word) || Mark::of(word).is_some();
    let data = rows.iter().filter(|row| row.words().all(is_data)).map(Row::width).sum::<usize>();
    // A running number may stand in front.
    let packed = rows
        .iter()
        .filter(|row| row.words().skip(usize::from(row.width() == 2)).all(is_packed))
        .map(Row::width)
        .sum::<usize>();
    let is_unseparated =
        |word: &str| if is_packed(word) { packed * 2 > data } else { is_marks(word) };
    let mut rows = unseparated::unquote(page, rows, is_unseparated)?;
    unseparated::separate(page, &mut rows, is_unseparated)?;
    Ok(rows)
}

/// Whether one row of zeros and ones has the length of a board that has placements.
fn is_flat_board(row: &Row) -> bool {
    let side = row.width().isqrt();
    side >= FEWEST_CELLS && side * side == row.width()
}
