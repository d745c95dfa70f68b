//! Counting by listing, for puzzles whose conditions leave few tours.

use super::number::Count;
use crate::control::Meter;
use crate::error::{Error, Stop};
use crate::tour::conditions::Conditions;
use crate::tour::list::TryTours;
use crate::tour::puzzle::KnightsTour;

impl KnightsTour {
    /// The most steps, over all its tours, that a count lists of a puzzle that it cannot sweep.
    ///
    /// It applies where more than 100 squares have no given step. Such a puzzle has either few
    /// tours or far too many to list.
    pub const MAX_LISTED_STEPS: u64 = 1 << 25;
}

const ALWAYS_LISTED_SQUARES: u64 = 100;

/// The cost of a sweep that earns a trial one unit of work. The trial then takes a small part of
/// the sweep's time.
const COST_PER_UNIT: f64 = 1000.0;
/// A shorter trial would save no time worth having, and a longer one would delay a sweep's error.
const TRIAL_UNITS: std::ops::Range<u64> = 1 << 16..1 << 28;

/// The count, if a trial of listing ends long before a sweep of this cost would.
pub(super) fn if_quicker_than(
    cost: f64,
    conditions: &Conditions,
    meter: &Meter,
) -> Result<Option<Count>, Error> {
    let units = ((cost / COST_PER_UNIT) as u64).min(TRIAL_UNITS.end);
    if units < TRIAL_UNITS.start {
        return Ok(None);
    }
    match unless_hopeless(conditions, &meter.limited_to(units)) {
        // If it was the caller's budget that ran out, booking the trial says so.
        Err(Error::Stopped(Stop::WorkBudget(_))) => Ok(meter.spend(units).map(|()| None)?),
        Err(Error::Stopped(Stop::MemoryLimit(_)) | Error::TooLarge { .. }) => Ok(None),
        outcome => outcome,
    }
}

/// The count, unless it passes [`KnightsTour::MAX_LISTED_STEPS`].
pub(super) fn unless_hopeless(
    conditions: &Conditions,
    meter: &Meter,
) -> Result<Option<Count>, Error> {
    let is_large = conditions.len - conditions.pinned.len() as u64 > ALWAYS_LISTED_SQUARES;
    let mut count = 0;
    for tour in TryTours::new(Some(conditions.clone()), meter) {
        tour?;
        count += 1;
        if is_large && count * conditions.len > KnightsTour::MAX_LISTED_STEPS {
            return Ok(None);
        }
    }
    Ok(Some(count.into()))
}
