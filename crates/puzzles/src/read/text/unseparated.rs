//! Rows that are written as strings, and rows whose cells have nothing between them.

use super::cells::{BREAK, FEWEST_CELLS, QUOTES, is_digits, words};
use super::mark::Mark;
use super::page::Page;
use super::row::{Parting, Row, Rows, Spacing};
use crate::read::error::ReadError;
use crate::read::options::MAX_CELLS;

/// Makes a row of each string in `[".Q", "Q."]`, in `".Q" + "Q."` and in `.Q/Q.`.
///
/// `is_unseparated` picks the words that may be several cells.
pub(in crate::read) fn unquote<'a>(
    page: &Page,
    rows: Rows<'a>,
    is_unseparated: impl Fn(&str) -> bool,
) -> Result<Rows<'a>, ReadError> {
    if rows.iter().all(|row| strings(row, &is_unseparated).is_none()) {
        return Ok(rows);
    }
    let mut unquoted = page.new_rows();
    for row in rows.iter() {
        page.spend(row.width())?;
        let Some(strings) = strings(row, &is_unseparated) else {
            unquoted.push(*row)?;
            continue;
        };
        let start = unquoted.len();
        row.split(strings.map(|string| (string, Parting::of(string))))
            .try_for_each(|string| unquoted.push(string))?;
        // Only strings that are joined may go on in the next line.
        if unquoted.len() > start + 1 && (row.is_enclosed() || !row.text.contains('"')) {
            unquoted[start].gap = Spacing::Cut;
        }
    }
    Ok(unquoted)
}

/// The strings of a row, if they are rows themselves, and not cells.
fn strings<'a>(
    row: &Row<'a>,
    is_unseparated: impl Fn(&str) -> bool,
) -> Option<Box<dyn Iterator<Item = &'a str> + 'a>> {
    let is_row = |string: &&str| {
        words(string).nth(1).is_some()
            || is_unseparated(string.trim()) && (string.len() > 2 || Mark::of(string).is_none())
    };
    let is_mostly_rows = |strings: &mut dyn Iterator<Item = &str>| {
        strings.map(|string| if is_row(&string) { 1 } else { -1 }).sum::<isize>() > 0
    };
    if let Some(quote) = QUOTES.into_iter().find(|&quote| row.text.contains(quote)) {
        // A string that is not closed ends with its line.
        let pieces = |first| {
            row.text.split('\n').flat_map(move |line| line.split(quote).skip(first).step_by(2))
        };
        let strings = pieces(1).flat_map(|string| string.split_terminator(BREAK));
        let is_syntax = |between: &str| !between.contains(|c: char| c.is_ascii_digit());
        let is_quoted =
            (quote == '"' || row.text.matches(quote).count() % 2 == 0) && pieces(0).all(is_syntax);
        if is_quoted && is_mostly_rows(&mut strings.clone()) {
            return Some(Box::new(strings));
        }
    }
    // With no quotes, only a list or a square shows that the words are rows.
    if !row.words().next().is_some_and(|first| first.split('/').next().is_some_and(&is_unseparated))
    {
        return None;
    }
    let strings = row.words().flat_map(|word| word.split_terminator('/'));
    let count = strings.clone().count();
    // `00 00` and `--,--` are more likely two cells.
    let is_cells = strings.clone().all(|string| Mark::of(string).is_some());
    let doubts =
        usize::from(is_cells) + usize::from(row.parting == Parting::Spaces && row.width() > 1);
    let is_square = (doubts == 0 && count > 1 || doubts == 1 && count >= FEWEST_CELLS)
        && strings.clone().all(|string| is_unseparated(string) && string.chars().count() == count);
    let is_listed = !is_cells
        && count > 2
        && (row.is_enclosed() || row.width() == 1)
        && is_mostly_rows(&mut strings.clone());
    (is_square || is_listed).then(|| Box::new(strings) as _)
}

/// Gives each character of a row such as `..Q.` its own cell.
pub(in crate::read) fn separate(
    page: &Page,
    rows: &mut [Row],
    is_unseparated: impl Fn(&str) -> bool,
) -> Result<(), ReadError> {
    /// Only a board this wide has labels of two digits.
    const WIDE: usize = 10;
    // `--` and `10` are cells too. They are split only among rows that are plainly unseparated.
    let is_cell = |word: &str| Mark::of(word).is_some();
    let boardlike = rows.iter().filter(|row| row.words().all(|w| is_cell(w) || is_unseparated(w)));
    let is_long = |word: &&str| word.len() > 2 && is_unseparated(word);
    let is_lone = |row: &&Row| match row.width() {
        1 => row.words().all(&is_unseparated),
        2 | 3 => {
            row.words().filter(is_long).map(|word| word.len() > 3 || !is_cell(word)).eq([true])
        }
        _ => false,
    };
    let (lone, boardlike) = (boardlike.clone().filter(is_lone).count(), boardlike.count());
    let splits_cells = lone == boardlike || lone > 1 && lone * 4 >= boardlike;

    let mut cell_count = 0;
    for row in rows {
        page.spend(row.width())?;
        let is_label = |word: &&str| is_digits(word) && word.len() <= 3;
        let is_labelled = row.width() <= 3
            && row.words().filter(|word| !is_label(word)).map(|word| word.len() >= WIDE).eq([true]);
        let body = row.words().filter(|word| !(is_labelled && is_label(word)));
        let is_row = body.clone().all(|word| is_unseparated(word) || word.chars().count() == 1)
            && body.clone().any(|word| is_unseparated(word) && (splits_cells || !is_cell(word)))
            && (row.parting == Parting::Spaces
                || body.filter(|word| !is_label(word) || word.len() > 1).count() == 1);
        if is_row {
            *row = row.parted(if is_labelled {
                Parting::LabelledCharacters
            } else {
                Parting::Characters
            });
            cell_count += row.width();
            ReadError::if_over(cell_count, MAX_CELLS, "cells")?;
        }
    }
    Ok(())
}
