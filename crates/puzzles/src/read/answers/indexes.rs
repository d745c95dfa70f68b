//! Numbers that look like a table of steps, and stand for a tour's squares.
//!
//! ```text
//! 0 6 8 1 ...        indexes, row by row, on a board 4 wide
//! 00 12 20 01 ...    a digit for the row, and one for the column
//! ```

use grid::Size;

use super::numbered::SAMPLE;
use super::spelling::Spelling;
use super::squares::List;
use crate::notation::Numbering::{FromOne, FromZero};
use crate::read::error::Result;
use crate::read::text::{Holds, Page, Row};

/// Fewer numbers could be a move apart by chance.
const FEWEST: usize = 12;

/// The list, its spelling and its shape in words, if three squares in four are a move from the last.
pub(super) fn list<'r, 'a>(
    page: &Page,
    rows: &'r [Row<'a>],
) -> Result<Option<(List<'r, 'a>, Spelling, String)>> {
    let numbers = || rows.iter().flat_map(Row::numbers);
    let (len, smallest) = (numbers().count(), numbers().min().unwrap_or(0));
    if len < FEWEST || smallest < 0 || rows.iter().any(|row| row.holds != Holds::Numbers) {
        return Ok(None);
    }
    let (first, size) = (smallest.min(1), page.options.size.unwrap_or(Size::square(len.isqrt())));
    let digits = if numbers().any(|it| it < 10 || it % 10 == 0) { FromZero } else { FromOne };
    let cols = size.cols.clamp(1, len) as i64;
    for (first, cols, numbering, shape) in [
        (first, cols, FromZero, format!("indexes of squares, row by row from {first},")),
        (0, 10, digits, format!("digits for row and column, from {},", digits.first())),
    ] {
        let (list, spelling) =
            (List::of_indexes(page, rows, first, cols)?, Spelling::RowCol(numbering));
        let board = list.board(spelling);
        let squares =
            || list.squares().take(SAMPLE).filter_map(|it| spelling.locate(it, board).square());
        let moves = squares().zip(squares().skip(1));
        if moves.filter(|&(a, b)| page.options.leapers().connects(a, b)).count() * 4
            >= len.min(SAMPLE) * 3
        {
            return Ok(Some((list, spelling, shape)));
        }
    }
    Ok(None)
}

/// A line or two in which a few small numbers all come again and again are rows and columns.
pub(super) fn refuse_coordinates(page: &Page, rows: &[Row]) -> Result<()> {
    if rows.len() > 2 {
        return Ok(());
    }
    let numbers = || rows.iter().flat_map(Row::numbers);
    let (len, largest) = (numbers().count(), numbers().max().unwrap_or(0));
    let is_often = |number| numbers().filter(|&it| it == number).nth(2).is_some();
    let problem = "these numbers come again too often to be steps; write rows and columns as pairs";
    let are_small = len >= FEWEST && (2..=len as i64 / 3).contains(&largest);
    if are_small && is_often(1) && is_often(largest) {
        return Err(page.malformed(rows[0].text, problem));
    }
    Ok(())
}
