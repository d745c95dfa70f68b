//! Castling from any start. Wherever king and rook stand, they end as in standard chess:
//!
//! ```text
//!             a b c d e f g h
//! before      . R . . . K R .     the move is written king to rook: f1g1, f1b1
//! O-O         . R . . . R K .
//! O-O-O       . . K R . . R .
//! ```

use super::Position;
use crate::attacks::between;
use crate::castling_state::CastlingState;
use crate::{Bitboard, Move, Player, Tile, Wing};

/// The two halves of one castling. In Chess960 either may go nowhere.
#[derive(Clone, Copy)]
pub(super) struct Castling {
    pub(super) king: Move,
    pub(super) rook: Move,
}

impl Castling {
    /// The tiles that king and rook leave.
    fn sources(self) -> Bitboard {
        Bitboard::of(self.king.from()) | self.rook.from().into()
    }
}

/// The tiles that a move crosses, and its target.
fn path(mv: Move) -> Bitboard {
    between(mv.from(), mv.to()) | mv.to().into()
}

impl Position {
    /// The move by which the player to move castles on `wing`, given the right. It may be illegal.
    #[inline]
    pub(crate) fn castling_move(&self, wing: Wing) -> Option<Move> {
        let Castling { king, rook } = self.castling(self.turn, wing)?;
        Some(if self.is_chess960() { Move::new(king.from(), rook.from()) } else { king })
    }

    /// The wing on which `us` means to castle if the king makes this move, legal or not.
    #[inline(always)]
    pub(crate) fn castling_wing(&self, us: Player, mv: Move) -> Option<Wing> {
        match self.castling {
            CastlingState::Standard(_) => Wing::of_king_move(us, mv),
            CastlingState::Chess960 { .. } => {
                let wing = Wing::of_rook(mv.from(), mv.to());
                (self.castling.rook(us, wing) == Some(mv.to())).then_some(wing)
            }
        }
    }

    /// What moves when `us` castles on `wing`, given the right.
    #[inline]
    pub(super) fn castling(&self, us: Player, wing: Wing) -> Option<Castling> {
        Some(Castling {
            rook: Move::new(self.castling.rook(us, wing)?, wing.rook_move(us).to()),
            king: Move::new(self.king(us), wing.castling_move(us).to()),
        })
    }

    /// The other pieces in the way of the king or the rook.
    #[inline]
    pub(super) fn castling_obstacles(&self, castling: Castling) -> Bitboard {
        (path(castling.king) | path(castling.rook)) & (self.board.occupied() - castling.sources())
    }

    /// The pieces that attack the king on `tile` as it castles. The rook shields it no longer.
    #[inline]
    pub(super) fn castling_threats(&self, castling: Castling, tile: Tile) -> Bitboard {
        let occupied = self.board.occupied() - castling.sources();
        self.board.attackers_given(tile, self.turn.opponent(), occupied)
    }

    /// Whether the player to move may castle on `wing` now.
    pub(crate) fn can_castle(&self, wing: Wing) -> bool {
        self.castling(self.turn, wing).is_some_and(|castling| {
            let is_safe = |tile| self.castling_threats(castling, tile).is_empty();
            self.castling_obstacles(castling).is_empty()
                && !self.is_check()
                && path(castling.king).iter().all(is_safe)
        })
    }

    /// The rooks with which the player to move may castle now.
    #[inline(never)]
    pub(super) fn ready_rooks(&self) -> Bitboard {
        let ready = Wing::ALL.into_iter().filter(|&wing| self.can_castle(wing));
        ready.filter_map(|wing| self.castling.rook(self.turn, wing)).collect()
    }
}
