//! Telling the shape of a claimed tour, and reading those that list their squares.

use std::sync::Arc;

use grid::{Pos, Size};
use rustc_hash::FxHashSet;

use super::squares::{List, PAIRS, describe_board};
use super::tour_setting::{Stated, TourSetting};
use super::tour_table::{self, TABLE_FORMS};
use crate::geometry::Leaper;
use crate::json::Field;
use crate::notation::{Claimed, Numbering};
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::read::results::{Claim, TourClaim};
use crate::read::text::json::{self, Object};
use crate::read::text::list::{self, Spelling, Written};
use crate::read::text::sections::{self, RowKind};
use crate::read::text::{Page, Row, Spacing, counts, gutters, number, rows, unseparated};
use crate::tour::{KnightsTour, TourChecker, TourFaultKind, TourReport};

/// A longer list has shown its shape by then.
const SAMPLE: usize = 10_000;

type TourClaims = super::claims::Claims<KnightsTour, TourReport>;

pub(in crate::read) fn tours(
    page: &Page,
    options: &Options,
    puzzle: Option<&KnightsTour>,
) -> Result<Vec<TourClaim>, ReadError> {
    let setting = TourSetting { page, options, puzzle: puzzle.cloned().map(Arc::new) };
    TourClaims::collect(page, "tour: a table of step numbers, or a list of squares", |claims| {
        if json::read_objects(page, &[Field::Path], |object| setting.read_json(object, claims))? {
            return Ok(());
        }
        let rows = unseparated::unquote(page, rows::all(page)?, |_| false)?;
        let rows = gutters::stack(page, rows, 2, |table| table.len() > 2 && has_step_one(table))?;
        sections::find(page, &rows, kind_of)?
            .into_iter()
            .try_for_each(|rows| setting.read(rows, claims))
    })
}

fn kind_of(row: &Row) -> RowKind {
    match row.width() {
        _ if list::is_named(row) => RowKind::Names,
        2 if row.is_enclosed() => RowKind::Numbers,
        _ => RowKind::Table,
    }
}

fn has_step_one(rows: &[Row]) -> bool {
    rows.iter().flat_map(Row::words).any(|word| number(word) == Some(1))
}

