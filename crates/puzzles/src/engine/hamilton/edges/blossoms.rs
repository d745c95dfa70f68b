//! Edmonds' search for an augmenting path, for when odd cycles are in the way of a plainer one.
//!
//! It runs on an ordinary matching that stands for the cover. Each vertex has a *seat* for each edge
//! that is not taken yet, and each open edge a *tip* at either end. A used edge has its tips matched
//! to seats, and an unused one to each other:
//!
//! ```text
//! seat === tip --- tip === seat        used         === is matched
//! seat --- tip === tip --- seat        unused       A tip is joined to every seat of its vertex.
//! ```
//!
//! The search grows a tree from an empty seat. Nodes at an even depth are *outer*. An edge between
//! two of those closes an odd cycle, a *blossom*, all of which then counts as one outer node.
//!
//! A failure is a breach of Tutte's condition. The plainest is a region with an odd number of taken
//! edges out of it and no open one, which conflicts alone would take exponential time to see.

use rustc_hash::FxHashMap;

use super::assignment::Assignment;
use super::literal::{Literal, Value};
use crate::control::{Pacer, bytes_of, bytes_of_table};
use crate::engine::graph::{Edge, IndexVec, Link, Vertex};
use crate::error::Stop;

/// Looking up a node takes about this many of the plain search's units of work.
const WORK_A_NODE: u64 = 2;

pub(super) enum Augmentation {
    /// The cover gains an edge at the root if each of these changes between used and unused.
    Swap(Vec<Edge>),
    /// These literals hold, and leave no cover.
    Blocked(Vec<Literal>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum GadgetNode {
    /// The place of one of the vertex's two mates.
    Seat(Vertex, u8),
    Tip(Edge, Vertex),
}

#[derive(Clone, Copy, Debug)]
struct TreeNode {
    is_outer: bool,
    /// The way back to the root that starts with an unmatched edge, where there is one.
    back: GadgetNode,
    /// A union-find forest, whose roots are the bases of the blossoms.
    base: GadgetNode,
    /// The latest blossom for which it was passed on the way to the root.
    passed: u32,
}

/// What a failed search makes of a vertex: the sets of Tutte's condition.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// More edges would help.
    Short,
    /// Fewer would.
    Crowded,
    /// Either would. It lies in the blossom with this base.
    Odd(GadgetNode),
}

pub(super) struct BlossomSearch<'a> {
    assignment: &'a Assignment<'a>,
    mates: &'a IndexVec<Vertex, [Option<Link>; 2]>,
    tree: FxHashMap<GadgetNode, TreeNode>,
    /// The outer nodes, in the order in which they are searched from.
    outer: Vec<GadgetNode>,
    blossoms: u32,
}

impl<'a> BlossomSearch<'a> {
    /// `mates` is the cover, in which `root` has room.
    pub(super) fn run(
        root: Vertex,
        mates: &'a IndexVec<Vertex, [Option<Link>; 2]>,
        assignment: &'a Assignment<'a>,
        pacer: &mut Pacer,
    ) -> Result<Augmentation, Stop> {
        let mut search =
            Self { assignment, mates, tree: FxHashMap::default(), outer: Vec::new(), blossoms: 0 };
        let (mut memory, mut neighbours, mut next) =
            (pacer.memory().empty_booking(), Vec::new(), 0);
        search.plant(GadgetNode::Seat(root, 1), true, GadgetNode::Seat(root, 1));
        while let Some(&from) = search.outer.get(next) {
            next += 1;
            search.list_neighbours(from, &mut neighbours);
            pacer.spend(WORK_A_NODE * neighbours.len() as u64)?;
            let nodes = search.tree.capacity();
            memory.resize(
                bytes_of_table::<(GadgetNode, TreeNode)>(nodes) + bytes_of::<GadgetNode>(nodes),
            )?;
            for to in neighbours.drain(..) {
                match search.tree.get(&to) {
                    Some(known) if known.is_outer => search.close_blossom(from, to),
                    Some(_) => {}
                    None => {
                        search.plant(to, false, from);
                        match search.partner(to) {
                            Some(partner) => search.plant(partner, true, to),
                            None => return Ok(Augmentation::Swap(search.edges_back_from(to))),
                        }
                    }
                }
            }
        }
        Ok(Augmentation::Blocked(search.blockers()))
    }

