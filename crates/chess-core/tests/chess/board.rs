//! The board with no rules.

use std::collections::BTreeMap;

use chess_core::{Bitboard, Board, MovePieceError, Piece, PieceKind, Player, Tile};
use quickcheck::QuickCheck;

use crate::support::seeded;

#[test]
fn a_failed_move_changes_nothing() {
    let mut board = Board::initial();
    assert_eq!(board.move_piece(Tile::E4, Tile::E7), Err(MovePieceError::EmptySource(Tile::E4)));
    assert_eq!(board.move_piece(Tile::E2, Tile::E2), Err(MovePieceError::SameTile(Tile::E2)));
    assert_eq!(board, Board::initial());
}

#[test]
fn edits_match_a_map() {
    fn property(edits: Vec<(u8, u8, u8)>) {
        let mut board = Board::initial();
        let mut model: BTreeMap<Tile, Piece> = board.pieces().collect();
        for (action, a, b) in edits {
            let [from, to] = [a, b].map(|n| Tile::from_index(usize::from(n) % 64).unwrap());
            let [player, kind] = [usize::from(b) % 2, usize::from(b) / 2 % 6];
            let piece = Piece::new(Player::ALL[player], PieceKind::ALL[kind]);
            match action % 3 {
                0 => assert_eq!(board.set_piece_at(from, piece), model.insert(from, piece)),
                1 => assert_eq!(board.remove_piece_at(from), model.remove(&from)),
                _ => {
                    let moved = if from == to { None } else { model.remove(&from) };
                    let expected = moved.map(|piece| model.insert(to, piece));
                    assert_eq!(board.move_piece(from, to).ok(), expected);
                }
            }
        }
        assert!(board.pieces().eq(model.clone()));
        assert_eq!(Board::from_fen(&board.to_fen()), Ok(board));
        let grid = board.to_grid();
        assert_eq!(Board::try_from(&grid), Ok(board));
        for tile in Tile::all() {
            assert_eq!(board[tile], model.get(&tile).copied());
            assert_eq!(grid[tile.to_pos()], model.get(&tile).copied());
            assert_eq!(board.is_occupied(tile), model.contains_key(&tile));
        }
    }
    QuickCheck::new().rng(seeded(4)).quickcheck(property as fn(Vec<(u8, u8, u8)>));
}

#[test]
fn only_a_grid_of_eight_by_eight_is_a_board() {
    let error = Board::try_from(grid::Grid::filled((4, 16), None)).unwrap_err();
    assert_eq!(error.to_string(), "a board has 8 rows and 8 columns, and the grid has 4 and 16");
}

#[test]
fn diagrams_have_white_at_the_bottom() {
    let letters = Board::initial().to_string();
    assert!(letters.starts_with("8 r n b q k b n r\n7 p p p p p p p p\n6 . . . . . . . .\n"));
    assert!(letters.ends_with("\n1 R N B Q K B N R\n  a b c d e f g h"));
    assert!(format!("{:#}", Board::initial()).starts_with("8 ♜ ♞ ♝ ♛ ♚ ♝ ♞ ♜\n"));
    assert!(Bitboard::of(Tile::B8).to_string().starts_with("8 . x . . . . . .\n"));
}

#[test]
fn a_constant_board_can_be_a_pattern() {
    const EMPTY: Board = Board::empty();
    assert!(matches!(Board::default(), EMPTY) && !matches!(Board::initial(), EMPTY));
}
