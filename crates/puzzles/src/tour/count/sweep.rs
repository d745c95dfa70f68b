//! A puzzle as a graph to sweep: one cycle through all free squares, or a path across each gap.

use std::collections::BTreeSet;

use grid::{Pos, Symmetry};

use super::number::Count;
use crate::control::Meter;
use crate::engine::Gap;
use crate::engine::frontier::{OrderSearch, ProfileLayout, Sweep, SweepGraph, Terminal};
use crate::error::{Error, Stop, at_most};
use crate::geometry::{Colouring, MoveGraph};
use crate::tour::conditions::Conditions;

/// What is to be swept, before its order is chosen.
#[derive(Debug)]
pub(super) struct SweepPlan<'c> {
    conditions: &'c Conditions,
    /// The gaps that are crossed by paths. A cycle has none.
    gaps: &'c [Gap<Option<Pos>>],
    board: MoveGraph,
    layout: ProfileLayout,
    pub(super) orders: OrderSearch,
}

/// A sweep under way.
#[derive(Debug)]
pub(super) struct TourSweep {
    sweep: Sweep,
    /// Whether each cover stands for a tour in each direction.
    both_ways: bool,
    swept: u64,
    squares: u64,
    meter: Meter,
}

impl<'c> SweepPlan<'c> {
    /// It is [`Error::TooLarge`] if there are too many gaps.
    pub(super) fn new(
        conditions: &'c Conditions,
        gaps: &'c [Gap<Option<Pos>>],
        meter: &Meter,
    ) -> Result<Self, Error> {
        let what = "the number of gaps between given steps that a count would sweep";
        at_most(what, gaps.len() as u64, ProfileLayout::MAX_PATHS as u64)?;
        let &Conditions { size, leaper, len, closed, ref pinned, .. } = conditions;
        let mut taken = conditions.holes.clone();
        // Every cycle passes through a single given square, and can leave it either way.
        let (gaps, layout) = if closed && pinned.len() <= 1 {
            (&gaps[..0], ProfileLayout::of_cycle(len))
        } else {
            taken.extend(pinned.values());
            let lens: Vec<u64> = gaps.iter().map(|gap| gap.len() as u64).collect();
            (gaps, ProfileLayout::of_paths(&lens))
        };
        let board = MoveGraph::new(size, &taken, leaper, &mut meter.pacer())?;
        let squares = board.squares();
        let edges = (0..squares.len()).flat_map(|a| board.later_neighbours(a).map(move |b| (a, b)));
        let graph = SweepGraph::new(squares.len(), edges, meter.memory())?;
        let orders =
            OrderSearch::new(graph, plain_orders(squares), layout.slots(), meter.memory())?;
        Ok(Self { conditions, gaps, board, layout, orders })
    }

    /// Very roughly the nanoseconds of the sweep, if an order is known to fit.
    pub(super) fn sweep_time(&self) -> Option<f64> {
        let time = self.orders.sweep_time()?;
        if self.gaps.is_empty() {
            return Some(time);
        }
        // The counters multiply the states by the ways to share out the squares among the gaps,
        // and each gap's hub and path ends by about 8 more.
        let shares: f64 = self.gaps.iter().map(|gap| 8.0 * gap.len() as f64).product();
        Some(time * shares / self.board.squares().len() as f64)
    }

    /// It is [`Error::TooLarge`] if no order that was found fits.
    pub(super) fn start(self, meter: &Meter) -> Result<TourSweep, Error> {
        let Self { conditions, gaps, board, layout, orders } = self;
        let (mut graph, order) = orders.finish().map_err(|width| Error::TooLarge {
            what: "the width of the frontier that a count would sweep",
            value: width as u64,
            limit: layout.slots() as u64,
        })?;
        let squares: Vec<Pos> = order.iter().map(|&vertex| board.squares()[vertex]).collect();
        place_paths(&mut graph, &squares, gaps, conditions);
        let both_ways = if gaps.is_empty() {
            !conditions.pinned.is_empty()
        } else {
            // The ends differ in colour, so fixing the first step's colour fixed the direction.
            conditions.pinned.is_empty() && conditions.len.is_multiple_of(2)
        };
        let sweep = Sweep::new(graph, layout, meter)?;
        Ok(TourSweep {
            sweep,
            both_ways,
            swept: 0,
            squares: squares.len() as u64,
            meter: meter.clone(),
        })
    }
}

