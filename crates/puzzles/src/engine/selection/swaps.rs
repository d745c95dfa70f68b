//! Local search for a covering of a given size: drop the choice that is missed least, and cover a
//! random uncovered target as well as can be. Targets gain weight while they are uncovered, as in
//! the row weighting of Gao, Yao, Weise and Li. It proves nothing.

use super::bits::{self, words_for};
use super::problem::{CandidateId, Covering};
use crate::control::Pacer;
use crate::error::Stop;
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Swaps<'a> {
    covering: &'a Covering,
    size: usize,
    /// The oldest first.
    chosen: Vec<CandidateId>,
    times_covered: Vec<u32>,
    uncovered: Vec<u64>,
    covered_once: Vec<u64>,
    weights: Vec<u64>,
    dropped_at: Vec<u64>,
    step: u64,
    random: Random,
}

impl<'a> Swaps<'a> {
    /// `size` is from 1 to the number of candidates.
    pub(super) fn new(covering: &'a Covering, size: usize) -> Self {
        let (candidates, targets) = (covering.covers.rows(), covering.coverers.rows());
        debug_assert!((1..=candidates).contains(&size));
        Self {
            covering,
            size,
            chosen: Vec::new(),
            times_covered: vec![0; targets],
            uncovered: bits::full(targets).collect(),
            covered_once: vec![0; words_for(targets)],
            weights: vec![1; targets],
            dropped_at: vec![0; candidates],
            step: 0,
            random: Random::new(0),
        }
    }

    /// Goes on to a covering, or to the end of the pacer's slice.
    pub(super) fn run(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<CandidateId>>, Stop> {
        while !bits::is_empty(&self.uncovered) {
            if pacer.slice_is_over() {
                return Ok(None);
            }
            self.step += 1;
            let mut weighed = 0;
            if self.chosen.len() == self.size {
                bits::members(&self.uncovered).for_each(|target| self.weights[target] += 1);
                self.drop_one();
                weighed += self.size;
            }
            weighed += self.add_one();
            pacer.spend(1 + (weighed * (8 + self.uncovered.len()) / 128) as u64)?;
        }
        let candidates = (0..self.dropped_at.len()).map(|candidate| candidate as CandidateId);
        let spares = candidates.filter(|candidate| !self.chosen.contains(candidate));
        Ok(Some(self.chosen.iter().copied().chain(spares).take(self.size).collect()))
    }

    fn weight(&self, candidate: usize, among: &[u64]) -> u64 {
        let targets = bits::common(self.covering.covers.row(candidate), among);
        targets.map(|target| self.weights[target]).sum()
    }

    /// The newest choice stays, unless it is the only one.
    fn drop_one(&mut self) {
        let loss = |&place: &usize| self.weight(self.chosen[place].into(), &self.covered_once);
        let place = (0..self.size - 1).min_by_key(loss).unwrap_or(0);
        let dropped = usize::from(self.chosen.remove(place));
        self.dropped_at[dropped] = self.step;
        self.recount(dropped, -1);
    }

    /// Returns how many candidates it weighed.
    fn add_one(&mut self) -> usize {
        let nth = self.random.below(bits::len(&self.uncovered));
        let target = bits::members(&self.uncovered).nth(nth).expect("the set has that many");
        let coverers = self.covering.coverers.row(target);
        let merit = |&candidate: &usize| {
            let rested = self.step - self.dropped_at[candidate];
            (rested > 0, self.weight(candidate, &self.uncovered), rested)
        };
        let best = bits::members(coverers).max_by_key(merit).expect("every target has a coverer");
        self.chosen.push(best as CandidateId);
        self.recount(best, 1);
        bits::len(coverers)
    }

    fn recount(&mut self, candidate: usize, change: i32) {
        for target in bits::members(self.covering.covers.row(candidate)) {
            let times = self.times_covered[target].wrapping_add_signed(change);
            self.times_covered[target] = times;
            for (set, wanted) in [(&mut self.uncovered, 0), (&mut self.covered_once, 1)] {
                if times == wanted { bits::insert(set, target) } else { bits::remove(set, target) }
            }
        }
    }
}
