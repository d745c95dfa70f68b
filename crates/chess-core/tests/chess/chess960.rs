//! Chess960: its starts, its castling and its two dialects of FEN.

use std::collections::HashSet;

use chess_core::{Bitboard, Board, Game, Player, Position, PositionError, Setup, Tile, Wing};

use crate::support::{INITIAL, position, random_chess960_positions, uci};

#[test]
fn the_starts_are_numbered_as_everywhere() {
    let starts: Vec<Position> = (0..960).map(|n| Position::chess960(n).unwrap()).collect();
    for (number, start) in (0..).zip(&starts) {
        assert_eq!(start.to_fen(), format!("{:#}", cozy_chess::Board::chess960_startpos(number)));
        assert!(start.to_x_fen().ends_with(" w KQkq - 0 1"));
    }
    assert_eq!(starts.iter().map(Position::zobrist_hash).collect::<HashSet<_>>().len(), 960);
    assert_eq!(starts[518].board(), &Board::initial());
    assert_eq!(Position::chess960(960), Err(PositionError::Chess960Number(960)));
}

#[test]
fn king_and_rook_end_as_in_standard_chess() {
    for (rank, rights, san, mv, after) in [
        ("1R4KR", "HB", "O-O", "g1h1", "1R3RK1"),
        ("1R4KR", "HB", "O-O-O", "g1b1", "2KR3R"),
        ("5KR1", "G", "O-O", "f1g1", "5RK1"),
        ("4KR2", "F", "O-O", "e1f1", "5RK1"),
        ("2RK4", "C", "O-O-O", "d1c1", "2KR4"),
        ("RK6", "A", "O-O-O", "b1a1", "2KR4"),
        ("RR2K3", "B", "O-O-O", "e1b1", "R1KR4"),
        ("R3K2R", "HA", "O-O", "e1h1", "R4RK1"),
    ] {
        let mut now = position(&format!("4k3/pppppppp/8/8/8/8/8/{rank} w {rights} - 3 9"));
        assert_eq!((now.parse_san(san), now.parse_uci(mv)), (Ok(uci(mv)), Ok(uci(mv))));
        assert_eq!((now.to_san(uci(mv)).unwrap().as_str(), now.captured_by(uci(mv))), (san, None));
        now.play(uci(mv)).unwrap();
        assert_eq!(now, position(&format!("4k3/pppppppp/8/8/8/8/8/{after} b - - 4 9")));
    }
}

#[test]
fn a_refused_castling_gives_its_reason() {
    for (fen, text, message) in [
        ("4k3/8/8/8/8/8/8/qRK5 w B -", "O-O-O", "the king on c1 would be in check from a1"),
        ("4k3/8/8/8/8/8/8/RK1N4 w A -", "O-O-O", "the piece on d1 is in the way"),
        ("3rk3/8/8/8/8/8/8/1K5R w H -", "O-O", "the king cannot castle across d1, which is"),
        ("1r2k3/8/8/8/8/8/8/1K5R w H -", "O-O", "the king cannot castle out of check"),
        ("4k3/8/8/8/8/8/8/RK5R w H -", "O-O-O", "White has no right to castle queenside"),
        ("4k3/8/8/8/8/8/8/4K2R w H -", "e1g1", "a king cannot move from e1 to g1"),
        ("4k3/8/8/8/8/8/8/5KR1 w G -", "Kg1", "no king can make that move to g1"),
        ("4k3/8/8/8/8/8/8/5KR1 w G -", "Kf1xg1", "there is nothing to capture on g1"),
    ] {
        let refusal = position(fen).parse_san(text).expect_err(text).to_string();
        assert!(refusal.starts_with(message), "{text} in {fen}: {refusal}");
    }
}

#[test]
fn a_step_to_the_castled_tile_is_not_castling() {
    let start = position("4k3/8/8/8/8/8/8/5K1R w H -");
    assert_eq!(
        (start.parse_san("Kg1"), start.parse_san("O-O")),
        (Ok(uci("f1g1")), Ok(uci("f1h1")))
    );
    assert_eq!(start.after(uci("f1g1")).unwrap().to_fen(), "4k3/8/8/8/8/8/8/6KR b - - 1 1");
}

