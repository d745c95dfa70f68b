//! A ring, cut at its pins into paths of given lengths.
//!
//! ```text
//! ring        .  a  .  .  b  c  .  .
//! terminals      a0 ----- b1                 3 moves
//!             -- a3          c2 ----         4 moves
//! ```
//!
//! Each gap gets a *terminal* for either side, which takes one edge. The pinned vertices are left
//! with no edges, and need none. A ring with a single pin is not cut: any cycle fills it.

use crate::control::{Booking, BudgetedVec, Pacer};
use crate::engine::gap::Gap;
use crate::engine::graph::{Edge, Graph, IndexVec, Key, Vertex};
use crate::engine::hamilton::ring::Ring;
use crate::error::Stop;

/// The graph that is searched. The ring's vertices keep their numbers, and the terminals follow.
#[derive(Debug)]
pub(super) struct CutRing {
    pub(super) graph: Graph,
    pub(super) gaps: Vec<Gap<Vertex>>,
    pub(super) is_cut: bool,
    pins: Vec<Option<Vertex>>,
    /// Whether a vertex of the ring is searched over.
    is_open: IndexVec<Vertex, bool>,
    /// The fewest moves between each two vertices, row by row. Empty unless there are several gaps.
    distances: BudgetedVec<u8>,
    _memory: Booking,
}

impl CutRing {
    /// The most vertices for which distances are kept. They then take a megabyte and 10 ms.
    const MAX_MEASURED: usize = 1024;

    /// Pins that follow each other must share an edge. The edges of the solution `first`, unless
    /// that is empty, come first at each vertex.
    pub(super) fn new(ring: &Ring, first: &[Vertex], pacer: &mut Pacer) -> Result<Self, Stop> {
        debug_assert!(ring.given_edges().is_ok());
        let is_cut = ring.pins.iter().flatten().count() > 1;
        let gaps: Vec<_> = ring.gaps().collect();
        let is_open: IndexVec<Vertex, bool> =
            ring.graph.vertices().map(|vertex| !is_cut || ring.slot(vertex).is_none()).collect();
        let open_neighbours =
            |vertex| ring.graph.links(vertex).iter().map(|link| link.to).filter(|&to| is_open[to]);

        let mut ends = pacer.memory().vec();
        for from in ring.graph.vertices().filter(|&from| is_open[from]) {
            pacer.spend(1)?;
            open_neighbours(from)
                .filter(|&to| from < to)
                .try_for_each(|to| ends.push([from, to]))?;
        }
        let sides = gaps.iter().filter(|_| is_cut).flat_map(|gap| [gap.from, gap.to]);
        for (index, pin) in (ring.len()..).zip(sides.clone()) {
            open_neighbours(pin).try_for_each(|to| ends.push([Vertex::at(index), to]))?;
        }
        let (len, mut ends) = (ring.len() + sides.count(), ends.into_vec());
        if !first.is_empty() {
            let slots: Vec<Vertex> = first.iter().copied().chain(ring.hubs()).collect();
            let at = |slot: usize| slots[slot % slots.len()];
            let mut next = IndexVec::filled(len, Vertex::at(0));
            (0..slots.len()).for_each(|slot| next[at(slot)] = at(slot + 1));
            // A terminal is the first end of its edges, so it only has to name its one neighbour.
            let inner = gaps.iter().flat_map(|gap| [gap.slot + 1, gap.slot + gap.moves - 1]);
            (ring.len()..len)
                .zip(inner)
                .for_each(|(index, slot)| next[Vertex::at(index)] = at(slot));
            ends.sort_by_key(|&[a, b]| next[a] != b && next[b] != a);
        }
        let _memory = pacer.memory().book(Ring::FOOTPRINT.bytes(len, ends.len()))?;
        let (graph, pins, distances) =
            (Graph::new(len, ends), ring.pins.clone(), pacer.memory().vec());
        let mut cut = Self { graph, gaps, pins, is_cut, is_open, distances, _memory };
        if cut.gaps.len() > 1 && len <= Self::MAX_MEASURED {
            cut.measure(pacer)?;
        }
        Ok(cut)
    }

    /// The terminals of a gap, the earlier first.
    #[inline]
    pub(super) fn terminals(&self, gap: usize) -> [Vertex; 2] {
        [0, 1].map(|side| Vertex::at(self.pins.len() + 2 * gap + side))
    }

    /// If the vertex is a terminal, its gap and the terminal on the other side.
    #[inline]
    pub(super) fn as_terminal(&self, vertex: Vertex) -> Option<(usize, Vertex)> {
        let number = vertex.index().checked_sub(self.pins.len())?;
        Some((number / 2, Vertex::at(self.pins.len() + (number ^ 1))))
    }

    /// How many edges the vertex has in a solution.
    pub(super) fn degree_wanted(&self, vertex: Vertex) -> u32 {
        match self.as_terminal(vertex) {
            Some(_) => 1,
            None if !self.is_open[vertex] => 0,
            None => 2,
        }
    }

    /// The vertex of each slot, given which edges a solution has.
    pub(super) fn slots(&self, is_taken: impl Fn(Edge) -> bool) -> Vec<Vertex> {
        let mut slots = self.pins.clone();
        for (index, gap) in self.gaps.iter().enumerate() {
            let mut at = if self.is_cut { self.terminals(index)[0] } else { gap.from };
            let mut previous = at;
            for slot in gap.slot + 1..gap.slot + gap.moves {
                let mut links = self.graph.links(at).iter();
                let onward = links.find(|link| link.to != previous && is_taken(link.edge));
                (previous, at) = (at, onward.expect("a path goes on to its end").to);
                slots[slot % self.pins.len()] = Some(at);
            }
        }
        slots.into_iter().map(|slot| slot.expect("a slot is pinned or in a gap")).collect()
    }

    /// No path between the two has fewer moves.
    #[inline]
    pub(super) fn distance(&self, a: Vertex, b: Vertex) -> u32 {
        let index = a.index() * self.graph.vertex_count() + b.index();
        self.distances.get(index).map_or(0, |&moves| moves.into())
    }

    /// A breadth-first search from each vertex. No path passes through a terminal.
    fn measure(&mut self, pacer: &mut Pacer) -> Result<(), Stop> {
        let (graph, len) = (&self.graph, self.graph.vertex_count());
        self.distances = BudgetedVec::filled(len * len, u8::MAX, pacer)?;
        let mut queue = Vec::with_capacity(len);
        for (from, row) in graph.vertices().zip(self.distances.chunks_exact_mut(len)) {
            pacer.spend(len as u64)?;
            row[from.index()] = 0;
            queue.clear();
            queue.push(from);
            let mut next = 0;
            while let Some(&at) = queue.get(next).filter(|at| row[at.index()] < u8::MAX - 1) {
                next += 1;
                for to in graph.links(at).iter().map(|link| link.to) {
                    if row[to.index()] == u8::MAX {
                        row[to.index()] = row[at.index()] + 1;
                        queue.extend((to.index() < self.pins.len()).then_some(to));
                    }
                }
            }
        }
        Ok(())
    }
}
