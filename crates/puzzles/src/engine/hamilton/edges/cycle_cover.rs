//! A set of cycles that covers every vertex, or 2-factor, kept in step with the assignment.
//!
//! In a bipartite graph that is a matching with two edges at each vertex. A vertex that loses an
//! edge gets another along an augmenting path, on which used (=) and unused (-) edges swap:
//!
//! ```text
//! short - odd = even - odd with room     becomes     short = odd - even = odd
//! ```
//!
//! Without sides, the search for such a path runs on the *double cover*, in which each vertex is
//! both an even one and an odd one. Any path there that has no edge twice will do. If there is none
//! and no vertex was reached in both roles, Hall's condition fails just as it would with sides.
//! Otherwise an odd cycle is in the way, and the slower [`BlossomSearch`] decides.

use super::assignment::Assignment;
use super::blossoms::{Augmentation, BlossomSearch};
use super::literal::{Literal, Value};
use crate::control::Pacer;
use crate::engine::graph::{Edge, Footprint, IndexVec, Key, Link, Vertex};
use crate::engine::hamilton::ring::Ring;
use crate::error::Stop;

/// Even vertices that cannot all have two edges: a breach of Hall's condition. For a breach of
/// Tutte's, the group is empty.
#[derive(Debug)]
pub(crate) struct Shortage {
    pub(crate) group: Vec<Vertex>,
    /// The literals, true or not, each of which would take one edge away from the group.
    pub(crate) border: Vec<Literal>,
    /// No solution has more of them than this.
    pub(crate) allowed: usize,
}

/// At most two edges at each vertex, and exactly two after [`repair`](Self::repair).
#[derive(Clone, Debug)]
pub(crate) struct CycleCover<'r> {
    ring: &'r Ring,
    used: IndexVec<Edge, bool>,
    mates: IndexVec<Vertex, [Option<Link>; 2]>,
    /// Every even vertex that lacks an edge, and perhaps others.
    short: Vec<Vertex>,
    /// What a vertex's number is raised by in its odd role. With sides, it has one role only.
    odd_offset: usize,
    /// For each vertex in each role, the link back towards the root of the current search for an
    /// augmenting path.
    came_by: IndexVec<Vertex, Option<Link>>,
    reached: Vec<Vertex>,
}

impl<'r> CycleCover<'r> {
    pub(crate) const FOOTPRINT: Footprint =
        Footprint::of::<([Option<Link>; 3], [Vertex; 2]), bool>();
    /// What a ring without sides takes on top of that.
    pub(crate) const SECOND_ROLES: Footprint = Footprint::of::<(Option<Link>, Vertex), ()>();

    /// Starts from the taken edges, and adds open ones greedily.
    pub(crate) fn new(
        ring: &'r Ring,
        assignment: &Assignment,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let graph = &ring.graph;
        let odd_offset = if ring.has_sides() { 0 } else { ring.len() };
        let mut cover = Self {
            ring,
            used: graph.per_edge(false),
            mates: graph.per_vertex([None; 2]),
            short: Vec::new(),
            odd_offset,
            came_by: IndexVec::filled(ring.len() + odd_offset, None),
            reached: Vec::new(),
        };
        assignment.trail().iter().for_each(|&(literal, _)| cover.obey(literal, assignment));
        for vertex in graph.vertices() {
            pacer.spend(1)?;
            for link in graph.links(vertex) {
                if !cover.has_room(vertex) {
                    break;
                }
                if cover.has_room(link.to) && cover.may_add(link.edge, assignment) {
                    cover.add(link.edge);
                }
            }
            if ring.may_be_even(vertex) && cover.has_room(vertex) {
                cover.short.push(vertex);
            }
        }
        Ok(cover)
    }

    pub(crate) fn mates(&self, vertex: Vertex) -> impl Iterator<Item = Link> + use<> {
        self.mates[vertex].into_iter().flatten()
    }

    fn has_room(&self, vertex: Vertex) -> bool {
        self.mates[vertex][1].is_none()
    }

