//! Telling the shape of a claimed tour, and reading those that list their squares.

use grid::{Pos, Size};

use super::indexes;
use super::numbered::{Record, SAMPLE};
use super::rules::TourClaims;
use super::spelling::{PAIRS, Spelling, Written};
use super::squares::{List, describe, is_mostly_names, is_mostly_pairs};
use super::tour_table::TABLE_FORMS;
use crate::geometry::{Leaper, Leapers};
use crate::json::Field;
use crate::notation::Numbering::{FromOne, FromZero};
use crate::read::error::{ReadError, Result};
use crate::read::results::{Claim, TourClaim, a_board};
use crate::read::text::json::{self, Object};
use crate::read::text::{Holds, Page, Row, Spacing, gutters, rows, sections, strings};
use crate::tour::{KnightsTour, TourChecker, TourFaultKind, TourReport};

/// What JSON says about its own puzzle, beyond the squares of the tour.
#[derive(Default)]
struct Stated {
    size: Option<Size>,
    holes: Vec<Pos>,
    leapers: Option<Leapers>,
    is_closed: bool,
}

pub(crate) fn tours(page: &Page, puzzle: Option<KnightsTour>) -> Result<Vec<TourClaim>> {
    let wanted = "tour: a table of step numbers, or a list of squares";
    TourClaims::collect(page, puzzle, wanted, |claims| {
        let page = claims.page;
        if json::read_objects(page, &[Field::Path], |object| claims.read_json(object))? {
            return Ok(());
        }
        let rows = strings::unquote(page, rows::all(page)?, &|_| false)?;
        let rows = gutters::stack(page, rows, 2, |table| table.len() > 2 && has_step_one(table))?;
        let sections = sections::find(page, &rows, |row| row.width() == 2 && row.is_enclosed())?;
        sections.into_iter().try_for_each(|rows| claims.read(rows))
    })
}

fn has_step_one(rows: &[Row]) -> bool {
    rows.iter().flat_map(Row::numbers).any(|step| step == 1)
}

