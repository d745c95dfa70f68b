//! Reading FEN.

use core::str::{FromStr, SplitWhitespace};

use super::castling_field::{Chess960Field, is_dash, is_shredder};
use super::{FenError, FenField, placement};
use crate::excerpt::excerpt;
use crate::{Board, Player, Position, Setup, Tile};

impl Board {
    /// Reads FEN's placement field. No kings are needed, and pawns may stand anywhere.
    ///
    /// FEN's other fields may follow. They must be well formed in some dialect, and are then set
    /// aside.
    ///
    /// ```
    /// use chess_core::Board;
    ///
    /// assert_eq!(Board::from_fen("Q7/8/8/8/8/8/8/7Q")?.occupied().len(), 2);
    /// let error = Board::from_fen("8/8/7/8/8/8/8/8").unwrap_err();
    /// assert_eq!(error.to_string(), "rank 6 needs 8 tiles, and has 7");
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`FenError`] that names the rank or field at fault.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        let (board, fields) = Fields::after_placement(text)?;
        match fields.complete(board, Wings::OutermostRooks) {
            Ok(_) | Err(FenError::MissingField(_)) => Ok(board),
            Err(error) => Err(error),
        }
    }
}

impl Position {
    /// Reads FEN. The two counters may be left out, and any white space may part the fields.
    ///
    /// It reads Shredder-FEN too, whose castling field has the rooks' files, such as `HBhb`. That
    /// gives a position of [Chess960](Self::is_chess960). `KQkq` always means standard chess here:
    /// see [`from_x_fen`](Self::from_x_fen).
    ///
    /// ```
    /// use chess_core::Position;
    ///
    /// let position = Position::from_fen(" 4k3/8/8/8/8/8/8/4K2R  w K - ")?;
    /// assert_eq!(position.to_fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    ///
    /// let error = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w Q -").unwrap_err();
    /// assert_eq!(
    ///     error.to_string(),
    ///     "White's right to castle queenside needs the king on e1 and a rook on a1",
    /// );
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`FenError`] that names the rank or field at fault, or says why the position cannot occur.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        Description::read(text, Wings::Corners)?.strictly()
    }

    /// Like [`from_fen`](Self::from_fen), but it [drops stale rights](Setup::without_stale_rights)
    /// to castle or to capture en passant, which editors and data sets often leave in.
    ///
    /// Chess960's rights written as `KQkq` look stale to it: those need
    /// [`from_x_fen_lenient`](Self::from_x_fen_lenient).
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position = Position::from_fen_lenient("4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 1")?;
    /// assert_eq!(position.to_fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of `from_fen`, but for stale rights.
    pub fn from_fen_lenient(text: &str) -> Result<Self, FenError> {
        Description::read(text, Wings::Corners)?.leniently()
    }

    /// Reads a position of [Chess960](Self::is_chess960) in X-FEN, or in Shredder-FEN.
    ///
    /// Each of `KQkq` stands for the outermost rook on its wing, and a file for the rook on it.
    /// Castling follows Chess960 even if the pieces stand as in standard chess.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let position = Position::from_x_fen("1r4kr/8/8/8/8/8/8/RR4KR w KBkq - 0 1")?;
    /// assert_eq!(position.to_fen(), "1r4kr/8/8/8/8/8/8/RR4KR w HBhb - 0 1");
    /// # Ok::<(), chess_core::FenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`FenError`] that names the rank or field at fault, or says why the position cannot occur.
    pub fn from_x_fen(text: &str) -> Result<Self, FenError> {
        Description::read(text, Wings::OutermostRooks)?.strictly()
    }

    /// Like [`from_x_fen`](Self::from_x_fen), but it [drops stale
    /// rights](Setup::without_stale_rights) to castle or to capture en passant.
    ///
    /// # Errors
    ///
    /// Those of `from_x_fen`, but for stale rights.
    pub fn from_x_fen_lenient(text: &str) -> Result<Self, FenError> {
        Description::read(text, Wings::OutermostRooks)?.leniently()
    }
}

/// What the letters `KQkq` stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wings {
    /// Standard castling.
    Corners,
    /// Chess960's castling, as in X-FEN.
    OutermostRooks,
}

/// Well-formed FEN, not yet held against the rules.
struct Description {
    setup: Setup,
    /// The refusal of a letter that names no rook, and so could not go into `setup`.
    stale_letter: Option<FenError>,
}

impl Description {
    fn read(text: &str, wings: Wings) -> Result<Self, FenError> {
        let (board, fields) = Fields::after_placement(text)?;
        fields.complete(board, wings)
    }

    fn strictly(self) -> Result<Position, FenError> {
        self.stale_letter.map_or_else(|| Ok(self.setup.validate()?), Err)
    }

    fn leniently(self) -> Result<Position, FenError> {
        Ok(self.setup.without_stale_rights().validate()?)
    }
}

/// The fields that are still to be read.
struct Fields<'a>(SplitWhitespace<'a>);

impl<'a> Fields<'a> {
    fn required(&mut self, field: FenField) -> Result<&'a str, FenError> {
        self.0.next().ok_or(FenError::MissingField(field))
    }

    fn after_placement(text: &'a str) -> Result<(Board, Self), FenError> {
        let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
        if let Some(board) = placement::read_plain(first.as_bytes()) {
            return Ok((board, Self(rest.split_whitespace())));
        }
        let mut fields = Self(text.split_whitespace());
        Ok((placement::read(fields.required(FenField::Placement)?)?, fields))
    }

    /// Reads everything that follows the placement, which gave `board`.
    fn complete(mut self, board: Board, wings: Wings) -> Result<Description, FenError> {
        let setup = Setup::new(board).turn(self.turn()?);
        let castling = self.required(FenField::Castling)?;
        let (setup, stale_letter) = if wings == Wings::OutermostRooks || is_shredder(castling) {
            let field = Chess960Field::read(castling)?;
            (setup.chess960_rooks(field.rooks(&board)), field.check(&board).err())
        } else {
            (setup.castling_rights(castling.parse()?), None)
        };
        let setup = setup
            .en_passant(self.en_passant()?)
            .halfmove_clock(self.counter(FenField::HalfmoveClock)?.unwrap_or(0))
            .fullmove_number(self.counter(FenField::FullmoveNumber)?.unwrap_or(1));
        match self.0.next() {
            Some(extra) => Err(FenError::ExtraText(excerpt(extra))),
            None => Ok(Description { setup, stale_letter }),
        }
    }

    fn turn(&mut self) -> Result<Player, FenError> {
        match self.required(FenField::Turn)? {
            "w" | "W" => Ok(Player::White),
            "b" | "B" => Ok(Player::Black),
            text => Err(FenField::Turn.refuse(text)),
        }
    }

    fn en_passant(&mut self) -> Result<Option<Tile>, FenError> {
        match self.required(FenField::EnPassant)? {
            text if is_dash(text) => Ok(None),
            text => text.parse().map(Some).map_err(|_| FenField::EnPassant.refuse(text)),
        }
    }

    fn counter(&mut self, field: FenField) -> Result<Option<u32>, FenError> {
        self.0.next().map(|text| text.parse().map_err(|_| field.refuse(text))).transpose()
    }
}

/// Reads FEN, as [`Board::from_fen`] does.
impl FromStr for Board {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::from_fen(text)
    }
}

/// Reads FEN, as [`Position::from_fen`] does.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::from_fen(text)
    }
}
