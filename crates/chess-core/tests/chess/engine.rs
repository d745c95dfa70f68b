//! What a search asks of a position: some of its moves, quick play and the null move.

use chess_core::{Bitboard, IllegalMove, MoveList, Position, Tile};
use quickcheck::Arbitrary;

use crate::support::{position, positions_of_both_games, seeded, uci};

#[test]
fn partial_lists_are_the_whole_list_filtered() {
    let mut random = seeded(14);
    let crowded = position("QQQQQQnk/Q5rr/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -");
    let melee = position("kb6/pp6/8/rrrrrrrr/QQQQQQQQ/pppppppp/8/7K w - -");
    assert!(melee.legal_captures().len() > 32);
    for now in positions_of_both_games(15, 80).into_iter().chain([crowded, melee]) {
        let all = now.legal_moves();
        let captures = all.iter().copied().filter(|&mv| now.captured_by(mv).is_some());
        assert_eq!(now.legal_captures(), captures.collect(), "{now}");

        let some = Bitboard::from_bits(u64::arbitrary(&mut random));
        let singles = all.iter().map(|mv| Bitboard::of(mv.to()));
        for tiles in singles.chain([some, !some, Bitboard::EMPTY, Bitboard::FULL]) {
            let expected: MoveList =
                all.iter().copied().filter(|mv| tiles.contains(mv.to())).collect();
            assert_eq!(now.legal_moves_to(tiles), expected, "{tiles:?} in {now}");
        }
    }
}

#[test]
fn every_way_to_play_leads_to_the_same_position() {
    for now in positions_of_both_games(16, 30) {
        for mv in now.legal_moves() {
            let (mut unchecked, mut by_san) = (now.clone(), now.clone());
            unchecked.play_unchecked(mv);
            assert_eq!(by_san.play_san(&now.to_san(mv).unwrap()), Ok(mv));
            // Parsing works out the hash, the checks and the pins afresh.
            let expected = position(&now.after(mv).unwrap().to_fen());
            assert_eq!((&unchecked, &by_san), (&expected, &expected), "{mv} in {now}");
            assert!(Tile::all().all(|tile| unchecked.board()[tile] == expected.board()[tile]));
        }
    }
}

#[cfg(debug_assertions)]
#[test]
#[should_panic(expected = "a pawn cannot move from e2 to e5")]
fn a_debug_build_catches_an_unchecked_illegal_move() {
    Position::initial().play_unchecked(uci("e2e5"));
}

#[test]
fn the_null_move_only_passes_the_turn() {
    for now in positions_of_both_games(17, 60) {
        let theirs = now.to_fen().parse::<cozy_chess::Board>().unwrap().null_move();
        let Some(theirs) = theirs else {
            assert_eq!(now.after_null_move(), Err(IllegalMove::NullMoveInCheck));
            continue;
        };
        let fen = if now.is_chess960() { format!("{theirs:#}") } else { theirs.to_string() };
        let next = now.after_null_move().unwrap();
        assert_eq!(next, position(&fen));
        assert_ne!(next.zobrist_hash(), now.zobrist_hash());
    }
}

#[test]
fn a_list_grows_past_its_inline_capacity() {
    let mut list = Position::initial().legal_captures();
    (0..300).for_each(|_| list.push(uci("e2e4")));
    assert_eq!(list[..], [uci("e2e4"); 300]);
}
