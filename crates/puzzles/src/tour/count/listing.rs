//! Counting by listing with the solver as a guide, which suits a large board with few tours.

use crate::control::Meter;
use crate::error::Error;
use crate::number::Count;
use crate::tour::conditions::Conditions;
use crate::tour::list::TryTours;
use crate::tour::puzzle::KnightsTour;

impl KnightsTour {
    /// The most steps, over all its tours, that a count lists of a puzzle that it cannot sweep,
    /// unless the end is in sight.
    ///
    /// It applies where more than 100 squares have no given step. Such a puzzle has either few
    /// tours or far too many to list.
    pub const MAX_LISTED_STEPS: u64 = 1 << 25;
}

/// Up to this many open squares, only the caller's limits end a count.
const ALWAYS_LISTED_SQUARES: u64 = 100;

/// The nanoseconds of one of the lister's units of work, to be weighed against other methods'. The
/// benchmark is `tour_search`.
const TIME_PER_UNIT: f64 = 30.0;

/// How a trial of listing ended.
#[derive(Debug)]
pub(super) enum Trial {
    Counted(Count),
    OutOfTime,
    /// It passed [`KnightsTour::MAX_LISTED_STEPS`].
    TooMany,
}

pub(super) fn is_large(conditions: &Conditions) -> bool {
    conditions.len - conditions.pinned.len() as u64 > ALWAYS_LISTED_SQUARES
}

pub(super) fn are_too_many(tours: u64, conditions: &Conditions) -> bool {
    is_large(conditions) && tours.saturating_mul(conditions.len) > KnightsTour::MAX_LISTED_STEPS
}

/// Lists from the first tour on, for about so many nanoseconds.
pub(super) fn try_for(time: f64, conditions: &Conditions, meter: &Meter) -> Result<Trial, Error> {
    let trial = meter.attempt((time / TIME_PER_UNIT) as u64, |meter| {
        let mut tours = 0;
        for tour in TryTours::new(Some(conditions.clone()), meter) {
            tour?;
            tours += 1;
            if are_too_many(tours, conditions) {
                return Ok(Trial::TooMany);
            }
        }
        Ok(Trial::Counted(tours.into()))
    })?;
    Ok(trial.unwrap_or(Trial::OutOfTime))
}
