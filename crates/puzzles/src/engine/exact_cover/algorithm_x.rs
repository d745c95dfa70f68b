//! The complete search, Knuth's Algorithm X: fill the tightest line first, and back up from a line
//! with no room.
//!
//! There are no dancing links. Both lists below change only at a boundary, so moving the two
//! boundaries back undoes any number of choices.
//!
//! ```text
//!  lines      [ still open ..... | filled, the latest first ]
//!                                ^ now.open
//!  ruled_out  [ by choice 1 | by choice 2 | ... | unused    ]
//!                                               ^ now.ruled_out
//! ```

use super::problem::{Candidate, ExactCover, LineId, SliceResult};
use crate::control::{Booking, Pacer, bytes_of};
use crate::error::Stop;
use crate::random::Random;

/// A depth-first search that can pause. It visits each solution once.
#[derive(Debug)]
pub(super) struct AlgorithmX<const KINDS: usize> {
    is_free: Vec<bool>,
    /// The free candidates of each line.
    room: Vec<u32>,
    /// The required lines, the open ones first. Restoring `now.open` opens the others again.
    lines: Vec<LineId>,
    place_in_lines: Vec<u32>,
    /// The candidates that are no longer free, oldest first, up to `now.ruled_out`.
    ruled_out: Vec<Candidate>,
    now: UndoPoint,
    /// How often each required line has run out of room, plus one.
    failures: Vec<u64>,
    branchings: Vec<Branching>,
    is_at_new_node: bool,
    _booking: Booking,
}

/// All that is needed to take back the choices made since.
#[derive(Clone, Copy, Debug)]
struct UndoPoint {
    open: usize,
    ruled_out: usize,
}

/// A line being filled with each of its free candidates in turn.
#[derive(Clone, Copy, Debug)]
struct Branching {
    line: LineId,
    /// How many of the line's candidates have been passed. The last of them is chosen.
    tried: usize,
    before: UndoPoint,
}

/// What a position calls for.
pub(super) enum Node {
    Solved,
    DeadEnd,
    Branch(LineId),
}

impl<const KINDS: usize> AlgorithmX<KINDS> {
    /// The memory of one search.
    pub(super) fn bytes(cover: &ExactCover<KINDS>) -> u64 {
        bytes_of::<bool>(cover.candidate_count())
            + bytes_of::<Candidate>(cover.candidate_count())
            + bytes_of::<u32>(cover.line_count())
            + bytes_of::<(LineId, u32, u64, Branching)>(cover.required_count())
    }

    /// A search for the solutions that hold every candidate of `opening`.
    pub(super) fn new(
        cover: &ExactCover<KINDS>,
        opening: &[Candidate],
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let candidates = cover.candidate_count();
        pacer.spend(1 + candidates as u64 / 8)?;
        let room = |line| cover.candidates_on(line).len() as u32;
        let mut search = Self {
            _booking: pacer.memory().book(Self::bytes(cover))?,
            is_free: vec![true; candidates],
            room: (0..cover.line_count() as LineId).map(room).collect(),
            lines: (0..cover.required_count() as LineId).collect(),
            place_in_lines: (0..cover.required_count() as u32).collect(),
            ruled_out: vec![0; candidates + 1],
            now: UndoPoint { open: cover.required_count(), ruled_out: 0 },
            failures: vec![1; cover.required_count()],
            branchings: Vec::new(),
            is_at_new_node: true,
        };
        for &candidate in opening {
            search.choose(cover, candidate);
        }
        Ok(search)
    }

    /// Searches on to the next solution, or pauses when the pacer's slice is over.
    pub(super) fn run(
        &mut self,
        cover: &ExactCover<KINDS>,
        pacer: &mut Pacer,
    ) -> Result<SliceResult, Stop> {
        while !pacer.slice_is_over() {
            if std::mem::take(&mut self.is_at_new_node) {
                match self.examine(cover) {
                    Node::Solved => return Ok(SliceResult::Found),
                    Node::DeadEnd => {}
                    Node::Branch(line) => {
                        self.branchings.push(Branching { line, tried: 0, before: self.now });
                    }
                }
            }
            let Some(candidate) = self.next_candidate(cover) else {
                return Ok(SliceResult::Exhausted);
            };
            let work = 1 + (self.choose(cover, candidate) + self.now.open) as u64 / 64;
            self.is_at_new_node = true;
            pacer.spend(work)?;
        }
        Ok(SliceResult::Paused)
    }

