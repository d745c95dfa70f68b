//! Tours of a board without holes, given at most their two ends.

use grid::{Pos, Size};

use super::area::{Area, Axis};
use super::attempt::{Attempt, first_fit};
use super::blocks::Blocks;
use super::builder::Builder;
use crate::control::Meter;
use crate::random::Random;
use crate::tour::conditions::Conditions;
use crate::tour::path::Route;
use crate::tour::theorems::{FourWideHalf, is_inner_of_four, refute};

/// Wide boards are built with the first or second margin; only narrow ones need the rest.
const MARGINS: [usize; 6] = [0, 1, 3, 5, 7, 9];

pub(super) fn build(conditions: &Conditions, meter: &Meter) -> Attempt<Route> {
    let size = conditions.size;
    let ends = candidate_ends(conditions);
    let mut builder = Builder { blocks: Blocks::new(conditions.seed, meter), margin: 0 };
    first_fit(MARGINS, |margin| {
        builder.margin = margin;
        first_fit(&ends, |&(from, to)| {
            if size.rows == 4 || size.cols == 4 {
                by_halves(&mut builder, size, from, to)
            } else {
                builder.path(Area::whole(size), &Axis::BOTH, from, to)
            }
        })
    })
}

/// The given ends, completed in several ways with squares near them.
fn candidate_ends(conditions: &Conditions) -> Vec<(Pos, Pos)> {
    let size = conditions.size;
    let near = |square| Area::whole(size).squares_near(square, 3);
    let pairs_from = |start| near(start).map(move |end| (start, end));
    let mut pairs: Vec<(Pos, Pos)> = match (conditions.start(), conditions.end()) {
        (Some(start), Some(end)) => vec![(start, end)],
        (Some(start), None) => pairs_from(start).collect(),
        (None, Some(end)) => near(end).map(|start| (start, end)).collect(),
        (None, None) => pairs_from(Pos::new(0, 0)).collect(),
    };
    pairs.retain(|&(start, end)| {
        let pinned = [(1, start), (conditions.len, end)].into();
        start != end && refute(&Conditions { pinned, ..conditions.clone() }).is_ok()
    });
    if let Some(seed) = conditions.seed {
        Random::new(seed).shuffle(&mut pairs);
    }
    pairs
}

/// A tour of a board four wide covers one [`FourWideHalf`], crosses between two inner squares, and covers
/// the other.
fn by_halves(builder: &mut Builder, size: Size, from: Pos, to: Pos) -> Attempt<Route> {
    let [first, second] = [from, to].map(|end| Area::whole(size).only(FourWideHalf::of(end, size)));
    let exits = first.squares_near(from, 5).filter(|&square| is_inner_of_four(square, size));
    first_fit(exits, |exit| {
        let opening = builder.path(first, &Axis::BOTH, from, exit)?;
        let ending = first_fit(second.moves_from(exit), |entry| {
            builder.path(second, &Axis::BOTH, entry, to)
        });
        Ok(opening.then(ending?))
    })
}
