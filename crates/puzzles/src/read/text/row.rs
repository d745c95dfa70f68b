//! A row is a piece of the text, and a way to cut it into cells. It keeps no cells of its own, so
//! a list of millions of squares takes little more memory than its text.

use super::cells::{DELIMITERS, is_digits, is_separator, offset_in};
use crate::control::BudgetedVec;

pub(in crate::read) type Rows<'a> = BudgetedVec<Row<'a>>;

/// What lies between a row and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::read) enum Spacing {
    #[default]
    None,
    /// A line of a frame.
    Rule,
    /// Blank lines, which may or may not part two answers.
    Blank,
    /// A caption, or the end of a list of lists.
    Cut,
}

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Parting {
    /// Only spaces, so places may matter.
    Spaces,
    /// The first delimiter that the text has. Two with no word between them hold a blank cell.
    Fields,
    /// Closing brackets, in the same way: `[ 1][  ][ 7`.
    Boxes,
    /// Any separators, within brackets.
    List,
    /// Anything but digits: `row=1, col=2` and `1/2`.
    Pair,
    /// The same with the column first.
    SwappedPair,
    /// Nothing: each character is a cell.
    Characters,
    /// The same, but a short number that stands apart is a label, and stays whole.
    LabelledCharacters,
    /// Any delimiter, and not spaces: `light blue, dark red`.
    Phrases,
}

impl Parting {
    pub(super) fn of(text: &str) -> Self {
        if text.contains(DELIMITERS) { Self::Fields } else { Self::Spaces }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Row<'a> {
    pub(in crate::read) text: &'a str,
    /// A text has too few bytes to overflow it.
    line: u32,
    /// The largest value stands for all larger ones.
    width: u16,
    pub(in crate::read) gap: Spacing,
    pub(in crate::read) parting: Parting,
}

const _: () = assert!(size_of::<Row>() <= 24);

impl<'a> Row<'a> {
    pub(in crate::read) fn new(text: &'a str, parting: Parting, line: usize, gap: Spacing) -> Self {
        let row = Self { text, line: line as u32, width: 0, gap, parting };
        Self { width: row.words().take(u16::MAX.into()).count() as u16, ..row }
    }

    /// A row with no syntax around it.
    pub(super) fn plain(text: &'a str, line: usize, gap: Spacing) -> Self {
        Self::new(text, Parting::of(text), line, gap)
    }

    pub(in crate::read) fn parted(&self, parting: Parting) -> Self {
        Self::new(self.text, parting, self.line(), self.gap)
    }

    /// A row for each of `pieces`, which are parts of this row's text, in order.
    pub(super) fn split(
        self,
        pieces: impl Iterator<Item = (&'a str, Parting)>,
    ) -> impl Iterator<Item = Self> {
        let (mut line, mut gap, mut done) = (self.line(), self.gap, 0);
        let rows = pieces.map(move |(piece, parting)| {
            let start = offset_in(self.text, piece);
            line += self.text[std::mem::replace(&mut done, start)..start].matches('\n').count();
            Self::new(piece, parting, line, std::mem::take(&mut gap))
        });
        rows.filter(|row| row.width > 0)
    }

    /// The line on which it starts.
    pub(in crate::read) const fn line(&self) -> usize {
        self.line as usize
    }

    /// A blank cell is `""`.
    pub(super) fn cells(&self) -> RowCells<'a> {
        let is_used = |&c: &char| self.parting == Parting::Fields && self.text.contains(c);
        let delimiter = DELIMITERS.into_iter().find(is_used).unwrap_or(']');
        RowCells { rest: self.text, parting: self.parting, delimiter, is_fresh: true }
    }

    /// The cells that have something in them.
    pub(in crate::read) fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The number of words.
    pub(in crate::read) fn width(&self) -> usize {
        if self.width < u16::MAX { self.width.into() } else { self.words().count() }
    }

    /// Whether brackets or other syntax show where the row ends.
    pub(in crate::read) const fn is_enclosed(&self) -> bool {
        matches!(self.parting, Parting::List) || self.is_pair()
    }

    pub(super) const fn is_pair(&self) -> bool {
        matches!(self.parting, Parting::Pair | Parting::SwappedPair)
    }
}

#[derive(Clone)]
pub(super) struct RowCells<'a> {
    rest: &'a str,
    parting: Parting,
    delimiter: char,
    /// Whether no cell has been taken from the field, or the word, that `rest` starts in.
    is_fresh: bool,
}

impl<'a> RowCells<'a> {
    fn take(&mut self, len: usize) -> Option<&'a str> {
        let cell;
        (cell, self.rest) = self.rest.split_at(len);
        self.is_fresh = false;
        Some(cell)
    }

    fn word_len(&self) -> usize {
        self.rest.find(is_separator).unwrap_or(self.rest.len())
    }

    fn next_number(&mut self) -> Option<&'a str> {
        let start = self.rest.find(|c: char| c.is_ascii_digit())?;
        let len = self.rest[start..].bytes().take_while(u8::is_ascii_digit).count();
        // The dash of `1-2` only joins.
        let sign = usize::from(self.rest[..start].ends_with('-') && (start > 1 || self.is_fresh));
        self.rest = &self.rest[start - sign..];
        self.take(sign + len)
    }
}

impl<'a> Iterator for RowCells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        /// The digits of the largest rank that is likely to be written out.
        const LONGEST_LABEL: usize = 3;
        match self.parting {
            Parting::Pair => self.next_number(),
            Parting::SwappedPair => {
                let mut pair = Self { parting: Parting::Pair, ..*self };
                let (col, row) = pair.next().zip(pair.next())?;
                (self.rest, self.parting) = (col, Parting::Pair);
                Some(row)
            }
            Parting::Phrases => {
                self.rest = Some(self.rest.trim_start_matches(is_separator))
                    .filter(|rest| !rest.is_empty())?;
                let phrase = self.take(self.rest.find(DELIMITERS).unwrap_or(self.rest.len()))?;
                Some(phrase.trim_end_matches(is_separator))
            }
            Parting::Fields | Parting::Boxes => loop {
                let delimiter = self.delimiter;
                self.rest = self.rest.trim_start_matches(|c| c != delimiter && is_separator(c));
                match self.rest.strip_prefix(delimiter) {
                    Some(rest) if !self.is_fresh => (self.rest, self.is_fresh) = (rest, true),
                    None if self.rest.is_empty() && !self.is_fresh => return None,
                    _ => return self.take(self.word_len()),
                }
            },
            parting => {
                self.is_fresh |= self.rest.starts_with(is_separator);
                self.rest = self.rest.trim_start_matches(is_separator);
                let first = self.rest.chars().next()?.len_utf8();
                let is_label = |word: &str| word.len() <= LONGEST_LABEL && is_digits(word);
                self.take(match parting {
                    Parting::Spaces | Parting::List => self.word_len(),
                    Parting::LabelledCharacters
                        if self.is_fresh && is_label(&self.rest[..self.word_len()]) =>
                    {
                        self.word_len()
                    }
                    _ => first,
                })
            }
        }
    }
}
