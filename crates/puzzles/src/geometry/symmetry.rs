//! The turns and mirrors of a board, and what they keep.

use std::collections::BTreeSet;
use std::fmt;

use grid::{Pos, Size, Symmetry};

/// A turn of the board about its centre, which a symmetric solution looks the same after.
///
/// ```
/// use puzzles::{Pos, Turn};
///
/// assert_eq!(Turn::Half.symmetry().apply((0, 1), (3, 4)), Some(Pos::new(2, 2)));
/// assert_eq!(Turn::Quarter.to_string(), "quarter turn");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Turn {
    /// By 180 degrees.
    Half,
    /// By 90 degrees, which only a square board allows. What it leaves unchanged, a half turn
    /// does too.
    Quarter,
}

impl Turn {
    /// The turn as a map of squares. A quarter turn is clockwise.
    #[must_use]
    pub const fn symmetry(self) -> Symmetry {
        match self {
            Self::Half => Symmetry::Rotate180,
            Self::Quarter => Symmetry::Rotate90,
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Half => "half turn",
            Self::Quarter => "quarter turn",
        })
    }
}

/// The symmetries of a board that map these of its squares onto each other, the identity first.
pub(crate) fn symmetries_keeping(
    size: Size,
    squares: &BTreeSet<Pos>,
) -> impl Iterator<Item = Symmetry> {
    size.symmetries().filter(move |symmetry| {
        squares.iter().all(|&at| symmetry.apply(at, size).is_some_and(|to| squares.contains(&to)))
    })
}

/// For each of `squares`, the size of its orbit under a group of symmetries if it is the last of
/// that orbit, and otherwise 0.
///
/// ```text
/// 0 . 0 . 0
/// . 0 . 0 .
/// 0 . 1 . 0      the light squares of 5x5, row by row, under all eight symmetries
/// . 0 . 4 .
/// 0 . 4 . 4
/// ```
pub(crate) fn late_representatives(squares: &[Pos], size: Size, group: &[Symmetry]) -> Vec<u8> {
    let mut covered = BTreeSet::new();
    let mut weights = vec![0; squares.len()];
    for (weight, &square) in weights.iter_mut().zip(squares).rev() {
        let images = group.iter().filter_map(|symmetry| symmetry.apply(square, size));
        *weight = images.filter(|&image| covered.insert(image)).count() as u8;
    }
    weights
}
