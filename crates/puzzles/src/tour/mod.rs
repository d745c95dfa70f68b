//! The knight's tour.

mod check;
mod conditions;
mod construct;
mod count;
mod hint;
mod list;
mod path;
mod puzzle;
mod search;
mod solve;
mod theorems;
mod walk;

pub(crate) use check::TourChecker;
pub use check::{TourFault, TourFaultKind, TourReport};
pub use count::{Count, ParseCountError};
pub use hint::Hint;
pub use list::{Tours, TryTours};
pub use path::{Tour, TourIntoIter, TourIter};
pub use puzzle::KnightsTour;
pub use walk::{JumpOrder, TourMethod, TourSteps, TourWalk, TryWalkedTours, WalkEnd, WalkedTours};