    pub(crate) fn may_add(&self, edge: Edge, assignment: &Assignment) -> bool {
        !self.used[edge] && assignment.is_open(edge)
    }

    pub(crate) fn add(&mut self, edge: Edge) {
        self.used[edge] = true;
        let [even, odd] = self.ring.graph.ends(edge);
        debug_assert!(self.has_room(even) && self.has_room(odd));
        for (from, to) in [(even, odd), (odd, even)] {
            self.mates[from] = [Some(Link { edge, to }), self.mates[from][0]];
        }
    }

    pub(crate) fn remove(&mut self, edge: Edge) {
        debug_assert!(self.used[edge]);
        self.used[edge] = false;
        for end in self.ring.graph.ends(edge) {
            self.mates[end] = [self.mates(end).find(|mate| mate.edge != edge), None];
        }
    }

    fn evict(&mut self, edge: Edge) {
        self.remove(edge);
        let [first, second] = self.ring.graph.ends(edge);
        self.short.push(first);
        if !self.ring.has_sides() {
            self.short.push(second);
        }
    }

    /// Makes the cover agree with a literal of the assignment, which must be free of clashes.
    pub(crate) fn obey(&mut self, literal: Literal, assignment: &Assignment) {
        let Some(edge) = assignment.edge(literal) else { return };
        match (literal.value(), self.used[edge]) {
            (Value::Dropped, true) => self.evict(edge),
            (Value::Taken, false) => {
                for end in self.ring.graph.ends(edge) {
                    let is_spare = |mate: &Link| assignment.value(mate.edge) != Value::Taken;
                    let spares = self.mates(end).filter(is_spare);
                    if !self.has_room(end)
                        && let Some(spare) = spares.min_by_key(|mate| assignment.is_open(mate.edge))
                    {
                        self.evict(spare.edge);
                    }
                }
                self.add(edge);
            }
            _ => {}
        }
    }

    /// Gives every vertex two edges, changing open edges only, or shows that it cannot be done.
    pub(crate) fn repair(
        &mut self,
        assignment: &Assignment,
        pacer: &mut Pacer,
    ) -> Result<Option<Shortage>, Stop> {
        while let Some(&root) = self.short.last() {
            if !self.has_room(root) {
                self.short.pop();
                continue;
            }
            let shortage = match self.find_room(root, assignment, pacer)? {
                Some(end) => {
                    self.augment(root, end);
                    None
                }
                None if self.has_met_an_odd_cycle() => {
                    self.augment_through_blossoms(root, assignment, pacer)?
                }
                None => Some(self.shortage(assignment)),
            };
            self.reached.drain(..).for_each(|role| self.came_by[role] = None);
            if shortage.is_some() {
                return Ok(shortage);
            }
        }
        Ok(None)
    }

    #[cold]
    fn augment_through_blossoms(
        &mut self,
        root: Vertex,
        assignment: &Assignment,
        pacer: &mut Pacer,
    ) -> Result<Option<Shortage>, Stop> {
        match BlossomSearch::run(root, &self.mates, assignment, pacer)? {
            Augmentation::Swap(edges) => {
                let (used, unused): (Vec<Edge>, Vec<Edge>) =
                    edges.into_iter().partition(|&edge| self.used[edge]);
                used.into_iter().for_each(|edge| self.remove(edge));
                unused.into_iter().for_each(|edge| self.add(edge));
                Ok(None)
            }
            Augmentation::Blocked(border) => {
                let allowed = border.len().saturating_sub(1);
                Ok(Some(Shortage { group: Vec::new(), border, allowed }))
            }
        }
    }

    /// The vertex in its odd role. In its even role, it keeps its number.
    fn as_odd(&self, vertex: Vertex) -> Vertex {
        Vertex::at(vertex.index() + self.odd_offset)
    }

    fn is_even_role(&self, role: Vertex) -> bool {
        role.index() < self.ring.len() && self.ring.may_be_even(role)
    }

