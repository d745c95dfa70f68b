//! Where to branch in a covering.
//!
//! Give each uncovered target any weight. Their sum is the *demand*, and a candidate's *load* is the
//! weight that it covers. `left` choices supply no more than the `left` largest loads.
//!
//! ```text
//!  demand 20, 3 left     loads 8 7 6 | 5 4 2     supply 21: there may be a covering
//!                                        ^ ^     8 + 7 + 4 < 20: none has these
//!                              ^ ^               3 x 6 < 20: each has one of these
//! ```
//!
//! Equal weights are quick. Far from the leaves it pays to shift weight to the targets that the
//! largest loads miss: subgradient steps towards the bound of the linear programme.

use super::bits;
use super::problem::{CandidateId, Covering};

/// Weights are tuned with this many choices left, or more. The benchmark `pieces`, "domination",
/// measures it and [`ROUNDS`].
const TUNED_FROM: usize = 4;

/// Steps at one node. Few are enough, since a node starts from its parent's weights.
const ROUNDS: usize = 12;

/// The mean weight: large enough that rounding is harmless, and small enough that loads fit 31 bits.
const MEAN_WEIGHT: i64 = 1 << 12;

#[derive(Debug, Default)]
pub(super) struct CoveringBound {
    /// Each open candidate after its load.
    loads: Vec<(u32, CandidateId)>,
    /// Every target's weight at each depth.
    weights: Vec<Vec<i64>>,
    /// For each target, one less the times that the largest loads cover it.
    shortfall: Vec<i64>,
    work: usize,
}

/// What a node of the search has yet to do.
pub(super) struct Remainder<'a> {
    pub(super) open: &'a mut [u64],
    pub(super) uncovered: &'a [u64],
    pub(super) left: usize,
    pub(super) depth: usize,
}

impl CoveringBound {
    /// Lists open candidates of which every covering has one, the likeliest last, and returns the
    /// work. It closes candidates that no covering has.
    pub(super) fn branch(
        &mut self,
        covering: &Covering,
        node: &mut Remainder,
        branches: &mut Vec<CandidateId>,
    ) -> usize {
        debug_assert!(node.left >= 2 && !bits::is_empty(node.uncovered));
        let gain = |candidate| bits::common_len(covering.covers.row(candidate), node.uncovered);
        self.loads.clear();
        self.loads.extend(bits::members(node.open).map(|at| (gain(at) as u32, at as CandidateId)));
        self.work = self.loads.len() * (2 + node.uncovered.len());

        let mut demand = Some(bits::len(node.uncovered) as u64);
        demand = demand.filter(|&demand| self.sift(node, demand).is_some());
        if demand.is_some() && node.left >= TUNED_FROM {
            demand = self.tune(covering, node);
        }
        if let Some(demand) = demand {
            self.choose_branches(covering, node, demand);
            self.loads.sort_unstable();
            branches.extend(self.loads.iter().map(|&(_, candidate)| candidate));
        }
        1 + self.work / 128
    }

    /// Moves the largest loads to the front, closes the candidates that are too weak to join them,
    /// and returns the supply beyond the demand, if it is met.
    fn sift(&mut self, node: &mut Remainder, demand: u64) -> Option<u64> {
        if self.loads.len() < node.left {
            return None;
        }
        let (largest, &mut (weakest, _), _) =
            self.loads.select_nth_unstable_by(node.left - 1, |one, other| other.cmp(one));
        let others: u64 = largest.iter().map(|&(load, _)| u64::from(load)).sum();
        let surplus = (others + u64::from(weakest)).checked_sub(demand)?;
        self.loads.retain(|&(load, candidate)| {
            let may_join = others + u64::from(load) >= demand;
            if !may_join {
                bits::remove(node.open, candidate.into());
            }
            may_join
        });
        Some(surplus)
    }

    /// Looks for weights whose demand cannot be met. Failing that, it returns the last demand.
    fn tune(&mut self, covering: &Covering, node: &mut Remainder) -> Option<u64> {
        let targets = covering.coverers.rows();
        self.weights.resize_with(self.weights.len().max(node.depth + 1), Vec::new);
        let mut weights = std::mem::take(&mut self.weights[node.depth]);
        match node.depth.checked_sub(1) {
            Some(parent) => weights.clone_from(&self.weights[parent]),
            None => weights.clear(),
        }
        weights.resize(targets, MEAN_WEIGHT);
        self.shortfall.resize(targets, 0);

        let mut demand = None;
        for round in 0..ROUNDS {
            let wanted = normalise(&mut weights, node.uncovered);
            for (load, candidate) in &mut self.loads {
                let covered =
                    bits::common(covering.covers.row((*candidate).into()), node.uncovered);
                *load = covered.map(|target| weights[target] as u32).sum();
            }
            self.work += self.loads.len() * (16 + node.uncovered.len());
            let Some(surplus) = self.sift(node, wanted) else {
                demand = None;
                break;
            };
            demand = Some(wanted);
            if round + 1 == ROUNDS || !self.shift(covering, node, surplus, &mut weights) {
                break;
            }
        }
        self.weights[node.depth] = weights;
        demand
    }

    /// One step of Polyak's length, aimed a little past no `surplus`. False if the largest loads
    /// are a covering already.
    fn shift(
        &mut self,
        covering: &Covering,
        node: &Remainder,
        surplus: u64,
        weights: &mut [i64],
    ) -> bool {
        let targets = || bits::members(node.uncovered);
        targets().for_each(|target| self.shortfall[target] = 1);
        for &(_, candidate) in &self.loads[..node.left] {
            bits::common(covering.covers.row(candidate.into()), node.uncovered)
                .for_each(|target| self.shortfall[target] -= 1);
        }
        if targets().all(|target| self.shortfall[target] <= 0) {
            return false;
        }
        let can_move = |&target: &usize| self.shortfall[target] > 0 || weights[target] > 0;
        let norm: i64 = targets().filter(can_move).map(|at| self.shortfall[at].pow(2)).sum();
        let aim = surplus as i64 + 2 * MEAN_WEIGHT;
        for target in targets() {
            weights[target] = (weights[target] + aim * self.shortfall[target] / norm).max(0);
        }
        true
    }

    /// Keeps the loads of the smaller set: those that bear a full share of the demand, or the
    /// coverers of the target that has fewest.
    fn choose_branches(&mut self, covering: &Covering, node: &Remainder, demand: u64) {
        let bears_share = |&(load, _): &(u32, _)| u64::from(load) * node.left as u64 >= demand;
        let bearers = self.loads.iter().filter(|load| bears_share(load)).count();
        let room = |target| (bits::common_len(covering.coverers.row(target), node.open), target);
        self.work += bits::len(node.uncovered) * node.open.len();
        match bits::members(node.uncovered).map(room).min() {
            Some((room, target)) if room <= bearers => {
                let coverers = covering.coverers.row(target);
                self.loads.retain(|&(_, candidate)| bits::contains(coverers, candidate.into()));
            }
            _ => self.loads.retain(bears_share),
        }
    }
}

/// Scales the weights of the `targets` to about their mean, and returns their sum.
fn normalise(weights: &mut [i64], targets: &[u64]) -> u64 {
    // With one more each, the weights cannot all be 0.
    let sum: i64 = bits::members(targets).map(|target| weights[target] + 1).sum();
    let scale = ((MEAN_WEIGHT * bits::len(targets) as i64) << 20) / sum;
    let scaled = |target: usize| {
        weights[target] = ((weights[target] + 1) * scale) >> 20;
        weights[target] as u64
    };
    bits::members(targets).map(scaled).sum()
}
