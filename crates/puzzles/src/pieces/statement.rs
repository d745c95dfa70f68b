//! What both puzzles are made of.

use std::collections::BTreeSet;

use chess_core::PieceKind;
use grid::{Pos, Size};

use crate::error::{Error, at_most, on_board};
use crate::geometry::AttackPattern;

pub(super) const MAX_SQUARES: u64 = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Independence,
    Domination,
}

/// A puzzle as the caller states it, less its [`Goal`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
// A condition that this release does not know must not be dropped in silence.
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct PiecePuzzle {
    pub(super) piece: PieceKind,
    pub(super) size: Size,
    /// `None` for the best number.
    pub(super) pieces: Option<usize>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) given: BTreeSet<Pos>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) blocked: BTreeSet<Pos>,
}

impl PiecePuzzle {
    pub(super) const fn new(piece: PieceKind, size: Size) -> Self {
        Self { piece, size, pieces: None, given: BTreeSet::new(), blocked: BTreeSet::new() }
    }

    /// Finds all bad input but given pieces that attack each other, and tells how the piece does.
    pub(super) fn validate(&self) -> Result<AttackPattern, Error> {
        let reach = AttackPattern::of(self.piece).ok_or(Error::Pawns)?;
        let area = (self.size.rows as u64).saturating_mul(self.size.cols as u64);
        at_most("the number of squares", area, MAX_SQUARES)?;
        self.given.iter().chain(&self.blocked).try_for_each(|&at| on_board(at, self.size))?;
        if let Some(&square) = self.given.intersection(&self.blocked).next() {
            return Err(Error::NotFree { square });
        } else if self.blocked.len() as u64 == area {
            return Err(Error::NoFreeSquare { size: self.size });
        }
        Ok(reach)
    }
}
