//! Results, in the format and the place asked for.

mod animate;
mod destination;
mod list;
mod replacement;
mod results;

pub(crate) use animate::Until;
pub(crate) use puzzles::json::Json;
pub(crate) use replacement::{Replacement, resolve};
pub(crate) use results::Output;
