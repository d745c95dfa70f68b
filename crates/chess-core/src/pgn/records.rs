//! The iterator over the games of a file.

use core::fmt;
use core::iter::FusedIterator;

use super::bookmark::{Bookmark, Input};
use super::error::PgnError;
use super::record::Record;

/// The games in `text`, which may be a string or bytes, one at a time.
///
/// A bad game is one error, and the games after it are still read. See the [module](super) for
/// what is accepted.
///
/// ```
/// use chess_core::pgn;
///
/// let games: Vec<_> = pgn::read("1. e4 e5 *\n\n1. d4 d4 *\n\n1. c4 1-0").collect();
/// assert!(games[0].is_ok() && games[2].is_ok());
/// assert_eq!(games[1].as_ref().unwrap_err().line(), 3);
/// ```
pub fn read(text: &(impl AsRef<[u8]> + ?Sized)) -> Records<&[u8]> {
    Records::new(text.as_ref())
}

/// An iterator over games, from [`read`] or, with the `std` feature, from `read_from`.
///
/// What it skips is not checked either, except that its brackets must match.
///
/// ```
/// use chess_core::pgn;
///
/// let text = "[White \"Tal\"]\n\n1. e4 (1. d4) e5 1-0";
/// let heading = pgn::read(text).skip_moves().next().unwrap()?;
/// assert_eq!((heading.tag("White"), heading.main_line().count()), (Some("Tal"), 0));
///
/// let played = pgn::read(text).skip_variations().next().unwrap()?;
/// assert!(played.to_string().ends_with("1. e4 e5 1-0\n\n"));
/// # Ok::<(), pgn::PgnError>(())
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Records<S> {
    pub(super) source: S,
    pub(super) bookmark: Bookmark,
}

impl<S> Records<S> {
    pub(super) fn new(source: S) -> Self {
        Self { source, bookmark: Bookmark::new() }
    }

    /// From now on, reads only the tags and the result. Each record then ends where it starts.
    pub const fn skip_moves(mut self) -> Self {
        self.bookmark.parser.skipped.moves = true;
        self
    }

    /// From now on, leaves out the variations.
    pub const fn skip_variations(mut self) -> Self {
        self.bookmark.parser.skipped.variations = true;
        self
    }

    /// From now on, leaves out the comments.
    pub const fn skip_comments(mut self) -> Self {
        self.bookmark.parser.skipped.comments = true;
        self
    }
}

impl Iterator for Records<&[u8]> {
    type Item = Result<Record, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.bookmark.next(&mut self.source, Input::Ends)
    }
}

impl FusedIterator for Records<&[u8]> {}

impl<S> fmt::Debug for Records<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records")
            .field("skipped", &self.bookmark.parser.skipped)
            .finish_non_exhaustive()
    }
}
