//! The serde forms, which every later release must read.

use std::fmt::Debug;

use chess_core::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::{INITIAL, position, uci};

fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
}

fn pin_bytes<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, bytes: &[u8]) {
    assert_eq!(postcard::to_allocvec(value).unwrap(), bytes);
    assert_eq!(&postcard::from_bytes::<T>(bytes).unwrap(), value);
}

fn refuse<T: DeserializeOwned + Debug>(json: &str, message: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(message), "{json}: {error}");
}

#[test]
fn the_forms_are_fixed() {
    pin(Tile::E4, r#""e4""#);
    pin(Player::White, r#""white""#);
    pin(PieceKind::Knight, r#""knight""#);
    pin(Promotion::Queen, r#""queen""#);
    pin(Wing::Kingside, r#""kingside""#);
    pin(Piece::new(Player::Black, PieceKind::Knight), r#""n""#);
    pin(Bitboard::from_iter([Tile::A1, Tile::H8]), r#"["h8","a1"]"#);
    pin(Board::empty(), r#""8/8/8/8/8/8/8/8""#);
    pin(CastlingRights::ALL, r#""KQkq""#);
    pin(CastlingRights::NONE, r#""-""#);
    pin(uci("e7e8q"), r#""e7e8q""#);
    pin(MoveList::from_iter([uci("e2e4")]), r#"["e2e4"]"#);
    pin(Position::initial(), &format!("{INITIAL:?}"));
    pin(
        [DrawClaim::ThreefoldRepetition, DrawClaim::FiftyMoves],
        r#"["threefold_repetition","fifty_moves"]"#,
    );
    pin(Outcome::Checkmate { winner: Player::Black }, r#"{"checkmate":{"winner":"black"}}"#);
    pin(
        [Outcome::Stalemate, Outcome::InsufficientMaterial],
        r#"["stalemate","insufficient_material"]"#,
    );
    pin(
        [Outcome::FivefoldRepetition, Outcome::SeventyFiveMoves],
        r#"["fivefold_repetition","seventy_five_moves"]"#,
    );

    let mut game = Game::new();
    game.play_san("Nf3").unwrap();
    pin(game, &format!(r#"{{"start":"{INITIAL}","moves":["g1f3"]}}"#));
}

/// postcard has a length before each text and each list.
#[test]
fn the_bytes_of_standard_positions_are_fixed() {
    let bytes = [b"\x38", INITIAL.as_bytes()].concat();
    pin_bytes(&Position::initial(), &bytes);
    let mut game = Game::from(position("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
    game.play_san("O-O").unwrap();
    pin_bytes(&game, b"\x1e4k3/8/8/8/8/8/8/4K2R w K - 0 1\x01\x04e1g1");
}

#[test]
fn chess960_is_stored_as_shredder_fen() {
    let start = position("1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1");
    pin_bytes(&start, b"\x241r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1");
    let mut game = Game::from(start);
    game.play_san("O-O").unwrap();
    pin_bytes(&game, b"\x241r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1\x01\x04g1h1");
    pin(game, r#"{"start":"1r4kr/8/8/8/8/8/8/1R4KR w HBhb - 0 1","moves":["g1h1"]}"#);
    pin(Position::chess960(518).unwrap(), &format!("{:?}", INITIAL.replace("KQkq", "HAha")));
}

#[test]
fn records_are_stored_as_their_text() {
    let line = "8/8/4k3/8/8/4K3/8/8 w - - bm Ke4;";
    pin(line.parse::<Epd>().unwrap(), &format!("{line:?}"));
    let text = "[FEN \"8/8/4k3/8/8/4K3/8/8 w - - 0 1\"] 1. Ke4 {past the draw} *";
    let record = pgn::read(text).next().unwrap().unwrap();
    pin(record.to_game().unwrap(), r#"{"start":"8/8/4k3/8/8/4K3/8/8 w - - 0 1","moves":["e3e4"]}"#);
    pin(record.clone(), &format!("{:?}", record.to_string()));
    refuse::<pgn::Record>(r#""1. e4 * 1. d4 *""#, "exactly one game");
    refuse::<pgn::Record>(r#""1. e5 *""#, "line 1: 1. e5");
}

#[test]
fn reading_checks_what_the_parsers_check() {
    refuse::<Tile>(r#""i9""#, "not a tile");
    refuse::<Piece>(r#""x""#, "not one of");
    refuse::<Move>(r#""e7e8k""#, "UCI");
    refuse::<Board>(r#""8/8/7/8/8/8/8/8""#, "rank 6");
    refuse::<Position>(r#""8/8/8/8/8/8/8/8 w - - 0 1""#, "0 kings");
    let game = format!(r#"{{"start":"{INITIAL}","moves":["e2e4","e2e4"]}}"#);
    refuse::<Game>(&game, "move 2 of the list, e2e4: there is no piece on e2");
}
