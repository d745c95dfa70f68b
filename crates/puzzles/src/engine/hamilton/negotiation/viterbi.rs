//! A cheap walk of a given length between two vertices, by Viterbi's algorithm.
//!
//! Layer i has a node for each vertex that the walk can be on after i moves and still arrive in
//! time. A node keeps only its cheapest way there.

use smallvec::SmallVec;

use super::market::{Market, Price};
use crate::control::{Booking, BudgetedVec, Pacer, bytes_of};
use crate::engine::graph::{Footprint, IndexVec, Key, Vertex};
use crate::engine::hamilton::edges::{Assignment, Value};
use crate::engine::hamilton::ring::Ring;
use crate::error::Stop;
use crate::random::Random;

/// The vertices between the two ends.
pub(super) type Walk = SmallVec<[Vertex; 16]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Walks {
    /// One is found if there is any.
    All,
    /// Those that return to no vertex after two to four moves, and so do not circle a cheap one.
    /// Since a node keeps only one way, the cheapest may be missed.
    WithoutShortLoops,
}

/// A node, as the end of its cheapest way.
#[derive(Clone, Copy, Debug)]
struct Survivor {
    vertex: Vertex,
    /// The vertices one, two and three moves earlier.
    earlier: [Vertex; 3],
    parent: u32,
    cost: Price,
}

/// A node's cost, shifted left, and its index: the least key is the best parent.
type ParentKey = i64;

#[derive(Debug)]
pub(super) struct Viterbi {
    /// Those that are not pinned, across edges that are not dropped.
    neighbours: IndexVec<Vertex, SmallVec<[Vertex; 8]>>,
    /// The moves to each vertex from each other, as far as a byte counts. Filled in on first use.
    distances: IndexVec<Vertex, IndexVec<Vertex, u8>>,
    nodes: BudgetedVec<Survivor>,
    best_parent: IndexVec<Vertex, ParentKey>,
    /// The vertices of the layer being made, and room for one more.
    reached: Vec<Vertex>,
    memory: Booking,
}

impl Viterbi {
    /// The most that is added at random to each price, to break ties afresh every time.
    pub(super) const NOISE: Price = Market::CLASH / 64 - 1;

    const INDEX_BITS: u32 = 25;
    const UNREACHED: ParentKey = ParentKey::MAX;

    pub(super) fn new(ring: &Ring, certain: &Assignment, pacer: &Pacer) -> Result<Self, Stop> {
        type PerVertex = (SmallVec<[Vertex; 8]>, Vec<u8>, ParentKey, Vertex);
        let memory = Footprint::of::<PerVertex, ()>().book(&ring.graph, pacer)?;
        let neighbours = |vertex| {
            let links = ring.graph.links(vertex).iter();
            let usable = links.filter(|link| certain.value(link.edge) != Value::Dropped);
            usable.map(|link| link.to).filter(|&to| ring.slot(to).is_none()).collect()
        };
        debug_assert!(ring.len() * ring.len() < 1 << Self::INDEX_BITS);
        Ok(Self {
            neighbours: ring.graph.vertices().map(neighbours).collect(),
            distances: ring.graph.per_vertex(IndexVec::filled(0, 0)),
            nodes: pacer.memory().vec(),
            best_parent: ring.graph.per_vertex(Self::UNREACHED),
            reached: vec![Vertex::at(0); ring.len() + 1],
            memory,
        })
    }

    pub(super) fn cheapest(
        &mut self,
        [from, to]: [Vertex; 2],
        moves: usize,
        walks: Walks,
        market: &Market,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Option<Walk>, Stop> {
        self.measure_distances(to, pacer)?;
        self.nodes.truncate(0);
        self.nodes.push(Survivor { vertex: from, earlier: [to; 3], parent: 0, cost: 0 })?;
        let (mut layer, salt) = (0..1, random.bits() | 1);
        for moves_left in (1..moves).rev() {
            let reached = self.spread(layer.clone(), to, moves_left, walks);
            pacer.spend(1 + reached as u64 / 2)?;
            for &vertex in &self.reached[..reached] {
                let key = std::mem::replace(&mut self.best_parent[vertex], Self::UNREACHED);
                let parent = key as u32 % (1 << Self::INDEX_BITS);
                let Survivor { vertex: last, earlier: [second, third, _], cost, .. } =
                    self.nodes[parent as usize];
                let noise = (salt.wrapping_mul(vertex.index() as u64) >> 32) as Price & Self::NOISE;
                let cost = cost + market.price(vertex) + noise;
                self.nodes.push(Survivor {
                    vertex,
                    earlier: [last, second, third],
                    parent,
                    cost,
                })?;
            }
            layer = layer.end..self.nodes.len();
        }
        Ok(self.nodes[layer].iter().min_by_key(|node| node.cost).map(|last| {
            let nodes =
                std::iter::successors(Some(last), |node| Some(&self.nodes[node.parent as usize]));
            let mut walk: Walk = nodes.take(moves - 1).map(|node| node.vertex).collect();
            walk.reverse();
            walk
        }))
    }

    /// Offers each node of a layer as a parent to its neighbours, and returns how many there are.
    /// Half the offers fail, at random, so this loop is written without branches.
    fn spread(
        &mut self,
        layer: std::ops::Range<usize>,
        to: Vertex,
        moves_left: usize,
        walks: Walks,
    ) -> usize {
        let (distances, in_time) = (&self.distances[to], moves_left.try_into().unwrap_or(u8::MAX));
        let mut reached = 0;
        for index in layer {
            let Survivor { vertex, earlier: [one_back, two_back, three_back], cost, .. } =
                self.nodes[index];
            let key = cost << Self::INDEX_BITS | index as ParentKey;
            for &next in &self.neighbours[vertex] {
                let is_loop =
                    (next == to) | (next == one_back) | (next == two_back) | (next == three_back);
                let is_allowed = (distances[next] <= in_time) & (!is_loop | (walks == Walks::All));
                let best = &mut self.best_parent[next];
                self.reached[reached] = next;
                reached += usize::from(is_allowed & (*best == Self::UNREACHED));
                *best =
                    std::hint::select_unpredictable(is_allowed, key, Self::UNREACHED).min(*best);
            }
        }
        reached
    }

    fn measure_distances(&mut self, to: Vertex, pacer: &mut Pacer) -> Result<(), Stop> {
        let (distances, len) = (&mut self.distances[to], self.neighbours.len());
        if distances.len() == len {
            return Ok(());
        }
        pacer.spend(len as u64 / 4)?;
        self.memory.grow(bytes_of::<u8>(len))?;
        distances.resize(len, u8::MAX);
        distances[to] = 0;
        let mut queue = std::collections::VecDeque::from([to]);
        while let Some(vertex) = queue.pop_front() {
            let further = distances[vertex] + 1;
            for &next in &self.neighbours[vertex] {
                if further < distances[next] {
                    distances[next] = further;
                    queue.push_back(next);
                }
            }
        }
        Ok(())
    }
}
