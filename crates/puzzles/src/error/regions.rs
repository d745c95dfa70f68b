//! Why some regions do not make a puzzle.

use grid::{Pos, Size};

/// Why some regions do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RegionsError {
    /// The board has more rows than columns, or fewer.
    #[error("the board is {size}, but a region puzzle needs as many rows as columns")]
    #[non_exhaustive]
    NotSquare {
        /// The board given.
        size: Size,
    },
    /// The board has more regions than rows, or fewer.
    #[error("a {n}x{n} board needs as many regions as rows, and this one has {regions}")]
    #[non_exhaustive]
    RegionCount {
        /// The number of rows.
        n: usize,
        /// The number of different labels.
        regions: usize,
    },
    /// Two given queens are in one region.
    #[error("the queens on {first} and {second} are in one region")]
    #[non_exhaustive]
    SharedRegion {
        /// One queen.
        first: Pos,
        /// The other.
        second: Pos,
    },
}
