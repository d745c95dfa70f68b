//! The vertices that are next to swept ones, and their slots.

use smallvec::SmallVec;

use super::graph::SweepGraph;
use super::profile::Slot;

/// The frontier of a graph whose vertices are swept in the order of their numbers.
#[derive(Debug, Default)]
pub(super) struct Frontier {
    swept: usize,
    /// The vertex in each slot.
    slots: Vec<Option<usize>>,
}

/// What sweeping one vertex does to the slots.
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

impl Frontier {
    /// The number of slots that the whole sweep takes.
    pub(super) fn width(graph: &SweepGraph) -> usize {
        let mut seated = vec![false; graph.len()];
        let (mut width, mut widest) = (0, 0);
        for vertex in 0..graph.len() {
            width -= usize::from(seated[vertex]);
            for ahead in graph.neighbours(vertex).filter(|&ahead| ahead > vertex) {
                width += usize::from(!std::mem::replace(&mut seated[ahead], true));
            }
            widest = widest.max(width);
        }
        widest
    }

    /// Sweeps the next vertex, if there is one.
    pub(super) fn advance(&mut self, graph: &SweepGraph) -> Option<VertexStep> {
        let vertex = self.swept;
        if vertex == graph.len() {
            return None;
        }
        self.swept += 1;
        let slot = self.slot_of(vertex);
        if let Some(slot) = slot {
            self.slots[slot as usize] = None;
        }
        let mut ahead: SmallVec<[usize; 8]> =
            graph.neighbours(vertex).filter(|&neighbour| neighbour > vertex).collect();
        // So graphs that begin alike fill the same slots, however their edges were listed.
        ahead.sort_unstable();
        let ahead = ahead.into_iter().map(|neighbour| self.seat(neighbour)).collect();
        Some(VertexStep { vertex, slot, ahead })
    }

    pub(super) fn vertices(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().flatten().copied()
    }

    pub(super) fn slot_of(&self, vertex: usize) -> Option<Slot> {
        self.slots.iter().position(|&held| held == Some(vertex)).map(|slot| slot as Slot)
    }

    pub(super) fn is_swept(&self, vertex: usize) -> bool {
        vertex < self.swept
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
