//! Sets of small numbers, with the shifts that carry every step of a square on at once.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of numbers below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

/// Steps of a tour, counted from 0.
pub(super) type Steps<const WORDS: usize> = Bits<WORDS>;
pub(super) type Squares<const WORDS: usize> = Bits<WORDS>;

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub(super) fn only(member: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == member / 64) << (member % 64)))
    }

    #[inline]
    pub(super) fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn first(self) -> Option<usize> {
        self.into_iter().next()
    }

    /// The member of a set that has just one.
    #[inline]
    pub(super) fn sole(self) -> Option<usize> {
        let mut members = self.into_iter();
        members.next().filter(|_| members.next().is_none())
    }

    /// Each member plus one.
    #[inline]
    pub(super) fn raised(self) -> Self {
        let carry = |word: usize| if word > 0 { self.0[word - 1] >> 63 } else { 0 };
        Self(std::array::from_fn(|word| self.0[word] << 1 | carry(word)))
    }

    /// Each member minus one.
    #[inline]
    pub(super) fn lowered(self) -> Self {
        let carry = |word: usize| if word + 1 < WORDS { self.0[word + 1] << 63 } else { 0 };
        Self(std::array::from_fn(|word| self.0[word] >> 1 | carry(word)))
    }
}

macro_rules! word_by_word {
    ($($Op:ident $op:ident, $Assign:ident $assign:ident: $combine:expr;)*) => {$(
        impl<const WORDS: usize> $Op for Bits<WORDS> {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
            }
        }

        impl<const WORDS: usize> $Assign for Bits<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand, BitAndAssign bitand_assign: |a, b| a & b;
    BitOr bitor, BitOrAssign bitor_assign: |a, b| a | b;
    Sub sub, SubAssign sub_assign: |a, b| a & !b;
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<const WORDS: usize> IntoIterator for Bits<WORDS> {
    type Item = usize;
    type IntoIter = Members<WORDS>;

    #[inline]
    fn into_iter(self) -> Members<WORDS> {
        Members { set: self, word: 0, left: self.0[0] }
    }
}

/// The members of a set, in rising order.
#[derive(Clone, Debug)]
pub(super) struct Members<const WORDS: usize> {
    set: Bits<WORDS>,
    word: usize,
    left: u64,
}

impl<const WORDS: usize> Iterator for Members<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            self.left = *self.set.0.get(self.word + 1)?;
            self.word += 1;
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(64 * self.word + bit)
    }
}
