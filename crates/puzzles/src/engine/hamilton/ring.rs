//! Paths and cycles as one problem: a cycle through all vertices of a graph.

use super::no_cycle::Obstacle;
use crate::control::{Booking, Pacer};
use crate::engine::gap::Gap;
use crate::engine::graph::{Edge, Footprint, Graph, IndexVec, Key, Vertex};
use crate::error::Stop;
use crate::random::Random;

/// What is to pass through all the vertices.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a> {
    Path,
    Cycle,
    /// A path with both ends among the vertices whose entry is not 0. The graph has no sides.
    PathWithin(&'a [u8]),
    /// The same, with one list for the first vertex and one for the last. Each has its own hub.
    PathBetween(&'a [u8], &'a [u8]),
}

/// A ring of slots, to be filled with all the vertices so that neighbours share an edge.
///
/// A path is closed through *hubs*: extra vertices that take the last slots, and are joined to
/// every vertex that may be an end. One hub is enough, unless the graph has two *sides* that every
/// edge runs between. Then an even number of vertices needs two, so that the sides still alternate.
///
/// ```text
/// slot   0  1  2  3  4  5  6    7         a path through six vertices,
/// pin    .  .  a  .  .  .  hub  hub       the third of which is a
/// ```
#[derive(Debug)]
pub(crate) struct Ring {
    /// With sides, each edge has its even end first. Edges that the pins rule out at sight are
    /// left out.
    pub(crate) graph: Graph,
    /// The vertex of each slot that is given. There is at least one.
    pub(crate) pins: Vec<Option<Vertex>>,
    /// The slot of each vertex that is pinned.
    slots: IndexVec<Vertex, Option<u32>>,
    /// The number of vertices that are not hubs. They come first.
    path_len: usize,
    /// Whether a vertex may be in an even slot. Without sides, every one may.
    even: IndexVec<Vertex, bool>,
    has_sides: bool,
    _memory: Booking,
}

impl Ring {
    pub(super) const FOOTPRINT: Footprint =
        Graph::FOOTPRINT.and(Footprint::of::<(Option<Vertex>, Option<u32>, bool), ()>());

    /// If the graph has sides, `is_even` says whether a vertex belongs in an even slot.
    /// `later_neighbours` gives each edge once, from its lower end. The methods do best if edges
    /// join close numbers.
    pub(crate) fn new<N: Iterator<Item = usize>>(
        shape: Shape,
        path_len: usize,
        is_even: Option<impl Fn(usize) -> bool>,
        later_neighbours: impl Fn(usize) -> N,
        pinned: impl Iterator<Item = (usize, Vertex)>,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let has_sides = is_even.is_some();
        let len = match shape {
            Shape::Cycle => path_len,
            Shape::Path if has_sides => path_len + 2 - path_len % 2,
            Shape::Path | Shape::PathWithin(_) => path_len + 1,
            Shape::PathBetween(..) => path_len + 2,
        };
        let hubs = (path_len..len).map(Vertex::at);
        let mut memory = pacer.memory().book(Self::FOOTPRINT.bytes(len, 0))?;
        let may_be_even = |index: usize| match &is_even {
            Some(is_even) if index < path_len => is_even(index),
            Some(_) => index.is_multiple_of(2),
            None => true,
        };
        let even: IndexVec<_, _> = (0..len).map(may_be_even).collect();

        let mut pins = vec![None; len];
        for (slot, vertex) in pinned.chain(hubs.clone().map(|hub| (hub.index(), hub))) {
            pins[slot] = Some(vertex);
        }
        if pins.iter().all(Option::is_none) {
            // A cycle may as well start anywhere.
            pins[0] = (0..len).map(Vertex::at).find(|&vertex| even[vertex]);
        }
        let mut slots = IndexVec::filled(len, None);
        for (slot, &pin) in (0..).zip(&pins) {
            pin.into_iter().for_each(|vertex| slots[vertex] = Some(slot));
        }

        let mut ends = pacer.memory().vec();
        ends.reserve(2 * len)?;
        let mut join = |earlier: Vertex, later: Vertex| {
            let is_within_a_side = has_sides && even[earlier] == even[later];
            if is_within_a_side || !may_join(&pins, slots[earlier], slots[later]) {
                return Ok(());
            }
            ends.push(if even[earlier] { [earlier, later] } else { [later, earlier] })
        };
        for from in 0..path_len {
            pacer.spend(1)?;
            later_neighbours(from).try_for_each(|to| join(Vertex::at(from), Vertex::at(to)))?;
        }
        for hub in hubs {
            let ends = match shape {
                Shape::PathBetween(first, _) if hub.index() > path_len => first,
                Shape::PathBetween(_, ends) | Shape::PathWithin(ends) => ends,
                Shape::Path | Shape::Cycle => &[],
            };
            let mut beside = (0..hub.index()).filter(|&from| ends.get(from) != Some(&0));
            beside.try_for_each(|from| join(Vertex::at(from), hub))?;
        }
        let ends = ends.into_vec();
        memory.resize(Self::FOOTPRINT.bytes(len, ends.len()))?;
        let graph = Graph::new(len, ends);
        Ok(Self { graph, pins, slots, path_len, even, has_sides, _memory: memory })
    }