    fn seats(&self, vertex: Vertex) -> impl Iterator<Item = GadgetNode> + use<'a> {
        let (assignment, mates) = (self.assignment, self.mates[vertex]);
        let is_there = move |&seat: &u8| {
            mates[usize::from(seat)].is_none_or(|mate| assignment.is_open(mate.edge))
        };
        (0..2).filter(is_there).map(move |seat| GadgetNode::Seat(vertex, seat))
    }

    fn tips(&self, vertex: Vertex) -> impl Iterator<Item = GadgetNode> + use<'a> {
        let assignment = self.assignment;
        let open = assignment
            .graph()
            .links(vertex)
            .iter()
            .filter(move |link| assignment.is_open(link.edge));
        open.map(move |link| GadgetNode::Tip(link.edge, vertex))
    }

    fn other_tip(&self, edge: Edge, vertex: Vertex) -> GadgetNode {
        let [a, b] = self.assignment.graph().ends(edge);
        GadgetNode::Tip(edge, if a == vertex { b } else { a })
    }

    fn list_neighbours(&self, node: GadgetNode, neighbours: &mut Vec<GadgetNode>) {
        match node {
            GadgetNode::Seat(vertex, _) => neighbours.extend(self.tips(vertex)),
            GadgetNode::Tip(edge, vertex) => {
                neighbours.extend(self.seats(vertex).chain([self.other_tip(edge, vertex)]));
            }
        }
    }

    /// `None` for an empty seat.
    fn partner(&self, node: GadgetNode) -> Option<GadgetNode> {
        match node {
            GadgetNode::Seat(vertex, seat) => {
                self.mates[vertex][usize::from(seat)].map(|mate| GadgetNode::Tip(mate.edge, vertex))
            }
            GadgetNode::Tip(edge, vertex) => {
                let seat = self.mates[vertex]
                    .iter()
                    .position(|mate| mate.is_some_and(|mate| mate.edge == edge));
                Some(seat.map_or_else(
                    || self.other_tip(edge, vertex),
                    |seat| GadgetNode::Seat(vertex, seat as u8),
                ))
            }
        }
    }

    fn plant(&mut self, node: GadgetNode, is_outer: bool, back: GadgetNode) {
        self.tree.insert(node, TreeNode { is_outer, back, base: node, passed: 0 });
        self.outer.extend(is_outer.then_some(node));
    }

    fn at(&mut self, node: GadgetNode) -> &mut TreeNode {
        self.tree.get_mut(&node).expect("only nodes of the tree are followed")
    }

    fn base(&mut self, mut node: GadgetNode) -> GadgetNode {
        while self.tree[&node].base != node {
            let further = self.tree[&self.tree[&node].base].base;
            self.at(node).base = further;
            node = further;
        }
        node
    }

    fn close_blossom(&mut self, a: GadgetNode, b: GadgetNode) {
        if self.base(a) == self.base(b) {
            return;
        }
        let base = self.where_ways_meet(a, b);
        let mut merged = Vec::new();
        for (mut node, mut across) in [(a, b), (b, a)] {
            while self.base(node) != base {
                let partner = self.partner(node).expect("only the root's seat is empty");
                self.at(node).back = across;
                if !std::mem::replace(&mut self.at(partner).is_outer, true) {
                    self.outer.push(partner);
                }
                merged.extend([node, partner]);
                (node, across) = (self.tree[&partner].back, partner);
            }
        }
        for node in merged {
            let old = self.base(node);
            self.at(old).base = base;
        }
    }

    /// The first base on the ways from both outer nodes to the root.
    fn where_ways_meet(&mut self, a: GadgetNode, b: GadgetNode) -> GadgetNode {
        self.blossoms += 1;
        let (stamp, mut ways) = (self.blossoms, [Some(a), Some(b)]);
        loop {
            if let Some(node) = ways[0] {
                let base = self.base(node);
                if std::mem::replace(&mut self.at(base).passed, stamp) == stamp {
                    return base;
                }
                ways[0] = self.partner(base).map(|inner| self.tree[&inner].back);
            }
            ways.swap(0, 1);
        }
    }

    /// The edges whose two tips follow each other on the way from an empty seat to the root.
    fn edges_back_from(&self, seat: GadgetNode) -> Vec<Edge> {
        let (mut way, mut next) = (Vec::new(), Some(seat));
        while let Some(node) = next {
            let back = self.tree[&node].back;
            way.extend([node, back]);
            next = self.partner(back);
        }
        let edge = |pair: &[GadgetNode]| match *pair {
            [GadgetNode::Tip(edge, _), GadgetNode::Tip(..)] => Some(edge),
            _ => None,
        };
        way.windows(2).filter_map(edge).collect()
    }

    /// The decided edges that would let the tree grow, or close a new blossom, if they were open.
    fn blockers(&mut self) -> Vec<Literal> {
        let vertex =
            |&(GadgetNode::Seat(vertex, _) | GadgetNode::Tip(_, vertex)): &GadgetNode| vertex;
        let mut reached: Vec<Vertex> = self.outer.iter().map(vertex).collect();
        reached.sort_unstable();
        reached.dedup();
        let standings: FxHashMap<Vertex, Standing> =
            reached.iter().filter_map(|&at| Some((at, self.standing(at)?))).collect();
        let mut blockers = Vec::new();
        for vertex in reached {
            let Some(&own) = standings.get(&vertex) else { continue };
            for link in self.assignment.graph().links(vertex) {
                let other = standings.get(&link.to).copied();
                let (literal, is_harmless_with) = match self.assignment.value(link.edge) {
                    _ if matches!(own, Standing::Odd(_)) && other == Some(own) => continue,
                    Value::Dropped if own != Standing::Crowded => {
                        (Literal::dropped(link.edge), Standing::Crowded)
                    }
                    Value::Taken if own != Standing::Short => {
                        (Literal::taken(link.edge), Standing::Short)
                    }
                    _ => continue,
                };
                blockers.extend((other != Some(is_harmless_with)).then_some(literal));
            }
        }
        blockers
    }

    fn standing(&mut self, vertex: Vertex) -> Option<Standing> {
        let is_outer = |node: &GadgetNode| self.tree.get(node).is_some_and(|known| known.is_outer);
        match (self.seats(vertex).find(is_outer), self.tips(vertex).find(is_outer)) {
            (Some(seat), Some(_)) => Some(Standing::Odd(self.base(seat))),
            (Some(_), None) => Some(Standing::Short),
            (None, Some(_)) => Some(Standing::Crowded),
            (None, None) => None,
        }
    }
}
