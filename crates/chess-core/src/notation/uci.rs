//! Reading moves in the notation of the Universal Chess Interface.

use core::str::FromStr;

use super::ParseMoveError;
use crate::excerpt::excerpt;
use crate::{Move, PieceKind, Position, Promotion, Tile};

/// Reads UCI notation in either letter case. The null move `0000` is not a move.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        read(text.trim()).ok_or_else(|| ParseMoveError::NotUci(excerpt(text)))
    }
}

fn read(text: &str) -> Option<Move> {
    let mut chars = text.chars();
    let mut tile = || Tile::from_chars(chars.next()?, chars.next()?);
    let mut mv = Move::new(tile()?, tile()?);
    if let Some(letter) = chars.next() {
        mv = mv.promoting_to(Promotion::from_kind(PieceKind::from_letter(letter)?)?);
    }
    chars.next().is_none().then_some(mv)
}

impl Position {
    /// The legal move that `text` names in UCI notation. A [`Move`] prints as UCI.
    ///
    /// Castling is `e1g1`, but in [Chess960](Self::is_chess960) the king takes its rook: `e1h1`.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K - 0 1".parse()?;
    /// assert_eq!(position.to_san(position.parse_uci("e1g1")?)?, "O-O");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not UCI notation, or the move is not legal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, ParseMoveError> {
        let mv = text.parse()?;
        self.after(mv)?;
        Ok(mv)
    }
}
