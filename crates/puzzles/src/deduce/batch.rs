//! A supply of puzzles, no two alike.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::FusedIterator;

use rustc_hash::FxHashSet;

use crate::control::Pacer;
use crate::error::Error;

/// A small board has few puzzles. One that turns up once in 200 draws is missed by this many
/// draws in a row less than once in a hundred times.
const REPEATS_IN_A_ROW: u32 = 1000;

type Supply<P> = Box<dyn FnMut(&mut Pacer) -> Result<P, Error> + Send + Sync>;

/// Puzzles from a generator's `batch`, made as the iterator is advanced. No rotation or
/// reflection turns one of them into another.
///
/// It ends only with an error: [`Error::Stopped`] at a limit, or [`Error::NoMorePuzzles`] on a
/// board so small that new ones stop turning up. So [`take`](Iterator::take) as many as you need.
#[must_use]
pub struct Batch<P> {
    /// `None` once the batch has ended.
    supply: Option<Supply<P>>,
    canonical: fn(&P) -> Result<P, Error>,
    /// Hashes of the canonical forms. A collision only skips a puzzle.
    seen: FxHashSet<u64>,
    pacer: Pacer,
}

impl<P: Hash> Batch<P> {
    pub(crate) fn new(
        supply: impl FnMut(&mut Pacer) -> Result<P, Error> + Send + Sync + 'static,
        canonical: fn(&P) -> Result<P, Error>,
        pacer: Pacer,
    ) -> Self {
        Self { supply: Some(Box::new(supply)), canonical, seen: FxHashSet::default(), pacer }
    }

    /// What a generator's `generate` gives.
    pub(crate) fn first(mut self) -> Result<P, Error> {
        self.next().expect("a batch ends only after an error")
    }

    fn draw(&mut self, supply: &mut Supply<P>) -> Result<P, Error> {
        for _ in 0..REPEATS_IN_A_ROW {
            let puzzle = supply(&mut self.pacer)?;
            let mut hasher = DefaultHasher::new();
            (self.canonical)(&puzzle)?.hash(&mut hasher);
            if self.seen.insert(hasher.finish()) {
                return Ok(puzzle);
            }
        }
        Err(Error::NoMorePuzzles { found: self.seen.len() as u64 })
    }
}

impl<P: Hash> Iterator for Batch<P> {
    type Item = Result<P, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut supply = self.supply.take()?;
        let puzzle = self.draw(&mut supply);
        self.supply = puzzle.is_ok().then_some(supply);
        Some(puzzle)
    }
}

impl<P: Hash> FusedIterator for Batch<P> {}

impl<P> fmt::Debug for Batch<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("made", &self.seen.len()).finish_non_exhaustive()
    }
}
