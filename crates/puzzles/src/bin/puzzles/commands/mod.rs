//! One file for each command.

mod check;
mod checkpoint;
mod context;
mod marked_answers;
mod merge;
mod pieces;
mod placements;
mod play;
mod queens;
mod records;
mod regions;
mod tour;
mod variant;

pub(crate) use check::check;
pub(crate) use context::Context;
pub(crate) use merge::merge;
pub(crate) use pieces::{domination, independence};
pub(crate) use queens::queens;
pub(crate) use regions::regions;
pub(crate) use tour::tour;
