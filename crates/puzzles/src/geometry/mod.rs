//! How pieces move and attack, and what that makes of a board. Nothing else knows.

mod colouring;
mod group;
mod leaper;
mod leapers;
mod lines;
mod move_graph;
mod orbit_graph;
mod reach;
#[cfg(feature = "serde")]
mod stored;
mod symmetry;

pub(crate) use colouring::{Colour, Colouring};
pub(crate) use group::SymmetryGroup;
pub use leaper::Leaper;
pub(crate) use leapers::Leapers;
pub(crate) use lines::{LineKind, LineNumbering};
pub(crate) use move_graph::MoveGraph;
pub(crate) use orbit_graph::OrbitGraph;
pub(crate) use reach::AttackPattern;
#[cfg(feature = "serde")]
pub(crate) use stored::LeaperOr;
pub use symmetry::Turn;
pub(crate) use symmetry::{late_representatives, symmetries_keeping};
