//! What is wrong with a player's marks.

use std::fmt;

use grid::Pos;

use super::rule::Unit;

/// One thing wrong with a player's [`Marks`](crate::Marks). It prints as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mistake {
    kind: MistakeKind,
    squares: Vec<Pos>,
    text: String,
}

impl Mistake {
    pub(crate) fn new(
        kind: MistakeKind,
        squares: impl IntoIterator<Item = Pos>,
        text: String,
    ) -> Self {
        let mut squares: Vec<Pos> = squares.into_iter().collect();
        squares.sort_unstable();
        squares.dedup();
        Self { kind, squares, text }
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> &MistakeKind {
        &self.kind
    }

    /// The squares at fault, row by row. In a clash, some of them may be right or given.
    #[must_use]
    pub fn squares(&self) -> &[Pos] {
        &self.squares
    }

    /// Whether the player can see it on the board. To show any other gives something away.
    #[must_use]
    pub const fn is_visible(&self) -> bool {
        use MistakeKind as Kind;
        !matches!(
            self.kind,
            Kind::WrongQueen | Kind::WrongCross | Kind::WrongNumber { .. } | Kind::Incompatible
        )
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The facts of a [`Mistake`], apart from its squares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MistakeKind {
    /// No solution has this queen.
    WrongQueen,
    /// Every solution has a queen under this cross.
    WrongCross,
    /// No solution has this number here.
    #[non_exhaustive]
    WrongNumber {
        /// The number.
        step: u64,
    },
    /// Each of these marks is in some solution, but no solution has them all.
    Incompatible,
    /// A queen or a number is on a blocked square or a hole.
    NotFree,
    /// A square has both a queen and a cross.
    CrossedQueen,
    /// A unit has several queens.
    #[non_exhaustive]
    SharedUnit {
        /// The unit.
        unit: Unit,
    },
    /// Two queens attack each other, though they share no unit.
    Attack,
    /// Every square that a unit could use is crossed.
    #[non_exhaustive]
    CrossedOut {
        /// The unit.
        unit: Unit,
    },
    /// A number is 0, or more than the board has free squares.
    #[non_exhaustive]
    NumberOutOfRange {
        /// The number.
        step: u64,
    },
    /// A square has several numbers.
    #[non_exhaustive]
    SharedSquare {
        /// The numbers, in rising order.
        steps: Vec<u64>,
    },
    /// A number is on several squares.
    #[non_exhaustive]
    RepeatedNumber {
        /// The number.
        step: u64,
    },
    /// Two numbers in a row are not one move apart.
    #[non_exhaustive]
    NotAMove {
        /// The first of them.
        step: u64,
        /// The next, which is 1 after the last number of a closed tour.
        next: u64,
    },
}
