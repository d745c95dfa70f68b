//! An undirected graph, and tables indexed by its parts.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::control::{Booking, Pacer};
use crate::error::Stop;
use crate::random::Random;

/// A number from 0 that indexes a [`IndexVec`].
pub(crate) trait Key: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Defines a [`Key`] of 32 bits.
macro_rules! key {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u32);

        impl Key for $name {
            fn at(index: usize) -> Self {
                Self(index as u32)
            }

            fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}
pub(super) use key;

key!(Vertex);
key!(Edge);

/// One value for each vertex, or for each edge.
#[derive(Clone, Debug)]
pub(crate) struct IndexVec<K, T>(Vec<T>, PhantomData<K>);

impl<K, T: Clone> IndexVec<K, T> {
    pub(crate) fn filled(len: usize, value: T) -> Self {
        Self(vec![value; len], PhantomData)
    }

    pub(crate) fn fill(&mut self, value: T) {
        self.0.fill(value);
    }

    pub(crate) fn resize(&mut self, len: usize, value: T) {
        self.0.resize(len, value);
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.0
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<K, T> FromIterator<T> for IndexVec<K, T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect(), PhantomData)
    }
}

impl<K: Key, T> Index<K> for IndexVec<K, T> {
    type Output = T;

    fn index(&self, key: K) -> &T {
        &self.0[key.index()]
    }
}

impl<K: Key, T> IndexMut<K> for IndexVec<K, T> {
    fn index_mut(&mut self, key: K) -> &mut T {
        &mut self.0[key.index()]
    }
}

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) edge: Edge,
    pub(crate) to: Vertex,
}

/// The bytes that a structure keeps for each vertex and for each edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footprint {
    per_vertex: u64,
    per_edge: u64,
}

impl Footprint {
    pub(crate) const fn of<PerVertex, PerEdge>() -> Self {
        Self { per_vertex: size_of::<PerVertex>() as u64, per_edge: size_of::<PerEdge>() as u64 }
    }

    pub(crate) const fn and(self, other: Self) -> Self {
        Self {
            per_vertex: self.per_vertex + other.per_vertex,
            per_edge: self.per_edge + other.per_edge,
        }
    }

    pub(crate) const fn bytes(self, vertices: usize, edges: usize) -> u64 {
        self.per_vertex * vertices as u64 + self.per_edge * edges as u64
    }

    pub(crate) fn book(self, graph: &Graph, pacer: &Pacer) -> Result<Booking, Stop> {
        pacer.memory().book(self.bytes(graph.vertex_count(), graph.edge_count()))
    }
}

/// Adjacency lists, packed one after another.
#[derive(Debug)]
pub(crate) struct Graph {
    ends: Vec<[Vertex; 2]>,
    /// Where each vertex's links begin, and one more entry for where the last one's end.
    starts: Vec<u32>,
    links: Vec<Link>,
}

impl Graph {
    pub(crate) const FOOTPRINT: Footprint = Footprint::of::<u32, ([Vertex; 2], [Link; 2])>();

    /// Each vertex lists its links in the order of `ends`.
    pub(crate) fn new(vertices: usize, ends: Vec<[Vertex; 2]>) -> Self {
        let mut starts = vec![0; vertices + 1];
        for vertex in ends.as_flattened() {
            starts[vertex.index()] += 1;
        }
        for index in 1..=vertices {
            starts[index] += starts[index - 1];
        }
        let mut links = vec![Link { edge: Edge(0), to: Vertex(0) }; 2 * ends.len()];
        for (index, &[a, b]) in ends.iter().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)] {
                starts[from.index()] -= 1;
                links[starts[from.index()] as usize] = Link { edge: Edge::at(index), to };
            }
        }
        Self { ends, starts, links }
    }

    /// Reorders the links of one vertex, and with them the order in which searches try them.
    pub(crate) fn shuffle_links(&mut self, vertex: Vertex, random: &mut Random) {
        let (start, end) = (self.starts[vertex.index()], self.starts[vertex.index() + 1]);
        random.shuffle(&mut self.links[start as usize..end as usize]);
    }

    pub(crate) fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn vertices(&self) -> impl DoubleEndedIterator<Item = Vertex> + use<> {
        (0..self.vertex_count()).map(Vertex::at)
    }

    pub(crate) fn per_vertex<T: Clone>(&self, value: T) -> IndexVec<Vertex, T> {
        IndexVec::filled(self.vertex_count(), value)
    }

    pub(crate) fn per_edge<T: Clone>(&self, value: T) -> IndexVec<Edge, T> {
        IndexVec::filled(self.edge_count(), value)
    }

    /// In the order given to [`new`](Self::new).
    pub(crate) fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge.index()]
    }

    pub(crate) fn links(&self, vertex: Vertex) -> &[Link] {
        let (start, end) = (self.starts[vertex.index()], self.starts[vertex.index() + 1]);
        &self.links[start as usize..end as usize]
    }

    pub(crate) fn degree(&self, vertex: Vertex) -> usize {
        self.links(vertex).len()
    }

    pub(crate) fn edge_between(&self, a: Vertex, b: Vertex) -> Option<Edge> {
        let (from, to) = if self.degree(a) <= self.degree(b) { (a, b) } else { (b, a) };
        self.links(from).iter().find(|link| link.to == to).map(|link| link.edge)
    }
}
