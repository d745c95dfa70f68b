//! The random keys whose exclusive or is a position's hash.

use crate::castling_state::CastlingState;
use crate::{Piece, Player, Tile};

const PIECE_KEYS: usize = 2 * 6 * 64;
const CASTLING: usize = PIECE_KEYS;
const EN_PASSANT: usize = CASTLING + 16;
const TURN: usize = EN_PASSANT + 8;
const CASTLING_ROOKS: usize = TURN + 2;
const KEY_COUNT: usize = CASTLING_ROOKS + 64;

/// The first outputs of SplitMix64 (Steele, Lea and Flood) from the seed 0.
static KEYS: [u64; KEY_COUNT] = {
    let mut keys = [0; KEY_COUNT];
    let mut index = 0;
    while index < KEY_COUNT {
        let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index] = key ^ key >> 31;
        index += 1;
    }
    keys
};

#[inline]
pub(crate) fn piece(piece: Piece, tile: Tile) -> u64 {
    KEYS[piece.index() * 64 + tile.index()]
}

#[inline]
pub(crate) fn castling(state: CastlingState) -> u64 {
    match state {
        CastlingState::Standard(rights) => KEYS[CASTLING + rights.index()],
        CastlingState::Chess960 { .. } => {
            state.rooks().iter().fold(0, |hash, rook| hash ^ KEYS[CASTLING_ROOKS + rook.index()])
        }
    }
}

#[inline]
pub(crate) fn en_passant(target: Tile) -> u64 {
    KEYS[EN_PASSANT + target.file()]
}

#[inline]
pub(crate) fn turn(player: Player) -> u64 {
    KEYS[TURN + player as usize]
}
