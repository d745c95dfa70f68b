//! PGN, from small games that were made up for these tests, and from random ones.

mod faults;
pub(crate) mod random;
mod reading;
#[cfg(feature = "std")]
pub(crate) mod streaming;
mod writing;

use chess_core::pgn::{self, PgnError, Record};

/// The one game of `text`.
#[track_caller]
fn game(text: impl AsRef<[u8]>) -> Record {
    let games: Vec<_> = pgn::read(&text).collect();
    let [Ok(game)] = &games[..] else { panic!("{games:?}") };
    game.clone()
}

/// What is written after the tags, on one line.
fn moves(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

/// Each game's moves, or its error.
fn summary(games: impl Iterator<Item = Result<Record, PgnError>>) -> Vec<String> {
    games.map(|game| game.map_or_else(|error| error.to_string(), |game| moves(&game))).collect()
}