impl TourClaims<'_> {
    fn read(&mut self, rows: &[Row]) -> Result<()> {
        let (page, options) = (self.page, &self.page.options);
        let is_numbered = Record::with_ordinals(page, rows).is_some();
        if is_numbered || is_mostly_names(rows) || is_pairs(page, rows) {
            return List::each(page, rows, |list| self.add_list(list, None, &Stated::default()));
        }
        // Without a step 1, numbers that come again are faults and not a second tour.
        let has_one = has_step_one(rows);
        let is_steps = |row: &&Row| {
            has_one && (!row.is_labels() || options.leapers().first() == Leaper::WAZIR)
        };
        let steps = |rows: &[Row]| {
            rows.iter().filter(is_steps).flat_map(Row::numbers).filter(|&it| it > 0).collect()
        };
        // Lines part tables, unless there is one under every row, or under the labels.
        let is_ruled = sections::blocks(rows, Spacing::Rule).any(|block| block.len() < 3);
        let blocks = sections::blocks(rows, if is_ruled { Spacing::Blank } else { Spacing::Rule });
        let tables = sections::answers(page, rows, blocks, steps)?;
        tables.into_iter().try_for_each(|rows| self.add(self.read_numbers(rows)?))
    }

    /// Numbers are steps, unless they make a far better tour as the indexes of squares.
    fn read_numbers(&self, rows: &[Row]) -> Result<TourClaim> {
        let (page, table) = (self.page, self.read_table(rows));
        let faults = match &table {
            Ok(claim) => claim.report.faults().len(),
            Err(ReadError::Ragged { .. }) => usize::MAX,
            Err(_) => 0,
        };
        if faults == 0 || page.options.chosen(&TABLE_FORMS).is_some() {
            return table;
        }
        if let Some((list, spelling, shape)) = indexes::list(page, rows)? {
            let claim = self.check_list(&list, spelling, &Stated::default())?;
            if claim.report.faults().len() * 2 < faults {
                let read_as = format!("a list of {shape} on {}", a_board(claim.puzzle.size));
                return Ok(Claim { read_as, ..claim });
            }
        }
        indexes::refuse_coordinates(page, rows).and(table)
    }

    fn read_json(&mut self, object: &Object) -> Result<()> {
        let Some(rows) = object.rows(Field::Path)? else { return Ok(()) };
        let size = object.counts(Field::Rows)?.zip(object.counts(Field::Cols)?);
        let size = size.map(|([rows], [cols])| Size::new(rows, cols));
        let leaper = object.counts(Field::Leaper)?.map(|[a, b]| vec![(a, b)]);
        let leapers = object.pairs(Field::Leapers)?.or(leaper);
        let stated = Stated {
            size,
            holes: object.pairs(Field::Holes)?.into_iter().flatten().map(Pos::from).collect(),
            leapers: leapers.map(|pairs| pairs.into_iter().map(Leaper::from).collect()),
            is_closed: object.get(Field::Closed).is_some_and(|it| it.eq_ignore_ascii_case("true")),
        };
        // The command line's results have a status, and count from 0.
        let spelling = object.get(Field::Status).map(|_| Spelling::RowCol(FromZero));
        self.add_list(List::new(self.page, &rows, object.text)?, spelling, &stated)
    }

    /// A list that is no tour as it stands may be in the board's order, and have step numbers.
    fn add_list(&mut self, list: List, spelling: Option<Spelling>, stated: &Stated) -> Result<()> {
        let (page, size) = (self.page, self.page.options.size.or(stated.size));
        let read = |list: &List| {
            list.settle(page, spelling, size, |spelling| self.check_list(list, spelling, stated))
        };
        let claim = read(&list)?;
        let sorted = if claim.is_valid() { None } else { list.sorted(page)? };
        let claim = sorted.as_ref().map_or(Ok(claim), read)?;
        self.add(claim)
    }

    fn check_list(&self, list: &List, spelling: Spelling, stated: &Stated) -> Result<TourClaim> {
        let (page, size) = (self.page, stated.size);
        let board = size.unwrap_or(list.board(spelling));
        let puzzle = self.puzzle(board, stated.holes.clone(), stated.leapers.clone());
        let mut checker =
            TourChecker::new(&puzzle, spelling.notation(puzzle.size), FromOne, &page.meter)?;
        if let Some(found) = size.filter(|&size| size != puzzle.size) {
            checker.note(TourFaultKind::WrongSize { found, wanted: puzzle.size })?;
        }
        if stated.is_closed {
            checker.require_closed();
        }

        // The squares are from-to moves if most leave from where the one before arrived.
        let chained =
            joints(list).take(SAMPLE).filter(|(arrived, leaves)| arrived == leaves).count();
        let is_moves = list.len.is_multiple_of(2)
            && chained > 0
            && chained * 2 + 1 >= SAMPLE.min(list.len / 2);
        let locate = |square: Written| spelling.locate(square, puzzle.size);
        for (number, (arrived, leaves)) in (2..).zip(joints(list)).take_while(|_| is_moves) {
            if let Some(stands) = locate(arrived).square().filter(|_| leaves != arrived) {
                let written = spelling.show(leaves);
                checker.note(TourFaultKind::BrokenChain { number, written, stands })?;
            }
        }
        // Of moves, the first square counts and then each arrival.
        let stride = 1 + usize::from(is_moves);
        let visits = || list.squares().take(1).chain(list.squares().skip(1).step_by(stride));
        let len = checker
            .steps_in_list(list.len / stride + stride - 1, || visits().next() == visits().last());

        let (_booking, mut squares) = (page.book::<Pos>(len)?, Vec::with_capacity(len));
        let claimed = visits().take(len).map(locate).inspect(|it| squares.extend(it.square()));
        let report = checker.list(claimed, len)?;
        let board = describe(spelling, puzzle.size, page.options.size.or(size).is_some());
        let shape = if is_moves { "moves between" } else { "a list of" };
        let order = list.by_step.as_ref().map_or("", |_| ", in the order of their step numbers");
        let read_as = format!("{shape} {board}{order}");
        let on_board =
            (1..).zip(visits().take(len)).filter(|&(_, it)| locate(it).square().is_some());
        let steps =
            if squares.len() < len { on_board.map(|it| it.0).collect() } else { Vec::new() };
        let checked = (report, squares);
        Ok(Claim {
            steps,
            ..Claim::new(puzzle.clone(), checked, TourReport::faults, read_as, list.line)
        })
    }
}

/// Rows of two numbers are pairs, unless they can be a table of steps two squares wide.
fn is_pairs(page: &Page, rows: &[Row]) -> bool {
    let could_be = page.options.chosen(&TABLE_FORMS).is_none()
        && is_mostly_pairs(rows)
        && rows.iter().all(|row| row.holds == Holds::Numbers);
    let mut blocks = sections::blocks(rows, Spacing::Blank);
    match page.options.size {
        _ if !could_be || PAIRS.chosen(page).is_some() => PAIRS.chosen(page).is_some(),
        Some(size) => {
            size.cols != 2
                || !blocks
                    .chain([rows])
                    .any(|it| it.len() == size.rows && !Record::PAIR.has_repeats(it))
        }
        // No knight tours a board so narrow.
        None if *page.options.leapers() == Leapers::KNIGHT => true,
        None => Record::PAIR.has_repeats(blocks.find(|block| block.len() > 1).unwrap_or(rows)),
    }
}

/// If the squares are moves: where each arrives, and where the next leaves from.
fn joints(list: &List) -> impl Iterator<Item = (Written, Written)> {
    let mut squares = list.squares().skip(1);
    std::iter::from_fn(move || squares.next().zip(squares.next()))
}
