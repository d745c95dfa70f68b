//! Negotiated congestion, for many short gaps. It finds cycles, but proves nothing.
//!
//! Every gap always has a walk of the right length, but walks may share a vertex and leave another
//! empty. Each round, shared vertices get dearer and empty ones cheaper, and the walks near them
//! are routed again at the new prices. So the faults wander until they meet and cancel. Wires on
//! chips are routed in the same way, after McMurchie and Ebeling's PathFinder.
//!
//! ```text
//! pin - a - b - c - pin        b is shared and x is empty: b's price rises and x's falls,
//!           |                  until one of the walks goes a - x - c instead
//! pin - d - b - e - pin
//! ```

mod market;
mod viterbi;

use super::edges::Assignment;
use super::ring::Ring;
use crate::control::{Booking, Pacer};
use crate::engine::gap::Gap;
use crate::engine::graph::{Footprint, IndexVec, Key, Vertex};
use crate::error::Stop;
use crate::random::Random;
use market::Market;
use viterbi::{Viterbi, Walk, Walks};

#[derive(Debug)]
pub(super) struct Negotiation<'r> {
    ring: &'r Ring,
    /// The vertex of each slot. Neighbours share an edge.
    slots: Vec<Vertex>,
    market: Market,
    viterbi: Viterbi,
    /// The vertices whose slots are to be routed again in this round.
    is_due: IndexVec<Vertex, bool>,
    random: Random,
    _memory: Booking,
}

impl<'r> Negotiation<'r> {
    // The `clues` rows of the `tour_search` benchmark measure all of these.

    /// The table of distances is quadratic, and on a larger ring some fault is always at large.
    const MAX_VERTICES: usize = 4096;
    /// With longer gaps on average, stretching does better.
    const MAX_MEAN_GAP: usize = 32;
    /// The moves that are routed at once. Short stretches are cheap, and long ones carry a fault far.
    const SHORTEST_STRETCH: usize = 3;
    const LONGEST_STRETCH: usize = 10;
    /// Each round, one in so many neighbours of an empty vertex is offered it.
    const NEIGHBOURS_AN_OFFER: usize = 5;

    pub(super) fn suits(ring: &Ring) -> bool {
        ring.len()
            <= Self::MAX_VERTICES.min(Self::MAX_MEAN_GAP * ring.pins.iter().flatten().count())
    }

    /// `None` if it finds no walk across some gap. No decision may stand in `certain`.
    pub(super) fn new(
        ring: &'r Ring,
        certain: &Assignment,
        seed: u64,
        pacer: &mut Pacer,
    ) -> Result<Option<Self>, Stop> {
        let footprint = Market::FOOTPRINT.and(Footprint::of::<(Vertex, bool), ()>());
        let mut search = Self {
            _memory: footprint.book(&ring.graph, pacer)?,
            ring,
            slots: ring.pins.iter().map(|pin| pin.unwrap_or(Vertex::at(0))).collect(),
            market: Market::new(ring.len(), ring.pins.iter().flatten().copied()),
            viterbi: Viterbi::new(ring, certain, pacer)?,
            is_due: ring.graph.per_vertex(false),
            random: Random::new(seed),
        };
        for gap in ring.gaps() {
            let Some(walk) = search.route(gap, Walks::All, pacer)? else { return Ok(None) };
            search.market.enter(&walk);
            search.write(gap, &walk);
        }
        Ok(Some(search))
    }

    /// Searches until its slice of work is over, and then returns `None`.
    pub(super) fn run(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Vertex>>, Stop> {
        let mut due = Vec::new();
        while !pacer.slice_is_over() {
            pacer.spend(self.ring.len() as u64 / 8)?;
            self.market.update_prices();
            if !self.mark_due_vertices() {
                return Ok(Some(self.slots.clone()));
            }
            due.extend((0..self.slots.len()).filter(|&slot| self.is_due[self.slots[slot]]));
            for slot in due.drain(..) {
                if let Some(stretch) = self.stretch_around(slot) {
                    self.reroute(stretch, pacer)?;
                }
            }
        }
        Ok(None)
    }

    /// Returns whether there is any fault.
    fn mark_due_vertices(&mut self) -> bool {
        self.is_due.fill(false);
        let mut has_fault = false;
        for (vertex, visits) in self.market.faults() {
            has_fault = true;
            if visits > 1 {
                self.is_due[vertex] = true;
                continue;
            }
            for link in self.ring.graph.links(vertex) {
                self.is_due[link.to] |= self.random.below(Self::NEIGHBOURS_AN_OFFER) == 0;
            }
        }
        has_fault
    }

    /// A random stretch of a gap that holds `slot`, or if that is pinned a slot beside it.
    fn stretch_around(&mut self, slot: usize) -> Option<Gap<Vertex>> {
        let len = self.slots.len();
        let is_free = |slot: usize| self.ring.pins[slot % len].is_none();
        // One lap on, so that there is room to count down.
        let slot =
            if is_free(slot) { slot + len } else { slot + len - 1 + 2 * self.random.below(2) };
        if !is_free(slot) {
            return None;
        }
        let moves = Self::SHORTEST_STRETCH
            + self.random.below(Self::LONGEST_STRETCH - Self::SHORTEST_STRETCH + 1);
        let room = |step: fn(usize, usize) -> usize| {
            1 + (1..moves - 1).take_while(|&by| is_free(step(slot + len, by))).count()
        };
        let (room_before, room_after) = (room(|slot, by| slot - by), room(|slot, by| slot + by));
        let after = room_after.min(moves - room_before.min(1 + self.random.below(moves - 1)));
        let before = room_before.min(moves - after);
        let (first, last) = ((slot + len - before) % len, (slot + after) % len);
        Some(Gap {
            slot: first,
            from: self.slots[first],
            to: self.slots[last],
            moves: before + after,
        })
    }

    fn reroute(&mut self, stretch: Gap<Vertex>, pacer: &mut Pacer) -> Result<(), Stop> {
        let inner = stretch.slot + 1..stretch.slot + stretch.moves;
        let old: Walk = inner.map(|slot| self.slots[slot % self.slots.len()]).collect();
        let refund = self.market.leave(&old);
        if let Some(new) = self.route(stretch, Walks::WithoutShortLoops, pacer)? {
            if self.market.enter(&new) <= refund + Viterbi::NOISE {
                self.write(stretch, &new);
                return Ok(());
            }
            self.market.leave(&new);
        }
        self.market.enter(&old);
        Ok(())
    }

    fn route(
        &mut self,
        gap: Gap<Vertex>,
        walks: Walks,
        pacer: &mut Pacer,
    ) -> Result<Option<Walk>, Stop> {
        // No walk starts at a hub, which would cost a layer of the whole graph.
        let is_backwards =
            self.ring.is_hub(gap.from) || !self.ring.is_hub(gap.to) && self.random.below(2) == 0;
        let ends = if is_backwards { [gap.to, gap.from] } else { [gap.from, gap.to] };
        let mut walk =
            self.viterbi.cheapest(ends, gap.moves, walks, &self.market, &mut self.random, pacer)?;
        if is_backwards && let Some(walk) = &mut walk {
            walk.reverse();
        }
        Ok(walk)
    }

    fn write(&mut self, gap: Gap<Vertex>, walk: &[Vertex]) {
        debug_assert_eq!(walk.len(), gap.len());
        for (slot, &vertex) in (gap.slot + 1..).zip(walk) {
            self.slots[slot % self.ring.len()] = vertex;
        }
    }
}
