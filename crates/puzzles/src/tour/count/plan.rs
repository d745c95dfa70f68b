//! Turning a puzzle into a graph whose covers by cycles are its tours.
//!
//! A closed tour is a cycle already. The path across a gap becomes one through three more
//! vertices: from its last square to a terminal, over a bridge to another terminal, and back to
//! its first square.

use std::collections::BTreeSet;

use grid::Pos;

use super::gap::Gap;
use super::graph::Graph;
use super::ledger::Ledger;
use super::number::Count;
use super::order::{self, Order};
use super::profile::{Cycle, Layout};
use super::sweep;
use crate::control::Meter;
use crate::error::{Error, Stop, at_most};
use crate::geometry::Leaper;
use crate::tour::conditions::Conditions;

/// What planning holds for each square, at most: two graphs and some lists.
const BYTES_PER_SQUARE: u64 = 400;

/// A sweep, ready to run.
#[derive(Debug)]
pub(super) struct Plan {
    /// Numbered in the order of the sweep.
    graph: Graph,
    layout: Layout,
    /// Whether each cover stands for a tour in each direction.
    both_ways: bool,
    /// The sweep's time, very roughly in nanoseconds.
    pub(super) cost: f64,
}

impl Plan {
    /// The sweep that fills the gaps. It is [`Error::TooLarge`] if its states would not fit.
    pub(super) fn new(conditions: &Conditions, gaps: &[Gap], meter: &Meter) -> Result<Self, Error> {
        let what = "the number of gaps between given steps that a count would sweep";
        at_most(what, gaps.len() as u64, Layout::MAX_CYCLES as u64)?;
        meter.allow_memory(gaps.iter().map(|gap| gap.len).sum::<u64>() * BYTES_PER_SQUARE)?;
        if conditions.closed && conditions.pinned.len() <= 1 {
            Self::of_cycle(conditions, meter)
        } else {
            Self::of_paths(conditions, gaps, meter)
        }
    }

    /// Every cycle passes through a single given square, and can leave it either way.
    fn of_cycle(conditions: &Conditions, meter: &Meter) -> Result<Self, Error> {
        let squares: Vec<Pos> = free_squares(conditions).collect();
        let graph = Graph::of_moves(&squares, conditions, |_| [0][..].into());
        let layout = Layout::new(&[conditions.len]);
        let Order { vertices, cost } = order::choose(&graph, &squares, &layout, 0, meter)?;
        let both_ways = !conditions.pinned.is_empty();
        Ok(Self { graph: graph.renumbered(&vertices), layout, both_ways, cost })
    }

    fn of_paths(conditions: &Conditions, gaps: &[Gap], meter: &Meter) -> Result<Self, Error> {
        let leaper = conditions.leaper;
        let given: BTreeSet<Pos> = conditions.pinned.values().copied().collect();
        let squares: Vec<Pos> = free_squares(conditions).filter(|at| !given.contains(at)).collect();
        let mut graph = Graph::of_moves(&squares, conditions, |square| {
            (0..gaps.len()).filter(|&gap| gaps[gap].may_visit(square, leaper.long())).collect()
        });
        let layout = Layout::new(&gaps.iter().map(|gap| gap.len + 3).collect::<Vec<_>>());
        let mut order = order::choose(&graph, &squares, &layout, 2 * gaps.len(), meter)?;

        let even_colour = colour_of_even_steps(conditions, &squares);
        let candidates = |step: u64, next_to: Option<Pos>| -> Vec<usize> {
            let fits = |square| {
                colour(leaper, square) == (even_colour + step) % 2
                    && next_to.is_none_or(|given| leaper.connects(given, square))
            };
            (0..squares.len()).filter(|&vertex| fits(squares[vertex])).collect()
        };
        for (cycle, gap) in gaps.iter().enumerate() {
            let first = candidates(gap.first_step, gap.before);
            let last = candidates(gap.first_step + gap.len - 1, gap.after);
            close_path(&mut graph, &mut order.vertices, cycle, [first, last]);
        }
        // The ends differ in colour, so fixing the first step's colour fixed the direction.
        let both_ways = given.is_empty() && conditions.len.is_multiple_of(2);
        // The counters multiply the states by the ways to share out the squares among the gaps,
        // and each gap's terminals and path ends by about 8 more.
        let shares: u64 = gaps.iter().map(|gap| gap.len).product();
        let cost =
            order.cost * shares as f64 / squares.len() as f64 * 8_f64.powi(gaps.len() as i32);
        Ok(Self { graph: graph.renumbered(&order.vertices), layout, both_ways, cost })
    }

    pub(super) fn run(&self, meter: &Meter) -> Result<Count, Stop> {
        let ledger = Ledger::new(meter, self.graph.len() as u64 * BYTES_PER_SQUARE);
        let covers = sweep::count_covers(&self.graph, &self.layout, &ledger)?;
        Ok(if self.both_ways { covers.doubled() } else { covers })
    }
}

fn free_squares(conditions: &Conditions) -> impl Iterator<Item = Pos> {
    conditions.size.positions().filter(|square| !conditions.holes.contains(square))
}

/// A colour, 0 or 1, that every move changes. For a knight it is the chess board's.
fn colour(leaper: Leaper, square: Pos) -> u64 {
    // Modulo twice their common power of two, the legs are like a rook's step or a bishop's.
    let scale = (leaper.short() | leaper.long()).trailing_zeros();
    let is_diagonal = (leaper.short() & leaper.long()) >> scale & 1 == 1;
    let col = if is_diagonal { 0 } else { square.col };
    ((square.row ^ col) >> scale & 1) as u64
}

/// It follows from any given step. Otherwise the odd steps take the commoner colour.
fn colour_of_even_steps(conditions: &Conditions, squares: &[Pos]) -> u64 {
    let colour = |&square: &Pos| colour(conditions.leaper, square);
    match conditions.pinned.first_key_value() {
        Some((step, square)) => (colour(square) + step) % 2,
        None => u64::from(2 * squares.iter().map(colour).sum::<u64>() < conditions.len),
    }
}

/// Adds the terminals next to `ends`, and their bridge. The bridge is swept first, and a terminal
/// after its last neighbour, so neither ever has a choice.
fn close_path(graph: &mut Graph, order: &mut Vec<usize>, cycle: Cycle, ends: [Vec<usize>; 2]) {
    let terminals = ends.map(|vertices| graph.add_vertex(cycle, &vertices));
    for terminal in terminals {
        let last = order.iter().rposition(|&vertex| graph.neighbours(vertex).contains(&terminal));
        order.insert(last.map_or(0, |last| last + 1), terminal);
    }
    order.insert(0, graph.add_vertex(cycle, &terminals));
}
