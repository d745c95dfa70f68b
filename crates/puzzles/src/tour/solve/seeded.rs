//! The tour that a seed picks.
//!
//! A search in random order has strong favourites. So the tours are listed and one is drawn, unless
//! they are many. Then only the start is drawn, and the search does the rest.

use std::collections::BTreeMap;

use grid::Pos;

use super::method::{by_construction, by_search};
use super::starts::{FoundBy, from_random_start};
use crate::control::{Meter, Pacer, bytes_of};
use crate::error::{Error, Stop};
use crate::geometry::Leapers;
use crate::random::{FEW_SOLUTIONS, INDEPENDENT_CHANGES, Random};
use crate::tour::conditions::Conditions;
use crate::tour::list::TryTours;
use crate::tour::path::Tour;

/// The most work that a list may take, under a second. Past it, the tours count as many.
const LISTING_WORK: u64 = 1 << 23;

/// A board that is built from blocks has many tours from this many squares on, whatever its ends.
/// The boards with the fewest, 3x24 and 4x18, are counted in the tests.
const MANY_FROM_SQUARES: u64 = 72;

/// The longest stretch of a tour that is tried backwards. Longer ones seldom fit.
const LONGEST_STRETCH: u64 = 32;

pub(super) fn draw(conditions: &Conditions, seed: u64, meter: &Meter) -> Result<Tour, Error> {
    // The solver draws from the seed itself, and these choices must not follow the solver's.
    let random = &mut Random::new(Random::new(seed).bits());
    let (first, found_by) = match by_construction(conditions, meter)? {
        Some(tour) => (tour, FoundBy::Construction),
        None => (by_search(conditions, meter)?, FoundBy::Search),
    };
    // Symmetry leaves far fewer tours than the last two proofs count.
    let are_many = found_by == FoundBy::Construction && conditions.len >= MANY_FROM_SQUARES
        || conditions.symmetric.is_none()
            && !conditions.fundamental
            && (is_wide_and_plain(conditions)
                || has_many_reversals(conditions, &first, &mut meter.pacer())?);
    let listed = if are_many {
        None
    } else {
        meter.attempt(LISTING_WORK, |meter| draw_from_list(conditions, random, meter))?.flatten()
    };

    if conditions.wants_cycles() {
        let cycle = listed.unwrap_or(first).rotated(random.below_u64(conditions.len));
        return Ok(if random.one_in(2) { cycle.reversed() } else { cycle });
    }
    match listed {
        Some(tour) => Ok(tour),
        None if conditions.start().is_some() => Ok(first),
        None => from_random_start(conditions, first, found_by, random, meter),
    }
}

/// A knight has more than [`FEW_SOLUTIONS`] tours from 6x6 on, even closed or with one end given,
/// and from 6x8 on with both.
fn is_wide_and_plain(conditions: &Conditions) -> bool {
    let Conditions { size, ref leapers, len, ref holes, ref pinned, .. } = *conditions;
    *leapers == Leapers::KNIGHT
        && holes.is_empty()
        && size.rows.min(size.cols) >= 6
        && conditions.pins_only_ends()
        && (pinned.len() <= 1 || len >= 6 * 8)
}

/// Whether enough separate stretches of the tour can be walked backwards to prove that the tours
/// are many.
///
/// ```text
///  a - b ... c - d      If a is a move from c, and b from d,
///  a - c ... b - d      then this is a tour too.
/// ```
fn has_many_reversals(
    conditions: &Conditions,
    tour: &Tour,
    pacer: &mut Pacer,
) -> Result<bool, Stop> {
    let connects = |one, other| {
        let squares = tour.square_at(one).zip(tour.square_at(other));
        squares.is_some_and(|(one, other)| conditions.leapers.connects(one, other))
    };
    let (mut a, mut found) = (1, 0);
    while a < conditions.len && found < INDEPENDENT_CHANGES {
        pacer.spend(LONGEST_STRETCH)?;
        let next_pin = conditions.pinned.range(a + 1..).next().map_or(u64::MAX, |(&step, _)| step);
        let mut ends = a + 2..next_pin.min(a + LONGEST_STRETCH);
        let c = ends.find(|&c| connects(a, c) && connects(a + 1, c + 1));
        found += u32::from(c.is_some());
        a = c.unwrap_or(a) + 1;
    }
    Ok(found == INDEPENDENT_CHANGES)
}

/// The tours from one square.
struct TourGroup {
    tours: u64,
    /// Any one of them, with equal chances.
    drawn: Tour,
}

/// `None` if the tours turn out to be many.
fn draw_from_list(
    conditions: &Conditions,
    random: &mut Random,
    meter: &Meter,
) -> Result<Option<Tour>, Error> {
    let (mut groups, mut booking) = (BTreeMap::new(), meter.memory().empty_booking());
    let unseeded = Conditions { seed: None, ..conditions.clone() };
    for (listed, tour) in (1..).zip(TryTours::new(Some(unseeded), meter)) {
        let tour = tour?;
        if listed > FEW_SOLUTIONS {
            return Ok(None);
        }
        let new_group = || TourGroup { tours: 0, drawn: tour.clone() };
        let group = groups.entry(tour.start()).or_insert_with(new_group);
        group.tours += 1;
        if group.tours == 1 {
            booking.grow(bytes_of::<Pos>(conditions.len as usize))?;
        } else if random.one_in(group.tours) {
            group.drawn = tour;
        }
    }
    Ok(draw_group(groups.into_values().collect(), random).map(|group| group.drawn))
}

/// Makes the starts as equally likely as they can be while no tour gets more than one and a half
/// times its share.
///
/// Equal starts and equal tours pull apart. On 5x5, 304 tours start in each corner and only 56 in
/// the middle of a side, and equal starts would give each of those 2.4 times its share.
fn draw_group(mut groups: Vec<TourGroup>, random: &mut Random) -> Option<TourGroup> {
    /// A tour's share, in units fine enough that rounding does not show.
    const SHARE: u64 = 1 << 16;

    groups.sort_by_key(|group| std::cmp::Reverse(group.tours));
    let mut left = SHARE * groups.iter().map(|group| group.tours).sum::<u64>();
    // The smallest groups come first, and what they cannot take is split among the others.
    loop {
        let group = groups.pop()?;
        let weight = (left / (groups.len() as u64 + 1)).min(group.tours * SHARE * 3 / 2);
        if groups.is_empty() || random.below_u64(left) < weight {
            return Some(group);
        }
        left -= weight;
    }
}
