//! The result that a record gives.

use core::fmt;

use crate::{Outcome, Player};

/// What a record says of the game's end. It need not follow from the last position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0` or `0-1`.
    Win(Player),
    /// `1/2-1/2`.
    Draw,
    /// `*`: the game goes on, was abandoned, or ended in a way that is not known.
    #[default]
    Unknown,
}

impl GameResult {
    /// As PGN writes it.
    #[must_use]
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Win(player) => player.pick("1-0", "0-1"),
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        }
    }

    /// Reads a result as the standard spells it, or as people and word processors do.
    pub(super) fn read(text: &str) -> Option<Self> {
        match text.split_once(['-', '–', '—', ':']) {
            Some(("1", "0")) => Some(Self::Win(Player::White)),
            Some(("0", "1")) => Some(Self::Win(Player::Black)),
            Some(("1/2", "1/2") | ("½", "½") | ("0.5", "0.5")) => Some(Self::Draw),
            None if text == "1/2" => Some(Self::Draw),
            None if text == "*" => Some(Self::Unknown),
            _ => None,
        }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::Draw, Self::Win)
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
