//! Random cycles whose edges are in and out of a given cycle by turns.
//!
//! ```text
//! a0 === b0 --- a1 === b1 --- a2 === b2      === is in the given cycle, --- is not.
//!               '--------------------'       The walk has closed: a1, b1, a2, b2.
//! ```
//!
//! Swapping the two kinds leaves every vertex with two edges.

use smallvec::SmallVec;

use super::tour_array::TourArray;
use crate::engine::graph::{Footprint, IndexVec, Vertex};
use crate::engine::hamilton::edges::Assignment;
use crate::engine::hamilton::ring::Ring;
use crate::random::Random;

/// The edges of a vertex, as the walk needs them.
#[derive(Debug)]
struct Neighbours {
    /// Across open edges. Hubs are left out, since they would lead the walk far away.
    open: SmallVec<[Vertex; 8]>,
    /// Across edges that every cycle has.
    taken: SmallVec<[Vertex; 2]>,
    may_be_an_end: bool,
}

#[derive(Debug)]
pub(super) struct AlternatingWalk<'r> {
    ring: &'r Ring,
    neighbours: IndexVec<Vertex, Neighbours>,
    walk: Vec<Vertex>,
    /// Where each vertex is in the walk.
    places: IndexVec<Vertex, Option<u8>>,
}

impl<'r> AlternatingWalk<'r> {
    pub(super) const FOOTPRINT: Footprint = Footprint::of::<(Neighbours, Option<u8>), ()>();

    /// Longer walks seldom close. The `narrow` rows of the `tour_search` benchmark measure it.
    const MAX_VERTICES: usize = 48;

    pub(super) fn new(ring: &'r Ring, certain: &Assignment) -> Self {
        let neighbours = |vertex| {
            let links = ring.graph.links(vertex);
            let open = links.iter().filter(|link| certain.is_open(link.edge)).map(|link| link.to);
            Neighbours {
                open: open.clone().filter(|&to| !ring.is_hub(to)).collect(),
                taken: certain.taken_links(links).map(|link| link.to).collect(),
                may_be_an_end: open.clone().any(|to| ring.is_hub(to)),
            }
        };
        let neighbours = ring.graph.vertices().map(neighbours).collect();
        Self { ring, neighbours, walk: Vec::new(), places: ring.graph.per_vertex(None) }
    }

    /// The vertices of an alternating cycle near `start`, beginning with an edge of `cycle`.
    /// From a hub, it may move an end of the path.
    pub(super) fn find(
        &mut self,
        start: Vertex,
        cycle: &TourArray,
        random: &mut Random,
    ) -> Option<&[Vertex]> {
        self.walk.drain(..).for_each(|vertex| self.places[vertex] = None);
        let mut from = start;
        while self.walk.len() < Self::MAX_VERTICES {
            let to = self.along_cycle(from, cycle, random)?;
            for vertex in [from, to] {
                self.places[vertex] = Some(self.walk.len() as u8);
                self.walk.push(vertex);
            }
            let (neighbours, beside) = (&self.neighbours[to], cycle.beside(to));
            let may_end = self.ring.is_hub(start)
                && neighbours.may_be_an_end
                && !beside.contains(&start)
                && self.ring.graph.edge_between(to, start).is_some();
            if may_end && random.below(2) == 0 {
                return Some(&self.walk);
            }
            let mut onward = SmallVec::<[Vertex; 8]>::new();
            for &next in neighbours.open.iter().filter(|next| !beside.contains(next)) {
                match self.places[next] {
                    // Mostly it closes at the first chance, since short swaps are the cheapest.
                    // At an odd place, two edges of one kind would meet.
                    Some(place) if place.is_multiple_of(2) && random.below(4) > 0 => {
                        return Some(&self.walk[place.into()..]);
                    }
                    Some(_) => {}
                    None => onward.push(next),
                }
            }
            from = *onward.get(random.below(onward.len().max(1)))?;
        }
        None
    }

    /// The far end of an edge of `cycle` that may be removed.
    fn along_cycle(&self, from: Vertex, cycle: &TourArray, random: &mut Random) -> Option<Vertex> {
        let mut beside = cycle.beside(from);
        beside.swap(0, random.below(2));
        beside.into_iter().find(|&to| {
            self.places[to].is_none()
                && !self.ring.is_hub(to)
                && !self.neighbours[from].taken.contains(&to)
        })
    }
}
