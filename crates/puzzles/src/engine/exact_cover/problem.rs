//! The problem as data: which candidates lie on which lines.

use std::fmt::Debug;
use std::ops::Range;

use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;

/// A candidate's place in the list that the problem was made from.
pub(crate) type Candidate = u32;

/// A line's number. The required lines come first.
pub(crate) type LineId = u32;

/// The rivals of a candidate, filled up with the candidate itself.
pub(crate) type Rivals = [Candidate; 8];

/// What a puzzle knows beyond its lines, with which the search can give up on a branch early.
pub(crate) trait Bound: Debug + Send + Sync {
    /// Whether the `open` required lines might still be filled, where each line has `room` for
    /// this many candidates.
    fn allows(&self, open: &[LineId], room: &[u32]) -> bool;
}

/// A problem whose candidates each lie on one line of each of `KINDS` kinds.
#[derive(Debug)]
pub(crate) struct ExactCover<const KINDS: usize> {
    lines_through: BudgetedVec<[LineId; KINDS]>,
    /// The candidates of line 0, then those of line 1, and so on.
    members: BudgetedVec<Candidate>,
    /// Where each line starts in `members`, and where the last one ends.
    starts: BudgetedVec<u32>,
    required: usize,
    /// Empty if there are none.
    rivals: BudgetedVec<Rivals>,
    /// Whether a line may be of one kind for one candidate, and of another for the next.
    pub(super) has_mixed_kinds: bool,
    pub(super) bound: Option<Box<dyn Bound>>,
}

impl<const KINDS: usize> ExactCover<KINDS> {
    /// With more candidates, `starts` would overflow.
    pub(crate) const MAX_CANDIDATES: usize = u32::MAX as usize / KINDS;

    /// The lines below `required` must be used. Candidates are tried in the order given.
    pub(crate) fn new(
        lines_through: BudgetedVec<[LineId; KINDS]>,
        required: usize,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        debug_assert!(lines_through.len() <= Self::MAX_CANDIDATES);
        debug_assert!(
            lines_through.iter().all(|lines| lines.iter().any(|&line| (line as usize) < required)),
            "the searches reach a candidate only through a required line"
        );
        let all_lines = lines_through.as_flattened();
        let lines = all_lines.iter().map(|&line| line as usize + 1).fold(required, usize::max);
        let mut starts = BudgetedVec::filled(lines + 1, 0, pacer)?;
        for lines in lines_through.iter() {
            pacer.spend(1)?;
            lines.iter().for_each(|&line| starts[line as usize] += 1);
        }
        for line in 0..lines {
            starts[line + 1] += starts[line];
        }
        // Filling each line from its end leaves `starts` at the beginnings.
        let mut members = BudgetedVec::filled(all_lines.len(), 0, pacer)?;
        for (candidate, lines) in lines_through.iter().enumerate().rev() {
            pacer.spend(1)?;
            for &line in lines {
                starts[line as usize] -= 1;
                members[starts[line as usize] as usize] = candidate as Candidate;
            }
        }
        let rivals = pacer.memory().vec();
        Ok(Self {
            lines_through,
            members,
            starts,
            required,
            rivals,
            has_mixed_kinds: false,
            bound: None,
        })
    }

    pub(crate) fn set_bound(&mut self, bound: impl Bound + 'static) {
        self.bound = Some(Box::new(bound));
    }

    /// Each candidate's rivals, who must name it in turn.
    pub(crate) fn set_rivals(&mut self, rivals: BudgetedVec<Rivals>) {
        debug_assert_eq!(rivals.len(), self.candidate_count());
        self.rivals = rivals;
    }

    /// Says that a line may come at any place among a candidate's lines, which still all differ.
    pub(crate) const fn mix_kinds(&mut self) {
        self.has_mixed_kinds = true;
    }

    #[inline]
    pub(super) fn rivals_of(&self, candidate: Candidate) -> &[Candidate] {
        self.rivals.get(candidate as usize).map_or(&[], |rivals| rivals)
    }

    pub(super) fn candidate_count(&self) -> usize {
        self.lines_through.len()
    }

    pub(crate) fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) const fn required_count(&self) -> usize {
        self.required
    }

    pub(super) const fn is_required(&self, line: LineId) -> bool {
        (line as usize) < self.required
    }

    #[inline]
    pub(super) fn lines_through(&self, candidate: Candidate) -> [LineId; KINDS] {
        self.lines_through[candidate as usize]
    }

    #[inline]
    fn span(&self, line: LineId) -> Range<usize> {
        self.starts[line as usize] as usize..self.starts[line as usize + 1] as usize
    }

    /// The candidates of a line, in rising order.
    #[inline]
    pub(crate) fn candidates_on(&self, line: LineId) -> &[Candidate] {
        &self.members[self.span(line)]
    }

    /// A line's kind, unless it has no candidate.
    pub(crate) fn kind_of(&self, line: LineId) -> Option<usize> {
        self.lines_through(*self.candidates_on(line).first()?).iter().position(|&own| own == line)
    }
}

/// How a slice of searching ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SliceResult {
    Found,
    Paused,
    Exhausted,
}
