//! Weights on the vertices that make the walks of a trellis look like solutions.
//!
//! A walk weighs the product of the vertices that it visits. Every solution weighs the same, so
//! the weight of all walks, divided by that of one solution, is at least the number of solutions:
//! below 1, it proves that there is none. The bound is tightest where the average walk visits each
//! vertex once, and there the edges that most walks use are the best decisions.
//!
//! Only arithmetic and square roots are used, which give the same bits on every CPU.

use super::trellis::{Port, Trellis, Visit};
use crate::control::Pacer;
use crate::engine::graph::{Edge, Graph, IndexVec, Vertex};
use crate::error::Stop;

/// Added to each flow, in proportion and outright, so that rounding never lowers the bound.
const RELATIVE_SLACK: f64 = 1e-12;
const ABSOLUTE_SLACK: f64 = 1e-100;
/// The range of a weight, narrow enough that no flow within one layer can overflow.
const LIGHTEST: f64 = 1e-12;
const HEAVIEST: f64 = 1e12;

#[derive(Debug)]
pub(super) struct Weights {
    pub(super) weight: IndexVec<Vertex, f64>,
    /// How often the average walk visits each vertex, and uses each edge.
    visits: IndexVec<Vertex, f64>,
    pub(super) uses: IndexVec<Edge, f64>,
    /// For each port, the weight of the walks that arrive by it from the start, and from the end.
    forward: Vec<f64>,
    backward: Vec<f64>,
    /// For each visit, the sum of `forward` over its ports.
    forward_sums: Vec<f64>,
}

/// A positive number too large or small for a float.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Magnitude {
    exponent: i64,
    /// In `1.0..2.0`.
    mantissa: f64,
}

impl Magnitude {
    pub(super) const HALF: Self = Self { exponent: -1, mantissa: 1.0 };
    const ONE: Self = Self { exponent: 0, mantissa: 1.0 };

    fn times(self, factor: f64) -> Self {
        const MANTISSA: u64 = (1 << 52) - 1;
        debug_assert!(factor.is_normal() && factor > 0.0);
        let bits = (self.mantissa * factor).to_bits();
        Self {
            exponent: self.exponent + (bits >> 52) as i64 - 1023,
            mantissa: f64::from_bits(bits & MANTISSA | 1.0_f64.to_bits()),
        }
    }
}

impl Weights {
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            weight: graph.vertices().map(|vertex| 1.0 / graph.degree(vertex) as f64).collect(),
            visits: graph.per_vertex(0.0),
            uses: graph.per_edge(0.0),
            forward: Vec::new(),
            backward: Vec::new(),
            forward_sums: Vec::new(),
        }
    }

    /// Weighs the walks, and returns the bound on the number of solutions.
    pub(super) fn weigh(
        &mut self,
        trellis: &Trellis,
        pacer: &mut Pacer,
    ) -> Result<Magnitude, Stop> {
        let walks = self.flow_forward(trellis, pacer)?;
        self.flow_backward(trellis, pacer)?;
        Ok(self.weight.values().iter().fold(walks, |bound, weight| bound.times(1.0 / weight)))
    }

    /// Whether the average walk visits each vertex about once. Closer balance costs more passes
    /// and hardly changes which edges lead, as the `clues` rows of `tour_search` would show.
    pub(super) fn are_balanced(&self) -> bool {
        self.visits.values().iter().all(|visits| (0.9..1.1).contains(visits))
    }

    /// Makes vertices that are visited too often lighter, and the others heavier. Each degree of
    /// caution halves the step.
    pub(super) fn adjust(&mut self, caution: u32) {
        for (weight, visits) in self.weight.values_mut().iter_mut().zip(self.visits.values()) {
            let excess = (0..caution).fold(visits.clamp(0.01, 100.0), |excess, _| excess.sqrt());
            *weight = (*weight / excess).clamp(LIGHTEST, HEAVIEST);
        }
    }

    fn flow_forward(&mut self, trellis: &Trellis, pacer: &mut Pacer) -> Result<Magnitude, Stop> {
        self.forward.clear();
        self.forward.resize(trellis.ports.len(), 0.0);
        self.forward_sums.clear();
        let mut walks = Magnitude::ONE;
        for (index, layer) in trellis.layers.iter().enumerate() {
            pacer.spend((1 + layer.len() / 4) as u64)?;
            let visits = &trellis.visits[layer.clone()];
            let source = if index == 0 { 1.0 } else { 0.0 };
            let sums = visits.iter().map(|visit| source + sum(&self.forward[visit.ports()]));
            self.forward_sums.extend(sums);
            let total = sum(&self.forward_sums[layer.clone()]);
            walks = walks.times(total);
            for (visit, &sum) in visits.iter().zip(&self.forward_sums[layer.clone()]) {
                let factor = self.weight[visit.vertex] / total;
                let ahead = |port: &Port| port.ahead;
                pass_on(&mut self.forward, trellis, visit, sum, ahead, |_, flow| flow * factor);
            }
        }
        Ok(walks)
    }

    fn flow_backward(&mut self, trellis: &Trellis, pacer: &mut Pacer) -> Result<(), Stop> {
        self.backward.clear();
        self.backward.resize(trellis.ports.len(), 0.0);
        self.visits.fill(0.0);
        self.uses.fill(0.0);
        // Dividing by the forward pass's totals again makes each layer's shares add up to 1.
        for (index, layer) in trellis.layers.iter().enumerate().skip(1).rev() {
            pacer.spend((1 + layer.len() / 4) as u64)?;
            let is_last = index + 1 == trellis.layers.len();
            let total = sum(&self.forward_sums[layer.clone()]);
            for visit in &trellis.visits[layer.clone()] {
                let (weight, sum) = match is_last {
                    true => (1.0, 1.0),
                    false => (self.weight[visit.vertex], sum(&self.backward[visit.ports()])),
                };
                let factor = weight / total;
                let mut visits = 0.0;
                let behind = |port: &Port| port.behind;
                pass_on(&mut self.backward, trellis, visit, sum, behind, |port, flow| {
                    let share = self.forward[port] * flow * factor;
                    self.uses[trellis.ports[port].edge] += share;
                    visits += share;
                    (flow * factor).min(1.0 / ABSOLUTE_SLACK)
                });
                self.visits[visit.vertex] += visits;
            }
        }
        Ok(())
    }
}

fn sum(values: &[f64]) -> f64 {
    values.iter().sum()
}

/// Sends what flows into a visit, `sum` in all, out by each port but the one it came by.
#[inline]
fn pass_on(
    flows: &mut [f64],
    trellis: &Trellis,
    visit: &Visit,
    sum: f64,
    target: impl Fn(&Port) -> u32,
    mut scale: impl FnMut(usize, f64) -> f64,
) {
    let (ports, sum) = (visit.ports(), sum * (1.0 + RELATIVE_SLACK));
    let first = ports.start;
    for index in ports {
        let flow = if visit.is_tied && index != first { flows[first] } else { sum - flows[index] };
        flows[target(&trellis.ports[index]) as usize] = scale(index, flow) + ABSOLUTE_SLACK;
    }
}
