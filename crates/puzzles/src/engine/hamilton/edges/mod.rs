//! What the searches over edges share: deciding, propagating, matching and learning.
//!
//! It is a SAT solver with a variable for each edge. Three constraints are built in rather than
//! written as clauses: each vertex has two edges, no cycle closes early, and a cover by cycles
//! still exists. An owner drives it so:
//!
//! ```text
//! loop {
//!     match propagate() {
//!         Some(conflict) => recover(conflict),    learn a nogood and backjump, or fail
//!         None => decide(some literal),           or return cycle(), if the cover is one
//!     }
//! }
//! ```

mod assignment;
mod blossoms;
mod cdcl;
mod cycle_cover;
mod literal;
mod nogoods;
mod sequential_counter;

use smallvec::SmallVec;

use super::ring::Ring;
use crate::control::{Booking, Pacer};
use crate::engine::graph::{Edge, Footprint, Key, Vertex};
use crate::engine::hamilton::no_cycle::{NoCycle, Obstacle};
use crate::error::Stop;
pub(super) use assignment::Assignment;
use assignment::{Antecedent, Clash};
use cdcl::Cdcl;
pub(super) use cdcl::Conflict;
pub(super) use cycle_cover::CycleCover;
pub(super) use literal::{Literal, Value, Variable};

/// The state of a search that decides, edge by edge, what is in the cycle.
///
/// It heeds the edges between pinned slots, but not how long the gaps are. What to decide is up
/// to its owner: the nogoods keep the search exact whatever that is.
#[derive(Clone, Debug)]
pub(super) struct EdgeSearch<'r> {
    cdcl: Cdcl<'r>,
    cover: CycleCover<'r>,
    conflicts_left: u32,
    restarts: u32,
    literals_allowed: usize,
    memory: Booking,
    nogood_memory: Booking,
}

impl<'r> EdgeSearch<'r> {
    pub(super) const FOOTPRINT: Footprint = Cdcl::FOOTPRINT.and(CycleCover::FOOTPRINT);

    /// Restarts are cheap, since the cover stays, and they free a search from a bad early decision.
    /// This and the next are measured by the `holes` rows of the `tour_search` benchmark.
    const CONFLICTS_A_RESTART: u32 = 32;
    /// The length of all learnt nogoods at which half are first forgotten: few enough for the
    /// cache, and more than most rings ever learn.
    const LITERALS_ALLOWED_AT_FIRST: usize = 100_000;

    /// Follows the forced edges and finds a first cover. Either may show that there is no solution.
    pub(super) fn new(ring: &'r Ring, pacer: &mut Pacer) -> Result<Self, NoCycle> {
        let without_sides = Self::FOOTPRINT.and(CycleCover::SECOND_ROLES);
        let footprint = if ring.has_sides() { Self::FOOTPRINT } else { without_sides };
        let memory = footprint.book(&ring.graph, pacer)?;
        let mut cdcl = Cdcl::new(&ring.graph);
        for edge in ring.given_edges()? {
            cdcl.assignment.add(Literal::taken(edge), Antecedent::Assumed);
        }
        let settled = ring.graph.vertices().try_for_each(|vertex| cdcl.assignment.settle(vertex));
        settled.map_err(|clash| obstacle(ring, clash))?;
        if let Some(Conflict::Clash(clash)) = cdcl.propagate(pacer)? {
            return Err(obstacle(ring, clash).into());
        }

        let mut cover = CycleCover::new(ring, &cdcl.assignment, pacer)?;
        if let Some(shortage) = cover.repair(&cdcl.assignment, pacer)? {
            let mut group = shortage.group;
            group.retain(|&vertex| !ring.is_hub(vertex));
            let named = |&vertex| Obstacle::TooFewNeighbours { group: group.len(), vertex };
            return Err(group.first().map_or(Obstacle::Exhausted, named).into());
        }
        Ok(Self {
            cdcl,
            cover,
            conflicts_left: Self::CONFLICTS_A_RESTART,
            restarts: 0,
            literals_allowed: Self::LITERALS_ALLOWED_AT_FIRST,
            memory,
            nogood_memory: pacer.memory().empty_booking(),
        })
    }

    /// A copy to search on its own, if there is memory for one.
    pub(super) fn fork(&self, pacer: &Pacer) -> Result<Self, Stop> {
        drop(pacer.memory().book(self.memory.bytes() + self.nogood_memory.bytes())?);
        Ok(self.clone())
    }

    /// Books the nogoods, and the variables that are not edges, as far as they have grown.
    pub(super) fn book_nogoods(&mut self) -> Result<(), Stop> {
        self.nogood_memory.resize(self.cdcl.grown_bytes())
    }

