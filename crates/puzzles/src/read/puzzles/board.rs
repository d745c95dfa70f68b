//! The one board in a text, and which of its marks is the free square.

use std::collections::BTreeMap;

use grid::Pos;

use crate::control::Control;
use crate::error::{Error, Stop};
use crate::json::Field;
use crate::read::error::{ReadError, Result};
use crate::read::form::Form::{self, OneFree, OneHole, SwappedMarks, UsualMarks, XFree, XHole};
use crate::read::results::{Reading, a_board};
use crate::read::text::Mark::{self, Sign};
use crate::read::text::json::{self, Object};
use crate::read::text::{FEWEST_CELLS, Page, Row, Rows, Table, gutters, sections, strings};

/// Marks that mean a free square, the surest first: beside `0` or `_`, a dot is a hole.
const FREE: [Mark; 6] = [Mark::ZERO, Sign('_'), Sign('?'), Mark::Null, Sign('o'), Sign('.')];

/// Marks that mean a free square only if nothing else does.
const SELDOM_FREE: [Mark; 4] = [Mark::MinusOne, Sign('-'), Sign('*'), Mark::BLANK];

/// Marks that some people use for a free square and others for a hole.
const TWO_WAY: [(Mark, [Form; 2], &str); 2] = [
    (Sign('x'), [XFree, XHole], "`x` may be a free square or a hole"),
    (Mark::ONE, [OneFree, OneHole], "`1` may be a free square or a hole"),
];

/// The work spent on solving the reading that was not chosen: under a second. That reading is
/// nearly always refuted at once, and boards that people type are solved in far less.
const TRIAL_WORK: u64 = 2_000_000;

/// Puts boards that stand side by side one after another, so that the second is noticed.
pub(super) fn stacked<'a>(page: &Page, rows: Rows<'a>) -> Result<Rows<'a>> {
    gutters::stack(page, rows, 2, |board| {
        let is_alike =
            |row: &Row| row.width() == 1 && row.text.trim().len() == board[0].text.trim().len();
        board.len() > 2 && board.iter().all(is_alike)
    })
}

pub(super) fn second_board(page: &Page, at: &str) -> ReadError {
    page.malformed(at, "a second board starts here; keep one board to a file")
}

/// The one puzzle in JSON, which has one of these `fields`.
pub(super) fn only_object<P>(
    page: &Page,
    fields: &[Field],
    read: fn(&Object) -> Result<Option<P>>,
) -> Result<Option<P>> {
    let mut found = None;
    json::read_objects(page, fields, |object| match found {
        Some(_) => Err(second_board(page, object.text)),
        None => read(object).map(|puzzle| found = puzzle),
    })?;
    Ok(found)
}

pub(super) fn only_table(page: &Page, rows: Rows, is_run: strings::IsRun) -> Result<Table> {
    let mut rows = strings::unquote(page, stacked(page, rows)?, is_run)?;
    strings::separate(page, &mut rows, is_run)?;
    let table = match sections::find(page, &rows, |_| false)?[..] {
        [] => Err(ReadError::NothingFound { wanted: "board: a line for each row" }),
        [run] => Table::read(page, Table::unfold(page, run)?.as_deref().unwrap_or(run)),
        [_, second, ..] => Err(second_board(page, second[0].text)),
    }?;
    let advice = "a known mark: write `.` for a free square and `#` for any other";
    table.refuse(advice, |mark| mark == Mark::SHADE).map(|()| table)
}

/// The mark that is free and, if that was a guess, the other that could be, with the forms for
/// this and for that.
type Guess = (Option<Mark>, Option<(Mark, [Form; 2])>);

