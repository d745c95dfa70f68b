//! Whether a puzzle has no solution, one, or more.

use super::value::Placement;
use crate::error::Error;

/// Whether a puzzle has no solution, one, or more, with the solutions that show it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[must_use]
pub enum Uniqueness {
    /// There is no solution.
    Unsolvable,
    /// This is the only solution.
    Unique(Placement),
    /// These are two different solutions, and there may be more.
    Several(Placement, Placement),
}

impl Uniqueness {
    /// Reads `solutions`, which may repeat themselves, up to the second different one.
    pub(crate) fn of(
        mut solutions: impl Iterator<Item = Result<Placement, Error>>,
    ) -> Result<Self, Error> {
        let Some(first) = solutions.next().transpose()? else { return Ok(Self::Unsolvable) };
        Ok(match solutions.find(|other| other.as_ref() != Ok(&first)).transpose()? {
            Some(second) => Self::Several(first, second),
            None => Self::Unique(first),
        })
    }
}
