//! From text to rows. A row is a line, or an innermost bracketed list.

use std::mem;

use super::cells::{CLOSERS, FEWEST_CELLS, OPENERS, QUOTES, is_digits, offset_in, words};
use super::frames;
use super::likeness::Likeness;
use super::line::{self, Label};
use super::page::{LineUse, Page};
use super::row::{Parting, Row, Rows, Spacing};
use crate::control::BudgetedVec;
use crate::read::error::ReadError;
use crate::read::options::MAX_CELLS;

/// The rows of the whole page, each with at least one word.
pub(in crate::read) fn all(page: &Page) -> Result<Rows<'_>, ReadError> {
    let mut rows = of(page, &page.text, 1)?;
    frames::remove_strokes(page, &mut rows)?;
    Ok(rows)
}

/// The rows of a part of the page, which starts on line `first_line`.
pub(in crate::read) fn of<'a>(
    page: &'a Page,
    text: &'a str,
    first_line: usize,
) -> Result<Rows<'a>, ReadError> {
    let mut splitter = Splitter {
        page,
        text,
        rows: page.new_rows(),
        gap: Spacing::None,
        cell_count: 0,
        open: page.meter.memory().vec(),
        list: None,
        last_closed: None,
    };
    let lines = (first_line..).zip(text.split('\n'));
    let has_words = |(_, line): &(usize, &str)| words(line).next().is_some();
    let mut coming = lines.clone().filter(has_words).map(|(_, line)| Label::split(line)).peekable();
    let mut last_label = Label::None;
    for (number, line) in lines {
        page.spend(1)?;
        if frames::is_rule(line) && splitter.list.is_none() {
            coming.next_if(|_| has_words(&(number, line)));
            page.cast(number, line, LineUse::Frame);
            splitter.widen_gap(Spacing::Rule);
        } else if let Some((label, body)) = coming.next_if(|_| has_words(&(number, line))) {
            let recurs = coming.peek().is_some_and(|&(next, _)| label.is_like(next));
            let follows = label.is_like(mem::replace(&mut last_label, label));
            match label {
                _ if !splitter.open.is_empty() => splitter.read_lists(number, line)?,
                Label::Words(_) if !recurs && !follows => splitter.read_line(number, line)?,
                _ => splitter.read_labelled(number, line, (label, body), [follows, recurs])?,
            }
        } else if !splitter.open.is_empty() || line.contains(OPENERS) {
            splitter.read_lists(number, line)?;
        } else if line.trim_start().starts_with(CLOSERS) {
            splitter.refuse_early_close()?;
        } else {
            splitter.widen_gap(Spacing::Blank);
        }
    }
    match splitter.open.first() {
        None => Ok(splitter.rows),
        Some(&(line, _)) => Err(ReadError::malformed(line, "a bracket opens and never closes")),
    }
}

struct Splitter<'a> {
    page: &'a Page,
    text: &'a str,
    rows: Rows<'a>,
    /// The gap before the next row.
    gap: Spacing,
    cell_count: usize,
    /// Each open bracket's line, and the number of rows before it.
    open: BudgetedVec<(usize, usize)>,
    /// Where in the text the innermost open list starts, and on which line, if it holds no list.
    list: Option<(usize, usize)>,
    /// Where the last outermost list of several lines ended: its line, and the rows up to there.
    last_closed: Option<(usize, usize)>,
}

