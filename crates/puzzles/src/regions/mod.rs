//! Region Queens, the newspaper game.

mod check;
mod generate;
mod play;
mod puzzle;
mod search;
mod solve;
#[cfg(feature = "serde")]
mod stored;

pub use generate::RegionGenerator;
pub use puzzle::RegionQueens;
