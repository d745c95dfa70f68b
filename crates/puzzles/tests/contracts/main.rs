//! What every puzzle keeps to: its limits, its stored form, its seeds, and the layers of the source.

mod control;
mod imports;
mod layers;
#[cfg(feature = "serde")]
mod mutated;
mod puzzle;
mod seeds;