impl TourSetting<'_> {
    fn read(&self, rows: &[Row], claims: &mut TourClaims) -> Result<(), ReadError> {
        let is_numbered = list::has_ordinals(rows) && has_repeats(rows, 1);
        if is_numbered || list::is_mostly_names(rows) || self.is_pairs(rows) {
            return List::read_all(
                self.page,
                rows,
                (b'N', self.size()),
                |square| square,
                |list| {
                    let read = |style| self.check_list(&list, style, &Stated::default());
                    claims.add(list.settle(self.options, self.size(), read)?)
                },
            );
        }
        // Without a step 1, numbers that come again are faults and not a second tour.
        let has_one = has_step_one(rows);
        let moves_along_rows = self.leaper() == Some(Leaper::new(0, 1));
        let is_steps =
            |row: &&Row| moves_along_rows || row.width() < 3 || counts(row.words()).is_none();
        let steps = |rows: &[Row]| {
            let numbers = rows.iter().filter(is_steps).flat_map(Row::words).filter_map(number);
            numbers.filter(|&step| has_one && step > 0).collect()
        };
        // Lines part tables, unless there is one under every row, or under the labels.
        let is_ruled = |block: &[Row]| block.len() < 3;
        let gap = if sections::blocks(rows, Spacing::Rule).any(is_ruled) {
            Spacing::Blank
        } else {
            Spacing::Rule
        };
        sections::answers(self.page, rows, sections::blocks(rows, gap), steps)?
            .into_iter()
            .try_for_each(|rows| claims.add(tour_table::read(self, rows)?))
    }

    /// Rows of two numbers are pairs, unless they can be a table of steps two squares wide.
    fn is_pairs(&self, rows: &[Row]) -> bool {
        if PAIRS.chosen(self.options).is_some() {
            return true;
        }
        if self.options.chosen(&TABLE_FORMS).is_some()
            || !list::is_mostly_pairs(rows)
            || rows.iter().flat_map(Row::words).any(|word| number(word).is_none())
        {
            return false;
        }
        let mut blocks = sections::blocks(rows, Spacing::Blank);
        match self.size() {
            Some(size) => {
                let is_table = |block: &[Row]| block.len() == size.rows && !has_repeats(block, 0);
                size.cols != 2 || !is_table(rows) && !blocks.any(is_table)
            }
            // No knight tours a board so narrow.
            None if self.leaper().is_none_or(|leaper| leaper == Leaper::KNIGHT) => true,
            None => has_repeats(blocks.find(|block| block.len() > 1).unwrap_or(rows), 0),
        }
    }

    fn read_json(&self, object: &Object, claims: &mut TourClaims) -> Result<(), ReadError> {
        let Some(rows) = object.rows(Field::Path)? else { return Ok(()) };
        let size = object.counts(Field::Rows)?.zip(object.counts(Field::Cols)?);
        let size = size.map(|([rows], [cols])| Size::new(rows, cols));
        let holes = object.rows(Field::Holes)?;
        let holes: Vec<Written> = holes
            .iter()
            .flat_map(|rows| rows.iter())
            .map(|row| list::pair(row, 0))
            .collect::<Result<_, _>>()?;
        self.page.hold_squares(holes.len())?;
        let from_zero = Spelling::RowCol(Numbering::FromZero);
        let anywhere = Size::square(usize::MAX);
        let stated = Stated {
            size,
            holes: holes.iter().filter_map(|&h| from_zero.locate(h, anywhere).square()).collect(),
            leaper: object.counts(Field::Leaper)?.map(|[a, b]| Leaper::new(a, b)),
            closed: object
                .get(Field::Closed)
                .is_some_and(|value| value.eq_ignore_ascii_case("true")),
        };

        let list = List::whole(self.page, &rows, b'N', object.line)?;
        let read = |style| self.check_list(&list, style, &stated);
        // The command line's results have a status, and count from 0.
        claims.add(match object.get(Field::Status) {
            Some(_) if !list.is_names() => read(PAIRS.chosen(self.options).unwrap_or(from_zero))?,
            _ => list.settle(self.options, self.size().or(size), read)?,
        })
    }

    fn check_list(
        &self,
        list: &List,
        style: Spelling,
        stated: &Stated,
    ) -> Result<TourClaim, ReadError> {
        let size = stated.size.unwrap_or_else(|| style.smallest_board(list.farthest));
        let puzzle = self.puzzle(size, stated);
        let mut checker = TourChecker::new(
            &puzzle,
            style.notation(puzzle.size),
            Numbering::FromOne,
            &self.page.meter,
        )?;
        if let Some(found) = stated.size.filter(|&size| size != puzzle.size) {
            checker.note(TourFaultKind::WrongSize { found, wanted: puzzle.size })?;
        }
        if stated.closed {
            checker.require_closed();
        }

        let locate = |square: Written| style.locate(square, puzzle.size);
        let is_moves = is_moves(list);
        for (number, (arrived, leaves)) in (2..).zip(joints(list)).take_while(|_| is_moves) {
            if let Claimed::On(stands) = locate(arrived)
                && leaves != arrived
            {
                checker.note(TourFaultKind::BrokenChain {
                    number,
                    written: style.show(leaves),
                    stands,
                })?;
            }
        }
        // Of moves, the first square counts and then each arrival.
        let visits = || {
            (0..)
                .zip(list.squares())
                .filter(|(place, _)| !is_moves || place % 2 == 1 || *place == 0)
                .map(|visit| visit.1)
        };
        let len = if is_moves { list.len / 2 + 1 } else { list.len };
        let len = checker.steps_in_list(len, || visits().next() == visits().last());

        let _booking = self.page.book::<Pos>(len)?;
        let mut squares = Vec::with_capacity(len);
        let claimed =
            visits().take(len).map(locate).inspect(|visit| squares.extend(visit.square()));
        let report = checker.list(claimed, len)?;
        let board = describe_board(puzzle.size, self.size().or(stated.size).is_some());
        let shape = if is_moves { "moves between" } else { "a list of" };
        Ok(Claim::new(
            puzzle,
            squares,
            report,
            format!("{shape} {} on {board}", style.describe()),
            list.line,
        ))
    }
}

/// A table of steps uses each number once, and a list of pairs soon uses one again.
fn has_repeats(rows: &[Row], ordinals: usize) -> bool {
    let mut seen = FxHashSet::default();
    !rows
        .iter()
        .flat_map(|row| row.words().skip(ordinals))
        .take(SAMPLE)
        .all(|word| seen.insert(word))
}

/// Whether the squares are from-to moves: most leave from where the one before arrived.
fn is_moves(list: &List) -> bool {
    let chained = joints(list).take(SAMPLE).filter(|(arrived, leaves)| arrived == leaves).count();
    list.len.is_multiple_of(2) && chained > 0 && chained * 2 + 1 >= (list.len / 2).min(SAMPLE)
}

/// If the squares are moves: where each arrives, and where the next leaves from.
fn joints(list: &List) -> impl Iterator<Item = (Written, Written)> {
    let mut squares = list.squares().skip(1);
    std::iter::from_fn(move || squares.next().zip(squares.next()))
}
