//! The vertices that are next to swept ones, and their slots.

use smallvec::SmallVec;

use super::graph::SweepGraph;
use super::mates::Slot;

/// The frontier of a graph whose vertices are swept in the order of their numbers.
#[derive(Debug)]
pub(super) struct Frontier<'g> {
    graph: &'g SweepGraph,
    swept: usize,
    /// The vertex in each slot.
    slots: Vec<Option<usize>>,
}

/// A vertex's turn.
#[derive(Debug)]
pub(super) struct VertexStep {
    pub(super) vertex: usize,
    /// The slot that it gives up, which one of the neighbours may be taking.
    pub(super) slot: Option<Slot>,
    pub(super) ahead: SmallVec<[Neighbour; 8]>,
}

/// A neighbour that is still to be swept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbour {
    pub(super) vertex: usize,
    pub(super) slot: Slot,
    /// Whether it joins the frontier in this step, and so has no edge yet.
    pub(super) is_new: bool,
}

impl<'g> Frontier<'g> {
    pub(super) fn new(graph: &'g SweepGraph) -> Self {
        Self { graph, swept: 0, slots: Vec::new() }
    }

    /// The number of slots that the whole sweep takes.
    pub(super) fn width(graph: &SweepGraph) -> usize {
        let mut seated = vec![false; graph.len()];
        let (mut width, mut widest) = (0, 0);
        for vertex in 0..graph.len() {
            width -= usize::from(seated[vertex]);
            for &ahead in graph.neighbours(vertex).iter().filter(|&&ahead| ahead > vertex) {
                width += usize::from(!std::mem::replace(&mut seated[ahead], true));
            }
            widest = widest.max(width);
        }
        widest
    }

    /// Sweeps the next vertex, if there is one.
    pub(super) fn advance(&mut self) -> Option<VertexStep> {
        let (graph, vertex) = (self.graph, self.swept);
        if vertex == graph.len() {
            return None;
        }
        self.swept += 1;
        let slot = self.slot_of(vertex);
        if let Some(slot) = slot {
            self.slots[slot as usize] = None;
        }
        let ahead = graph.neighbours(vertex).iter().filter(|&&neighbour| neighbour > vertex);
        Some(VertexStep {
            vertex,
            slot,
            ahead: ahead.map(|&neighbour| self.seat(neighbour)).collect(),
        })
    }

    pub(super) fn vertices(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().flatten().copied()
    }

    pub(super) fn slot_of(&self, vertex: usize) -> Option<Slot> {
        self.slots.iter().position(|&held| held == Some(vertex)).map(|slot| slot as Slot)
    }

    /// The neighbours still to be swept, unless the vertex is a terminal with too many to look at.
    pub(super) fn few_ahead(&self, vertex: usize) -> Option<impl Iterator<Item = usize>> {
        let neighbours = self.graph.neighbours(vertex);
        let ahead = neighbours.iter().copied().filter(|&neighbour| neighbour >= self.swept);
        (neighbours.len() <= 16).then_some(ahead)
    }

    fn seat(&mut self, vertex: usize) -> Neighbour {
        if let Some(slot) = self.slot_of(vertex) {
            return Neighbour { vertex, slot, is_new: false };
        }
        let slot = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[slot] = Some(vertex);
        Neighbour { vertex, slot: slot as Slot, is_new: true }
    }
}
