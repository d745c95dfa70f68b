//! A Region Queens puzzle as the caller states it.

use std::fmt::{self, Write};
use std::hash::Hash;

use grid::{Grid, Pos, Size};
use rustc_hash::FxHashMap;

use crate::error::{Error, RegionsError, at_most};

/// A Region Queens puzzle: one queen in every row, column and region, and no two touching, not
/// even at a corner.
///
/// Queens further apart may share a diagonal, so a solution need not solve N-Queens. A region may
/// be in several pieces. Regions are numbered from 0 in the order in which they first appear, row
/// by row, so two puzzles that differ only in their labels are equal.
///
/// It prints as one letter a square: `A` to `Z`, `a` to `z`, then accented letters. With the
/// `serde` feature it is stored as the [`Grid`] of its region numbers.
///
/// ```
/// use puzzles::{Grid, RegionQueens};
///
/// let letters = Grid::from_rows(["AABB", "ACBB", "CCDD", "CDDA"].map(str::chars))?;
/// let puzzle = RegionQueens::new(&letters)?;
/// assert_eq!(puzzle.solve()?.columns(), [1, 3, 0, 2]);
/// assert_eq!(puzzle.count()?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedRegions"))]
#[must_use]
pub struct RegionQueens {
    pub(super) regions: Grid<u8>,
}

impl RegionQueens {
    /// The most rows that a puzzle may have.
    pub const MAX_N: usize = 256;

    /// The puzzle whose regions are the squares with equal `labels`.
    ///
    /// # Errors
    ///
    /// The grid is empty, is not square, has more than [`MAX_N`](Self::MAX_N) rows, or has not
    /// as many different labels as rows.
    pub fn new<T: Eq + Hash>(labels: &Grid<T>) -> Result<Self, Error> {
        let size = labels.size();
        let n = size.rows;
        if !size.is_square() {
            return Err(RegionsError::NotSquare { size }.into());
        }
        if n == 0 {
            return Err(Error::NoFreeSquare { size });
        }
        at_most("the number of rows", n as u64, Self::MAX_N as u64)?;

        let mut numbers = FxHashMap::default();
        let regions = Grid::from_fn(size, |square| {
            // Cut short only if there are too many regions, which is refused below.
            let next = numbers.len() as u8;
            *numbers.entry(&labels[square]).or_insert(next)
        });
        if numbers.len() != n {
            return Err(RegionsError::RegionCount { n, regions: numbers.len() }.into());
        }
        Ok(Self { regions })
    }

    /// The board. It has as many regions as rows.
    #[must_use]
    pub fn size(&self) -> Size {
        self.regions.size()
    }

    /// The number of the region that holds `square`, or `None` off the board.
    #[must_use]
    pub fn region_at(&self, square: impl Into<Pos>) -> Option<usize> {
        self.regions.get(square).map(|&region| region.into())
    }
}

impl fmt::Display for RegionQueens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: Vec<char> = ('A'..='Z').chain('a'..='z').chain('Ā'..='ǿ').collect();
        for (square, &region) in self.regions.iter() {
            if square.col == 0 && square.row > 0 {
                f.write_char('\n')?;
            }
            f.write_char(letters[usize::from(region)])?;
        }
        Ok(())
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "RegionQueens", deny_unknown_fields)]
struct UncheckedRegions {
    regions: Grid<u8>,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedRegions> for RegionQueens {
    type Error = Error;

    fn try_from(stored: UncheckedRegions) -> Result<Self, Error> {
        Self::new(&stored.regions)
    }
}
