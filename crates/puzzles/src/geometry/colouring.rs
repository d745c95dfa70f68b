//! The two sets of squares between which a piece alternates.

use std::ops::Not;

use grid::{Pos, Size};

use super::leaper::Leaper;
use super::leapers::Leapers;

/// The corner (0, 0) is light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Light,
    Dark,
}

impl Colour {
    /// The colour that a piece is on, `moves` moves after or before it is on this one.
    pub(crate) fn after(self, moves: u64) -> Self {
        if moves.is_multiple_of(2) { self } else { !self }
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Light { Self::Dark } else { Self::Light }
    }
}

/// Colours for the squares such that every move changes colour.
///
/// ```text
///   (1,2)      (1,3)      (2,4)
///  . # . #    . . . .    . . # #     A leaper with two odd legs alternates between odd and even
///  # . # .    # # # #    . . # #     rows. One with two even legs is a smaller leaper on a
///  . # . #    . . . .    # # . .     coarser board.
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colouring {
    /// The number of times that both legs can be halved.
    halvings: u32,
    by_rows: bool,
}

impl Colouring {
    /// The colours that a player sees.
    pub(crate) const CHESSBOARD: Self = Self::of_leaper(Leaper::KNIGHT);

    /// A piece has one if all its leapers have the same. Otherwise it can come back to a square
    /// in an odd number of moves, given the room: a king does so in three.
    pub(crate) fn of(leapers: &Leapers) -> Option<Self> {
        let first = Self::of_leaper(leapers.first());
        leapers.as_slice().iter().all(|&leaper| Self::of_leaper(leaper) == first).then_some(first)
    }

    /// Every leaper that moves has one.
    const fn of_leaper(leaper: Leaper) -> Self {
        debug_assert!(leaper.long() > 0);
        let halvings = (leaper.short() | leaper.long()).trailing_zeros();
        Self { halvings, by_rows: (leaper.short() & leaper.long()) >> halvings & 1 == 1 }
    }

    pub(crate) const fn colour(self, square: Pos) -> Colour {
        let mixed = if self.by_rows { square.row } else { square.row ^ square.col };
        if mixed >> self.halvings & 1 == 0 { Colour::Light } else { Colour::Dark }
    }

    /// How many squares of a whole board are light on the [chessboard](Self::CHESSBOARD).
    pub(crate) const fn light_squares(size: Size) -> u64 {
        (size.rows as u64 * size.cols as u64).div_ceil(2)
    }
}
