//! A list of moves that lives on the stack.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{Deref, DerefMut};
use core::slice;

use smallvec::SmallVec;

use crate::Move;

/// Room for the moves of a position, short of composed ones with many queens.
type Buffer = [Move; MoveList::INLINE_CAPACITY];

/// The moves of a position. It dereferences to a slice, for indexing, sorting and searching.
///
/// ```
/// use chess_core::{Position, Tile};
///
/// let mut moves = Position::initial().legal_moves();
/// moves.retain(|mv| mv.from() == Tile::G1);
/// moves.sort_by_key(|mv| mv.to());
/// assert_eq!(format!("{moves:?}"), "[g1f3, g1h3]");
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct MoveList(SmallVec<Buffer>);

impl MoveList {
    /// How many moves fit without allocating. Only a board with many queens has more.
    pub const INLINE_CAPACITY: usize = 128;

    /// Adds `mv` at the end. The [default](Self::default) list is empty.
    #[inline]
    pub fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }

    /// Keeps only the moves for which `keep` is true, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        self.0.retain(|mv| keep(*mv));
    }

    /// The first `len` moves of `buffer`. Copying it whole, at a size that is known, needs no call.
    #[inline(always)]
    pub(crate) fn from_buffer<const CAPACITY: usize>(
        buffer: &[Move; CAPACITY],
        len: usize,
    ) -> Self {
        let mut moves = SmallVec::from_slice(buffer);
        moves.truncate(len);
        Self(moves)
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl AsRef<[Move]> for MoveList {
    #[inline]
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl FromIterator<Move> for MoveList {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut list = Self::default();
        moves.into_iter().for_each(|mv| list.push(mv));
        list
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        Moves(self.0.into_iter())
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Moves(smallvec::IntoIter<Buffer>);

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Moves {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}
