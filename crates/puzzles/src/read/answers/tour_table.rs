//! A tour as a table of step numbers: where it starts counting, and what its marks mean.

use std::collections::BTreeSet;

use grid::{Pos, Size};

use super::tour_setting::{Stated, TourSetting};
use crate::notation::Notation;
use crate::notation::Numbering::{self, FromOne, FromZero};
use crate::read::error::ReadError;
use crate::read::form::Form;
use crate::read::results::{Claim, TourClaim, a_board};
use crate::read::text::labels::Holds;
use crate::read::text::table::Table;
use crate::read::text::{Mark, Row};
use crate::tour::TourChecker;

pub(super) const TABLE_FORMS: [Form; 3] =
    [Form::TableFromZero, Form::TableFromOne, Form::TableWithHoles];

/// People use these for holes, but now and then for squares not yet visited.
const LIKELY_HOLES: [Mark; 5] = [Mark::Dash, Mark::Cross, Mark::Star, Mark::Shade, Mark::Blank];

/// These show a square that is not yet visited, and so leave 0 to be a step.
const UNVISITED: [Mark; 6] =
    [Mark::Dot, Mark::Underscore, Mark::Query, Mark::MinusOne, Mark::Null, Mark::Circle];

/// A flat list has the rows that its lines show, unless it is right when it is folded otherwise.
pub(super) fn read(setting: &TourSetting, rows: &[Row]) -> Result<TourClaim, ReadError> {
    let flat = read_table(setting, rows);
    let lines =
        Table::unfold(setting.page, rows)?.filter(|_| !flat.as_ref().is_ok_and(Claim::is_valid));
    let Some(unfolded) = lines.map(|lines| read_table(setting, &lines)) else { return flat };
    let is_one_row = flat.as_ref().is_ok_and(|flat| flat.puzzle.size.rows == 1);
    if is_one_row || unfolded.as_ref().is_ok_and(Claim::is_valid) { unfolded } else { flat }
}

fn read_table(setting: &TourSetting, rows: &[Row]) -> Result<TourClaim, ReadError> {
    let mut table = Table::read(setting.page, rows, Holds::Steps)?;
    fold(&mut table, setting);
    let tally = table.tally();
    table.refuse("part of a table of steps", |mark| matches!(mark, Mark::Start | Mark::Queen))?;

    let form = setting.options.chosen(&TABLE_FORMS);
    let numbering = match form {
        Some(Form::TableFromZero) => FromZero,
        Some(Form::TableFromOne) => FromOne,
        _ => numbering_of(&table, setting),
    };
    let is_step = |mark: &Mark| mark.number() >= Some(numbering.first());
    let (holes, unvisited): (BTreeSet<Mark>, BTreeSet<Mark>) =
        tally.keys().filter(|mark| !is_step(mark)).partition(|&mark| match form {
            Some(Form::TableWithHoles) => true,
            Some(_) => *mark == Mark::Hash,
            None => *mark == Mark::Hash || LIKELY_HOLES.contains(mark),
        });
    let mut claim = check(&table, setting, numbering, &holes)?;
    if setting.puzzle.is_some() {
        return Ok(claim);
    }

    // Any walk is a whole tour of the squares that it visits, so the marks decide the verdict.
    let as_unvisited = if numbering == FromZero { Form::TableFromZero } else { Form::TableFromOne };
    let doubtful: usize = LIKELY_HOLES.iter().filter_map(|mark| tally.get(mark)).sum();
    let is_in_doubt = form.is_none() && doubtful > 0 && claim.report.is_valid();
    if is_in_doubt && (tally.contains_key(&Mark::Blank) || doubtful * 4 > table.marks.len()) {
        return Err(ReadError::Ambiguous {
            line: table.line,
            question: "the tour is whole if the squares with no number are holes, \
                       and not if they are unvisited",
            forms: [Form::TableWithHoles, as_unvisited],
        });
    }
    for (marks, meaning) in [(&holes, "a hole"), (&unvisited, "an unvisited square")] {
        if !marks.is_empty() {
            claim.read_as += &format!(", with {} for {meaning}", Mark::either(marks.clone()));
        }
    }
    if is_in_doubt {
        claim.read_as += &format!(" (for an unvisited square, use --read-as {as_unvisited})");
    } else if form.is_none() && !unvisited.is_empty() {
        claim.read_as += &format!(" (for a hole, use --read-as {})", Form::TableWithHoles);
    }
    Ok(claim)
}

/// One long row of numbers is a board written flat, unless the piece can move along a row.
fn fold(table: &mut Table, setting: &TourSetting) {
    const SMALLEST_SQUARE_BOARD: usize = 25;
    let is_numbers = || table.marks.as_slice().iter().all(|mark| mark.number().is_some());
    let is_long = table.marks.len() >= SMALLEST_SQUARE_BOARD;
    if let Some(size) = setting.size() {
        table.fold(size);
    } else if setting.leaper().unwrap_or_default().short() > 0 && is_long && is_numbers() {
        table.fold(Size::square(table.marks.len().isqrt()));
    }
}

/// Whether 0 is the first step, or a square with none.
fn numbering_of(table: &Table, setting: &TourSetting) -> Numbering {
    let is_free = |square: Pos, mark: Mark| match &setting.puzzle {
        Some(puzzle) => puzzle.is_free(square),
        None => mark != Mark::Hash && !LIKELY_HOLES.contains(&mark),
    };
    let free = || table.marks.iter().filter(|&(square, &mark)| is_free(square, mark));
    let squares_of = |wanted: Mark| free().filter(move |&(_, &mark)| mark == wanted).map(|c| c.0);
    let len = free().count() as u64;
    let largest = table.largest_number().unwrap_or(0);
    let zeros = squares_of(Mark::ZERO).count() as u64;
    let has_other_mark = free().any(|(_, mark)| mark.number().is_none());

    let leaper = setting.leaper().unwrap_or_default();
    let leads = |from: u64| {
        let square = |step| squares_of(Mark::Number(step)).next();
        square(from).zip(square(from + 1)).is_some_and(|(from, to)| leaper.connects(from, to))
    };
    let is_from_zero = match zeros {
        0 => false,
        _ if has_other_mark && free().any(|(_, mark)| UNVISITED.contains(mark)) => true,
        // A walk that is stuck one square short has one 0 too, but not a move away from its 1.
        1 if largest + 1 == len => largest < 2 || leads(0) || !leads(1),
        1 => largest != len,
        _ => largest + 1 == len && zeros * 2 < len,
    };
    if is_from_zero { FromZero } else { FromOne }
}

fn check(
    table: &Table,
    setting: &TourSetting,
    numbering: Numbering,
    hole_marks: &BTreeSet<Mark>,
) -> Result<TourClaim, ReadError> {
    let size = table.marks.size();
    let holes = || table.marks.iter().filter(|(_, mark)| hole_marks.contains(mark));
    setting.page.hold_squares(holes().count())?;
    let holes = holes().map(|(square, _)| square).collect();
    let puzzle = setting.puzzle(size, &Stated { holes, ..Stated::default() });

    let checker =
        TourChecker::new(&puzzle, Notation::Names(puzzle.size), numbering, &setting.page.meter)?;
    let (report, squares) = checker.table(&table.marks, |mark| mark.number())?;
    let read_as = format!("a table of steps from {} on {}", numbering.first(), a_board(size));
    Ok(Claim::new(puzzle, squares, report, read_as, table.line))
}
