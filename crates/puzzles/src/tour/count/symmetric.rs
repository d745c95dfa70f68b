//! Counting symmetric tours, and from those the fundamental ones.

use grid::Symmetry;
use num_bigint::BigUint;

use super::half::SweptHalf;
use super::portfolio::{self, Subject};
use crate::control::Meter;
use crate::error::{Error, if_possible};
use crate::geometry::SymmetryGroup;
use crate::tour::conditions::Conditions;
use crate::tour::symmetric::{Folding, tours_if_tiny};

/// The number of solutions that `group` keeps.
pub(super) fn kept_by(
    group: SymmetryGroup,
    conditions: &Conditions,
    half: Option<&SweptHalf>,
    meter: &Meter,
) -> Result<BigUint, Error> {
    let pacer = &mut meter.pacer();
    if let Some(tours) = tours_if_tiny(conditions, group, pacer)? {
        return Ok(tours.len().into());
    }
    let (folding, mut lifts) = (Folding::new(conditions, group, pacer)?, BigUint::ZERO);
    for id in folding.ids() {
        if let Some(fold) = folding.fold(id, pacer)? {
            let resumed = half.and_then(|half| half.finish(&fold, meter).transpose());
            let count = resumed
                .unwrap_or_else(|| portfolio::count(conditions, Subject::Fold(&fold), meter));
            lifts += if_possible(count)?.unwrap_or_default().into_inner();
        }
    }
    Ok(lifts * folding.solutions_per_lift())
}

/// The number of classes among `all` the solutions, which `given` keeps. No step may be given.
///
/// By Burnside's lemma, it is the mean over the board's symmetries of the diagrams that each keeps.
pub(super) fn classes(
    all: BigUint,
    given: SymmetryGroup,
    conditions: &Conditions,
    half: Option<&SweptHalf>,
    meter: &Meter,
) -> Result<BigUint, Error> {
    if all == BigUint::ZERO || conditions.len == 1 {
        return Ok(all);
    }
    let board = symmetries_that_differ(conditions);
    let (mut known, mut sum) = (vec![(given, all)], BigUint::ZERO);
    for symmetry in board.members() {
        // Conjugates keep equally many.
        let like = board.members().find(|&other| board.are_conjugate(other, symmetry));
        let group = given.with(like.unwrap_or(symmetry));
        let index = known.iter().take_while(|(counted, _)| *counted != group).count();
        if index == known.len() {
            known.push((group, kept_by(group, conditions, half, meter)?));
        }
        sum += &known[index].1;
    }
    let directions = if conditions.closed { 1 } else { 2 };
    debug_assert_eq!(&sum % (board.order() * directions), BigUint::ZERO);
    Ok(sum / (board.order() * directions))
}

/// If the free squares are all on the middle line, each mirror does the same as a turn or as nothing.
fn symmetries_that_differ(conditions: &Conditions) -> SymmetryGroup {
    let size = conditions.size;
    let moves_a_square = |symmetry: Symmetry| {
        let mut free = size.positions().filter(|square| !conditions.holes.contains(square));
        free.any(|square| symmetry.apply(square, size) != Some(square))
    };
    if size.symmetries().skip(1).all(moves_a_square) {
        size.symmetries().fold(SymmetryGroup::TRIVIAL, SymmetryGroup::with)
    } else {
        SymmetryGroup::TRIVIAL.with(Symmetry::Rotate180)
    }
}
