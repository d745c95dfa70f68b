//! Seeded random numbers that are the same on every platform.

use crate::level::Level;

/// Where a puzzle has at most this many solutions, a seed picks from the whole list of them. That
/// takes some milliseconds, and covers the small boards on which a player would notice favourites.
pub(crate) const FEW_SOLUTIONS: u64 = 8000;

/// This many changes, each of which can be made or not, give more than [`FEW_SOLUTIONS`].
pub(crate) const INDEPENDENT_CHANGES: u32 = FEW_SOLUTIONS.ilog2() + 1;

/// A seeded generator. It never draws a `usize`, whose width would change the sequence.
#[derive(Clone, Debug)]
pub(crate) struct Random(fastrand::Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// For a generator, so that one seed does not give the same answer at every level.
    pub(crate) fn for_level(seed: u64, level: Level) -> Self {
        Self::new(Self::new(seed).bits() ^ Self::new(level as u64).bits().rotate_left(32))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.u64(..)
    }

    /// A number in `0..bound`, which must not be empty.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    #[inline]
    pub(crate) fn below_u64(&mut self, bound: u64) -> u64 {
        self.0.u64(..bound)
    }

    /// True once in `times`. Keeping the k-th item of a list when this is true for k ends with any
    /// one of them equally often (reservoir sampling).
    pub(crate) fn one_in(&mut self, times: u64) -> bool {
        self.below_u64(times) == 0
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
