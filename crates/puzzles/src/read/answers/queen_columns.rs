//! Placements written as one number for each queen.

use grid::Size;
use rustc_hash::FxHashSet;

use super::claims::Claims;
use super::queen_setting::{Setting, is_valid};
use super::squares::COLUMNS;
use crate::json::Field;
use crate::notation::Numbering::{FromOne, FromZero};
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::results::{PlacementClaim, a_board};
use crate::read::text::json::Object;
use crate::read::text::list::{self, Style};
use crate::read::text::{Row, sections};

/// What a backtracking program leaves in a row that has no queen yet.
const NO_QUEEN: i64 = -1;

/// Each row is an answer, unless they are one long answer wrapped: then few numbers repeat.
pub(super) fn read(
    setting: &Setting,
    mut rows: &[Row],
    claims: &mut Claims<PlacementClaim>,
) -> Result<(), ReadError> {
    // A title is short, but so is the last line of a wrapped list.
    if rows.first().map(Row::width) < rows.last().map(Row::width) {
        rows = sections::without_captions(rows);
    }
    let distinct = |rows: &[Row]| FxHashSet::from_iter(all_numbers(rows).unwrap_or_default());
    for rows in sections::answers(rows, sections::blocks(rows), distinct) {
        let count: usize = rows.iter().map(Row::width).sum();
        let is_wrapped = count == rows.len() || distinct(rows).len() * 3 > count * 2;
        for rows in rows.chunks(if is_wrapped { rows.len() } else { 1 }) {
            claims.add(check(setting, rows[0].line, &all_numbers(rows)?, None, None)?)?;
        }
    }
    Ok(())
}

pub(super) fn read_json(
    setting: &Setting,
    object: &Object,
    claims: &mut Claims<PlacementClaim>,
) -> Result<(), ReadError> {
    let n = object.counts(Field::N)?.map(|[n]| n);
    // The command line's results have a status, and count from 0.
    let style = object.get(Field::Status).map(|_| Style::RowCol(FromZero));
    let mut add =
        |rows: &[Row]| claims.add(check(setting, object.line, &all_numbers(rows)?, n, style)?);
    match object.rows(Field::Columns)? {
        Some(rows) => add(&rows),
        None => object.rows(Field::Examples)?.unwrap_or_default().chunks(1).try_for_each(add),
    }
}

/// `n` and `style` are those that the text states.
fn check(
    setting: &Setting,
    line: usize,
    columns: &[i64],
    n: Option<usize>,
    style: Option<Style>,
) -> Result<PlacementClaim, ReadError> {
    let size = n.map(Size::square).or(setting.size()).unwrap_or(Size::square(columns.len()));
    let read = |style: Style| {
        let first = style.numbering().first();
        let shape = match style {
            Style::ColRow(_) => "a row for each column",
            _ => "a column for each row",
        };
        let pairs = (first as i64..).zip(columns).filter(|&(_, &col)| col != NO_QUEEN);
        let claimed: Vec<_> = pairs.map(|(row, &col)| style.locate([row, col], size)).collect();
        let read_as = format!("{shape}, from {first}, on {}", a_board(size));
        setting.check(line, Queens::new(size.rows), &claimed, style.notation(size), read_as)
    };
    if let Some(style) = COLUMNS.chosen(setting.options).or(style) {
        return read(style);
    }
    let is_from_zero = columns.contains(&0) || columns.contains(&NO_QUEEN);
    COLUMNS.settle(line, if is_from_zero { FromZero } else { FromOne }, read, is_valid)
}

fn all_numbers(rows: &[Row]) -> Result<Vec<i64>, ReadError> {
    let mut all = Vec::new();
    for row in rows {
        all.extend(list::numbers(row)?);
    }
    Ok(all)
}
