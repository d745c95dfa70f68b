//! Algebraic notation, standard and otherwise.

use chess_core::{ParseMoveError, Tile};

use crate::support::{position, positions_of_both_games, random_positions, uci};

/// White can promote, capture en passant, and take on c4 with a pawn or a bishop.
const RICH: &str = "3r4/1k2P3/8/3pP3/2n5/1P1B4/8/R3K1NR w KQ d6";
const CASTLES: &str = "4k3/8/8/8/8/8/8/R3K2R w KQ -";

#[test]
fn moves_are_read_as_people_write_them() {
    let cases: [(&str, &str, &[&str]); 9] = [
        (CASTLES, "e1g1", &["O-O", "0-0", "o-o", "OO", "0–0", "O-O!?", "e1g1", "Ke1-g1"]),
        (CASTLES, "e1c1", &["O-O-O", "0-0-0", "ooo", "O-O-O+"]),
        (RICH, "e7e8q", &["e8=Q", "e8Q", "e8q", "e8(Q)", "e8/Q", "e8=♕", "e7-e8=Q", "e7e8q"]),
        (RICH, "e7d8b", &["exd8=B", "exd8b", "ed8B", "e7xd8B", "e7d8b"]),
        (RICH, "e5d6", &["exd6", "exd6 e.p.", "exd6e.p.", "exd6ep", "exd6+ e.p.", "exd6 e.p.!"]),
        (RICH, "g1f3", &["Nf3", "Nf3!?", " Nf3 ", "Ng1-f3", "Ngf3", "N1f3", "♘f3", "♞f3", "nf3"]),
        (RICH, "b3c4", &["bxc4", "bc4", "b3xc4", "b:c4", "Pbxc4", "♟\u{fe0f}xc4"]),
        (RICH, "d3c4", &["Bxc4", "Bc4", "B×c4", "B3xc4", "Bd3:c4", "♗xc4", "D3C4"]),
        (RICH, "b3b4", &["b4", "b3-b4", "Pb4", "B4", "B3B4", "B3-B4"]),
    ];
    for (fen, mv, texts) in cases {
        for text in texts {
            assert_eq!(position(fen).parse_san(text), Ok(uci(mv)), "{text}");
        }
    }
}

#[test]
fn other_text_is_not_a_move() {
    let texts = ["", "+", "N", "e9", "Zf3", "NNf3", "O", "O-", "O-O-O-O", "e8=K", "e8=", "e8Q)"];
    for text in texts.into_iter().chain(["-e4", "2e4", "Nf3 Nf6", "1. e4", "--"]) {
        let error = position(RICH).parse_san(text);
        assert_eq!(error, Err(ParseMoveError::NotSan(text.into())));
    }
}

#[test]
fn a_move_that_cannot_be_played_gets_the_reason() {
    let knights = "4k3/8/8/8/8/5N2/8/1N2K3 w - -";
    for (fen, text, message) in [
        (knights, "Nd2", "the move is ambiguous: the knights on f3 and b1 can go to d2"),
        (knights, "Nd5", "no knight can make that move to d5"),
        (knights, "Qd1", "no queen can make that move to d1"),
        (knights, "Nxe5", "there is nothing to capture on e5"),
        (knights, "a1-a2", "there is no piece on a1"),
        (CASTLES, "Kg1", "no king can make that move to g1"),
        ("k7/8/8/8/8/8/7K/4R3 w - -", "O-O", "White has no right to castle kingside"),
        (RICH, "e8", "the pawn must become a queen, rook, bishop or knight on e8"),
        (RICH, "d6", "no pawn can make that move to d6"),
        (RICH, "O-O", "the piece on g1 is in the way"),
    ] {
        assert_eq!(position(fen).parse_san(text).expect_err(text).to_string(), message);
    }
}

#[test]
fn the_source_is_written_only_as_far_as_needed() {
    let queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w - -";
    for (fen, mv, san) in [
        (queens, "e4e1", "Qee1"),
        (queens, "h1e1", "Q1e1"),
        (queens, "h4e1", "Qh4e1"),
        ("4k3/8/8/8/1b6/2N5/8/4K1N1 w - -", "g1e2", "Ne2"),
        ("5k2/8/8/8/8/8/8/4K2R w K -", "e1g1", "O-O+"),
        ("k7/8/8/8/8/8/7K/4R3 w - -", "e1g1", "Rg1"),
    ] {
        assert_eq!(position(fen).to_san(uci(mv)).unwrap(), san);
        assert_eq!(position(fen).parse_san(san), Ok(uci(mv)));
    }
    assert!(position(queens).to_san(uci("a1a3")).is_err());
}

#[test]
fn every_legal_move_survives_being_written_and_read() {
    for position in random_positions(6, 40) {
        for mv in position.legal_moves() {
            assert_eq!(position.parse_san(&position.to_san(mv).unwrap()), Ok(mv), "{position}");
        }
    }
}

/// A leading space keeps text from the quick reader, and means nothing to the full one.
#[test]
fn the_quick_reader_agrees_with_the_full_one() {
    const STARTS: &str = " ax bx ex hx x N Nx Nb N1 Ngx B Bx R Rx Ra R8 Rh1 Q Qx Qd K Kx Ke Ke1";
    for now in positions_of_both_games(18, 60).into_iter().step_by(29) {
        let moves = STARTS.split(' ').flat_map(|start| {
            Tile::all().flat_map(move |to| ["", "=N+"].map(|end| [start, to.name(), end].concat()))
        });
        for text in moves.chain(["O-O".into(), "O-O-O#".into()]) {
            let expected = now.parse_san(&format!(" {text}")).ok();
            assert_eq!(now.parse_san(&text).ok(), expected, "{text} in {now}");
            let mut next = now.clone();
            assert_eq!(next.play_san(&text).ok(), expected);
            assert_eq!(next, expected.map_or(now.clone(), |mv| now.after(mv).unwrap()));
        }
    }
}
