//! Which edges are taken and which are dropped so far, and what follows from that.

use super::literal::{Literal, Value, Variable};
use crate::engine::graph::{Edge, Footprint, Graph, IndexVec, Key, Link, Vertex};

/// Why a literal holds: what conflict analysis replaces it by.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Antecedent {
    /// It was given, decided or proved outright.
    Assumed,
    /// The vertex has its two edges.
    Full(Vertex),
    /// The vertex has only two edges left.
    Needed(Vertex),
    /// The edge would close the chain that the trail's first `literals` literals make.
    Loop { literals: u32 },
    /// The other literals of a learnt nogood hold.
    Nogood(u32),
    /// A group of vertices has no edge to spare, because of the literals with this number.
    Tight(u32),
    /// It follows from the decisions before it, in some way that is not recorded.
    Decisions,
}

/// How the literals contradict each other.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clash {
    TooMany(Vertex),
    TooFew(Vertex),
    /// This taken edge closes a cycle too early.
    Loop(Edge),
}

/// What an [`Assignment`] keeps for each variable.
pub(super) type PerVariable = (Value, u32, (Literal, Antecedent));

/// A trail of literals that can be taken back in reverse order.
///
/// The taken edges form chains, of which only the ends are kept up to date:
///
/// ```text
/// a === b  +  c === d === e     taking b-c sets far_end[a] = e and far_end[e] = a,
///                               and drops a-e, which would close the chain too early
/// ```
#[derive(Clone, Debug)]
pub(crate) struct Assignment<'g> {
    graph: &'g Graph,
    value: IndexVec<Variable, Value>,
    /// Where on the trail each decided variable is.
    place: IndexVec<Variable, u32>,
    trail: Vec<(Literal, Antecedent)>,
    /// How many literals have had their consequences drawn.
    followed: usize,
    taken: IndexVec<Vertex, u32>,
    not_dropped: IndexVec<Vertex, u32>,
    /// For each end of a chain of taken edges, the other end.
    far_end: IndexVec<Vertex, Vertex>,
    /// Each edge that joined two chains, and the ends of the chain that it made.
    joins: Vec<(Edge, [Vertex; 2])>,
    /// From this vertex on, nogoods see to it that each has two edges.
    pub(super) first_counted: Option<Vertex>,
}

impl<'g> Assignment<'g> {
    pub(crate) const FOOTPRINT: Footprint =
        Footprint::of::<([u32; 2], Vertex, (Edge, [Vertex; 2])), PerVariable>();

    pub(crate) fn new(graph: &'g Graph) -> Self {
        Self {
            graph,
            value: IndexVec::filled(graph.edge_count(), Value::Open),
            place: IndexVec::filled(graph.edge_count(), 0),
            trail: Vec::with_capacity(graph.vertex_count()),
            followed: 0,
            taken: graph.per_vertex(0),
            not_dropped: graph.vertices().map(|vertex| graph.degree(vertex) as u32).collect(),
            far_end: graph.vertices().collect(),
            joins: Vec::new(),
            first_counted: None,
        }
    }

