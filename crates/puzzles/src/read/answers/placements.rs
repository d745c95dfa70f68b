//! Telling the shape of a claimed placement, and reading those that list their squares.

use std::slice;
use std::sync::Arc;

use grid::Size;

use super::claims::Claims;
use super::queen_setting::{Setting, is_valid};
use super::squares::{COLUMNS, List, PAIRS, describe_board};
use super::{queen_boards, queen_columns};
use crate::error::Error;
use crate::json::Field;
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::read::results::PlacementClaim;
use crate::read::text::list::{self, Style};
use crate::read::text::{Mark, Row, fen, is_names, json, number, rows, sections, unseparated};

pub(in crate::read) fn placements(
    text: &str,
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
    let setting = Setting { options, puzzle: puzzle.map(Arc::new) };
    let mut claims = Claims(Vec::new());
    let objects = json::objects(text, &[Field::Columns, Field::Examples, Field::Status])?;
    for object in &objects {
        queen_columns::read_json(&setting, object, &mut claims)?;
    }
    if objects.is_empty() {
        setting.read_text(text, &mut claims)?;
    }
    claims.at_least_one("placement: a board, a column for each row, a list of squares, or FEN")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Names,
    Marks,
    /// Zeros and ones, or mostly zeros.
    Matrix,
    Numbers,
}

impl Shape {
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

impl Setting<'_> {
    fn read_text(&self, text: &str, claims: &mut Claims<PlacementClaim>) -> Result<(), ReadError> {
        let rows = rows::split(text, 1)?;
        for fen in fen::find(&rows) {
            claims.add(queen_boards::check_fen(self, fen?)?)?;
        }
        if !claims.0.is_empty() {
            return Ok(());
        }
        let rows = separate(rows)?;
        let sections = sections::find(&rows, |row| Shape::of(slice::from_ref(row)));
        claims.add_sections(sections, is_valid, |rows, claims| self.read(rows, claims))
    }

    fn read(&self, rows: &[Row], claims: &mut Claims<PlacementClaim>) -> Result<(), ReadError> {
        match Shape::of(rows) {
            Shape::Names => self.read_lists(rows, claims),
            Shape::Marks => queen_boards::read(self, rows, claims),
            _ if COLUMNS.chosen(self.options).is_some() => queen_columns::read(self, rows, claims),
            _ if PAIRS.chosen(self.options).is_some() => self.read_lists(rows, claims),
            _ if rows.len() > 1 && list::is_mostly_pairs(rows) => self.read_lists(rows, claims),
            Shape::Matrix if rows.len() > 1 && rows[1].width() > 1 => {
                queen_boards::read(self, rows, claims)
            }
            _ => queen_columns::read(self, rows, claims),
        }
    }

    fn read_lists(
        &self,
        rows: &[Row],
        claims: &mut Claims<PlacementClaim>,
    ) -> Result<(), ReadError> {
        for list in List::all_in(rows, b'Q', self.size(), |[row, _]| row)? {
            let read = |style| self.check_list(&list, style);
            claims.add(list.settle(self.options, self.size(), read, is_valid)?)?;
        }
        Ok(())
    }

    fn check_list(&self, list: &List, style: Style) -> Result<PlacementClaim, ReadError> {
        let smallest = style.smallest_board(&list.squares);
        let size = self.size().unwrap_or(Size::square(smallest.rows.max(smallest.cols)));
        let claimed: Vec<_> = list.squares.iter().map(|&queen| style.locate(queen, size)).collect();
        let board = describe_board(size, self.puzzle.is_some());
        let read_as = format!("a list of {} on {board}", style.describe());
        self.check(list.line, Queens::new(size.rows), &claimed, style.notation(size), read_as)
    }
}

/// Splits `..Q.`, and also `15863724` and `0100` if most rows are such strings of digits.
fn separate(rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    let is_packed = |word: &str| {
        let fits = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize <= word.len());
        word.len() > 2 && word.chars().all(fits)
    };
    let is_marks =
        |word: &str| unseparated::is_marks(word) && number(word).is_none() && !is_names(word);
    let is_data = |word| is_packed(word) || is_marks(word) || Mark::of(word).is_some();
    let data = rows.iter().filter(|row| row.words().all(is_data)).count();
    let packed = rows.iter().filter(|row| row.words().all(is_packed)).count();
    unseparated::separate(
        rows,
        |word| if is_packed(word) { packed * 2 > data } else { is_marks(word) },
    )
}
