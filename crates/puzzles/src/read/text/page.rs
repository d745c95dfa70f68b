//! One text, what the caller knows of it, the limits on reading it, and what became of its lines.

use std::cell::{Cell, RefCell};

use super::decode::decode;
use super::row::{Row, Rows};
use super::words::{number, offset_in};
use crate::control::{Booking, Control, Meter, Pacer, bytes_of};
use crate::read::error::{ReadError, Result};
use crate::read::options::{MAX_BYTES, Options};

/// What a text is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Tours,
    Placements,
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineUse {
    /// Nothing took it, so it has to be plainly prose.
    Unread,
    /// It is known to be no part of a board or an answer.
    Aside,
    Frame,
    Read,
}

pub(crate) struct Page {
    pub(crate) text: String,
    pub(crate) content: Content,
    pub(crate) options: Options,
    pub(crate) control: Control,
    pub(crate) meter: Meter,
    /// Where each line starts, and what became of it.
    pub(super) lines: Vec<(u32, Cell<LineUse>)>,
    /// Whether all rows have been sorted into sections, so that an unread line was left out.
    pub(super) is_sectioned: Cell<bool>,
    pacer: RefCell<Pacer>,
    held: RefCell<Booking>,
}

impl Page {
    /// It takes the bytes by value, so that they are freed before the rest of the work.
    pub(crate) fn open(
        bytes: impl AsRef<[u8]>,
        content: Content,
        options: Options,
        control: &Control,
    ) -> Result<Self> {
        ReadError::if_over(bytes.as_ref().len(), MAX_BYTES, "bytes")?;
        let meter = Meter::start(control)?;
        let text = decode(bytes.as_ref(), &meter)?;
        let size = text.len() as u64 + bytes_of::<[u32; 2]>(text.matches('\n').count());
        let (held, pacer) = (meter.memory().book(size)?.into(), meter.pacer().into());
        let line = |line| (offset_in(&text, line) as u32, Cell::new(LineUse::Unread));
        let (lines, control) = (text.split('\n').map(line).collect(), control.clone());
        Ok(Self {
            text,
            content,
            options,
            control,
            meter,
            lines,
            is_sectioned: false.into(),
            pacer,
            held,
        })
    }

    /// Books work: a unit is about one cell.
    pub(crate) fn spend(&self, units: usize) -> Result<()> {
        Ok(self.pacer.borrow_mut().spend(units as u64)?)
    }

    pub(crate) fn book<T>(&self, len: usize) -> Result<Booking> {
        Ok(self.meter.memory().book(bytes_of::<T>(len))?)
    }

    /// Books memory until the end of the reading.
    pub(crate) fn hold<T>(&self, len: usize) -> Result<()> {
        Ok(self.held.borrow_mut().grow(bytes_of::<T>(len))?)
    }

    /// Books squares that a puzzle will keep: in a list first, and then in a tree that is half full.
    pub(crate) fn hold_squares(&self, count: usize) -> Result<()> {
        self.spend(count)?;
        self.hold::<[grid::Pos; 3]>(count)
    }

    /// The rows that have words.
    pub(crate) fn collect<'a>(&self, rows: impl Iterator<Item = Row<'a>>) -> Result<Rows<'a>> {
        let mut all = self.meter.memory().vec();
        rows.filter(|row| row.width() > 0).try_for_each(|row| all.push(row))?;
        Ok(all)
    }

    /// The line, from 1, on which a slice of the text starts.
    pub(crate) fn line_of(&self, slice: &str) -> usize {
        self.lines.partition_point(|&(start, _)| start as usize <= offset_in(&self.text, slice))
    }

    pub(crate) fn line(&self, number: usize) -> (&str, LineUse) {
        let (start, line_use) = &self.lines[number - 1];
        let end = self.lines.get(number).map_or(self.text.len(), |next| next.0 as usize - 1);
        (&self.text[*start as usize..end], line_use.get())
    }

    /// Records what became of the lines of a slice.
    pub(crate) fn cast(&self, slice: &str, line_use: LineUse) {
        let end = offset_in(&self.text, slice) + slice.len();
        let lines = self.lines[self.line_of(slice) - 1..].iter();
        lines.take_while(|line| line.0 as usize <= end).for_each(|line| line.1.set(line_use));
    }

    pub(crate) fn cast_rows(&self, rows: &[Row], line_use: LineUse) {
        rows.iter().for_each(|row| self.cast(row.text, line_use));
    }

    pub(crate) fn number(&self, word: &str) -> Result<i64> {
        number(word).ok_or_else(|| self.unknown(word, "a whole number"))
    }

    /// The two numbers of a row.
    pub(crate) fn pair(&self, row: &Row) -> Result<[i64; 2]> {
        let mut numbers = row.words().map(|word| self.number(word));
        match [(); 3].map(|()| numbers.next().transpose()) {
            [Ok(Some(a)), Ok(Some(b)), Ok(None)] => Ok([a, b]),
            all => Err(all.into_iter().find_map(Result::err).unwrap_or(self.ragged(row, 2))),
        }
    }

    pub(crate) fn malformed(&self, at: &str, problem: impl Into<String>) -> ReadError {
        ReadError::Malformed { line: self.line_of(at), problem: problem.into() }
    }

    pub(crate) fn unknown(&self, word: &str, wanted: &'static str) -> ReadError {
        ReadError::unknown_word(self.line_of(word), word, wanted)
    }

    pub(crate) fn ragged(&self, row: &Row, wanted: usize) -> ReadError {
        ReadError::Ragged { line: self.line_of(row.text), found: row.width(), wanted, advice: "" }
    }
}
