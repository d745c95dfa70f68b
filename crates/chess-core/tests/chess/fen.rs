//! Reading and writing FEN.

use chess_core::{Board, FenError, Player, Position, PositionError};

use crate::support::{INITIAL, known_counts, position, uci};

fn assert_refused(cases: &[(&str, &str)]) {
    for (fen, message) in cases {
        let error = Position::from_fen(fen).expect_err(fen).to_string();
        assert!(error.contains(message), "{fen}: {error}");
    }
}

#[test]
fn standard_fen_comes_back_unchanged() {
    assert_eq!(Position::initial().to_fen(), INITIAL);
    for (fen, _) in known_counts() {
        assert_eq!(position(fen).to_string(), fen);
    }
}

#[test]
fn fen_is_read_as_people_write_it() {
    let board = Board::initial().to_fen();
    for rest in [" w KQkq -", " w KQkq - 0", "  W\tqkQK   – 0 0\r\n"] {
        assert_eq!(position(&format!("  {board}{rest}")), Position::initial(), "{rest}");
    }
    assert_eq!(Board::from_fen("♚7/8/8/8/8/8/8/7♔").unwrap().to_fen(), "k7/8/8/8/8/8/8/7K");
}

#[test]
fn a_bad_placement_names_its_rank() {
    for (text, message) in [
        ("8/8/7/8/8/8/8/8", "rank 6 needs 8 tiles, and has 7"),
        ("8/8/8/2N14/8/8/8/8", "rank 5 has two digits in a row"),
        ("8/8/8/8/8/8/8/44", "rank 1 has two digits in a row"),
        ("9/8/8/8/8/8/8/8", "rank 8 needs 8 tiles, and has 9"),
        ("8/8p/8/8/8/8/8/8", "rank 7 needs 8 tiles, and has 9"),
        ("8/8/8/8/8/8//8", "rank 2 needs 8 tiles, and has 0"),
        ("8/8/8/8/3x4/8/8/8", "rank 4 has 'x'"),
        ("8/8/8/8/8/0p7/8/8", "rank 3 has '0'"),
        ("7//p8/8/8/8/8/8/8", "needs 8 ranks, and has 9"),
        ("8/8/8/8/8/8/8/8/", "needs 8 ranks, and has 9"),
        ("8/8/8/8/8/8/8", "needs 8 ranks, and has 7"),
        ("8/8/8/8/8/8/8/8/8", "needs 8 ranks, and has 9"),
        ("8/8/8/8/8/8/8/8 rubbish", "side to move"),
        (" ", "placement field is missing"),
    ] {
        let error = Board::from_fen(text).expect_err(text).to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn a_board_needs_no_kings_and_a_position_does() {
    let fen = "4Q3/2Q5/7Q/3Q4/6Q1/Q7/5Q2/1Q6 w - - 0 1";
    assert_eq!(Board::from_fen(fen).unwrap().occupied().len(), 8);
    let no_king = PositionError::KingCount { player: Player::White, count: 0 };
    assert_eq!(Position::from_fen(fen), Err(FenError::Position(no_king)));
}

#[test]
fn a_bad_field_is_named() {
    assert_refused(&[
        ("k7/8/8/8/8/8/8/7K", "side to move field is missing"),
        ("k7/8/8/8/8/8/8/7K w", "castling field is missing"),
        ("k7/8/8/8/8/8/8/7K w -", "en passant field is missing"),
        ("k7/8/8/8/8/8/8/7K x - -", "side to move field is \"x\", and must be w or b"),
        ("k7/8/8/8/8/8/8/7K w KK -", "castling field is \"KK\""),
        ("k7/8/8/8/8/8/8/7K w HAha -", "castling field is \"HAha\""),
        ("k7/8/8/8/8/8/8/7K w - e9", "en passant field is \"e9\""),
        ("k7/8/8/8/8/8/8/7K w - - -1 1", "halfmove clock field"),
        ("k7/8/8/8/8/8/8/7K w - - 0 4294967296", "fullmove number field"),
        ("k7/8/8/8/8/8/8/7K w - - 0 1 more", "\"more\" follows"),
    ]);
}

#[test]
fn impossible_positions_are_refused_with_the_reason() {
    assert_refused(&[
        ("kk6/8/8/8/8/8/8/7K w - -", "Black has 2 kings"),
        ("k6P/8/8/8/8/8/8/7K w - -", "pawn on h8"),
        ("k7/8/8/8/8/8/8/p6K w - -", "pawn on a1"),
        ("k7/8/8/8/8/8/8/R6K w - -", "Black is in check, but it is White's turn"),
        ("kK6/8/8/8/8/8/8/8 b - -", "White is in check, but it is Black's turn"),
        ("k6R/8/1N6/8/8/8/8/R6K b - -", "check from 3 pieces"),
        ("4k2R/8/8/8/8/8/8/4K3 b k -", "Black's right to castle kingside"),
        ("4k3/8/8/8/8/8/8/R2K4 w Q -", "needs the king on e1 and a rook on a1"),
        ("k7/8/8/8/8/8/8/7K w - e6", "en passant tile is e6"),
        ("k7/8/8/8/4P3/8/8/7K w - e3", "en passant tile is e3"),
        ("k7/4n3/8/4p3/8/8/8/7K w - e6", "en passant tile is e6"),
        ("k7/8/4n3/4p3/8/8/8/7K w - e6", "en passant tile is e6"),
        ("k7/8/8/8/8/8/8/7K b - a1", "en passant tile is a1"),
    ]);
}

#[test]
fn the_counters_do_not_wrap() {
    let late = position("k7/8/8/8/8/8/8/7K b - - 4294967295 4294967295");
    let later = late.after(uci("a8a7")).unwrap();
    assert_eq!((later.halfmove_clock(), later.fullmove_number()), (u32::MAX, u32::MAX));
}

#[test]
fn the_longest_fen_is_written_whole() {
    let fen = "r1b1k1nr/p1p1p1p1/1p1p1p1p/n1n1n1n1/1N1NPN1N/P1P2P1P/1P1P2P1/R1B1K1NR b KQkq e3 \
        4294967295 4294967295";
    assert_eq!(position(fen).to_fen(), fen);
    let full = ["QQQQqqqq"; 8].join("/");
    assert_eq!(Board::from_fen(&full).unwrap().to_fen(), full);
}

#[test]
fn the_en_passant_tile_can_be_left_to_legal_captures() {
    for (fen, field) in [
        ("4k3/8/8/8/3Pp3/8/8/4K3 b - d3 0 1", "d3"),
        ("4k3/8/8/8/3P4/8/8/4K3 b - d3 0 1", "-"),
        ("8/8/8/8/k2Pp2Q/8/8/3K4 b - d3 0 1", "-"),
    ] {
        assert_eq!(position(fen).to_fen_with_legal_en_passant(), fen.replace("d3", field));
    }
}

#[test]
fn a_lenient_load_drops_only_what_is_stale() {
    let fen = |rights| format!("r2k4/8/8/3pP3/8/8/8/1R2K2R w {rights} 5 9");
    for (stale, sound, x_fen) in
        [("KQkq d6", "K d6", "HBa d6"), ("Qk e6", "- -", "B -"), ("HAha a1", "Ha -", "Ha -")]
    {
        assert!(Position::from_fen(&fen(stale)).is_err());
        assert!(Position::from_x_fen(&fen(stale)).is_err());
        assert_eq!(Position::from_fen_lenient(&fen(stale)), Ok(position(&fen(sound))));
        assert_eq!(Position::from_x_fen_lenient(&fen(stale)), Ok(position(&fen(x_fen))));
    }
    for bad in ["8/8/8/8/8/8/8/8 w - -", "k7/8/8/8/8/8/8/7K w KK -", "k7/8/8/8/8/8/8/R6K w - -"] {
        assert_eq!(
            Position::from_fen_lenient(bad).unwrap_err(),
            Position::from_fen(bad).unwrap_err()
        );
    }
}
