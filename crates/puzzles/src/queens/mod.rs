//! N-Queens.

mod attacks;
mod board;
mod check;
mod construct;
mod count;
mod fundamental;
mod lexicographic;
mod puzzle;
mod search;
mod solve;
mod walk;

pub use board::QueensBoard;
pub use check::{QueensFault, QueensFaultKind, QueensReport};
pub use count::{PartialCount, RecordFormat, Shard};
pub use puzzle::Queens;
pub use walk::{QueensSteps, QueensWalk, TryWalkedPlacements, WalkedPlacements};
