//! How pieces move and attack, and what that makes of a board. Nothing else knows.

mod colouring;
mod leaper;
mod lines;
mod move_graph;

pub(crate) use colouring::{Colour, Colouring};
pub use leaper::Leaper;
pub(crate) use lines::{LineKind, LineNumbering};
pub(crate) use move_graph::MoveGraph;
