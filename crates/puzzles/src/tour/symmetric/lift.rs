//! Lifting an order of the orbits to the squares of a stretch.
//!
//! From a square, a move mostly leads to just one square of the next orbit. So an order has one
//! lift or none, depending on whether that meets the pins and the seam. Near the centre or a mirror
//! there can be a choice.

use grid::Pos;
use num_bigint::BigUint;
use smallvec::{SmallVec, smallvec};

use super::fold::Fold;
use super::seam::Seam;
use crate::control::Pacer;
use crate::engine::{Key, Vertex};
use crate::error::Stop;

/// The squares of its orbit that a slot may have.
fn squares(fold: &Fold, order: &[Vertex], slot: usize) -> impl Iterator<Item = Pos> + use<> {
    let pin = fold.pins().get(&slot).copied();
    let wanted = if slot == 0 && fold.wants_cycles() { 1 } else { usize::MAX };
    let members = fold.orbits().members(order[slot].index()).take(wanted);
    members.filter(move |&square| pin.is_none_or(|pin| pin == square))
}

/// In how many ways a stretch with these ends meets its images.
fn closings(fold: &Fold, order: &[Vertex], first: Pos, last: Pos) -> u8 {
    let orbits = fold.orbits();
    match fold.seam() {
        Seam::Shifted(by) => orbits.leapers.connects(last, orbits.image(*by, first)).into(),
        Seam::Reversed([before, after]) => {
            before.ways[order[0].index()] * after.ways[order[order.len() - 1].index()]
        }
    }
}

/// The number of lifts, in time linear in the order.
pub(in crate::tour) fn count_lifts(fold: &Fold, order: &[Vertex]) -> BigUint {
    let leapers = &fold.orbits().leapers;
    let from = |first: Pos| {
        // The squares that the latest slot can have, each with the ways to get there.
        let mut ways: SmallVec<[(Pos, BigUint); 2]> = smallvec![(first, 1_u8.into())];
        for slot in 1..order.len() {
            let is_reached = |&to: &Pos| ways.iter().any(|&(at, _)| leapers.connects(at, to));
            let next: SmallVec<[Pos; 8]> = squares(fold, order, slot).filter(is_reached).collect();
            match (&mut *ways, &*next) {
                (_, []) => return BigUint::ZERO,
                ([(at, _)], &[to]) => *at = to,
                (before, _) => {
                    let sum = |to| {
                        before
                            .iter()
                            .filter(|(at, _)| leapers.connects(*at, to))
                            .map(|(_, ways)| ways)
                            .sum()
                    };
                    ways = next.iter().map(|&to| (to, sum(to))).collect();
                }
            }
        }
        ways.into_iter().map(|(last, ways)| ways * closings(fold, order, first, last)).sum()
    };
    squares(fold, order, 0).map(from).sum()
}

/// The lifts of one order, by backtracking.
#[derive(Clone, Debug)]
pub(super) struct Lifts {
    order: Vec<Vertex>,
    stretch: Vec<Pos>,
    /// The squares still to be tried, each with its slot.
    untried: Vec<(usize, Pos)>,
}

impl Lifts {
    /// `None` if the order has no lift.
    pub(super) fn of(
        fold: &Fold,
        order: Vec<Vertex>,
        pacer: &mut Pacer,
    ) -> Result<Option<Self>, Stop> {
        pacer.spend(order.len() as u64)?;
        if count_lifts(fold, &order) == BigUint::ZERO {
            return Ok(None);
        }
        let untried = squares(fold, &order, 0).map(|square| (0, square)).collect();
        Ok(Some(Self { order, stretch: Vec::new(), untried }))
    }

    pub(super) fn order(&self) -> &[Vertex] {
        &self.order
    }

    pub(super) fn next(&mut self, fold: &Fold, pacer: &mut Pacer) -> Result<Option<&[Pos]>, Stop> {
        let Self { order, stretch, untried } = self;
        while let Some((slot, square)) = untried.pop() {
            pacer.spend(1)?;
            stretch.truncate(slot);
            stretch.push(square);
            if stretch.len() < order.len() {
                let onward = squares(fold, order, slot + 1)
                    .filter(|&to| fold.orbits().leapers.connects(square, to));
                untried.extend(onward.map(|to| (slot + 1, to)));
            } else if closings(fold, order, stretch[0], square) > 0 {
                return Ok(Some(stretch));
            }
        }
        Ok(None)
    }
}
