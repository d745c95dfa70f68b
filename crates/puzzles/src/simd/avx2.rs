//! The 256-bit back end.

use std::arch::x86_64::*;

use super::vector::{Simd, Vector};

/// Proof that the CPU has every feature that this file uses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Simd for Avx2 {
    type Vector = Ymm;
    const LANES: usize = 4;

    #[inline(always)]
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these features before it made `self`.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Ymm {
        // SAFETY: `self` proves the feature.
        Ymm(unsafe { _mm256_set1_epi64x(word as i64) })
    }

    #[inline(always)]
    fn load(self, from: &[u64]) -> Ymm {
        // SAFETY: `self` proves the feature, and the slice is one vector long.
        Ymm(unsafe { _mm256_loadu_si256(from[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn multiply_quarters(self, a: Ymm, b: Ymm) -> Ymm {
        // SAFETY: `self` proves the feature.
        Ymm(unsafe { _mm256_madd_epi16(a.0, b.0) })
    }
}

/// AVX2 cannot compress, so for each mask a table has the permutation of half lanes that does.
#[repr(align(32))]
struct Packings([[u32; 8]; 16]);

static PACKINGS: Packings = {
    let mut table = [[0; 8]; 16];
    let mut mask = 0;
    while mask < table.len() {
        let (mut half_lane, mut packed) = (0, 0);
        while half_lane < 8 {
            table[mask][packed] = half_lane;
            packed += mask >> (half_lane / 2) & 1;
            half_lane += 1;
        }
        mask += 1;
    }
    Packings(table)
};

/// The first of these can only be made from an [`Avx2`].
#[derive(Clone, Copy)]
pub(crate) struct Ymm(__m256i);

impl Vector for Ymm {
    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        // SAFETY: `self` proves the feature, and the slice is one vector long.
        unsafe { _mm256_storeu_si256(to[..Avx2::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn pack_if_apart(self, a: Self, b: Self, to: &mut [u64]) -> usize {
        // SAFETY: `self` proves the feature, and a packing is one vector long.
        unsafe {
            let apart = _mm256_cmpeq_epi64(a.and(b).0, _mm256_setzero_si256());
            let apart = _mm256_movemask_pd(_mm256_castsi256_pd(apart)) as usize;
            let packing = _mm256_loadu_si256(PACKINGS.0[apart].as_ptr().cast());
            Self(_mm256_permutevar8x32_epi32(self.0, packing)).store(to);
            apart.count_ones() as usize
        }
    }
}
