//! Spreading the start of a tour evenly over the squares that can start one.

use std::ops::Range;

use grid::Pos;
use rustc_hash::FxHashSet;

use super::method::{by_construction, solve};
use crate::control::Meter;
use crate::error::{Error, if_possible};
use crate::random::Random;
use crate::tour::conditions::Conditions;
use crate::tour::path::Tour;
use crate::tour::puzzle::KnightsTour;

/// The work allowed for all the starts tried: a fraction of a second, and as much again as some
/// ten searches of the board. So the time stays linear, however few squares can start a tour.
const LEAST_WORK: u64 = 1 << 24;
const WORK_PER_SQUARE: u64 = 2048;

/// A hard start gets this part of that work, so that others are still tried.
const PARTS: u64 = 4;

/// Where so many squares in a row start no tour, hardly any does.
const MOST_FAILURES: usize = 1024;

/// Up to this size a search takes a tenth of a second. On a larger board that construction has
/// answered at once, a seed does not bring one on.
const ALWAYS_SEARCHED_SQUARES: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FoundBy {
    Construction,
    Search,
}

/// Draws squares until one starts a tour. If that takes too long, the `known` tour has to do.
pub(super) fn from_random_start(
    conditions: &Conditions,
    known: Tour,
    found_by: FoundBy,
    random: &mut Random,
    meter: &Meter,
) -> Result<Tour, Error> {
    debug_assert!(conditions.start().is_none());
    let may_search = found_by == FoundBy::Search || conditions.area() <= ALWAYS_SEARCHED_SQUARES;
    let searched = if may_search { conditions.area() } else { ALWAYS_SEARCHED_SQUARES };
    let work = LEAST_WORK + WORK_PER_SQUARE * searched.min(KnightsTour::MAX_SEARCH_SQUARES);
    let tour_from = |start, meter: &Meter| {
        meter.spend(4 * (conditions.holes.len() + conditions.pinned.len()) as u64)?;
        let mut conditions = conditions.clone();
        conditions.pinned.insert(1, start);
        if may_search {
            if_possible(solve(&conditions, meter))
        } else {
            Ok(if_possible(by_construction(&conditions, meter))?.flatten())
        }
    };

    let lines = lines_within_reach(conditions);
    let mut ruled_out: FxHashSet<Pos> = conditions.pinned.values().copied().collect();
    let most_ruled_out = ruled_out.len() + MOST_FAILURES;
    let drawn = meter.attempt(work, |meter| {
        while ruled_out.len() < most_ruled_out {
            meter.spend(1)?;
            let [row, col] = lines.clone().map(|lines| lines.start + random.below(lines.len()));
            let start = Pos::new(row, col);
            if start == known.start() {
                return Ok(Some(known.clone()));
            } else if !conditions.holes.contains(&start)
                && ruled_out.insert(start)
                && let Some(Some(tour)) =
                    meter.attempt(work / PARTS, |meter| tour_from(start, meter))?
            {
                return Ok(Some(tour));
            }
        }
        Ok(None)
    })?;
    let is_reversed = conditions.pinned.is_empty() && random.one_in(2);
    Ok(drawn.flatten().unwrap_or_else(|| if is_reversed { known.reversed() } else { known }))
}

/// The rows and the columns that are near enough to every given step.
fn lines_within_reach(conditions: &Conditions) -> [Range<usize>; 2] {
    let Conditions { size, ref leapers, closed, len, ref pinned, .. } = *conditions;
    let mut lines = [0..size.rows, 0..size.cols];
    for (&step, square) in pinned {
        let moves = if closed { (step - 1).min(len + 1 - step) } else { step - 1 };
        let reach = usize::try_from(moves).unwrap_or(usize::MAX).saturating_mul(leapers.reach());
        for (lines, at) in lines.iter_mut().zip([square.row, square.col]) {
            *lines = lines.start.max(at.saturating_sub(reach))
                ..lines.end.min((at + 1).saturating_add(reach));
        }
    }
    lines
}
