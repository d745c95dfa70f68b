//! The methods in turns. Slices are measured in work, so the same one wins on every machine.

use std::sync::atomic::{AtomicU64, Ordering};

use num_bigint::BigUint;

use super::diagram::{Diagram, DiagramDraft, Path};
use super::problem::{CandidateId, Selection};
use super::search::{BranchAndBound, Halt, Subtree};
use super::swaps::Swaps;
use super::tally::Tally;
use crate::control::{Pacer, Workers};
use crate::error::Stop;

/// The work of one slice of searching: about a millisecond.
const SLICE: u64 = 4096;

/// A diagram is given up once it looks like having more nodes than this, of 12 bytes each. The
/// benchmark `pieces` has boards on both sides of it.
const MOST_NODES: u64 = 1 << 26;

/// With more rivalries or covers than this, even the plan of a diagram would take seconds.
const MOST_ENTRIES: usize = 1 << 22;

/// Subtrees differ widely in size, so it takes many to keep the threads busy.
const JOBS: usize = 1024;

/// Answers questions about one problem. All of them add to the same diagram.
#[derive(Debug)]
pub(crate) struct Selector {
    problem: Selection,
    diagram: DiagramState,
}

#[derive(Debug)]
enum DiagramState {
    NotBegun,
    Growing(DiagramDraft),
    Whole(Diagram),
    GivenUp,
}

/// A place in the list of the solutions of one size.
#[derive(Debug)]
pub(crate) struct Cursor {
    /// `None` if the diagram was whole before the search had found anything.
    search: Option<BranchAndBound>,
    has_found: bool,
    path: Path,
}

impl Selector {
    pub(crate) const fn new(problem: Selection) -> Self {
        Self { problem, diagram: DiagramState::NotBegun }
    }

    /// One solution of a `size`, which here and below is at most the number of candidates.
    pub(crate) fn find(
        &mut self,
        size: usize,
        pacer: &mut Pacer,
    ) -> Result<Option<Vec<CandidateId>>, Stop> {
        let (mut cursor, Self { problem, diagram }) = (self.list(size, pacer)?, self);
        let mut swaps = match &*problem {
            Selection::Covering(covering) if size > 0 => Some(Swaps::new(covering, size)),
            _ => None,
        };
        loop {
            match cursor.take_turn(problem, diagram, pacer)? {
                Halt::Solution => return Ok(Some(cursor.chosen().to_vec())),
                Halt::End => return Ok(None),
                Halt::SliceEnd => {}
            }
            // Most of the work of finding the best size is in proofs, where swaps are of no use.
            if let Some(swaps) = &mut swaps
                && let Some(found) = swaps.run(pacer.slice(SLICE / 4))?
            {
                return Ok(Some(found));
            }
        }
    }

    /// A cursor before the first solution of a `size`.
    pub(crate) fn list(&self, size: usize, pacer: &mut Pacer) -> Result<Cursor, Stop> {
        debug_assert!(size <= self.problem.candidates());
        let search = BranchAndBound::new(Subtree::whole(&self.problem, size, pacer)?, pacer);
        Ok(Cursor { search: Some(search), has_found: false, path: Path::before_first(size as u16) })
    }

    /// The next solution of a list. It is not called again after `None`.
    pub(crate) fn next<'a>(
        &mut self,
        cursor: &'a mut Cursor,
        pacer: &mut Pacer,
    ) -> Result<Option<&'a [CandidateId]>, Stop> {
        loop {
            match cursor.take_turn(&self.problem, &mut self.diagram, pacer)? {
                Halt::Solution => return Ok(Some(cursor.chosen())),
                Halt::End => return Ok(None),
                Halt::SliceEnd => {}
            }
        }
    }

    /// The number of solutions of a `size`. Once the diagram is given up, it uses all threads.
    pub(crate) fn count(&mut self, size: usize, pacer: &mut Pacer) -> Result<BigUint, Stop> {
        let Self { problem, diagram } = self;
        let mut search = BranchAndBound::new(Subtree::whole(problem, size, pacer)?, pacer);
        let mut tally = Tally::default();
        loop {
            if let DiagramState::Whole(diagram) = diagram {
                return diagram.count(size as u16, pacer);
            } else if search.run(problem, Some(&mut tally), pacer.slice(SLICE))? == Halt::End {
                return tally.total(pacer);
            } else if matches!(diagram, DiagramState::GivenUp) {
                return count_in_jobs(problem, search, tally, pacer);
            }
            diagram.take_turn(problem, pacer)?;
        }
    }
}