#[test]
fn x_fen_names_a_file_only_for_an_inner_rook() {
    for (shredder, x_fen) in [("HAha", "KQkq"), ("GAhb", "GQkb"), ("Bg", "Bg"), ("-", "-")] {
        let fen = |rights| format!("rr2k1rr/8/8/8/8/8/8/RR2K1RR w {rights} - 0 1");
        let read = Position::from_x_fen(&fen(x_fen)).unwrap();
        assert_eq!((read.to_fen(), read.to_x_fen()), (fen(shredder), fen(x_fen)));
    }
}

#[test]
fn x_fen_names_the_en_passant_tile_if_a_pawn_attacks_it() {
    assert!(position("4k3/8/8/8/4P3/8/8/4K3 b - e3").to_x_fen().contains(" - - "));
    assert!(position("8/8/8/8/k2Pp2Q/8/8/3K4 b - d3").to_x_fen().contains(" - d3 "));
}

#[test]
fn every_dialect_comes_back() {
    for now in random_chess960_positions(13, 60) {
        assert_eq!(Position::from_x_fen(&now.to_fen()).as_ref(), Ok(&now));
        assert_eq!(Position::from_fen_lenient(&now.to_fen()).as_ref(), Ok(&now));
        assert_eq!(Board::from_fen(&now.to_x_fen()).as_ref(), Ok(now.board()));
        let read = Position::from_x_fen(&now.to_x_fen()).unwrap();
        assert_eq!(read.to_fen_with_legal_en_passant(), now.to_fen_with_legal_en_passant());
    }
}

#[test]
fn the_wings_of_plain_fen_stay_standard() {
    let shuffled = Position::chess960(0).unwrap().to_x_fen();
    let refusal = PositionError::CastlingRight(Player::White, Wing::Kingside);
    assert_eq!(Position::from_fen(&shuffled), Err(refusal.into()));
    assert_eq!(Position::from_x_fen(INITIAL).ok(), Position::chess960(518).ok());
    assert!(!position(INITIAL).is_chess960());
    assert!(!position(INITIAL).is_repetition_of(&Position::chess960(518).unwrap()));
}

#[test]
fn rights_that_do_not_fit_are_refused_with_the_reason() {
    let fen = |rights| format!("r7/4k3/8/8/8/8/8/RR2K3 w {rights} -");
    for (rights, message) in [
        ("C", "but C needs a rook of its own on rank 1, with the king"),
        ("a", "but a needs a rook of its own on rank 8, with the king"),
        ("K", "but K needs a rook"),
        ("QA", "but A needs a rook of its own"),
        ("AB", "White has two rooks with the right to castle queenside"),
        ("AA", "castling field is \"AA\", and must be"),
        ("ABC", "castling field is \"ABC\", and must be"),
        ("I", "castling field is \"I\", and must be"),
    ] {
        let error = Position::from_x_fen(&fen(rights)).expect_err(rights).to_string();
        assert!(error.contains(message), "{rights}: {error}");
    }
    assert!(Position::from_fen(&fen("Qa")).unwrap_err().to_string().contains("and must be"));
    for tile in [Tile::A8, Tile::E1, Tile::D4] {
        let setup = Setup::from(&position(&fen("-"))).chess960_rooks(Bitboard::of(tile));
        assert_eq!(setup.validate(), Err(PositionError::CastlingRook(tile)));
        assert_eq!(setup.without_stale_rights().validate(), Ok(position(&fen("-"))));
    }
}

#[test]
fn a_game_tells_positions_apart_by_their_rights() {
    let mut game = Game::from(position("1r4kr/8/8/8/8/8/8/1R4KR w HBhb -"));
    for san in ["Ra1", "Ra8", "Rb1", "Rb8"] {
        game.play_san(san).unwrap();
    }
    assert_eq!(game.repetitions(), 1);
    let rooks = Wing::ALL.map(|wing| game.position().castling_rook(Player::Black, wing));
    assert_eq!(rooks, [Some(Tile::H8), None]);
    game.play_san("0-0").unwrap();
    assert_eq!(game.to_san(), "1. Ra1 Ra8 2. Rb1 Rb8 3. O-O");
}
