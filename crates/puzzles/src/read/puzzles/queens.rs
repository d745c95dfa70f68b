//! Boards with given queens and blocked squares.

use super::{board, csplib};
use crate::json::Field;
use crate::queens::Queens;
use crate::read::error::{ReadError, Result};
use crate::read::form::Form::{OneFree, OneHole};
use crate::read::results::{Reading, a_board};
use crate::read::text::json::Object;
use crate::read::text::{Mark, Page, Table, fen, is_marks, rows};

pub(crate) fn queens_board(page: &Page) -> Result<Reading<Queens>> {
    let named = |shape, puzzle: Queens| {
        let read_as = format!("{shape} for {}", a_board(puzzle.size()));
        Ok(Reading::new(puzzle, read_as, false))
    };
    if let Some(puzzle) = board::only_object(page, &[Field::Given, Field::Blocked], stated_queens)?
    {
        return named("JSON", puzzle);
    }
    if let Some(reading) = csplib::read(page)? {
        return Ok(reading);
    }
    let (mut rows, mut first) = (rows::all(page)?, None);
    fen::take(page, &mut rows, |fen, n, queens| {
        first
            .replace(Queens::new(n).place(queens))
            .map_or(Ok(()), |_| Err(board::second_board(page, fen)))
    })?;
    let drawn = board::only_table(page, rows, &is_marks)
        .and_then(|it| Ok((it.line, read_drawn(page, it)?)));
    match (first, drawn) {
        (None, drawn) => drawn.map(|(_, reading)| reading),
        // FEN may come with a diagram, or with remarks, but not with another board.
        (Some(puzzle), Ok((line, other))) if other.puzzle != puzzle && other.puzzle.n > 1 => {
            Err(ReadError::Malformed {
                line,
                problem: "a second board starts here, which is not that of the FEN".into(),
            })
        }
        (Some(puzzle), _) => named("FEN", puzzle),
    }
}

/// `None` if the object has neither given queens nor blocked squares.
pub(crate) fn stated_queens(object: &Object) -> Result<Option<Queens>> {
    let (given, blocked) = (object.pairs(Field::Given)?, object.pairs(Field::Blocked)?);
    let (Some([n]), true) = (object.counts(Field::N)?, given.is_some() || blocked.is_some()) else {
        return Ok(None);
    };
    Ok(Some(Queens::new(n).place(given.unwrap_or_default()).block(blocked.unwrap_or_default())))
}

fn read_drawn(page: &Page, mut table: Table) -> Result<Reading<Queens>> {
    table.refuse("part of a board for queens", |it| it == Mark::START || it.number() > Some(1))?;
    let n = table.require_square()?;
    // Ones are queens, as in an answer, unless there are too many of them.
    let could_be_ones =
        table.count(Mark::QUEEN) == 0 && page.options.chosen(&[OneFree, OneHole]).is_none();
    let queen = if could_be_ones && table.count(Mark::ONE) <= n { Mark::ONE } else { Mark::QUEEN };
    page.hold_squares(table.count(queen))?;
    let queens = table.tally.remove(&queen).map(|_| (queen, format!("{queen} for a given queen")));
    let puzzle = Queens::new(n).place(table.squares(|mark| mark == queen));
    board::read(
        page,
        &table,
        ("a blocked square", queens),
        |it| puzzle.clone().block(it),
        Queens::solve_with,
    )
}
