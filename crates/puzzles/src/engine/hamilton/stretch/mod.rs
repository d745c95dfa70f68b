//! A local search for pins that are far apart. It finds cycles, but proves nothing.
//!
//! Every gap but the longest gets a short route, and a cycle is found through those routes. It
//! meets the pins in the right order, and pieces of it then move from gap to gap until each has
//! its length.

mod route;
mod strands;

use super::edges::EdgeSearch;
use super::patching::PatchingSearch;
use super::ring::Ring;
use crate::control::{Booking, Pacer};
use crate::engine::gap::Gap;
use crate::engine::graph::Vertex;
use crate::engine::hamilton::no_cycle::NoCycle;
use crate::error::Stop;
use crate::random::Random;
use route::Router;
use strands::Strands;

#[derive(Debug)]
pub(super) struct StretchSearch<'r> {
    ring: &'r Ring,
    /// The state before any route.
    edges: EdgeSearch<'r>,
    /// All but the longest, the shortest first: they have the least choice.
    gaps: Vec<Gap<Vertex>>,
    router: Router<'r>,
    random: Random,
    _memory: Booking,
}

impl<'r> StretchSearch<'r> {
    pub(super) fn new(
        ring: &'r Ring,
        edges: EdgeSearch<'r>,
        seed: u64,
        pacer: &Pacer,
    ) -> Result<Self, Stop> {
        let _memory = Router::FOOTPRINT.and(Strands::FOOTPRINT).book(&ring.graph, pacer)?;
        let mut gaps: Vec<Gap<Vertex>> = ring.gaps().collect();
        gaps.sort_by_key(|gap| gap.moves);
        gaps.pop();
        Ok(Self {
            ring,
            edges,
            gaps,
            router: Router::new(ring),
            random: Random::new(seed),
            _memory,
        })
    }

    /// Starts afresh, searches until its slice of work is over, and then returns `None`.
    pub(super) fn run(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Vertex>>, NoCycle> {
        while !pacer.slice_is_over() {
            let cycle = self.cycle_in_order(pacer)?;
            let Some(mut strands) = cycle.and_then(|cycle| Strands::new(self.ring, cycle)) else {
                continue;
            };
            while !pacer.slice_is_over() {
                if let Some(slots) = strands.finished() {
                    return Ok(Some(slots));
                }
                strands.try_graft(&mut self.random, pacer)?;
            }
        }
        Ok(None)
    }

    fn cycle_in_order(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Vertex>>, NoCycle> {
        pacer.spend(self.ring.len() as u64)?;
        let mut edges = self.edges.fork(pacer)?;
        for index in 0..self.gaps.len() {
            let route =
                self.router.route(self.gaps[index], edges.assignment(), &mut self.random, pacer)?;
            let is_routed = match route {
                Some(route) => edges.assume(&route, pacer)?,
                None => false,
            };
            if !is_routed {
                // Next time it goes before the routes that were in its way.
                self.gaps[..=index].rotate_right(1);
                return Ok(None);
            }
        }
        match PatchingSearch::new(self.ring, edges, self.random.bits(), pacer)?.run(pacer) {
            // That refutes only these routes.
            Err(NoCycle::Refuted(_)) => Ok(None),
            outcome => outcome,
        }
    }
}
