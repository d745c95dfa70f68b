//! Turning a puzzle into a graph whose covers by cycles are its tours.
//!
//! A closed tour is a cycle already. The path across a gap becomes one through three more
//! vertices: from its last square to a terminal, over a bridge to another terminal, and back to
//! its first square.

use grid::Pos;

use super::number::Count;
use crate::control::{Booking, Meter};
use crate::engine::Gap;
use crate::engine::frontier::{self, Cycle, Order, ProfileLayout, SweepGraph};
use crate::error::{Error, Stop, at_most};
use crate::geometry::{Colouring, MoveGraph};
use crate::tour::conditions::Conditions;

/// A sweep, ready to run.
#[derive(Debug)]
pub(super) struct Plan {
    /// Numbered in the order of the sweep.
    graph: SweepGraph,
    layout: ProfileLayout,
    /// Whether each cover stands for a tour in each direction.
    both_ways: bool,
    /// The sweep's time, very roughly in nanoseconds.
    pub(super) cost: f64,
    _booking: Booking,
}

impl Plan {
    /// The sweep that fills the gaps. It is [`Error::TooLarge`] if its states would not fit.
    pub(super) fn new(
        conditions: &Conditions,
        gaps: &[Gap<Option<Pos>>],
        meter: &Meter,
    ) -> Result<Self, Error> {
        let what = "the number of gaps between given steps that a count would sweep";
        at_most(what, gaps.len() as u64, ProfileLayout::MAX_CYCLES as u64)?;
        let &Conditions { size, leaper, len, closed, ref pinned, .. } = conditions;
        // Every cycle passes through a single given square, and can leave it either way.
        let is_cycle = closed && pinned.len() <= 1;
        let mut taken = conditions.holes.clone();
        taken.extend(pinned.values().filter(|_| !is_cycle));
        let moves = MoveGraph::new(size, &taken, leaper, &mut meter.pacer())?;
        let squares = moves.squares();
        let _booking = meter.memory().book(2 * SweepGraph::bytes(squares.len()))?;

        let may_visit = |gap: &Gap<Option<Pos>>, square| {
            let moves = |side: Option<Pos>| side.map_or(1, |at| leaper.fewest_moves(at, square));
            is_cycle || moves(gap.from) + moves(gap.to) <= gap.moves
        };
        let edges = (0..squares.len()).flat_map(|a| moves.later_neighbours(a).map(move |b| (a, b)));
        let mut graph = SweepGraph::new(squares.len(), edges, |vertex| {
            (0..gaps.len()).filter(|&gap| may_visit(&gaps[gap], squares[vertex])).collect()
        });
        if is_cycle {
            let layout = ProfileLayout::new(&[len]);
            let Order { vertices, cost } =
                frontier::choose_order(&graph, plain_orders(squares), &layout, 0, meter)?;
            let (graph, both_ways) = (graph.renumbered(&vertices), !pinned.is_empty());
            return Ok(Self { graph, layout, both_ways, cost, _booking });
        }

        let lens: Vec<u64> = gaps.iter().map(|gap| gap.len() as u64 + 3).collect();
        let (layout, terminals) = (ProfileLayout::new(&lens), 2 * gaps.len());
        let mut order =
            frontier::choose_order(&graph, plain_orders(squares), &layout, terminals, meter)?;
        let (colouring, first_colour) = (Colouring::of(leaper), conditions.first_colour(squares));
        let candidates = |step: usize, next_to: Option<Pos>| -> Vec<usize> {
            let fits = |square| {
                colouring.colour(square) == first_colour.after(step as u64 - 1)
                    && next_to.is_none_or(|given| leaper.connects(given, square))
            };
            (0..squares.len()).filter(|&vertex| fits(squares[vertex])).collect()
        };
        for (cycle, gap) in gaps.iter().enumerate() {
            let ends =
                [candidates(gap.slot + 1, gap.from), candidates(gap.slot + gap.len(), gap.to)];
            close_path(&mut graph, &mut order.vertices, cycle, ends);
        }
        // The ends differ in colour, so fixing the first step's colour fixed the direction.
        let both_ways = pinned.is_empty() && len.is_multiple_of(2);
        // The counters multiply the states by the ways to share out the squares among the gaps,
        // and each gap's terminals and path ends by about 8 more.
        let shares: f64 = gaps.iter().map(|gap| gap.len() as f64).product();
        let cost = order.cost * shares / squares.len() as f64 * 8_f64.powi(gaps.len() as i32);
        Ok(Self { graph: graph.renumbered(&order.vertices), layout, both_ways, cost, _booking })
    }

    pub(super) fn run(&self, meter: &Meter) -> Result<Count, Stop> {
        let covers = frontier::count_covers(&self.graph, &self.layout, meter)?;
        Ok(Count::new(covers << u8::from(self.both_ways)))
    }
}

/// By rows, and by columns.
fn plain_orders(squares: &[Pos]) -> [Vec<usize>; 2] {
    let mut orders = [(); 2].map(|()| Vec::from_iter(0..squares.len()));
    orders[0].sort_by_key(|&vertex| squares[vertex]);
    orders[1].sort_by_key(|&vertex| squares[vertex].col);
    orders
}

/// Adds the terminals next to `ends`, and their bridge. The bridge is swept first, and a terminal
/// after its last neighbour, so neither ever has a choice.
fn close_path(graph: &mut SweepGraph, order: &mut Vec<usize>, cycle: Cycle, ends: [Vec<usize>; 2]) {
    let terminals = ends.map(|vertices| graph.add_vertex(cycle, &vertices));
    for terminal in terminals {
        let last = order.iter().rposition(|&vertex| graph.neighbours(vertex).contains(&terminal));
        order.insert(last.map_or(0, |last| last + 1), terminal);
    }
    order.insert(0, graph.add_vertex(cycle, &terminals));
}
