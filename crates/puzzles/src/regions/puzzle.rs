//! A Region Queens puzzle as the caller states it.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::hash::Hash;

use grid::{Grid, Pos, Size, Symmetry};
use rustc_hash::FxHashMap;

use crate::error::{Error, RegionsError, at_most, on_board};
use crate::geometry::LineKind;
use crate::notation::region_letter;

/// A Region Queens puzzle: one queen in every row, column and region, and no two touching, not
/// even at a corner.
///
/// Queens further apart may share a diagonal, so a solution need not solve N-Queens. A region may
/// be in several pieces. Regions are numbered from 0 in the order in which they first appear, row
/// by row, so two puzzles that differ only in their labels are equal.
///
/// It prints as its regions alone, one letter a square: `A` to `Z`, `a` to `z`, then accented
/// letters. With the `serde` feature it is stored as `regions`, the [`Grid`] of its region numbers,
/// and the lists `given` and `blocked` if either has a square.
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
#[must_use]
pub struct RegionQueens {
    pub(super) regions: Grid<u8>,
    pub(crate) given: BTreeSet<Pos>,
    pub(crate) blocked: BTreeSet<Pos>,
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
        Ok(Self { regions, given: BTreeSet::new(), blocked: BTreeSet::new() })
    }

    /// Queens already stand on these squares, besides any given before.
    ///
    /// They are not checked until a question is asked. A queen off the board or on a blocked
    /// square is then bad input, and so are two that break a rule.
    pub fn place(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.given.extend(squares.into_iter().map(Into::into));
        self
    }

    /// No queen may stand on these squares, nor on any blocked before. They stay in their regions.
    pub fn block(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.blocked.extend(squares.into_iter().map(Into::into));
        self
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

    /// The number of each square's region.
    #[must_use]
    pub const fn regions(&self) -> &Grid<u8> {
        &self.regions
    }

    /// The squares given to [`place`](Self::place), row by row and each once.
    #[must_use]
    pub fn given_queens(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.given.iter().copied()
    }

    /// The squares given to [`block`](Self::block), row by row and each once.
    #[must_use]
    pub fn blocked_squares(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.blocked.iter().copied()
    }

    /// The one among the puzzle's rotations and reflections that stands for them all. Two puzzles
    /// are alike under symmetry exactly when their canonical forms are equal.
    ///
    /// It is the first by its region numbers, row by row, then by its given queens and then by its
    /// blocked squares. That will not change, so an archive may store it.
    ///
    /// # Errors
    ///
    /// Bad input, as for [`solve`](Self::solve).
    pub fn canonical(&self) -> Result<Self, Error> {
        self.validate()?;
        Symmetry::ALL.into_iter().try_fold(self.clone(), |first, symmetry| {
            let image = self.image(symmetry)?;
            Ok(if image.sort_key() < first.sort_key() { image } else { first })
        })
    }

    fn image(&self, symmetry: Symmetry) -> Result<Self, Error> {
        let size = self.size();
        let moved = |square: &Pos| symmetry.apply(square, size);
        let source = |square| symmetry.inverse().apply(square, size);
        let labels = Grid::from_fn(size, |square| source(square).map(|from| self.regions[from]));
        let image = Self::new(&labels)?.place(self.given.iter().filter_map(moved));
        Ok(image.block(self.blocked.iter().filter_map(moved)))
    }

    fn sort_key(&self) -> impl Ord {
        (self.regions.as_slice(), &self.given, &self.blocked)
    }

    /// Finds all bad input among the given queens and blocked squares.
    pub(crate) fn validate(&self) -> Result<(), Error> {
        for &square in self.given.iter().chain(&self.blocked) {
            on_board(square, self.size())?;
        }
        if let Some(&square) = self.given.intersection(&self.blocked).next() {
            return Err(Error::NotFree { square });
        }
        if self.blocked.len() == self.regions.len() {
            return Err(Error::NoFreeSquare { size: self.size() });
        }
        // No more than one queen a row gets past this test.
        for second in self.given_queens() {
            for &first in self.given.range(..second) {
                let mut lines = LineKind::ROOK.iter().chain(&LineKind::KING);
                if lines.any(|kind| kind.joins(first, second)) {
                    return Err(Error::QueensAttack { first, second });
                } else if self.regions[first] == self.regions[second] {
                    return Err(RegionsError::SharedRegion { first, second }.into());
                }
            }
        }
        Ok(())
    }
}

impl fmt::Display for RegionQueens {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (square, &region) in self.regions.iter() {
            if square.col == 0 && square.row > 0 {
                f.write_char('\n')?;
            }
            f.write_char(region_letter(region.into()))?;
        }
        Ok(())
    }
}
