//! Placements written as one number for each queen.

use std::sync::Arc;

use grid::Size;
use rustc_hash::FxHashSet;

use super::rules::{QueensClaims, QueensPuzzle};
use super::spelling::{COLUMNS, Spelling};
use crate::json::Field;
use crate::notation::Numbering::FromZero;
use crate::queens::Queens;
use crate::read::error::Result;
use crate::read::results::a_board;
use crate::read::text::json::Object;
use crate::read::text::variables::subscript;
use crate::read::text::{FEWEST_CELLS, Holds, LineUse, Page, Row, Spacing, offset_in, sections};

/// What a backtracking program leaves in a row that has no queen yet.
const NO_QUEEN: i64 = -1;

impl<P: QueensPuzzle> QueensClaims<'_, P> {
    /// Each row is an answer, unless they are one long answer wrapped: then few numbers repeat.
    pub(super) fn read_columns(&mut self, rows: &[Row]) -> Result<()> {
        let (page, widest) = (self.page, rows.iter().map(Row::width).max().unwrap_or(0));
        // The last line of a wrapped list is short too.
        let has_whole_row = rows.iter().any(|row| is_permutation(row, 0) || is_permutation(row, 1));
        let is_short = |row: &&Row| {
            !row.is_enclosed() && row.width() < FEWEST_CELLS && row.width() + 2 <= widest
        };
        let last = rows.last().filter(|_| has_whole_row);
        if let Some(row) = rows.first().into_iter().chain(last).find(is_short) {
            return Err(page.ragged(row, widest));
        }

        let _booking = page.book::<[i64; 2]>(rows.iter().map(Row::width).sum())?;
        let ordinals = usize::from(has_running_numbers(rows));
        let distinct = |rows: &[Row]| {
            FxHashSet::from_iter(rows.iter().flat_map(|row| row.numbers().skip(ordinals)))
        };
        // A new answer may start wherever the first variable comes again.
        let opening =
            if widest == 1 { rows.iter().find_map(|row| subscript(page, row)) } else { None };
        let is_opening = |row: &Row| opening.is_some() && subscript(page, row) == opening;
        let blocks = rows.chunk_by(|_, next| next.gap < Spacing::Blank && !is_opening(next));
        for rows in sections::answers(page, rows, blocks, distinct)? {
            let rows = without_count(page, rows);
            let (count, distinct) = (rows.iter().map(Row::width).sum(), distinct(rows).len());
            let is_first_whole = rows[0].is_enclosed()
                || rows[0].width() * 2 <= widest
                || is_permutation(&rows[0], 0) && distinct < count;
            let is_wrapped = count == rows.len() || distinct * 3 > count * 2 && !is_first_whole;
            for rows in rows.chunks(if is_wrapped { rows.len() } else { 1 }) {
                self.add_columns(rows, ordinals, None)?;
            }
        }
        Ok(())
    }

    pub(super) fn read_json(&mut self, object: &Object) -> Result<()> {
        let (given, stated) = (self.puzzle.clone(), P::stated(object)?);
        self.puzzle = given.clone().or(stated.map(Arc::new));
        let mut add = |rows: &[Row]| self.add_columns(rows, 0, Some(object));
        if let Some(rows) = object.rows(Field::Columns)? {
            add(&rows)?;
        } else if let Some(examples) = object.rows(Field::Examples)? {
            examples.chunks(1).try_for_each(add)?;
        }
        self.puzzle = given;
        Ok(())
    }

    /// Each row starts with so many `ordinals`. They may be part of a JSON `object`.
    fn add_columns(
        &mut self,
        rows: &[Row],
        ordinals: usize,
        object: Option<&Object>,
    ) -> Result<()> {
        let (page, words) = (self.page, rows.iter().flat_map(|row| row.words().skip(ordinals)));
        let _booking = page.book::<i64>(rows.iter().map(Row::width).sum())?;
        let columns = words.map(|word| page.number(word)).collect::<Result<Vec<i64>>>()?;
        let columns = by_subscript(page, rows, columns)?;
        let line = page.line_of(object.map_or_else(|| rows[0].text, |object| object.text));
        let stated = object.map_or(Ok(None), |it| it.counts(Field::N))?.map(|[n]| Size::square(n));
        let size = stated.or(page.options.size).unwrap_or(Size::square(columns.len()));
        if object.is_none() && COLUMNS.chosen(page).is_none() && are_other_codes(&columns, size) {
            let problem = "these numbers are too large to be columns; \
                           write indexes or bit masks as columns or as pairs";
            return Err(page.malformed(rows[0].text, problem));
        }
        let read = |spelling: Spelling| {
            let shape = if let Spelling::ColRow(_) = spelling {
                "a row for each column"
            } else {
                "a column for each row"
            };
            let pairs = (spelling.first()..).zip(&columns).filter(|&(_, &col)| col != NO_QUEEN);
            let queens = &mut pairs.map(|(row, &col)| spelling.locate([row, col], size));
            let read_as = format!("{shape}, from {}, on {}", spelling.first(), a_board(size));
            self.check(line, Queens::new(size.rows), (queens, spelling.notation(size)), read_as)
        };
        // The command line's results have a status, and count from 0.
        let stated =
            object.and_then(|it| it.get(Field::Status)).map(|_| Spelling::RowCol(FromZero));
        let is_from_zero = columns.contains(&0) || columns.contains(&NO_QUEEN);
        self.add(COLUMNS.settle(page, stated, is_from_zero, read)?)
    }
}

