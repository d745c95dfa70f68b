//! Listing the tours of a small puzzle with step numbers, by an exhaustive search on edges.

use std::sync::Arc;

use grid::Pos;

use crate::control::Pacer;
use crate::engine::hamilton::{ExhaustiveSearch, Pause};
use crate::error::{Error, Stop};
use crate::tour::conditions::Conditions;
use crate::tour::search::TourProblem;

// The benchmark for these is `tour_count`, on 8x8 with step numbers.
/// On larger boards, a branch with no tour can be too deep to search without the solver.
const MAX_OPEN_SQUARES: u64 = 64;
/// A minute. The estimate is no promise, but it tells ten step numbers from two.
const MAX_ESTIMATED_WORK: f64 = 1e9;
/// They take about a millisecond together.
const PROBES: usize = 32;

/// The tours that follow the first. It fills the short gaps first, and not the early steps.
#[derive(Clone, Debug)]
pub(super) struct CluedTours {
    problem: Arc<TourProblem>,
    search: ExhaustiveSearch,
    first: Vec<Pos>,
}

impl CluedTours {
    /// The tours other than `first`, if the search suits the puzzle.
    pub(super) fn after(
        first: &[Pos],
        conditions: &Conditions,
        pacer: &mut Pacer,
    ) -> Result<Option<Self>, Error> {
        let is_small = conditions.len - conditions.pinned.len() as u64 <= MAX_OPEN_SQUARES;
        if !is_small || conditions.gaps().is_none_or(|gaps| gaps.len() < 2) {
            return Ok(None);
        }
        let problem = Arc::new(TourProblem::new(conditions, pacer)?);
        let mut search = ExhaustiveSearch::new(&problem.ring, pacer)?;
        (0..PROBES).try_for_each(|_| search.probe(pacer))?;
        let suits = search.estimated_work() <= MAX_ESTIMATED_WORK;
        Ok(suits.then(|| Self { problem, search, first: first.to_vec() }))
    }

    pub(super) fn next_path(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Pos>>, Stop> {
        while self.search.advance(pacer.slice(u64::MAX))? == Pause::Found {
            pacer.spend(self.first.len() as u64)?;
            let path = self.problem.squares(&self.search.slots()[..self.first.len()]);
            if path != self.first {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }
}
