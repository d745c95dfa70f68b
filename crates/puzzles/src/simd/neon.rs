//! The back end of 64-bit Arm. It is compiled only for targets on which every CPU has NEON.
//!
//! A vector is two of the 128-bit registers, which one instruction loads, stores or shuffles.

use std::arch::aarch64::*;
use std::arch::asm;

use super::portable::Portable;
use super::vector::{Simd, Vector};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon;

impl Simd for Neon {
    type Vector = RegisterPair;
    const LANES: usize = 4;

    #[inline(always)]
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T {
        Portable.vectorise(work)
    }

    #[inline(always)]
    fn splat(self, word: u64) -> RegisterPair {
        // SAFETY: the target has the feature.
        RegisterPair([unsafe { vdupq_n_u64(word) }; 2])
    }

    #[inline(always)]
    fn load(self, from: &[u64]) -> RegisterPair {
        let (low, high) = from[..Self::LANES].split_at(2);
        // SAFETY: the target has the feature, and each slice is one register long.
        RegisterPair(unsafe { [vld1q_u64(low.as_ptr()), vld1q_u64(high.as_ptr())] })
    }

    #[inline(always)]
    fn multiply_quarters(self, a: RegisterPair, b: RegisterPair) -> RegisterPair {
        // SAFETY: the target has the feature.
        a.combine(b, |a, b| unsafe {
            let (a, b) = (vreinterpretq_u16_u64(a), vreinterpretq_u16_u64(b));
            let low = vmull_u16(vget_low_u16(a), vget_low_u16(b));
            vreinterpretq_u64_u32(vpaddq_u32(low, vmull_high_u16(a, b)))
        })
    }
}

/// NEON cannot compress, so for each mask of lanes a table has the permutation of bytes that does.
static PACKINGS: [[[u8; 16]; 2]; 16] = {
    let mut table = [[[0; 16]; 2]; 16];
    let mut mask = 0;
    while mask < table.len() {
        let (mut byte, mut packed) = (0, 0);
        while byte < 32 {
            table[mask][packed / 16][packed % 16] = byte;
            packed += mask >> (byte / 8) & 1;
            byte += 1;
        }
        mask += 1;
    }
    table
};

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct RegisterPair([uint64x2_t; 2]);

impl RegisterPair {
    #[inline(always)]
    fn combine(
        self,
        other: Self,
        operation: impl Fn(uint64x2_t, uint64x2_t) -> uint64x2_t,
    ) -> Self {
        Self([operation(self.0[0], other.0[0]), operation(self.0[1], other.0[1])])
    }
}

impl Vector for RegisterPair {
    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        for (to, register) in to[..Neon::LANES].chunks_exact_mut(2).zip(self.0) {
            // SAFETY: the target has the feature, and the slice is one register long.
            unsafe { vst1q_u64(to.as_mut_ptr(), register) }
        }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: the target has the feature.
        self.combine(other, |a, b| unsafe { vandq_u64(a, b) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: the target has the feature.
        self.combine(other, |a, b| unsafe { vorrq_u64(a, b) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: the target has the feature.
        self.combine(other, |a, b| unsafe { veorq_u64(a, b) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the target has the feature.
        self.combine(other, |a, b| unsafe { vbicq_u64(a, b) })
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the target has the feature.
        self.combine(other, |a, b| unsafe { vaddq_u64(a, b) })
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        // SAFETY: the target has the feature.
        self.combine(self, |a, _| unsafe { vshlq_u64(a, vdupq_n_s64(bits.into())) })
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        // SAFETY: the target has the feature.
        self.combine(self, |a, _| unsafe { vshlq_u64(a, vdupq_n_s64(-i64::from(bits))) })
    }

    #[inline(always)]
    fn pack_if_apart(self, a: Self, b: Self, to: &mut [u64]) -> usize {
        // The sum of these over some lanes has their number in its high half, and their mask in its
        // low half, where it is already scaled to the size of a packing.
        const SCALE: u32 = size_of::<[[u8; 16]; 2]>().ilog2();
        const WEIGHTS: [u32; 4] = [0x1_0020, 0x1_0040, 0x1_0080, 0x1_0100];
        // SAFETY: the target has the feature, and each array that is loaded is one register long.
        unsafe {
            let [low, high] = a.combine(b, |a, b| vtstq_u64(a, b)).0;
            let clash = vuzp1q_u32(vreinterpretq_u32_u64(low), vreinterpretq_u32_u64(high));
            let apart = vaddvq_u32(vbicq_u32(vld1q_u32(WEIGHTS.as_ptr()), clash)) as usize;
            let bytes =
                uint8x16x2_t(vreinterpretq_u8_u64(self.0[0]), vreinterpretq_u8_u64(self.0[1]));
            let pick = |places: &[u8; 16]| {
                vreinterpretq_u64_u8(vqtbl2q_u8(bytes, vld1q_u8(places.as_ptr())))
            };
            let [first, second] = &PACKINGS[(apart >> SCALE) % PACKINGS.len()];
            Self([pick(first), pick(second)]).store(to);
            apart >> u16::BITS
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the target has the feature.
        unsafe { vmaxvq_u32(vreinterpretq_u32_u64(vorrq_u64(self.0[0], self.0[1]))) == 0 }
    }

    #[inline(always)]
    fn full_add(self, second: Self, third: Self) -> (Self, Self) {
        let odd = second.xor(third);
        let carry = |half: usize| select(odd.0[half], self.0[half], second.0[half]);
        (self.xor(odd), Self([carry(0), carry(1)]))
    }
}

/// The bits of `ones` where `mask` is set, and of `zeros` elsewhere. Within an adder, the compiler
/// turns the intrinsic for this into three instructions.
#[inline(always)]
fn select(mask: uint64x2_t, ones: uint64x2_t, mut zeros: uint64x2_t) -> uint64x2_t {
    // SAFETY: the target has the feature, and the instruction touches only these registers.
    unsafe {
        asm!(
            "bit {0:v}.16b, {1:v}.16b, {2:v}.16b",
            inout(vreg) zeros,
            in(vreg) ones,
            in(vreg) mask,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    zeros
}
