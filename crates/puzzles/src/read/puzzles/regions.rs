//! Region puzzles. Any word can be a label, so only its shape tells the board from a title.

use std::ops::Range;

use grid::{Grid, Size};
use rustc_hash::FxHashSet;

use super::board::{only_object, second_board, stacked};
use crate::error::{Error, RegionsError, at_most};
use crate::json::Field;
use crate::read::error::{ReadError, Result};
use crate::read::results::{Reading, a_board};
use crate::read::text::json::Object;
use crate::read::text::{FEWEST_CELLS, LineUse, Page, Parting, Row, Rows, Spacing, Table};
use crate::read::text::{counts, rows, strings};
use crate::regions::RegionQueens;

pub(crate) fn regions(page: &Page) -> Result<Reading<RegionQueens>> {
    let stated = only_object(page, &[Field::Regions], stated_regions)?;
    let puzzle = stated.map_or_else(|| read(page, rows::all(page)?), Ok)?;
    let read_as = format!("a label for each square's region on {}", a_board(puzzle.size()));
    Ok(Reading::new(puzzle, read_as, false))
}

pub(crate) fn stated_regions(object: &Object) -> Result<Option<RegionQueens>> {
    let Some(rows) = object.rows(Field::Regions)? else { return Ok(None) };
    let puzzle = read(object.page, rows)?.place(object.pairs(Field::Given)?.unwrap_or_default());
    Ok(Some(puzzle.block(object.pairs(Field::Blocked)?.unwrap_or_default())))
}

fn read(page: &Page, rows: Rows) -> Result<RegionQueens> {
    let rows = labelled_rows(page, rows)?;
    page.cast_rows(&rows, LineUse::Aside);
    let wanted = "regions: a letter for each square";
    let mut run = Some(largest_run(&rows))
        .filter(|run| !run.is_empty())
        .ok_or(ReadError::NothingFound { wanted })?;
    if let Err(ReadError::NotSquare { .. } | ReadError::Puzzle(Error::Regions(_))) =
        read_board(page, &rows[run.clone()])
    {
        run = without_titles(&rows, run);
    }
    let (above, board, below) = (&rows[..run.start], &rows[run.clone()], &rows[run.end..]);
    let outcome = read_board(page, board);
    refuse_others(page, [above, board, below], outcome.is_ok())?;
    page.cast_rows(board, LineUse::Read);
    outcome
}

/// The rows, parted into the longest labels that give a board: phrases, words or characters.
fn labelled_rows<'a>(page: &Page, rows: Rows<'a>) -> Result<Rows<'a>> {
    let widest = rows.iter().copied().max_by_key(Row::width);
    let rows = Table::unfold(page, widest.as_slice())?
        .filter(|lines| lines.len() >= rows.len())
        .unwrap_or(rows);
    let phrases = page.collect(rows.iter().map(|row| row.parted(Parting::Phrases)))?;
    let board = &phrases[largest_run(&phrases)];
    if board.len() >= largest_run(&rows).len().max(3) && board.len() == board[0].width() {
        return Ok(phrases);
    }
    // Whether each label is a word already, as in `A A B` or `red red blue`.
    let is_spaced_out = |rows: &[Row]| match &rows[largest_run(rows)] {
        [] | [_] => false,
        [first, _] => (2..=3).contains(&first.width()) && rows.len() <= 4,
        run => {
            run[0].width() > 2 && (run.len() * 2 > rows.len() || run.len() + 1 >= run[0].width())
        }
    };
    // One or two digits are a rank number.
    let is_run = |word: &str| word.len() > 2 || !word.bytes().all(|byte| byte.is_ascii_digit());
    let rows = stacked(page, rows)?;
    let mut rows = if is_spaced_out(&rows) { rows } else { strings::unquote(page, rows, &is_run)? };
    if !is_spaced_out(&rows) {
        strings::separate(page, &mut rows, &is_run)?;
    }
    Ok(rows)
}

/// The first rows of one length that come nearest to a large square.
fn largest_run(rows: &[Row]) -> Range<usize> {
    let mut end = 0;
    let runs = rows.chunk_by(|a, b| a.width() == b.width()).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    // A long title is no board, however wide.
    runs.min_by_key(|run| std::cmp::Reverse((run.len().min(rows[run.start].width()), run.len())))
        .unwrap_or_default()
}

