//! A piece that has any number of leaps.

use std::sync::Arc;
use std::{fmt, slice};

use chess_core::PieceKind;
use grid::{Offset, Pos, Size};

use super::leaper::Leaper;

/// The piece that may move as any of a set of [`Leaper`]s. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Leapers {
    /// The least of them, or (0,0) if there is none.
    first: Leaper,
    /// All of them in rising order, unless there is just one.
    several: Option<Arc<[Leaper]>>,
}

impl Leapers {
    pub(crate) const KNIGHT: Self = Self { first: Leaper::KNIGHT, several: None };

    /// The chess piece that stands for it. A knight stands for every leaper that chess lacks.
    pub(crate) fn figure(&self) -> PieceKind {
        if self.as_slice() == Leaper::KING { PieceKind::King } else { PieceKind::Knight }
    }

    /// The least of them.
    pub(crate) const fn first(&self) -> Leaper {
        self.first
    }

    /// In rising order, each once.
    #[inline]
    pub(crate) fn as_slice(&self) -> &[Leaper] {
        self.several.as_deref().unwrap_or(slice::from_ref(&self.first))
    }

    /// All but the first.
    pub(crate) fn others(&self) -> &[Leaper] {
        self.as_slice().get(1..).unwrap_or_default()
    }

    /// Whether one jump leads from one square to the other.
    #[inline]
    pub(crate) fn connects(&self, from: Pos, to: Pos) -> bool {
        let leap = Leaper::between(from, to);
        self.several.as_ref().map_or(leap == self.first, |all| all.binary_search(&leap).is_ok())
    }

    /// The squares of a board that are one jump from `from`, leaper by leaper, each once.
    pub(crate) fn moves(&self, size: Size, from: Pos) -> impl Iterator<Item = Pos> {
        self.as_slice().iter().flat_map(move |leaper| leaper.moves(size, from))
    }

    /// Its jumps, leaper by leaper, each once.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = Offset> {
        self.as_slice().iter().flat_map(|leaper| leaper.jumps())
    }

    /// The most lines that one move crosses.
    pub(crate) fn reach(&self) -> usize {
        self.as_slice().iter().map(|leaper| leaper.long()).max().unwrap_or(0)
    }

    /// No way between the squares has fewer moves than this. The piece must be able to move.
    pub(crate) fn fewest_moves(&self, from: Pos, to: Pos) -> usize {
        Leaper::between(from, to).long().div_ceil(self.reach())
    }
}

impl From<Leaper> for Leapers {
    fn from(first: Leaper) -> Self {
        Self { first, several: None }
    }
}

impl FromIterator<Leaper> for Leapers {
    fn from_iter<I: IntoIterator<Item = Leaper>>(leapers: I) -> Self {
        let mut all = Vec::from_iter(leapers);
        all.sort_unstable();
        all.dedup();
        let first = all.first().copied().unwrap_or(Leaper::new(0, 0));
        Self { first, several: (all.len() != 1).then(|| all.into()) }
    }
}

impl fmt::Display for Leapers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, leaper) in self.as_slice().iter().enumerate() {
            write!(f, "{}{leaper}", if index == 0 { "" } else { "+" })?;
        }
        Ok(())
    }
}
