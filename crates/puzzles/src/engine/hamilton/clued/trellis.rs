//! All the walks round the ring that keep to the pins, laid out slot by slot.
//!
//! ```text
//! slot    4        5        6        7
//!              .-- b ------ d --.           Each letter is a visit, with a port for each
//!        pin --+          /     +-- pin     edge by which a walk can come or go.
//!              '-- c ----'- e --'
//! ```

use std::ops::Range;

use super::lanes::{Lane, Lanes};
use crate::control::{Booking, Pacer, bytes_of};
use crate::engine::graph::{Edge, Footprint, IndexVec, Link, Vertex};
use crate::engine::hamilton::edges::{Assignment, Value};
use crate::engine::hamilton::ring::Ring;
use crate::error::Stop;

/// A vertex at a slot.
#[derive(Clone, Debug)]
pub(super) struct Visit {
    pub(super) vertex: Vertex,
    ports: Range<u32>,
    /// The first port's edge is taken, so every walk comes or goes by it.
    pub(super) is_tied: bool,
}

impl Visit {
    pub(super) fn ports(&self) -> Range<usize> {
        self.ports.start as usize..self.ports.end as usize
    }
}

/// An edge by which a visit may be entered or left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Port {
    pub(super) edge: Edge,
    /// The same edge's port at the slot before, or [`NO_PORT`].
    pub(super) behind: u32,
    /// The same edge's port at the slot after, or [`NO_PORT`].
    pub(super) ahead: u32,
}

/// The first port is a dummy, so that loops may write to it and need no test.
pub(super) const NO_PORT: u32 = 0;

/// The walks that meet every pin on time, respect the assignment and never turn straight back.
/// Unlike a solution, they may visit one vertex twice and another not at all.
#[derive(Debug)]
pub(super) struct Trellis<'r> {
    ring: &'r Ring,
    lanes: Lanes,
    /// The pin of each layer. The layers go once round the ring, from a pin back to itself.
    pins: Vec<Option<Vertex>>,
    /// Each layer's range of `visits`.
    pub(super) layers: Vec<Range<usize>>,
    pub(super) visits: Vec<Visit>,
    pub(super) ports: Vec<Port>,
    /// The moves after which a walk can still be finished: those into the last layer first.
    viable: Vec<Lane>,
    viable_starts: Vec<usize>,
    _memory: Booking,
    move_memory: Booking,
}

/// The vertices of one layer, and the edges by which they were reached.
struct Front {
    vertices: Vec<Vertex>,
    next_vertices: Vec<Vertex>,
    /// The latest layer that each vertex was put in.
    vertex_layer: IndexVec<Vertex, usize>,
    lanes: Lanes,
    /// The latest layer that each lane led to.
    lane_layer: IndexVec<Lane, usize>,
    /// Counted from the front's own start.
    layer: usize,
}

/// Which edges a walk may leave a vertex by.
#[derive(Clone, Copy)]
struct Junction {
    arrivals: usize,
    taken: Option<Edge>,
    arrived_by_taken: bool,
}

impl Junction {
    const START: Self = Self { arrivals: 1, taken: None, arrived_by_taken: false };

    fn allows(self, exit: Edge, arrived_by_exit: bool) -> bool {
        match self.taken {
            Some(taken) if taken != exit => self.arrived_by_taken,
            _ => self.arrivals > usize::from(arrived_by_exit),
        }
    }
}

impl Front {
    fn new(ring: &Ring, lanes: Lanes, start: Option<Vertex>) -> Self {
        Self {
            vertices: Vec::new(),
            next_vertices: start.into_iter().collect(),
            vertex_layer: ring.graph.per_vertex(usize::MAX),
            lanes,
            lane_layer: lanes.table(usize::MAX),
            layer: 0,
        }
    }

    fn begin_layer(&mut self, layer: usize) {
        self.layer = layer;
        self.vertices.clear();
        std::mem::swap(&mut self.vertices, &mut self.next_vertices);
    }

    /// The lane by which a walk comes to `at` in this layer, against the link's direction.
    fn entry(&self, at: Vertex, link: Link) -> Lane {
        self.lanes.lane(link.edge, [link.to, at], self.layer)
    }

    /// The lane by which a walk leaves `at` for the next layer.
    fn exit(&self, at: Vertex, link: Link) -> Lane {
        self.lanes.lane(link.edge, [at, link.to], self.layer + 1)
    }

    fn arrived_by(&self, at: Vertex, link: Link) -> bool {
        self.lane_layer[self.entry(at, link)] == self.layer
    }

    fn junction(&self, at: Vertex, links: &[Link], assignment: &Assignment) -> Junction {
        if self.layer == 0 {
            return Junction::START;
        }
        let taken = assignment.taken_links(links).next();
        Junction {
            arrivals: links.iter().filter(|&&link| self.arrived_by(at, link)).count(),
            taken: taken.map(|link| link.edge),
            arrived_by_taken: taken.is_some_and(|link| self.arrived_by(at, link)),
        }
    }

    fn leave_by(&mut self, at: Vertex, link: Link) {
        let exit = self.exit(at, link);
        self.lane_layer[exit] = self.layer + 1;
        if std::mem::replace(&mut self.vertex_layer[link.to], self.layer + 1) != self.layer + 1 {
            self.next_vertices.push(link.to);
        }
    }
}

