//! The words of an EPD record, before they have a meaning.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::error::EpdError;
use crate::excerpt::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Operand {
    pub(super) text: String,
    /// Other programs tell a string from a number by this.
    is_quoted: bool,
}

impl Operand {
    /// An operand of `opcode`, in quotes if the standard has a string there or the text needs them.
    pub(super) fn new(opcode: &str, text: &str) -> Self {
        let takes_string = matches!(opcode, "id" | "eco" | "nic")
            || matches!(opcode.as_bytes(), [b'c' | b'v', b'0'..=b'9']);
        let needs_quotes = text.is_empty() || text.contains(|c| ends_word(c) || c == '"');
        Self { text: text.into(), is_quoted: takes_string || needs_quotes }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_quoted {
            return f.write_str(&self.text);
        }
        f.write_char('"')?;
        f.write_str(&self.text.replace('\\', r"\\").replace('"', r#"\""#))?;
        f.write_char('"')
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || c == ';'
}

pub(super) fn check_one_line(text: &str) -> Result<(), EpdError> {
    if text.contains(['\n', '\r']) { Err(EpdError::LineBreak) } else { Ok(()) }
}

pub(super) fn check_opcode(opcode: &str) -> Result<(), EpdError> {
    let is_sound = opcode.starts_with(|c: char| c.is_ascii_alphabetic())
        && opcode.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_sound { Ok(()) } else { Err(EpdError::Opcode(excerpt(opcode))) }
}

/// The text of a record that is still to be read.
pub(super) struct Unread<'a>(pub(super) &'a str);

impl<'a> Unread<'a> {
    /// Takes FEN's first four fields, and up to two counters after them. Gives how many those are.
    pub(super) fn fen(&mut self) -> (&'a str, usize) {
        let whole = self.0;
        (0..4).for_each(|_| _ = self.word());
        let mut counters = 0;
        while counters < 2 && self.0.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
            self.word();
            counters += 1;
        }
        (&whole[..whole.len() - self.0.len()], counters)
    }

    /// The next opcode with its operands. The last operation may lack its semicolon.
    pub(super) fn operation(&mut self) -> Result<Option<(&'a str, Vec<Operand>)>, EpdError> {
        self.0 = self.0.trim_start_matches(ends_word);
        let opcode = self.word();
        if opcode.is_empty() {
            return Ok(None);
        }
        check_opcode(opcode)?;
        let mut operands = Vec::new();
        loop {
            operands.push(if let Some(rest) = self.0.trim_start().strip_prefix('"') {
                self.0 = rest;
                let text =
                    self.string().ok_or_else(|| EpdError::UnclosedString(excerpt(opcode)))?;
                Operand { text, is_quoted: true }
            } else {
                match self.word() {
                    "" => return Ok(Some((opcode, operands))),
                    word => Operand { text: word.into(), is_quoted: false },
                }
            });
        }
    }

    /// Empty at a semicolon and at the end.
    fn word(&mut self) -> &'a str {
        let rest = self.0.trim_start();
        let (word, rest) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
        self.0 = rest;
        word
    }

    /// What follows an opening quote, up to the closing one. A backslash that escapes nothing stays.
    fn string(&mut self) -> Option<String> {
        let (mut text, mut chars) = (String::new(), self.0.chars());
        loop {
            match chars.next()? {
                '"' => break,
                '\\' if chars.as_str().starts_with(['"', '\\']) => text.extend(chars.next()),
                other => text.push(other),
            }
        }
        self.0 = chars.as_str();
        Some(text)
    }
}
