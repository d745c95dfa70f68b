//! Tables of vectors, looked up by bytes that were turned into addresses in bulk.
//!
//! Indexing an array by one byte of a word takes three scalar instructions, which would be most
//! of a count's innermost loop. A vector instruction scales dozens of bytes at once.

use std::marker::PhantomData;

use super::vector::{Simd, Vector};

/// A few more than the values of a byte, so that equal values in neighbouring tables do not
/// compete for one cache set.
pub(crate) const TABLE_LEN: usize = 256 + 11;

/// A vector for each value of a byte.
pub(crate) type ByteTable<V> = [V; TABLE_LEN];

/// The bytes of `N` words, each as its distance from the start of a [`ByteTable`], in 16 bits.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Keys<S, const N: usize> {
    even_and_odd_bytes: [[u64; N]; 2],
    simd: PhantomData<S>,
}

impl<S: Simd, const N: usize> Keys<S, N> {
    pub(crate) const ZERO: Self = Self { even_and_odd_bytes: [[0; N]; 2], simd: PhantomData };

    #[inline(always)]
    pub(crate) fn set(&mut self, simd: S, words: &[u64; N]) {
        const { assert!(size_of::<S::Vector>().is_power_of_two() && size_of::<S::Vector>() <= 256) };
        let scale = size_of::<S::Vector>().ilog2();
        let offsets = simd.splat(0x00FF_00FF_00FF_00FF << scale);
        let [even, odd] = &mut self.even_and_odd_bytes;
        for vector in 0..N / S::LANES {
            let start = vector * S::LANES;
            let words = simd.load(&words[start..]);
            words.shift_left(scale).and(offsets).store(&mut even[start..]);
            words.shift_right(8 - scale).and(offsets).store(&mut odd[start..]);
        }
    }

    /// The vector for one byte, counted from the lowest, of one word.
    #[inline(always)]
    pub(crate) fn look_up(
        &self,
        word: usize,
        byte: usize,
        table: &ByteTable<S::Vector>,
    ) -> S::Vector {
        // SAFETY: a `u64` has the size of four `u16`s, at least their alignment, and no padding.
        let offsets: &[u16; 4] =
            unsafe { &*(&raw const self.even_and_odd_bytes[byte % 2][word]).cast() };
        let offset = offsets[if cfg!(target_endian = "little") { byte / 2 } else { 3 - byte / 2 }];
        // SAFETY: `set` leaves only a byte times the size of a vector, which starts one of the 256.
        unsafe { *table.as_ptr().byte_add(offset.into()) }
    }
}
