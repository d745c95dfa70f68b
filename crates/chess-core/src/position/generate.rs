//! Finding the legal moves, a set of targets at a time, and counting them.

use super::Position;
use crate::PieceKind::{King, Knight, Pawn};
use crate::attacks::{
    self, END_RANKS, PawnStep, falling_diagonal, ray, rising_diagonal, unblocked,
};
use crate::{Bitboard, Piece, Player, Promotion, Tile};

/// Which of the legal moves are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    All,
    Captures,
    To(Bitboard),
}

/// Receives legal moves in sets, so that counting them needs no list.
pub(super) trait Sink {
    /// The moves of the piece on `from`.
    fn piece(&mut self, from: Tile, targets: Bitboard);
    /// One move to each target, by the pawn that `step` brings there.
    fn pawns(&mut self, step: PawnStep, targets: Bitboard);
    /// Like `pawns`, with every promotion on each target.
    fn promotions(&mut self, step: PawnStep, targets: Bitboard);

    /// The single and the double steps of the pawns of `us`, which never share a target.
    #[inline(always)]
    fn pushes(&mut self, us: Player, once: Bitboard, twice: Bitboard) {
        self.pawns(PawnStep::double_push(us), twice);
        self.pawns(PawnStep::push(us), once);
    }
}

struct Counter(usize);

impl Sink for Counter {
    #[inline(always)]
    fn piece(&mut self, _: Tile, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: PawnStep, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn promotions(&mut self, _: PawnStep, targets: Bitboard) {
        self.0 += Promotion::ALL.len() * targets.len();
    }

    #[inline(always)]
    fn pushes(&mut self, _: Player, once: Bitboard, twice: Bitboard) {
        self.0 += (once | twice).len();
    }
}

impl Position {
    /// How many legal moves there are. Faster than listing them.
    #[must_use]
    pub fn count_legal_moves(&self) -> usize {
        let mut counter = Counter(0);
        self.generate(Wanted::All, &mut counter);
        counter.0
    }

    /// How many sequences of `depth` legal moves start here: the usual test of a move generator.
    ///
    /// The count goes on through draws by rule. The time grows some 30-fold with each level, and
    /// nothing stops the call. From the initial position, depths above 7 take minutes or far more.
    ///
    /// ```
    /// # use chess_core::Position;
    /// assert_eq!([0, 1, 2, 3].map(|depth| Position::initial().perft(depth)), [1, 20, 400, 8902]);
    /// ```
    #[must_use]
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_legal_moves() as u64,
            2 => self.sum_over_moves(|next| next.count_legal_moves() as u64),
            _ => self.sum_over_moves(|next| next.perft(depth - 1)),
        }
    }

    /// Adds up `count` of the positions after each legal move.
    #[inline(never)]
    fn sum_over_moves(&self, count: impl Fn(&Self) -> u64) -> u64 {
        self.legal_moves().iter().fold(0, |total, &mv| {
            let mut next = self.clone();
            next.play_legal(mv);
            total.saturating_add(count(&next))
        })
    }

    /// Gives `sink` each wanted move once.
    #[inline(always)]
    pub(super) fn generate(&self, wanted: Wanted, sink: &mut impl Sink) {
        // One copy for each player makes every shift and mask a constant.
        match self.turn {
            Player::White => self.generate_for(Player::White, wanted, sink),
            Player::Black => self.generate_for(Player::Black, wanted, sink),
        }
    }

    #[inline(always)]
    pub(super) fn generate_for(&self, us: Player, wanted: Wanted, sink: &mut impl Sink) {
        let (board, king) = (&self.board, self.king(us));
        let (ours, occupied) = (board.occupied_by(us), board.occupied());
        let (targets, en_passant) = match wanted {
            Wanted::All => (Bitboard::FULL, self.en_passant),
            Wanted::Captures => (board.occupied_by(us.opponent()), self.en_passant),
            Wanted::To(tiles) => (tiles, self.en_passant.filter(|&tile| tiles.contains(tile))),
        };
        let allowed = (self.check_answers(king) & targets) - ours;
        self.generate_pawn_moves(us, wanted, king, allowed, sink);
        if let Some(target) = en_passant {
            for from in self.en_passant_capturers(target) {
                sink.piece(from, target.into());
            }
        }

        let free = ours - self.pinned;
        for from in board.tiles_of_kind(Knight) & free {
            sink.piece(from, unblocked(Knight, from) & allowed);
        }
        for from in board.diagonal_sliders() & free {
            sink.piece(from, attacks::bishop(from, occupied) & allowed);
        }
        for from in board.straight_sliders() & free {
            sink.piece(from, attacks::rook(from, occupied) & allowed);
        }
        for from in (board.diagonal_sliders() | board.straight_sliders()) & self.pinned {
            sink.piece(from, board.attacks_from(from) & allowed & ray(king, from));
        }
        match wanted {
            // A king seldom has anything to take, and never by castling.
            Wanted::Captures if !unblocked(King, king).intersects(targets) => {}
            _ => sink.piece(king, self.king_targets(us, king) & targets),
        }
        if self.is_chess960() && wanted != Wanted::Captures {
            sink.piece(king, self.ready_rooks() & targets);
        }
    }

    #[inline(always)]
    fn generate_pawn_moves(
        &self,
        us: Player,
        wanted: Wanted,
        king: Tile,
        allowed: Bitboard,
        sink: &mut impl Sink,
    ) {
        let pawns = self.board.tiles_of(Piece::new(us, Pawn));
        let prey = self.board.occupied_by(us.opponent());
        // Spelling this out lets the compiler drop the pushes.
        let empty =
            if wanted == Wanted::Captures { Bitboard::EMPTY } else { !self.board.occupied() };
        // A pinned pawn keeps the one step that runs along its line to the king.
        let [pushers, risers, fallers] = if pawns.intersects(self.pinned) {
            [Bitboard::file_of(king), rising_diagonal(king), falling_diagonal(king)]
                .map(|line| pawns - (self.pinned - line))
        } else {
            [pawns; 3]
        };

        let push = PawnStep::push(us);
        let pushed = push.targets(pushers) & empty;
        let pushed_twice = push.targets(pushed) & PawnStep::double_push(us).targets(pawns) & empty;
        let (rising, falling) = (PawnStep::rising_capture(us), PawnStep::falling_capture(us));
        let steps = [
            (push, pushed & allowed),
            (rising, rising.targets(risers) & prey & allowed),
            (falling, falling.targets(fallers) & prey & allowed),
        ];

        sink.pushes(us, (pushed & allowed) - END_RANKS, pushed_twice & allowed);
        for &(step, targets) in &steps[1..] {
            sink.pawns(step, targets - END_RANKS);
        }
        if push.targets(pawns).intersects(END_RANKS) {
            for (step, targets) in steps {
                sink.promotions(step, targets & END_RANKS);
            }
        }
    }
}
