//! Boards with given queens and blocked squares.

use super::board::{Legend, ONE_FORMS, only_table};
use super::csplib;
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::read::results::{Reading, a_board};
use crate::read::text::fen::{self, Fen};
use crate::read::text::{Mark, rows, unseparated};

pub(in crate::read) fn queens_board(
    text: &str,
    options: &Options,
) -> Result<Reading<Queens>, ReadError> {
    if let Some(reading) = csplib::read(text)? {
        return Ok(reading);
    }
    let rows = rows::split(text, 1)?;
    match fen::find(&rows).take(2).collect::<Result<Vec<_>, _>>()?[..] {
        [] => {}
        [Fen { n, ref queens, .. }] => {
            let puzzle = Queens::new(n).place(queens);
            return Ok(Reading { read_as: format!("FEN for {}", a_board(puzzle.size())), puzzle });
        }
        [_, Fen { line, .. }, ..] => {
            return Err(ReadError::malformed(line, "a second board starts here"));
        }
    }

    let table = only_table(&unseparated::separate(rows, unseparated::is_marks)?)?;
    let n = table.require_square()?;
    let mut tally = table.tally();
    let stranger = table.largest_number().filter(|&number| number > 1).map(|n| n.to_string());
    if let Some(word) = stranger.or(tally.get(&Mark::Start).map(|_| "S".into())) {
        return Err(ReadError::unknown_word(table.line, &word, "part of a board for queens"));
    }
    // Ones are queens, as in an answer, unless there are too many of them.
    let ones_are_queens = !tally.contains_key(&Mark::Queen)
        && options.chosen(&ONE_FORMS).is_none()
        && tally.get(&Mark::ONE).is_some_and(|&ones| ones <= n);
    let queen = if ones_are_queens { Mark::ONE } else { Mark::Queen };
    let queens = tally.remove(&queen).map(|_| format!("{queen} for a given queen"));
    let legend = Legend::of(&tally, options, table.line)?;

    let given = table.marks.iter().filter(|&(_, &mark)| mark == queen).map(|(square, _)| square);
    let puzzle = Queens::new(n).place(given).block(legend.holes(&table));
    let read_as = a_board(puzzle.size()) + &legend.describe("a blocked square", queens);
    Ok(Reading { puzzle, read_as })
}
