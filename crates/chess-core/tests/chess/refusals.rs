//! Illegal moves: each is refused, for a true reason, and changes nothing.

use chess_core::{IllegalMove, Move, PieceKind, Position, Promotion, Tile};

use crate::support::{INITIAL, position, positions_of_both_games, uci};

#[test]
fn each_refusal_gives_its_reason() {
    let castles = "4k3/8/8/8/8/8/8/R3K2R w K -";
    for (fen, mv, message) in [
        (INITIAL, "e4e5", "there is no piece on e4"),
        (INITIAL, "e7e5", "the piece on e7 is Black's, and it is White's turn"),
        (INITIAL, "b1b3", "a knight cannot move from b1 to b3"),
        (INITIAL, "e2e5", "a pawn cannot move from e2 to e5"),
        (INITIAL, "d1d1", "a queen cannot move from d1 to d1"),
        (INITIAL, "a1a8", "the piece on a2 is in the way"),
        (INITIAL, "e1c1", "the piece on d1 is in the way"),
        (INITIAL, "b1d2", "the piece on d2 cannot be captured by its own side"),
        (INITIAL, "e2d3", "there is nothing to capture on d3"),
        (INITIAL, "e2e4q", "only a pawn that reaches the last rank is promoted"),
        ("4k3/8/8/8/8/4n3/4P3/4K3 w - -", "e2e4", "the piece on e3 is in the way"),
        ("7k/P7/8/8/8/8/8/K7 w - -", "a7a8", "the pawn must become a queen, rook, bishop or"),
        ("4k3/8/8/8/1b6/2N5/8/4K3 w - -", "c3e4", "the knight on c3 is pinned"),
        ("4k3/8/8/8/1b6/8/7P/4K3 w - -", "h2h3", "the king on e1 would be in check from b4"),
        ("4k3/8/8/8/8/8/8/r3K3 w - -", "e1f1", "the king on f1 would be in check from a1"),
        ("8/8/8/8/k2Pp2Q/8/8/3K4 b - d3", "e4d3", "the king on a4 would be in check from h4"),
        (castles, "e1c1", "White has no right to castle queenside"),
        (castles, "e1h1", "a king cannot move from e1 to h1"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K -", "e1g1", "the king cannot castle out of check"),
        ("4kr2/8/8/8/8/8/8/4K2R w K -", "e1g1", "the king cannot castle across f1, which"),
        ("4k1r1/8/8/8/8/8/8/4K2R w K -", "e1g1", "the king on g1 would be in check from g8"),
    ] {
        let refusal = position(fen).play(uci(mv)).expect_err(mv).to_string();
        assert!(refusal.starts_with(message), "{mv} in {fen}: {refusal}");
    }
}

/// A fault of promotion is blamed last, so it must be the only one.
fn check_reason(position: &Position, mv: Move, reason: IllegalMove) {
    let (plain, board) = (Move::new(mv.from(), mv.to()), position.board());
    let is_true = match reason {
        IllegalMove::UnexpectedPromotion => position.is_legal(plain),
        IllegalMove::MissingPromotion(_) => position.is_legal(mv.promoting_to(Promotion::Rook)),
        IllegalMove::Pinned { from, by, .. } => {
            position.pinned().contains(from) && board.attacks_from(by).contains(from)
        }
        IllegalMove::Blocked(tile) => board.is_occupied(tile),
        IllegalMove::OutOfReach { kind, from, to } => {
            kind == PieceKind::Pawn || !board.attacks_from(from).contains(to)
        }
        _ => true,
    };
    assert!(is_true, "{mv} in {position}: {reason}");
}

#[test]
fn play_accepts_exactly_the_listed_moves() {
    for position in positions_of_both_games(5, 15) {
        let mut accepted = Vec::new();
        for (from, to) in Tile::all().flat_map(|from| Tile::all().map(move |to| (from, to))) {
            let plain = Move::new(from, to);
            let is_own = position.board().is_occupied_by(from, position.turn());
            let promotions = Promotion::ALL.iter().filter(|_| is_own);
            for mv in promotions.map(|&piece| plain.promoting_to(piece)).chain([plain]) {
                let mut next = position.clone();
                match next.play(mv) {
                    Ok(()) => accepted.push(mv),
                    Err(reason) => {
                        assert!(next == position && !position.is_legal(mv));
                        check_reason(&position, mv, reason);
                    }
                }
            }
        }
        let mut listed = position.legal_moves();
        listed.sort();
        accepted.sort();
        assert_eq!(listed[..], accepted, "{position}");
    }
}
