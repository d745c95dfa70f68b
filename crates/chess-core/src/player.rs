//! The two sides.

use core::fmt;

use crate::{Bitboard, Tile};

/// White or Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Player {
    /// Starts at the bottom, and moves first.
    White,
    /// Starts at the top.
    Black,
}

impl Player {
    /// Both players, White first.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// The other player.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        self.pick(Self::Black, Self::White)
    }

    /// `"White"` or `"Black"`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.pick("White", "Black")
    }

    /// The rank on which this player's king starts.
    #[inline]
    pub(crate) const fn first_rank(self) -> Bitboard {
        Bitboard::rank_of(self.pick(Tile::A1, Tile::A8))
    }

    /// Whichever of the two values is this player's.
    #[inline]
    pub(crate) const fn pick<T: Copy>(self, white: T, black: T) -> T {
        match self {
            Self::White => white,
            Self::Black => black,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
