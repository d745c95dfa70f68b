//! Region puzzles. Any word can be a label, so only its shape tells the board from a title.

use grid::Grid;
use rustc_hash::FxHashSet;

use crate::error::{Error, RegionsError, at_most};
use crate::json::Field;
use crate::read::error::ReadError;
use crate::read::results::{Reading, a_board};
use crate::read::text::table::Table;
use crate::read::text::{FEWEST_CELLS, LineUse, Page, Parting, Row, Rows, Spacing};
use crate::read::text::{counts, gutters, json, rows, unseparated};
use crate::regions::RegionQueens;

pub(in crate::read) fn regions(page: &Page) -> Result<Reading<RegionQueens>, ReadError> {
    let mut stated = None;
    json::read_objects(page, &[Field::Regions], |object| match stated {
        Some(_) => Err(ReadError::second_board(object.line)),
        None => object.rows(Field::Regions).map(|rows| stated = rows),
    })?;
    let rows = labelled_rows(page, stated.map_or_else(|| rows::all(page), Ok)?)?;
    page.cast_rows(&rows, LineUse::Aside);

    let (start, run) = largest_run(&rows);
    if run.is_empty() {
        return Err(ReadError::NothingFound { wanted: "regions: a letter for each square" });
    }
    let (titles, board) = match read_board(page, run) {
        Err(ReadError::NotSquare { .. } | ReadError::Puzzle(Error::Regions(_))) => {
            without_titles(run)
        }
        _ => (0, run),
    };
    let outcome = read_board(page, board);
    let (above, below) = (&rows[..start + titles], &rows[start + titles + board.len()..]);
    refuse_second_board(page, [above, board, below])?;
    refuse_strays(page, [above, board, below], outcome.is_ok())?;
    page.cast_rows(board, LineUse::Read);
    let puzzle = outcome?;
    let read_as = format!("a label for each square's region on {}", a_board(puzzle.size()));
    Ok(Reading::new(puzzle, read_as, false))
}

/// The rows, parted into the longest labels that give a board: phrases, words or characters.
fn labelled_rows<'a>(page: &Page, rows: Rows<'a>) -> Result<Rows<'a>, ReadError> {
    let rows = Table::unfold(page, &rows)?.unwrap_or(rows);
    let mut phrases = page.new_rows();
    rows.iter().try_for_each(|row| phrases.push(row.parted(Parting::Phrases)))?;
    let (board, by_words) = (largest_run(&phrases).1, largest_run(&rows).1);
    if board.len() > 2 && board.len() == board[0].width() && board.len() >= by_words.len() {
        return Ok(phrases);
    }
    // One or two digits are a rank number.
    let is_unseparated =
        |word: &str| word.len() > 2 || !word.bytes().all(|byte| byte.is_ascii_digit());
    let rows = gutters::stack(page, rows, 2, |board| {
        board.len() >= FEWEST_CELLS && board.iter().all(|row| row.text.trim().len() == board.len())
    })?;
    if is_spaced_out(&rows) {
        return Ok(rows);
    }
    let mut rows = unseparated::unquote(page, rows, is_unseparated)?;
    if !is_spaced_out(&rows) {
        unseparated::separate(page, &mut rows, is_unseparated)?;
    }
    Ok(rows)
}

/// Whether each label is a word already, as in `A A B` or `red red blue`.
fn is_spaced_out(rows: &[Row]) -> bool {
    match largest_run(rows).1 {
        [] | [_] => false,
        [first, _] => (2..=3).contains(&first.width()) && rows.len() <= 4,
        run => {
            run[0].width() > 2 && (run.len() * 2 > rows.len() || run.len() + 1 >= run[0].width())
        }
    }
}

/// The rows of one length that come nearest to a large square, and the place of the first.
fn largest_run<'r, 'a>(rows: &'r [Row<'a>]) -> (usize, &'r [Row<'a>]) {
    let (mut start, mut largest) = (0, (0, &rows[..0]));
    // A long title is no board, however wide.
    let side = |run: &[Row]| run.first().map(|first| (run.len().min(first.width()), run.len()));
    for run in rows.chunk_by(|a, b| a.width() == b.width()) {
        if side(run) > side(largest.1) {
            largest = (start, run);
        }
        start += run.len();
    }
    largest
}

/// How many of each row's words are labels on its left and on its right.
fn margins(board: &[Row]) -> [usize; 2] {
    let left = counts(board.iter().filter_map(|row| row.words().next())).is_some();
    let right = counts(board.iter().filter_map(|row| row.words().last())).is_some();
    match board[0].width().checked_sub(board.len()) {
        Some(1) if left => [1, 0],
        Some(1) if right => [0, 1],
        Some(2) if left && right => [1, 1],
        _ => [0, 0],
    }
}

