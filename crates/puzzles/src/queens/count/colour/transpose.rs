//! Transposes matrices of bits, within each word of some vectors.
//!
//! A matrix is transposed by swapping its two off-diagonal blocks, and then doing the same within
//! each of the four blocks. Eight vectors, which fit the registers, go through three such rounds.

use crate::simd::{Simd, Vector};

/// Byte j of a word of vector i changes places with byte i of that word of vector j.
#[inline(always)]
pub(super) fn transpose_bytes<S: Simd>(simd: S, vectors: &mut [S::Vector; 8]) {
    transpose::<S, 8>(simd, vectors);
}

/// Bit j of a byte of vector i changes places with bit i of that byte of vector j.
#[inline(always)]
pub(super) fn transpose_bits<S: Simd>(simd: S, vectors: &mut [S::Vector; 8]) {
    transpose::<S, 1>(simd, vectors);
}

/// Quarter j of a word of vector i changes places with quarter i of that word of vector j.
#[inline(always)]
pub(super) fn transpose_quarters<S: Simd>(simd: S, vectors: &mut [S::Vector; 4]) {
    swap_blocks(simd, vectors, [0, 1], 2, 32);
    swap_blocks(simd, vectors, [0, 2], 1, 16);
}

#[inline(always)]
fn transpose<S: Simd, const ENTRY_BITS: u32>(simd: S, vectors: &mut [S::Vector; 8]) {
    swap_blocks(simd, vectors, [0, 1, 2, 3], 4, 4 * ENTRY_BITS);
    swap_blocks(simd, vectors, [0, 1, 4, 5], 2, 2 * ENTRY_BITS);
    swap_blocks(simd, vectors, [0, 2, 4, 6], 1, ENTRY_BITS);
}

#[inline(always)]
fn swap_blocks<S: Simd, const HALF: usize>(
    simd: S,
    vectors: &mut [S::Vector],
    upper_rows: [usize; HALF],
    rows: usize,
    bits: u32,
) {
    let low_blocks = simd.splat(u64::MAX / ((1 << bits) + 1));
    for upper in upper_rows {
        let lower = upper + rows;
        let difference = vectors[upper].shift_right(bits).xor(vectors[lower]).and(low_blocks);
        vectors[upper] = vectors[upper].xor(difference.shift_left(bits));
        vectors[lower] = vectors[lower].xor(difference);
    }
}
