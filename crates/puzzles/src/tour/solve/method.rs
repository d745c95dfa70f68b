//! Choosing the method that finds a tour.

use crate::control::Meter;
use crate::error::Error;
use crate::tour::conditions::Conditions;
use crate::tour::path::Tour;
use crate::tour::{construct, reasoning, search, symmetric, theorems};

/// Tries the rules, then construction, and searches only if neither answers.
pub(in crate::tour) fn solve(conditions: &Conditions, meter: &Meter) -> Result<Tour, Error> {
    by_construction(conditions, meter)?.map_or_else(|| by_search(conditions, meter), Ok)
}

/// `None` proves nothing.
pub(super) fn by_construction(
    conditions: &Conditions,
    meter: &Meter,
) -> Result<Option<Tour>, Error> {
    theorems::refute(conditions)?;
    let route = construct::build(conditions, meter)?;
    Ok(route.map(|route| Tour::from_route(conditions.size, &conditions.leapers, route)))
}

pub(super) fn by_search(conditions: &Conditions, meter: &Meter) -> Result<Tour, Error> {
    let path = match conditions.group() {
        Some(group) => symmetric::solve(conditions, group, meter)?,
        None => match reasoning::solve(conditions, meter)? {
            Some(path) => path,
            None => search::solve(conditions, meter)?,
        },
    };
    Ok(Tour::from_path(conditions.size, &conditions.leapers, path))
}
