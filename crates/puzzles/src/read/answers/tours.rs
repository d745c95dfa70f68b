//! Telling the shape of a claimed tour, and reading those that list their squares.

use std::sync::Arc;

use grid::Size;
use rustc_hash::FxHashSet;

use super::claims::Claims;
use super::squares::{List, PAIRS, describe_board};
use super::tour_setting::{Setting, Stated};
use super::tour_table::{self, TABLE_FORMS};
use crate::geometry::Leaper;
use crate::json::Field;
use crate::notation::{Claimed, Numbering};
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::read::results::TourClaim;
use crate::read::text::json::{self, Object};
use crate::read::text::labels::counts_up;
use crate::read::text::list::{self, Style, Written};
use crate::read::text::{Row, number, rows, sections};
use crate::tour::{KnightsTour, TourChecker, TourFaultKind};

pub(in crate::read) fn tours(
    text: &str,
    options: &Options,
    puzzle: Option<&KnightsTour>,
) -> Result<Vec<TourClaim>, ReadError> {
    let setting = Setting { options, puzzle: puzzle.cloned().map(Arc::new) };
    let mut claims = Claims(Vec::new());
    let objects = json::objects(text, &[Field::Path, Field::Status])?;
    for object in &objects {
        setting.read_json(object, &mut claims)?;
    }
    if objects.is_empty() {
        let rows = rows::split(text, 1)?;
        let sections = sections::find(&rows, list::has_names);
        claims.add_sections(sections, is_valid, |rows, claims| setting.read(rows, claims))?;
    }
    claims.at_least_one("tour: a table of step numbers, or a list of squares")
}

fn is_valid(claim: &TourClaim) -> bool {
    claim.report.is_valid()
}

impl Setting<'_> {
    fn read(&self, rows: &[Row], claims: &mut Claims<TourClaim>) -> Result<(), ReadError> {
        if let Some(pairs) = list::without_ordinals(rows).filter(|pairs| has_repeats(pairs)) {
            return self.read(&pairs, claims);
        }
        if list::is_mostly_names(rows) || self.is_pairs(rows) {
            for list in List::all_in(rows, b'N', self.size(), |square| square)? {
                let read = |style| self.check_list(&list, style, &Stated::default());
                claims.add(list.settle(self.options, self.size(), read, is_valid)?)?;
            }
            return Ok(());
        }
        // Without a step 1, numbers that come again are faults and not a second tour.
        let has_one = rows.iter().flat_map(Row::words).any(|word| number(word) == Some(1));
        let moves_along_rows = self.leaper() == Some(Leaper::new(0, 1));
        let is_steps =
            |row: &&Row| moves_along_rows || row.width() < 3 || counts_up(row.words()).is_none();
        let steps = |rows: &[Row]| {
            let numbers = rows.iter().filter(is_steps).flat_map(Row::words).filter_map(number);
            numbers.filter(|&step| has_one && step > 0).collect()
        };
        sections::answers(rows, sections::blocks(rows), steps)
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
        let mut blocks = sections::blocks(rows);
        match self.size() {
            Some(size) => {
                let is_table = |block: &[Row]| block.len() == size.rows && !has_repeats(block);
                size.cols != 2 || !is_table(rows) && !blocks.any(is_table)
            }
            // No knight tours a board so narrow.
            None if self.leaper().is_none_or(|leaper| leaper == Leaper::KNIGHT) => true,
            None => has_repeats(blocks.find(|block| block.len() > 1).unwrap_or(rows)),
        }
    }

    fn read_json(&self, object: &Object, claims: &mut Claims<TourClaim>) -> Result<(), ReadError> {
        let Some(rows) = object.rows(Field::Path)? else { return Ok(()) };
        let size = object.counts(Field::Rows)?.zip(object.counts(Field::Cols)?);
        let size = size.map(|([rows], [cols])| Size::new(rows, cols));
        let holes = object.rows(Field::Holes)?.unwrap_or_default();
        let holes: Vec<Written> = holes.iter().map(list::pair).collect::<Result<_, _>>()?;
        let from_zero = Style::RowCol(Numbering::FromZero);
        let anywhere = Size::square(usize::MAX);
        let stated = Stated {
            size,
            holes: holes.iter().filter_map(|&h| from_zero.locate(h, anywhere).square()).collect(),
            leaper: object.counts(Field::Leaper)?.map(|[a, b]| Leaper::new(a, b)),
            closed: object
                .get(Field::Closed)
                .is_some_and(|value| value.eq_ignore_ascii_case("true")),
        };

        let list = List::whole(&rows, b'N', object.line)?;
        let read = |style| self.check_list(&list, style, &stated);
        // The command line's results have a status, and count from 0.
        claims.add(match object.get(Field::Status) {
            Some(_) if !list.is_names => read(PAIRS.chosen(self.options).unwrap_or(from_zero))?,
            _ => list.settle(self.options, self.size().or(size), read, is_valid)?,
        })
    }

    fn check_list(
        &self,
        list: &List,
        style: Style,
        stated: &Stated,
    ) -> Result<TourClaim, ReadError> {
        let size = stated.size.unwrap_or_else(|| style.smallest_board(&list.squares));
        let puzzle = self.puzzle(size, stated);
        let mut checker =
            TourChecker::new(&puzzle, style.notation(puzzle.size), Numbering::FromOne)?;
        if let Some(found) = stated.size.filter(|&size| size != puzzle.size) {
            checker.note(TourFaultKind::WrongSize { found, wanted: puzzle.size });
        }
        if stated.closed {
            checker.require_closed();
        }

        let locate = |&square: &Written| style.locate(square, puzzle.size);
        let (mut claimed, shape): (Vec<Claimed>, _) = match as_moves(&list.squares) {
            None => (list.squares.iter().map(locate).collect(), "a list of"),
            Some(moves) => {
                for (number, [before, this]) in (2..).zip(moves.windows(2).map(|w| [w[0], w[1]])) {
                    if let Claimed::On(stands) = locate(&before[1])
                        && this[0] != before[1]
                    {
                        let written = style.show(this[0]);
                        checker.note(TourFaultKind::BrokenChain { number, written, stands });
                    }
                }
                let arrivals = moves.iter().map(|[_, to]| to);
                (list.squares[..1].iter().chain(arrivals).map(locate).collect(), "moves between")
            }
        };
        checker.drop_repeated_start(&mut claimed);

        let board = describe_board(puzzle.size, self.size().or(stated.size).is_some());
        Ok(TourClaim {
            report: checker.list(&claimed),
            squares: claimed.iter().filter_map(Claimed::square).collect(),
            read_as: format!("{shape} {} on {board}", style.describe()),
            line: list.line,
            puzzle,
        })
    }
}

/// A table of steps uses each number once, and a list of pairs soon uses one again.
fn has_repeats(rows: &[Row]) -> bool {
    let mut seen = FxHashSet::default();
    !rows.iter().flat_map(Row::words).all(|word| seen.insert(word))
}

/// The squares as from-to moves, if most moves leave from where the one before arrived.
fn as_moves(squares: &[Written]) -> Option<&[[Written; 2]]> {
    let (moves, []) = squares.as_chunks() else { return None };
    let chained = moves.windows(2).filter(|pair| pair[0][1] == pair[1][0]).count();
    (chained > 0 && chained * 2 + 1 >= moves.len()).then_some(moves)
}
