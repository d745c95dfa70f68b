//! Merging the cycles of a cover by swapping two edges for two others.
//!
//! ```text
//! .. a === b ..            .. a     b ..
//!                becomes      ‖     ‖
//! .. c === d ..            .. c     d ..
//! ```

use crate::control::Pacer;
use crate::engine::graph::{Graph, IndexVec, Key, Link, Vertex};
use crate::engine::hamilton::edges::{Assignment, CycleCover};
use crate::error::Stop;

/// Which cycle each vertex is on: a union-find forest.
#[derive(Debug)]
pub(super) struct Cycles {
    parent: IndexVec<Vertex, Vertex>,
    /// A vertex of each cycle. Those of merged cycles stay until the end of a pass.
    roots: Vec<Vertex>,
    /// At a root, the length of its cycle.
    length: IndexVec<Vertex, u32>,
}

impl Cycles {
    pub(super) fn new(graph: &Graph) -> Self {
        let parent = graph.vertices().collect();
        Self { parent, roots: Vec::new(), length: graph.per_vertex(0) }
    }

    /// Merges cycles of `cover` where a swap of open edges can. Returns a vertex of each cycle
    /// that is left apart from the longest.
    pub(super) fn merge(
        &mut self,
        graph: &Graph,
        cover: &mut CycleCover,
        assignment: &Assignment,
        pacer: &mut Pacer,
    ) -> Result<Vec<Vertex>, Stop> {
        self.label(graph, cover, pacer)?;
        // Shortest first: they have the fewest chances, and the longest need not be searched.
        self.roots.sort_by_key(|&root| self.length[root]);
        for index in 0..self.roots.len() - 1 {
            let root = self.roots[index];
            if self.parent[root] != root {
                continue;
            }
            let mut swap = None;
            for vertex in cover.cycle(root) {
                pacer.spend(2)?;
                swap = self.swap_at(vertex, graph, cover, assignment);
                if swap.is_some() {
                    break;
                }
            }
            if let Some(Swap { old, new }) = swap {
                old.into_iter().for_each(|link| cover.remove(link.edge));
                new.into_iter().for_each(|link| cover.add(link.edge));
                let other = self.root(new[0].to);
                self.parent[root] = other;
                self.length[other] += self.length[root];
            }
        }
        let mut apart = self.roots.clone();
        apart.retain(|&root| self.parent[root] == root);
        apart.sort_by_key(|&root| self.length[root]);
        apart.pop();
        Ok(apart)
    }

    fn label(&mut self, graph: &Graph, cover: &CycleCover, pacer: &mut Pacer) -> Result<(), Stop> {
        let unlabelled = Vertex::at(graph.vertex_count());
        self.parent.fill(unlabelled);
        self.roots.clear();
        for root in graph.vertices() {
            if self.parent[root] == unlabelled {
                self.roots.push(root);
                self.length[root] = 0;
                for vertex in cover.cycle(root) {
                    pacer.spend(1)?;
                    self.parent[vertex] = root;
                    self.length[root] += 1;
                }
            }
        }
        Ok(())
    }

    pub(super) fn root(&mut self, mut vertex: Vertex) -> Vertex {
        while self.parent[vertex] != vertex {
            self.parent[vertex] = self.parent[self.parent[vertex]];
            vertex = self.parent[vertex];
        }
        vertex
    }

    /// A 4-cycle of open edges through `vertex`, two on different cycles and two between them.
    fn swap_at(
        &mut self,
        vertex: Vertex,
        graph: &Graph,
        cover: &CycleCover,
        assignment: &Assignment,
    ) -> Option<Swap> {
        let open_mates = |at| cover.mates(at).filter(|mate| assignment.is_open(mate.edge));
        let own = self.root(vertex);
        for &across in graph.links(vertex) {
            if !assignment.is_open(across.edge) || self.root(across.to) == own {
                continue;
            }
            for near in open_mates(vertex) {
                for far in open_mates(across.to) {
                    if let Some(edge) = graph.edge_between(near.to, far.to)
                        && assignment.is_open(edge)
                    {
                        let back = Link { edge, to: far.to };
                        return Some(Swap { old: [near, far], new: [across, back] });
                    }
                }
            }
        }
        None
    }
}

struct Swap {
    old: [Link; 2],
    /// Both lead to the other cycle.
    new: [Link; 2],
}
