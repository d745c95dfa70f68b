//! What to tell a player.

use std::fmt;

use super::deduction::Deduction;
use super::marks::Marks;
use super::mistake::Mistake;

/// What to tell a player who has made some [`Marks`]. It comes from a puzzle's `advise`, such as
/// [`RegionQueens::advise`](crate::RegionQueens::advise), and prints as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[must_use]
pub enum Advice {
    /// No solution has all the marks. The list is never empty, and the clashes that the player
    /// [can see](Mistake::is_visible) come first.
    Mistakes(Vec<Mistake>),
    /// The marks are right, and this is the easiest thing to work out next.
    Next(Deduction),
    /// The marks, with what the puzzle gives, are a whole solution.
    Solved,
    /// The marks are right, but reasoning has run out, because they can be finished in several
    /// ways. These are two of the ways, each with all its queens or numbers.
    Several(Marks, Marks),
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistakes(mistakes) => {
                f.write_str(&Vec::from_iter(mistakes.iter().map(Mistake::to_string)).join("; "))
            }
            Self::Next(deduction) => deduction.fmt(f),
            Self::Solved => f.write_str("the puzzle is solved"),
            Self::Several(..) => {
                f.write_str("there is more than one way to finish, so reasoning ends here")
            }
        }
    }
}
