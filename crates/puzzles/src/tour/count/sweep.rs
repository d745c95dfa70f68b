//! A puzzle as a graph to sweep: one cycle through all free squares, or a path across each gap.

use grid::{Pos, Symmetry};

use super::folded::{self, CoverWorth};
use crate::control::Meter;
use crate::engine::Gap;
use crate::engine::frontier::{HeadStart, OrderSearch, ProfileLayout, Sweep, SweepGraph, Terminal};
use crate::error::{Error, Stop, at_most};
use crate::geometry::{MoveGraph, late_representatives, symmetries_keeping};
use crate::number::Count;
use crate::tour::conditions::{Conditions, StepColours};
use crate::tour::symmetric::Fold;

/// What is to be swept, before its order is chosen.
#[derive(Debug)]
pub(super) struct SweepPlan<'c> {
    cover: Cover<'c>,
    layout: ProfileLayout,
    pub(super) orders: OrderSearch,
}

#[derive(Debug)]
enum Cover<'c> {
    /// The graph learns where its paths may end once the order is known.
    OfBoard {
        conditions: &'c Conditions,
        /// The gaps that are crossed by paths. A cycle has none.
        gaps: &'c [Gap<Option<Pos>>],
        board: Box<MoveGraph>,
    },
    OfFold(CoverWorth),
}

/// A sweep under way.
#[derive(Debug)]
pub(super) struct TourSweep {
    sweep: Sweep,
    worth: CoverWorth,
    /// In the order of the sweep. A fold has none.
    squares: Vec<Pos>,
    /// For reports. A fold makes none, since it is only a part of its count.
    meter: Option<Meter>,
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
        let &Conditions { size, ref leapers, len, closed, ref pinned, .. } = conditions;
        let mut taken = conditions.holes.clone();
        // Every cycle passes through a single given square, and can leave it either way.
        let (gaps, layout) = if closed && pinned.len() <= 1 {
            (&gaps[..0], ProfileLayout::of_cycle(len))
        } else {
            taken.extend(pinned.values());
            let lens: Vec<u64> = gaps.iter().map(|gap| gap.len() as u64).collect();
            (gaps, ProfileLayout::of_paths(&lens))
        };
        let board = MoveGraph::new(size, &taken, leapers, &mut meter.pacer())?;
        let squares = board.squares();
        let edges = (0..squares.len()).flat_map(|a| board.later_neighbours(a).map(move |b| (a, b)));
        let graph = SweepGraph::new(squares.len(), edges, meter.memory())?;
        let orders =
            OrderSearch::new(graph, plain_orders(squares), layout.slots(), meter.memory())?;
        Ok(Self { cover: Cover::OfBoard { conditions, gaps, board: board.into() }, layout, orders })
    }

    /// It is [`Error::TooLarge`] if the fold has too many given steps.
    pub(super) fn of_fold(fold: &Fold, meter: &Meter) -> Result<Self, Error> {
        let (graph, layout, worth) = folded::graph(fold, meter)?;
        let plain = plain_orders(fold.orbits().representatives());
        let orders = OrderSearch::new(graph, plain, layout.slots(), meter.memory())?;
        Ok(Self { cover: Cover::OfFold(worth), layout, orders })
    }

    /// Very roughly the nanoseconds of the sweep, if an order is known to fit.
    pub(super) fn sweep_time(&self) -> Option<f64> {
        let time = self.orders.sweep_time()?;
        let Cover::OfBoard { gaps: gaps @ [_, ..], board, .. } = &self.cover else {
            return Some(time);
        };
        // The counters multiply the states by the ways to share out the squares among the gaps,
        // and each gap's hub and path ends by about 8 more.
        let shares: f64 = gaps.iter().map(|gap| 8.0 * gap.len() as f64).product();
        Some(time * shares / board.squares().len() as f64)
    }

    /// It is [`Error::TooLarge`] if no order that was found fits.
    pub(super) fn start(self, meter: &Meter) -> Result<TourSweep, Error> {
        let Self { cover, layout, orders } = self;
        let (mut graph, order) = orders.finish().map_err(|width| Error::TooLarge {
            what: "the width of the frontier that a count would sweep",
            value: width as u64,
            limit: layout.slots() as u64,
        })?;
        let (worth, squares, reports) = match cover {
            Cover::OfFold(worth) => (worth, Vec::new(), None),
            Cover::OfBoard { conditions, gaps, board } => {
                let squares: Vec<Pos> =
                    order.iter().map(|&vertex| board.squares()[vertex]).collect();
                let colours = conditions.step_colours(&squares);
                place_paths(&mut graph, &squares, gaps, colours, conditions);
                let both_ways = if gaps.is_empty() {
                    !conditions.pinned.is_empty()
                } else {
                    // Where the ends differ in colour, the first step's has fixed the direction.
                    colours.is_some()
                        && conditions.pinned.is_empty()
                        && conditions.len.is_multiple_of(2)
                };
                let worth = if both_ways { CoverWorth::TwoTours } else { CoverWorth::OneTour };
                (worth, squares, Some(meter.clone()))
            }
        };
        let sweep = Sweep::new(graph, layout, meter)?;
        Ok(TourSweep { sweep, worth, squares, meter: reports })
    }
}

