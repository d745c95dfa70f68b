//! Simulated annealing on whole cycles, for a few pins. It finds cycles, but proves nothing.
//!
//! Every state is a cycle through all the vertices, which meets the pins too early or too late,
//! perhaps even out of order. Its cost is by how many slots in all. A step swaps the edges of an
//! alternating cycle, and so can be as intricate as a narrow graph demands. What steps
//! cannot change is the cycle's broad shape, so a descent that is stuck starts from a new cycle.

mod alternating;
mod tour_array;

use super::no_cycle::NoCycle;
use super::patching::PatchingSearch;
use super::ring::Ring;
use crate::control::{Booking, Pacer};
use crate::engine::graph::{Key, Vertex};
use crate::error::Stop;
use crate::random::Random;
use alternating::AlternatingWalk;
use tour_array::{Piece, TourArray};

#[derive(Debug)]
pub(super) struct Annealing<'r> {
    ring: &'r Ring,
    /// The source of new cycles.
    patching: PatchingSearch<'r>,
    cycle: TourArray,
    walk: AlternatingWalk<'r>,
    /// The ends of the gaps, each with the position in `cycle` that it should have.
    targets: Vec<(Vertex, usize)>,
    cost: usize,
    /// The least cost of this descent, and the tries since it was reached.
    record: usize,
    fruitless_tries: usize,
    /// Where the cost last changed a little: two gaps meet there.
    focus: Vertex,
    random: Random,
    _memory: Booking,
}

impl<'r> Annealing<'r> {
    // The `narrow` rows of the `tour_search` benchmark measure all of these.

    /// With more gaps, the pins hardly ever fall into the right order.
    const MAX_GAPS: usize = 8;
    /// A step takes time in proportion to the ring, so on a larger one stretching does better.
    const MAX_VERTICES: usize = 1 << 14;
    /// After so many tries for each vertex with no new record, the cycle is stuck in its shape.
    const PATIENCE: usize = 10;
    /// Enough that a new cycle differs in whichever rare edge decides its shape.
    const SCRAMBLED_EDGES: usize = 12;
    /// How far in vertex numbers a try starts from a pin or the focus, and how much a step may
    /// change the cost and still become the focus.
    const NEAR: usize = 24;

    pub(super) fn suits(ring: &Ring) -> bool {
        ring.len() <= Self::MAX_VERTICES && ring.gaps().count() <= Self::MAX_GAPS
    }

    /// Starts from the `cycle` that `patching` has found.
    pub(super) fn new(
        ring: &'r Ring,
        mut patching: PatchingSearch<'r>,
        cycle: Vec<Vertex>,
        seed: u64,
        pacer: &Pacer,
    ) -> Result<Self, Stop> {
        let _memory =
            TourArray::FOOTPRINT.and(AlternatingWalk::FOOTPRINT).book(&ring.graph, pacer)?;
        let ends =
            ring.gaps().flat_map(|gap| [(gap.from, gap.slot), (gap.to, gap.slot + gap.moves)]);
        let mut targets: Vec<_> = ends.collect();
        // Positions count from a hub if there is one, so that no pin seems near it from both sides.
        let hub = ring.hubs().last().map(|hub| (hub, hub.index()));
        let (anchor, anchor_slot) = hub.unwrap_or(targets[0]);
        targets.retain(|&(vertex, _)| vertex != anchor);
        for (_, slot) in &mut targets {
            *slot = (*slot + ring.len() - anchor_slot) % ring.len();
        }
        targets.sort_unstable();
        targets.dedup();
        let mut annealing = Self {
            ring,
            cycle: TourArray::new(cycle, anchor),
            walk: AlternatingWalk::new(ring, patching.certainties()),
            patching,
            targets,
            cost: 0,
            record: usize::MAX,
            fruitless_tries: 0,
            focus: Vertex::at(0),
            random: Random::new(seed),
            _memory,
        };
        annealing.cost = annealing.cost_after(&[]);
        Ok(annealing)
    }

    /// Searches until its slice of work is over, and then returns `None`.
    pub(super) fn run(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Vertex>>, NoCycle> {
        while self.cost > 0 {
            if pacer.slice_is_over() {
                return Ok(None);
            }
            if !self.is_stuck() {
                let moved = self.try_step();
                pacer.spend(4 + moved as u64 / 64)?;
                self.fruitless_tries += 1;
                if self.is_stuck() {
                    self.patching.scramble(Self::SCRAMBLED_EDGES);
                }
            } else if let Some(cycle) = self.patching.run(pacer)? {
                self.cycle = TourArray::new(cycle, self.cycle.vertices()[0]);
                (self.cost, self.record, self.fruitless_tries) =
                    (self.cost_after(&[]), usize::MAX, 0);
            }
        }
        Ok(Some(self.cycle.vertices().to_vec()))
    }

    /// Returns how many vertices changed position.
    fn try_step(&mut self) -> usize {
        let start = self.choose_start();
        let Some(alternating) = self.walk.find(start, &self.cycle, &mut self.random) else {
            return 0;
        };
        let place = alternating[1];
        let Some(pieces) = self.cycle.pieces_after_swap(alternating) else { return 0 };
        let cost = self.cost_after(&pieces);
        // Metropolis's rule in whole numbers: each slot of harm leaves a quarter of the chance.
        if cost > self.cost + self.random.bits().trailing_zeros() as usize / 2 {
            return 0;
        }
        if (1..=Self::NEAR).contains(&cost.abs_diff(self.cost)) {
            self.focus = place;
        }
        self.cost = cost;
        if cost < self.record {
            (self.record, self.fruitless_tries) = (cost, 0);
        }
        self.cycle.rearrange(&pieces)
    }

    fn is_stuck(&self) -> bool {
        self.fruitless_tries > Self::PATIENCE * self.ring.len()
    }

    /// Most tries are spent where the cost can change: at the ends, the pins and the focus.
    fn choose_start(&mut self) -> Vertex {
        let (ordinary, random) = (self.ring.path_len(), &mut self.random);
        let hubs = self.ring.len() - ordinary;
        let centre = match random.below(8) {
            0 if hubs > 0 => return Vertex::at(ordinary + random.below(hubs)),
            0 | 1 => self.targets[random.below(self.targets.len())].0,
            2..=4 => self.focus,
            _ => return Vertex::at(random.below(ordinary)),
        };
        let near = (centre.index() + random.below(2 * Self::NEAR)).saturating_sub(Self::NEAR);
        Vertex::at(near.min(ordinary - 1))
    }

    /// The cost once `pieces` are rearranged, in whichever direction the cycle does better.
    fn cost_after(&self, pieces: &[Piece]) -> usize {
        let (mut forwards, mut backwards) = (0, 0);
        for &(vertex, target) in &self.targets {
            let position = self.cycle.position_after(vertex, pieces);
            forwards += target.abs_diff(position);
            backwards += target.abs_diff(self.ring.len() - position);
        }
        forwards.min(backwards)
    }
}
