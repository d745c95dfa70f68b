//! Boards to tour, and tables of clues.

use grid::Size;

use super::board;
use crate::json::Field;
use crate::read::error::{ReadError, Result};
use crate::read::form::Form::{OneFree, OneHole, TableFromOne, TableFromZero};
use crate::read::results::{Reading, a_board};
use crate::read::text::json::Object;
use crate::read::text::{Mark, Page, Table, is_marks, number, rows};
use crate::tour::KnightsTour;

pub(crate) fn tour_board(page: &Page) -> Result<Reading<KnightsTour>> {
    read(page, board::only_table(page, rows::all(page)?, &is_marks)?)
}

pub(crate) fn tour_clues(page: &Page) -> Result<Reading<KnightsTour>> {
    if let Some(puzzle) = board::only_object(page, &[Field::Clues], stated_tour)? {
        let read_as = format!("JSON for {}", a_board(puzzle.size()));
        return Ok(Reading::new(puzzle, read_as, false));
    }
    let is_run = |word: &str| is_marks(word) && number(word).is_none();
    read(page, board::only_table(page, rows::all(page)?, &is_run)?)
}

/// A generated puzzle. `None` if the object lacks its size or its clues.
fn stated_tour(object: &Object) -> Result<Option<KnightsTour>> {
    let (page, size) = (object.page, object.counts(Field::Rows)?.zip(object.counts(Field::Cols)?));
    let Some((([rows], [cols]), text)) = size.zip(object.get(Field::Clues)) else {
        return Ok(None);
    };
    page.hold_squares(text.matches('[').count())?;
    let clues: Vec<(usize, usize, u64)> = serde_json::from_str(text)
        .map_err(|_| page.unknown(text, "a list of clues, each [row,col,step]"))?;
    let mut puzzle = KnightsTour::new(Size::new(rows, cols))
        .holes(object.pairs(Field::Holes)?.unwrap_or_default())
        .clues(clues.into_iter().map(|(row, col, step)| ((row, col), step)));
    puzzle.closed = object.get(Field::MustClose).is_some_and(|it| it.eq_ignore_ascii_case("true"));
    puzzle.leapers = page.options.leapers().clone();
    let leaper = object.counts(Field::Leaper)?.map(|[a, b]| vec![(a, b)]);
    Ok(Some(
        object.pairs(Field::Leapers)?.or(leaper).into_iter().fold(puzzle, KnightsTour::leapers),
    ))
}

fn read(page: &Page, mut table: Table) -> Result<Reading<KnightsTour>> {
    table.refuse("part of a board to tour", |mark| mark == Mark::QUEEN)?;
    if let Some(second) = table.squares(|mark| mark == Mark::START).nth(1) {
        let problem = "the board has more than one start".into();
        return Err(ReadError::Malformed { line: table.lines[second.row], problem });
    }
    let ones_are_marks = table.largest == Some(1)
        && (table.count(Mark::ONE) > 1 || page.options.chosen(&[OneFree, OneHole]).is_some());
    let first = u64::from(ones_are_marks || !is_from_zero(page, &table)?);
    table
        .tally
        .retain(|&mark, _| mark != Mark::START && (ones_are_marks || mark.number() < Some(first)));

    page.hold_squares(table.marks.len() - table.tally.values().sum::<usize>())?;
    let mut puzzle = KnightsTour::new(table.marks.size());
    puzzle.leapers = page.options.leapers().clone();
    for square in table.squares(|mark| !table.tally.contains_key(&mark)) {
        match table.marks[square].number().map_or(1, |step| step + 1 - first) {
            1 if puzzle.start.is_none() => puzzle.start = Some(square),
            step => puzzle = puzzle.clues([(square, step)]),
        }
    }
    let steps = match puzzle.clues.len() {
        0 => puzzle
            .start
            .map(|start| table.marks[start])
            .map(|it| (it, format!("{it} for the start"))),
        _ => Some((Mark::Number(first), format!("step numbers from {first}"))),
    };
    board::read(
        page,
        &table,
        ("a hole", steps),
        |holes| puzzle.clone().holes(holes),
        KnightsTour::solve_with,
    )
}

/// A lone 0 is the first step if something else marks the free squares.
fn is_from_zero(page: &Page, table: &Table) -> Result<bool> {
    let forms = [TableFromZero, TableFromOne];
    let has_marks = table.tally.keys().any(|&mark| mark.number().is_none() && mark != Mark::HOLE);
    let len = (table.marks.len() - table.count(Mark::HOLE)) as u64;
    match page.options.chosen(&forms) {
        Some(form) => Ok(form == TableFromZero),
        None if table.count(Mark::ZERO) != 1 || table.count(Mark::START) > 0 => Ok(false),
        None if has_marks || len <= 2 || table.largest >= Some(len) => Ok(has_marks),
        None => {
            let question = "0 may be the first step or an unknown one";
            Err(ReadError::Ambiguous { line: table.line, question, forms })
        }
    }
}