    fn has_met_an_odd_cycle(&self) -> bool {
        let mut evens = self.reached.iter().filter(|&&role| self.is_even_role(role));
        !self.ring.has_sides() && evens.any(|&even| self.came_by[self.as_odd(even)].is_some())
    }

    /// Whether the search has come to `role` by `edge`, so that a path would have that twice if it
    /// went back along it from the vertex's other role.
    fn would_go_back(&self, role: Vertex, edge: Edge) -> bool {
        !self.ring.has_sides() && self.came_by[role].is_some_and(|back| back.edge == edge)
    }

    /// The nearest odd vertex with room, along edges that are unused and used in turn.
    fn find_room(
        &mut self,
        root: Vertex,
        assignment: &Assignment,
        pacer: &mut Pacer,
    ) -> Result<Option<Vertex>, Stop> {
        self.reach(root, Link { edge: Edge::at(0), to: root });
        let mut next = 0;
        while let Some(&even) = self.reached.get(next) {
            next += 1;
            if !self.is_even_role(even) {
                continue;
            }
            let links = self.ring.graph.links(even);
            pacer.spend((1 + links.len() / 4) as u64)?;
            for &Link { edge, to: odd } in links {
                if !self.may_add(edge, assignment)
                    || self.would_go_back(self.as_odd(even), edge)
                    || !self.reach(self.as_odd(odd), Link { edge, to: even })
                {
                    continue;
                }
                // A path back to the root gives it two edges.
                if self.has_room(odd) && (odd != root || self.mates(root).next().is_none()) {
                    return Ok(Some(odd));
                }
                for mate in self.mates(odd).filter(|mate| assignment.is_open(mate.edge)) {
                    if !self.would_go_back(odd, mate.edge) {
                        self.reach(mate.to, Link { edge: mate.edge, to: odd });
                    }
                }
            }
        }
        Ok(None)
    }

    /// Returns whether the vertex is new to this search, in that role.
    fn reach(&mut self, role: Vertex, back: Link) -> bool {
        let is_new = self.came_by[role].is_none();
        if is_new {
            self.came_by[role] = Some(back);
            self.reached.push(role);
        }
        is_new
    }

    fn augment(&mut self, root: Vertex, mut odd: Vertex) {
        while let Some(unused) = self.came_by[self.as_odd(odd)] {
            let used = self.came_by[unused.to].filter(|_| unused.to != root);
            if let Some(used) = used {
                self.remove(used.edge);
            }
            self.add(unused.edge);
            let Some(used) = used else { return };
            odd = used.to;
        }
    }

    /// After a failed search, the even vertices reached have lost their edges to the outside, and
    /// the odd ones have given theirs to it. An edge within either set counts from both its ends.
    fn shortage(&self, assignment: &Assignment) -> Shortage {
        let mut border = Vec::new();
        for &role in &self.reached {
            if self.is_even_role(role) {
                let links = self.ring.graph.links(role).iter();
                let outward = links.filter(|link| self.came_by[self.as_odd(link.to)].is_none());
                border.extend(outward.map(|link| Literal::dropped(link.edge)));
            } else {
                let links = self.ring.graph.links(Vertex::at(role.index() - self.odd_offset));
                let outward = links.iter().filter(|link| self.came_by[link.to].is_none());
                border.extend(outward.map(|link| Literal::taken(link.edge)));
            }
        }
        let mut group = self.reached.clone();
        group.retain(|&role| self.is_even_role(role));
        let lacking: usize = group.iter().map(|&vertex| 2 - self.mates(vertex).count()).sum();
        let holding = border.iter().filter(|&&literal| assignment.holds(literal)).count();
        Shortage { group, border, allowed: holding.saturating_sub(lacking) }
    }

    /// The vertices of the cycle through `start`, in order. The cover must be whole.
    pub(crate) fn cycle(&self, start: Vertex) -> impl Iterator<Item = Vertex> {
        let mut behind = start;
        std::iter::successors(Some(start), move |&at| {
            let next = self.mates(at).find(|mate| mate.to != behind)?.to;
            behind = at;
            (next != start).then_some(next)
        })
    }
}
