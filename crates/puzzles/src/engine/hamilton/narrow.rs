//! A sweep along a narrow graph, in time linear in its length.
//!
//! On a board three wide, what is possible at one place can depend on holes a thousand lines away.
//! Learning from conflicts is slow to see that, but there are only so many ways for paths to cross
//! from one line to the next, and the sweep keeps them all. Unlike the engine that counts, it
//! remembers where each came from, and so can give the cycle.
//!
//! ```text
//!   swept     | window
//!   o--o--o---|-a       a: TO_VERTEX + the place of b
//!   o--o--o---|-b       b: TO_VERTEX + the place of a
//!   hub--o----|-c       c: TO_HUB
//! ```

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::edges::{Assignment, EdgeSearch, Value};
use super::no_cycle::{NoCycle, Obstacle};
use super::ring::Ring;
use crate::control::{Booking, Pacer, bytes_of};
use crate::engine::graph::{Edge, Key, Link, Vertex};

/// How many vertices, from the current one on, an edge chosen so far may reach. With the hubs,
/// a cut then fills 128 bits.
const WINDOW: usize = 14;

/// What the edges chosen so far have made of a vertex. It is stored in a byte.
mod cell {
    pub(super) const UNTOUCHED: u8 = 0;
    pub(super) const FULL: u8 = 1;
    /// The end of a path whose other end is an end of the whole path.
    pub(super) const TO_HUB: u8 = 2;
    /// Plus the place in the window of the path's other end.
    pub(super) const TO_VERTEX: u8 = 3;
}

/// A cell for each place in the window, and then how many open edges each hub has room for.
#[derive(Clone, Copy, Debug)]
struct Cut([u8; WINDOW + 2]);

#[derive(Clone, Copy, PartialEq)]
enum EdgeEffect {
    Extends,
    ClosesCycle,
    ClosesThroughHubs,
}

fn place(vertex: Vertex) -> usize {
    vertex.index() % WINDOW
}

impl Cut {
    /// Gives a vertex one more edge, and returns the far end of the path that it was on.
    fn attach(&mut self, place: usize) -> Option<u8> {
        match std::mem::replace(&mut self.0[place], cell::FULL) {
            cell::FULL => None,
            cell::UNTOUCHED => Some(cell::TO_VERTEX + place as u8),
            far => Some(far),
        }
    }

    /// Adds an edge, if both its ends have room.
    fn join(&mut self, from: Vertex, link: Link, value: Value, ring: &Ring) -> Option<EdgeEffect> {
        let near = self.attach(place(from))?;
        let far = if ring.is_hub(link.to) {
            let room = &mut self.0[WINDOW + link.to.index() - ring.path_len()];
            *room = room.checked_sub(u8::from(value == Value::Open))?;
            cell::TO_HUB
        } else if near == cell::TO_VERTEX + place(link.to) as u8 {
            self.attach(place(link.to))?;
            return Some(EdgeEffect::ClosesCycle);
        } else {
            self.attach(place(link.to))?
        };
        for (end, other) in [(near, far), (far, near)] {
            if let Some(place) = end.checked_sub(cell::TO_VERTEX) {
                self.0[usize::from(place)] = other;
            }
        }
        Some(if near == far { EdgeEffect::ClosesThroughHubs } else { EdgeEffect::Extends })
    }
}

/// How a cut came about.
#[derive(Clone, Copy, Debug)]
struct Origin {
    /// Its index among the cuts one vertex earlier.
    parent: u32,
    /// A bit for each onward link of the vertex that was taken. The window and the hubs bound them.
    taken: u16,
}

/// An exact search for a ring with at most one gap.
#[derive(Debug)]
pub(super) struct NarrowSweep<'r> {
    ring: &'r Ring,
    assignment: Assignment<'r>,
    cuts: Vec<Cut>,
    /// For each vertex swept, the origin of each cut after it.
    origins: Vec<Vec<Origin>>,
    memory: Booking,
}

impl<'r> NarrowSweep<'r> {
    /// Past this many cuts at one vertex, the graph is too wide for the sweep to pay. The `holes`
    /// rows of the `tour_search` benchmark measure it.
    const MAX_CUTS: usize = 1 << 16;

    /// `None` if the graph is too wide, or memory too short. No decision may stand in `assignment`.
    pub(super) fn new(ring: &'r Ring, assignment: &Assignment<'r>, pacer: &Pacer) -> Option<Self> {
        let mut edges = (0..ring.graph.edge_count()).map(|edge| ring.graph.ends(Edge::at(edge)));
        if edges.any(|[a, b]| !ring.is_hub(a.max(b)) && a.index().abs_diff(b.index()) >= WINDOW) {
            return None;
        }
        let mut first = Cut([cell::UNTOUCHED; WINDOW + 2]);
        for (hub, room) in ring.hubs().zip(&mut first.0[WINDOW..]) {
            *room =
                2_usize.saturating_sub(assignment.taken_links(ring.graph.links(hub)).count()) as u8;
        }
        let memory = Assignment::FOOTPRINT.book(&ring.graph, pacer).ok()?;
        let assignment = assignment.clone();
        Some(Self { ring, assignment, cuts: vec![first], origins: Vec::new(), memory })
    }

