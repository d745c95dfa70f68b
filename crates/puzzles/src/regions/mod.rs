//! Region Queens, the newspaper game.

mod generate;
mod puzzle;
mod search;
mod solve;

pub use puzzle::RegionQueens;
