//! The serde forms: standard text wherever there is one, read back by the checking parsers.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::pgn::{self, Record};
use crate::{Bitboard, Board, CastlingRights, Epd, Game, Move, MoveList, Piece, Position, Tile};

/// Stores a type as the text that `$write` gives and its `FromStr` reads.
macro_rules! stored_as_text {
    ($Type:ty, $write:expr) => {
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(self))
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

stored_as_text!(Tile, |tile: &Tile| tile.name());
stored_as_text!(Board, Board::to_fen);
stored_as_text!(Position, Position::to_fen);
stored_as_text!(CastlingRights, CastlingRights::to_string);
stored_as_text!(Move, Move::to_string);
stored_as_text!(Epd, Epd::to_string);

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let mut games = pgn::read(&text);
        match (games.next(), games.next()) {
            (Some(game), None) => game.map_err(D::Error::custom),
            _ => Err(D::Error::custom("the PGN of a record must hold exactly one game")),
        }
    }
}

/// Stores a collection as the list of its items.
macro_rules! stored_as_list {
    ($Type:ty, $Item:ty) => {
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Vec::<$Item>::deserialize(deserializer).map(Self::from_iter)
            }
        }
    };
}

stored_as_list!(Bitboard, Tile);
stored_as_list!(MoveList, Move);

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let letter = char::deserialize(deserializer)?;
        Self::from_letter(letter).ok_or_else(|| {
            D::Error::custom(format_args!("{letter:?} is not one of PNBRQK or pnbrqk"))
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game with its start and its moves")]
struct StoredGame<'a> {
    start: Position,
    moves: Cow<'a, [Move]>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.positions()[0].clone();
        StoredGame { start, moves: self.moves().into() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        let mut game = Self::from(stored.start);
        for (index, &mv) in stored.moves.iter().enumerate() {
            game.play_past_draw(mv).map_err(|reason| {
                D::Error::custom(format_args!("move {} of the list, {mv}: {reason}", index + 1))
            })?;
        }
        Ok(game)
    }
}
