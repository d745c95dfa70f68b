//! Taking games off the front of a text, of which only a part may be at hand.

use super::boundary::{self, MAX_OPENING};
use super::error::{PgnError, PgnFault};
use super::limits::MAX_GAME_BYTES;
use super::parser::{Parsed, Parser};
use super::record::Record;
use super::scan;

/// The most text that is looked at for one game: a game at the limit, and the start of the next.
pub(super) const WINDOW: usize = MAX_GAME_BYTES + MAX_OPENING;

/// Whether the input goes on after the text at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    MayGoOn,
    Ends,
}

/// The place that has been reached in the input, which is not kept here.
#[derive(Clone, Debug)]
pub(super) struct Bookmark {
    pub(super) parser: Parser,
    line: u64,
    /// The byte before the text that is still to be read.
    previous: u8,
    /// Whether that text starts in the middle of something that has been refused.
    is_lost: bool,
}

impl Bookmark {
    pub(super) fn new() -> Self {
        Self { parser: Parser::new(), line: 1, previous: b'\n', is_lost: false }
    }

    /// Takes the next game off `text`. `None` if there is none, or if it takes more input to tell,
    /// in which case less than a [`WINDOW`] is left.
    pub(super) fn next(
        &mut self,
        text: &mut &[u8],
        input: Input,
    ) -> Option<Result<Record, PgnError>> {
        if self.is_lost {
            let next_game = boundary::next_game(text);
            self.consume(text, next_game.unwrap_or(text.len().saturating_sub(2 * MAX_OPENING)));
            next_game?;
            self.is_lost = false;
        }
        self.consume(text, text.len() - text.trim_ascii_start().len());
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = text {
            self.is_lost = true;
            return Some(Err(self.error(&[], PgnFault::Utf16)));
        }
        let window = &text[..text.len().min(WINDOW)];
        let Parsed { game, len, met_end } = self.parser.parse(self.previous, window);
        if met_end && input == Input::MayGoOn && window.len() < WINDOW {
            return None;
        }
        let game = if len > MAX_GAME_BYTES {
            self.is_lost = met_end;
            Some(Err(self.error(&[], PgnFault::TooLong)))
        } else {
            game.map(|game| game.map_err(|(at, fault)| self.error(&text[..at], fault)))
        };
        self.consume(text, len);
        game
    }

    /// The error for a fault that comes after the unread text `before`.
    pub(super) fn error(&self, before: &[u8], fault: PgnFault) -> PgnError {
        PgnError::new(self.line + scan::line_breaks(self.previous, before), fault)
    }

    fn consume(&mut self, text: &mut &[u8], len: usize) {
        let read;
        (read, *text) = text.split_at(len);
        self.line += scan::line_breaks(self.previous, read);
        self.previous = read.last().copied().unwrap_or(self.previous);
    }
}
