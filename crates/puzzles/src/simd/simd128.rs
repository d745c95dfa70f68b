//! The 128-bit back end of WebAssembly.
//!
//! An engine without these instructions refuses a whole module that has any, so they cannot be
//! detected at run time. This file is compiled only under `-C target-feature=+simd128`.

use std::arch::wasm32::*;
use std::mem::MaybeUninit;
use std::ptr;

use super::portable::Portable;
use super::vector::{Simd, Vector};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

impl Simd for Simd128 {
    type Vector = V128;
    const LANES: usize = 2;

    #[inline(always)]
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T {
        Portable.vectorise(work)
    }

    #[inline(always)]
    fn splat(self, word: u64) -> V128 {
        V128(u64x2_splat(word))
    }

    #[inline(always)]
    fn load(self, from: &[u64]) -> V128 {
        // SAFETY: the slice is one vector long, and the load needs no alignment.
        V128(unsafe { v128_load(from[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn multiply_quarters(self, a: V128, b: V128) -> V128 {
        V128(i32x4_dot_i16x8(a.0, b.0))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct V128(v128);

impl Vector for V128 {
    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        // SAFETY: the slice is one vector long, and the store needs no alignment.
        unsafe { v128_store(to[..Simd128::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(u64x2_shl(self.0, bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(u64x2_shr(self.0, bits))
    }

    #[inline(always)]
    fn pack_if_apart(self, a: Self, b: Self, to: &mut [u64]) -> usize {
        let apart = usize::from(u64x2_bitmask(u64x2_eq(a.and(b).0, u64x2_splat(0))) & 0b11);
        self.store(to);
        // Of two lanes only the high one ever moves: down, if the low one clashes.
        to[apart & 1] = u64x2_extract_lane::<1>(self.0);
        apart.count_ones() as usize
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn full_add(self, second: Self, third: Self) -> (Self, Self) {
        let odd = second.xor(third);
        let carry = v128_bitselect(self.0, second.0, odd.0);
        // V8 does loads where they stand, but puts off arithmetic until something is stored. A tree
        // of adders would load all of its inputs first, and spill them. This store prevents that.
        let mut sink = MaybeUninit::uninit();
        // SAFETY: the pointer is to a local of the value's type.
        unsafe { ptr::write_volatile(sink.as_mut_ptr(), carry) };
        (self.xor(odd), Self(carry))
    }
}
