//! The problem as data.

use super::bits::BitMatrix;
use crate::control::Pacer;
use crate::error::Stop;

/// A candidate's number. The diagram decides them in this order, so those that bear on each other
/// should be close.
pub(crate) type CandidateId = u16;

#[derive(Debug)]
pub(crate) enum Selection {
    Packing(Packing),
    Covering(Covering),
}

#[derive(Debug)]
pub(crate) struct Packing {
    /// Symmetric, and nobody is their own rival.
    pub(super) rivals: BitMatrix,
    /// Each candidate's clique, named by one of its members. In a clique all are rivals.
    pub(super) cliques: Vec<CandidateId>,
}

#[derive(Debug)]
pub(crate) struct Covering {
    /// The targets of each candidate.
    pub(super) covers: BitMatrix,
    /// The candidates of each target. There is at least one.
    pub(super) coverers: BitMatrix,
}

impl Selection {
    /// The most candidates, and the most targets. A matrix then takes 128 MiB.
    pub(crate) const MAX_CANDIDATES: usize = 1 << 15;

    /// The fewer the `cliques`, the sooner a search can give up on a branch.
    pub(crate) fn packing(rivals: BitMatrix, cliques: Vec<CandidateId>) -> Self {
        debug_assert!(rivals.rows() == cliques.len() && cliques.len() <= Self::MAX_CANDIDATES);
        Self::Packing(Packing { rivals, cliques })
    }

    pub(crate) fn covering(covers: BitMatrix, pacer: &mut Pacer) -> Result<Self, Stop> {
        debug_assert!(covers.rows() <= Self::MAX_CANDIDATES);
        Ok(Self::Covering(Covering { coverers: covers.transposed(pacer)?, covers }))
    }

    /// For each candidate, what choosing it strikes off: its rivals, or its targets.
    pub(super) const fn effects(&self) -> &BitMatrix {
        match self {
            Self::Packing(packing) => &packing.rivals,
            Self::Covering(covering) => &covering.covers,
        }
    }

    pub(super) const fn candidates(&self) -> usize {
        self.effects().rows()
    }

    pub(super) const fn targets(&self) -> usize {
        match self {
            Self::Packing(_) => 0,
            Self::Covering(covering) => covering.coverers.rows(),
        }
    }
}
