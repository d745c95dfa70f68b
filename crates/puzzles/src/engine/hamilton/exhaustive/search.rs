//! Walking the tree of decisions, and guessing its size.

use std::sync::Arc;

use super::branching::BranchOrder;
use super::cut_ring::CutRing;
use super::fragments::{EdgeState, Fragments, TrailPoint};
use crate::control::{BudgetedVec, Pacer};
use crate::engine::graph::{Link, Vertex};
use crate::engine::hamilton::ring::Ring;
use crate::error::Stop;
use crate::random::Random;

/// A depth-first search that can be left and taken up again.
///
/// A ring with a single pin can be filled by each cycle in two directions. The search meets one.
#[derive(Clone, Debug)]
pub(crate) struct ExhaustiveSearch {
    ring: Arc<CutRing>,
    fragments: Fragments,
    branching: BranchOrder,
    /// The edges that were taken by choice and are yet to be dropped, each with the mark before it.
    choices: BudgetedVec<(Vertex, Link, TrailPoint)>,
    /// Whether the search is to go down from where it stands, and not back.
    is_alive: bool,
    /// The root of the tree, for the probes to start from. `None` if the rules clash there.
    root: Option<Fragments>,
    random: Random,
    probes: u64,
    /// The sum of the probes' estimates.
    probed_work: f64,
}

/// Why the search has paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    Found,
    SliceIsOver,
    Finished,
}

impl ExhaustiveSearch {
    /// The nanoseconds of a unit of work, to be weighed against other methods'. The benchmark is
    /// `tour_count`, on the (2,3) leaper.
    pub(crate) const TIME_PER_UNIT: f64 = 55.0;
    /// No search gets through a tree of this size, so a probe need not go on.
    const ENDLESS: f64 = 1e18;

    /// Pins that follow each other must share an edge.
    pub(crate) fn new(ring: &Ring, pacer: &mut Pacer) -> Result<Self, Stop> {
        Self::starting_with(&[], ring, pacer)
    }

    /// A search that goes straight to a known solution, given as the vertex of each slot but the
    /// hubs', and then to those most like it.
    pub(crate) fn starting_with(
        first: &[Vertex],
        ring: &Ring,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let ring = Arc::new(CutRing::new(ring, first, pacer)?);
        let mut fragments = Fragments::new(&ring, pacer)?;
        let is_alive = fragments.propagate(&ring).is_ok();
        pacer.spend(ring.graph.edge_count() as u64)?;
        Ok(Self {
            branching: BranchOrder::new(&ring, &fragments, pacer)?,
            root: is_alive.then(|| fragments.clone()),
            ring,
            fragments,
            choices: pacer.memory().vec(),
            is_alive,
            random: Random::new(0),
            probes: 0,
            probed_work: 0.0,
        })
    }

    /// Goes on to the next solution, or to the end of the pacer's slice.
    pub(crate) fn advance(&mut self, pacer: &mut Pacer) -> Result<Pause, Stop> {
        let Self { ring, fragments, branching, choices, is_alive, .. } = self;
        while !pacer.slice_is_over() {
            let (from, link, state, work) = if !*is_alive {
                let Some((from, link, mark)) = choices.pop() else { return Ok(Pause::Finished) };
                fragments.undo(mark);
                (from, link, EdgeState::Dropped, 0)
            } else if fragments.is_complete() {
                *is_alive = false;
                return Ok(Pause::Found);
            } else {
                let (from, work) = branching.choose(fragments, ring);
                let link = fragments.first_open_link(from, ring);
                choices.push((from, link, fragments.mark()))?;
                (from, link, EdgeState::Taken, work)
            };
            let before = fragments.decided();
            *is_alive = fragments.decide(from, link, state, ring).is_ok();
            let forced = fragments.decided() - before;
            branching.learn([from, link.to], forced, !*is_alive);
            pacer.spend(1 + work + forced as u64)?;
        }
        Ok(Pause::SliceIsOver)
    }

    /// The vertex of each slot, in the solution just found.
    pub(crate) fn slots(&self) -> Vec<Vertex> {
        debug_assert!(self.fragments.is_complete());
        self.ring.slots(|edge| self.fragments.edges[edge] == EdgeState::Taken)
    }

    /// Improves the [estimate](Self::estimated_work) by one more probe.
    ///
    /// This is Knuth's estimator: go down at random, and suppose that at each depth all nodes are
    /// like the one that was met. Its mean is exact, so it is seldom far too high. It is often too
    /// low.
    pub(crate) fn probe(&mut self, pacer: &mut Pacer) -> Result<(), Stop> {
        self.probes += 1;
        let Self { ring, root: Some(fragments), branching, random, .. } = self else {
            return pacer.spend(1);
        };
        let (root, mut nodes) = (fragments.mark(), 1.0);
        while !fragments.is_complete() && nodes < Self::ENDLESS {
            let (from, mut work) = branching.choose(fragments, ring);
            let (link, mark) = (fragments.first_open_link(from, ring), fragments.mark());
            // Trying both children spares the probe a death that the other would survive.
            let mut states = [EdgeState::Taken, EdgeState::Dropped];
            random.shuffle(&mut states);
            let before = fragments.decided();
            let lives = states.map(|state| {
                let lives = fragments.decide(from, link, state, ring).is_ok();
                work += 1 + (fragments.decided() - before) as u64;
                fragments.undo(mark);
                lives
            });
            self.probed_work += nodes * work as f64;
            pacer.spend(work + work / 2)?;
            let Some(child) = lives.iter().position(|&lives| lives) else { break };
            nodes *= if lives == [true; 2] { 2.0 } else { 1.0 };
            _ = fragments.decide(from, link, states[child], ring);
        }
        fragments.undo(root);
        pacer.spend(1)
    }

    pub(crate) fn probes(&self) -> u64 {
        self.probes
    }

    /// Whether the probes have shown that there is no point in searching, or in probing further.
    pub(crate) fn is_endless(&self) -> bool {
        self.estimated_work() >= Self::ENDLESS
    }

    /// The work of the whole search, as far as the probes can tell.
    pub(crate) fn estimated_work(&self) -> f64 {
        self.probed_work / self.probes.max(1) as f64
    }
}
