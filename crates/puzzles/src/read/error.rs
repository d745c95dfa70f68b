//! Why a text cannot be read.

use grid::Size;

use super::form::Form;
use crate::error::{Error, Stop};

pub(super) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why a text cannot be read. Lines count from 1.
///
/// Text that a message quotes is cut short, and its control characters are escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text is past one of the limits of a [`Reader`](super::Reader).
    #[error("the text has more than {limit} {what}, which is the limit")]
    #[non_exhaustive]
    TooLarge {
        /// What was counted, in words.
        what: &'static str,
        /// The most allowed.
        limit: usize,
    },
    /// Nothing in the text has a shape that is known.
    #[error("the text holds no {wanted}")]
    #[non_exhaustive]
    NothingFound {
        /// What was looked for, in words.
        wanted: &'static str,
    },
    /// A word or mark has no meaning where it stands.
    #[error("line {line}: {word:?} is not {wanted}")]
    #[non_exhaustive]
    UnknownWord {
        /// The word's line.
        line: usize,
        /// The word.
        word: String,
        /// What may stand there, in words.
        wanted: &'static str,
    },
    /// A row is longer or shorter than the others.
    #[error(
        "line {line}: this row has length {found}, and the others have length {wanted}{advice}"
    )]
    #[non_exhaustive]
    Ragged {
        /// The row's line.
        line: usize,
        /// Its length.
        found: usize,
        /// The usual length.
        wanted: usize,
        /// What to change, as the end of the sentence, or nothing.
        advice: &'static str,
    },
    /// A board for queens is not square.
    #[error("line {line}: the board is {size}, but queens need as many rows as columns")]
    #[non_exhaustive]
    NotSquare {
        /// The board's first line.
        line: usize,
        /// Its size.
        size: Size,
    },
    /// The text breaks the rules of the shape that it has, such as FEN or JSON.
    #[error("line {line}: {problem}")]
    #[non_exhaustive]
    Malformed {
        /// The line at fault.
        line: usize,
        /// What is wrong, in words.
        problem: String,
    },
    /// Two readings give different results. [`Reader::form`](super::Reader::form) settles it.
    #[error(
        "line {line} is ambiguous: {question}; settle it with --read-as {} or --read-as {}",
        forms[0], forms[1]
    )]
    #[non_exhaustive]
    Ambiguous {
        /// The first line of the part in doubt.
        line: usize,
        /// The two readings, in words.
        question: &'static str,
        /// Their forms, in the same order.
        forms: [Form; 2],
    },
    /// The puzzle that was read, or the one passed in, is bad input; or a limit of the
    /// [`Control`](crate::Control) was reached.
    #[error(transparent)]
    Puzzle(#[from] Error),
}

impl From<Stop> for ReadError {
    fn from(stop: Stop) -> Self {
        Self::Puzzle(stop.into())
    }
}

impl ReadError {
    pub(super) fn unknown_word(line: usize, word: &str, wanted: &'static str) -> Self {
        const QUOTED_CHARS: usize = 40;
        let word = match word.char_indices().nth(QUOTED_CHARS) {
            Some((end, _)) => format!("{}…", &word[..end]),
            None => word.into(),
        };
        Self::UnknownWord { line, word, wanted }
    }

    pub(super) fn if_over(count: usize, limit: usize, what: &'static str) -> Result<()> {
        if count > limit { Err(Self::TooLarge { what, limit }) } else { Ok(()) }
    }
}
