//! Backtracking and local search in turns, each solution reported once.

use rustc_hash::FxHashSet;

use super::algorithm_x::AlgorithmX;
use super::local_search::LocalSearch;
use super::problem::{Candidate, ExactCover, LineId, SliceResult};
use crate::control::{Booking, Pacer, bytes_of, bytes_of_table};
use crate::error::Stop;
use crate::random::Random;

/// The work of one slice of backtracking. Everyday puzzles end within the first, and so never pay
/// for anything else. The benchmark `queens_search`, "queens blocked", measures both slices.
const BACKTRACK_SLICE: u64 = 8192;

/// Only backtracking can prove anything, so it gets most of the work on small problems. On large
/// ones it seldom finishes, and local search gets more.
fn local_search_slice(required_lines: usize) -> u64 {
    ((required_lines as u64).pow(2) / 8).clamp(BACKTRACK_SLICE / 8, BACKTRACK_SLICE * 2)
}

/// On a roomy board of up to 64 rows, one random descent in some dozens ends in a solution.
const DESCENTS: u64 = 256;

/// The solutions of a cover.
#[derive(Debug)]
pub(crate) struct Portfolio<const KINDS: usize> {
    cover: ExactCover<KINDS>,
    random: Random,
    backtrack: AlgorithmX<KINDS>,
    local_search: Option<LocalSearch<KINDS>>,
    has_tested_hall: bool,
    backtrack_slice: u64,
    /// What local search has reported and backtracking has yet to reach, each sorted.
    found_early: FxHashSet<Vec<Candidate>>,
    found_early_booking: Booking,
    chosen: Vec<Candidate>,
}

impl<const KINDS: usize> Portfolio<KINDS> {
    pub(crate) fn new(
        cover: ExactCover<KINDS>,
        seed: u64,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        Ok(Self {
            random: Random::new(seed),
            backtrack: AlgorithmX::new(&cover, &[], pacer)?,
            local_search: None,
            has_tested_hall: false,
            backtrack_slice: BACKTRACK_SLICE,
            found_early: FxHashSet::default(),
            found_early_booking: pacer.memory().empty_booking(),
            chosen: Vec::new(),
            cover,
        })
    }

    /// Moves on to the next solution, and tells whether there was one.
    pub(crate) fn advance(&mut self, pacer: &mut Pacer) -> Result<bool, Stop> {
        loop {
            match self.backtrack.run(&self.cover, pacer.slice(self.backtrack_slice))? {
                SliceResult::Found if self.take_from_backtrack() => return Ok(true),
                SliceResult::Found => {}
                SliceResult::Exhausted => return Ok(false),
                SliceResult::Paused if self.violates_hall(pacer)? => return Ok(false),
                SliceResult::Paused if self.take_from_local_search(pacer)? => return Ok(true),
                SliceResult::Paused => {}
            }
        }
    }

    /// Tries to move to a random solution, in such a way that no one solution comes up more often
    /// than once in `odds`. It succeeds only where they are many, and does not disturb the list.
    ///
    /// A descent reaches a solution with the chance of its choices together. So one that ends
    /// against long odds can be no favourite. The k-th must beat k(k + 1) times the `odds`, and
    /// 1/2 + 1/6 + 1/12 + ... is under 1.
    pub(crate) fn stray(&mut self, odds: u64, pacer: &mut Pacer) -> Result<bool, Stop> {
        let mut search = AlgorithmX::new(&self.cover, &[], pacer)?;
        for nth in 1..=DESCENTS {
            match search.descend_at_random(&self.cover, &mut self.random, pacer)? {
                Some((chosen, against)) if against / (nth * (nth + 1)) >= odds => {
                    self.chosen = chosen;
                    return Ok(true);
                }
                Some(_) => break,
                None => {}
            }
        }
        Ok(false)
    }

    /// The solution that was moved to, in no order.
    pub(crate) fn chosen(&self) -> &[Candidate] {
        &self.chosen
    }

    /// Tested once, and only on a puzzle that has outlasted a slice.
    fn violates_hall(&mut self, pacer: &mut Pacer) -> Result<bool, Stop> {
        let is_known = std::mem::replace(&mut self.has_tested_hall, true);
        Ok(!is_known && self.cover.violates_hall(pacer)?)
    }

    /// Whether the solution at hand is new.
    fn take_from_backtrack(&mut self) -> bool {
        self.chosen.clear();
        self.chosen.extend(self.backtrack.chosen(&self.cover));
        if self.found_early.is_empty() {
            return true;
        }
        self.chosen.sort_unstable();
        !self.found_early.remove(&self.chosen)
    }

    /// Gives local search a turn, and tells whether it found a new solution.
    fn take_from_local_search(&mut self, pacer: &mut Pacer) -> Result<bool, Stop> {
        let cover = &self.cover;
        // Backtracking reaches every solution in the end, so local search may rest when memory is
        // short. An eighth leaves plenty to whatever else the call needs.
        let remembered = self.found_early.len() + 1;
        let bytes = bytes_of_table::<Vec<Candidate>>(remembered)
            + bytes_of::<Candidate>(cover.required_count()) * remembered as u64;
        if bytes > pacer.memory().left() / 8 || self.found_early_booking.resize(bytes).is_err() {
            return Ok(false);
        }
        let mut local_search =
            self.local_search.take().map_or_else(|| LocalSearch::new(cover, pacer), Ok)?;
        let slice = pacer.slice(local_search_slice(cover.required_count()));
        if local_search.run(cover, &mut self.random, slice)? != SliceResult::Found {
            self.local_search = Some(local_search);
            return Ok(false);
        }
        if self.backtrack.has_passed(cover, |line| local_search.chosen_on(line)) {
            return Ok(false);
        }
        self.chosen = (0..cover.required_count() as LineId)
            .map(|line| local_search.chosen_on(line))
            .collect();
        self.chosen.sort_unstable();
        self.chosen.dedup();
        Ok(self.found_early.insert(self.chosen.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::control::{BudgetedVec, Meter};
    use crate::geometry::{LineKind, LineNumbering};

    #[test]
    fn no_solution_is_lost_or_repeated_when_local_search_wins_often() {
        let (size, pacer) = (grid::Size::square(8), &mut Meter::unlimited().pacer());
        let numbering = LineNumbering::new(LineKind::QUEEN, size, 0);
        let lines = size.positions().map(|at| numbering.through(at).map(|line| line as LineId));
        let cover = ExactCover::new(BudgetedVec::collect(64, lines, pacer).unwrap(), 16, pacer);

        let mut search = Portfolio::new(cover.unwrap(), 5, pacer).unwrap();
        search.backtrack_slice = 1;
        let (mut listed, mut most_early) = (FxHashSet::default(), 0);
        while search.advance(pacer).unwrap() {
            let mut chosen = search.chosen().to_vec();
            chosen.sort_unstable();
            assert!(listed.insert(chosen));
            most_early = most_early.max(search.found_early.len());
        }
        assert_eq!(listed.len(), 92);
        assert!(most_early > 20 && search.found_early.is_empty());
    }
}
