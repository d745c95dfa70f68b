//! Choosing the vertex whose edge is decided next.
//!
//! While several gaps are unfinished, the one that is nearest to its end goes first, since a length
//! prunes only when little of it is left. In the last gap, a vertex with few open edges goes first.
//! Among those, the ones whose decisions force much come early, so that the many decisions near the
//! leaves are cheap.

use super::cut_ring::CutRing;
use super::fragments::Fragments;
use crate::control::{Booking, Pacer};
use crate::engine::graph::{Footprint, IndexVec, Vertex};
use crate::error::Stop;

// The benchmark for these three is `tour_count`, on the (2,3) and (3,4) leapers.
/// A clash counts as so many edges forced, since it ends a branch.
const IMPACT_OF_CLASH: f32 = 50.0;
/// The weight of the latest decision in a vertex's impact.
const RECENCY: f32 = 1.0 / 16.0;
/// The decisions, for each vertex, between two sorts. Sorting then takes a few percent of the time.
const DECISIONS_PER_SORT: usize = 2;
/// A unit of work is one edge decided, which takes as long as looking at so many vertices.
const LOOKS_PER_UNIT: usize = 32;

/// What the search has learnt about where to branch.
#[derive(Clone, Debug)]
pub(super) struct BranchOrder {
    /// The vertices that take edges, by falling impact as of the last sort.
    order: Vec<Vertex>,
    /// A moving average of the edges that a decision at the vertex has forced.
    impact: IndexVec<Vertex, f32>,
    decisions: usize,
    _memory: Booking,
}

impl BranchOrder {
    pub(super) fn new(ring: &CutRing, fragments: &Fragments, pacer: &Pacer) -> Result<Self, Stop> {
        let _memory = Footprint::of::<(Vertex, f32), ()>().book(&ring.graph, pacer)?;
        let order = ring.graph.vertices().filter(|&vertex| fragments.vertices[vertex].lacks > 0);
        Ok(Self {
            order: order.collect(),
            impact: ring.graph.per_vertex(0.0),
            decisions: 0,
            _memory,
        })
    }

    /// A vertex that lacks an edge, and the units of work that it took to find.
    pub(super) fn choose(&self, fragments: &Fragments, ring: &CutRing) -> (Vertex, u64) {
        debug_assert!(!fragments.is_complete());
        let gaps_work = ring.gaps.len() as u64 / 8;
        if let Some(tip) = tip_of_tightest_gap(fragments, ring) {
            return (tip, gaps_work);
        }
        let (mut best, mut fewest, mut looks) = (self.order[0], u32::MAX - 1, 0);
        for &vertex in &self.order {
            looks += 1;
            // A vertex that has its edges has none open, and the rules leave no other with one.
            let spare = fragments.vertices[vertex].open.wrapping_sub(2);
            if spare < fewest {
                (best, fewest) = (vertex, spare);
                if spare == 0 {
                    break;
                }
            }
        }
        (best, gaps_work + (looks / LOOKS_PER_UNIT) as u64)
    }

    /// Notes what deciding the edge between two vertices has led to.
    pub(super) fn learn(&mut self, ends: [Vertex; 2], forced: usize, has_clashed: bool) {
        let impact = forced as f32 + if has_clashed { IMPACT_OF_CLASH } else { 0.0 };
        for end in ends {
            self.impact[end] += RECENCY * (impact - self.impact[end]);
        }
        self.decisions += 1;
        if self.decisions >= DECISIONS_PER_SORT * self.order.len() {
            self.decisions = 0;
            self.order.sort_by(|&a, &b| self.impact[b].total_cmp(&self.impact[a]));
        }
    }
}

/// If several gaps are unfinished: of the one with the fewest moves to go, the tip with fewer edges.
fn tip_of_tightest_gap(fragments: &Fragments, ring: &CutRing) -> Option<Vertex> {
    if ring.gaps.len() < 2 {
        return None;
    }
    let states = &fragments.vertices;
    let mut unfinished = ring.gaps.iter().enumerate().filter_map(|(index, gap)| {
        let [a, b] = ring.terminals(index).map(|terminal| states[terminal]);
        let tip = if states[a.mate].open <= states[b.mate].open { a.mate } else { b.mate };
        (states[tip].lacks > 0)
            .then(|| ((gap.moves as u32).saturating_sub(a.length + b.length), tip))
    });
    let (first, second) = (unfinished.next()?, unfinished.next()?);
    Some(unfinished.fold(first.min(second), Ord::min).1)
}