/// A list with a number to each row, without a number above or below it that is no column: one
/// that alone has no label, or the length of the rest.
fn without_count<'r, 'a>(page: &Page, mut rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    if rows.len() <= FEWEST_CELLS || rows.iter().any(|row| row.width() > 1) {
        return rows;
    }
    let is_bare = |row: &Row| !row.is_enclosed() && subscript(page, row).is_none();
    let has_labels = !rows[1..rows.len() - 1].iter().any(is_bare);
    for split in [<[Row]>::split_first, <[Row]>::split_last] {
        let Some((edge, rest)) = split(rows).filter(|(edge, _)| is_bare(edge)) else { continue };
        let is_length = edge.numbers().eq([rest.len() as i64])
            && is_each_once(rest.iter().flat_map(Row::numbers))
            && !is_each_once(rows.iter().flat_map(Row::numbers));
        if has_labels || is_length {
            page.cast(edge.text, LineUse::Aside);
            rows = rest;
        }
    }
    rows
}

/// A solver may give its variables in any order. Labels that count down are ranks, and stay.
fn by_subscript(page: &Page, rows: &[Row], columns: Vec<i64>) -> Result<Vec<i64>> {
    let subscripts = || rows.iter().map_while(|row| subscript(page, row));
    if subscripts().count() < columns.len() || subscripts().is_sorted_by(|a, b| a >= b) {
        return Ok(columns);
    }
    let _booking = page.book::<[i64; 4]>(columns.len())?;
    let mut numbered: Vec<(i64, i64)> = subscripts().zip(columns).collect();
    numbered.sort_by_key(|&(subscript, _)| subscript);
    Ok(numbered.into_iter().map(|(_, column)| column).collect())
}

/// Whether numbers more likely stand for squares in some other way, as `1 7 8 14` and `2 8 1 4` do.
fn are_other_codes(columns: &[i64], size: Size) -> bool {
    let off = columns.iter().filter(|&&col| col > size.cols.max(columns.len()) as i64).count();
    let are_bits = columns.iter().all(|col| col.count_ones() == 1);
    columns.len() >= FEWEST_CELLS && (off * 2 >= columns.len() || are_bits && off > 0)
}

/// Whether a row, after so many `ordinals`, has each column once, from 0 or from 1.
pub(super) fn is_permutation(row: &Row, ordinals: usize) -> bool {
    row.holds == Holds::Numbers && is_each_once(row.numbers().skip(ordinals))
}

fn is_each_once(columns: impl Iterator<Item = i64>) -> bool {
    let mut columns: Vec<i64> = columns.collect();
    columns.sort_unstable();
    let is_from = |first| columns.iter().copied().eq(first..first + columns.len() as i64);
    columns.len() >= FEWEST_CELLS && (is_from(0) || is_from(1))
}

/// Whether the first number of each row only counts the answers, which make more sense without it.
fn has_running_numbers(rows: &[Row]) -> bool {
    let text = rows[0].text;
    let mut gaps = rows[0]
        .words()
        .zip(rows[0].words().skip(1))
        .map(|(a, b)| offset_in(text, b).abs_diff(offset_in(text, a) + a.len()));
    // One number alone must stand apart, and well apart unless it is the first.
    let margin = usize::from(rows[0].numbers().next() > Some(1));
    let is_running = rows.len() > 1 || gaps.next() > gaps.max().map(|gap| gap + margin);
    let permutations = |ordinals| rows.iter().filter(|row| is_permutation(row, ordinals)).count();
    is_running
        && rows.is_sorted_by(|a, b| a.numbers().next() < b.numbers().next())
        && permutations(1) > permutations(0)
}