impl TourSweep {
    /// Sweeps one square. After the last, returns the count.
    pub(super) fn advance(&mut self) -> Result<Option<Count>, Stop> {
        self.meter.report(self.swept, self.squares);
        let Some(covers) = self.sweep.advance()? else {
            self.swept += 1;
            return Ok(None);
        };
        if self.swept < self.squares {
            self.meter.report(self.squares, self.squares);
        }
        Ok(Some(Count::new(covers << u8::from(self.both_ways))))
    }

    /// Roughly the nanoseconds that the last square took.
    pub(super) fn last_time(&self) -> f64 {
        self.sweep.last_time()
    }
}

/// By rows, and by columns.
fn plain_orders(squares: &[Pos]) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::from_iter(0..squares.len()); 2];
    orders[0].sort_by_key(|&vertex| squares[vertex]);
    orders[1].sort_by_key(|&vertex| squares[vertex].col);
    orders
}

/// Tells the graph where each gap's path may run and end. `squares` are in the order of the sweep.
fn place_paths(
    graph: &mut SweepGraph,
    squares: &[Pos],
    gaps: &[Gap<Option<Pos>>],
    conditions: &Conditions,
) {
    let (leaper, first_colour) = (conditions.leaper, conditions.first_colour(squares));
    let colouring = Colouring::of(leaper);
    // Symmetry can be spent on one end only.
    let mut free_end = Some(|| late_representatives(squares, conditions));
    for (path, gap) in gaps.iter().enumerate() {
        for (vertex, &square) in squares.iter().enumerate() {
            let moves = |side: Option<Pos>| side.map_or(1, |at| leaper.fewest_moves(at, square));
            if moves(gap.from) + moves(gap.to) > gap.moves {
                graph.bar(vertex, path);
            }
        }
        let ends = [(Terminal::First, gap.from, 0), (Terminal::Last, gap.to, gap.len() - 1)];
        for (end, side, offset) in ends {
            let colour = first_colour.after((gap.slot + offset) as u64);
            let weights = free_end.take_if(|_| side.is_none()).map(|weights| weights());
            for (vertex, &square) in squares.iter().enumerate() {
                if colouring.colour(square) == colour
                    && side.is_none_or(|given| leaper.connects(given, square))
                {
                    graph.allow_end(
                        vertex,
                        path,
                        end,
                        weights.as_ref().map_or(1, |all| all[vertex]),
                    );
                }
            }
        }
    }
}

/// As many tours start on a square as on each of its images, so one square can stand for them all.
/// This gives the number of images to the one that is swept last, and 0 to the others:
///
/// ```text
/// 0 . 0 . 0      Swept from the top, the upper half has no state in which the tour has started.
/// . 0 . 0 .      That saves most of the states.
/// 0 . 1 . 0
/// . 0 . 4 .
/// 0 . 4 . 4
/// ```
fn late_representatives(squares: &[Pos], conditions: &Conditions) -> Vec<u8> {
    let symmetries = symmetries(squares, conditions);
    let mut covered = BTreeSet::new();
    let mut weights = vec![0; squares.len()];
    for (weight, &square) in weights.iter_mut().zip(squares).rev() {
        let images =
            symmetries.iter().filter_map(|symmetry| symmetry.apply(square, conditions.size));
        *weight = images.filter(|&image| covered.insert(image)).count() as u8;
    }
    weights
}

/// The symmetries that keep the holes, each given step, and the colours of `squares`.
fn symmetries(squares: &[Pos], conditions: &Conditions) -> Vec<Symmetry> {
    let &Conditions { size, leaper, ref holes, ref pinned, .. } = conditions;
    let colour = |square| Colouring::of(leaper).colour(square);
    let keeps = |symmetry: &Symmetry| {
        let image = |square: Pos| symmetry.apply(square, size);
        holes.iter().all(|&hole| image(hole).is_some_and(|image| holes.contains(&image)))
            && pinned.values().all(|&square| image(square) == Some(square))
            && squares.iter().all(|&square| image(square).map(colour) == Some(colour(square)))
    };
    size.symmetries().filter(keeps).collect()
}
