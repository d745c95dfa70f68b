//! Writing moves in standard algebraic notation.

use alloc::string::String;

use crate::PieceKind::{King, Pawn};
use crate::{Bitboard, IllegalMove, Move, Piece, PieceKind, Position, Wing};

impl Position {
    /// `mv` in standard algebraic notation, as PGN has it: `Nbd2`, `exd8=Q+`, `O-O`.
    ///
    /// ```
    /// # use chess_core::{Move, Position, Tile};
    /// let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1".parse()?;
    /// assert_eq!(position.to_san(Move::new(Tile::A1, Tile::A8))?, "Ra8#");
    /// assert_eq!(position.to_san(Move::new(Tile::E1, Tile::C1))?, "O-O-O");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason, if the move is not legal.
    pub fn to_san(&self, mv: Move) -> Result<String, IllegalMove> {
        Ok(self.san_leading_to(mv, &self.after(mv)?))
    }

    /// The notation of `mv`, which is legal and leads to `next`.
    pub(crate) fn san_leading_to(&self, mv: Move, next: &Self) -> String {
        let kind = self.board().kind_at(mv.from()).unwrap_or(Pawn);
        let mut text = match self.castling_wing(self.turn(), mv).filter(|_| kind == King) {
            Some(Wing::Kingside) => "O-O".into(),
            Some(Wing::Queenside) => "O-O-O".into(),
            None => self.ordinary_san(kind, mv),
        };
        if next.is_check() {
            text.push(if next.is_checkmate() { '#' } else { '+' });
        }
        text
    }

    fn ordinary_san(&self, kind: PieceKind, mv: Move) -> String {
        let mut text = String::new();
        let is_capture = self.captured_by(mv).is_some();
        if kind != Pawn {
            text.push(kind.letter());
            text.push_str(self.disambiguation(kind, mv));
        } else if is_capture {
            text.push(mv.from().file_letter());
        }
        if is_capture {
            text.push('x');
        }
        text.push_str(mv.to().name());
        if let Some(promotion) = mv.promotion() {
            text.extend(['=', promotion.kind().letter()]);
        }
        text
    }

    /// As much of the source as tells the piece from others that could legally reach the target.
    fn disambiguation(&self, kind: PieceKind, mv: Move) -> &'static str {
        let from = mv.from();
        let others = self.board().tiles_of(Piece::new(self.turn(), kind)) - from.into();
        let rivals: Bitboard =
            others.iter().filter(|&other| self.is_legal(Move::new(other, mv.to()))).collect();
        let (file, rank) = from.name().split_at(1);
        if rivals.is_empty() {
            ""
        } else if !rivals.intersects(Bitboard::file_of(from)) {
            file
        } else if !rivals.intersects(Bitboard::rank_of(from)) {
            rank
        } else {
            from.name()
        }
    }
}
