//! A fold of a symmetric puzzle as a graph to sweep.

use std::cmp::Ordering;

use grid::{Pos, Size};
use num_bigint::BigUint;

use crate::control::Meter;
use crate::engine::frontier::{EdgeBundle, ProfileLayout, SweepGraph, Terminal};
use crate::error::{Error, at_most};
use crate::number::Count;
use crate::tour::symmetric::{Fold, Seam};

/// How the covers that a sweep counts relate to the tours.
#[derive(Clone, Copy, Debug)]
pub(super) enum CoverWorth {
    HalfATour,
    OneTour,
    TwoTours,
}

impl CoverWorth {
    pub(super) fn of(self, covers: BigUint) -> Count {
        Count::new(match self {
            Self::HalfATour => covers >> 1,
            Self::OneTour => covers,
            Self::TwoTours => covers << 1,
        })
    }
}

/// Whether a square is before the middle of the board's longer side, on it, or past it.
pub(super) fn side_of(square: Pos, size: Size) -> Ordering {
    let (at, len) =
        if size.cols >= size.rows { (square.col, size.cols) } else { (square.row, size.rows) };
    at.cmp(&(len - 1 - at))
}

/// It is [`Error::TooLarge`] if more than the start is given: a sweep cannot tell which square of an
/// orbit a path is on.
pub(super) fn graph(
    fold: &Fold,
    meter: &Meter,
) -> Result<(SweepGraph, ProfileLayout, CoverWorth), Error> {
    let (orbits, len, seam) = (fold.orbits(), fold.len(), fold.seam());
    let start = fold.pins().get(&0).filter(|_| matches!(seam, Seam::Reversed(_)));
    let later_pins = fold.pins().len() - usize::from(start.is_some());
    at_most(
        "the number of given steps of a symmetric count to be swept, the start aside",
        later_pins as u64,
        0,
    )?;

    let edges = || (0..len).flat_map(|a| orbits.later_neighbours(a).map(move |b| (a, b)));
    let mut graph = SweepGraph::new(len, edges(), meter.memory())?;
    let mut pacer = meter.pacer();
    let is_far = |orbit: usize| side_of(orbits.representatives()[orbit], orbits.size).is_gt();
    for (a, b) in edges() {
        pacer.spend(1)?;
        // A cycle lifts to a single one if its voltages make up the shift or its inverse. With a
        // group of two or four, that is if an odd number of them are either. A cycle goes between
        // near and far orbits an even number of times, so those edges may change their parity.
        // Where the shift swaps the halves, that leaves only the moves across the middle odd.
        let is_odd = |voltage| match *seam {
            Seam::Shifted(by) => [by, by.inverse()].contains(&voltage) != (is_far(a) != is_far(b)),
            Seam::Reversed(_) => false,
        };
        let odd = orbits.voltages(a, b).filter(|&voltage| is_odd(voltage)).count() as u8;
        graph.bundle(a, b, EdgeBundle { even: orbits.voltages(a, b).count() as u8 - odd, odd })?;
    }
    let Seam::Reversed([before, after]) = seam else {
        return Ok((graph, ProfileLayout::of_odd_cycle(len as u64), CoverWorth::OneTour));
    };
    for orbit in 0..len {
        let may_be_first = start.is_none_or(|&start| orbits.orbit_of(start) == Some(orbit));
        graph.allow_end(orbit, 0, Terminal::First, before.ways[orbit] * u8::from(may_be_first));
        graph.allow_end(orbit, 0, Terminal::Last, after.ways[orbit]);
    }
    let worth = match (fold.wants_cycles(), start) {
        (true, _) if seam.is_reversible() => CoverWorth::HalfATour,
        // Either square of the first orbit may be the start.
        (false, None) => CoverWorth::TwoTours,
        _ => CoverWorth::OneTour,
    };
    Ok((graph, ProfileLayout::of_paths(&[len as u64]), worth))
}
