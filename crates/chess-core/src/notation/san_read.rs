//! Finding the move that algebraic notation means.

use super::ParseMoveError;
use super::san_syntax::{Pattern, San};
use crate::PieceKind::{King, Pawn};
use crate::excerpt::excerpt;
use crate::{Bitboard, IllegalMove, Move, Piece, PieceKind, Position, Tile, Wing};

impl Position {
    /// The legal move that `text` names in algebraic notation, standard or as people write it.
    ///
    /// | Also read | Examples |
    /// |---|---|
    /// | Castling with zeros or small letters | `0-0`, `o-o-o` |
    /// | Other ways to promote | `e8Q`, `e8q`, `e8(Q)`, `e8/Q` |
    /// | Checks and comments, which are ignored | `Nf3!?`, `Qh4#`, `exd6 e.p.` |
    /// | Long notation, and so UCI | `Ng1-f3`, `e2-e4`, `g1f3` |
    /// | Figurines of either colour | `♘f3`, `e8=♛` |
    /// | Other capture marks, or none | `N×e5`, `N:e5`, `Ne5`, `ed5` |
    /// | Small piece letters, but `b` is the file | `nf3`, `qxd5` |
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position = Position::initial();
    /// assert_eq!(position.parse_san("♘g1-f3!?")?, position.parse_san("Nf3")?);
    /// let error = position.parse_san("Bc4").unwrap_err();
    /// assert_eq!(error.to_string(), "the piece on e2 is in the way");
    /// # Ok::<(), chess_core::ParseMoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a move, fits no legal move or several, or marks a capture that is none.
    pub fn parse_san(&self, text: &str) -> Result<Move, ParseMoveError> {
        match self.find_plain_san(self.turn(), text.as_bytes()) {
            Some((_, mv)) => Ok(mv),
            None => self.parse_any_san(text),
        }
    }

    /// Plays the move that [`parse_san`](Self::parse_san) reads from `text`, and returns it. This
    /// is quicker than the two calls.
    ///
    /// # Errors
    ///
    /// Those of `parse_san`. The position is then as it was.
    pub fn play_san(&mut self, text: &str) -> Result<Move, ParseMoveError> {
        if let Some(mv) = self.play_plain_san(text.as_bytes()) {
            return Ok(mv);
        }
        let mv = self.parse_any_san(text)?;
        self.play_unchecked(mv);
        Ok(mv)
    }

    #[inline(never)]
    fn parse_any_san(&self, text: &str) -> Result<Move, ParseMoveError> {
        match San::read(text).ok_or_else(|| ParseMoveError::NotSan(excerpt(text)))? {
            San::Castling(wing) => Ok(self.find_castling(wing)?),
            San::Ordinary(pattern) => self.find_move(&pattern),
        }
    }

    fn find_castling(&self, wing: Wing) -> Result<Move, IllegalMove> {
        let mv = self.castling_move(wing).ok_or(IllegalMove::NoCastlingRight(self.turn(), wing))?;
        self.after(mv).map(|_| mv)
    }

    fn find_move(&self, pattern: &Pattern) -> Result<Move, ParseMoveError> {
        let (to, source) = (pattern.to, pattern.source());
        let move_from = |from| Move::with_promotion(from, to, pattern.promotion);
        let kind = match (pattern.kind, source) {
            (Some(kind), _) => kind,
            (None, None) => Pawn,
            (None, Some(from)) => {
                self.after(move_from(from))?;
                self.board().kind_at(from).unwrap_or(Pawn)
            }
        };
        let candidates = self.candidates(kind, pattern);
        let legal: Bitboard =
            candidates.iter().filter(|&at| self.is_legal(move_from(at))).collect();
        let Some(mv) = legal.first().map(move_from) else {
            let refusals = candidates.iter().filter_map(|at| self.after(move_from(at)).err());
            return Err(most_telling(refusals)
                .map_or(ParseMoveError::NoSuchPiece { kind, to }, ParseMoveError::Illegal));
        };
        if legal.has_several() {
            Err(ParseMoveError::Ambiguous { kind, from: legal, to })
        } else if pattern.is_capture && self.captured_by(mv).is_none() {
            Err(IllegalMove::NothingToCapture(to).into())
        } else {
            Ok(mv)
        }
    }

    /// The pieces of the player to move that `pattern` could mean.
    fn candidates(&self, kind: PieceKind, pattern: &Pattern) -> Bitboard {
        let is_push = kind == Pawn && !pattern.is_capture;
        let file = pattern.from_file.or(is_push.then_some(pattern.to.file()));
        let fits = |from: &Tile| {
            // `Kg1` is a step, never castling, though `Ke1-g1` is.
            let castles = kind == King
                && (from.file().abs_diff(pattern.to.file()) > 1
                    || self.castling_wing(self.turn(), Move::new(*from, pattern.to)).is_some());
            file.is_none_or(|file| file == from.file())
                && pattern.from_rank.is_none_or(|rank| rank == from.rank())
                && (!castles || pattern.source().is_some())
        };
        self.board().tiles_of(Piece::new(self.turn(), kind)).iter().filter(fits).collect()
    }
}

impl Pattern {
    /// The source, if the text gives all of it.
    fn source(&self) -> Option<Tile> {
        Tile::new(self.from_rank?, self.from_file?).ok()
    }
}

/// The refusal of the piece that came nearest to making the move, as that is the one meant.
fn most_telling(refusals: impl Iterator<Item = IllegalMove>) -> Option<IllegalMove> {
    refusals
        .filter(|refusal| !matches!(refusal, IllegalMove::OutOfReach { .. }))
        .min_by_key(|refusal| matches!(refusal, IllegalMove::Blocked(_)))
}
