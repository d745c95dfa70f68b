//! Choosing the order in which the vertices are swept.
//!
//! The order decides the cost: on 6x6 the best one has a hundredth of the states of column by
//! column. A beam search improves on a few plain orders, for as long as that costs much less than
//! the sweep that it would shorten.

use rustc_hash::FxHashSet;

use super::graph::SweepGraph;
use super::mates::Mates;
use super::profile::ProfileLayout;
use super::slots::Frontier;
use crate::control::{Meter, Pacer};
use crate::error::{Error, Stop};

/// How far past the first unswept vertex of a plain order the search may reach.
const REACH: usize = u64::BITS as usize;
/// How many orders the search keeps, in its successive attempts.
const BREADTHS: [usize; 4] = [1, 8, 64, 512];
/// The time to extend one order by one vertex in every way, in the units of [`Order::cost`].
const COST_OF_EXTENDING: f64 = 4000.0;
/// The most extensions of one attempt, which bounds the time spent on hopeless boards.
const MAX_EXTENSIONS: usize = 1 << 17;

/// An order of the vertices.
#[derive(Debug)]
pub(crate) struct Order {
    pub(crate) vertices: Vec<usize>,
    /// The sweep's time, roughly in nanoseconds.
    pub(crate) cost: f64,
}

/// The best order found whose frontier, with `terminals` added, fits `layout`.
pub(crate) fn choose_order(
    graph: &SweepGraph,
    plain_orders: [Vec<usize>; 2],
    layout: &ProfileLayout,
    terminals: usize,
    meter: &Meter,
) -> Result<Order, Error> {
    let pacer = &mut meter.pacer();
    let slots = layout.slots().min(u128::SLOTS);
    // Outwards from a remote vertex suits a winding graph.
    let ([a, b], remote) = (plain_orders, graph.outwards_from(0)[graph.len() - 1]);
    let plain_orders = [a, b, graph.outwards_from(remote)];
    let mut best: Option<Order> = None;
    let searches = BREADTHS.map(|breadth| (REACH, breadth));
    for (reach, breadth) in [(1, 1)].into_iter().chain(searches) {
        // If everything is within reach, one starting point is as good as another.
        let starts = if graph.len() <= reach { &plain_orders[..1] } else { &plain_orders };
        let extensions = graph.len() * breadth;
        let effort = (2 * starts.len() * extensions) as f64 * COST_OF_EXTENDING;
        let too_dear = best.as_ref().is_some_and(|best| best.cost < 4.0 * effort);
        if reach > 1 && (too_dear || extensions > MAX_EXTENSIONS) {
            break;
        }
        for plain in starts {
            let graph = &graph.renumbered(plain);
            // A narrow frontier's states take a smaller word.
            for (slots, cost_of_state) in [(slots.min(u64::SLOTS), 1.0), (slots, 1.5)] {
                let Some(max_width) = slots.checked_sub(terminals) else { continue };
                let beam = Beam { graph, reach, breadth, max_width };
                let Some(found) = beam.search(pacer)? else { continue };
                let cost = found.cost * cost_of_state;
                if best.as_ref().is_none_or(|best| cost < best.cost) {
                    let vertices = found.vertices.iter().map(|&vertex| plain[vertex]).collect();
                    best = Some(Order { vertices, cost });
                }
            }
        }
    }
    best.ok_or_else(|| {
        let [a, b, c] = plain_orders.map(|plain| Frontier::width(&graph.renumbered(&plain)));
        let value = (a.min(b).min(c) + terminals) as u64;
        let what = "the width of the frontier that a count would sweep";
        Error::TooLarge { what, value, limit: slots as u64 }
    })
}

struct Beam<'g> {
    graph: &'g SweepGraph,
    reach: usize,
    breadth: usize,
    max_width: usize,
}

/// The beginning of an order.
#[derive(Clone, Copy)]
struct Opening {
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
        let empty = Opening { swept: Swept::default(), width: 0, states: 1.0, cost: 0.0, last };
        let mut beam = vec![(empty, None)];
        let mut trail = Vec::new();
        let mut longer = Vec::new();
        let mut seen = FxHashSet::default();
        for _ in 0..self.graph.len() {
            for (opening, previous) in beam.drain(..) {
                let first = opening.swept.first_missing;
                let within_reach = first..self.graph.len().min(first + self.reach);
                pacer.spend(within_reach.len() as u64)?;
                let extended = within_reach
                    .filter(|&vertex| !opening.swept.contains(vertex))
                    .map(|vertex| self.extend(&opening, Crumb { vertex, previous }));
                longer.extend(extended.filter(|opening| opening.width <= self.max_width));
            }
            longer.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            seen.clear();
            let distinct = longer.drain(..).filter(|opening| seen.insert(opening.swept));
            for opening in distinct.take(self.breadth) {
                beam.push((opening, Some(trail.len())));
                trail.push(opening.last);
            }
        }
        Ok(beam.first().map(|(best, _)| {
            let links = std::iter::successors(Some(best.last), |link| Some(trail[link.previous?]));
            let mut vertices: Vec<usize> = links.map(|link| link.vertex).collect();
            vertices.reverse();
            Order { vertices, cost: best.cost }
        }))
    }

    fn extend(&self, opening: &Opening, last: Crumb) -> Opening {
        let &Opening { swept, mut width, mut states, cost, .. } = opening;
        let edges = |vertex| {
            let neighbours = self.graph.neighbours(vertex);
            let behind = neighbours.iter().filter(|&&neighbour| swept.contains(neighbour)).count();
            (behind, neighbours.len() - behind)
        };
        let (behind, ahead) = edges(last.vertex);
        width -= usize::from(behind > 0);
        states /= variety(behind, ahead);
        for &neighbour in self.graph.neighbours(last.vertex) {
            if !swept.contains(neighbour) {
                let (behind, ahead) = edges(neighbour);
                width += usize::from(behind == 0);
                states *= variety(behind + 1, ahead - 1) / variety(behind, ahead);
            }
        }
        Opening { swept: swept.with(last.vertex), width, states, cost: cost + states, last }
    }
}

/// The factor by which a vertex multiplies the states, given its edges to swept and unswept
/// vertices. Each degree that it can have counts; a path end counts more, as it also has a mate.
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
