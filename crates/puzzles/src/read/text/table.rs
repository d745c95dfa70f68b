//! From rows to a rectangle of marks.

use std::collections::BTreeMap;

use grid::{Grid, Size};

use super::cells::{FEWEST_CELLS, number};
use super::labels::{self, Holds};
use super::layout::Layout;
use super::mark::Mark;
use super::page::{Content, Page};
use super::row::{Parting, Row, Rows};
use super::sections::without_captions;
use crate::control::Booking;
use crate::read::error::ReadError;
use crate::read::options::MAX_CELLS;

pub(in crate::read) struct Table {
    pub(in crate::read) line: usize,
    pub(in crate::read) marks: Grid<Mark>,
    /// Each row that has words, and its line.
    lines: Vec<(usize, usize)>,
    _booking: Booking,
}

impl Table {
    /// `rows` must not be empty.
    pub(in crate::read) fn read(
        page: &Page,
        rows: &[Row],
        holds: Holds,
    ) -> Result<Self, ReadError> {
        let usual = rows[rows.len() / 2].width();
        // The numbers of a size may happen to line up with the columns below.
        let size = [rows.len() - 1, usual].map(|side| Some(side as i64));
        let has_size = usual > 2 && rows[0].words().map(number).eq(size);
        match Self::read_exactly(page, rows, holds) {
            Ok(_) if has_size => {}
            Err(ReadError::Ragged { .. } | ReadError::UnknownWord { .. }) => {}
            outcome => return outcome,
        }
        let is_short = |row: &Row| {
            let width = row.width();
            (width * 2 <= usual
                || width < FEWEST_CELLS && width + 2 <= usual
                || has_size && row.line() == rows[0].line())
                && (page.content == Content::Answers
                    || row.words().all(|word| word.starts_with(char::is_alphanumeric)))
        };
        let lacks_no_row = |rest| {
            Self::read_exactly(page, rest, holds).is_ok_and(|table| {
                let area = table.marks.len() as u64;
                match holds {
                    _ if page.content == Content::Puzzle => false,
                    Holds::Steps => {
                        table.largest_number().is_some_and(|last| (area / 2..=area).contains(&last))
                    }
                    Holds::Marks => table.marks.size().is_square(),
                }
            })
        };
        let rest = without_captions(page, rows, is_short, lacks_no_row)?;
        let table = Self::read_exactly(page, rest, holds)?;
        // A cut row may look like a size. But then the steps run just past the last square.
        let (area, cols) = (table.marks.len() as u64, table.marks.size().cols as u64);
        let steps = table.marks.as_slice().iter().filter_map(|mark| mark.number());
        let lacks_row = steps.filter(|step| (area + 1..=area + cols).contains(step)).count() > 1;
        if lacks_row { Self::read_exactly(page, rows, holds) } else { Ok(table) }
    }

    /// The lines, or the parts between `;` or `|`, of a table that is written as one flat list.
    pub(in crate::read) fn unfold<'a>(
        page: &Page,
        rows: &[Row<'a>],
    ) -> Result<Option<Rows<'a>>, ReadError> {
        let &[row @ Row { parting: Parting::List, .. }] = rows else { return Ok(None) };
        let mut lines = page.new_rows();
        let pieces = row.text.split(['\n', ';', '|']).map(|piece| (piece, Parting::List));
        row.split(pieces).try_for_each(|line| lines.push(line))?;
        Ok((lines.len() > 1 && lines.len() * 2 <= row.width()).then_some(lines))
    }

    fn read_exactly(page: &Page, rows: &[Row], holds: Holds) -> Result<Self, ReadError> {
        let words = rows.iter().map(Row::width).sum();
        let _lines = page.book::<(labels::Line, [usize; 4])>(rows.len())?;
        let _columns = page.book::<usize>(words)?;
        let lines = labels::strip(rows, holds);
        page.spend(words)?;
        let Layout { size, rows: row_numbers, columns } = Layout::of(page, &lines)?;
        let area = size.area().unwrap_or(usize::MAX);
        ReadError::if_over(area, MAX_CELLS, "cells")?;
        let _booking = page.book::<Mark>(area)?;
        let mut marks = Grid::filled(size, Mark::Blank);
        let mut columns = columns.into_iter();
        for (&row, line) in row_numbers.iter().zip(&lines) {
            page.spend(size.cols)?;
            for (word, col) in line.words().zip(&mut columns) {
                let unknown = || ReadError::unknown_word(line.row.line(), word, "a known mark");
                marks[(row, col)] = Mark::of(word).ok_or_else(unknown)?;
            }
        }
        let lines = row_numbers.into_iter().zip(lines.iter().map(|line| line.row.line())).collect();
        Ok(Self { line: rows[0].line(), marks, lines, _booking })
    }

    /// Folds a table that was written as one long row into `size`, if it fits.
    pub(in crate::read) fn fold(&mut self, size: Size) {
        if self.marks.size().rows == 1 && size.area() == Some(self.marks.len()) {
            let flat = std::mem::replace(&mut self.marks, Grid::filled((0, 0), Mark::Blank));
            self.marks = Grid::from_vec(size, flat.into_vec()).expect("the area is the same");
        }
    }

    pub(in crate::read) fn line_of_row(&self, row: usize) -> usize {
        let later = self.lines.partition_point(|&(other, _)| other <= row);
        later.checked_sub(1).map_or(self.line, |index| self.lines[index].1)
    }

    /// Fails on the first mark that `is_foreign` to what the table is `part_of`.
    pub(in crate::read) fn refuse(
        &self,
        part_of: &'static str,
        mut is_foreign: impl FnMut(Mark) -> bool,
    ) -> Result<(), ReadError> {
        let Some((square, mark)) = self.marks.iter().find(|&(_, &mark)| is_foreign(mark)) else {
            return Ok(());
        };
        Err(ReadError::unknown_word(
            self.line_of_row(square.row),
            mark.to_string().trim_matches('`'),
            part_of,
        ))
    }

    pub(in crate::read) fn require_square(&self) -> Result<usize, ReadError> {
        match self.marks.size() {
            size if size.is_square() => Ok(size.rows),
            size => Err(ReadError::NotSquare { line: self.line, size }),
        }
    }

    /// How often each mark is used, leaving out the numbers past 1.
    pub(in crate::read) fn tally(&self) -> BTreeMap<Mark, usize> {
        let mut tally = BTreeMap::new();
        for &mark in self.marks.as_slice().iter().filter(|mark| mark.number() <= Some(1)) {
            *tally.entry(mark).or_default() += 1;
        }
        tally
    }

    pub(in crate::read) fn largest_number(&self) -> Option<u64> {
        self.marks.as_slice().iter().filter_map(|mark| mark.number()).max()
    }
}
