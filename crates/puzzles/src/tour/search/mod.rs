//! Exact search for tours with conditions.
//!
//! `docs/solvers/tour-search.md` has the methods in full.

mod cycles;
mod edges;
mod effort;
mod graph;
mod narrow;
mod obstacles;
mod ring;
mod sides;
mod steps;
mod stretch;
#[cfg(test)]
mod tests;
mod turns;

use grid::Pos;

use super::conditions::Conditions;
use super::puzzle::KnightsTour;
use super::theorems;
use crate::control::Meter;
use crate::error::{Error, Reason, at_most};
use edges::EdgeSearch;
use effort::Effort;
use ring::Ring;

impl KnightsTour {
    /// The most squares, holes included, of a board whose tour has to be searched for: 4096x4096.
    ///
    /// A knight's tour of a plain rectangle is built, not searched for, and has no such limit.
    pub const MAX_SEARCH_SQUARES: u64 = 1 << 24;
}

/// What the graph, the choices and the cover take together.
const BYTES_A_SQUARE: u64 = 360;

/// Past this many squares [`refute`] applies only the rules, since no limit can interrupt it.
const MAX_REFUTED_SQUARES: u64 = 1 << 18;

/// One tour that meets the conditions, or the proof that there is none.
pub(crate) fn solve(conditions: &Conditions, meter: &Meter) -> Result<Vec<Pos>, Error> {
    let effort = &mut Effort::new(meter);
    let ring = &ring_without_obstacles(conditions, effort)?;
    if let [square] = *ring.squares() {
        return Ok(vec![square]);
    }
    let seed = conditions.seed.unwrap_or_default();
    let edges = EdgeSearch::new(ring, effort)?;
    let cycle = match ring.gaps().count() {
        0 | 1 => turns::fill_one_gap(ring, edges, seed, effort)?,
        _ => turns::fill_gaps(ring, edges, seed, effort)?,
    };
    Ok(ring.tour(cycle).expect("every method's cycle meets the pins"))
}

/// The checks that need no search. Passing them promises nothing.
pub(crate) fn refute(conditions: &Conditions) -> Result<(), Error> {
    if area(conditions) > MAX_REFUTED_SQUARES {
        return Ok(theorems::refute(conditions)?);
    }
    let effort = &mut Effort::new(&Meter::unlimited());
    let ring = ring_without_obstacles(conditions, effort)?;
    if conditions.len > 1 {
        EdgeSearch::new(&ring, effort)?;
    }
    Ok(())
}

fn area(conditions: &Conditions) -> u64 {
    conditions.size.rows as u64 * conditions.size.cols as u64
}

/// Checks that the board is within the limits of a search.
pub(crate) fn check_size(conditions: &Conditions, meter: &Meter) -> Result<(), Error> {
    reserve(conditions, &mut Effort::new(meter))
}

fn reserve(conditions: &Conditions, effort: &mut Effort) -> Result<(), Error> {
    let what = "the number of squares of a board to be searched";
    at_most(what, area(conditions), KnightsTour::MAX_SEARCH_SQUARES)?;
    Ok(effort.reserve(conditions.len * BYTES_A_SQUARE + conditions.holes.len() as u64 * 8)?)
}

/// Makes the checks whose reasons are easiest to follow, the plainest first.
fn ring_without_obstacles(conditions: &Conditions, effort: &mut Effort) -> Result<Ring, Error> {
    theorems::refute(conditions)?;
    reserve(conditions, effort)?;
    let ring = Ring::new(conditions, effort)?;
    if conditions.len > 1 {
        obstacles::check_connected(&ring, effort)?;
        // Only a leaper that keeps its colour fails here, so no reason about colours would fit.
        if !ring.can_alternate() {
            return Err(Reason::Exhausted.into());
        }
        obstacles::check_dead_ends(&ring)?;
    }
    Ok(ring)
}
