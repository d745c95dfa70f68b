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
mod seeded;
mod solve;
mod steps;
mod walk;

pub use board::QueensBoard;
pub use check::{QueensFault, QueensFaultKind, QueensReport};
pub use count::{PartialCount, RecordFormat, Shard};
pub use puzzle::Queens;
pub use steps::QueensSteps;
pub use walk::{QueensWalk, TryWalkedPlacements, WalkedPlacements};
