//! Where the king may go, and what its safety demands of the other pieces.

use super::Position;
use crate::PieceKind::{Bishop, King, Knight, Pawn, Rook};
use crate::attacks::{self, PawnStep, between, unblocked};
use crate::castling_state::CastlingState;
use crate::{Bitboard, Piece, Player, Tile, Wing};

impl Position {
    /// Works out `checkers` and `pinned` for `us`, the player to move.
    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self, us: Player) {
        let (board, king) = (&self.board, self.king(us));
        let leapers = attacks::pawn(us, king) & board.tiles_of_kind(Pawn)
            | unblocked(Knight, king) & board.tiles_of_kind(Knight);
        let mut checkers = leapers & board.occupied_by(us.opponent());
        let mut pinned = Bitboard::EMPTY;
        for slider in board.sliders_facing(king, us.opponent()) {
            let shields = between(king, slider) & board.occupied();
            if shields.is_empty() {
                checkers.insert(slider);
            } else if !shields.has_several() {
                pinned |= shields;
            }
        }
        self.pinned = pinned & board.occupied_by(us);
        self.checkers = checkers;
    }

    /// The tiles on which a piece other than the king may land, given the checks.
    #[inline]
    pub(super) fn check_answers(&self, king: Tile) -> Bitboard {
        match self.checkers.first() {
            None => Bitboard::FULL,
            Some(_) if self.checkers.has_several() => Bitboard::EMPTY,
            Some(checker) => between(king, checker) | self.checkers,
        }
    }

    /// The legal targets of the king of `us`, the player to move, standard castling included.
    #[inline(always)]
    pub(super) fn king_targets(&self, us: Player, king: Tile) -> Bitboard {
        let steps = unblocked(King, king) - self.board.occupied_by(us);
        if steps.is_empty() {
            return steps;
        }
        let castles = self.open_castles(us);
        let safe = self.unattacked(steps | castles, us.opponent(), king);
        // The tile that a castling king crosses is the step beside its target.
        let safe_steps = (safe & steps).bits();
        let past_safe_step = Bitboard::from_bits(safe_steps << 1 | safe_steps >> 1);
        safe & (steps | past_safe_step)
    }

    /// The king's targets in the standard castlings that have their right and nothing in the way.
    #[inline(always)]
    fn open_castles(&self, us: Player) -> Bitboard {
        let mut targets = Bitboard::EMPTY;
        let CastlingState::Standard(rights) = self.castling else { return targets };
        for wing in Wing::ALL {
            let (king, rook) = (wing.castling_move(us), wing.rook_move(us));
            let is_open = !between(king.from(), rook.from()).intersects(self.board.occupied());
            if rights.has(us, wing) & is_open & !self.is_check() {
                targets.insert(king.to());
            }
        }
        targets
    }

    /// Those of `tiles` that `them` would not attack if the king stood there instead.
    #[inline(always)]
    fn unattacked(&self, mut tiles: Bitboard, them: Player, king: Tile) -> Bitboard {
        let (board, theirs) = (&self.board, self.board.occupied_by(them));
        let pawns = board.tiles_of(Piece::new(them, Pawn));
        tiles -= PawnStep::rising_capture(them).targets(pawns)
            | PawnStep::falling_capture(them).targets(pawns)
            | unblocked(King, self.king(them));
        for knight in board.tiles_of_kind(Knight) & theirs {
            tiles -= unblocked(Knight, knight);
        }
        let occupied = board.occupied() - king.into();
        for slider in board.diagonal_sliders() & theirs {
            if unblocked(Bishop, slider).intersects(tiles) {
                tiles -= attacks::bishop(slider, occupied);
            }
        }
        for slider in board.straight_sliders() & theirs {
            if unblocked(Rook, slider).intersects(tiles) {
                tiles -= attacks::rook(slider, occupied);
            }
        }
        tiles
    }

    /// The pawns that may legally capture on `target`, the en passant tile.
    #[inline]
    pub(super) fn en_passant_capturers(&self, target: Tile) -> Bitboard {
        let pawns = self.board.tiles_of(Piece::new(self.turn, Pawn));
        let mut capturers = attacks::pawn(self.turn.opponent(), target) & pawns;
        for from in capturers {
            if !self.checkers_after_en_passant(from, target).is_empty() {
                capturers.remove(from);
            }
        }
        capturers
    }

    /// Two pawns leave the rank at once, which no pin foresees, so the capture is tried out.
    pub(super) fn checkers_after_en_passant(&self, from: Tile, target: Tile) -> Bitboard {
        let victim = Bitboard::of(from.on_file_of(target));
        let occupied = self.board.occupied() ^ from.into() ^ target.into() ^ victim;
        self.board.attackers_given(self.king(self.turn), self.turn.opponent(), occupied) - victim
    }
}