    /// The cycle, or `None` if the slice of work is over or the sweep has given up.
    pub(super) fn run(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Vertex>>, NoCycle> {
        let mut seen = FxHashSet::default();
        while !pacer.slice_is_over() && !self.cuts.is_empty() {
            let vertex = Vertex::at(self.origins.len());
            let (mut cuts, mut origins) = (Vec::new(), Vec::new());
            let links = self.onward_links(vertex);
            let options = self.options(&links);
            seen.clear();
            for (parent, cut) in (0..).zip(&self.cuts) {
                pacer.spend(1)?;
                let wanted = match cut.0[place(vertex)] {
                    cell::UNTOUCHED => 2,
                    cell::FULL => 0,
                    _ => 1,
                };
                for &taken in &options[wanted] {
                    let origin = Origin { parent, taken };
                    match self.take(*cut, vertex, chosen(&links, taken)) {
                        Some((mut next, EdgeEffect::Extends)) => {
                            next.0[place(vertex)] = cell::UNTOUCHED;
                            if seen.insert(u128::from_le_bytes(next.0)) {
                                cuts.push(next);
                                origins.push(origin);
                            }
                        }
                        Some((last, closing)) if self.is_whole(last, closing, vertex) => {
                            let mut edges = EdgeSearch::new(self.ring, pacer)?;
                            edges.assume(&self.edges(origin), pacer)?;
                            return Ok(Some(edges.cycle()));
                        }
                        _ => {}
                    }
                }
            }
            if cuts.is_empty() || vertex.index() + 1 == self.ring.path_len() {
                return Err(Obstacle::Exhausted.into());
            }
            origins.shrink_to_fit();
            let is_booked = self.memory.grow(bytes_of::<Origin>(origins.len())).is_ok();
            self.origins.push(origins);
            self.cuts = cuts;
            // Giving up leaves the other search all the time and memory.
            if self.cuts.len() > Self::MAX_CUTS || !is_booked {
                (self.cuts, self.origins) = (Vec::new(), Vec::new());
                self.memory = pacer.memory().empty_booking();
            }
        }
        Ok(None)
    }

    fn onward_links(&self, vertex: Vertex) -> SmallVec<[Link; 5]> {
        let links = self.ring.graph.links(vertex).iter().copied();
        links
            .filter(|link| link.to > vertex && self.assignment.value(link.edge) != Value::Dropped)
            .collect()
    }

    /// The sets of none, one and two of the links that leave out no taken one.
    fn options(&self, links: &[Link]) -> [Vec<u16>; 3] {
        let taken = self.assignment.taken_links(links).count();
        let keeps_taken = |&set: &u16| {
            chosen(links, set).filter(|link| !self.assignment.is_open(link.edge)).count() == taken
        };
        let below = |count: usize| (0..count).map(|bit| 1_u16 << bit);
        let pairs = (0..links.len()).flat_map(|high| below(high).map(move |low| low | 1 << high));
        let mut options = [vec![0], below(links.len()).collect(), pairs.collect()];
        options.iter_mut().for_each(|sets| sets.retain(keeps_taken));
        options
    }

    fn take(
        &self,
        mut cut: Cut,
        vertex: Vertex,
        links: impl Iterator<Item = Link>,
    ) -> Option<(Cut, EdgeEffect)> {
        let mut join = EdgeEffect::Extends;
        for link in links {
            join = cut.join(vertex, link, self.assignment.value(link.edge), self.ring)?;
        }
        Some((cut, join))
    }

    /// Whether the cycle that an edge of `vertex` has just closed leaves nothing out.
    fn is_whole(&self, cut: Cut, closing: EdgeEffect, vertex: Vertex) -> bool {
        let mut later = (vertex.index() + 1..self.ring.path_len()).map(Vertex::at);
        let has_taken_edge_ahead =
            |later| self.assignment.taken_links(&self.onward_links(later)).next().is_some();
        (closing == EdgeEffect::ClosesThroughHubs) == self.ring.hubs().next().is_some()
            && later.len() < WINDOW
            && later.all(|later| cut.0[place(later)] == cell::FULL && !has_taken_edge_ahead(later))
    }

    fn edges(&self, mut origin: Origin) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(self.ring.len());
        for index in (0..=self.origins.len()).rev() {
            let links = self.onward_links(Vertex::at(index));
            edges.extend(chosen(&links, origin.taken).map(|link| link.edge));
            if let Some(earlier) = self.origins[..index].last() {
                origin = earlier[origin.parent as usize];
            }
        }
        edges
    }
}

fn chosen(links: &[Link], set: u16) -> impl Iterator<Item = Link> {
    links.iter().enumerate().filter(move |(bit, _)| set >> bit & 1 == 1).map(|(_, &link)| link)
}