impl<'r> Trellis<'r> {
    const FOOTPRINT: Footprint = Footprint::of::<(Option<Vertex>, Range<usize>, [usize; 3]), ()>();

    pub(super) fn new(ring: &'r Ring, pacer: &Pacer) -> Result<Self, Stop> {
        let lanes = Lanes::of(ring);
        let mut _memory = Self::FOOTPRINT.book(&ring.graph, pacer)?;
        _memory.grow(bytes_of::<([usize; 2], u32)>(lanes.len()))?;
        let anchor = ring.pins.iter().take_while(|pin| pin.is_none()).count();
        let pins = ring.pins.iter().copied().cycle().skip(anchor).take(ring.len() + 1).collect();
        Ok(Self {
            ring,
            lanes,
            pins,
            layers: Vec::new(),
            visits: Vec::new(),
            ports: Vec::new(),
            viable: Vec::new(),
            viable_starts: Vec::new(),
            _memory,
            move_memory: pacer.memory().empty_booking(),
        })
    }

    /// Lays out the walks afresh. Returns false if there is none.
    pub(super) fn rebuild(
        &mut self,
        assignment: &Assignment,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        let has_walk = self.find_viable_moves(assignment, pacer)?;
        if has_walk {
            self.lay_out(assignment, pacer)?;
        }
        Ok(has_walk)
    }

    fn find_viable_moves(
        &mut self,
        assignment: &Assignment,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        self.viable.clear();
        self.viable_starts.clear();
        self.viable_starts.push(0);
        let mut front = Front::new(self.ring, self.lanes, self.pins[0]);
        for (layer, &pin) in self.pins.iter().rev().skip(1).enumerate() {
            front.begin_layer(layer);
            pacer.spend(front.vertices.len() as u64)?;
            for index in 0..front.vertices.len() {
                let at = front.vertices[index];
                let links = self.ring.graph.links(at);
                let junction = front.junction(at, links, assignment);
                for &link in links {
                    if assignment.value(link.edge) != Value::Dropped
                        && pin.map_or(self.ring.slot(link.to).is_none(), |pin| pin == link.to)
                        && junction.allows(link.edge, front.arrived_by(at, link))
                    {
                        front.leave_by(at, link);
                        self.viable.push(self.lanes.lane(link.edge, [link.to, at], 0));
                    }
                }
            }
            if front.next_vertices.is_empty() {
                return Ok(false);
            }
            self.viable_starts.push(self.viable.len());
            // A move makes at most two ports and a visit, each with its flows in the weights.
            let bytes = bytes_of::<(Edge, [Port; 2], Visit, [f64; 5])>(self.viable.capacity());
            self.move_memory.resize(bytes)?;
        }
        Ok(true)
    }

    fn lay_out(&mut self, assignment: &Assignment, pacer: &mut Pacer) -> Result<(), Stop> {
        let graph = &self.ring.graph;
        self.layers.clear();
        self.visits.clear();
        self.ports.clear();
        let any_edge = self.viable.first().map(|&lane| self.lanes.edge(lane));
        self.ports.extend(any_edge.map(|edge| Port { edge, behind: 0, ahead: 0 }));
        let mut front = Front::new(self.ring, self.lanes, self.pins[0]);
        let mut viable_in = self.lanes.table(usize::MAX);
        let mut last_port = self.lanes.table(NO_PORT);
        let mut viable_moves = self.viable_starts.windows(2).rev();
        for layer in 0..self.pins.len() {
            if let Some(bounds) = viable_moves.next() {
                self.viable[bounds[0]..bounds[1]].iter().for_each(|&lane| viable_in[lane] = layer);
            }
            front.begin_layer(layer);
            pacer.spend(front.vertices.len() as u64)?;
            self.layers.push(self.visits.len()..self.visits.len() + front.vertices.len());
            for index in 0..front.vertices.len() {
                let vertex = front.vertices[index];
                let junction = front.junction(vertex, graph.links(vertex), assignment);
                let taken = junction.taken.filter(|_| layer + 1 < self.pins.len());
                let links = graph.links(vertex).iter();
                let first = links.clone().filter(|link| Some(link.edge) == taken);
                let start = self.ports.len() as u32;
                for &link in first.chain(links.filter(|link| Some(link.edge) != taken)) {
                    let (edge, port) = (link.edge, self.ports.len() as u32);
                    let arrives = front.arrived_by(vertex, link);
                    let is_viable = viable_in[self.lanes.lane(edge, [vertex, link.to], 0)] == layer;
                    let leaves = is_viable && junction.allows(edge, arrives);
                    if leaves {
                        front.leave_by(vertex, link);
                    }
                    if arrives || leaves {
                        let behind =
                            if arrives { last_port[front.entry(vertex, link)] } else { NO_PORT };
                        self.ports[behind as usize].ahead = port;
                        self.ports.push(Port { edge, behind, ahead: NO_PORT });
                        last_port[front.exit(vertex, link)] = port;
                    }
                }
                debug_assert!(self.ports.len() as u32 > start, "a visit has a way in or out");
                let ports = start..self.ports.len() as u32;
                self.visits.push(Visit { vertex, ports, is_tied: taken.is_some() });
            }
        }
        Ok(())
    }
}