fn read_board(page: &Page, board: &[Row]) -> Result<RegionQueens, ReadError> {
    let ([left, right], n) = (margins(board), board.len());
    let size = (n, board[0].width() - left - right).into();
    let not_square = ReadError::NotSquare { line: board[0].line(), size };
    if board[0].width() != left + n + right {
        return Err(not_square);
    }
    at_most("the number of rows", n as u64, RegionQueens::MAX_N as u64)?;
    page.spend(n * n)?;
    let labels = Grid::from_rows(board.iter().map(|row| row.words().skip(left).take(n)))
        .or(Err(not_square))?;
    // Case matters only where it must, on a board with more regions than letters.
    match RegionQueens::new(&labels) {
        Err(error @ Error::Regions(RegionsError::RegionCount { .. })) => {
            Ok(RegionQueens::new(&Grid::from_fn(size, |square| labels[square].to_lowercase()))
                .or(Err(error))?)
        }
        exact => Ok(exact?),
    }
}

/// How many of a row's labels are the same as the next. Regions have many, and words have few.
fn repeats(row: &Row) -> usize {
    row.words().zip(row.words().skip(1)).filter(|(a, b)| a == b).count()
}

/// A title or a line of file letters may be as long as a row. Also gives how many were above.
fn without_titles<'r, 'a>(run: &'r [Row<'a>]) -> (usize, &'r [Row<'a>]) {
    let middle = run.get(1..run.len() - 1).unwrap_or_default();
    let labels: FxHashSet<&str> = middle.iter().flat_map(Row::words).collect();
    let is_title = |row: &Row, rest: &[Row], gap: Spacing| {
        let strangers = row.words().filter(|word| !labels.contains(word)).count();
        let is_labelled = !rest.is_empty() && margins(rest) != [0, 0];
        let is_apart = || {
            is_labelled || gap > Spacing::None || row.text.trim().len() != rest[0].text.trim().len()
        };
        (rest.len() >= row.width() || is_labelled)
            && (strangers * 2 >= row.width() && repeats(row) * 2 < row.width()
                || counts(row.words()).is_some() && is_apart())
    };
    let above = usize::from(run.len() > 1 && is_title(&run[0], &run[1..], run[1].gap));
    match &run[above..] {
        [rest @ .., last] if is_title(last, rest, last.gap) => (above, rest),
        board => (above, board),
    }
}

fn refuse_second_board(page: &Page, [above, board, below]: [&[Row]; 3]) -> Result<(), ReadError> {
    // Two boards of one size make one run.
    let n = board[0].width();
    let last = if board.len() >= 2 * n { &board[board.len() - n..] } else { &[] };
    let is_board = |rows: &&[Row]| {
        rows.len() >= FEWEST_CELLS
            && rows.iter().any(|row| repeats(row) > 1)
            && read_board(page, rows).is_ok()
    };
    let second = [largest_run(above).1, last, largest_run(below).1].into_iter().find(is_board);
    second.map_or(Ok(()), |rows| Err(ReadError::second_board(rows[0].line())))
}

/// Fails on the row that a short board lacks, or on a row that a whole board has no room for.
fn refuse_strays(
    page: &Page,
    [above, board, below]: [&[Row]; 3],
    is_whole: bool,
) -> Result<(), ReadError> {
    let n = board[0].width();
    let _booking = page.book::<[&str; 2]>(board.len() * n)?;
    let labels: FxHashSet<&str> = board.iter().flat_map(Row::words).collect();
    let known = |row: &Row| row.words().take_while(|word| labels.contains(word)).count();
    let is_labels = |row: &Row| row.width() > 2 && counts(row.words()).is_some();
    let beside = above.last().into_iter().chain(below.first()).filter(|row| !is_labels(row));
    let stray = if is_whole {
        let long = above.iter().chain(below).filter(|row| row.width() + 1 >= n);
        let is_row = |row: &&Row| row.width() > 2 && known(row) == row.width() && repeats(row) > 0;
        beside.chain(long).find(is_row).map(|row| ReadError::stray_line(row.line(), None))
    } else {
        let is_like =
            |row: &Row| known(row) > 0 || row.width().abs_diff(n) <= 2 || repeats(row) > 1;
        let ragged = beside.filter(|row| board.len() < n && row.width() != n && is_like(row));
        let likeliest = ragged.max_by_key(|row| (known(row), repeats(row)));
        likeliest.map(|row| ReadError::ragged(row.line(), row.width(), n, ""))
    };
    stray.map_or(Ok(()), Err)
}
