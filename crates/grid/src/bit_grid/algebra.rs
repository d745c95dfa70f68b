//! Set operations, a word at a time. They rely on the bits past the last cell being zero.

use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::BitGrid;
use crate::error::Error;

/// Defines an operation as a method that can fail, an operator, and an assigning operator.
macro_rules! set_operation {
    ($doc:literal, $name:ident, $Op:ident::$op:ident, $Assign:ident::$assign:ident, $words:expr) => {
        impl BitGrid {
            #[doc = $doc]
            ///
            /// # Errors
            ///
            /// [`Error::SizeMismatch`] unless the two have the same size.
            pub fn $name(&self, other: &Self) -> Result<Self, Error> {
                self.check_same_size(other)?;
                Ok(self.$op(other))
            }
        }

        impl $Assign<&Self> for BitGrid {
            /// # Panics
            ///
            #[doc = concat!("If the sizes differ. [`BitGrid::", stringify!($name), "`]")]
            /// returns an error instead.
            #[track_caller]
            fn $assign(&mut self, other: &Self) {
                self.combine(other, $words);
            }
        }

        impl $Op<&Self> for BitGrid {
            type Output = Self;

            #[track_caller]
            fn $op(mut self, other: &Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl $Op for &BitGrid {
            type Output = BitGrid;

            #[track_caller]
            fn $op(self, other: Self) -> BitGrid {
                self.clone().$op(other)
            }
        }
    };
}

set_operation!(
    "The positions in either set, as `self | other` gives them.",
    union,
    BitOr::bitor,
    BitOrAssign::bitor_assign,
    |ours, theirs| ours | theirs
);
set_operation!(
    "The positions in both sets, as `self & other` gives them.",
    intersection,
    BitAnd::bitand,
    BitAndAssign::bitand_assign,
    |ours, theirs| ours & theirs
);
set_operation!(
    "The positions in this set and not in `other`, as `self - other` gives them.",
    difference,
    Sub::sub,
    SubAssign::sub_assign,
    |ours, theirs| ours & !theirs
);
set_operation!(
    "The positions in exactly one of the sets, as `self ^ other` gives them.",
    symmetric_difference,
    BitXor::bitxor,
    BitXorAssign::bitxor_assign,
    |ours, theirs| ours ^ theirs
);

impl BitGrid {
    /// Whether every position in this set is in `other`. The sizes may differ.
    #[must_use]
    pub fn is_subset(&self, other: &Self) -> bool {
        if self.size == other.size {
            self.word_pairs(other).all(|(ours, theirs)| ours & !theirs == 0)
        } else {
            self.iter().all(|pos| other.contains(pos))
        }
    }

    /// Whether every position in `other` is in this set. The sizes may differ.
    #[must_use]
    pub fn is_superset(&self, other: &Self) -> bool {
        other.is_subset(self)
    }

    /// Whether no position is in both sets. The sizes may differ.
    #[must_use]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        if self.size == other.size {
            self.word_pairs(other).all(|(ours, theirs)| ours & theirs == 0)
        } else {
            !self.iter().any(|pos| other.contains(pos))
        }
    }

    fn word_pairs<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (&'a usize, &'a usize)> {
        self.bits.as_raw_slice().iter().zip(other.bits.as_raw_slice())
    }

    fn check_same_size(&self, other: &Self) -> Result<(), Error> {
        let (expected, found) = (self.size, other.size);
        if expected == found { Ok(()) } else { Err(Error::SizeMismatch { expected, found }) }
    }

    #[track_caller]
    fn combine(&mut self, other: &Self, words: impl Fn(usize, usize) -> usize) {
        if let Err(error) = self.check_same_size(other) {
            panic!("{error}");
        }
        let pairs = self.bits.as_raw_mut_slice().iter_mut().zip(other.bits.as_raw_slice());
        pairs.for_each(|(ours, &theirs)| *ours = words(*ours, theirs));
    }
}

/// The positions of the grid that are not in the set.
impl Not for BitGrid {
    type Output = Self;

    fn not(mut self) -> Self {
        self.bits.as_raw_mut_slice().iter_mut().for_each(|word| *word = !*word);
        self.bits.set_uninitialized(false);
        self
    }
}

/// The positions of the grid that are not in the set.
impl Not for &BitGrid {
    type Output = BitGrid;

    fn not(self) -> BitGrid {
        !self.clone()
    }
}
