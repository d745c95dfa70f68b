//! Rows whose cells have nothing between them.

use super::cells::is_digits;
use super::mark::Mark;
use super::rows::{FEWEST_CELLS, Gap, Row};
use crate::read::error::ReadError;
use crate::read::options::MAX_CELLS;

/// Whether a word is a row of marks. A few strangers among them are typing errors, which must be
/// reported and not passed over as a title.
pub(in crate::read) fn is_marks(word: &str) -> bool {
    let length = word.chars().count();
    let marks = word.chars().filter(|&c| Mark::of_char(c).is_some()).count();
    length > 1 && marks * 3 >= length * 2
}

/// Gives each character of a row such as `..Q.` its own cell.
///
/// `is_unseparated` picks the words that may be split. A list of equal strings, such as `[".Q", "Q."]`,
/// becomes one row for each, and so does `.Q/Q.`.
pub(in crate::read) fn separate<'a>(
    rows: Vec<Row<'a>>,
    is_unseparated: impl Fn(&str) -> bool,
) -> Result<Vec<Row<'a>>, ReadError> {
    // `--` and `10` are cells too. They are split only among rows that are plainly unseparated.
    let is_cell = |word| Mark::of(word).is_some();
    let boardlike = rows.iter().filter(|row| row.words().all(|w| is_cell(w) || is_unseparated(w)));
    let lone = boardlike.clone().filter(|row| row.width() == 1 && row.words().all(&is_unseparated));
    let (lone, boardlike) = (lone.count(), boardlike.count());
    let splits_cells = lone == boardlike || lone > 1 && lone * 4 >= boardlike;

    let mut separated = Vec::with_capacity(rows.len());
    let mut cell_count = 0;
    for mut row in rows {
        let is_board = is_strings(&row, &is_unseparated);
        // A rank number may stand in front.
        let is_label = |&word: &&str| row.width() == 2 && is_digits(word) && !is_unseparated(word);
        let label = row.words().next().filter(is_label);
        let body = || row.words().skip(label.iter().count());
        let is_row = body().all(|word| is_unseparated(word) || word.chars().count() == 1)
            && body().any(|word| is_unseparated(word) && (splits_cells || !is_cell(word)))
            && (row.is_spaced() || body().count() == 1);
        if is_board || is_row {
            cell_count += row.words().map(|word| word.chars().count()).sum::<usize>();
            ReadError::if_over(cell_count, MAX_CELLS, "cells")?;
        }
        if is_board {
            separated.extend(strings(&row).enumerate().map(|(index, string)| Row {
                line: row.line,
                gap: if index == 0 { Gap::Cut } else { Gap::None },
                cells: characters(string).collect(),
                ..Row::default()
            }));
            continue;
        }
        if is_row {
            row.cells = label.into_iter().chain(body().flat_map(characters)).collect();
        }
        separated.push(row);
    }
    Ok(separated)
}

/// Whether a row is a whole square board, a string for each of its rows.
pub(in crate::read) fn is_strings(row: &Row, is_unseparated: impl Fn(&str) -> bool) -> bool {
    let count = strings(row).count();
    // `00 00` and `--,--` are more likely two cells.
    let is_cells = strings(row).all(|string| Mark::of(string).is_some());
    let doubts = usize::from(is_cells) + usize::from(row.is_spaced() && row.width() > 1);
    (doubts == 0 && count > 1 || doubts == 1 && count >= FEWEST_CELLS)
        && strings(row).all(|string| is_unseparated(string) && string.chars().count() == count)
}

fn strings<'a>(row: &Row<'a>) -> impl Iterator<Item = &'a str> {
    row.words().flat_map(|word| word.split_terminator('/'))
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}
