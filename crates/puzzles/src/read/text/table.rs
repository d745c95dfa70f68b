//! From rows to a rectangle of marks.

use std::collections::BTreeMap;

use grid::{Grid, Pos, Size};

use super::labels::{self, Line};
use super::layout::Layout;
use super::mark::Mark;
use super::page::Page;
use super::row::{Parting, Row, Rows};

use super::captions;
use crate::control::Booking;
use crate::read::error::{ReadError, Result};
use crate::read::options::MAX_CELLS;

pub(crate) struct Table {
    /// Its first line, which may hold labels, and the line of each row.
    pub(crate) line: usize,
    pub(crate) lines: Vec<usize>,
    pub(crate) marks: Grid<Mark>,
    /// How often each mark is used, leaving out the numbers past 1.
    pub(crate) tally: BTreeMap<Mark, usize>,
    pub(crate) largest: Option<u64>,
    _booking: Booking,
}

impl Table {
    /// The lines, or the parts between `;` or `|`, of a table that is written as one flat list.
    pub(crate) fn unfold<'a>(page: &Page, rows: &[Row<'a>]) -> Result<Option<Rows<'a>>> {
        let [row] = rows else { return Ok(None) };
        let is_list = row.parting == Parting::List || row.text.contains('\n');
        let pieces = row.text.split(['\n', ';', '|']).take_while(|_| is_list).map(str::trim);
        let lines = page.collect(pieces.map(|piece| Row::new(piece, row.parting)))?;
        Ok((lines.len() > 1 && lines.len() * 2 <= row.width()).then_some(lines))
    }

    /// `rows` must not be empty.
    pub(crate) fn read(page: &Page, rows: &[Row]) -> Result<Self> {
        let rows = captions::strip(page, rows, |_| false);
        let cells = rows.iter().map(Row::cell_count).sum();
        let _lines = page.book::<(Line, [usize; 2])>(rows.len())?;
        let _cells = page.book::<(&str, usize)>(cells)?;
        let mut lines = labels::strip(page, rows);
        page.spend(cells)?;
        let Layout { width, columns } = Layout::of(page, &mut lines)?;
        let size = Size::new(lines.len(), width);
        ReadError::if_over(size.area().unwrap_or(usize::MAX), MAX_CELLS, "cells")?;
        let _booking = page.book::<Mark>(size.rows * width)?;
        let (mut marks, mut columns) = (Grid::filled(size, Mark::BLANK), columns.into_iter());
        for (row, line) in lines.iter().enumerate() {
            page.spend(width)?;
            for (word, col) in line.words().zip(&mut columns) {
                marks[(row, col)] =
                    Mark::of(word).ok_or_else(|| page.unknown(word, "a known mark"))?;
            }
        }
        let (mut tally, mut largest) = (BTreeMap::new(), None);
        for &mark in marks.as_slice() {
            largest = largest.max(mark.number());
            if mark.number() <= Some(1) {
                *tally.entry(mark).or_default() += 1;
            }
        }
        let lines = lines.iter().map(|line| page.line_of(line.row.text)).collect();
        Ok(Self { line: page.line_of(rows[0].text), lines, marks, tally, largest, _booking })
    }

    /// Folds a table that was written as one long row into `size`, if it fits.
    pub(crate) fn fold(mut self, size: Size) -> Self {
        if self.marks.size().rows == 1 && size.area() == Some(self.marks.len()) {
            self.marks = Grid::from_vec(size, self.marks.into_vec()).expect("the area is the same");
            self.lines.resize(size.rows, self.lines[0]);
        }
        self
    }

    pub(crate) fn count(&self, mark: Mark) -> usize {
        self.tally.get(&mark).copied().unwrap_or(0)
    }

    pub(crate) fn squares(&self, is_wanted: impl Fn(Mark) -> bool) -> impl Iterator<Item = Pos> {
        self.marks.iter().filter(move |&(_, &mark)| is_wanted(mark)).map(|(square, _)| square)
    }

    /// Fails on the first mark that `is_foreign` to what the table is `part_of`.
    pub(crate) fn refuse(
        &self,
        part_of: &'static str,
        is_foreign: impl Fn(Mark) -> bool,
    ) -> Result<()> {
        let Some(square) = self.squares(is_foreign).next() else { return Ok(()) };
        let mark = self.marks[square].to_string();
        Err(ReadError::unknown_word(self.lines[square.row], mark.trim_matches('`'), part_of))
    }

    pub(crate) fn require_square(&self) -> Result<usize> {
        let size = self.marks.size();
        size.is_square().then_some(size.rows).ok_or(ReadError::NotSquare { line: self.line, size })
    }
}
