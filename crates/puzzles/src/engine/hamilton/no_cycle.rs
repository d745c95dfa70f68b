//! Why a search ends without a cycle.

use crate::engine::gap::Gap;
use crate::engine::graph::Vertex;
use crate::error::Stop;

#[derive(Debug)]
pub(crate) enum NoCycle {
    Refuted(Obstacle),
    Stopped(Stop),
}

/// The proof that a ring cannot be filled. Only a gap's ends can be hubs.
#[derive(Debug)]
pub(crate) enum Obstacle {
    /// It takes a search to see.
    Exhausted,
    /// No path leads to `vertex` from `from`.
    CutOff { vertex: Vertex, from: Vertex },
    /// The vertex has fewer than two edges.
    DeadEnd(Vertex),
    /// More vertices have to be an end of the path than it has ends for. This is one of them.
    TooManyEnds { dead_ends: usize, vertex: Vertex },
    /// The edges that have no alternative give the vertex too many, or leave it too few.
    ForcedClash(Vertex),
    /// They close a short cycle through the vertex.
    ForcedLoop(Vertex),
    /// They lead from this pinned vertex to another at the wrong time.
    ForcedAgainstPin { vertex: Vertex, slot: usize },
    /// So many vertices, this one among them, break Hall's condition.
    TooFewNeighbours { group: usize, vertex: Vertex },
    /// No path crosses the gap in time.
    OutOfReach(Gap<Vertex>),
}

impl From<Obstacle> for NoCycle {
    fn from(obstacle: Obstacle) -> Self {
        Self::Refuted(obstacle)
    }
}

impl From<Stop> for NoCycle {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}