impl TourSweep {
    /// Sweeps one square. After the last, returns the count.
    pub(super) fn advance(&mut self) -> Result<Option<Count>, Stop> {
        self.report(self.swept());
        let Some(covers) = self.sweep.advance()? else { return Ok(None) };
        if self.swept() < self.squares.len() {
            self.report(self.squares.len());
        }
        Ok(Some(self.worth.of(covers)))
    }

    fn report(&self, swept: usize) {
        if let Some(meter) = &self.meter {
            meter.report(swept as u64, self.squares.len() as u64);
        }
    }

    pub(super) fn squares(&self) -> &[Pos] {
        &self.squares
    }

    pub(super) fn swept(&self) -> usize {
        self.sweep.swept()
    }

    pub(super) fn head_start(&self) -> Result<Option<HeadStart>, Stop> {
        self.sweep.head_start()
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
    colours: Option<StepColours>,
    conditions: &Conditions,
) {
    let leapers = &conditions.leapers;
    // As many tours start on a square as on each of its images, so the one that is swept last can
    // stand for them all. Then no early state has a start. That can be done for one end only.
    let mut free_end = Some(|| {
        late_representatives(squares, conditions.size, &symmetries(squares, colours, conditions))
    });
    for (path, gap) in gaps.iter().enumerate() {
        for (vertex, &square) in squares.iter().enumerate() {
            let moves = |side: Option<Pos>| side.map_or(1, |at| leapers.fewest_moves(at, square));
            if moves(gap.from) + moves(gap.to) > gap.moves {
                graph.bar(vertex, path);
            }
        }
        let ends = [(Terminal::First, gap.from, 0), (Terminal::Last, gap.to, gap.len() - 1)];
        for (end, side, offset) in ends {
            let step = (gap.slot + offset) as u64 + 1;
            let weights = free_end.take_if(|_| side.is_none()).map(|weights| weights());
            for (vertex, &square) in squares.iter().enumerate() {
                if colours.is_none_or(|colours| colours.allow(square, step))
                    && side.is_none_or(|given| leapers.connects(given, square))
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

/// The symmetries that keep the holes, each given step, and any colours of `squares`.
fn symmetries(
    squares: &[Pos],
    colours: Option<StepColours>,
    conditions: &Conditions,
) -> Vec<Symmetry> {
    let &Conditions { size, ref holes, ref pinned, .. } = conditions;
    let colour = |square| colours.map(|colours| colours.colouring.colour(square));
    let keeps = |symmetry: &Symmetry| {
        let image = |square: Pos| symmetry.apply(square, size);
        pinned.values().all(|&square| image(square) == Some(square))
            && squares.iter().all(|&square| image(square).map(colour) == Some(colour(square)))
    };
    symmetries_keeping(size, holes).filter(keeps).collect()
}
