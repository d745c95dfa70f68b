//! N-Queens.

mod attacks;
mod board;
mod check;
mod count;
mod fundamental;
mod generate;
mod lexicographic;
mod play;
mod puzzle;
mod rules;
mod search;
mod seeded;
mod solve;
mod steps;
#[cfg(feature = "serde")]
mod stored;
mod theorems;
mod torus;
mod unordered;
mod walk;

pub use board::QueensBoard;
pub use count::{PartialCount, RecordFormat, Shard};
pub use generate::QueensGenerator;
pub use puzzle::Queens;
pub use steps::{Avoid, QueensSteps};
pub use walk::{QueensWalk, TryWalkedPlacements, WalkedPlacements};
