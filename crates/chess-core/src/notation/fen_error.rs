//! What can be wrong with FEN.

use alloc::string::String;
use core::fmt;

use crate::PositionError;
use crate::excerpt::excerpt;

/// One of the six fields of FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenField {
    /// Where the pieces stand.
    Placement,
    /// The player to move.
    Turn,
    /// The rights to castle.
    Castling,
    /// The tile that a pawn has just passed over.
    EnPassant,
    /// The moves since the last capture or pawn move.
    HalfmoveClock,
    /// The move number.
    FullmoveNumber,
}

impl FenField {
    /// The error for `text` in this field.
    pub(super) fn refuse(self, text: &str) -> FenError {
        FenError::BadField { field: self, text: excerpt(text) }
    }

    const fn allowed(self) -> &'static str {
        match self {
            Self::Placement => "eight ranks with slashes between",
            Self::Turn => "w or b",
            Self::Castling => {
                "- or some of KQkq, each once (Shredder-FEN has up to two files a side instead)"
            }
            Self::EnPassant => "- or a tile such as e3",
            Self::HalfmoveClock | Self::FullmoveNumber => "a whole number up to 4294967295",
        }
    }
}

impl fmt::Display for FenField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Placement => "placement",
            Self::Turn => "side to move",
            Self::Castling => "castling",
            Self::EnPassant => "en passant",
            Self::HalfmoveClock => "halfmove clock",
            Self::FullmoveNumber => "fullmove number",
        })
    }
}

/// Why some text is not FEN. Ranks are numbered as on a board: the first in the text is 8.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The text ends before this field.
    #[error("the {0} field is missing")]
    MissingField(FenField),
    /// A field holds something that it cannot.
    #[error("the {field} field is {text:?}, and must be {}", field.allowed())]
    BadField {
        /// The field at fault.
        field: FenField,
        /// The start of its text.
        text: String,
    },
    /// More text follows the last field. Its start is kept here.
    #[error("{0:?} follows the fullmove number, which is the last field")]
    ExtraText(String),
    /// The placement has this many ranks, and not eight.
    #[error("the placement field needs 8 ranks, and has {0}")]
    RankCount(usize),
    /// A rank has more or fewer than eight tiles.
    #[error("rank {rank_number} needs 8 tiles, and has {width}")]
    RankWidth {
        /// The rank at fault, from 1 to 8.
        rank_number: usize,
        /// How many tiles it describes.
        width: usize,
    },
    /// A rank has two digits in a row, as a wider board would.
    #[error("rank {rank_number} has two digits in a row; a gap is one digit from 1 to 8")]
    AdjacentDigits {
        /// The rank at fault, from 1 to 8.
        rank_number: usize,
    },
    /// A rank has a character that is neither a piece nor a gap.
    #[error("rank {rank_number} has {found:?}, which is not a piece or a digit from 1 to 8")]
    BadCharacter {
        /// The rank at fault, from 1 to 8.
        rank_number: usize,
        /// The character.
        found: char,
    },
    /// The text is well formed, but the position cannot occur.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// In Shredder-FEN or X-FEN, a letter of the castling field names no rook that could castle, or
    /// one that another letter has named.
    #[error(
        "the castling field is {text:?}, but {letter} needs a rook of its own on rank {}, \
         with the king",
        if letter.is_ascii_uppercase() { 1 } else { 8 }
    )]
    NoCastlingRook {
        /// The field.
        text: String,
        /// The letter at fault.
        letter: char,
    },
}
