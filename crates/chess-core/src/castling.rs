//! Who may still castle, and where the king and rook go.

use alloc::string::String;
use core::fmt;

use crate::{Move, Player, Tile};

/// The side of the board on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    Kingside,
    /// Towards the a-file: `O-O-O`.
    Queenside,
}

impl Wing {
    /// Both wings, the king's first.
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The king's move by which `player` castles on this wing, in standard chess.
    ///
    /// ```
    /// # use chess_core::{Player, Wing};
    /// assert_eq!(Wing::Queenside.castling_move(Player::Black).to_string(), "e8c8");
    /// ```
    #[inline]
    #[must_use]
    pub const fn castling_move(self, player: Player) -> Move {
        let king = king_home(player);
        match self {
            Self::Kingside => Move::new(king, king.on_file_of(Tile::G1)),
            Self::Queenside => Move::new(king, king.on_file_of(Tile::C1)),
        }
    }

    /// The rook's part in standard castling.
    #[inline]
    pub(crate) const fn rook_move(self, player: Player) -> Move {
        let king = king_home(player);
        match self {
            Self::Kingside => Move::new(king.on_file_of(Tile::H1), king.on_file_of(Tile::F1)),
            Self::Queenside => Move::new(king.on_file_of(Tile::A1), king.on_file_of(Tile::D1)),
        }
    }

    /// The wing on which `rook` stands, seen from `king` on its rank.
    #[inline]
    pub(crate) fn of_rook(king: Tile, rook: Tile) -> Self {
        if rook > king { Self::Kingside } else { Self::Queenside }
    }

    /// The wing on which `player` castles in standard chess, if the king makes this move.
    #[inline]
    pub(crate) fn of_king_move(player: Player, mv: Move) -> Option<Self> {
        Self::ALL.into_iter().find(|wing| wing.castling_move(player) == mv)
    }
}

impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Kingside => "kingside",
            Self::Queenside => "queenside",
        })
    }
}

#[inline]
const fn king_home(player: Player) -> Tile {
    player.pick(Tile::E1, Tile::E8)
}

/// The castlings whose king and rook have not moved. The default is none.
///
/// `Display` and `FromStr` use standard FEN's field. For the rooks of Chess960, see
/// [`Position::castling_rook`](crate::Position::castling_rook).
///
/// ```
/// use chess_core::{CastlingRights, Player, Wing};
///
/// let rights = CastlingRights::ALL.without(Player::White, Wing::Queenside);
/// assert_eq!(rights.to_string(), "Kkq");
/// assert!(rights.has(Player::Black, Wing::Queenside));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CastlingRights(u8);

/// FEN's letter for each right, in FEN's order.
pub(crate) const RIGHTS: [(char, Player, Wing); 4] = [
    ('K', Player::White, Wing::Kingside),
    ('Q', Player::White, Wing::Queenside),
    ('k', Player::Black, Wing::Kingside),
    ('q', Player::Black, Wing::Queenside),
];

/// The rights that outlast a move from or to each tile.
static SURVIVORS: [CastlingRights; 64] = {
    let mut table = [CastlingRights::ALL; 64];
    let mut right = 0;
    while right < RIGHTS.len() {
        let (_, player, wing) = RIGHTS[right];
        let (king, rook) = (king_home(player).index(), wing.rook_move(player).from().index());
        table[king] = table[king].without(player, wing);
        table[rook] = table[rook].without(player, wing);
        right += 1;
    }
    table
};

impl CastlingRights {
    /// Neither player may castle.
    pub const NONE: Self = Self(0);
    /// Both players may castle on both wings.
    pub const ALL: Self = Self(0b1111);

    /// Whether `player` keeps the right to castle on `wing`, even if it cannot be used now.
    #[inline]
    #[must_use]
    pub const fn has(self, player: Player, wing: Wing) -> bool {
        self.0 & Self::bit(player, wing) != 0
    }

    /// These rights and one more.
    #[inline]
    #[must_use]
    pub const fn with(self, player: Player, wing: Wing) -> Self {
        Self(self.0 | Self::bit(player, wing))
    }

    /// These rights but one.
    #[inline]
    #[must_use]
    pub const fn without(self, player: Player, wing: Wing) -> Self {
        Self(self.0 & !Self::bit(player, wing))
    }

    /// The rights that are left once `mv` is played, in standard chess.
    #[inline]
    pub(crate) fn after(self, mv: Move) -> Self {
        Self(self.0 & SURVIVORS[mv.from().index()].0 & SURVIVORS[mv.to().index()].0)
    }

    /// A number below 16 that differs for each set of rights.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 16
    }

    #[inline]
    const fn bit(player: Player, wing: Wing) -> u8 {
        1 << (2 * player as u8 + wing as u8)
    }
}

impl fmt::Display for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = RIGHTS.into_iter().filter(|&(_, player, wing)| self.has(player, wing));
        let letters: String = held.map(|(letter, ..)| letter).collect();
        f.pad(if letters.is_empty() { "-" } else { &letters })
    }
}

impl fmt::Debug for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
