//! Tiles, pieces, moves and sets of tiles.

use std::collections::BTreeSet;
use std::error::Error;

use chess_core::*;
use quickcheck::QuickCheck;

use crate::support::seeded;

#[test]
fn tile_names_count_ranks_from_the_top() {
    assert_eq!("h8".parse(), Tile::new(0, 7));
    assert_eq!("B1".parse(), Tile::new(7, 1));
    assert_eq!((Tile::A8.index(), Tile::H1.index(), Tile::from_index(64)), (0, 63, None));
    assert!(Tile::H1.is_light() && !Tile::A1.is_light());
    for tile in Tile::all() {
        assert_eq!(tile.name(), format!("{}{}", tile.file_letter(), tile.rank_number()));
        assert_eq!(tile.to_string().parse(), Ok(tile));
        assert_eq!(Tile::from_pos(tile.to_pos()), Ok(tile));
        assert_eq!(Bitboard::LIGHT.contains(tile), tile.is_light());
    }
}

#[test]
fn no_tile_lies_off_the_board() {
    for (rank, file) in [(8, 2), (2, 8), (usize::MAX, usize::MAX)] {
        assert!(!Tile::is_valid(rank, file));
        assert_eq!(Tile::from_pos((rank, file)), Err(TileError::OffBoard { rank, file }));
    }
    for text in ["", "a", "a0", "a9", "i1", "a11", "1a", "é", "é1"] {
        assert_eq!(text.parse::<Tile>(), Err(TileError::Name(text.into())));
    }
    for far in [isize::MIN, -8, 8, isize::MAX] {
        assert_eq!((Tile::D4.offset(far, 0), Tile::D4.offset(0, far)), (None, None));
    }
}

#[test]
fn pieces_have_letters_and_symbols() {
    for (letter, symbol) in "KQRBNPkqrbnp".chars().zip('♔'..='♟') {
        let piece = Piece::from_letter(letter).unwrap();
        assert_eq!((piece.letter(), piece.symbol()), (letter, symbol));
        assert_eq!(Piece::from_symbol(symbol), Some(piece));
        assert_eq!(piece.player() == Player::White, letter.is_uppercase());
    }
    assert_eq!((Piece::from_letter('x'), Piece::from_symbol('K')), (None, None));
}

#[test]
fn pieces_keep_their_parts_and_sort_by_owner() {
    let parts = Player::ALL.map(|player| PieceKind::ALL.map(|kind| (player, kind))).concat();
    let pieces: Vec<Piece> = parts.iter().map(|&(player, kind)| Piece::new(player, kind)).collect();
    assert!(pieces.iter().map(|piece| (piece.player(), piece.kind())).eq(parts));
    assert!(pieces.is_sorted());
    assert_eq!(format!("{:?}", pieces[7]), "Piece { player: Black, kind: Knight }");
}

#[test]
fn moves_keep_their_parts() {
    for (from, to) in Tile::all().flat_map(|from| Tile::all().map(move |to| (from, to))) {
        let mut mv = Move::new(from, to);
        assert_eq!((mv.from(), mv.to(), mv.promotion()), (from, to, None));
        for promotion in Promotion::ALL {
            mv = mv.promoting_to(promotion);
            assert_eq!((mv.from(), mv.to(), mv.promotion()), (from, to, Some(promotion)));
            assert_eq!(mv.to_string().to_uppercase().parse(), Ok(mv));
        }
    }
    for text in ["", "0000", "e2", "e2e9", "e7e8k", "e7e8p", "e7e8qq", "e2-e4"] {
        assert_eq!(text.parse::<Move>(), Err(ParseMoveError::NotUci(text.into())));
    }
}

#[test]
fn bits_are_a_move_exactly_if_a_move_has_them() {
    let moves: Vec<Move> = (0..=u16::MAX).filter_map(Move::from_bits).collect();
    assert_eq!(moves.len(), 64 * 64 * 5);
    for mv in moves {
        assert_eq!(Move::from_bits(mv.to_bits()), mv.to_string().parse().ok());
    }
    for (text, bits) in [("a8a8", 0), ("e2e4", 0x0d24), ("a7b8n", 0x4201), ("h2h1q", 0x7dff)] {
        assert_eq!(text.parse().map(Move::to_bits), Ok(bits));
    }
}

#[test]
fn a_shift_moves_each_tile_by_itself() {
    let steps = || (-9..=9).chain([isize::MIN, isize::MAX]);
    for (down, right) in steps().flat_map(|down| steps().map(move |right| (down, right))) {
        for set in Tile::all().map(Bitboard::of).chain([Bitboard::LIGHT, Bitboard::FULL]) {
            let expected = set.iter().filter_map(|tile| tile.offset(down, right));
            assert_eq!(set.shifted(down, right), expected.collect(), "{down}, {right}");
        }
    }
}

#[test]
fn bitboards_behave_like_sets() {
    fn property(a: u64, b: u64) -> bool {
        let model = |bits: u64| -> BTreeSet<Tile> {
            Tile::all().filter(|tile| bits >> tile.index() & 1 == 1).collect()
        };
        let (x, y, p, q) = (Bitboard::from_bits(a), Bitboard::from_bits(b), model(a), model(b));
        (x & y).iter().eq(&p & &q)
            && (x | y).iter().eq(&p | &q)
            && (x ^ y).iter().eq(&p ^ &q)
            && (x - y).iter().eq(&p - &q)
            && (!x).iter().rev().eq(model(!a).into_iter().rev())
            && (x.len(), x.iter().len(), x.first()) == (p.len(), p.len(), p.first().copied())
    }
    QuickCheck::new().rng(seeded(3)).quickcheck(property as fn(u64, u64) -> bool);
}

#[test]
fn values_cross_threads_and_errors_stay_small() {
    fn value<T: Clone + Eq + std::hash::Hash + Send + Sync>() {}
    fn error_size<E: Error + Clone + Eq + Send + Sync + 'static>() -> usize {
        size_of::<E>()
    }
    value::<(Board, Position, Setup, Game, MoveList, Outcome)>();
    assert!(error_size::<IllegalMove>() <= 4 && error_size::<MovePieceError>() <= 4);
    assert!(error_size::<FenError>() <= 32 && error_size::<ParseMoveError>() <= 32);
    assert!(error_size::<TileError>() <= 32 && error_size::<PositionError>() <= 16);
}
