//! What can be wrong with EPD.

use alloc::string::String;

use crate::{FenError, ParseMoveError};

/// Why some text is not an EPD record, or an operation cannot be set. Long text is cut to its start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EpdError {
    /// The fields before the operations do not give a position.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// There is a line break, and a record is one line.
    #[error("there is a line break, and an EPD record is one line")]
    LineBreak,
    /// This stands where an opcode must.
    #[error("{0:?} is not an opcode, which is a letter and then letters, digits or underscores")]
    Opcode(String),
    /// This opcode comes twice.
    #[error("the opcode {0} comes twice")]
    RepeatedOpcode(String),
    /// A string of the operation with this opcode has no closing quote.
    #[error("a string after {0} has no closing quote")]
    UnclosedString(String),
    /// This opcode, `hmvc` or `fmvn`, does not have one number, or FEN's own field has another.
    #[error("{0} needs one whole number up to 4294967295, which agrees with any in the FEN")]
    Counter(String),
    /// An operand must be a legal move, and is not.
    #[error("{opcode} {}: {reason}", text.escape_debug())]
    #[non_exhaustive]
    Move {
        /// The opcode, such as `bm`.
        opcode: String,
        /// The operand.
        text: String,
        /// Why it cannot be played.
        reason: ParseMoveError,
    },
}
