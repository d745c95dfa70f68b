//! One file for each command.

mod check;
mod checkpoint;
mod context;
mod merge;
mod placements;
mod queens;
mod records;
mod regions;
mod tour;

pub(crate) use check::check;
pub(crate) use context::Context;
pub(crate) use merge::merge;
pub(crate) use queens::queens;
pub(crate) use regions::regions;
pub(crate) use tour::tour;
