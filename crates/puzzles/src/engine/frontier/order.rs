//! Choosing the order in which the vertices are swept.
//!
//! The order decides the cost: on 6x6 the best one has a hundredth of the states of column by
//! column. A beam search improves on a few plain orders, for as long as that costs much less than
//! the sweep that it would shorten.

use rustc_hash::FxHashSet;

use super::graph::SweepGraph;
use super::slots::Frontier;
use crate::control::{Booking, MemoryBudget, Pacer, bytes_of};
use crate::error::Stop;

/// How far past the first unswept vertex of a plain order the search may reach.
const REACH: usize = u64::BITS as usize;
/// The reach of each round, and how many orders it keeps. The first only rates the plain orders.
const ROUNDS: [(usize, usize); 5] = [(1, 1), (REACH, 1), (REACH, 8), (REACH, 64), (REACH, 512)];
/// The nanoseconds to extend one order by one vertex in [`REACH`] ways.
const TIME_TO_EXTEND: f64 = 4000.0;
/// A round is tried if the best sweep so far would take this many times as long. A round seldom
/// saves more than half. The benchmark is `tour_count`, on its boards of 5x5 to 6x8.
const PAYBACK: f64 = 8.0;
/// The most extensions of one attempt, which bounds the time spent on hopeless boards.
const MAX_EXTENSIONS: usize = 1 << 17;

/// An order of the vertices.
#[derive(Debug)]
struct Order {
    vertices: Vec<usize>,
    /// An estimate of the states in all layers, which comes out near the sweep's nanoseconds.
    cost: f64,
}

/// A search for a good order, in ever broader rounds.
#[derive(Debug)]
pub(crate) struct OrderSearch {
    graph: SweepGraph,
    plain_orders: Vec<Vec<usize>>,
    max_width: usize,
    round: usize,
    best: Option<Order>,
    _memory: Booking,
}

impl OrderSearch {
    /// Starts from the caller's orders, and from one outwards from a remote vertex, which suits a
    /// winding graph.
    pub(crate) fn new(
        graph: SweepGraph,
        mut plain_orders: Vec<Vec<usize>>,
        max_width: usize,
        memory: &MemoryBudget,
    ) -> Result<Self, Stop> {
        // Beside the plain orders there are the remote one, the best, and the one being made.
        let _memory = memory.book(bytes_of::<usize>(graph.len() * (plain_orders.len() + 3)))?;
        let remote = graph.outwards_from(0)[graph.len() - 1];
        plain_orders.push(graph.outwards_from(remote));
        Ok(Self { graph, plain_orders, max_width, round: 0, best: None, _memory })
    }

    /// Roughly the nanoseconds of a sweep in the best order so far, if one is narrow enough.
    pub(crate) fn sweep_time(&self) -> Option<f64> {
        self.best.as_ref().map(|best| best.cost)
    }

    /// Roughly the nanoseconds of the next round, if another is worth its time.
    pub(crate) fn next_time(&self) -> Option<f64> {
        let &(reach, breadth) = ROUNDS.get(self.round)?;
        let extensions = self.graph.len() * breadth;
        // On average, half of the vertices are left to choose from.
        let share = reach.min(self.graph.len() / 2) as f64 / REACH as f64;
        let time = (self.starts(reach).len() * extensions) as f64 * TIME_TO_EXTEND * share;
        let pays = self.sweep_time().is_none_or(|sweep| sweep >= PAYBACK * time);
        (reach == 1 || pays && extensions <= MAX_EXTENSIONS).then_some(time)
    }

    /// Runs that round.
    pub(crate) fn advance(&mut self, pacer: &mut Pacer) -> Result<(), Stop> {
        let (reach, breadth) = ROUNDS[self.round];
        self.round += 1;
        for plain in &self.plain_orders[..self.starts(reach).len()] {
            let graph = &self.graph.renumbered(plain);
            let beam = Beam { graph, reach, breadth, max_width: self.max_width };
            let Some(mut found) = beam.search(pacer)? else { continue };
            if self.best.as_ref().is_none_or(|best| found.cost < best.cost) {
                found.vertices.iter_mut().for_each(|vertex| *vertex = plain[*vertex]);
                self.best = Some(found);
            }
        }
        Ok(())
    }

    /// The graph, numbered in the best order, and the old number of each vertex. If no order was
    /// narrow enough, the width of the narrowest plain one.
    pub(crate) fn finish(self) -> Result<(SweepGraph, Vec<usize>), usize> {
        let width = |plain: &Vec<usize>| Frontier::width(&self.graph.renumbered(plain));
        match self.best {
            Some(Order { vertices, .. }) => Ok((self.graph.renumbered(&vertices), vertices)),
            None => Err(self.plain_orders.iter().map(width).min().unwrap_or_default()),
        }
    }

