//! Boards to tour, and tables of clues.

use super::board::{Legend, ONE_FORMS, only_table};
use crate::notation::Numbering::{self, FromOne, FromZero};
use crate::read::error::ReadError;
use crate::read::form::Form;
use crate::read::options::Options;
use crate::read::results::Reading;
use crate::read::text::table::Table;
use crate::read::text::{Mark, Page, is_marks, number, rows};
use crate::tour::KnightsTour;

pub(in crate::read) fn tour_board(
    page: &Page,
    options: &Options,
) -> Result<Reading<KnightsTour>, ReadError> {
    read(page, options, is_marks)
}

pub(in crate::read) fn tour_clues(
    page: &Page,
    options: &Options,
) -> Result<Reading<KnightsTour>, ReadError> {
    read(page, options, |word| is_marks(word) && number(word).is_none())
}

fn read(
    page: &Page,
    options: &Options,
    is_unseparated: impl Fn(&str) -> bool,
) -> Result<Reading<KnightsTour>, ReadError> {
    let table = only_table(page, rows::all(page)?, is_unseparated)?;
    table.refuse("part of a board to tour", |mark| mark == Mark::Queen)?;
    if let Some((second, _)) = table.marks.iter().filter(|&(_, &mark)| mark == Mark::Start).nth(1) {
        return Err(ReadError::malformed(
            table.line_of_row(second.row),
            "the board has more than one start",
        ));
    }
    let mut tally = table.tally();
    tally.remove(&Mark::Start);
    let ones_are_marks = table.largest_number() == Some(1)
        && (tally[&Mark::ONE] > 1 || options.chosen(&ONE_FORMS).is_some());
    let numbering = if ones_are_marks { FromOne } else { numbering_of(&table, options)? };
    if !ones_are_marks {
        tally.retain(|mark, _| mark.number() < Some(numbering.first()));
    }
    let legend = Legend::of(&table, &tally, options)?;

    page.hold_squares(table.marks.len() - tally.values().sum::<usize>())?;
    let mut puzzle = KnightsTour::new(table.marks.size());
    puzzle.leaper = options.leaper.unwrap_or_default();
    let mut start_mark = None;
    for (square, &mark) in table.marks.iter().filter(|(_, mark)| !tally.contains_key(mark)) {
        match mark.number().map_or(1, |step| step + 1 - numbering.first()) {
            1 if start_mark.is_none() => (puzzle.start, start_mark) = (Some(square), Some(mark)),
            step => puzzle = puzzle.clues([(square, step)]),
        }
    }
    let steps = match puzzle.clues.len() {
        0 => start_mark.map(|mark| (mark, format!("{mark} for the start"))),
        _ => Some((
            Mark::Number(numbering.first()),
            format!("step numbers from {}", numbering.first()),
        )),
    };
    legend.read(
        page,
        ("a hole", steps),
        |holes| puzzle.clone().holes(holes),
        KnightsTour::solve_with,
    )
}

/// A lone 0 is the first step if something else marks the free squares.
fn numbering_of(table: &Table, options: &Options) -> Result<Numbering, ReadError> {
    let forms = [Form::TableFromZero, Form::TableFromOne];
    if let Some(form) = options.chosen(&forms) {
        return Ok(if form == Form::TableFromZero { FromZero } else { FromOne });
    }
    let tally = table.tally();
    if tally.get(&Mark::ZERO) != Some(&1) || tally.contains_key(&Mark::Start) {
        return Ok(FromOne);
    }
    if tally.keys().any(|&mark| mark.number().is_none() && mark != Mark::Hash) {
        return Ok(FromZero);
    }
    let len = (table.marks.len() - tally.get(&Mark::Hash).unwrap_or(&0)) as u64;
    if len > 2 && table.largest_number() < Some(len) {
        let question = "0 may be the first step or an unknown one";
        return Err(ReadError::Ambiguous { line: table.line, question, forms });
    }
    Ok(FromOne)
}
