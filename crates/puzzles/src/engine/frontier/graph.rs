//! The graph that a sweep covers.

use smallvec::SmallVec;

use super::profile::{Cycle, ProfileLayout};
use crate::control::bytes_of;

/// An undirected graph on the vertices from 0, which is to be covered by cycles.
#[derive(Clone, Debug)]
pub(crate) struct SweepGraph {
    vertices: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    neighbours: SmallVec<[usize; 10]>,
    /// The cycles that it may be on.
    cycles: Cycles,
}

pub(crate) type Cycles = SmallVec<[Cycle; ProfileLayout::MAX_CYCLES]>;

impl SweepGraph {
    /// Each edge is given once. `cycles` tells which of them a vertex may be on.
    pub(crate) fn new(
        len: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
        cycles: impl Fn(usize) -> Cycles,
    ) -> Self {
        let node = |vertex| Node { neighbours: SmallVec::new(), cycles: cycles(vertex) };
        let mut vertices: Vec<Node> = (0..len).map(node).collect();
        for (a, b) in edges {
            vertices[a].neighbours.push(b);
            vertices[b].neighbours.push(a);
        }
        Self { vertices }
    }

    /// The bytes of a graph whose vertices have few neighbours.
    pub(crate) fn bytes(len: usize) -> u64 {
        bytes_of::<Node>(len)
    }

    pub(crate) fn len(&self) -> usize {
        self.vertices.len()
    }

    pub(crate) fn neighbours(&self, vertex: usize) -> &[usize] {
        &self.vertices[vertex].neighbours
    }

    pub(crate) fn cycles(&self, vertex: usize) -> &[Cycle] {
        &self.vertices[vertex].cycles
    }

    /// Adds a vertex of `cycle` that is joined to `neighbours`.
    pub(crate) fn add_vertex(&mut self, cycle: Cycle, neighbours: &[usize]) -> usize {
        let vertex = self.len();
        for &neighbour in neighbours {
            self.vertices[neighbour].neighbours.push(vertex);
        }
        self.vertices.push(Node { neighbours: neighbours.into(), cycles: [cycle][..].into() });
        vertex
    }

    /// The same graph, with vertex `order[i]` renamed `i`.
    pub(crate) fn renumbered(&self, order: &[usize]) -> Self {
        let mut name = vec![0; self.len()];
        for (new, &old) in order.iter().enumerate() {
            name[old] = new;
        }
        let renamed = |&old: &usize| Node {
            neighbours: self.neighbours(old).iter().map(|&neighbour| name[neighbour]).collect(),
            cycles: self.cycles(old).into(),
        };
        Self { vertices: order.iter().map(renamed).collect() }
    }

    /// Every vertex, the nearest to `root` first, and those that it cannot reach last.
    pub(crate) fn outwards_from(&self, root: usize) -> Vec<usize> {
        let mut seen = vec![false; self.len()];
        let mut is_new = |vertex: &usize| !std::mem::replace(&mut seen[*vertex], true);
        let mut roots = [root].into_iter().chain(0..self.len());
        let mut order = Vec::with_capacity(self.len());
        for next in 0..self.len() {
            if next == order.len() {
                order.extend(roots.find(&mut is_new));
            }
            let neighbours = self.neighbours(order[next]).iter().copied();
            order.extend(neighbours.filter(&mut is_new));
        }
        order
    }
}
