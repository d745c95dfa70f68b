//! From text to rows. A row is a line, or an innermost bracketed list.

use std::mem;

use super::frames;
use super::likeness::{holds_cells, is_prose, width};
use super::line::{self, Label};
use super::page::{Content, LineUse, Page};
use super::row::{Holds, Parting, Row, Rows, Spacing};
use super::variables::{self, Family};
use super::words::{CLOSERS, FEWEST_CELLS, OPENERS, QUOTES, first_of, is_digits, offset_in, words};
use crate::control::BudgetedVec;
use crate::read::error::{ReadError, Result};
use crate::read::options::MAX_CELLS;

/// The rows of the whole page, each with at least one word.
pub(crate) fn all(page: &Page) -> Result<Rows<'_>> {
    let mut rows = of(page, &page.text)?;
    frames::remove_strokes(page, &mut rows);
    Ok(rows)
}

/// The rows of a slice of the page.
pub(crate) fn of<'a>(page: &'a Page, text: &'a str) -> Result<Rows<'a>> {
    let (rows, open) = (page.meter.memory().vec(), page.meter.memory().vec());
    let (gap, family) = (Spacing::None, None);
    let mut splitter = Splitter { page, rows, gap, cells: 0, open, is_innermost: false, family };
    let has_words = |line: &&str| words(line).next().is_some() && !frames::is_rule(line);
    let (mut lines, mut last) = (text.split('\n'), Label::None);
    while let Some(line) = lines.next() {
        page.spend(1)?;
        let ahead = || lines.clone().filter(has_words);
        if frames::is_rule(line) && !splitter.is_innermost {
            page.cast(line, LineUse::Frame);
            splitter.widen_gap(Spacing::Rule);
        } else if splitter.read_variables(line, ahead())? {
            last = Label::None;
        } else if !splitter.open.is_empty() {
            last = Label::None;
            splitter.read_lists(line)?;
        } else if has_words(&line) || line.contains(OPENERS) {
            let (label, body) = Label::split(line);
            let follows = label.is_like(mem::replace(&mut last, label));
            let next = || ahead().next();
            let is_like = |next| label.is_like(Label::split(next).0);
            let recurs = follows || label != Label::None && next().is_some_and(is_like);
            if page.content == Content::Placements && line::numbers_the_rows(line, next) {
                page.cast(line, LineUse::Aside);
            } else if label == Label::None {
                splitter.read_line(body)?;
            } else if matches!(label, Label::Words(_)) && !recurs {
                splitter.read_line(line)?;
            } else {
                // A constructor, or a label that recurs, starts no more than a row or a square.
                let is_call = line[..offset_in(line, body)]
                    .ends_with(|c: char| c.is_alphanumeric() || c == '!');
                let goes_on = follows || is_call && body.starts_with(OPENERS);
                let gap =
                    if follows && !holds_cells(body) { Spacing::None } else { Spacing::Blank };
                splitter.widen_gap(if goes_on { gap } else { Spacing::Cut });
                splitter.read_labelled(body, label, recurs)?;
            }
        } else {
            splitter.widen_gap(Spacing::Blank);
        }
    }
    match splitter.open.first() {
        None => Ok(splitter.rows),
        Some(&(at, _)) => Err(page.malformed(&page.text[at..], "a bracket opens and never closes")),
    }
}

struct Splitter<'a> {
    page: &'a Page,
    rows: Rows<'a>,
    /// The gap before the next row.
    gap: Spacing,
    cells: usize,
    /// Where in the page each open bracket is, and the number of rows before it.
    open: BudgetedVec<(usize, usize)>,
    /// Whether the last open bracket has no other inside it, so far.
    is_innermost: bool,
    /// What the variables on the last line were, if it had any.
    family: Option<Family<'a>>,
}