    /// Goes down from the start by random choices, and never back. If that ends in a solution, it
    /// gives the candidates, and the odds against this very descent.
    pub(super) fn descend_at_random(
        &mut self,
        cover: &ExactCover<KINDS>,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Option<(Vec<Candidate>, u64)>, Stop> {
        debug_assert!(self.branchings.is_empty());
        let (start, mut chosen, mut odds) = (self.now, Vec::new(), 1_u64);
        let is_solved = loop {
            let line = match self.examine(cover) {
                Node::Branch(line) => line,
                node => break matches!(node, Node::Solved),
            };
            let room = self.room[line as usize];
            odds = odds.saturating_mul(room.into());
            let candidate = self.free_on(cover, line).nth(random.below(room as usize));
            let candidate = candidate.expect("a line's room is its number of free candidates");
            pacer.spend(1 + (self.choose(cover, candidate) + self.now.open) as u64 / 64)?;
            chosen.push(candidate);
        };
        self.restore(cover, start);
        Ok(is_solved.then_some((chosen, odds)))
    }

    /// The candidates chosen after the opening.
    pub(super) fn chosen(&self, cover: &ExactCover<KINDS>) -> impl Iterator<Item = Candidate> {
        self.branchings
            .iter()
            .map(|branching| cover.candidates_on(branching.line)[branching.tried - 1])
    }

    /// Whether a paused search has already visited the solution that has these candidates on its lines.
    pub(super) fn has_passed(
        &self,
        cover: &ExactCover<KINDS>,
        chosen_on: impl Fn(LineId) -> Candidate,
    ) -> bool {
        let theirs = self.branchings.iter().map(|branching| chosen_on(branching.line));
        theirs.lt(self.chosen(cover))
    }

    pub(super) fn free_on(
        &self,
        cover: &ExactCover<KINDS>,
        line: LineId,
    ) -> impl Iterator<Item = Candidate> {
        cover
            .candidates_on(line)
            .iter()
            .copied()
            .filter(|&candidate| self.is_free[candidate as usize])
    }

    #[inline]
    pub(super) fn examine(&mut self, cover: &ExactCover<KINDS>) -> Node {
        let open = &self.lines[..self.now.open];
        let room_then_line =
            |&line: &LineId| u64::from(self.room[line as usize]) << 32 | u64::from(line);
        let Some(tightest) = open.iter().map(room_then_line).min() else { return Node::Solved };
        let line = tightest as LineId;
        match tightest >> 32 {
            0 => {
                self.failures[line as usize] += 1;
                Node::DeadEnd
            }
            1 => Node::Branch(line),
            _ if cover.bound.as_ref().is_some_and(|bound| !bound.allows(open, &self.room)) => {
                Node::DeadEnd
            }
            _ => Node::Branch(self.most_troubled(line)),
        }
    }

    /// The open line with the most failures for its room. Filling it early keeps the search from
    /// running into the same trouble under many unrelated choices.
    fn most_troubled(&self, tightest: LineId) -> LineId {
        let trouble = |line: LineId| {
            let spare = (self.room[line as usize] - 1) as f32;
            (self.failures[line as usize] as f32, spare * spare)
        };
        let mut best = (tightest, trouble(tightest));
        for &line in &self.lines[..self.now.open] {
            let ((failures, spare), (best_failures, best_spare)) = (trouble(line), best.1);
            if failures * best_spare > best_failures * spare {
                best = (line, (failures, spare));
            }
        }
        best.0
    }

    /// Takes choices back until a line has a candidate left to try.
    #[inline]
    fn next_candidate(&mut self, cover: &ExactCover<KINDS>) -> Option<Candidate> {
        loop {
            let mut branching = self.branchings.pop()?;
            self.restore(cover, branching.before);
            let untried = &cover.candidates_on(branching.line)[branching.tried..];
            if let Some(skipped) =
                untried.iter().position(|&candidate| self.is_free[candidate as usize])
            {
                branching.tried += skipped + 1;
                self.branchings.push(branching);
                return Some(untried[skipped]);
            }
        }
    }

    /// Chooses a free candidate, and tells how many candidates it looked at.
    #[inline]
    fn choose(&mut self, cover: &ExactCover<KINDS>, chosen: Candidate) -> usize {
        debug_assert!(self.is_free[chosen as usize]);
        let (mut end, mut looked_at) = (self.now.ruled_out, 0);
        for line in cover.lines_through(chosen) {
            if cover.is_required(line) {
                self.close(line);
            }
            let candidates = cover.candidates_on(line);
            looked_at += candidates.len();
            for &candidate in candidates {
                // Written whether free or not, since a branch here cannot be predicted.
                self.ruled_out[end] = candidate;
                end += usize::from(std::mem::take(&mut self.is_free[candidate as usize]));
            }
        }
        for &rival in cover.rivals_of(chosen) {
            self.ruled_out[end] = rival;
            end += usize::from(std::mem::take(&mut self.is_free[rival as usize]));
        }
        for &candidate in &self.ruled_out[self.now.ruled_out..end] {
            for line in cover.lines_through(candidate) {
                self.room[line as usize] -= 1;
            }
        }
        self.now.ruled_out = end;
        looked_at
    }

    #[inline]
    fn close(&mut self, line: LineId) {
        debug_assert!((self.place_in_lines[line as usize] as usize) < self.now.open);
        self.now.open -= 1;
        let last = self.lines[self.now.open];
        self.lines.swap(self.place_in_lines[line as usize] as usize, self.now.open);
        self.place_in_lines.swap(line as usize, last as usize);
    }

    #[inline]
    fn restore(&mut self, cover: &ExactCover<KINDS>, point: UndoPoint) {
        debug_assert!(point.ruled_out <= self.now.ruled_out && point.open >= self.now.open);
        for &candidate in &self.ruled_out[point.ruled_out..self.now.ruled_out] {
            self.is_free[candidate as usize] = true;
            for line in cover.lines_through(candidate) {
                self.room[line as usize] += 1;
            }
        }
        self.now = point;
    }
}
