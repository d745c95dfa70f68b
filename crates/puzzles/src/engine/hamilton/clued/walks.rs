//! A search guided by the weight of the walks that meet the pins.

use super::trellis::Trellis;
use super::weights::{Magnitude, Weights};
use crate::control::{Booking, Pacer};
use crate::engine::graph::{Edge, Footprint, IndexVec, Key, Vertex};
use crate::engine::hamilton::edges::{Conflict, EdgeSearch, Literal};
use crate::engine::hamilton::no_cycle::NoCycle;
use crate::engine::hamilton::ring::Ring;
use crate::error::Stop;
use crate::random::Random;

/// An exact search for any ring. It costs time in proportion to the trellis for each decision.
#[derive(Debug)]
pub(crate) struct WalkSearch<'r> {
    ring: &'r Ring,
    edges: EdgeSearch<'r>,
    trellis: Trellis<'r>,
    weights: Weights,
    /// The weights when last they were in balance, to go back to after a conflict.
    balanced: IndexVec<Vertex, f64>,
    /// The edges to decide before the walks are weighed again, last first.
    planned: Vec<Edge>,
    /// How many open edges there are for each one planned. It grows with every conflict, and
    /// with it the care taken over the weights.
    wariness: usize,
    /// The most decisions that have stood together of late.
    best_attempt: Vec<Literal>,
    random: Random,
    _memory: Booking,
}

impl<'r> WalkSearch<'r> {
    // The `clues` rows of the `tour_search` benchmark measure these four.

    /// Bold enough that an easy ring is weighed only some dozens of times.
    const FIRST_WARINESS: usize = 32;
    /// Weights that are not balanced by then seldom will be.
    const MAX_ADJUSTMENTS: usize = 20;
    /// An edge that this share of the walks uses is always planned.
    const NEARLY_ALL: f64 = 0.95;
    /// Added at random to each edge's share, so that a restart goes another way.
    const NOISE: f64 = 0.05;

    pub(crate) fn new(
        ring: &'r Ring,
        edges: EdgeSearch<'r>,
        seed: u64,
        pacer: &Pacer,
    ) -> Result<Self, Stop> {
        let _memory = Footprint::of::<[f64; 3], (f64, (f64, Edge))>().book(&ring.graph, pacer)?;
        let weights = Weights::new(&ring.graph);
        let (trellis, balanced) = (Trellis::new(ring, pacer)?, weights.weight.clone());
        Ok(Self {
            ring,
            edges,
            trellis,
            weights,
            balanced,
            planned: Vec::new(),
            best_attempt: Vec::new(),
            wariness: Self::FIRST_WARINESS,
            random: Random::new(seed),
            _memory,
        })
    }

    /// About the work that the first decision takes.
    pub(crate) fn cost_of_a_decision(&self) -> u64 {
        // Half way across, a walk can be anywhere in a disc whose radius is the gap's length.
        let layer = self.ring.len() as u64 / if self.ring.has_sides() { 2 } else { 1 };
        let within_reach = |moves: u64| (moves * moves).min(layer);
        self.ring.gaps().map(|gap| 4 * gap.moves as u64 * within_reach(gap.moves as u64)).sum()
    }

    /// The decisions that came nearest to a solution since the last call. Most of them fit together.
    pub(crate) fn take_best_attempt(&mut self) -> Vec<Literal> {
        std::mem::take(&mut self.best_attempt)
    }

    /// Searches until its slice of work is over, and then returns `None`.
    pub(crate) fn run(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<Vertex>>, NoCycle> {
        while !pacer.slice_is_over() {
            let mut conflict = self.edges.propagate(pacer)?;
            if conflict.is_none() && self.planned.is_empty() {
                conflict = self.deduce(pacer)?;
                if conflict.is_none() && !self.plan() {
                    // Every edge is decided, and the one walk that is left meets every pin.
                    return Ok(Some(self.edges.cycle()));
                }
            }
            if let Some(conflict) = conflict {
                if self.edges.decisions().count() > self.best_attempt.len() {
                    self.best_attempt = self.edges.decisions().collect();
                }
                self.edges.recover(conflict, pacer)?;
                self.weights.weight.clone_from(&self.balanced);
                self.planned.clear();
                self.wariness = (self.wariness + self.wariness / 4).min(8 * self.ring.len());
            } else if let Some(edge) = self.planned.pop()
                && self.edges.assignment().is_open(edge)
            {
                self.edges.decide(Literal::taken(edge));
            }
        }
        Ok(None)
    }

    fn deduce(&mut self, pacer: &mut Pacer) -> Result<Option<Conflict>, Stop> {
        loop {
            if let Some(conflict) = self.edges.propagate(pacer)? {
                return Ok(Some(conflict));
            }
            if !self.trellis.rebuild(self.edges.assignment(), pacer)? {
                return Ok(Some(self.edges.blame_decisions()));
            }
            if !self.rule_out_unused_edges() {
                let is_possible = self.balance(pacer)?;
                return Ok((!is_possible).then(|| self.edges.blame_decisions()));
            }
        }
    }

    /// Returns whether there were any.
    fn rule_out_unused_edges(&mut self) -> bool {
        let mut used = self.ring.graph.per_edge(false);
        self.trellis.ports.iter().for_each(|port| used[port.edge] = true);
        let unused: Vec<Edge> = self.open_edges().filter(|&edge| !used[edge]).collect();
        unused.iter().for_each(|&edge| self.edges.rule_out(edge));
        !unused.is_empty()
    }

    /// Adjusts the weights. Returns false if they prove that there is no solution.
    fn balance(&mut self, pacer: &mut Pacer) -> Result<bool, Stop> {
        let mut caution = 1;
        let mut last = None;
        for _ in 0..(self.wariness / 4).min(Self::MAX_ADJUSTMENTS) {
            let bound = self.weights.weigh(&self.trellis, pacer)?;
            if bound < Magnitude::HALF {
                return Ok(false);
            }
            if self.weights.are_balanced() {
                self.balanced.clone_from(&self.weights.weight);
                break;
            }
            // The last adjustment overshot.
            if last.replace(bound).is_some_and(|last| bound > last) {
                caution += 1;
            }
            self.weights.adjust(caution);
        }
        Ok(true)
    }

    fn open_edges(&self) -> impl Iterator<Item = Edge> {
        let edges = (0..self.ring.graph.edge_count()).map(Edge::at);
        edges.filter(|&edge| self.edges.assignment().is_open(edge))
    }

    /// Picks the likeliest open edges, no two at one vertex. Returns false if none is open.
    fn plan(&mut self) -> bool {
        let mut open: Vec<(f64, Edge)> =
            self.open_edges().map(|edge| (self.weights.uses[edge], edge)).collect();
        for (uses, _) in &mut open {
            *uses = uses.min(1.0) + Self::NOISE * self.random.below(1024) as f64 / 1024.0;
        }
        open.sort_by(|a, b| b.0.total_cmp(&a.0));
        let wanted = 1 + open.len() / self.wariness;
        let mut touched = self.ring.graph.per_vertex(false);
        for (uses, edge) in open {
            if self.planned.len() >= wanted && uses < Self::NEARLY_ALL + Self::NOISE {
                break;
            }
            let ends = self.ring.graph.ends(edge);
            if ends.iter().all(|&end| !touched[end]) {
                ends.into_iter().for_each(|end| touched[end] = true);
                self.planned.push(edge);
            }
        }
        self.planned.reverse();
        !self.planned.is_empty()
    }
}
