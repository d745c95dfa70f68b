//! The 512-bit back end. It needs no more than Skylake has.

use std::arch::x86_64::*;

use super::vector::{Simd, Vector};

/// Proof that the CPU has every feature that this file uses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Simd for Avx512 {
    type Vector = Zmm;
    const LANES: usize = 8;

    #[inline(always)]
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` found these features before it made `self`.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Zmm {
        // SAFETY: `self` proves the feature.
        Zmm(unsafe { _mm512_set1_epi64(word as i64) })
    }

    #[inline(always)]
    fn load(self, from: &[u64]) -> Zmm {
        // SAFETY: `self` proves the feature, and the slice is one vector long.
        Zmm(unsafe { _mm512_loadu_si512(from[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn multiply_quarters(self, a: Zmm, b: Zmm) -> Zmm {
        // SAFETY: `self` proves the feature.
        Zmm(unsafe { _mm512_madd_epi16(a.0, b.0) })
    }
}

/// The first of these can only be made from an [`Avx512`].
#[derive(Clone, Copy)]
pub(crate) struct Zmm(__m512i);

impl Vector for Zmm {
    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        // SAFETY: `self` proves the feature, and the slice is one vector long.
        unsafe { _mm512_storeu_si512(to[..Avx512::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_or_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_xor_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn pack_if_apart(self, a: Self, b: Self, to: &mut [u64]) -> usize {
        // SAFETY: `self` proves the feature.
        unsafe {
            let apart = _mm512_testn_epi64_mask(a.0, b.0);
            // Through a register, since Zen 4 is very slow to compress straight to memory.
            Self(_mm512_mask_compress_epi64(self.0, apart, self.0)).store(to);
            apart.count_ones() as usize
        }
    }

    #[inline(always)]
    fn full_add(self, second: Self, third: Self) -> (Self, Self) {
        const PARITY: i32 = 0b1001_0110;
        // The carry follows from two inputs and the sum, so neither instruction needs a copy.
        const CARRY_GIVEN_SUM: i32 = 0b1101_0100;
        // SAFETY: `self` proves the feature.
        unsafe {
            let sum = _mm512_ternarylogic_epi64::<PARITY>(self.0, second.0, third.0);
            (Self(sum), Self(_mm512_ternarylogic_epi64::<CARRY_GIVEN_SUM>(second.0, third.0, sum)))
        }
    }
}