    /// Reorders each vertex's links, and with them the order in which the methods try them.
    pub(crate) fn shuffle(&mut self, random: &mut Random, pacer: &mut Pacer) -> Result<(), Stop> {
        for vertex in self.graph.vertices() {
            pacer.spend(1)?;
            self.graph.shuffle_links(vertex, random);
        }
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.pins.len()
    }

    /// The number of vertices that are not hubs.
    pub(crate) fn path_len(&self) -> usize {
        self.path_len
    }

    /// `None` unless the vertex is pinned.
    pub(crate) fn slot(&self, vertex: Vertex) -> Option<usize> {
        self.slots[vertex].map(|slot| slot as usize)
    }

    pub(crate) fn hubs(&self) -> impl Iterator<Item = Vertex> + use<> {
        (self.path_len..self.len()).map(Vertex::at)
    }

    pub(crate) fn is_hub(&self, vertex: Vertex) -> bool {
        vertex.index() >= self.path_len
    }

    /// Whether the vertices are known to alternate between two sides.
    pub(super) fn has_sides(&self) -> bool {
        self.has_sides
    }

    /// Whether the vertex may be in an even slot. Without sides, every one may.
    pub(super) fn may_be_even(&self, vertex: Vertex) -> bool {
        self.even[vertex]
    }

    /// Whether the vertices and the pins allow any sides to alternate.
    pub(super) fn can_alternate(&self) -> bool {
        let evens = self.graph.vertices().filter(|&vertex| self.even[vertex]).count();
        let is_on_its_side = |span: Gap<_>| self.even[span.from] == span.slot.is_multiple_of(2);
        !self.has_sides || 2 * evens == self.len() && self.spans().all(is_on_its_side)
    }

    /// Each pinned slot and the next one, which may follow at once.
    fn spans(&self) -> impl Iterator<Item = Gap<Vertex>> {
        let pinned = self.pins.iter().enumerate().filter_map(|(slot, &pin)| Some((slot, pin?)));
        Gap::after_each(pinned, self.len())
    }

    pub(crate) fn gaps(&self) -> impl Iterator<Item = Gap<Vertex>> {
        self.spans().filter(|span| !span.is_empty())
    }

    /// The edges between pinned slots that follow each other.
    pub(crate) fn given_edges(&self) -> Result<Vec<Edge>, Obstacle> {
        let edge = |span: Gap<_>| self.graph.edge_between(span.from, span.to).ok_or(span);
        let edges = self.spans().filter(Gap::is_empty).map(edge);
        edges.collect::<Result<_, _>>().map_err(Obstacle::OutOfReach)
    }

    /// The cycle slot by slot, without the hubs, if it can be turned or reversed to agree with
    /// every pin.
    pub(crate) fn path(&self, mut cycle: Vec<Vertex>) -> Option<Vec<Vertex>> {
        let anchor = self.spans().next()?;
        for _ in 0..2 {
            let found = cycle.iter().position(|&vertex| vertex == anchor.from)?;
            cycle.rotate_left((found + self.len() - anchor.slot) % self.len());
            if cycle.iter().zip(&self.pins).all(|(&at, pin)| pin.is_none_or(|pin| pin == at)) {
                cycle.truncate(self.path_len);
                return Some(cycle);
            }
            cycle.reverse();
        }
        None
    }
}

/// Whether the pins leave room for two vertices, with these slots or none, to be neighbours.
fn may_join(pins: &[Option<Vertex>], a: Option<u32>, b: Option<u32>) -> bool {
    let beside = |slot: u32| [pins.len() - 1, 1].map(|ahead| (slot as usize + ahead) % pins.len());
    match (a, b) {
        (Some(a), Some(b)) => beside(a).contains(&(b as usize)),
        (Some(slot), None) | (None, Some(slot)) => {
            beside(slot).iter().any(|&at| pins[at].is_none())
        }
        (None, None) => true,
    }
}
