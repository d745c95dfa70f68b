//! Telling apart the uses of one edge between neighbouring layers of a trellis.
//!
//! With sides, only one end of an edge can be in a layer, so a mark for each edge is enough.
//! Without, both can. Then the edge may be walked both ways, both into the layer and out of it.
//!
//! ```text
//! a   a   a
//!   X   X        four lanes of the edge a-b
//! b   b   b
//! ```

use crate::engine::graph::{Edge, IndexVec, Key, Vertex, key};
use crate::engine::hamilton::ring::Ring;

key! {
    /// An edge, and as far as they matter its direction and whether it leads to an odd layer.
    Lane
}

/// How the lanes of one ring are numbered.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lanes {
    edges: usize,
    /// The bits that follow the edge's number: none, or two.
    bits: u32,
}

impl Lanes {
    pub(super) fn of(ring: &Ring) -> Self {
        Self { edges: ring.graph.edge_count(), bits: if ring.has_sides() { 0 } else { 2 } }
    }

    pub(super) fn len(self) -> usize {
        self.edges << self.bits
    }

    pub(super) fn table<T: Clone>(self, value: T) -> IndexVec<Lane, T> {
        IndexVec::filled(self.len(), value)
    }

    /// The lane that leads along `edge` into `layer`.
    #[inline]
    pub(super) fn lane(self, edge: Edge, [from, to]: [Vertex; 2], layer: usize) -> Lane {
        if self.bits == 0 {
            return Lane::at(edge.index());
        }
        Lane::at(4 * edge.index() + 2 * usize::from(from < to) + layer % 2)
    }

    pub(super) fn edge(self, lane: Lane) -> Edge {
        Edge::at(lane.index() >> self.bits)
    }
}
