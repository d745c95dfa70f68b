//! Region puzzles. Any word can be a label, so only its shape tells the board from a title.

use grid::Grid;
use rustc_hash::FxHashSet;

use crate::error::{Error, RegionsError};
use crate::json::Field;
use crate::read::error::ReadError;
use crate::read::results::{Reading, a_board};
use crate::read::text::labels::{counts, counts_up};
use crate::read::text::{Row, json, rows, unseparated};
use crate::regions::RegionQueens;

pub(in crate::read) fn regions(text: &str) -> Result<Reading<RegionQueens>, ReadError> {
    let rows = match json::objects(text, &[Field::Regions])?.first() {
        Some(object) => object.rows(Field::Regions)?.unwrap_or_default(),
        None => rows::split(text, 1)?,
    };
    let rows = if is_spaced_out(&rows) { rows } else { separate(rows)? };

    let run = largest_run(&rows);
    if run.is_empty() {
        return Err(ReadError::NothingFound { wanted: "regions: a letter for each square" });
    }
    if run.len() < run[0].width() && !has_row_labels(run) {
        refuse_ragged(&rows, run)?;
    }
    read_board(run).or_else(|_| read_board(without_titles(run)))
}

fn has_row_labels(board: &[Row]) -> bool {
    board[0].width() == board.len() + 1
        && counts(board.iter().filter_map(|row| row.words().next())).is_some()
}

fn read_board(board: &[Row]) -> Result<Reading<RegionQueens>, ReadError> {
    let margin = usize::from(has_row_labels(board));
    let cells = |row| Row::words(row).skip(margin);
    let size = (board.len(), board[0].width() - margin).into();
    let labels = Grid::from_rows(board.iter().map(cells));
    let labels = labels.map_err(|_| ReadError::NotSquare { line: board[0].line, size })?;
    let puzzle = match RegionQueens::new(&labels) {
        Err(error @ Error::Regions(RegionsError::RegionCount { .. })) => {
            ignoring_case(&labels).or(Err(error))
        }
        exact => exact,
    }?;
    let read_as = format!("a label for each square's region on {}", a_board(size));
    Ok(Reading { puzzle, read_as })
}

/// Whether each label is a word already, as in `A A B` or `red red blue`.
fn is_spaced_out(rows: &[Row]) -> bool {
    match largest_run(rows) {
        [] | [_] => false,
        [first, _] => (2..=3).contains(&first.width()) && rows.len() <= 4,
        run => {
            run[0].width() > 2 && (run.len() * 2 > rows.len() || run.len() + 1 >= run[0].width())
        }
    }
}

/// A line of several words is a title, unless they are the board's rows.
fn separate(mut rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    rows.retain(|row| {
        !row.is_spaced() || row.width() <= 2 || unseparated::is_strings(row, |_| true)
    });
    // One or two digits are a rank number.
    unseparated::separate(rows, |word| {
        word.len() > 2 || !word.bytes().all(|byte| byte.is_ascii_digit())
    })
}

fn largest_run<'r, 'a>(rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    // A long title is no board, however wide.
    let side = |run: &&[Row]| (run.len().min(run[0].width()), run.len());
    rows.chunk_by(|a, b| a.width() == b.width()).rev().max_by_key(side).unwrap_or_default()
}

/// A title or a line of file letters may happen to be as long as a row.
fn without_titles<'r, 'a>(mut rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    let is_title = |row: &Row, rest: &[Row]| {
        let labels: FxHashSet<&str> = rest.iter().flat_map(Row::words).collect();
        let strangers = row.words().filter(|word| !labels.contains(word)).count();
        (rest.len() >= row.width() || !rest.is_empty() && has_row_labels(rest))
            && (strangers * 2 >= row.width() || counts_up(row.words()).is_some())
    };
    if let [first, rest @ ..] = rows
        && is_title(first, rest)
    {
        rows = rest;
    }
    match rows {
        [rest @ .., last] if is_title(last, rest) => rest,
        _ => rows,
    }
}

/// A board that lacks rows may have one of the wrong length beside it.
fn refuse_ragged(rows: &[Row], run: &[Row]) -> Result<(), ReadError> {
    let (first, last) = (&run[0], &run[run.len() - 1]);
    let wanted = first.width();
    let is_beside = |row: &&Row| row.line + 1 == first.line || row.line == last.line + 1;
    match rows.iter().filter(is_beside).find(|row| (1..=2).contains(&row.width().abs_diff(wanted)))
    {
        Some(row) => Err(ReadError::Ragged { line: row.line, found: row.width(), wanted }),
        None => Ok(()),
    }
}

/// Case matters only where it must, on a board with more regions than letters.
fn ignoring_case(labels: &Grid<&str>) -> Result<RegionQueens, Error> {
    RegionQueens::new(&Grid::from_fn(labels.size(), |square| labels[square].to_lowercase()))
}
