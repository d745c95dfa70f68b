//! Counting the bits of many vectors, at the cost of one full adder each (Harley and Seal).
//!
//! A full adder takes two vectors into a digit, and hands one carry to the next:
//!
//! ```text
//! v0, v1 -> ones --\
//!                   +-> twos --\
//! v2, v3 -> ones --/            +-> fours -> ... -> eights -> the sixteens, returned
//! v4 ... v7 ---------> twos ---/
//! ```

use crate::simd::{MAX_LANES, Vector};

/// How many vectors a [`CarrySaveCounter`] takes at once.
pub(super) const GROUP: usize = 16;

/// [`GROUP`] vectors, which may be computed as they are asked for.
pub(super) trait Addends<V> {
    fn get(&self, index: usize) -> V;
}

impl<V: Copy> Addends<V> for [V; GROUP] {
    #[inline(always)]
    fn get(&self, index: usize) -> V {
        self[index]
    }
}

/// A four-bit counter for every bit of a vector, held as one vector for each binary digit.
#[derive(Clone, Copy)]
pub(super) struct CarrySaveCounter<V>([V; 4]);

impl<V: Vector> CarrySaveCounter<V> {
    #[inline(always)]
    pub(super) fn new(zero: V) -> Self {
        Self([zero; 4])
    }

    /// Adds one vector, which must not overflow a counter.
    #[inline(always)]
    pub(super) fn add_one(&mut self, mut carry: V) {
        for digit in &mut self.0 {
            (*digit, carry) = (digit.xor(carry), digit.and(carry));
        }
        debug_assert_eq!(weigh(carry, carry), 0);
    }

    /// Adds a group, and returns the counters that overflowed.
    #[inline(always)]
    pub(super) fn add_group(&mut self, group: &impl Addends<V>) -> V {
        let (first, second) = (self.add_eight(group, 0), self.add_eight(group, 8));
        self.add_to_digit(3, first, second)
    }

    #[inline(always)]
    fn add_eight(&mut self, group: &impl Addends<V>, from: usize) -> V {
        let (first, second) = (self.add_four(group, from), self.add_four(group, from + 4));
        self.add_to_digit(2, first, second)
    }

    #[inline(always)]
    fn add_four(&mut self, group: &impl Addends<V>, from: usize) -> V {
        let first = self.add_to_digit(0, group.get(from), group.get(from + 1));
        let second = self.add_to_digit(0, group.get(from + 2), group.get(from + 3));
        self.add_to_digit(1, first, second)
    }

    #[inline(always)]
    fn add_to_digit(&mut self, digit: usize, first: V, second: V) -> V {
        let (sum, carry) = self.0[digit].full_add(first, second);
        self.0[digit] = sum;
        carry
    }

    /// The sum of all counters, with those in `doubled` taken twice.
    #[inline(always)]
    pub(super) fn total(&self, doubled: V) -> u64 {
        let mut total = 0;
        for (digit, &bits) in self.0.iter().enumerate() {
            total += weigh(bits, doubled) << digit;
        }
        total
    }
}

/// How many bits are set, with those in `doubled` taken twice.
#[inline(always)]
pub(super) fn weigh<V: Vector>(bits: V, doubled: V) -> u64 {
    let mut words = [[0; MAX_LANES]; 2];
    bits.store(&mut words[0]);
    bits.and(doubled).store(&mut words[1]);
    let mut count = 0;
    for word in words.as_flattened() {
        count += u64::from(word.count_ones());
    }
    count
}
