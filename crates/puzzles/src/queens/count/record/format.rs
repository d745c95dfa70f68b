//! The versions of the rule that cuts a count into numbered jobs.

use std::fmt;

use crate::queens::Queens;
use crate::queens::count::colour;
use crate::queens::count::frozen::format1::Format1;
use crate::queens::count::frozen::rotations::SYMMETRIES;
use crate::queens::count::jobs::Jobs;
use crate::queens::count::split_jobs::SplitJobs;

/// How a [`PartialCount`](crate::PartialCount) is cut into jobs, and so which method counts it.
///
/// Every format gives the same total. But a shard holds other solutions in each, so the shards of
/// one count must all have one format. Every later release can start, resume and merge each.
///
/// ```
/// use puzzles::{PartialCount, Queens, RecordFormat, Shard};
///
/// let count = PartialCount::new(&Queens::new(24), Shard::WHOLE)?;
/// assert_eq!((count.format(), count.format().number()), (RecordFormat::V2, 2));
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordFormat {
    /// Sets of columns for the bottom half, counted by joining half boards. It is the only format
    /// of release 0.1.0.
    V1,
    /// Sets of rows for the queens on one colour, counted by the colour split. It is the quicker
    /// on large boards, and gains as they grow.
    V2,
}

impl RecordFormat {
    /// Every format, oldest first.
    pub const ALL: &'static [Self] = &[Self::V1, Self::V2];

    /// The number in a stored record's `format` field, and after `--record-format`.
    #[must_use]
    pub const fn number(self) -> u32 {
        match self {
            Self::V1 => 1,
            Self::V2 => 2,
        }
    }

    /// It depends on the puzzle alone, so that shards on different machines agree.
    pub(super) fn quickest_for(puzzle: &Queens) -> Self {
        if colour::suits(puzzle) { Self::V2 } else { Self::V1 }
    }

    pub(super) fn jobs(self, puzzle: &Queens) -> u64 {
        match self {
            Self::V1 => Format1::new(puzzle).len(),
            Self::V2 => SplitJobs::new(puzzle).len(),
        }
    }

    /// What one solution adds to the subtotals.
    pub(super) fn unit(self, puzzle: &Queens) -> u128 {
        match self {
            Self::V1 if puzzle.fundamental => SYMMETRIES,
            Self::V1 => 1,
            Self::V2 => SplitJobs::unit(puzzle),
        }
    }
}

impl fmt::Display for RecordFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
