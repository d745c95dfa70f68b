//! The squares that a chess piece attacks.

use std::iter::successors;

use chess_core::PieceKind;
use grid::{Offset, Pos, Size};

use super::lines::LineKind;

/// How a piece attacks. Two of a kind attack each other, or neither does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AttackPattern {
    steps: &'static [Offset],
    /// Whether it repeats a step as far as the board goes.
    pub(crate) slides: bool,
    /// Two squares share one of these exactly if they are an attack apart. A knight has none.
    pub(crate) lines: &'static [LineKind],
}

impl AttackPattern {
    /// `None` for a pawn, whose attacks depend on its owner.
    pub(crate) const fn of(kind: PieceKind) -> Option<Self> {
        let (steps, slides, lines): (&[Offset], _, &[LineKind]) = match kind {
            PieceKind::Pawn => return None,
            PieceKind::Knight => (&Offset::KNIGHT, false, &[]),
            PieceKind::Bishop => (&Offset::DIAGONAL, true, &LineKind::BISHOP),
            PieceKind::Rook => (&Offset::ORTHOGONAL, true, &LineKind::ROOK),
            PieceKind::Queen => (&Offset::KING, true, &LineKind::QUEEN),
            PieceKind::King => (&Offset::KING, false, &LineKind::KING),
        };
        Some(Self { steps, slides, lines })
    }

    /// The attacked squares in each direction, the nearest first.
    pub(crate) fn rays(
        self,
        from: Pos,
        size: Size,
    ) -> impl Iterator<Item = impl Iterator<Item = Pos>> {
        self.steps.iter().map(move |&step| {
            successors(size.step(from, step), move |&at| {
                size.step(at, step).filter(|_| self.slides)
            })
        })
    }

    /// The squares that it attacks on an empty board.
    pub(crate) fn attacked(self, from: Pos, size: Size) -> impl Iterator<Item = Pos> {
        self.rays(from, size).flatten()
    }

    /// The attacked squares, and then its own.
    pub(crate) fn dominated(self, from: Pos, size: Size) -> impl Iterator<Item = Pos> {
        self.attacked(from, size).chain([from])
    }

    /// No square attacks more than this.
    pub(crate) fn most_attacked(self, size: Size) -> usize {
        let longest = |kind: &LineKind| match kind {
            LineKind::Row => size.cols,
            LineKind::Column => size.rows,
            _ => size.rows.min(size.cols),
        };
        let along_lines = self.lines.iter().map(|kind| longest(kind).saturating_sub(1));
        if self.slides { along_lines.sum() } else { self.steps.len() }
    }
}
