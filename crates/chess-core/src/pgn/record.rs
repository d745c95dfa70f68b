//! One game of a PGN file.

use alloc::string::ToString;
use core::{fmt, iter};

use super::error::PgnFault;
use super::export;
use super::movetext::{Element, Movetext, Token, Variation};
use super::result::GameResult;
use super::start::{self, START_TAGS};
use super::tags::{Tags, is_name_byte};
use crate::excerpt::excerpt;
use crate::{Game, Position};

/// A game as PGN has it: tags, legal moves with their notes and variations, and a result.
///
/// Get one from [`read`](super::read), a [`Recorder`](super::Recorder) or a [`Game`]. `Display`
/// writes the standard's export form, which reads back equal. It ends with an empty line, so that
/// records written one after another make a file.
///
/// ```
/// use chess_core::pgn::{GameResult, Record};
/// use chess_core::{Game, Player};
///
/// let mut game = Game::new();
/// game.play_san("e4")?;
/// let mut record = Record::from(&game);
/// record.set_tag("Event", "Club night")?;
/// record.set_result(GameResult::Win(Player::White));
///
/// let text = record.to_string();
/// assert!(text.starts_with("[Event \"Club night\"]\n[Site \"?\"]\n"));
/// assert!(text.ends_with("[Result \"1-0\"]\n\n1. e4 1-0\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Record {
    pub(super) tags: Tags,
    pub(super) start: Position,
    pub(super) movetext: Movetext,
    pub(super) end: Position,
}

impl Record {
    pub(super) fn without_moves(start: Position) -> Self {
        let tags = start::tags_for(&start);
        Self { tags, end: start.clone(), start, movetext: Movetext::default() }
    }

    /// The value of the tag with this name, in which case matters.
    ///
    /// `Event`, `Site`, `Date`, `Round`, `White`, `Black` and `Result` are always there. If they
    /// were not given, they have the standard's values for "unknown", such as `?`.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Each tag's name and value: those seven first, and then the others in ASCII order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// Gives a tag its value. PGN has no way to write a tab or a line break there, so each control
    /// character becomes a space.
    ///
    /// # Errors
    ///
    /// If the name is not one of a tag, there would be too many, `Result` is given no result, or
    /// `FEN` or `Variant` would change the start. The record is then as it was.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), PgnFault> {
        if name.is_empty() || !name.bytes().all(is_name_byte) {
            return Err(PgnFault::TagName(excerpt(name)));
        }
        if name == "Result" {
            self.tags.result =
                GameResult::read(value).ok_or_else(|| PgnFault::NotAResult(excerpt(value)))?;
            return Ok(());
        }
        let mut tags = self.tags.clone();
        tags.set(name, &value.replace(char::is_control, " "));
        if START_TAGS.contains(&name) && start::settle(&mut tags)? != self.start {
            return Err(PgnFault::ChangedStart(name.into()));
        }
        tags.check_count()?;
        self.tags = tags;
        Ok(())
    }

    /// Keeps only the tags whose name and value pass `keep`. The usual seven become unknown instead
    /// of going, and `Result`, `FEN`, `SetUp` and `Variant` always stay.
    pub fn retain_tags(&mut self, mut keep: impl FnMut(&str, &str) -> bool) {
        let mut kept = Tags::default();
        kept.result = self.result();
        for (name, value) in self.tags() {
            if name != "Result" && (START_TAGS.contains(&name) || keep(name, value)) {
                kept.push(name.as_bytes(), value.as_bytes());
            }
        }
        self.tags = kept;
    }

    /// The result, which is also the `Result` tag.
    #[must_use]
    pub const fn result(&self) -> GameResult {
        self.tags.result
    }

    /// Sets the result.
    pub const fn set_result(&mut self, result: GameResult) {
        self.tags.result = result;
    }

    /// The position before the first move.
    #[must_use]
    pub const fn start_position(&self) -> &Position {
        &self.start
    }

    /// The position after the last move of the main line, in constant time.
    #[must_use]
    pub const fn end_position(&self) -> &Position {
        &self.end
    }

    /// The moves that were played. Each leads on to its notes and variations.
    pub fn main_line(&self) -> Variation<'_> {
        self.movetext.variation(&self.movetext.tokens)
    }

    /// The start, then the position after each move of the main line.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut plies = self.main_line();
        iter::successors(Some(self.start.clone()), move |now| plies.next()?.played_in(now).ok())
    }

    /// All the moves, notes and variations, in the order of the text.
    pub fn movetext(&self) -> impl Iterator<Item = Element<'_>> + Clone {
        self.movetext.elements()
    }

    /// The main line as a [`Game`], [past any draw](Game::play_past_draw) that the players
    /// overlooked. `None` if it has a null move, which a `Game` cannot hold.
    #[must_use]
    pub fn to_game(&self) -> Option<Game> {
        let mut game = Game::from(self.start.clone());
        self.main_line().try_for_each(|ply| game.play_past_draw(ply.mv()?).ok())?;
        Some(game)
    }
}

/// The game's moves, with the result of its [outcome](Game::outcome) if it has one.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self::without_moves(game.positions()[0].clone());
        record.movetext.tokens.extend(game.moves().iter().map(|&mv| Token::Move(Some(mv))));
        record.end = game.position().clone();
        record.set_result(game.outcome().map_or(GameResult::Unknown, GameResult::from));
        record
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&export::game(&self.tags, &self.start, &self.movetext))
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Record").field(&self.to_string()).finish()
    }
}
