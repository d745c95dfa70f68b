//! What a player has put on the board.

use std::collections::BTreeSet;

use grid::{Pos, Size};

use super::deduction::Deduction;
use crate::error::{Error, on_board};

/// What a player has put on the board: queens, crosses and step numbers, in any order, right or
/// wrong. What the puzzle itself gives need not be repeated here.
///
/// A cross says that a square has no queen. The squares that a queen attacks count as crossed.
///
/// One mark never replaces another, so a queen and a cross on one square are a mistake. To change
/// a square, [`remove`](Self::remove) its marks first.
///
/// With the `serde` feature it is stored as
/// `{"queens":[[0,1]],"crosses":[[2,2]],"numbers":[[[3,0],12]]}`.
///
/// ```
/// use puzzles::Marks;
///
/// let mut marks = Marks::new().queens([(0, 1)]).crosses([(2, 2), (3, 3)]);
/// assert!(marks.remove((2, 2)));
/// marks.add_queen((2, 2));
/// assert_eq!(marks, Marks::new().crosses([(3, 3)]).queens([(2, 2), (0, 1)]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[must_use]
pub struct Marks {
    pub(crate) queens: BTreeSet<Pos>,
    pub(crate) crosses: BTreeSet<Pos>,
    pub(crate) numbers: BTreeSet<(Pos, u64)>,
}

impl Marks {
    /// No marks.
    pub const fn new() -> Self {
        Self { queens: BTreeSet::new(), crosses: BTreeSet::new(), numbers: BTreeSet::new() }
    }

    /// Adds queens on these squares.
    pub fn queens(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.queens.extend(squares.into_iter().map(Into::into));
        self
    }

    /// Adds crosses on these squares.
    pub fn crosses(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.crosses.extend(squares.into_iter().map(Into::into));
        self
    }

    /// Adds step numbers, which count from 1, on these squares.
    pub fn numbers(mut self, steps: impl IntoIterator<Item = (impl Into<Pos>, u64)>) -> Self {
        self.numbers.extend(steps.into_iter().map(|(square, step)| (square.into(), step)));
        self
    }

    /// Adds one queen.
    pub fn add_queen(&mut self, square: impl Into<Pos>) {
        self.queens.insert(square.into());
    }

    /// Adds one cross.
    pub fn add_cross(&mut self, square: impl Into<Pos>) {
        self.crosses.insert(square.into());
    }

    /// Adds one step number.
    pub fn add_number(&mut self, square: impl Into<Pos>, step: u64) {
        self.numbers.insert((square.into(), step));
    }

    /// Takes every mark off `square`, and tells whether it had any.
    pub fn remove(&mut self, square: impl Into<Pos>) -> bool {
        let (square, before) = (square.into(), self.len());
        self.queens.remove(&square);
        self.crosses.remove(&square);
        while let Some(&number) = self.numbers.range((square, 0)..=(square, u64::MAX)).next() {
            self.numbers.remove(&number);
        }
        self.len() < before
    }

    /// Adds what `deduction` places, crosses and numbers.
    pub fn apply(&mut self, deduction: &Deduction) {
        self.queens.extend(deduction.queens());
        self.crosses.extend(deduction.crosses());
        self.numbers.extend(deduction.numbers());
    }

    /// The squares with a queen, row by row.
    #[must_use]
    pub fn queen_squares(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.queens.iter().copied()
    }

    /// The squares with a cross, row by row.
    #[must_use]
    pub fn crossed_squares(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.crosses.iter().copied()
    }

    /// The squares with a number, row by row, each with its number.
    #[must_use]
    pub fn numbered_squares(&self) -> impl ExactSizeIterator<Item = (Pos, u64)> + Clone {
        self.numbers.iter().copied()
    }

    /// How many marks there are, of all kinds.
    #[must_use]
    pub fn len(&self) -> usize {
        self.queens.len() + self.crosses.len() + self.numbers.len()
    }

    /// Whether there is no mark.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn refuse_off_board(&self, size: Size) -> Result<(), Error> {
        self.each().try_for_each(|mark| on_board(mark.square(), size))
    }

    pub(super) fn each(&self) -> impl Iterator<Item = PlayerMark> {
        let numbers =
            self.numbered_squares().map(|(square, step)| PlayerMark::Number(square, step));
        let queens = self.queen_squares().map(PlayerMark::Queen);
        queens.chain(self.crossed_squares().map(PlayerMark::Cross)).chain(numbers)
    }

    pub(super) fn of(list: impl IntoIterator<Item = PlayerMark>) -> Self {
        let mut marks = Self::new();
        for mark in list {
            match mark {
                PlayerMark::Queen(square) => marks.add_queen(square),
                PlayerMark::Cross(square) => marks.add_cross(square),
                PlayerMark::Number(square, step) => marks.add_number(square, step),
            }
        }
        marks
    }
}

/// One of the [`Marks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayerMark {
    Queen(Pos),
    Cross(Pos),
    Number(Pos, u64),
}

impl PlayerMark {
    pub(super) const fn square(self) -> Pos {
        match self {
            Self::Queen(square) | Self::Cross(square) | Self::Number(square, _) => square,
        }
    }

    /// `solution` has all its queens or numbers.
    pub(super) fn agrees_with(self, solution: &Marks) -> bool {
        match self {
            Self::Queen(square) => solution.queens.contains(&square),
            Self::Cross(square) => !solution.queens.contains(&square),
            Self::Number(square, step) => solution.numbers.contains(&(square, step)),
        }
    }
}