impl<'a> Splitter<'a> {
    /// Whether a line is done with, as variables. The lines `ahead` tell what they are.
    fn read_variables(
        &mut self,
        line: &'a str,
        ahead: impl Iterator<Item = &'a str>,
    ) -> Result<bool> {
        let Some(own) = variables::on_line(line) else {
            self.family.take_if(|_| words(line).next().is_some());
            return Ok(false);
        };
        let all = own.clone().chain(ahead.map_while(variables::on_line).flatten());
        self.family = Family::of(all, self.family);
        match &mut self.family {
            Some(Family::Array(name)) if own.clone().all(|it| it.name == *name) => {
                self.is_innermost = false;
                own.into_iter().try_for_each(|it| self.push_variable(it.row()))?;
            }
            Some(Family::Squares) => {
                self.is_innermost = false;
                own.into_iter().try_for_each(|it| self.push(Row::plain(it.text)))?;
            }
            Some(Family::Settings(count)) if self.open.is_empty() => {
                *count += own.count();
                if *count >= 2 * FEWEST_CELLS {
                    let problem = "these variables have several names; write the squares as pairs";
                    return Err(self.page.malformed(line, problem));
                }
                self.page.cast(line, LineUse::Aside);
                self.widen_gap(Spacing::Cut);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read_labelled(&mut self, body: &'a str, label: Label, recurs: bool) -> Result<()> {
        let rows_before = self.rows.len();
        self.read_line(body)?;
        let is_aside =
            label == Label::Remark || !recurs && is_too_little(&self.rows[rows_before..]);
        if is_aside && self.open.is_empty() {
            self.page.cast(body, LineUse::Aside);
            self.rows.truncate(rows_before);
            self.widen_gap(Spacing::Cut);
        }
        Ok(())
    }

    fn read_line(&mut self, body: &'a str) -> Result<()> {
        if first_of(&OPENERS, body).is_none() {
            self.push_cells(line::without_remark(Row::plain(body)))
        } else if line::has_stray_bracket(body) {
            self.widen_gap(Spacing::Cut);
            Ok(())
        } else if let Some(mut pairs) = line::subscript_pairs(body) {
            pairs.try_for_each(|pair| self.push(pair))
        } else if let Some(row) = line::boxed_cells(body) {
            self.push(row)
        } else {
            self.read_lists(body)
        }
    }

    fn read_lists(&mut self, body: &'a str) -> Result<()> {
        let text = self.page.text.as_str();
        for piece in body.split_inclusive(['[', '(', '{', ']', ')', '}']) {
            self.page.spend(1)?;
            let (opens, closes) = (piece.ends_with(OPENERS), piece.ends_with(CLOSERS));
            let end = offset_in(text, piece) + piece.len() - usize::from(opens || closes);
            match self.open.last().filter(|_| self.is_innermost) {
                Some(&(at, _)) if closes => self.push_list(&text[..=at], &text[at + 1..end])?,
                Some(&(at, _)) if opens => self.read_between_lists(&text[at + 1..end])?,
                Some(_) => continue,
                None => self.read_between_lists(&text[offset_in(text, piece)..end])?,
            }
            if opens {
                self.open.push((end, self.rows.len()))?;
            } else if closes && let Some((_, first)) = self.open.pop() {
                // A list of one list, as in `List(Array(1, 2))`, only wraps it. Rows that follow a
                // list of lists may be its own, after a stray bracket.
                if piece.ends_with(')')
                    && let Some(pair) = self.wrapped_pair(first)
                {
                    self.rows.truncate(first);
                    self.rows.push(pair)?;
                } else if !self.is_innermost && self.rows.len() > first + 1 {
                    self.rows[first].gap = Spacing::Cut;
                    self.widen_gap(Spacing::Blank);
                }
            }
            self.is_innermost = opens;
        }
        Ok(())
    }

    /// The rows from `first` on as one, if they are the numbers of `(Row(1), Col(2))`.
    fn wrapped_pair(&self, first: usize) -> Option<Row<'a>> {
        let ([a, b], text) = (self.rows[first..].first_chunk()?, self.page.text.as_str());
        let both = || &text[offset_in(text, a.text)..offset_in(text, b.text) + b.text.len()];
        (self.rows.len() == first + 2 && is_digits(a.text) && is_digits(b.text))
            .then(|| Row { gap: a.gap, ..Row::new(both(), Parting::Pair { is_swapped: false }) })
    }

    /// Constructors, ordinals and arrows stand here. But so may a key, or cells that lack brackets.
    fn read_between_lists(&mut self, text: &'a str) -> Result<()> {
        if words(text).next().is_none() {
            return Ok(());
        }
        for line in text.split('\n') {
            let (key, rest) = line.rsplit_once([':', '=']).unwrap_or(("", line));
            if !self.open.is_empty()
                && key.contains(char::is_alphabetic)
                && Label::of(key) != Label::None
            {
                self.widen_gap(Spacing::Cut);
            }
            let cells = if holds_cells(key) { line } else { rest };
            if holds_cells(cells) || cells.contains('"') && width(cells) > 2 {
                self.push(Row::new(cells, Parting::List))?;
            }
        }
        Ok(())
    }

    /// `before` is the text up to the list's opening bracket.
    fn push_list(&mut self, before: &str, list: &'a str) -> Result<()> {
        let (page, row) = (self.page, Row::new(list.trim(), Parting::List));
        let is_name = |name: &str| name.ends_with(|c: char| c.is_alphabetic() || c == ']');
        // The 5 of `new int[5]` or `board[5]`.
        let is_index = is_digits(row.text) && before.strip_suffix('[').is_some_and(is_name);
        let follows = |last: &Row| page.line_of(last.text) == page.line_of(row.text);
        let is_remark =
            before.ends_with('(') && row.width() < FEWEST_CELLS && row.words().all(is_prose);
        let is_dotted =
            || row.text.split_once(" . ").is_some_and(|(a, b)| is_digits(a) && is_digits(b));
        match row.width() {
            _ if is_index || is_remark && self.rows.last().is_some_and(follows) => Ok(()),
            // `[' ', 'Q', ' ']`.
            _ if line::has_blank_string(list) => self.push(row.parted(Parting::Fields(b','))),
            ..=2 => self.push(row),
            // Lisp's `(1 . 2)`.
            3 if before.ends_with('(') && is_dotted() => {
                self.push(row.parted(Parting::Pair { is_swapped: false }))
            }
            _ => self.push_cells(row),
        }
    }

    fn push_cells(&mut self, row: Row<'a>) -> Result<()> {
        let rows_before = self.rows.len();
        match line::joined_pairs(row.text) {
            Some(mut pairs) => pairs.try_for_each(|pair| self.push(pair))?,
            None if matches!(row.holds, Holds::Numbers | Holds::Names) => {}
            None => line::named_pairs(row.text).try_for_each(|pair| self.push(pair))?,
        }
        if self.rows.len() == rows_before { self.push(row) } else { Ok(()) }
    }

    fn push_variable(&mut self, row: Row<'a>) -> Result<()> {
        // `x[2,0] = 0` only says that a square has no queen.
        if self.page.content == Content::Placements && row.numbers().nth(2) == Some(0) {
            self.page.cast(row.text, LineUse::Read);
            return self.page.spend(1);
        }
        self.push(row)
    }

    fn push(&mut self, row: Row<'a>) -> Result<()> {
        let cells = row.cell_count();
        self.cells += cells;
        ReadError::if_over(self.cells, MAX_CELLS, "cells")?;
        if row.width() > 0 {
            self.rows.push(Row { gap: mem::take(&mut self.gap), ..row })?;
        }
        self.page.spend(cells)
    }

    fn widen_gap(&mut self, gap: Spacing) {
        self.gap = self.gap.max(gap);
    }
}

/// Whether the rows after a caption say too little to be an answer, as in `From: (0,0) to (7,7)`.
fn is_too_little(rows: &[Row]) -> bool {
    let count: usize = rows.iter().map(Row::width).sum();
    let is_long = |word: &str| word.matches('/').count() + 1 >= FEWEST_CELLS || holds_cells(word);
    let says_more =
        |row: &Row| row.words().any(is_long) || row.text.trim_start().starts_with(QUOTES);
    count < FEWEST_CELLS && !rows.iter().any(says_more) || count == FEWEST_CELLS && rows.len() == 2
}