/// Which of each row's words are squares, and not labels on its left or its right.
fn squares(board: &[Row]) -> Range<usize> {
    let left = counts(board.iter().filter_map(|row| row.words().next()));
    let right = counts(board.iter().filter_map(|row| row.words().last()));
    match (board.len(), board[0].width()) {
        (n, width) if left && (width == n + 1 || width == n + 2 && right) => 1..n + 1,
        (n, width) => 0..if right && width == n + 1 { n } else { width },
    }
}

fn read_board(page: &Page, board: &[Row]) -> Result<RegionQueens> {
    let (squares, n) = (squares(board), board.len());
    let size = Size::new(n, squares.len());
    if !size.is_square() {
        return Err(ReadError::NotSquare { line: page.line_of(board[0].text), size });
    }
    at_most("the number of rows", n as u64, RegionQueens::MAX_N as u64)?;
    page.spend(n * n)?;
    let words: Vec<&str> =
        board.iter().flat_map(|row| row.words().skip(squares.start).take(n)).collect();
    let label = |square: grid::Pos| words[square.row * n + square.col];
    // Case matters only where it must, on a board with more regions than letters.
    Ok(RegionQueens::new(&Grid::from_fn(size, label)).or_else(|error| match error {
        Error::Regions(RegionsError::RegionCount { .. }) => {
            RegionQueens::new(&Grid::from_fn(size, |at| label(at).to_lowercase())).or(Err(error))
        }
        _ => Err(error),
    })?)
}

/// How many of a row's labels are the same as the next. Regions have many, and words have few.
fn repeats(row: &Row) -> usize {
    row.words().zip(row.words().skip(1)).filter(|(a, b)| a == b).count()
}

/// A title or a line of file letters may be as long as a row.
fn without_titles(rows: &[Row], Range { mut start, end }: Range<usize>) -> Range<usize> {
    let labels: FxHashSet<&str> =
        rows[start..end - 1].iter().skip(1).flat_map(Row::words).collect();
    let is_title = |row: &Row, rest: &[Row], gap: Spacing| {
        let strangers = row.words().filter(|word| !labels.contains(word)).count();
        let is_labelled = squares(rest).len() < row.width();
        let is_apart = is_labelled
            || gap > Spacing::None
            || row.text.trim().len() != rest[0].text.trim().len();
        (rest.len() >= row.width() || is_labelled)
            && (strangers * 2 >= row.width() && repeats(row) * 2 < row.width()
                || counts(row.words()) && is_apart)
    };
    start += usize::from(
        end - start > 1 && is_title(&rows[start], &rows[start + 1..end], rows[start + 1].gap),
    );
    start
        ..end
            - usize::from(
                end - start > 1
                    && is_title(&rows[end - 1], &rows[start..end - 1], rows[end - 1].gap),
            )
}

/// Fails on a second board, on a row that a whole board has no room for, or on the row that a short
/// board lacks.
fn refuse_others(page: &Page, [above, board, below]: [&[Row]; 3], is_whole: bool) -> Result<()> {
    let n = board[0].width();
    // Two boards of one size make one run.
    let last = if board.len() >= 2 * n { &board[board.len() - n..] } else { &[] };
    for rows in [&above[largest_run(above)], last, &below[largest_run(below)]] {
        if rows.len() >= FEWEST_CELLS
            && rows.iter().any(|row| repeats(row) > 1)
            && read_board(page, rows).is_ok()
        {
            return Err(second_board(page, rows[0].text));
        }
    }
    let _booking = page.book::<[&str; 2]>(board.len() * n)?;
    let labels: FxHashSet<&str> = board.iter().flat_map(Row::words).collect();
    let known = |row: &Row| row.words().take_while(|word| labels.contains(word)).count();
    let beside = above.last().into_iter().chain(below.first()).filter(|row| !row.is_labels());
    let stray = if is_whole {
        let long = above.iter().chain(below).filter(|row| row.width() + 1 >= n);
        let is_row = |row: &&Row| row.width() > 2 && known(row) == row.width() && repeats(row) > 0;
        beside.chain(long).find(is_row).map(|row| page.misfit(row.text))
    } else {
        let is_like =
            |row: &Row| known(row) > 0 || row.width().abs_diff(n) <= 2 || repeats(row) > 1;
        let ragged = beside.filter(|row| board.len() < n && row.width() != n && is_like(row));
        ragged.max_by_key(|row| (known(row), repeats(row))).map(|row| page.ragged(row, n))
    };
    stray.map_or(Ok(()), Err)
}