    pub(super) const fn graph(&self) -> &'g Graph {
        self.graph
    }

    /// The edges included.
    pub(crate) fn variable_count(&self) -> usize {
        self.value.len()
    }

    pub(crate) fn new_variable(&mut self) -> Variable {
        let index = self.variable_count();
        self.value.resize(index + 1, Value::Open);
        self.place.resize(index + 1, 0);
        Variable::at(index)
    }

    /// The edge that a literal is about, if it is about one.
    pub(crate) fn edge(&self, literal: Literal) -> Option<Edge> {
        let index = literal.variable().index();
        (index < self.graph.edge_count()).then(|| Edge::at(index))
    }

    pub(crate) fn value(&self, variable: impl Into<Variable>) -> Value {
        self.value[variable.into()]
    }

    pub(crate) fn is_open(&self, variable: impl Into<Variable>) -> bool {
        self.value(variable) == Value::Open
    }

    pub(crate) fn taken_links(&self, links: &[Link]) -> impl Iterator<Item = Link> {
        links.iter().copied().filter(|link| self.value(link.edge) == Value::Taken)
    }

    pub(crate) fn holds(&self, literal: Literal) -> bool {
        self.value[literal.variable()] == literal.value()
    }

    pub(crate) fn place(&self, literal: Literal) -> usize {
        self.place[literal.variable()] as usize
    }

    pub(crate) fn antecedent(&self, literal: Literal) -> Antecedent {
        self.trail[self.place(literal)].1
    }

    pub(crate) fn trail(&self) -> &[(Literal, Antecedent)] {
        &self.trail
    }

    pub(crate) fn add(&mut self, literal: Literal, antecedent: Antecedent) {
        debug_assert!(self.is_open(literal.variable()));
        self.value[literal.variable()] = literal.value();
        self.place[literal.variable()] = self.trail.len() as u32;
        self.trail.push((literal, antecedent));
        let Some(edge) = self.edge(literal) else { return };
        for vertex in self.graph.ends(edge) {
            match literal.value() {
                Value::Taken => self.taken[vertex] += 1,
                _ => self.not_dropped[vertex] -= 1,
            }
        }
    }

    /// Keeps only the first `len` literals.
    pub(crate) fn truncate(&mut self, len: usize) {
        for place in (len..self.trail.len()).rev() {
            let (literal, _) = self.trail[place];
            self.value[literal.variable()] = Value::Open;
            let Some(edge) = self.edge(literal) else { continue };
            let ends = self.graph.ends(edge);
            for vertex in ends {
                match literal.value() {
                    Value::Taken => self.taken[vertex] -= 1,
                    _ => self.not_dropped[vertex] += 1,
                }
            }
            if let Some((_, far)) = self.joins.pop_if(|join| join.0 == edge) {
                self.far_end[far[0]] = ends[0];
                self.far_end[far[1]] = ends[1];
            }
        }
        self.trail.truncate(len);
        self.followed = self.followed.min(len);
    }

    /// Draws the consequences of the next literal that is waiting, and returns that literal.
    pub(crate) fn follow_next(&mut self) -> Result<Option<Literal>, Clash> {
        let Some(&(literal, _)) = self.trail.get(self.followed) else { return Ok(None) };
        self.followed += 1;
        if let Some(edge) = self.edge(literal) {
            self.graph.ends(edge).into_iter().try_for_each(|end| self.settle(end))?;
            if literal.value() == Value::Taken {
                self.join(edge)?;
            }
        }
        Ok(Some(literal))
    }

    fn is_counted(&self, vertex: Vertex) -> bool {
        self.first_counted.is_some_and(|first| vertex >= first)
    }

    /// Whether `literal` rules out an edge of a hub that has a sequential counter.
    pub(super) fn drops_counted_edge(&self, literal: Literal) -> bool {
        let is_counted = |edge| self.graph.ends(edge).into_iter().any(|end| self.is_counted(end));
        literal.value() == Value::Dropped && self.edge(literal).is_some_and(is_counted)
    }

    /// Applies the rule that a vertex has exactly two edges.
    pub(crate) fn settle(&mut self, vertex: Vertex) -> Result<(), Clash> {
        if self.is_counted(vertex) && self.taken[vertex] <= 2 {
            return Ok(());
        }
        let (literal, antecedent): (fn(Edge) -> Literal, _) =
            match (self.taken[vertex], self.not_dropped[vertex]) {
                (3.., _) => return Err(Clash::TooMany(vertex)),
                (_, 0 | 1) => return Err(Clash::TooFew(vertex)),
                (2, 3..) => (Literal::dropped, Antecedent::Full(vertex)),
                (0 | 1, 2) => (Literal::taken, Antecedent::Needed(vertex)),
                _ => return Ok(()),
            };
        for link in self.graph.links(vertex) {
            if self.is_open(link.edge) {
                self.add(literal(link.edge), antecedent);
            }
        }
        Ok(())
    }

    fn join(&mut self, edge: Edge) -> Result<(), Clash> {
        let is_whole = |joins: usize| joins + 1 == self.graph.vertex_count();
        let ends = self.graph.ends(edge);
        let far = ends.map(|end| self.far_end[end]);
        if far[0] == ends[1] {
            return if is_whole(self.joins.len()) { Ok(()) } else { Err(Clash::Loop(edge)) };
        }
        debug_assert!(ends.iter().zip(far).all(|(&end, far)| self.far_end[far] == end));
        self.far_end[far[0]] = far[1];
        self.far_end[far[1]] = far[0];
        self.joins.push((edge, far));
        if !is_whole(self.joins.len())
            && let Some(closing) = self.graph.edge_between(far[0], far[1])
            && self.is_open(closing)
        {
            self.add(
                Literal::dropped(closing),
                Antecedent::Loop { literals: self.followed as u32 },
            );
        }
        Ok(())
    }

    /// The literals that make up a clash.
    pub(crate) fn explain(&self, clash: Clash) -> Vec<Literal> {
        match clash {
            Clash::TooMany(vertex) => self.literals_at(vertex, Literal::taken).collect(),
            Clash::TooFew(vertex) => self.literals_at(vertex, Literal::dropped).collect(),
            Clash::Loop(edge) => {
                let closing = Literal::taken(edge);
                self.chain(edge, self.place(closing)).chain([closing]).collect()
            }
        }
    }

    /// The edges at a vertex of which this kind of literal holds.
    pub(crate) fn literals_at(
        &self,
        vertex: Vertex,
        kind: fn(Edge) -> Literal,
    ) -> impl Iterator<Item = Literal> {
        let literals = self.graph.links(vertex).iter().map(move |link| kind(link.edge));
        literals.filter(|&literal| self.holds(literal))
    }

    /// The chain between the ends of `edge`, among the trail's first `literals` literals.
    pub(crate) fn chain(&self, edge: Edge, literals: usize) -> impl Iterator<Item = Literal> {
        let (mut at, mut behind) = (self.graph.ends(edge)[0], edge);
        std::iter::from_fn(move || {
            let link = self.graph.links(at).iter().find(|link| {
                let literal = Literal::taken(link.edge);
                link.edge != behind && self.holds(literal) && self.place(literal) < literals
            })?;
            (at, behind) = (link.to, link.edge);
            Some(Literal::taken(link.edge))
        })
    }
}
