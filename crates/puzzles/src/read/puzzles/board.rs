//! The one board in a text, and which of its marks is the free square.

use std::collections::BTreeMap;

use grid::Pos;

use crate::control::Control;
use crate::error::{Error, Stop};
use crate::read::error::ReadError;
use crate::read::form::Form;
use crate::read::options::Options;
use crate::read::results::{Reading, a_board};
use crate::read::text::labels::Holds;
use crate::read::text::table::Table;
use crate::read::text::{FEWEST_CELLS, Mark, Page, Rows, gutters, sections, unseparated};

/// Marks that mean a free square, the surest first: beside `0` or `_`, a dot is a hole.
const FREE: [Mark; 6] =
    [Mark::ZERO, Mark::Underscore, Mark::Query, Mark::Null, Mark::Circle, Mark::Dot];

/// Marks that mean a free square only if nothing else does.
const SELDOM_FREE: [Mark; 4] = [Mark::MinusOne, Mark::Dash, Mark::Star, Mark::Blank];

pub(super) const ONE_FORMS: [Form; 2] = [Form::OneFree, Form::OneHole];

/// Marks that some people use for a free square and others for a hole.
const TWO_WAY: [(Mark, [Form; 2], &str); 2] = [
    (Mark::Cross, [Form::XFree, Form::XHole], "`x` may be a free square or a hole"),
    (Mark::ONE, ONE_FORMS, "`1` may be a free square or a hole"),
];

/// The work spent on solving the reading that was not chosen: under a second. That reading is
/// nearly always refuted at once, and boards that people type are solved in far less.
const TRIAL_WORK: u64 = 2_000_000;

pub(super) fn only_table(
    page: &Page,
    rows: Rows,
    is_unseparated: impl Fn(&str) -> bool,
) -> Result<Table, ReadError> {
    let rows = gutters::stack(page, rows, 2, |board| {
        board.len() > 2
            && board
                .iter()
                .all(|row| row.width() == 1 && row.text.trim().len() == board[0].text.trim().len())
    })?;
    let mut rows = unseparated::unquote(page, rows, &is_unseparated)?;
    unseparated::separate(page, &mut rows, is_unseparated)?;
    let table = match sections::find(page, &rows, |_| sections::RowKind::Table)?[..] {
        [] => Err(ReadError::NothingFound { wanted: "board: a line for each row" }),
        [run] => {
            Table::read(page, Table::unfold(page, run)?.as_deref().unwrap_or(run), Holds::Marks)
        }
        [_, second, ..] => Err(ReadError::second_board(second[0].line())),
    }?;
    table.refuse("a known mark: write `.` for a free square and `#` for any other", |mark| {
        mark == Mark::Shade
    })?;
    Ok(table)
}

/// One mark is the free square, and the others are holes.
pub(super) struct Legend<'t> {
    table: &'t Table,
    /// The marks that are no piece and no step.
    tally: &'t BTreeMap<Mark, usize>,
    free: Option<Mark>,
    /// If that was a guess: the other mark that could be free, and the forms for this and for that.
    rival: Option<(Mark, [Form; 2])>,
}

