//! Sets of tiles.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};
use core::ops::{Sub, SubAssign};

use crate::Tile;
use crate::diagram::write_diagram;

/// A set of tiles in one 64-bit word.
///
/// `&`, `|`, `^`, `-` and `!` are intersection, union, symmetric difference, difference and
/// complement. Iteration goes from a8 to h1.
///
/// ```
/// use chess_core::{Bitboard, Tile};
///
/// let centre = Bitboard::from_iter([Tile::D4, Tile::E4, Tile::D5, Tile::E5]);
/// let dark = centre - Bitboard::LIGHT;
/// assert_eq!(Vec::from_iter(dark), [Tile::E5, Tile::D4]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    /// No tile.
    pub const EMPTY: Self = Self(0);
    /// All 64 tiles.
    pub const FULL: Self = Self(u64::MAX);
    /// The 32 light tiles.
    pub const LIGHT: Self = Self(0xaa55_aa55_aa55_aa55);

    /// The set that has a tile if the bit at its [`index`](Tile::index) is 1.
    ///
    /// Bit 0 is a8. For a word whose bit 0 is a1, pass `bits.swap_bytes()`.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The word that [`from_bits`](Self::from_bits) takes.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The set of this one tile.
    #[inline]
    #[must_use]
    pub const fn of(tile: Tile) -> Self {
        Self(1 << tile.index())
    }

    /// The eight tiles on the rank of `tile`.
    #[inline]
    #[must_use]
    pub const fn rank_of(tile: Tile) -> Self {
        Self(0xff << (8 * tile.rank()))
    }

    /// The eight tiles on the file of `tile`.
    #[inline]
    #[must_use]
    pub const fn file_of(tile: Tile) -> Self {
        Self(0x0101_0101_0101_0101 << tile.file())
    }

    /// How many tiles there are.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no tile.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `tile` is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(self, tile: Tile) -> bool {
        self.intersects(Self::of(tile))
    }

    /// Whether the two sets share a tile.
    #[inline]
    #[must_use]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Adds `tile`.
    #[inline]
    pub const fn insert(&mut self, tile: Tile) {
        self.0 |= Self::of(tile).0;
    }

    /// Takes `tile` out, if it is there.
    #[inline]
    pub const fn remove(&mut self, tile: Tile) {
        self.0 &= !Self::of(tile).0;
    }

    /// The first tile in reading order.
    #[inline]
    #[must_use]
    pub const fn first(self) -> Option<Tile> {
        if self.is_empty() { None } else { Some(Tile::wrapping(self.0.trailing_zeros() as usize)) }
    }

    /// The tiles, from a8 to h1.
    #[inline]
    pub const fn iter(self) -> Tiles {
        Tiles(self)
    }

    /// Each tile moved `down` ranks towards White's side and `right` files towards h.
    ///
    /// As with [`Tile::offset`], what leaves the board is lost: nothing goes round an edge.
    ///
    /// ```
    /// # use chess_core::{Bitboard, Tile};
    /// let pawns = Bitboard::from_iter([Tile::A2, Tile::E4]);
    /// let attacks = pawns.shifted(-1, -1) | pawns.shifted(-1, 1);
    /// assert_eq!(Vec::from_iter(attacks), [Tile::D5, Tile::F5, Tile::B3]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn shifted(self, down: isize, right: isize) -> Self {
        if down.unsigned_abs() > 7 || right.unsigned_abs() > 7 {
            return Self::EMPTY;
        }
        let staying_files = if right < 0 { u8::MAX << -right } else { u8::MAX >> right };
        let staying = self.0 & u64::from_le_bytes([staying_files; 8]);
        let change = 8 * down + right;
        Self(if change < 0 { staying >> -change } else { staying << change })
    }

    /// Whether there are two tiles or more. Cheaper than counting them.
    #[inline]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for Bitboard {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $Assign for Bitboard {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<Tile> for Bitboard {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self::of(tile)
    }
}

impl Extend<Tile> for Bitboard {
    fn extend<I: IntoIterator<Item = Tile>>(&mut self, tiles: I) {
        tiles.into_iter().for_each(|tile| self.insert(tile));
    }
}

impl FromIterator<Tile> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(tiles);
        set
    }
}

impl IntoIterator for Bitboard {
    type Item = Tile;
    type IntoIter = Tiles;

    #[inline]
    fn into_iter(self) -> Tiles {
        self.iter()
    }
}

/// Draws the board, with `x` on the tiles of the set.
impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_diagram(f, |tile| self.contains(tile).then_some('x'))
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The tiles of a [`Bitboard`], from a8 to h1.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Tiles(Bitboard);

impl Iterator for Tiles {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        let tile = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(tile)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Tiles {
    #[inline]
    fn next_back(&mut self) -> Option<Tile> {
        let tile = Tile::wrapping(self.0.0.checked_ilog2()? as usize);
        self.0.remove(tile);
        Some(tile)
    }
}

impl ExactSizeIterator for Tiles {}

impl FusedIterator for Tiles {}
