//! Exact search for tours with conditions: a puzzle as a [`Ring`], and the engine's answer as
//! squares again.

mod halves;
#[cfg(test)]
mod tests;

use grid::{Offset, Pos};

use super::conditions::Conditions;
use super::puzzle::KnightsTour;
use super::theorems;
use crate::control::{Meter, Pacer};
use crate::engine::hamilton::{self, NoCycle, Obstacle, Ring, Shape};
use crate::engine::{Key, Vertex};
use crate::error::{Error, Reason, Stop, at_most};
use crate::geometry::MoveGraph;
use crate::random::Random;

impl KnightsTour {
    /// The most squares, holes included, of a board whose tour has to be searched for: 4096x4096.
    ///
    /// A knight's tour of a plain rectangle is built, not searched for, and has no such limit.
    pub const MAX_SEARCH_SQUARES: u64 = 1 << 24;
}

/// The engine numbers up to four things for each move in 32 bits. Only a piece with dozens of
/// leaps has so many moves.
const MAX_SEARCH_MOVES: u64 = 1 << 29;

/// Past this many squares [`refute`] applies only the theorems. Its callers can do without the
/// other checks, which from here on take a tenth of a second and 100 MB.
const MAX_REFUTED_SQUARES: u64 = 1 << 18;

/// One tour that meets the conditions, or the proof that there is none.
pub(crate) fn solve(conditions: &Conditions, meter: &Meter) -> Result<Vec<Pos>, Error> {
    if halves::suits(conditions)
        && let Some(tour) = halves::solve(conditions, by_engine, meter)?
    {
        return Ok(tour);
    }
    by_engine(conditions, meter)
}

fn by_engine(conditions: &Conditions, meter: &Meter) -> Result<Vec<Pos>, Error> {
    let pacer = &mut meter.pacer();
    let problem = TourProblem::new(conditions, pacer)?;
    let path = hamilton::find_path(&problem.ring, conditions.seed.unwrap_or_default(), pacer);
    Ok(problem.squares(&path.map_err(|no_cycle| problem.explain(no_cycle))?))
}

/// The checks that need no search. Passing them promises nothing.
pub(crate) fn refute(conditions: &Conditions, meter: &Meter) -> Result<(), Error> {
    if conditions.area() > MAX_REFUTED_SQUARES {
        return Ok(theorems::refute(conditions)?);
    }
    let pacer = &mut meter.pacer();
    let problem = TourProblem::new(conditions, pacer)?;
    hamilton::refute(&problem.ring, pacer).map_err(|no_cycle| problem.explain(no_cycle))
}

/// Checks that the board is within the limits of a search.
pub(crate) fn check_size(conditions: &Conditions, meter: &Meter) -> Result<(), Error> {
    let what = "the number of squares of a board to be searched";
    at_most(what, conditions.area(), KnightsTour::MAX_SEARCH_SQUARES)?;
    let Conditions { size, ref leapers, closed, len, .. } = *conditions;
    // A move joins two squares, and a square of an open tour is joined to a hub as well.
    let fits = |jump: &Offset| {
        jump.rows.unsigned_abs() < size.rows && jump.cols.unsigned_abs() < size.cols
    };
    let moves = leapers.jumps().filter(fits).count() / 2;
    let edges = len.saturating_mul(moves as u64 + u64::from(!closed));
    at_most("the number of moves on a board to be searched", edges, MAX_SEARCH_MOVES)?;
    Ok(meter
        .memory()
        .book(hamilton::LEAST_FOOTPRINT.bytes(len as usize, edges as usize))
        .map(drop)?)
}

/// A puzzle in the engine's terms. Slot 0 is step 1.
#[derive(Debug)]
pub(crate) struct TourProblem {
    board: MoveGraph,
    pub(crate) ring: Ring,
}

impl TourProblem {
    /// Fails if a theorem refutes the puzzle, or if it is too large to search.
    pub(crate) fn new(conditions: &Conditions, pacer: &mut Pacer) -> Result<Self, Error> {
        theorems::refute(conditions)?;
        check_size(conditions, pacer.meter())?;
        let board = MoveGraph::new(conditions.size, &conditions.holes, &conditions.leapers, pacer)?;
        Ok(Self { ring: ring(conditions, &board, pacer)?, board })
    }

    pub(crate) fn squares(&self, path: &[Vertex]) -> Vec<Pos> {
        path.iter().map(|&vertex| self.square(vertex)).collect()
    }

    fn square(&self, vertex: Vertex) -> Pos {
        self.board.squares()[vertex.index()]
    }

    pub(crate) fn explain(&self, no_cycle: NoCycle) -> Error {
        match no_cycle {
            NoCycle::Refuted(obstacle) => self.reason(&obstacle).into(),
            NoCycle::Stopped(stop) => stop.into(),
        }
    }

    fn reason(&self, obstacle: &Obstacle) -> Reason {
        let at = |vertex| self.square(vertex);
        let step = |slot: usize| (slot % self.ring.len()) as u64 + 1;
        match *obstacle {
            Obstacle::CutOff { vertex, from } => {
                Reason::CutOff { square: at(vertex), from: at(from) }
            }
            Obstacle::DeadEnd(vertex) => Reason::DeadEnd { square: at(vertex) },
            Obstacle::TooManyEnds { dead_ends, vertex } => {
                Reason::TooManyEnds { dead_ends: dead_ends as u64, square: at(vertex) }
            }
            Obstacle::ForcedClash(vertex) => Reason::ForcedClash { square: at(vertex) },
            Obstacle::ForcedLoop(vertex) => Reason::ForcedLoop { square: at(vertex) },
            Obstacle::ForcedAgainstPin { vertex, slot } => {
                Reason::ForcedAgainstClue { square: at(vertex), step: step(slot) }
            }
            Obstacle::TooFewNeighbours { group, vertex } => {
                Reason::TooFewNeighbours { squares: group as u64, square: at(vertex) }
            }
            Obstacle::OutOfReach(gap)
                if !(self.ring.is_hub(gap.from) || self.ring.is_hub(gap.to)) =>
            {
                Reason::OutOfReach {
                    from: at(gap.from),
                    to: at(gap.to),
                    step: step(gap.slot + gap.moves),
                }
            }
            Obstacle::OutOfReach(_) | Obstacle::Exhausted => Reason::Exhausted,
        }
    }
}

fn ring(conditions: &Conditions, board: &MoveGraph, pacer: &mut Pacer) -> Result<Ring, Stop> {
    let shape = if conditions.closed { Shape::Cycle } else { Shape::Path };
    let colours = conditions.step_colours(board.squares());
    let squares = board.squares();
    let is_even = colours.map(|colours| move |vertex: usize| colours.allow(squares[vertex], 1));
    let pin = |(&step, &square)| Some((step as usize - 1, Vertex::at(board.vertex(square)?)));
    let pins = conditions.pinned.iter().filter_map(pin);
    let later_neighbours = |from| board.later_neighbours(from);
    let mut ring = Ring::new(shape, squares.len(), is_even, later_neighbours, pins, pacer)?;
    if let Some(seed) = conditions.seed {
        ring.shuffle(&mut Random::new(seed), pacer)?;
    }
    Ok(ring)
}