impl<'t> Legend<'t> {
    pub(super) fn of(
        table: &'t Table,
        tally: &'t BTreeMap<Mark, usize>,
        options: &Options,
    ) -> Result<Self, ReadError> {
        let first_of = |marks: &[Mark]| marks.iter().copied().find(|mark| tally.contains_key(mark));
        let (mut free, mut rival, mut is_two_way) = (first_of(&FREE), None, false);
        for (mark, forms @ [as_free, as_hole], question) in TWO_WAY {
            let Some(&count) = tally.get(&mark) else { continue };
            let chosen = options.chosen(&forms);
            let form = match (chosen, free.map(|other| tally[&other])) {
                (Some(form), _) => form,
                (None, None) => as_free,
                // Boards have more free squares than holes, but a close count proves nothing.
                (None, Some(others)) if count >= others * 2 => as_free,
                (None, Some(others)) if others >= count * 2 => as_hole,
                (None, Some(_)) => {
                    return Err(ReadError::Ambiguous { line: table.line, question, forms });
                }
            };
            let other = if form == as_free {
                free.replace(mark).or(first_of(&SELDOM_FREE))
            } else {
                Some(mark)
            };
            let forms = if form == as_free { forms } else { [as_hole, as_free] };
            (rival, is_two_way) =
                (other.filter(|_| chosen.is_none()).map(|other| (other, forms)), true);
        }
        let mut free = free.or_else(|| first_of(&SELDOM_FREE));
        if !is_two_way {
            let forms = [Form::UsualMarks, Form::SwappedMarks];
            // `#` is a hole by our own rule, unless only blanks stand beside it.
            let could_be_free = |mark: &Mark| {
                Some(*mark) != free && (*mark != Mark::Hash || free == Some(Mark::Blank))
            };
            let other = tally.keys().copied().filter(could_be_free).max_by_key(|mark| tally[mark]);
            match options.chosen(&forms) {
                Some(Form::SwappedMarks) => free = other.or(free),
                chosen => rival = other.filter(|_| chosen.is_none()).map(|other| (other, forms)),
            }
        }
        Ok(Self { table, tally, free, rival: rival.filter(|&(mark, _)| mark != Mark::Blank) })
    }

    /// The puzzle that `build` makes from the holes. If it has no solution, and would have one with
    /// the marks the other way round, only the caller can tell which was meant.
    pub(super) fn read<P, S>(
        &self,
        page: &Page,
        (hole, pieces): (&str, Option<(Mark, String)>),
        build: impl Fn(&mut dyn Iterator<Item = Pos>) -> P,
        solve: impl Fn(&P, &Control) -> Result<S, Error>,
    ) -> Result<Reading<P>, ReadError> {
        let with_free = |free: Option<Mark>| {
            let is_hole = |mark: &Mark| Some(*mark) != free && self.tally.contains_key(mark);
            let holes =
                || self.table.marks.iter().filter(|(_, mark)| is_hole(mark)).map(|cell| cell.0);
            page.hold_squares(holes().count()).map(|()| build(&mut holes()))
        };
        let outcome = |puzzle: &P, control: &Control| match solve(puzzle, control) {
            Err(Error::Stopped(stop)) if stop != Stop::WorkBudget(TRIAL_WORK) => Err(stop),
            outcome => Ok(outcome),
        };
        let puzzle = with_free(self.free)?;
        // A few holes are a board too, but nobody means that one.
        if let Some((rival, forms)) =
            self.rival.filter(|(rival, _)| self.tally[rival] >= FEWEST_CELLS)
            && outcome(&with_free(Some(rival))?, &page.control.clone().work_budget(TRIAL_WORK))?
                .is_ok()
            && let Err(Error::Impossible(_)) = outcome(&puzzle, &page.control)?
        {
            let question = "the board has no solution as its marks are usually meant, and has one with free squares and holes swapped";
            return Err(ReadError::Ambiguous { line: self.table.line, question, forms });
        }

        let holes =
            Mark::either(self.tally.keys().copied().filter(|&mark| Some(mark) != self.free));
        let is_own =
            |mark: &Mark| matches!(mark, Mark::Dot | Mark::Hash | Mark::Start | Mark::Queen);
        let has_other_marks = !self.tally.keys().chain(pieces.iter().map(|it| &it.0)).all(is_own);
        let free = self.free.map(|mark| format!("{mark} for a free square"));
        let holes = (!holes.is_empty()).then(|| format!("{holes} for {hole}"));
        let parts: Vec<String> =
            [free, holes, pieces.map(|it| it.1)].into_iter().flatten().collect();
        let mut read_as = a_board(self.table.marks.size());
        if !parts.is_empty() {
            read_as += &format!(" with {}", parts.join(", "));
        }
        if let Some((_, [_, form])) = self.rival {
            read_as += &format!(" (for the other way round, use --read-as {form})");
        }
        Ok(Reading::new(puzzle, read_as, has_other_marks))
    }
}
