//! The rights to castle together with the rooks that they belong to, in either game.

use crate::castling::RIGHTS;
use crate::{Bitboard, CastlingRights, Move, PieceKind, Player, Tile, Wing};

/// Which rooks may still castle, and how the move is written.
///
/// The two games differ only in castling. So with no right left the state is always `Standard`,
/// and positions with the same FEN are equal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum CastlingState {
    /// The king is on the e-file, and the rooks are in the corners.
    Standard(CastlingRights),
    /// `rook_files` has a byte for each player, with a bit for each right: the a-file's is lowest.
    Chess960 { rights: CastlingRights, rook_files: [u8; 2] },
}

impl CastlingState {
    pub(crate) const NONE: Self = Self::Standard(CastlingRights::NONE);

    /// Chess960's state, given one of `rooks` on its owner's first rank for each of `rights`.
    pub(crate) fn chess960(rights: CastlingRights, rooks: Bitboard) -> Self {
        debug_assert_eq!(rooks.len(), rights.index().count_ones() as usize);
        let [black, .., white] = rooks.bits().to_le_bytes();
        if rooks.is_empty() {
            Self::NONE
        } else {
            Self::Chess960 { rights, rook_files: [white, black] }
        }
    }

    #[inline]
    pub(crate) const fn rights(self) -> CastlingRights {
        let (Self::Standard(rights) | Self::Chess960 { rights, .. }) = self;
        rights
    }

    #[inline]
    pub(crate) const fn is_chess960(self) -> bool {
        matches!(self, Self::Chess960 { .. })
    }

    /// Where the rook stands with which `player` may castle on `wing`.
    #[inline]
    pub(crate) fn rook(self, player: Player, wing: Wing) -> Option<Tile> {
        let corner = wing.rook_move(player).from();
        self.rights().has(player, wing).then(|| match self {
            Self::Standard(_) => corner,
            Self::Chess960 { rook_files, .. } => {
                let files = rook_files[player as usize];
                let file = match wing {
                    Wing::Kingside => files.ilog2(),
                    Wing::Queenside => files.trailing_zeros(),
                };
                corner.on_file_of(Tile::wrapping(file as usize))
            }
        })
    }

    /// Both players' rooks that may castle.
    pub(crate) fn rooks(self) -> Bitboard {
        RIGHTS.into_iter().filter_map(|(_, player, wing)| self.rook(player, wing)).collect()
    }

    /// Takes away the rights that `mover` ends by playing `mv` with a piece of this kind.
    #[inline(always)]
    pub(crate) fn update(&mut self, mover: Player, kind: PieceKind, mv: Move) {
        match self {
            Self::Standard(rights) => *rights = rights.after(mv),
            Self::Chess960 { .. } => self.update_chess960(mover, kind, mv),
        }
    }

    #[inline(never)]
    fn update_chess960(&mut self, mover: Player, kind: PieceKind, mv: Move) {
        let (mut rights, mut rooks) = (CastlingRights::NONE, Bitboard::EMPTY);
        for (_, player, wing) in RIGHTS {
            if let Some(rook) = self.rook(player, wing)
                && ![mv.from(), mv.to()].contains(&rook)
                && (player, kind) != (mover, PieceKind::King)
            {
                rights = rights.with(player, wing);
                rooks.insert(rook);
            }
        }
        *self = Self::chess960(rights, rooks);
    }
}
