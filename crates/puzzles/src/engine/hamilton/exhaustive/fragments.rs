//! The edges decided so far, and what they force.
//!
//! The edges taken form paths, the *fragments*. Each end of one knows the other end, its *mate*,
//! and the fragment's length. A terminal stays an end for good, and its mate is the gap's *tip*:
//!
//! ```text
//! terminal ==== o ==== tip ---- o ==== o ==== o ---- tip ==== terminal      ==== taken
//!                                                                           ---- open
//! ```
//!
//! Three rules run until none applies:
//!
//! - A vertex that has its edges drops the rest.
//! - A vertex with just enough open edges takes them.
//! - An edge is dropped if it would close a cycle too soon, join two gaps, or give a gap the wrong
//!   length.

use super::cut_ring::CutRing;
use crate::control::{Booking, Pacer};
use crate::engine::graph::{Edge, Footprint, IndexVec, Link, Vertex};
use crate::error::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EdgeState {
    Open,
    Taken,
    Dropped,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct VertexState {
    /// How many more edges it must take, and how many it still could.
    pub(super) lacks: u32,
    pub(super) open: u32,
    /// These two hold while the vertex ends a fragment. A bare vertex is its own mate.
    pub(super) mate: Vertex,
    pub(super) length: u32,
}

/// A point to come back to: how many edges had been dropped, and how many taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrailPoint(usize, usize);

/// The rules cannot all be met.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contradiction;

/// An edge that was taken, with each of its ends and the mate and length that it had.
type TakenEdge = (Edge, [(Vertex, Vertex, u32); 2]);

/// A partial solution, which can be taken back to any earlier point.
#[derive(Clone, Debug)]
pub(super) struct Fragments {
    pub(super) vertices: IndexVec<Vertex, VertexState>,
    pub(super) edges: IndexVec<Edge, EdgeState>,
    dropped: Vec<(Vertex, Link)>,
    taken: Vec<TakenEdge>,
    /// How many edges a solution has.
    wanted: usize,
    /// The vertices that may have just enough open edges.
    pending: Vec<Vertex>,
    _memory: Booking,
}

impl Fragments {
    const FOOTPRINT: Footprint =
        Footprint::of::<(VertexState, TakenEdge, Vertex), (EdgeState, Vertex, Link)>();

    /// No edge is decided until the first [`propagate`](Self::propagate).
    pub(super) fn new(ring: &CutRing, pacer: &Pacer) -> Result<Self, Stop> {
        let graph = &ring.graph;
        let _memory = Self::FOOTPRINT.book(graph, pacer)?;
        let bare = |vertex| {
            let (lacks, open) = (ring.degree_wanted(vertex), graph.degree(vertex) as u32);
            VertexState { lacks, open, mate: vertex, length: 0 }
        };
        let vertices: IndexVec<_, _> = graph.vertices().map(bare).collect();
        let wanted = vertices.values().iter().map(|state| state.lacks as usize).sum::<usize>() / 2;
        let (edges, pending) = (graph.per_edge(EdgeState::Open), graph.vertices().collect());
        let (dropped, taken) = (Vec::with_capacity(graph.edge_count()), Vec::with_capacity(wanted));
        Ok(Self { vertices, edges, dropped, taken, wanted, pending, _memory })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.taken.len() == self.wanted
    }

    pub(super) fn mark(&self) -> TrailPoint {
        TrailPoint(self.dropped.len(), self.taken.len())
    }

    /// How many edges are not open.
    pub(super) fn decided(&self) -> usize {
        self.dropped.len() + self.taken.len()
    }

    /// Takes or drops an open edge, and follows the rules.
    pub(super) fn decide(
        &mut self,
        from: Vertex,
        link: Link,
        state: EdgeState,
        ring: &CutRing,
    ) -> Result<(), Contradiction> {
        debug_assert!(state != EdgeState::Open);
        self.pending.clear();
        match state {
            EdgeState::Taken => self.take(from, link, ring)?,
            _ => self.drop_edge(from, link)?,
        }
        self.propagate(ring)
    }

    pub(super) fn propagate(&mut self, ring: &CutRing) -> Result<(), Contradiction> {
        while let Some(vertex) = self.pending.pop() {
            let VertexState { lacks, open, .. } = self.vertices[vertex];
            if open < lacks {
                return Err(Contradiction);
            }
            if lacks > 0 && open == lacks {
                // If it lacks two, the first makes it pending again.
                self.take(vertex, self.first_open_link(vertex, ring), ring)?;
            }
        }
        Ok(())
    }

    pub(super) fn undo(&mut self, TrailPoint(dropped, taken): TrailPoint) {
        for (from, Link { edge, to }) in self.dropped.drain(dropped..) {
            self.edges[edge] = EdgeState::Open;
            self.vertices[from].open += 1;
            self.vertices[to].open += 1;
        }
        for (edge, ends) in self.taken.drain(taken..).rev() {
            self.edges[edge] = EdgeState::Open;
            for (end, mate, length) in ends {
                self.vertices[end].lacks += 1;
                self.vertices[end].open += 1;
                (self.vertices[mate].mate, self.vertices[mate].length) = (end, length);
            }
        }
    }

    #[inline]
    pub(super) fn first_open_link(&self, vertex: Vertex, ring: &CutRing) -> Link {
        let mut links = ring.graph.links(vertex).iter();
        *links.find(|&&link| self.is_open(link)).expect("its count says so")
    }

    #[inline]
    fn is_open(&self, link: Link) -> bool {
        self.edges[link.edge] == EdgeState::Open
    }

    /// Whether the fragments that end on two vertices may become one.
    #[inline]
    fn may_join(&self, a: Vertex, b: Vertex, ring: &CutRing) -> bool {
        let (state_a, state_b) = (self.vertices[a], self.vertices[b]);
        if state_a.mate == b {
            return self.taken.len() + 1 == self.wanted && !ring.is_cut;
        }
        let length = state_a.length + state_b.length + 1;
        // The terminals have the highest numbers.
        let (tip, terminal) = (state_a.mate.min(state_b.mate), state_a.mate.max(state_b.mate));
        let Some((gap, opposite)) = ring.as_terminal(terminal) else { return true };
        let moves = ring.gaps[gap].moves as u32;
        if ring.as_terminal(tip).is_some() {
            return tip == opposite && length == moves;
        }
        let other = self.vertices[opposite];
        length + ring.distance(tip, other.mate).max(1) + other.length <= moves
    }

    #[inline]
    fn take(
        &mut self,
        from: Vertex,
        Link { edge, to }: Link,
        ring: &CutRing,
    ) -> Result<(), Contradiction> {
        debug_assert!(self.edges[edge] == EdgeState::Open);
        debug_assert!(self.vertices[from].lacks > 0 && self.vertices[to].lacks > 0);
        if !self.may_join(from, to, ring) {
            return Err(Contradiction);
        }
        self.edges[edge] = EdgeState::Taken;
        let ends = [from, to].map(|end| {
            let state = &mut self.vertices[end];
            (state.lacks, state.open) = (state.lacks - 1, state.open - 1);
            (end, state.mate, state.length)
        });
        self.taken.push((edge, ends));
        let [(_, far_a, length_a), (_, far_b, length_b)] = ends;
        for (far, mate) in [(far_a, far_b), (far_b, far_a)] {
            (self.vertices[far].mate, self.vertices[far].length) = (mate, length_a + length_b + 1);
        }
        for end in [from, to] {
            match self.vertices[end] {
                VertexState { lacks: 0, open: 0, .. } => {}
                VertexState { lacks: 0, .. } => self.drop_edges(end, ring, Self::is_open)?,
                VertexState { open: 0 | 1, .. } => self.pending.push(end),
                _ => {}
            }
        }
        let (tip, far) = (far_a.min(far_b), far_a.max(far_b));
        if self.vertices[tip].lacks == 0 || self.taken.len() + 1 == self.wanted {
            Ok(())
        } else if ring.as_terminal(far).is_some() {
            self.drop_edges(tip, ring, |fragments, link| {
                fragments.is_open(link) && !fragments.may_join(tip, link.to, ring)
            })
        } else {
            self.drop_edges(tip, ring, |fragments, link| link.to == far && fragments.is_open(link))
        }
    }

    /// Drops the edges from a vertex that fail, which must be open.
    #[inline]
    fn drop_edges(
        &mut self,
        from: Vertex,
        ring: &CutRing,
        fails: impl Fn(&Self, Link) -> bool,
    ) -> Result<(), Contradiction> {
        for &link in ring.graph.links(from) {
            if fails(self, link) {
                self.drop_edge(from, link)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn drop_edge(&mut self, from: Vertex, link: Link) -> Result<(), Contradiction> {
        self.dropped.push((from, link));
        self.edges[link.edge] = EdgeState::Dropped;
        self.vertices[from].open -= 1;
        self.vertices[link.to].open -= 1;
        for end in [from, link.to] {
            let VertexState { lacks, open, .. } = self.vertices[end];
            if lacks > 0 && open <= lacks {
                if open < lacks {
                    return Err(Contradiction);
                }
                self.pending.push(end);
            }
        }
        Ok(())
    }
}
