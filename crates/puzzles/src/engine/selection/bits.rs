//! Sets as bare words. The searches combine whole sets at every step, which `bitvec` does slowly.

use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;

/// A set of columns for each row.
#[derive(Debug)]
pub(crate) struct BitMatrix {
    rows: usize,
    cols: usize,
    words: BudgetedVec<u64>,
}

impl BitMatrix {
    pub(crate) fn empty(rows: usize, cols: usize, pacer: &mut Pacer) -> Result<Self, Stop> {
        Ok(Self { rows, cols, words: BudgetedVec::filled(rows * words_for(cols), 0, pacer)? })
    }

    pub(crate) fn insert(&mut self, row: usize, col: usize) {
        debug_assert!(col < self.cols);
        insert(&mut self.words[row * words_for(self.cols)..], col);
    }

    pub(super) const fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u64] {
        let width = words_for(self.cols);
        &self.words[row * width..][..width]
    }

    /// The members of all rows together.
    pub(super) fn entries(&self) -> usize {
        len(&self.words)
    }

    pub(super) fn transposed(&self, pacer: &mut Pacer) -> Result<Self, Stop> {
        let mut transposed = Self::empty(self.cols, self.rows, pacer)?;
        for row in 0..self.rows {
            pacer.spend(1 + words_for(self.cols) as u64 / 8)?;
            members(self.row(row)).for_each(|col| transposed.insert(col, row));
        }
        Ok(transposed)
    }
}

pub(super) const fn words_for(members: usize) -> usize {
    members.div_ceil(64)
}

/// The words of the set `0..members`.
pub(super) fn full(members: usize) -> impl Iterator<Item = u64> {
    (0..members).step_by(64).map(move |first| u64::MAX >> 64_usize.saturating_sub(members - first))
}

#[inline]
pub(super) fn contains(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 == 1
}

#[inline]
pub(super) fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

#[inline]
pub(super) fn remove(set: &mut [u64], member: usize) {
    set[member / 64] &= !(1 << (member % 64));
}

#[inline]
pub(super) fn remove_all(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(word, other)| *word &= !other);
}

/// Keeps the members that `other` has too, and tells whether there are any.
#[inline]
pub(super) fn intersect(set: &mut [u64], other: &[u64]) -> bool {
    let mut any = 0;
    for (word, other) in set.iter_mut().zip(other) {
        *word &= other;
        any |= *word;
    }
    any != 0
}

#[inline]
pub(super) fn is_empty(set: &[u64]) -> bool {
    set.iter().all(|&word| word == 0)
}

#[inline]
pub(super) fn len(set: &[u64]) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

#[inline]
pub(super) fn common_len(one: &[u64], other: &[u64]) -> usize {
    one.iter().zip(other).map(|(one, other)| (one & other).count_ones() as usize).sum()
}

/// In rising order.
#[inline]
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    members_of(set.iter().copied())
}

#[inline]
pub(super) fn common(one: &[u64], other: &[u64]) -> impl Iterator<Item = usize> {
    members_of(one.iter().zip(other).map(|(one, other)| one & other))
}

#[inline]
fn members_of(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let (mut words, mut place, mut word) = (words.enumerate(), 0, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            (place, word) = words.next()?;
        }
        let member = 64 * place + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(member)
    })
}
