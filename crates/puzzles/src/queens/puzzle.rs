//! An N-Queens puzzle as the caller states it.

use std::collections::BTreeSet;

use grid::{Pos, Size};

use crate::control::{Meter, Pacer};
use crate::error::{Error, at_most, on_board};
use crate::geometry::LineKind;
use crate::placement::refuse_attacks;

/// An N-Queens puzzle: put n queens on an n x n board so that none attacks another.
///
/// Setters that take a list add to it. Nothing is checked until a question is asked, which then
/// names any bad input.
///
/// ```
/// use puzzles::Queens;
///
/// assert_eq!(Queens::new(1000).solve()?.len(), 1000);
/// assert_eq!(Queens::new(8).count()?, 92);
///
/// let puzzle = Queens::new(8).place([(0, 0)]).block([(1, 4), (1, 6)]);
/// assert_eq!(puzzle.solve()?.columns(), [0, 5, 7, 2, 6, 3, 1, 4]);
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
// A condition that this release does not know must not be dropped in silence.
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct Queens {
    pub(crate) n: usize,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) given: BTreeSet<Pos>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) blocked: BTreeSet<Pos>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) fundamental: bool,
    pub(crate) seed: Option<u64>,
}

impl Queens {
    /// The most queens that a puzzle may have.
    ///
    /// A placement takes a `usize` for each, so near this size the default
    /// [memory limit](crate::Control::memory_limit) has to be raised.
    pub const MAX_N: usize = 1_000_000_000;

    /// `n` queens on an empty board.
    pub const fn new(n: usize) -> Self {
        Self { n, given: BTreeSet::new(), blocked: BTreeSet::new(), fundamental: false, seed: None }
    }

    /// Queens already stand on these squares.
    pub fn place(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.given.extend(squares.into_iter().map(Into::into));
        self
    }

    /// No queen may stand on these squares. Attacks pass through them.
    pub fn block(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.blocked.extend(squares.into_iter().map(Into::into));
        self
    }

    /// Solutions that a rotation or reflection turns into each other count as one. The first
    /// of them in lexicographic order stands for the others.
    ///
    /// Together with given queens or blocked squares, this is bad input.
    pub fn fundamental(mut self) -> Self {
        self.fundamental = true;
        self
    }

    /// Makes [`solve`](Self::solve) pick a solution at random.
    ///
    /// With up to 8,000 solutions, each has between 3/4 and 5/4 of an equal chance, provided that
    /// they can be listed in well under a second. With more, the chances are not equal.
    ///
    /// One seed gives one placement on every CPU and with any number of threads. Which placement
    /// that is may change between releases.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// The board: n rows and n columns.
    #[must_use]
    pub const fn size(&self) -> Size {
        Size::new(self.n, self.n)
    }

    /// The squares given to [`place`](Self::place), row by row and each once.
    #[must_use]
    pub fn given_queens(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.given.iter().copied()
    }

    /// The squares given to [`block`](Self::block), row by row and each once.
    #[must_use]
    pub fn blocked_squares(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.blocked.iter().copied()
    }

    /// Whether [`fundamental`](Self::fundamental) was asked for.
    #[must_use]
    pub const fn is_fundamental(&self) -> bool {
        self.fundamental
    }

    /// Whether the board has no given queen and no blocked square.
    pub(crate) fn is_plain(&self) -> bool {
        self.given.is_empty() && self.blocked.is_empty()
    }

    /// [`validate_with`](Self::validate_with), for the calls that take no limits.
    pub(crate) fn validate(&self) -> Result<(), Error> {
        self.validate_with(&mut Meter::unlimited().pacer())
    }

    /// Finds all bad input, in time that grows with the squares named and not with n.
    pub(crate) fn validate_with(&self, pacer: &mut Pacer) -> Result<(), Error> {
        at_most("the number of queens", self.n as u64, Self::MAX_N as u64)?;
        if self.fundamental && !self.is_plain() {
            let second = if self.given.is_empty() { "blocked squares" } else { "given queens" };
            return Err(Error::Conflict { first: "fundamental solutions", second });
        }
        for &square in self.given.iter().chain(&self.blocked) {
            on_board(square, self.size())?;
        }
        if let Some(&square) = self.given.intersection(&self.blocked).next() {
            return Err(Error::NotFree { square });
        }
        if self.n > 0 && self.blocked.len() as u64 == (self.n as u64).pow(2) {
            return Err(Error::NoFreeSquare { size: self.size() });
        }
        refuse_attacks(self.given_queens(), &LineKind::QUEEN, self.size(), pacer)
    }
}
