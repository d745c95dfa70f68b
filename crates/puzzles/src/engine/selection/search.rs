//! Branch and bound.
//!
//! A *node* is the set of open candidates, followed by the set of uncovered targets. Its branches
//! are candidates of which every solution has one. Each is chosen in turn and then closed, so no
//! solution is met twice.

use super::bits::{self, words_for};
use super::covering_bound::{CoveringBound, Remainder};
use super::packing_bound::PackingBound;
use super::problem::{CandidateId, Selection};
use super::tally::Tally;
use crate::control::{Booking, BudgetedVec, Pacer, bytes_of};
use crate::error::Stop;

/// A node, and how many candidates are left to choose there.
#[derive(Debug)]
pub(super) struct Subtree {
    node: BudgetedVec<u64>,
    pub(super) left: usize,
}

impl Subtree {
    pub(super) fn whole(problem: &Selection, size: usize, pacer: &mut Pacer) -> Result<Self, Stop> {
        let words = bits::full(problem.candidates()).chain(bits::full(problem.targets()));
        Ok(Self { node: BudgetedVec::collect(node_len(problem), words, pacer)?, left: size })
    }
}

const fn node_len(problem: &Selection) -> usize {
    words_for(problem.candidates()) + words_for(problem.targets())
}

/// Where a slice of searching ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Solution,
    SliceEnd,
    End,
}

/// A depth-first search that can pause.
#[derive(Debug)]
pub(super) struct BranchAndBound {
    size: usize,
    /// The node at each depth, end to end.
    nodes: BudgetedVec<u64>,
    chosen: Vec<CandidateId>,
    /// The branches yet to be tried, of all depths.
    untried: Vec<CandidateId>,
    /// Where those of each depth begin.
    starts: Vec<usize>,
    is_at_new_node: bool,
    packing_bound: PackingBound,
    covering_bound: CoveringBound,
    finishers: Vec<u64>,
    booking: Booking,
}

impl BranchAndBound {
    pub(super) fn new(start: Subtree, pacer: &Pacer) -> Self {
        Self {
            size: start.left,
            nodes: start.node,
            chosen: Vec::new(),
            untried: Vec::new(),
            starts: Vec::new(),
            is_at_new_node: true,
            packing_bound: PackingBound::default(),
            covering_bound: CoveringBound::default(),
            finishers: Vec::new(),
            booking: pacer.memory().empty_booking(),
        }
    }

    /// The solution that the search has halted at.
    pub(super) fn chosen(&self) -> &[CandidateId] {
        &self.chosen
    }

    /// Searches on, for at least one node. With a `tally` it enters solutions there, and does not
    /// halt at them.
    pub(super) fn run(
        &mut self,
        problem: &Selection,
        mut tally: Option<&mut Tally>,
        pacer: &mut Pacer,
    ) -> Result<Halt, Stop> {
        loop {
            if !std::mem::take(&mut self.is_at_new_node) && !self.enter_next(problem)? {
                return Ok(Halt::End);
            }
            let (work, is_solved) = self.examine(problem, tally.as_deref_mut());
            pacer.spend(work as u64)?;
            if is_solved {
                return Ok(Halt::Solution);
            } else if pacer.slice_is_over() {
                return Ok(Halt::SliceEnd);
            }
        }
    }

    /// What remains of a search that has run, as subtrees.
    pub(super) fn into_rest(
        mut self,
        problem: &Selection,
        pacer: &mut Pacer,
    ) -> Result<Vec<Subtree>, Stop> {
        debug_assert!(!self.is_at_new_node);
        let (mut rest, len) = (Vec::new(), node_len(problem));
        while self.enter_next(problem)? {
            let words = self.nodes[self.chosen.len() * len..].iter().copied();
            let node = BudgetedVec::collect(len, words, pacer)?;
            rest.push(Subtree { node, left: self.size - self.chosen.len() });
        }
        Ok(rest)
    }

    /// Lists the branches of the newest node. Returns the work, and whether to halt here.
    #[inline]
    fn examine(&mut self, problem: &Selection, tally: Option<&mut Tally>) -> (usize, bool) {
        let (depth, len) = (self.chosen.len(), node_len(problem));
        let (open, uncovered) =
            self.nodes[depth * len..][..len].split_at_mut(words_for(problem.candidates()));
        let (left, uncovered) = (self.size - depth, &*uncovered);
        self.starts.push(self.untried.len());
        let branches = &mut self.untried;
        match (problem, left, tally) {
            (_, 0, None) => return (1, bits::is_empty(uncovered)),
            (_, 0, Some(tally)) => tally.met += u128::from(bits::is_empty(uncovered)),
            (_, 1, tally) => {
                open.clone_into(&mut self.finishers);
                if let Selection::Covering(covering) = problem {
                    bits::members(uncovered).all(|target| {
                        bits::intersect(&mut self.finishers, covering.coverers.row(target))
                    });
                }
                match tally {
                    Some(tally) => tally.met += bits::len(&self.finishers) as u128,
                    None => branches.extend(bits::members(&self.finishers).map(as_candidate)),
                }
            }
            (Selection::Packing(packing), ..) => {
                return (self.packing_bound.branch(packing, open, left, branches), false);
            }
            (Selection::Covering(covering), ..) if !bits::is_empty(uncovered) => {
                let node = &mut Remainder { open, uncovered, left, depth };
                return (self.covering_bound.branch(covering, node, branches), false);
            }
            (.., Some(tally)) => *tally.spare.entry((bits::len(open), left)).or_default() += 1,
            (.., None) => branches.extend(bits::members(open).skip(left - 1).map(as_candidate)),
        }
        (1 + len / 64, false)
    }

    /// Backs up to a node that has a branch left, and takes it. False if there is none.
    #[inline]
    fn enter_next(&mut self, problem: &Selection) -> Result<bool, Stop> {
        while self.starts.pop_if(|start| *start == self.untried.len()).is_some() {}
        let Some(candidate) = self.untried.pop() else { return Ok(false) };
        let (depth, len) = (self.starts.len() - 1, node_len(problem));
        self.chosen.truncate(depth);
        self.chosen.push(candidate);
        if self.nodes.len() < (depth + 2) * len {
            self.nodes.lengthen((depth + 2) * len, 0)?;
            // A depth has at most a branch for each candidate, and a weight for each target.
            self.booking.grow(
                bytes_of::<CandidateId>(problem.candidates()) + bytes_of::<i64>(problem.targets()),
            )?;
        }
        let (parent, child) = self.nodes[depth * len..][..2 * len].split_at_mut(len);
        bits::remove(parent, candidate.into());
        child.copy_from_slice(parent);
        // Rivals are struck off the open candidates, and targets off the uncovered: the last set.
        let effects = problem.effects().row(candidate.into());
        bits::remove_all(&mut child[len - effects.len()..], effects);
        Ok(true)
    }
}

const fn as_candidate(member: usize) -> CandidateId {
    member as CandidateId
}
