//! An N-Queens puzzle as the caller states it.

use std::collections::BTreeSet;

use grid::{Pos, Size};

use super::rules::{Rules, Variant};
use crate::control::{BudgetedVec, Meter, Pacer};
use crate::error::{Error, at_least, at_most, on_board};
use crate::geometry::{Leaper, LineKind, Turn};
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
#[must_use]
pub struct Queens {
    pub(crate) n: usize,
    pub(crate) given: BTreeSet<Pos>,
    pub(crate) blocked: BTreeSet<Pos>,
    pub(crate) fundamental: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) variant: Variant,
}

impl Queens {
    /// The most queens that a puzzle may have.
    ///
    /// A placement takes a `usize` for each, so near this size the default
    /// [memory limit](crate::Control::memory_limit) has to be raised.
    pub const MAX_N: usize = 1_000_000_000;

    /// `n` queens on an empty board.
    pub const fn new(n: usize) -> Self {
        Self {
            n,
            given: BTreeSet::new(),
            blocked: BTreeSet::new(),
            fundamental: false,
            seed: None,
            variant: Variant::CLASSIC,
        }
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

    /// The board wraps round at its edges, and so do diagonals and [leaps](Self::leaper).
    ///
    /// There is a solution only if n is divisible by neither 2 nor 3 (Pólya), and then a formula
    /// gives one at any size. Where conditions rule out every such formula, as three given queens
    /// mostly do, the search is slow from about n = 50.
    ///
    /// ```
    /// use puzzles::{Error, Queens};
    ///
    /// assert_eq!(Queens::new(13).toroidal().count()?, 4524);
    /// assert_eq!(Queens::new(1_000_001).toroidal().solve()?.len(), 1_000_001);
    /// assert!(matches!(Queens::new(1000).toroidal().solve(), Err(Error::Impossible(_))));
    /// # Ok::<(), Error>(())
    /// ```
    pub const fn toroidal(mut self) -> Self {
        self.variant.is_toroidal = true;
        self
    }

    /// The queens also attack as this leaper does, in place of any that was set before. With the
    /// knight, (1, 2), they are *superqueens*, or amazons.
    ///
    /// ```
    /// assert_eq!(puzzles::Queens::new(10).leaper((1, 2)).count()?, 4);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn leaper(mut self, leaper: impl Into<Leaper>) -> Self {
        self.variant.leaper = Some(leaper.into());
        self
    }

    /// Keeps the solutions that this turn of the board leaves unchanged.
    ///
    /// The given queens and blocked squares need not be symmetric themselves. The turn then takes
    /// each given queen to another queen, and each blocked square to an empty one.
    ///
    /// ```
    /// use puzzles::{Queens, Turn};
    ///
    /// assert_eq!(Queens::new(12).symmetric(Turn::Half).count()?, 80);
    /// let pinwheel = Queens::new(100).symmetric(Turn::Quarter).place([(0, 7)]).solve()?;
    /// assert!(pinwheel.contains((7, 99)));
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub const fn symmetric(mut self, turn: Turn) -> Self {
        self.variant.turn = Some(turn);
        self
    }

    /// Solutions that a rotation or reflection turns into each other count as one. The first
    /// of them in lexicographic order stands for the others. Shifted copies on a torus stay apart.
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

    /// Whether [`toroidal`](Self::toroidal) was asked for.
    #[must_use]
    pub const fn is_toroidal(&self) -> bool {
        self.variant.is_toroidal
    }

    /// What was given to [`leaper`](Self::leaper), if anything.
    #[must_use]
    pub const fn leap(&self) -> Option<Leaper> {
        self.variant.leaper
    }

    /// What was given to [`symmetric`](Self::symmetric), if anything.
    #[must_use]
    pub const fn turn(&self) -> Option<Turn> {
        self.variant.turn
    }

    pub(crate) fn rules(&self) -> Rules {
        Rules::new(self.n, self.variant)
    }

    /// For a `question` that only classic queens have an answer to.
    pub(crate) fn refuse_variant(&self, question: &'static str) -> Result<(), Error> {
        self.variant.name().map_or(Ok(()), |first| Err(Error::Conflict { first, second: question }))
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
        if let Some(leaper) = self.variant.leaper {
            at_least("the leaper's longer leg", leaper.long() as u64, 1)?;
        }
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
        if self.rules().are_classic() {
            return refuse_attacks(self.given_queens(), &LineKind::QUEEN, self.size(), pacer);
        }
        let given = BudgetedVec::collect(self.given.len(), self.given_queens(), pacer)?;
        let refuse = |first, second| Err(Error::QueensAttack { first, second });
        self.rules().find_attacks(&given, pacer, refuse)
    }
}
