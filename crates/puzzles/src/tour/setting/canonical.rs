//! One form for all the puzzles that are alike.

use std::collections::BTreeSet;

use grid::{Pos, Symmetry};

use crate::error::Error;
use crate::tour::conditions::Conditions;
use crate::tour::puzzle::KnightsTour;

impl KnightsTour {
    /// The one puzzle that stands for all that are like this one: turned, mirrored, or with their
    /// numbers running backwards. Two puzzles are alike just if their canonical forms are equal.
    ///
    /// It has no seed, and the start, the end and the moves made are among its clues. Which of the
    /// alike puzzles it is will not change between releases.
    ///
    /// ```
    /// use puzzles::KnightsTour;
    ///
    /// let one = KnightsTour::new((5, 6)).start((0, 0)).clues([((2, 3), 10)]);
    /// let other = KnightsTour::new((6, 5)).clues([((0, 0), 30), ((3, 2), 21)]);
    /// assert_eq!(one.canonical()?, other.canonical()?);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Bad input as for [`solve`](Self::solve), and [`Error::Impossible`] if a move made
    /// contradicts the end or a clue.
    pub fn canonical(&self) -> Result<Self, Error> {
        let Conditions { size, holes, pinned, len, .. } = Conditions::of(self)?;
        let image = |symmetry: Symmetry, is_backwards: bool| {
            let moved = |square: Pos| symmetry.apply(square, size);
            let clue = |(&step, &square): (&u64, &Pos)| {
                Some((moved(square)?, if is_backwards { len + 1 - step } else { step }))
            };
            let holes: BTreeSet<_> = holes.iter().copied().filter_map(moved).collect();
            let clues: BTreeSet<_> = pinned.iter().filter_map(clue).collect();
            let size = symmetry.apply_to_size(size);
            ((size.rows, size.cols), holes, clues)
        };
        let images =
            Symmetry::ALL.map(|symmetry| image(symmetry, false).min(image(symmetry, true)));
        let (size, holes, clues) = images.into_iter().min().unwrap_or_default();
        Ok(Self { size: size.into(), holes, ..self.with_only(clues) })
    }

    /// The same board and piece, with no seed and no step given but these.
    pub(super) fn with_only(&self, clues: BTreeSet<(Pos, u64)>) -> Self {
        Self { start: None, end: None, moves: Vec::new(), seed: None, clues, ..self.clone() }
    }
}
