//! A move, apart from any position.

use core::fmt;

use crate::{PieceKind, Tile};

/// What a pawn may become.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Promotion {
    /// ♘
    Knight,
    /// ♗
    Bishop,
    /// ♖
    Rook,
    /// ♕
    Queen,
}

impl Promotion {
    /// The four choices, from knight to queen.
    pub const ALL: [Self; 4] = [Self::Knight, Self::Bishop, Self::Rook, Self::Queen];

    /// The kind of the new piece.
    #[inline]
    #[must_use]
    pub const fn kind(self) -> PieceKind {
        match self {
            Self::Knight => PieceKind::Knight,
            Self::Bishop => PieceKind::Bishop,
            Self::Rook => PieceKind::Rook,
            Self::Queen => PieceKind::Queen,
        }
    }

    /// The promotion to `kind`, or `None` for a pawn or a king.
    #[must_use]
    pub fn from_kind(kind: PieceKind) -> Option<Self> {
        Self::ALL.into_iter().find(|promotion| promotion.kind() == kind)
    }
}

/// A source, a target and perhaps a promotion, in two bytes.
///
/// Castling is the king's move of two tiles, such as `e1g1`; only in
/// [Chess960](crate::Position::is_chess960) does the king take its rook. Whether a move is legal
/// depends on the [`Position`](crate::Position). `Display` and `FromStr` use UCI notation.
///
/// ```
/// use chess_core::{Move, Promotion, Tile};
///
/// let mv = Move::new(Tile::E7, Tile::E8).promoting_to(Promotion::Queen);
/// assert_eq!(mv.to_string(), "e7e8q");
/// assert_eq!("e7e8q".parse(), Ok(mv));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u16);

// `Move::to_bits` gives the layout.
const SOURCE_SHIFT: u32 = 6;
const PROMOTION_SHIFT: u32 = 12;
const PROMOTES: u16 = 1 << 14;

impl Move {
    /// The move from one tile to another, with no promotion.
    #[inline]
    #[must_use]
    pub const fn new(from: Tile, to: Tile) -> Self {
        Self((from.index() << SOURCE_SHIFT | to.index()) as u16)
    }

    /// The same source and target, with this promotion.
    #[inline]
    #[must_use]
    pub const fn promoting_to(self, promotion: Promotion) -> Self {
        let tiles = self.0 % (1 << PROMOTION_SHIFT);
        Self(tiles | (promotion as u16) << PROMOTION_SHIFT | PROMOTES)
    }

    /// The tile that the piece leaves.
    #[inline]
    #[must_use]
    pub const fn from(self) -> Tile {
        Tile::wrapping(self.0 as usize >> SOURCE_SHIFT)
    }

    /// The tile on which the piece lands.
    #[inline]
    #[must_use]
    pub const fn to(self) -> Tile {
        Tile::wrapping(self.0 as usize)
    }

    /// What the pawn becomes, if the move promotes one.
    #[inline]
    #[must_use]
    pub const fn promotion(self) -> Option<Promotion> {
        if self.0 & PROMOTES == 0 {
            return None;
        }
        Some(Promotion::ALL[(self.0 >> PROMOTION_SHIFT) as usize % 4])
    }

    /// The move in 16 bits, for a transposition table or a file. The layout will not change.
    ///
    /// | Bits | Content |
    /// |---|---|
    /// | 0 to 5 | The target's [`index`](Tile::index) |
    /// | 6 to 11 | The source's |
    /// | 12 and 13 | The promotion: 0 for a knight or none, 1 a bishop, 2 a rook, 3 a queen |
    /// | 14 | Whether there is a promotion |
    /// | 15 | 0 |
    ///
    /// Zero is `a8a8`, which is never legal, so it can mark an empty entry.
    ///
    /// ```
    /// # use chess_core::Move;
    /// let mv: Move = "e7e8q".parse()?;
    /// assert_eq!(mv.to_bits(), 0x7304);
    /// assert_eq!(Move::from_bits(0x7304), Some(mv));
    /// # Ok::<(), chess_core::ParseMoveError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The move whose [`to_bits`](Self::to_bits) gives `bits`, or `None` if no move's does.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        let is_plain = bits >> PROMOTION_SHIFT == 0;
        let is_promotion = bits / PROMOTES == 1;
        if is_plain || is_promotion { Some(Self(bits)) } else { None }
    }

    /// The move between two tiles, with a promotion if there is one.
    #[inline]
    pub(crate) fn with_promotion(from: Tile, to: Tile, promotion: Option<Promotion>) -> Self {
        let plain = Self::new(from, to);
        promotion.map_or(plain, |promotion| plain.promoting_to(promotion))
    }
}

/// Writes UCI notation, such as `g1f3` or `e7e8q`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [self.from().name(), self.to().name()].concat();
        text.extend(self.promotion().map(|piece| piece.kind().letter().to_ascii_lowercase()));
        f.pad(&text)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