    /// If everything is within reach, one starting point is as good as another.
    fn starts(&self, reach: usize) -> &[Vec<usize>] {
        if self.graph.len() <= reach { &self.plain_orders[..1] } else { &self.plain_orders }
    }
}

struct Beam<'g> {
    graph: &'g SweepGraph,
    reach: usize,
    breadth: usize,
    max_width: usize,
}

/// The beginning of an order.
#[derive(Clone, Copy)]
struct Prefix {
    swept: Swept,
    width: usize,
    /// An estimate of the frontier's states.
    states: f64,
    /// The sum of `states` so far.
    cost: f64,
    last: Crumb,
}

/// A vertex of an order, and where in the search's trail the one before it is.
#[derive(Clone, Copy)]
struct Crumb {
    vertex: usize,
    previous: Option<usize>,
}

impl Beam<'_> {
    fn search(&self, pacer: &mut Pacer) -> Result<Option<Order>, Stop> {
        let last = Crumb { vertex: 0, previous: None };
        let empty = Prefix { swept: Swept::default(), width: 0, states: 1.0, cost: 0.0, last };
        let mut beam = vec![(empty, None)];
        let mut trail = pacer.memory().vec();
        let mut longer = Vec::new();
        let mut seen = FxHashSet::default();
        for _ in 0..self.graph.len() {
            for (prefix, previous) in beam.drain(..) {
                let first = prefix.swept.first_missing;
                let within_reach = first..self.graph.len().min(first + self.reach);
                pacer.spend(within_reach.len() as u64)?;
                let extended = within_reach
                    .filter(|&vertex| !prefix.swept.contains(vertex))
                    .map(|vertex| self.extend(&prefix, Crumb { vertex, previous }));
                longer.extend(extended.filter(|prefix| prefix.width <= self.max_width));
            }
            longer.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            seen.clear();
            let distinct = longer.drain(..).filter(|prefix| seen.insert(prefix.swept));
            for prefix in distinct.take(self.breadth) {
                beam.push((prefix, Some(trail.len())));
                trail.push(prefix.last)?;
            }
        }
        Ok(beam.first().map(|(best, _)| {
            let crumbs =
                std::iter::successors(Some(best.last), |crumb| Some(trail[crumb.previous?]));
            let mut vertices: Vec<usize> = crumbs.map(|crumb| crumb.vertex).collect();
            vertices.reverse();
            Order { vertices, cost: best.cost }
        }))
    }

    fn extend(&self, prefix: &Prefix, last: Crumb) -> Prefix {
        let &Prefix { swept, mut width, mut states, cost, .. } = prefix;
        let edges = |vertex| {
            let neighbours = self.graph.neighbours(vertex);
            let behind = neighbours.clone().filter(|&neighbour| swept.contains(neighbour)).count();
            (behind, neighbours.count() - behind)
        };
        let (behind, ahead) = edges(last.vertex);
        width -= usize::from(behind > 0);
        states /= variety(behind, ahead);
        for neighbour in self.graph.neighbours(last.vertex) {
            if !swept.contains(neighbour) {
                let (behind, ahead) = edges(neighbour);
                width += usize::from(behind == 0);
                states *= variety(behind + 1, ahead - 1) / variety(behind, ahead);
            }
        }
        Prefix { swept: swept.with(last.vertex), width, states, cost: cost + states, last }
    }
}

/// The factor by which a vertex multiplies the states, given its edges to swept and unswept
/// vertices. Each degree that it can have counts; a path end counts more, as it also has a mate.
/// To try another figure, time closed 7x8 and open 7x7 in the benchmark `tour_count`.
fn variety(behind: usize, ahead: usize) -> f64 {
    if behind == 0 || ahead == 0 {
        return 1.0;
    }
    1.7 + f64::from(u8::from(ahead >= 2) + u8::from(behind >= 2))
}

/// All the vertices below one, and some of the next [`REACH`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Swept {
    first_missing: usize,
    next: u64,
}

impl Swept {
    fn contains(self, vertex: usize) -> bool {
        let offset = vertex.checked_sub(self.first_missing);
        offset.is_none_or(|offset| offset < REACH && self.next >> offset & 1 == 1)
    }

    fn with(self, vertex: usize) -> Self {
        let next = self.next | 1 << (vertex - self.first_missing);
        let run = next.trailing_ones();
        Self { first_missing: self.first_missing + run as usize, next: next.unbounded_shr(run) }
    }
}
