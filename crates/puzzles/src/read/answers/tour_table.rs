//! A tour as a table of step numbers: where it starts counting, and what its marks mean.

use grid::{Pos, Size};

use super::rules::TourClaims;
use crate::notation::Notation;
use crate::notation::Numbering::{FromOne, FromZero};
use crate::read::error::{ReadError, Result};
use crate::read::form::Form::{self, TableFromOne, TableFromZero, TableWithHoles};
use crate::read::results::{Claim, TourClaim, a_board};
use crate::read::text::{Mark, Row, Table};
use crate::tour::{TourChecker, TourReport};

pub(super) const TABLE_FORMS: [Form; 3] = [TableFromZero, TableFromOne, TableWithHoles];

/// People use these for holes, but now and then for squares not yet visited. Other marks but `#`
/// show a square that is not yet visited.
const LIKELY_HOLES: &str = "-x*/ ";

const SMALLEST_SQUARE_BOARD: usize = 25;

fn is_likely_hole(mark: Mark) -> bool {
    mark == Mark::HOLE || mark.is_among(LIKELY_HOLES)
}

impl TourClaims<'_> {
    /// A flat list has the rows that its lines show, unless it is right when it is folded otherwise.
    pub(super) fn read_table(&self, rows: &[Row]) -> Result<TourClaim> {
        let flat = self.check_table(rows);
        let lines =
            Table::unfold(self.page, rows)?.filter(|_| !flat.as_ref().is_ok_and(Claim::is_valid));
        let Some(unfolded) = lines.map(|lines| self.check_table(&lines)) else { return flat };
        let is_one_row = flat.as_ref().is_ok_and(|flat| flat.puzzle.size.rows == 1);
        if is_one_row || unfolded.as_ref().is_ok_and(Claim::is_valid) { unfolded } else { flat }
    }

    fn check_table(&self, rows: &[Row]) -> Result<TourClaim> {
        let (options, table) = (&self.page.options, Table::read(self.page, rows)?);
        // One long row of numbers is a board written flat, unless the piece can move along a row.
        let (len, is_numbers) =
            (table.marks.len(), table.tally.keys().all(|mark| mark.number().is_some()));
        let is_flat =
            options.leapers().first().short() > 0 && len >= SMALLEST_SQUARE_BOARD && is_numbers;
        let table =
            table.fold(options.size.unwrap_or(Size::square(if is_flat { len.isqrt() } else { 0 })));
        table.refuse("part of a table of steps", |mark| mark.is_among("SQ"))?;

        let form = options.chosen(&TABLE_FORMS);
        let is_from_zero =
            form == Some(TableFromZero) || form != Some(TableFromOne) && self.is_from_zero(&table);
        let (numbering, as_unvisited) =
            if is_from_zero { (FromZero, TableFromZero) } else { (FromOne, TableFromOne) };
        let others = table.tally.keys().filter(|mark| mark.number() < Some(numbering.first()));
        let (holes, unvisited): (Vec<Mark>, Vec<Mark>) = others.partition(|&&mark| {
            mark == Mark::HOLE || form.map_or(is_likely_hole(mark), |form| form == TableWithHoles)
        });
        let size = table.marks.size();
        self.page.hold_squares(holes.iter().map(|&mark| table.count(mark)).sum())?;
        let puzzle = self.puzzle(size, table.squares(|mark| holes.contains(&mark)).collect(), None);
        let checker =
            TourChecker::new(&puzzle, Notation::Names(puzzle.size), numbering, &self.page.meter)?;
        let checked = checker.table(&table.marks, |mark| mark.number())?;
        let mut read_as =
            format!("a table of steps from {} on {}", numbering.first(), a_board(size));

        // Any walk is a whole tour of the squares that it visits, so the marks decide the verdict.
        let doubtful: usize = LIKELY_HOLES.chars().map(|sign| table.count(Mark::Sign(sign))).sum();
        let is_guess = form.is_none() && self.puzzle.is_none();
        let legends =
            [Mark::legend(holes, "a hole"), Mark::legend(unvisited, "an unvisited square")];
        for legend in legends.iter().flatten().filter(|_| self.puzzle.is_none()) {
            read_as += &format!(", with {legend}");
        }
        if is_guess && doubtful > 0 && checked.0.is_valid() {
            if table.count(Mark::BLANK) > 0 || doubtful * 4 > len {
                let question = "the tour is whole if the squares with no number are holes, and not if they are unvisited";
                return Err(ReadError::Ambiguous {
                    line: table.line,
                    question,
                    forms: [TableWithHoles, as_unvisited],
                });
            }
            read_as += &format!(" (for an unvisited square, use --read-as {as_unvisited})");
        } else if is_guess && legends[1].is_some() {
            read_as += &format!(" (for a hole, use --read-as {TableWithHoles})");
        }
        let claim = Claim::new(puzzle, checked, TourReport::faults, read_as, table.line);
        let written = claim.squares.iter().filter_map(|&square| table.marks[square].number());
        let steps = written
            .take_while(|_| !claim.is_valid())
            .map(|it| it + 1 - numbering.first())
            .collect();
        Ok(Claim { steps, numbering, ..claim })
    }

    /// Whether 0 is the first step, or a square with none.
    fn is_from_zero(&self, table: &Table) -> bool {
        let is_free = |&(square, &mark): &(Pos, &Mark)| {
            self.puzzle.as_ref().map_or(!is_likely_hole(mark), |it| it.is_free(square))
        };
        let free = || table.marks.iter().filter(is_free);
        let squares = |step| free().filter(move |it| *it.1 == Mark::Number(step)).map(|it| it.0);
        let leaper = self.page.options.leapers();
        let leads =
            |step| squares(step).zip(squares(step + 1)).take(1).any(|(a, b)| leaper.connects(a, b));
        let zeros =
            if table.count(Mark::ZERO) > 0 { squares(0).count() as u64 } else { return false };
        let (len, largest) = (free().count() as u64, table.largest.unwrap_or(0));
        match zeros {
            0 => false,
            _ if free().any(|(_, &mark)| mark.number().is_none() && !is_likely_hole(mark)) => true,
            // A walk that is stuck one square short has one 0 too, but not a move away from its 1.
            1 if largest + 1 == len => largest < 2 || leads(0) || !leads(1),
            1 => largest != len,
            _ => largest + 1 == len && zeros * 2 < len,
        }
    }
}
