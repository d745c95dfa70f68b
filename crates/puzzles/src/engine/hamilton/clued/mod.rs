//! The exact searches for a ring with several gaps.

mod lanes;
mod slots;
mod trellis;
mod walks;
mod weights;

pub(super) use slots::SlotSearch;
pub(super) use walks::WalkSearch;
