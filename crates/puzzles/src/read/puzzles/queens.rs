//! Boards with given queens and blocked squares.

use super::board::{Legend, ONE_FORMS, only_table};
use super::csplib;
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::read::results::{Reading, a_board};
use crate::read::text::{Mark, Page, Rows, fen, is_marks, rows};

pub(in crate::read) fn queens_board(
    page: &Page,
    options: &Options,
) -> Result<Reading<Queens>, ReadError> {
    if let Some(reading) = csplib::read(page)? {
        return Ok(reading);
    }
    let (mut rows, mut first) = (rows::all(page)?, None);
    fen::take(page, &mut rows, |fen| match first.replace(Queens::new(fen.n).place(fen.queens)) {
        Some(_) => Err(ReadError::second_board(fen.line)),
        None => Ok(()),
    })?;
    let drawn = read_drawn(page, rows, options);
    let Some(puzzle) = first else { return drawn.map(|(_, reading)| reading) };
    // FEN may come with a diagram, or with remarks, but not with another board.
    match drawn {
        Ok((line, other)) if other.puzzle != puzzle && other.puzzle.n > 1 => {
            Err(ReadError::second_board(line))
        }
        _ => Ok(Reading::new(puzzle.clone(), format!("FEN for {}", a_board(puzzle.size())), false)),
    }
}

/// The board, and its first line.
fn read_drawn(
    page: &Page,
    rows: Rows,
    options: &Options,
) -> Result<(usize, Reading<Queens>), ReadError> {
    let table = only_table(page, rows, is_marks)?;
    table.refuse("part of a board for queens", |mark| {
        mark == Mark::Start || mark.number() > Some(1)
    })?;
    let n = table.require_square()?;
    let mut tally = table.tally();
    // Ones are queens, as in an answer, unless there are too many of them.
    let ones_are_queens = !tally.contains_key(&Mark::Queen)
        && options.chosen(&ONE_FORMS).is_none()
        && tally.get(&Mark::ONE).is_some_and(|&ones| ones <= n);
    let queen = if ones_are_queens { Mark::ONE } else { Mark::Queen };
    let queens = tally.remove(&queen);
    page.hold_squares(queens.unwrap_or(0))?;

    let given = || table.marks.iter().filter(|&(_, &mark)| mark == queen).map(|(square, _)| square);
    let wording =
        ("a blocked square", queens.map(|_| (queen, format!("{queen} for a given queen"))));
    let legend = Legend::of(&table, &tally, options)?;
    let reading = legend.read(
        page,
        wording,
        |blocked| Queens::new(n).place(given()).block(blocked),
        Queens::solve_with,
    )?;
    Ok((table.line, reading))
}
