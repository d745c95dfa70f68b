//! The crate as its users meet it.

mod arithmetic;
mod bits;
mod contract;
mod geometry;
mod limits;
mod model;
mod mutated;
mod panics;
mod random;
mod search;
#[cfg(feature = "serde")]
mod stored;
mod text;
mod walks;
