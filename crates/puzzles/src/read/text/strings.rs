//! Rows that are written as strings, and rows whose cells have nothing between them.

use super::mark::Mark;
use super::page::Page;
use super::row::{Holds, Parting, Row, Rows, Spacing};
use super::words::{BREAK, FEWEST_CELLS, QUOTES, first_of, is_digits, words};
use crate::read::error::{ReadError, Result};
use crate::read::options::MAX_CELLS;

/// Picks the words that may be several cells with nothing between them.
pub(crate) type IsRun<'f> = &'f dyn Fn(&str) -> bool;

/// Makes a row of each string in `[".Q", "Q."]`, in `".Q" + "Q."` and in `.Q/Q.`.
pub(crate) fn unquote<'a>(page: &Page, rows: Rows<'a>, is_run: IsRun) -> Result<Rows<'a>> {
    if rows.iter().all(|row| strings(row, is_run).is_none()) {
        return Ok(rows);
    }
    page.collect(rows.iter().flat_map(|row| {
        let strings = strings(row, is_run);
        let kept = strings.is_none().then_some(*row);
        let mut strings =
            strings.into_iter().flatten().map(Row::plain).filter(|it| it.width() > 0).peekable();
        // Only strings that are joined may go on in the next line.
        let is_list = row.is_enclosed() || !row.text.contains('"');
        let first = strings.next().map(|first| Row {
            gap: if is_list && strings.peek().is_some() { Spacing::Cut } else { row.gap },
            ..first
        });
        kept.or(first).into_iter().chain(strings)
    }))
}

/// The strings of a row, if they are rows themselves, and not cells.
fn strings<'a>(row: &Row<'a>, is_run: IsRun) -> Option<Box<dyn Iterator<Item = &'a str> + 'a>> {
    let is_cell = |string| Mark::of(string).is_some();
    // `"  Q "` has blank squares.
    let is_padded = |it: &str| it.len() >= FEWEST_CELLS && it.trim() == "Q";
    let is_row = |it| {
        words(it).nth(1).is_some()
            || is_padded(it)
            || is_run(str::trim(it)) && (it.len() > 2 || !is_cell(it))
    };
    let vote = |string| if is_row(string) { 1 } else { -1 };
    if let Some(quote) = first_of(&QUOTES, row.text) {
        // A string that is not closed ends with its line.
        let pieces = |skipped| {
            row.text.split('\n').flat_map(move |it| it.split(quote).skip(skipped).step_by(2))
        };
        let strings = pieces(1).flat_map(|string| string.split_terminator(BREAK));
        let is_syntax = |between: &str| !between.contains(|c: char| c.is_ascii_digit());
        let is_quoted = quote == '"' || row.text.matches(quote).count() % 2 == 0;
        let is_alone = row.text.contains(BREAK) || pieces(0).all(is_syntax);
        if is_quoted && is_alone && strings.clone().map(vote).sum::<i32>() > 0 {
            return Some(Box::new(strings));
        }
    }
    // With no quotes, only a list or a square shows that the words are rows.
    let strings = row.words().flat_map(|word| word.split_terminator('/'));
    strings.clone().next().filter(|first| is_run(first))?;
    // `00 00` and `--,--` are more likely two cells.
    let (count, is_cells) = (strings.clone().count(), strings.clone().all(is_cell));
    let is_spaced = row.parting == Parting::Spaces && row.width() > 1;
    let is_square = count >= if is_cells || is_spaced { FEWEST_CELLS } else { 2 }
        && !(is_cells && is_spaced)
        && strings.clone().all(|string| is_run(string) && string.chars().count() == count);
    let is_list = !is_cells && count > 2 && (row.is_enclosed() || row.width() == 1);
    (is_square || is_list && strings.clone().map(vote).sum::<i32>() > 0)
        .then(|| Box::new(strings) as _)
}

/// Gives each character of a row such as `..Q.` its own cell.
pub(crate) fn separate(page: &Page, rows: &mut [Row], is_run: IsRun) -> Result<()> {
    /// Only a board this wide has labels of two digits.
    const WIDE: usize = 10;
    // `--` and `10` are cells too. They are split only among rows that are plainly unseparated.
    let is_cell = |word: &str| Mark::of(word).is_some();
    let boardlike = rows.iter().filter(|row| row.words().all(|it| is_cell(it) || is_run(it)));
    let is_lone = |row: &&Row| {
        let long = row.words().filter(|word| word.len() > 2 && is_run(word));
        let has_one_long =
            row.width() <= 3 && long.map(|it| it.len() > 3 || !is_cell(it)).eq([true]);
        if row.width() == 1 { row.words().all(is_run) } else { has_one_long }
    };
    let longest = boardlike.clone().flat_map(Row::words).map(|it| it.chars().count() as i64).max();
    let (lone, boardlike) = (boardlike.clone().filter(is_lone).count(), boardlike.count());
    let splits_cells = lone == boardlike || lone > 1 && lone * 4 >= boardlike;

    let is_label = |word: &str| is_digits(word) && word.len() <= 3;
    let mut cells = 0;
    for row in rows {
        page.spend(row.width())?;
        let others = row.words().filter(|word| !is_label(word));
        let has_labels = row.width() <= 3 && others.map(|word| word.len() >= WIDE).eq([true]);
        let body = row.words().filter(|word| !(has_labels && is_label(word)));
        let is_size = row.holds == Holds::Numbers
            && row.width() <= 2
            && row.text.trim().len() <= 5
            && row.numbers().last() == longest
            && longest > Some(2);
        if !is_size
            && body.clone().all(|word| word.chars().count() == 1 || is_run(word))
            && body.clone().any(|word| is_run(word) && (splits_cells || !is_cell(word)))
            && (row.parting == Parting::Spaces
                || body.filter(|it| !is_label(it) || it.len() > 1).count() == 1)
        {
            *row = row.parted(Parting::Characters { has_labels });
            cells += row.width();
            ReadError::if_over(cells, MAX_CELLS, "cells")?;
        }
    }
    Ok(())
}
