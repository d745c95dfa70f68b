//! Which tiles pieces attack. Every table is made at compile time.

mod lines;
mod pawns;
mod rays;
mod sliders;

pub(crate) use lines::{between, ray};
pub(crate) use pawns::{END_RANKS, PawnStep};
pub(crate) use sliders::{bishop, falling_diagonal, rising_diagonal, rook};

use crate::PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::{Bitboard, Board, Piece, PieceKind, Player, Tile};
use rays::{BISHOP, KNIGHT, ROOK, ROYAL, slide_from_each};

static PAWN_ATTACKS: [[Bitboard; 64]; 2] = [
    slide_from_each(&[(-1, -1), (-1, 1)], Bitboard::FULL),
    slide_from_each(&[(1, -1), (1, 1)], Bitboard::FULL),
];

static UNBLOCKED: [[Bitboard; 64]; 6] = [
    [Bitboard::EMPTY; 64],
    slide_from_each(&KNIGHT, Bitboard::FULL),
    slide_from_each(&BISHOP, Bitboard::EMPTY),
    slide_from_each(&ROOK, Bitboard::EMPTY),
    slide_from_each(&ROYAL, Bitboard::EMPTY),
    slide_from_each(&ROYAL, Bitboard::FULL),
];

#[inline]
pub(crate) fn pawn(player: Player, from: Tile) -> Bitboard {
    PAWN_ATTACKS[player as usize][from.index()]
}

/// The attacks on an empty board. None for a pawn, whose attacks depend on its owner.
#[inline]
pub(crate) fn unblocked(kind: PieceKind, from: Tile) -> Bitboard {
    UNBLOCKED[kind as usize][from.index()]
}

impl Piece {
    /// The tiles that this piece attacks from `from`, in constant time.
    ///
    /// A line of attack includes the first of `occupied` that it meets, and ends there.
    ///
    /// ```
    /// use chess_core::{Bitboard, Piece, PieceKind, Player, Tile};
    ///
    /// let queen = Piece::new(Player::White, PieceKind::Queen);
    /// assert_eq!(queen.attacks(Tile::D4, Bitboard::EMPTY).len(), 27);
    /// assert_eq!(queen.attacks(Tile::D4, Bitboard::FULL).len(), 8);
    /// ```
    #[inline]
    #[must_use]
    pub fn attacks(self, from: Tile, occupied: Bitboard) -> Bitboard {
        match self.kind() {
            Pawn => pawn(self.player(), from),
            Knight | King => unblocked(self.kind(), from),
            Bishop => bishop(from, occupied),
            Rook => rook(from, occupied),
            Queen => bishop(from, occupied) | rook(from, occupied),
        }
    }
}

impl Board {
    /// The tiles that the piece on `tile` attacks or defends; none if `tile` is empty.
    ///
    /// ```
    /// # use chess_core::{Board, Tile};
    /// let attacks = Board::initial().attacks_from(Tile::G1);
    /// assert_eq!(Vec::from_iter(attacks), [Tile::F3, Tile::H3, Tile::E2]);
    /// ```
    #[inline]
    #[must_use]
    pub fn attacks_from(&self, tile: Tile) -> Bitboard {
        self.piece_at(tile).map_or(Bitboard::EMPTY, |piece| piece.attacks(tile, self.occupied()))
    }

    /// The tiles that any piece of `player` attacks or defends.
    #[must_use]
    pub fn attacks_by(&self, player: Player) -> Bitboard {
        let pieces = self.occupied_by(player).iter();
        pieces.fold(Bitboard::EMPTY, |all, tile| all | self.attacks_from(tile))
    }

    /// The pieces of `player` that attack or defend `tile`, pinned or not.
    #[inline]
    #[must_use]
    pub fn attackers_of(&self, tile: Tile, player: Player) -> Bitboard {
        self.attackers_given(tile, player, self.occupied())
    }

    /// [`attackers_of`](Self::attackers_of), if `occupied` were what blocks the lines.
    #[inline]
    pub(crate) fn attackers_given(&self, tile: Tile, by: Player, occupied: Bitboard) -> Bitboard {
        let attackers = pawn(by.opponent(), tile) & self.tiles_of_kind(Pawn)
            | unblocked(Knight, tile) & self.tiles_of_kind(Knight)
            | unblocked(King, tile) & self.tiles_of_kind(King)
            | bishop(tile, occupied) & self.diagonal_sliders()
            | rook(tile, occupied) & self.straight_sliders();
        attackers & self.occupied_by(by)
    }

    /// Both players' bishops and queens.
    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.tiles_of_kind(Bishop) | self.tiles_of_kind(Queen)
    }

    /// Both players' rooks and queens.
    #[inline]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.tiles_of_kind(Rook) | self.tiles_of_kind(Queen)
    }

    /// The pieces of `by` that would attack `tile` along a line if nothing stood between.
    #[inline]
    pub(crate) fn sliders_facing(&self, tile: Tile, by: Player) -> Bitboard {
        let facing = unblocked(Bishop, tile) & self.diagonal_sliders()
            | unblocked(Rook, tile) & self.straight_sliders();
        facing & self.occupied_by(by)
    }
}
