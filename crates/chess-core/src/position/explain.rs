//! Finding the reason for a refusal. Speed does not matter here.

use super::Position;
use super::legality::must_promote;
use crate::PieceKind::{King, Pawn};
use crate::attacks::{self, PawnStep, between, unblocked};
use crate::{Bitboard, IllegalMove, Move, PieceKind, Tile, Wing};

type Verdict = Result<(), IllegalMove>;

impl Position {
    /// Why `mv`, which is not legal, is refused.
    #[cold]
    pub(super) fn explain(&self, mv: Move) -> IllegalMove {
        let (from, to) = (mv.from(), mv.to());
        let Some(piece) = self.board.piece_at(from) else { return IllegalMove::EmptySource(from) };
        if piece.player() != self.turn {
            return IllegalMove::WrongTurn { from, turn: self.turn };
        }
        let kind = piece.kind();
        let verdict = match self.castling_wing(self.turn, Move::new(from, to)) {
            Some(wing) if kind == King => self.judge_castling(wing),
            _ => self.judge_ordinary_move(kind, from, to),
        };
        match verdict {
            Err(reason) => reason,
            // Nothing else is left to be wrong.
            Ok(()) if must_promote(kind, to) => IllegalMove::MissingPromotion(to),
            Ok(()) => IllegalMove::UnexpectedPromotion,
        }
    }

    fn judge_castling(&self, wing: Wing) -> Verdict {
        let us = self.turn;
        let castling = self.castling(us, wing).ok_or(IllegalMove::NoCastlingRight(us, wing))?;
        let (from, to) = (castling.king.from(), castling.king.to());
        self.judge_clear(from, self.castling_obstacles(castling))?;
        if self.is_check() {
            return Err(IllegalMove::CastlingOutOfCheck);
        }
        let threat = |tile| self.castling_threats(castling, tile).first();
        let attacked = between(from, to).iter().filter(|&tile| threat(tile).is_some());
        match (nearest(from, attacked), threat(to)) {
            (Some(tile), _) => Err(IllegalMove::CastlingThroughCheck(tile)),
            (None, Some(by)) => Err(IllegalMove::KingInCheck { king: to, by }),
            (None, None) => Ok(()),
        }
    }

    fn judge_ordinary_move(&self, kind: PieceKind, from: Tile, to: Tile) -> Verdict {
        match kind {
            Pawn => self.judge_pawn_path(from, to)?,
            _ => self.judge_piece_path(kind, from, to)?,
        }
        self.judge_king_safety(kind, from, to)
    }

    fn judge_pawn_path(&self, from: Tile, to: Tile) -> Verdict {
        let pushes = [PawnStep::push(self.turn), PawnStep::double_push(self.turn)];
        if pushes.iter().any(|step| step.targets(from.into()).contains(to)) {
            self.judge_clear(from, between(from, to) | to.into())
        } else if !attacks::pawn(self.turn, from).contains(to) {
            Err(IllegalMove::OutOfReach { kind: Pawn, from, to })
        } else if self.board.is_occupied(to) || self.en_passant == Some(to) {
            self.judge_target(to)
        } else {
            Err(IllegalMove::NothingToCapture(to))
        }
    }

    fn judge_piece_path(&self, kind: PieceKind, from: Tile, to: Tile) -> Verdict {
        if !unblocked(kind, from).contains(to) {
            return Err(IllegalMove::OutOfReach { kind, from, to });
        }
        self.judge_clear(from, between(from, to))?;
        self.judge_target(to)
    }

    /// Blames the piece on `path` that is nearest to `from`.
    fn judge_clear(&self, from: Tile, path: Bitboard) -> Verdict {
        let obstacles = (path & self.board.occupied()).iter();
        nearest(from, obstacles).map_or(Ok(()), |tile| Err(IllegalMove::Blocked(tile)))
    }

    fn judge_target(&self, to: Tile) -> Verdict {
        if self.board.is_occupied_by(to, self.turn) {
            Err(IllegalMove::OwnPiece(to))
        } else {
            Ok(())
        }
    }

    fn judge_king_safety(&self, kind: PieceKind, from: Tile, to: Tile) -> Verdict {
        let king = if kind == King { to } else { self.king(self.turn) };
        let attackers = if kind == Pawn && self.en_passant == Some(to) {
            self.checkers_after_en_passant(from, to)
        } else {
            let occupied = (self.board.occupied() - from.into()) | to.into();
            self.board.attackers_given(king, self.turn.opponent(), occupied) - to.into()
        };
        let pins = |&by: &Tile| self.pinned.contains(from) && between(king, by).contains(from);
        match (attackers.iter().find(pins), attackers.first()) {
            (Some(by), _) => Err(IllegalMove::Pinned { kind, from, by }),
            (None, Some(by)) => Err(IllegalMove::KingInCheck { king, by }),
            (None, None) => Ok(()),
        }
    }
}

/// The one of `tiles`, all on a line through `from`, that is nearest to it.
fn nearest(from: Tile, tiles: impl Iterator<Item = Tile>) -> Option<Tile> {
    tiles.min_by_key(|&tile| between(from, tile).len())
}
