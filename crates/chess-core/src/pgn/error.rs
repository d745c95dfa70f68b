//! What can be wrong with a game.

use alloc::boxed::Box;
use alloc::string::String;

use super::limits::{MAX_DEPTH, MAX_GAME_BYTES, MAX_TAGS};
use super::result::GameResult;
use crate::{FenError, ParseMoveError, Player};

/// Why one game of a file could not be read, and where.
///
/// ```
/// use chess_core::pgn;
///
/// let error = pgn::read("1. e4 e5\n2. Ke3 *").next().unwrap().unwrap_err();
/// assert_eq!(error.line(), 2);
/// assert_eq!(error.to_string(), "line 2: 2. Ke3: no king can make that move to e3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct PgnError {
    line: u64,
    fault: Box<PgnFault>,
}

impl PgnError {
    pub(super) fn new(line: u64, fault: PgnFault) -> Self {
        Self { line, fault: Box::new(fault) }
    }

    /// The line of the game's first fault, counted from 1 at the start of the input.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong there.
    #[must_use]
    pub fn fault(&self) -> &PgnFault {
        &self.fault
    }
}

/// What a game cannot hold, whether it is being read or made. Long text is cut to its start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PgnFault {
    /// A word is not a move, or not a legal one.
    #[error("{number}{} {}: {reason}", player.pick(".", "..."), text.escape_debug())]
    #[non_exhaustive]
    Move {
        /// The number of the move that is due.
        number: u32,
        /// Whose move it is.
        player: Player,
        /// The word.
        text: String,
        /// Why it cannot be played.
        reason: ParseMoveError,
    },
    /// This is not a tag pair.
    #[error("{0:?} is not a tag pair such as [White \"Tal\"]")]
    Tag(String),
    /// This cannot be the name of a tag.
    #[error("{0:?} is not the name of a tag, which has letters, digits and underscores")]
    TagName(String),
    /// There are more than [`MAX_TAGS`] tags.
    #[error("the game has more than {MAX_TAGS} tags besides the usual seven")]
    TooManyTags,
    /// The `FEN` tag does not give a position.
    #[error("in the FEN tag, {0}")]
    Fen(FenError),
    /// The `Variant` tag names this game, which is neither standard chess nor Chess960.
    #[error("the variant is {0:?}, and only standard chess and Chess960 are known")]
    Variant(String),
    /// Setting this tag would change the position that the moves start from.
    #[error("setting the {0} tag would change the start of the game")]
    ChangedStart(String),
    /// This was to be the `Result` tag, and is no result.
    #[error("{0:?} is not one of the results 1-0, 0-1, 1/2-1/2 and *")]
    NotAResult(String),
    /// The `Result` tag names one result, and the end of the moves another.
    #[error("the Result tag is {tag}, but the moves end with {moves}")]
    #[non_exhaustive]
    TwoResults {
        /// The result in the tag.
        tag: GameResult,
        /// The result after the moves.
        moves: GameResult,
    },
    /// This starts with `$`, and is no annotation glyph.
    #[error("{0:?} is not an annotation glyph, from $0 to $255")]
    Nag(String),
    /// A `{` has no `}` before the next game.
    #[error("a comment is opened with {{ and never closed")]
    UnclosedComment,
    /// A `(` has no `)` before the end of the game.
    #[error("a variation is opened with ( and never closed")]
    UnclosedVariation,
    /// A `)` has no `(`.
    #[error("a variation is closed with ) and was never opened")]
    UnopenedVariation,
    /// A variation comes before any move that it could replace.
    #[error("a variation comes before the move that it replaces")]
    EarlyVariation,
    /// Variations are nested more than [`MAX_DEPTH`] deep.
    #[error("variations are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    /// The game takes more than [`MAX_GAME_BYTES`].
    #[error("the game is longer than {} MiB", MAX_GAME_BYTES >> 20)]
    TooLong,
    /// The text starts with the byte-order mark of UTF-16.
    #[error("the text is UTF-16, and must be saved as UTF-8 or Latin-1")]
    Utf16,
    /// The input failed. No more games follow.
    #[cfg(feature = "std")]
    #[error("the input cannot be read: {message}")]
    #[non_exhaustive]
    Io {
        /// The kind of the failure.
        kind: std::io::ErrorKind,
        /// How it prints.
        message: String,
    },
}
