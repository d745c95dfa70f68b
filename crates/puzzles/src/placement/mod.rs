//! What N-Queens and Region Queens both answer with: a placement, a list of them, or a verdict.

mod check;
mod clash;
mod list;
mod report;
mod staircases;
mod uniqueness;
mod value;

pub(crate) use check::{NoteFault, PlacementChecker};
pub(crate) use clash::refuse_attacks;
pub(crate) use list::PlacementSearch;
pub use list::{Placements, TryPlacements};
pub use report::{QueensFault, QueensFaultKind, QueensReport};
pub(crate) use staircases::staircases;
pub use uniqueness::Uniqueness;
pub use value::{Placement, QueenSquares};