fn guess(page: &Page, line: usize, tally: &BTreeMap<Mark, usize>) -> Result<Guess> {
    let first_of = |marks: &[Mark]| marks.iter().copied().find(|mark| tally.contains_key(mark));
    let (mut free, seldom_free) = (first_of(&FREE), first_of(&SELDOM_FREE));
    if TWO_WAY.iter().all(|way| !tally.contains_key(&way.0)) {
        let (free, forms) = (free.or(seldom_free), [UsualMarks, SwappedMarks]);
        // `#` is a hole by our own rule, unless only blanks stand beside it.
        let could_be_free =
            |&mark: &Mark| Some(mark) != free && (mark != Mark::HOLE || free == Some(Mark::BLANK));
        let other = tally.keys().copied().filter(could_be_free).max_by_key(|mark| tally[mark]);
        return Ok(match page.options.chosen(&forms) {
            Some(form) => (other.filter(|_| form == SwappedMarks).or(free), None),
            None => (free, other.zip(Some(forms))),
        });
    }
    let mut rival = None;
    for (mark, forms @ [as_free, as_hole], question) in TWO_WAY {
        let Some(&count) = tally.get(&mark) else { continue };
        let (chosen, others) = (page.options.chosen(&forms), free.map_or(0, |other| tally[&other]));
        // Boards have more free squares than holes, but a close count proves nothing.
        if chosen.is_none() && count < others * 2 && others < count * 2 {
            return Err(ReadError::Ambiguous { line, question, forms });
        }
        rival = match chosen.map_or(count > others, |form| form == as_free) {
            true => free.replace(mark).or(seldom_free).zip(Some(forms)),
            false => Some((mark, [as_hole, as_free])),
        }
        .filter(|_| chosen.is_none());
    }
    Ok((free.or(seldom_free), rival))
}

/// The puzzle that `build` makes from the holes. One mark of the table's tally is the free square,
/// and the others are each a `hole`; `pieces` tells what the rest of the board has.
///
/// If it has no solution, and would have one with the marks the other way round, only the caller
/// can tell which was meant.
pub(super) fn read<P, S>(
    page: &Page,
    table: &Table,
    (hole, pieces): (&str, Option<(Mark, String)>),
    build: impl Fn(&mut dyn Iterator<Item = Pos>) -> P,
    solve: impl Fn(&P, &Control) -> Result<S, Error>,
) -> Result<Reading<P>> {
    let Table { line, ref tally, .. } = *table;
    let (free, rival) = guess(page, line, tally)?;
    let rival = rival.filter(|&(mark, _)| mark != Mark::BLANK);
    let with_free = |free: Option<Mark>| {
        let holes = || table.squares(|mark| Some(mark) != free && tally.contains_key(&mark));
        page.hold_squares(holes().count()).map(|()| build(&mut holes()))
    };
    let outcome = |puzzle: &P, control: &Control| match solve(puzzle, control) {
        Err(Error::Stopped(stop)) if stop != Stop::WorkBudget(TRIAL_WORK) => Err(stop),
        outcome => Ok(outcome),
    };
    let (puzzle, trial) = (with_free(free)?, page.control.clone().work_budget(TRIAL_WORK));
    // A few holes are a board too, but nobody means that one.
    if let Some((rival, forms)) = rival.filter(|(rival, _)| tally[rival] >= FEWEST_CELLS)
        && outcome(&with_free(Some(rival))?, &trial)?.is_ok()
        && let Err(Error::Impossible(_)) = outcome(&puzzle, &page.control)?
    {
        let question = "the board has no solution as its marks are usually meant, and has one \
                        with free squares and holes swapped";
        return Err(ReadError::Ambiguous { line, question, forms });
    }

    let (piece, pieces) = pieces.unzip();
    let holes = Mark::legend(tally.keys().copied().filter(|&mark| Some(mark) != free), hole);
    let mut read_as = a_board(table.marks.size());
    let legends = [Mark::legend(free, "a free square"), holes, pieces].into_iter().flatten();
    read_as
        .extend([" with", ",", ","].iter().zip(legends).map(|(joint, it)| format!("{joint} {it}")));
    read_as.extend(
        rival.map(|(_, [_, form])| format!(" (for the other way round, use --read-as {form})")),
    );
    Ok(Reading::new(puzzle, read_as, !tally.keys().chain(&piece).all(|mark| mark.is_among(".#SQ"))))
}
