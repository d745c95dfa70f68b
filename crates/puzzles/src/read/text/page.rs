//! One text, the limits on reading it, and the account of its lines.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;

use super::cells::{FEWEST_CELLS, offset_in, words};
use super::decode::decode;
use super::likeness::{Likeness, is_caption};
use super::row::{Row, Rows};
use crate::control::{Booking, Control, Meter, Pacer, bytes_of};
use crate::read::error::ReadError;
use crate::read::options::MAX_BYTES;

/// What a text is to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Content {
    Answers,
    Puzzle,
}

/// What became of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum LineUse {
    /// Nothing took it, so it has to be plainly prose.
    Unread,
    /// It is known to be no part of a board or an answer.
    Aside,
    Frame,
    Read,
}

pub(in crate::read) struct Page {
    pub(in crate::read) text: String,
    pub(in crate::read) content: Content,
    pub(in crate::read) control: Control,
    pub(in crate::read) meter: Meter,
    pacer: RefCell<Pacer>,
    /// The role of each line, from line 1.
    roles: Vec<Cell<LineUse>>,
    /// Whether all rows have been sorted into sections, so that an unread line was left out.
    pub(super) is_sectioned: Cell<bool>,
    booking: RefCell<Booking>,
}

impl Page {
    /// It takes the bytes by value, so that they are freed before the rest of the work.
    pub(in crate::read) fn open(
        bytes: impl AsRef<[u8]>,
        content: Content,
        control: &Control,
    ) -> Result<Self, ReadError> {
        ReadError::if_over(bytes.as_ref().len(), MAX_BYTES, "bytes")?;
        let meter = Meter::start(control)?;
        let text = decode(bytes.as_ref(), &meter)?;
        let lines = text.matches('\n').count() + 1;
        Ok(Self {
            booking: meter.memory().book((text.len() + lines) as u64)?.into(),
            roles: vec![Cell::new(LineUse::Unread); lines],
            pacer: meter.pacer().into(),
            control: control.clone(),
            is_sectioned: Cell::new(false),
            text,
            content,
            meter,
        })
    }

    /// Books work: a unit is about one cell.
    pub(in crate::read) fn spend(&self, units: usize) -> Result<(), ReadError> {
        Ok(self.pacer.borrow_mut().spend(units as u64)?)
    }

    pub(in crate::read) fn book<T>(&self, len: usize) -> Result<Booking, ReadError> {
        Ok(self.meter.memory().book(bytes_of::<T>(len))?)
    }

    /// Books squares that a puzzle will keep: in a list first, and then in a tree that is half full.
    pub(in crate::read) fn hold_squares(&self, count: usize) -> Result<(), ReadError> {
        self.spend(count)?;
        Ok(self.booking.borrow_mut().grow(bytes_of::<[grid::Pos; 3]>(count))?)
    }

    pub(in crate::read) fn new_rows<'a>(&self) -> Rows<'a> {
        self.meter.memory().vec()
    }

    /// Gives a role to the lines of `text`, which starts on line `first`.
    pub(in crate::read) fn cast(&self, first: usize, text: &str, role: LineUse) {
        self.roles[first - 1..][..=text.matches('\n').count()].iter().for_each(|old| old.set(role));
    }

    pub(in crate::read) fn cast_rows(&self, rows: &[Row], role: LineUse) {
        rows.iter().for_each(|row| self.cast(row.line(), row.text, role));
    }

    pub(super) fn has_read_lines(&self) -> bool {
        self.roles.iter().any(|role| role.get() == LineUse::Read)
    }

    /// The lines above a row, nearest first, and those below it.
    pub(super) fn lines_around(&self, row: &Row) -> [Box<dyn Iterator<Item = &str> + '_>; 2] {
        let (above, below) = self.text.split_at(offset_in(&self.text, row.text));
        [Box::new(above.rsplit('\n').skip(1)), Box::new(below.split('\n').skip(1))]
    }

    /// Accounts for every line, and adds those that were passed over to the outcome.
    ///
    /// A right answer cannot lack a row, so if the outcome `is_whole`, only another answer can hide
    /// in a line. Otherwise a line that looks like a row explains more than the outcome does.
    pub(in crate::read) fn close<T>(
        &self,
        outcome: Result<T, ReadError>,
        is_whole: impl FnOnce(&T) -> bool,
    ) -> Result<(T, Vec<RangeInclusive<usize>>), ReadError> {
        let passed_over = match &outcome {
            Ok(found) => self.account(is_whole(found) || !self.is_sectioned.get())?,
            Err(ReadError::TooLarge { .. } | ReadError::Puzzle(_)) => Vec::new(),
            Err(_) if self.is_sectioned.get() => self.account(false)?,
            Err(_) => Vec::new(),
        };
        Ok((outcome?, passed_over))
    }

    fn account(&self, is_whole: bool) -> Result<Vec<RangeInclusive<usize>>, ReadError> {
        let is_read = |role: &Cell<LineUse>| role.get() == LineUse::Read;
        let rows = self.roles.iter().filter(|role| is_read(role)).count();
        let is_double_spaced =
            rows > 1 && !self.roles.windows(2).any(|pair| pair.iter().all(is_read));
        let lines = (1_usize..).zip(self.text.split('\n')).zip(self.roles.iter().map(Cell::get));
        let lines = lines
            .filter(|&((_, text), role)| role != LineUse::Frame && words(text).next().is_some());

        let (mut passed_over, mut lines, mut above) =
            (Vec::<RangeInclusive<usize>>::new(), lines.peekable(), None);
        while let Some(this @ ((line, text), role)) = lines.next() {
            let beside = [above.replace(this), lines.peek().copied()].into_iter().flatten();
            if role == LineUse::Read {
                continue;
            }
            self.spend(text.len())?;
            let likeness = Likeness::of(text);
            let is_row_beside = |((other, row), _): ((usize, &str), LineUse)| {
                let (row, is_apart) =
                    (Likeness::of(row), other.abs_diff(line) > 1 && !is_double_spaced);
                likeness.could_be_row(&row)
                    && !(likeness.words < FEWEST_CELLS && is_apart
                        || is_caption(words(text), rows, row.width()))
            };
            let mut read = beside.filter(|&(_, role)| role == LineUse::Read);
            let is_row = !is_whole && read.any(is_row_beside);
            if role != LineUse::Aside && (is_row || likeness.has_run()) {
                return Err(ReadError::stray_line(line, likeness.stranger));
            }
            match passed_over.last_mut() {
                Some(last) if last.end() + 1 == line => *last = *last.start()..=line,
                _ => {
                    self.booking.borrow_mut().grow(bytes_of::<RangeInclusive<usize>>(2))?;
                    passed_over.push(line..=line);
                }
            }
        }
        Ok(passed_over)
    }
}
