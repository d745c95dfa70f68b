//! The knight's tour.

mod check;
mod conditions;
mod construct;
mod count;
mod hint;
mod list;
mod path;
mod puzzle;
mod reasoning;
mod search;
mod setting;
mod solve;
#[cfg(feature = "serde")]
mod stored;
mod symmetric;
mod theorems;
mod uniqueness;
mod walk;

pub(crate) use check::TourChecker;
pub use check::{TourFault, TourFaultKind, TourReport};
pub use hint::Hint;
pub use list::{Tours, TryTours};
pub use path::{Tour, TourIntoIter, TourIter};
pub use puzzle::KnightsTour;
pub use setting::TourGenerator;
pub use uniqueness::TourUniqueness;
pub use walk::{JumpOrder, TourMethod, TourSteps, TourWalk, TryWalkedTours, WalkEnd, WalkedTours};
