//! Making a move.

use super::Position;
use crate::PieceKind::{King, Pawn, Rook};
use crate::attacks::PawnStep;
use crate::{IllegalMove, Move, Piece, PieceKind, Player, Tile, Wing, zobrist};

impl Position {
    /// Plays `mv`, in constant time.
    ///
    /// A position does not stop play at a draw by rule; a [`Game`](crate::Game) does.
    ///
    /// # Errors
    ///
    /// The reason, if the move is not legal. The position is then as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        match self.turn {
            Player::White => self.play_for(Player::White, mv),
            Player::Black => self.play_for(Player::Black, mv),
        }
    }

    /// The position that `mv` leads to.
    ///
    /// # Errors
    ///
    /// The reason, if the move is not legal.
    #[inline]
    pub fn after(&self, mv: Move) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(mv)?;
        Ok(next)
    }

    /// Plays a move that is known to be legal, such as one of the [legal
    /// moves](Self::legal_moves), without checking it again.
    ///
    /// A move from elsewhere, such as a transposition table, needs [`play`](Self::play) or
    /// [`is_legal`](Self::is_legal) first.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position = Position::initial();
    /// for mv in position.legal_moves() {
    ///     let mut next = position.clone();
    ///     next.play_unchecked(mv);
    ///     assert_eq!(next.count_legal_moves(), 20);
    /// }
    /// ```
    ///
    /// # Panics
    ///
    /// In a debug build, if the move is not legal. In a release build such a move leaves a position
    /// whose answers mean nothing, though memory stays safe.
    #[cfg_attr(debug_assertions, track_caller)]
    pub fn play_unchecked(&mut self, mv: Move) {
        debug_assert!(self.is_legal(mv), "{mv} is not legal in {self}: {}", self.explain(mv));
        self.play_legal(mv);
    }

    /// The position after the null move, in which the player passes the turn.
    ///
    /// Chess has no such move, but searches and annotators use it. It clears the en passant tile,
    /// and the counters go on as after a quiet move.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position: Position = "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1".parse()?;
    /// assert_eq!(position.after_null_move()?.to_fen(), "4k3/8/8/8/4P3/8/8/4K3 w - - 1 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`IllegalMove::NullMoveInCheck`] if the player is in check.
    pub fn after_null_move(&self) -> Result<Self, IllegalMove> {
        if self.is_check() {
            return Err(IllegalMove::NullMoveInCheck);
        }
        let halfmove_clock = self.halfmove_clock.saturating_add(1);
        let mut next = Self { en_passant: None, halfmove_clock, ..*self };
        next.end_turn(self.turn);
        Ok(next)
    }

    /// The piece that `mv` captures, en passant included. `None` if the move is not legal.
    #[must_use]
    pub fn captured_by(&self, mv: Move) -> Option<Piece> {
        let is_en_passant =
            self.legal_mover(self.turn, mv)? == Pawn && self.en_passant == Some(mv.to());
        let tile = if is_en_passant { mv.from().on_file_of(mv.to()) } else { mv.to() };
        // A king that castles in Chess960 only seems to take its rook.
        self.board[tile].filter(|piece| piece.player() != self.turn)
    }

    #[inline(always)]
    fn play_for(&mut self, us: Player, mv: Move) -> Result<(), IllegalMove> {
        let kind = self.legal_mover(us, mv).ok_or_else(|| self.explain(mv))?;
        self.apply(us, kind, mv);
        Ok(())
    }

    /// Plays one of the legal moves.
    #[inline(always)]
    pub(super) fn play_legal(&mut self, mv: Move) {
        let Some(kind) = self.board.kind_at(mv.from()) else { return };
        match self.turn {
            Player::White => self.apply(Player::White, kind, mv),
            Player::Black => self.apply(Player::Black, kind, mv),
        }
    }

    /// Plays a legal move of `us`, the player to move, which a piece of this kind makes.
    #[inline(always)]
    pub(crate) fn apply(&mut self, us: Player, kind: PieceKind, mv: Move) {
        let (them, to) = (us.opponent(), mv.to());
        let passed = self.en_passant.take();
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        if let Some(captured) = self.board[to]
            && captured.player() == them
        {
            self.lift(Piece::new(them, captured.kind()), to);
            self.halfmove_clock = 0;
        }
        if kind == King
            && let Some(wing) = self.castling_wing(us, mv)
        {
            self.castle(us, wing);
        } else {
            self.shift(Piece::new(us, kind), mv);
            if kind == Pawn {
                self.finish_pawn_move(us, mv, passed);
            }
        }
        self.castling.update(us, kind, mv);
        self.end_turn(us);
    }

    #[inline(always)]
    fn end_turn(&mut self, us: Player) {
        self.fullmove_number = self.fullmove_number.saturating_add(us.pick(0, 1));
        self.turn = us.opponent();
        self.find_checks_and_pins(us.opponent());
    }

    /// Both pieces are lifted first, as either may land where the other stood.
    #[inline(never)]
    fn castle(&mut self, us: Player, wing: Wing) {
        let Some(castling) = self.castling(us, wing) else { return };
        let (king, rook) = (Piece::new(us, King), Piece::new(us, Rook));
        self.lift(king, castling.king.from());
        self.lift(rook, castling.rook.from());
        self.put(king, castling.king.to());
        self.put(rook, castling.rook.to());
    }

    /// `passed` is the en passant tile from before the move.
    #[inline(always)]
    fn finish_pawn_move(&mut self, us: Player, mv: Move, passed: Option<Tile>) {
        let (to, behind) = (mv.to(), PawnStep::push(us).source(mv.to()));
        self.halfmove_clock = 0;
        self.en_passant = (PawnStep::double_push(us).source(to) == mv.from()).then_some(behind);
        if let Some(promotion) = mv.promotion() {
            self.lift(Piece::new(us, Pawn), to);
            self.put(Piece::new(us, promotion.kind()), to);
        } else if passed == Some(to) {
            self.lift(Piece::new(us.opponent(), Pawn), behind);
        }
    }

    /// Moves `piece` to an empty tile.
    #[inline(always)]
    fn shift(&mut self, piece: Piece, mv: Move) {
        self.board.shift(piece, mv.from(), mv.to());
        self.placement_hash ^= zobrist::piece(piece, mv.from()) ^ zobrist::piece(piece, mv.to());
    }

    #[inline(always)]
    fn put(&mut self, piece: Piece, tile: Tile) {
        self.board.put(piece, tile);
        self.placement_hash ^= zobrist::piece(piece, tile);
    }

    #[inline(always)]
    fn lift(&mut self, piece: Piece, tile: Tile) {
        self.board.lift(piece, tile);
        self.placement_hash ^= zobrist::piece(piece, tile);
    }
}