impl Cursor {
    fn chosen(&self) -> &[CandidateId] {
        self.search.as_ref().map_or(self.path.taken(), BranchAndBound::chosen)
    }

    /// The method that finds the first solution lists them all.
    fn take_turn(
        &mut self,
        problem: &Selection,
        diagram: &mut DiagramState,
        pacer: &mut Pacer,
    ) -> Result<Halt, Stop> {
        if let DiagramState::Whole(diagram) = diagram
            && !self.has_found
        {
            self.search = None;
            pacer.spend(1 + problem.candidates() as u64 / 64)?;
            return Ok(if self.path.advance(diagram) { Halt::Solution } else { Halt::End });
        }
        let search = self.search.as_mut().expect("only a whole diagram replaces the search");
        let halt = search.run(problem, None, pacer.slice(SLICE))?;
        self.has_found |= halt == Halt::Solution;
        if halt == Halt::SliceEnd && !self.has_found {
            diagram.take_turn(problem, pacer)?;
        }
        Ok(halt)
    }
}

impl DiagramState {
    /// Adds layers until the diagram has had half of the call's work. A lack of memory only ends
    /// the diagram, since the search needs next to none.
    fn take_turn(&mut self, problem: &Selection, pacer: &mut Pacer) -> Result<(), Stop> {
        match self.grow(problem, pacer) {
            Err(Stop::MemoryLimit(_) | Stop::OutOfMemory) => *self = Self::GivenUp,
            outcome => outcome?,
        }
        Ok(())
    }

    fn grow(&mut self, problem: &Selection, pacer: &mut Pacer) -> Result<(), Stop> {
        loop {
            match self {
                Self::NotBegun if problem.effects().entries() > MOST_ENTRIES => {
                    *self = Self::GivenUp;
                }
                Self::NotBegun => *self = Self::Growing(DiagramDraft::new(problem, pacer)?),
                Self::Growing(draft) if draft.forecast() > MOST_NODES => *self = Self::GivenUp,
                Self::Growing(draft) if 2 * draft.work() <= pacer.spent() => {
                    if let Some(diagram) = draft.grow(pacer)? {
                        *self = Self::Whole(diagram);
                    }
                }
                _ => return Ok(()),
            }
        }
    }
}

/// Finishes the count of a search that has run.
fn count_in_jobs(
    problem: &Selection,
    search: BranchAndBound,
    mut tally: Tally,
    pacer: &mut Pacer,
) -> Result<BigUint, Stop> {
    let mut jobs = search.into_rest(problem, pacer)?;
    jobs.sort_by_key(|job| job.left);
    while jobs.len() < JOBS
        && let Some(largest) = jobs.pop()
    {
        let mut search = BranchAndBound::new(largest, pacer);
        search.run(problem, Some(&mut tally), pacer.slice(0))?;
        jobs.extend(search.into_rest(problem, pacer)?);
        jobs.sort_by_key(|job| job.left);
    }

    let (meter, total, finished) = (pacer.meter(), jobs.len() as u64, &AtomicU64::new(0));
    let new_worker = || {
        let mut pacer = meter.pacer();
        move |job| {
            let mut tally = Tally::default();
            BranchAndBound::new(job, &pacer).run(problem, Some(&mut tally), &mut pacer)?;
            meter.report(finished.fetch_add(1, Ordering::Relaxed) + 1, total);
            tally.total(&mut pacer)
        }
    };
    let workers = Workers::new(meter.threads().min(jobs.len()));
    let counts = workers.map(jobs.into_iter().rev(), new_worker)?;
    Ok(tally.total(pacer)? + counts.into_iter().sum::<BigUint>())
}
