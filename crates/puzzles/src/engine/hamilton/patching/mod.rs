//! The search for one cycle through every vertex, after Karp's patching method.
//!
//! A matching gives a cover of cycles, and swaps merge most of them. For each cycle that stays
//! apart the search decides on an edge out of it, and the matching bends the cover round that.

mod merge;

use super::edges::{Assignment, Conflict, EdgeSearch, Literal};
use super::ring::Ring;
use crate::control::{Booking, Pacer};
use crate::engine::graph::{Edge, Footprint, Key, Vertex};
use crate::engine::hamilton::no_cycle::NoCycle;
use crate::error::Stop;
use crate::random::Random;
use merge::Cycles;

/// An exact search for a ring with at most one gap, whose length then looks after itself.
#[derive(Debug)]
pub(super) struct PatchingSearch<'r> {
    ring: &'r Ring,
    edges: EdgeSearch<'r>,
    cycles: Cycles,
    /// The edges to decide next, last first.
    exits: Vec<Edge>,
    random: Random,
    _memory: Booking,
}

impl<'r> PatchingSearch<'r> {
    pub(super) const FOOTPRINT: Footprint = Footprint::of::<([Vertex; 2], u32), ()>();

    pub(super) fn new(
        ring: &'r Ring,
        edges: EdgeSearch<'r>,
        seed: u64,
        pacer: &Pacer,
    ) -> Result<Self, Stop> {
        let _memory = Self::FOOTPRINT.book(&ring.graph, pacer)?;
        let cycles = Cycles::new(&ring.graph);
        Ok(Self { ring, edges, cycles, exits: Vec::new(), random: Random::new(seed), _memory })
    }

    /// Takes back every decision, and returns what is known without them.
    pub(super) fn certainties(&mut self) -> &Assignment<'r> {
        self.edges.restart();
        self.edges.assignment()
    }

    /// Makes the next cycle unlike the last: it is to have a new end at each hub, and some random edges.
    pub(super) fn scramble(&mut self, edges: usize) {
        self.edges.restart();
        let (graph, random) = (&self.ring.graph, &mut self.random);
        self.exits.extend((0..edges).map(|_| Edge::at(random.below(graph.edge_count()))));
        for hub in self.ring.hubs() {
            self.exits.push(graph.links(hub)[random.below(graph.degree(hub))].edge);
        }
    }

    /// Searches until its slice of work is over, and then returns `None`.
    pub(super) fn run(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Vertex>>, NoCycle> {
        while !pacer.slice_is_over() {
            let mut conflict = self.edges.propagate(pacer)?;
            if conflict.is_none() && self.exits.is_empty() {
                let (cover, assignment) = self.edges.cover_mut();
                let apart = self.cycles.merge(&self.ring.graph, cover, assignment, pacer)?;
                if apart.is_empty() {
                    return Ok(Some(self.edges.cycle()));
                }
                conflict = self.choose_exits(&apart, pacer)?;
            }
            if let Some(conflict) = conflict {
                self.edges.recover(conflict, pacer)?;
                if self.edges.wants_counters(self.ring) {
                    self.edges.add_counters(self.ring, pacer)?;
                }
            } else if let Some(exit) = self.exits.pop()
                && self.edges.cover().may_add(exit, self.edges.assignment())
            {
                self.edges.decide(Literal::taken(exit));
            }
        }
        Ok(None)
    }

    /// Picks an edge out of each of these cycles, unless one is sealed off.
    fn choose_exits(
        &mut self,
        apart: &[Vertex],
        pacer: &mut Pacer,
    ) -> Result<Option<Conflict>, Stop> {
        let Self { ring, edges, cycles, exits, random, .. } = self;
        let mut border = Vec::new();
        for &root in apart {
            border.clear();
            for vertex in edges.cover().cycle(root) {
                pacer.spend(1)?;
                let outward =
                    ring.graph.links(vertex).iter().filter(|link| cycles.root(link.to) != root);
                border.extend(outward.map(|link| link.edge));
            }
            random.shuffle(&mut border);
            let open = border.iter().copied().filter(|&edge| edges.assignment().is_open(edge));
            // A path has only two ends, so moving one is the last resort.
            let is_move = |edge| !ring.graph.ends(edge).iter().any(|&end| ring.is_hub(end));
            let Some(exit) = open.max_by_key(|&edge| (is_move(edge), edges.activity(edge))) else {
                return Ok(Some(Conflict::Literals(
                    border.into_iter().map(Literal::dropped).collect(),
                )));
            };
            exits.push(exit);
        }
        exits.reverse();
        exits.sort_by_key(|&edge| edges.activity(edge));
        Ok(None)
    }
}
