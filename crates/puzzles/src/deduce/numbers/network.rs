//! A tour puzzle as the rules see it: a plain graph, with no colours and any number of moves.

/// A step on a square. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Entry {
    pub(crate) step: usize,
    pub(crate) square: usize,
}

/// The squares of a puzzle, and the moves between them.
#[derive(Clone, Debug)]
pub(crate) struct Network {
    /// The number of squares, and so of steps.
    pub(crate) len: usize,
    /// Whether the first step follows the last. Such a tour has at least three.
    pub(crate) closed: bool,
    /// Each move once, in either direction.
    pub(crate) moves: Vec<(usize, usize)>,
}
