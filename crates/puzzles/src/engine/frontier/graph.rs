//! The graph that a sweep covers.

use smallvec::SmallVec;

use super::profile::{Cycle, ProfileLayout};
use crate::control::{Booking, MemoryBudget, bytes_of};
use crate::error::Stop;

/// An undirected graph on the vertices from 0.
#[derive(Clone, Debug)]
pub(crate) struct SweepGraph {
    vertices: Vec<SweepVertex>,
    booking: Booking,
}

#[derive(Clone, Debug, Default)]
struct SweepVertex {
    /// Any number. A knight's need no allocation.
    neighbours: SmallVec<[u32; 8]>,
    /// The neighbours that it has anything but one even edge to.
    bundles: Vec<(u32, EdgeBundle)>,
    barred_from: [bool; ProfileLayout::MAX_PATHS],
    /// For each path and [`Terminal`], how often a cover counts if that is this vertex.
    weights: [[u8; 2]; ProfileLayout::MAX_PATHS],
}

/// How many edges of each parity join two neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EdgeBundle {
    pub(crate) even: u8,
    pub(crate) odd: u8,
}

impl EdgeBundle {
    const PLAIN: Self = Self { even: 1, odd: 0 };
}

/// One end of a path.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Terminal {
    First,
    Last,
}

impl Terminal {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Last];
}

impl SweepGraph {
    /// Each edge is given once. Any vertex may be on any path, and none may end one.
    pub(crate) fn new(
        len: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
        memory: &MemoryBudget,
    ) -> Result<Self, Stop> {
        let mut booking = memory.book(bytes_of::<SweepVertex>(len))?;
        let mut vertices = vec![SweepVertex::default(); len];
        for (a, b) in edges {
            debug_assert!(a != b && !vertices[a].neighbours.contains(&(b as u32)));
            vertices[a].neighbours.push(b as u32);
            vertices[b].neighbours.push(a as u32);
        }
        let spilled = vertices.iter().filter(|vertex| vertex.neighbours.spilled());
        booking.grow(spilled.map(|vertex| bytes_of::<u32>(vertex.neighbours.capacity())).sum())?;
        Ok(Self { vertices, booking })
    }

    /// Replaces the edge between two neighbours by a bundle of at most eight.
    pub(crate) fn bundle(&mut self, a: usize, b: usize, bundle: EdgeBundle) -> Result<(), Stop> {
        if bundle != EdgeBundle::PLAIN {
            // A vector grows four items at a time.
            self.booking.grow(bytes_of::<(u32, EdgeBundle)>(2 * 4))?;
            self.vertices[a].bundles.push((b as u32, bundle));
            self.vertices[b].bundles.push((a as u32, bundle));
        }
        Ok(())
    }

    pub(crate) fn bar(&mut self, vertex: usize, path: usize) {
        self.vertices[vertex].barred_from[path] = true;
    }

    /// Lets a path end on `vertex`. Each cover in which it does counts `weight` times.
    pub(crate) fn allow_end(&mut self, vertex: usize, path: usize, end: Terminal, weight: u8) {
        self.vertices[vertex].weights[path][end as usize] = weight;
    }

    pub(crate) fn len(&self) -> usize {
        self.vertices.len()
    }

    pub(super) fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + Clone {
        self.vertices[vertex].neighbours.iter().map(|&neighbour| neighbour as usize)
    }

    pub(super) fn edges_between(&self, vertex: usize, neighbour: usize) -> EdgeBundle {
        let mut bundles = self.vertices[vertex].bundles.iter();
        bundles
            .find(|(to, _)| *to as usize == neighbour)
            .map_or(EdgeBundle::PLAIN, |&(_, bundle)| bundle)
    }

    pub(super) fn may_be_on(&self, vertex: usize, cycle: Cycle) -> bool {
        !self.vertices[vertex].barred_from[cycle]
    }

    /// 0 if the path cannot end there.
    pub(super) fn weight(&self, vertex: usize, path: Cycle, end: Terminal) -> u8 {
        self.vertices[vertex].weights[path][end as usize]
    }

    /// The same graph, with vertex `order[i]` renamed `i`.
    pub(crate) fn renumbered(&self, order: &[usize]) -> Self {
        debug_assert_eq!(order.len(), self.len());
        let mut name = vec![0; self.len()];
        for (new, &old) in (0..).zip(order) {
            name[old] = new;
        }
        let renamed = |&old: &usize| SweepVertex {
            neighbours: self.neighbours(old).map(|neighbour| name[neighbour]).collect(),
            bundles: self.vertices[old]
                .bundles
                .iter()
                .map(|&(to, edges)| (name[to as usize], edges))
                .collect(),
            ..self.vertices[old]
        };
        Self { vertices: order.iter().map(renamed).collect(), booking: self.booking.clone() }
    }

    /// Every vertex, the nearest to `root` first, and those that it cannot reach last.
    pub(super) fn outwards_from(&self, root: usize) -> Vec<usize> {
        let mut seen = vec![false; self.len()];
        let mut is_new = |vertex: &usize| !std::mem::replace(&mut seen[*vertex], true);
        let mut roots = [root].into_iter().chain(0..self.len());
        let mut order = Vec::with_capacity(self.len());
        for next in 0..self.len() {
            if next == order.len() {
                order.extend(roots.find(&mut is_new));
            }
            order.extend(self.neighbours(order[next]).filter(&mut is_new));
        }
        order
    }
}