impl<'a> Splitter<'a> {
    /// `is_alike` tells whether the line before, and the line after, have the same label.
    fn read_labelled(
        &mut self,
        number: usize,
        line: &'a str,
        (label, body): (Label, &'a str),
        is_alike: [bool; 2],
    ) -> Result<(), ReadError> {
        // The `row=` of `row=1 col=2` is no label.
        if label != Label::Remark && !line.contains(OPENERS) && line::pairs(line).is_some() {
            return self.read_line(number, line);
        }
        if label != Label::None {
            self.widen_gap(if is_alike[0] { Spacing::Blank } else { Spacing::Cut });
        }
        let rows_before = self.rows.len();
        self.read_line(number, body)?;
        let stands_alone = matches!(label, Label::Caption(_)) && is_alike == [false; 2];
        let is_aside =
            label == Label::Remark || stands_alone && is_too_little(&self.rows[rows_before..]);
        if is_aside && self.open.is_empty() {
            self.page.cast(number, line, LineUse::Aside);
            self.rows.truncate(rows_before);
            self.widen_gap(Spacing::Cut);
        }
        Ok(())
    }

    fn read_line(&mut self, number: usize, body: &'a str) -> Result<(), ReadError> {
        if line::has_stray_bracket(body) {
            self.widen_gap(Spacing::Cut);
            Ok(())
        } else if line::is_boxed_cells(body) {
            let boxes = body.trim_end().strip_suffix(']').unwrap_or(body);
            self.push(Row::new(boxes, Parting::Boxes, number, Spacing::None))
        } else if body.contains(OPENERS) {
            self.read_lists(number, body)
        } else {
            self.push_cells(Row::plain(body, number, Spacing::None))
        }
    }

    fn read_lists(&mut self, number: usize, body: &'a str) -> Result<(), ReadError> {
        for piece in body.split_inclusive(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
            self.page.spend(1)?;
            let (opens, closes) = (piece.ends_with(OPENERS), piece.ends_with(CLOSERS));
            let end = offset_in(self.text, piece) + piece.len() - usize::from(opens || closes);
            let (start, line) = match self.list {
                Some(_) if !opens && !closes => continue,
                Some(list) => list,
                None => (offset_in(self.text, piece), number),
            };
            let inside = &self.text[start..end];
            if closes && self.list.is_some() {
                self.push_list(start, inside, line)?;
            } else {
                self.read_between_lists(inside, line)?;
            }
            if opens {
                self.open.push((number, self.rows.len()))?;
                self.list = Some((end + 1, number));
            } else if closes && let Some(&(opened_on, rows_before)) = self.open.last() {
                // A list of one list, as in `List(Array(1, 2))`, only wraps it.
                let has_several = self.rows.len() > rows_before + 1;
                if self.list.take().is_none() && has_several {
                    self.widen_gap(Spacing::Cut);
                }
                self.open.truncate(self.open.len() - 1);
                if self.open.is_empty() && opened_on < number {
                    self.last_closed = Some((number, self.rows.len()));
                }
            } else if closes && inside.trim().is_empty() {
                self.refuse_early_close()?;
            }
        }
        Ok(())
    }

    /// A bracket closes and none is open. That may end a snippet of source code. But if rows
    /// follow straight on from the last list, a stray bracket cut that list in two.
    fn refuse_early_close(&self) -> Result<(), ReadError> {
        let Some((line, rows)) = self.last_closed else { return Ok(()) };
        let next = self.rows.iter().skip(rows).take(2).find(|row| row.line() > line);
        if next.is_some_and(|row| row.line() <= line + 2) {
            return Err(ReadError::malformed(
                line,
                "a bracket closes the list here, and rows follow",
            ));
        }
        Ok(())
    }

    /// Constructors, ordinals and arrows stand here. But so may a key, or cells that lack brackets.
    fn read_between_lists(&mut self, text: &'a str, first_line: usize) -> Result<(), ReadError> {
        if words(text).next().is_none() {
            return Ok(());
        }
        for (number, line) in (first_line..).zip(text.split('\n')) {
            let (key, rest) = line.rsplit_once([':', '=']).unwrap_or(("", line));
            if !self.open.is_empty()
                && key.contains(char::is_alphabetic)
                && Label::of(key) != Label::None
            {
                self.widen_gap(Spacing::Cut);
            }
            let cells = if Likeness::of(key).holds_cells() { line } else { rest };
            let likeness = Likeness::of(cells);
            if likeness.holds_cells() || cells.contains('"') && likeness.cells > 2 {
                self.push(Row::new(cells, Parting::List, number, Spacing::None))?;
            }
        }
        Ok(())
    }

    /// `list` starts at byte `start` of the text.
    fn push_list(&mut self, start: usize, list: &'a str, line: usize) -> Result<(), ReadError> {
        let (before, cells) = (&self.text[..start - 1], list.trim());
        // The 5 of `new int[5]` or `board[5]`.
        if is_digits(cells)
            && self.text[..start].ends_with('[')
            && before.ends_with(|c: char| c.is_alphabetic() || c == ']')
        {
            return Ok(());
        }
        let line = line + list[..offset_in(list, cells)].matches('\n').count();
        // A remark in parentheses after a row.
        let is_prose = |word: &str| word.len() > 1 && Likeness::of(word).cells == 0;
        let follows_row = self.text[..start].ends_with('(')
            && self.rows.last().is_some_and(|row| row.line() == line);
        if follows_row && words(cells).all(is_prose) && words(cells).count() < FEWEST_CELLS {
            return Ok(());
        }
        let is_pair = self.text[..start].ends_with('(') && line::is_dotted_pair(cells);
        self.push_cells(Row::new(
            cells,
            if is_pair { Parting::Pair } else { Parting::List },
            line,
            Spacing::None,
        ))
    }

    fn push_cells(&mut self, row: Row<'a>) -> Result<(), ReadError> {
        let is_plain_pair = row.is_enclosed() && row.width() <= 2;
        match Some(row.text).filter(|_| !is_plain_pair).and_then(line::pairs) {
            Some(pairs) => row.split(pairs).try_for_each(|pair| self.push(pair)),
            None => self.push(row),
        }
    }

    fn push(&mut self, mut row: Row<'a>) -> Result<(), ReadError> {
        let cells = if matches!(row.parting, Parting::Fields | Parting::Boxes) {
            row.cells().count()
        } else {
            row.width()
        };
        self.cell_count += cells;
        ReadError::if_over(self.cell_count, MAX_CELLS, "cells")?;
        self.page.spend(cells)?;
        if row.width() > 0 {
            row.gap = mem::take(&mut self.gap);
            self.rows.push(row)?;
        }
        Ok(())
    }

    fn widen_gap(&mut self, gap: Spacing) {
        self.gap = self.gap.max(gap);
    }
}

/// Whether the rows after a caption say too little to be an answer, as in `From: (0,0) to (7,7)`.
fn is_too_little(rows: &[Row]) -> bool {
    let words = || rows.iter().flat_map(Row::words);
    let count = words().take(FEWEST_CELLS + 1).count();
    let is_long = |word: &str| {
        word.matches('/').count() + 1 >= FEWEST_CELLS || Likeness::of(word).holds_cells()
    };
    let is_string = |row: &Row| row.text.trim_start().starts_with(QUOTES);
    count < FEWEST_CELLS && !words().any(is_long) && !rows.iter().any(is_string)
        || count == FEWEST_CELLS && rows.len() == 2
}
