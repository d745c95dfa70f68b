//! Local search: choose a candidate on an empty line, and evict those that share a line with it.
//!
//! It proves nothing, but on large problems with some room to spare it finds a solution long before
//! backtracking has undone one early mistake.

use super::problem::{Candidate, ExactCover, LineId, SliceResult};
use crate::control::{Booking, Pacer, bytes_of};
use crate::error::Stop;
use crate::random::Random;

const NOBODY: Candidate = Candidate::MAX;

/// Candidates that never share a line, while some required lines are still empty.
#[derive(Debug)]
pub(super) struct LocalSearch<const KINDS: usize> {
    chosen_on: Vec<Candidate>,
    /// Every empty required line, and some that have been filled since.
    empty: Vec<LineId>,
    /// A required line gains weight each time it has to be filled, so hard lines are evicted least.
    weights: Vec<u64>,
    /// The step at which each candidate was last evicted.
    evicted_at: Vec<u64>,
    step: u64,
    _booking: Booking,
}

impl<const KINDS: usize> LocalSearch<KINDS> {
    pub(super) fn new(cover: &ExactCover<KINDS>, pacer: &Pacer) -> Result<Self, Stop> {
        let lines = 0..cover.line_count() as LineId;
        let bytes = bytes_of::<(Candidate, LineId, u64)>(cover.line_count())
            + bytes_of::<u64>(cover.candidate_count());
        Ok(Self {
            _booking: pacer.memory().book(bytes)?,
            chosen_on: vec![NOBODY; cover.line_count()],
            empty: (0..cover.required_count() as LineId).collect(),
            weights: lines.map(|line| cover.is_required(line).into()).collect(),
            evicted_at: vec![0; cover.candidate_count()],
            step: 0,
        })
    }

    /// Goes on to a solution, or pauses when the pacer's slice is over.
    pub(super) fn run(
        &mut self,
        cover: &ExactCover<KINDS>,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<SliceResult, Stop> {
        while !pacer.slice_is_over() {
            let Some(line) = self.pick_empty(random) else { return Ok(SliceResult::Found) };
            let candidates = cover.candidates_on(line);
            // Among equals, the candidate left longest ago, so that the search does not go in circles.
            let cheapest = candidates.iter().min_by_key(|&&candidate| {
                (self.price(cover, candidate), self.evicted_at[candidate as usize])
            });
            let Some(&candidate) = cheapest else { return Ok(SliceResult::Exhausted) };
            self.step += 1;
            self.weights[line as usize] += 1;
            self.choose(cover, candidate);
            pacer.spend(1 + candidates.len() as u64 / 4)?;
        }
        Ok(SliceResult::Paused)
    }

    /// The candidate of a required line, once a solution is found.
    pub(super) fn chosen_on(&self, line: LineId) -> Candidate {
        self.chosen_on[line as usize]
    }

    fn pick_empty(&mut self, random: &mut Random) -> Option<LineId> {
        while !self.empty.is_empty() {
            let line = self.empty.swap_remove(random.below(self.empty.len()));
            if self.chosen_on(line) == NOBODY {
                return Some(line);
            }
        }
        None
    }

    /// The weight of the lines that `candidate` would empty, less those that it would fill.
    fn price(&self, cover: &ExactCover<KINDS>, candidate: Candidate) -> i64 {
        let weight = |candidate| -> i64 {
            cover
                .lines_through(candidate)
                .iter()
                .map(|&line| self.weights[line as usize] as i64)
                .sum()
        };
        let sharers = cover.lines_through(candidate).map(|line| self.chosen_on(line));
        let is_new =
            |&kind: &usize| sharers[kind] != NOBODY && !sharers[..kind].contains(&sharers[kind]);
        let rivals =
            cover.rivals_of(candidate).iter().filter(|&&rival| self.is_chosen(cover, rival));
        (0..KINDS).filter(is_new).map(|kind| weight(sharers[kind])).sum::<i64>()
            + rivals.map(|&rival| weight(rival)).sum::<i64>()
            - weight(candidate)
    }

    fn is_chosen(&self, cover: &ExactCover<KINDS>, candidate: Candidate) -> bool {
        self.chosen_on(cover.lines_through(candidate)[0]) == candidate
    }

    fn choose(&mut self, cover: &ExactCover<KINDS>, candidate: Candidate) {
        for &rival in cover.rivals_of(candidate) {
            if self.is_chosen(cover, rival) {
                self.evict(cover, rival);
            }
        }
        for line in cover.lines_through(candidate) {
            if self.chosen_on(line) != NOBODY {
                self.evict(cover, self.chosen_on(line));
            }
            self.chosen_on[line as usize] = candidate;
        }
    }

    fn evict(&mut self, cover: &ExactCover<KINDS>, evicted: Candidate) {
        self.evicted_at[evicted as usize] = self.step;
        for line in cover.lines_through(evicted) {
            debug_assert_eq!(self.chosen_on(line), evicted);
            self.chosen_on[line as usize] = NOBODY;
            if cover.is_required(line) {
                self.empty.push(line);
            }
        }
    }
}