    pub(super) fn assignment(&self) -> &Assignment<'r> {
        &self.cdcl.assignment
    }

    pub(super) fn cover(&self) -> &CycleCover<'r> {
        &self.cover
    }

    /// The cover, for a caller that swaps open edges and leaves it whole.
    pub(super) fn cover_mut(&mut self) -> (&mut CycleCover<'r>, &Assignment<'r>) {
        (&mut self.cover, &self.cdcl.assignment)
    }

    /// How much a variable has had to do with recent conflicts. Only the order has meaning.
    pub(super) fn activity(&self, variable: impl Into<Variable>) -> u32 {
        self.cdcl.activity(variable.into()).to_bits()
    }

    pub(super) fn new_variable(&mut self) -> Variable {
        self.cdcl.new_variable()
    }

    /// States, before any decision, that no solution has all of these literals.
    pub(super) fn forbid(
        &mut self,
        literals: impl IntoIterator<Item = Literal>,
    ) -> Result<(), Obstacle> {
        let Cdcl { assignment, nogoods, .. } = &mut self.cdcl;
        let open: SmallVec<[Literal; 8]> =
            literals.into_iter().filter(|&literal| !assignment.holds(literal)).collect();
        match *open {
            _ if open.iter().any(|literal| assignment.holds(literal.negated())) => {}
            [] => return Err(Obstacle::Exhausted),
            [literal] => assignment.add(literal.negated(), Antecedent::Assumed),
            _ => nogoods.add_rule(&open, assignment),
        }
        Ok(())
    }

    /// Tries a literal whose variable is open.
    pub(super) fn decide(&mut self, literal: Literal) {
        self.cdcl.decide(literal);
    }

    pub(super) fn decisions(&self) -> impl Iterator<Item = Literal> {
        self.cdcl.decisions()
    }

    /// Takes back every decision.
    pub(super) fn restart(&mut self) {
        self.cdcl.backjump(0);
    }

    /// The answer, once the cover is a single cycle.
    pub(super) fn cycle(&self) -> Vec<Vertex> {
        self.cover.cycle(Vertex::at(0)).collect()
    }

    /// Drops an open edge that no solution with the decisions so far can use.
    pub(super) fn rule_out(&mut self, edge: Edge) {
        self.cdcl.assignment.add(Literal::dropped(edge), Antecedent::Decisions);
    }

    /// The conflict to report when no solution has all the decisions so far.
    pub(super) fn blame_decisions(&self) -> Conflict {
        Conflict::Literals(self.cdcl.decisions().collect())
    }

    /// Draws the consequences of new literals, and brings the cover into line with them.
    pub(super) fn propagate(&mut self, pacer: &mut Pacer) -> Result<Option<Conflict>, Stop> {
        if let Some(conflict) = self.cdcl.propagate(pacer)? {
            return Ok(Some(conflict));
        }
        let (news, assignment) = (self.cdcl.news(), &self.cdcl.assignment);
        assignment.trail()[news]
            .iter()
            .for_each(|&(literal, _)| self.cover.obey(literal, assignment));
        Ok(self.cover.repair(assignment, pacer)?.map(Conflict::Shortage))
    }

    /// Takes edges for good, before any decision. Returns false, and is of no further use, if that
    /// leaves no cover.
    pub(super) fn assume(&mut self, edges: &[Edge], pacer: &mut Pacer) -> Result<bool, Stop> {
        for &edge in edges {
            if self.assignment().is_open(edge) {
                self.cdcl.assignment.add(Literal::taken(edge), Antecedent::Assumed);
            }
        }
        Ok(self.propagate(pacer)?.is_none())
    }

    /// Learns from a conflict and backjumps. With none to blame, there is no solution.
    pub(super) fn recover(&mut self, conflict: Conflict, pacer: &mut Pacer) -> Result<(), NoCycle> {
        if !self.cdcl.learn(conflict, pacer)? {
            return Err(Obstacle::Exhausted.into());
        }
        self.conflicts_left -= 1;
        if self.conflicts_left == 0 {
            self.restarts += 1;
            self.conflicts_left = Self::CONFLICTS_A_RESTART << (self.restarts.trailing_zeros() / 2);
            self.restart();
        }
        if self.cdcl.nogoods.literals_learnt() > self.literals_allowed {
            self.literals_allowed += self.literals_allowed / 10;
            self.restart();
            self.cdcl.nogoods.forget(&self.cdcl.assignment);
        }
        Ok(self.book_nogoods()?)
    }
}

fn obstacle(ring: &Ring, clash: Clash) -> Obstacle {
    let unless_hub = |vertex: Vertex| Some(vertex).filter(|&vertex| !ring.is_hub(vertex));
    let obstacle = match clash {
        Clash::TooMany(at) | Clash::TooFew(at) => unless_hub(at).map(Obstacle::ForcedClash),
        Clash::Loop(edge) => {
            ring.graph.ends(edge).into_iter().find_map(unless_hub).map(Obstacle::ForcedLoop)
        }
    };
    obstacle.unwrap_or(Obstacle::Exhausted)
}
