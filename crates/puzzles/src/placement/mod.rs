//! What N-Queens and Region Queens both answer with: a placement, a list of them, or a verdict.

mod clash;
mod list;
mod uniqueness;
mod value;

pub(crate) use clash::refuse_attacks;
pub(crate) use list::PlacementSearch;
pub use list::{Placements, TryPlacements};
pub use uniqueness::Uniqueness;
pub use value::{Placement, QueenSquares};
