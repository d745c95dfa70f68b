//! One event in a search that can be watched.

use grid::Pos;

/// One event in a classroom algorithm's run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Step {
    /// The knight moves to this square, or a queen is put on it.
    Place(Pos),
    /// The latest piece placed, which stands on this square, is taken back.
    TakeBack(Pos),
    /// What stands on the board now is a solution.
    Solved,
    /// A method that never goes back has no move left. It is the last step, and proves nothing
    /// about the puzzle.
    Stuck,
    /// Every row has a queen, but the walk [avoided](crate::QueensWalk::avoid) too little to claim
    /// a solution. It is the last step.
    Filled,
}
