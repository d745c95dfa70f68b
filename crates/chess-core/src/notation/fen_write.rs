//! Writing FEN.

use alloc::string::String;
use core::fmt;

use super::ascii::Ascii;
use super::castling_field::{self, Dialect};
use super::placement;
use crate::{Board, Piece, PieceKind, Position, Tile, attacks};

impl Board {
    /// FEN's placement field for this board.
    #[must_use]
    pub fn to_fen(&self) -> String {
        let mut text = Ascii::new();
        placement::write(self, &mut text);
        text.as_str().into()
    }
}

impl Position {
    /// FEN with all six fields, as `Display` writes it. For [Chess960](Self::is_chess960) it is
    /// Shredder-FEN.
    ///
    /// As the standard asks, the en passant tile is given after every double step of a pawn.
    #[must_use]
    pub fn to_fen(&self) -> String {
        self.fen(Dialect::Shredder, self.en_passant()).as_str().into()
    }

    /// Like [`to_fen`](Self::to_fen), but it names the en passant tile only if the capture is
    /// legal. So the first four fields of [repetitions](Self::is_repetition_of) are the same.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let mut position = Position::initial();
    /// position.play_san("e4")?;
    /// assert!(position.to_fen().ends_with(" b KQkq e3 0 1"));
    /// assert!(position.to_fen_with_legal_en_passant().ends_with(" b KQkq - 0 1"));
    /// # Ok::<(), chess_core::ParseMoveError>(())
    /// ```
    #[must_use]
    pub fn to_fen_with_legal_en_passant(&self) -> String {
        self.fen(Dialect::Shredder, self.legal_en_passant()).as_str().into()
    }

    /// X-FEN, which [`from_x_fen`](Self::from_x_fen) reads.
    ///
    /// A right to castle is one of `KQkq`, unless another rook stands farther out on its wing: then
    /// it is the rook's file. The en passant tile is given only if a pawn attacks it, even a
    /// pinned one.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position: Position = "1r4kr/8/8/8/8/8/8/RR4KR w HBhb - 0 1".parse()?;
    /// assert_eq!(position.to_x_fen(), "1r4kr/8/8/8/8/8/8/RR4KR w KBkq - 0 1");
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    #[must_use]
    pub fn to_x_fen(&self) -> String {
        let pawns = self.board().tiles_of(Piece::new(self.turn(), PieceKind::Pawn));
        let is_attacked =
            |&tile: &Tile| attacks::pawn(self.turn().opponent(), tile).intersects(pawns);
        self.fen(Dialect::XFen, self.en_passant().filter(is_attacked)).as_str().into()
    }

    fn fen(&self, dialect: Dialect, en_passant: Option<Tile>) -> Ascii {
        let mut text = Ascii::new();
        placement::write(self.board(), &mut text);
        text.push_str(self.turn().pick(" w ", " b "));
        let mut letters = castling_field::letters(self, dialect);
        text.push(letters.next().unwrap_or('-') as u8);
        letters.for_each(|letter| text.push(letter as u8));
        text.push(b' ');
        text.push_str(en_passant.map_or("-", Tile::name));
        for counter in [self.halfmove_clock(), self.fullmove_number()] {
            text.push(b' ');
            text.push_number(counter);
        }
        text
    }
}

/// Writes FEN. For a picture, print the [`board`](Position::board).
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.fen(Dialect::Shredder, self.en_passant()).as_str())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.to_fen()).finish()
    }
}
