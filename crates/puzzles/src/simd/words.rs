//! Memory that vectors can be loaded from and packed into at full speed.

use std::collections::TryReserveError;
use std::ops::{Deref, DerefMut};
use std::slice;

use super::vector::{MAX_LANES, Simd, Vector};

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct CacheLine([u64; MAX_LANES]);

/// Words that start on a cache line, so that a vector at a multiple of its length is in one line.
#[derive(Default)]
pub(crate) struct AlignedWords(Vec<CacheLine>);

impl AlignedWords {
    /// Adds zeros until there are at least `len` words.
    pub(crate) fn try_grow(&mut self, len: usize) -> Result<(), TryReserveError> {
        let lines = len.div_ceil(MAX_LANES).max(self.0.len());
        self.0.try_reserve_exact(lines - self.0.len())?;
        self.0.resize(lines, CacheLine([0; MAX_LANES]));
        Ok(())
    }
}

impl Deref for AlignedWords {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        // SAFETY: a `CacheLine` is `MAX_LANES` words and no padding.
        unsafe { slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len() * MAX_LANES) }
    }
}

impl DerefMut for AlignedWords {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        // SAFETY: as for `deref`.
        unsafe { slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), self.0.len() * MAX_LANES) }
    }
}

/// Loads vectors from anywhere in a slice, at the cost of one bounds check each.
#[derive(Clone, Copy)]
pub(crate) struct Loader<'a, S> {
    words: &'a [u64],
    /// The last place at which a vector starts.
    last: usize,
    simd: S,
}

impl<'a, S: Simd> Loader<'a, S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, words: &'a [u64]) -> Self {
        let last = words.len().checked_sub(S::LANES).expect("there is a vector to load");
        Self { words, last, simd }
    }

    #[inline(always)]
    pub(crate) fn load(self, at: usize) -> S::Vector {
        assert!(at <= self.last);
        // SAFETY: a vector fits at `last`, and so at `at`.
        self.simd.load(unsafe { self.words.get_unchecked(at..at + S::LANES) })
    }
}

/// Fills a slice with chosen lanes of many vectors, at the cost of one bounds check each.
pub(crate) struct Packer<'a, S> {
    room: &'a mut [u64],
    /// The last place at which a vector fits.
    last: usize,
    len: usize,
    simd: S,
}

impl<'a, S: Simd> Packer<'a, S> {
    /// `room` must always have a vector to spare.
    #[inline(always)]
    pub(crate) fn new(simd: S, room: &'a mut [u64]) -> Self {
        let last = room.len().checked_sub(S::LANES).expect("there is room for a vector");
        Self { room, last, len: 0, simd }
    }

    /// See [`Vector::pack_if_apart`].
    #[inline(always)]
    pub(crate) fn push_if_apart(&mut self, words: S::Vector, a: S::Vector, b: S::Vector) {
        self.len += words.pack_if_apart(a, b, self.next_vector());
    }

    /// Where the next word goes.
    #[inline(always)]
    pub(crate) fn position(&self) -> usize {
        self.len
    }

    /// Fills up the last vector with `padding`, and goes on to at least the position `least`.
    #[inline(always)]
    pub(crate) fn pad(&mut self, padding: u64, least: usize) {
        self.simd.splat(padding).store(self.next_vector());
        self.len = (self.len.max(least) + S::LANES - 1) & !(S::LANES - 1);
    }

    #[inline(always)]
    fn next_vector(&mut self) -> &mut [u64] {
        assert!(self.len <= self.last);
        // SAFETY: a vector fits at `last`, and so at `len`.
        unsafe { self.room.get_unchecked_mut(self.len..self.len + S::LANES) }
    }
}
