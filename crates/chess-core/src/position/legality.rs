//! Whether one move is legal, without finding the others.

use super::Position;
use crate::PieceKind::{King, Pawn};
use crate::attacks::{self, END_RANKS, PawnStep, between, ray, unblocked};
use crate::{Bitboard, Move, PieceKind, Player, Tile};

impl Position {
    /// Whether `mv` is one of the [legal moves](Self::legal_moves), in constant time.
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_mover(self.turn, mv).is_some()
    }

    /// The kind of piece that makes `mv`, if the move is legal for `us`, the player to move.
    #[inline(always)]
    pub(super) fn legal_mover(&self, us: Player, mv: Move) -> Option<PieceKind> {
        let (from, to, ours) = (mv.from(), mv.to(), self.board.occupied_by(us));
        if !ours.contains(from) {
            return None;
        }
        let kind = self.board.kind_at(from)?;
        let is_legal = match kind {
            King => self.is_legal_for_king(us, mv),
            _ if ours.contains(to) => false,
            Pawn if self.en_passant == Some(to) => self.en_passant_capturers(to).contains(from),
            Pawn => self.pawn_targets(us, from).contains(to) && self.guards_king(us, mv),
            _ => {
                unblocked(kind, from).contains(to)
                    && !between(from, to).intersects(self.board.occupied())
                    && self.guards_king(us, mv)
            }
        };
        (is_legal && mv.promotion().is_some() == must_promote(kind, to)).then_some(kind)
    }

    /// Where a pawn may go if its king's safety and en passant are set aside.
    #[inline(always)]
    fn pawn_targets(&self, us: Player, from: Tile) -> Bitboard {
        let (push, empty) = (PawnStep::push(us), !self.board.occupied());
        let once = push.targets(from.into()) & empty;
        let twice = push.targets(once) & PawnStep::double_push(us).targets(from.into()) & empty;
        once | twice | attacks::pawn(us, from) & self.board.occupied_by(us.opponent())
    }

    /// Whether a move by another piece than the king answers any check and respects any pin.
    #[inline(always)]
    pub(crate) fn guards_king(&self, us: Player, mv: Move) -> bool {
        let is_pinned = self.pinned.contains(mv.from());
        if !is_pinned && !self.is_check() {
            return true;
        }
        let king = self.king(us);
        self.check_answers(king).contains(mv.to())
            && (!is_pinned || ray(king, mv.from()).contains(mv.to()))
    }

    #[inline(always)]
    fn is_legal_for_king(&self, us: Player, mv: Move) -> bool {
        if (unblocked(King, mv.from()) - self.board.occupied_by(us)).contains(mv.to()) {
            self.is_safe_step(us, mv)
        } else {
            self.castling_wing(us, mv).is_some_and(|wing| self.can_castle(wing))
        }
    }

    /// Whether the king of `us` is out of check after this step.
    #[inline(always)]
    pub(crate) fn is_safe_step(&self, us: Player, step: Move) -> bool {
        let occupied = self.board.occupied() - step.from().into();
        self.board.attackers_given(step.to(), us.opponent(), occupied).is_empty()
    }
}

/// Whether a piece that lands on `to` is promoted there.
#[inline]
pub(super) fn must_promote(kind: PieceKind, to: Tile) -> bool {
    kind == Pawn && END_RANKS.contains(to)
}
