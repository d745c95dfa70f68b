//! What every puzzle keeps to: its limits, its stored form, its errors, and the layers of the source.

mod control;
#[cfg(feature = "serde")]
mod mutated;
mod puzzle;
