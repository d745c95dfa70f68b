//! The back end in plain Rust: short arrays, which the compiler maps to whatever vectors it has.

use super::vector::{Simd, Vector};

const LANES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Simd for Portable {
    type Vector = Words;
    const LANES: usize = LANES;

    #[inline(always)]
    fn vectorise<T>(self, work: impl FnOnce() -> T) -> T {
        // A function of its own, as on the other back ends: a small loop is optimised better.
        #[inline(never)]
        fn apart<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        apart(work)
    }

    #[inline(always)]
    fn splat(self, word: u64) -> Words {
        Words([word; LANES])
    }

    #[inline(always)]
    fn load(self, from: &[u64]) -> Words {
        Words(*from.first_chunk().expect("the slice is a vector long"))
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Words([u64; LANES]);

impl Words {
    #[inline(always)]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([operation(a, e), operation(b, f), operation(c, g), operation(d, h)])
    }
}

impl Vector for Words {
    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        to[..LANES].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self.combine(other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.combine(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.combine(self, |a, _| a << bits)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.combine(self, |a, _| a >> bits)
    }

    #[inline(always)]
    fn pack_if_apart(self, a: Self, b: Self, to: &mut [u64]) -> usize {
        let (to, mut packed) = (&mut to[..LANES], 0);
        for lane in 0..LANES {
            to[packed] = self.0[lane];
            packed += usize::from(a.0[lane] & b.0[lane] == 0);
        }
        packed
    }
}
