//! What a state knows of the frontier besides which path ends belong together.

use std::ops::Add;

use super::mates::Slot;

/// One of the cycles that are to cover the graph.
pub(crate) type Cycle = usize;

/// A word with a counter of each cycle's edges so far, and above those a field for each slot.
/// The field tells whether its vertex is bare, ends a path of some cycle, or is full.
pub(super) type Profile = u64;

/// A test of some bits of a profile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pattern {
    pub(super) mask: Profile,
    pub(super) bits: Profile,
}

impl Pattern {
    #[inline]
    pub(super) fn matches(self, profile: Profile) -> bool {
        profile & self.mask == self.bits
    }
}

/// A change to the profiles that match a pattern. Edits of different fields add up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edit {
    pub(super) before: Pattern,
    added: Profile,
}

impl Edit {
    /// The new profile, which means nothing unless `profile` matches.
    #[inline]
    pub(super) fn apply(self, profile: Profile) -> Profile {
        (profile & !self.before.mask).wrapping_add(self.added)
    }

    /// What the edit adds to a profile. Being constant, it keeps profiles in their order.
    pub(super) fn shift(self) -> i128 {
        i128::from(self.added) - i128::from(self.before.bits)
    }
}

impl Add for Edit {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let mask = self.before.mask | other.before.mask;
        let bits = self.before.bits | other.before.bits;
        Self { before: Pattern { mask, bits }, added: self.added + other.added }
    }
}

/// What a slot's field can say.
#[derive(Clone, Copy, Debug)]
pub(super) enum Status {
    Bare,
    End(Cycle),
    Full,
}

/// Where the parts of a profile are.
#[derive(Clone, Debug)]
pub(crate) struct ProfileLayout {
    /// For each cycle, its counter when all its edges are there.
    complete: Vec<Pattern>,
    counter_bits: u32,
    field_bits: u32,
}

impl ProfileLayout {
    /// The most cycles. More would leave a profile too few bits for any graph worth sweeping.
    pub(crate) const MAX_CYCLES: usize = 3;

    /// For at most [`MAX_CYCLES`](Self::MAX_CYCLES) cycles of these lengths, each below 2^20.
    pub(crate) fn new(lengths: &[u64]) -> Self {
        let bits_for = |value: u64| value.ilog2() + 1;
        let mut counter_bits = 0;
        let mut complete = Vec::new();
        for &length in lengths {
            // A stage may overshoot by two edges before the profile is thrown out.
            let bits = bits_for(length + 2);
            let mask = ((1 << bits) - 1) << counter_bits;
            complete.push(Pattern { mask, bits: length << counter_bits });
            counter_bits += bits;
        }
        Self { complete, counter_bits, field_bits: bits_for(lengths.len() as u64) + 1 }
    }

    pub(super) fn slots(&self) -> usize {
        ((Profile::BITS - self.counter_bits) / self.field_bits) as usize
    }

    pub(super) fn complete(&self, cycle: Cycle) -> Pattern {
        self.complete[cycle]
    }

    pub(super) fn is_any_cycle_too_long(&self, profile: Profile) -> bool {
        self.complete.iter().any(|complete| profile & complete.mask > complete.bits)
    }

    /// Counts one more edge of `cycle`.
    pub(super) fn count_edge(&self, cycle: Cycle) -> Edit {
        Edit { added: 1 << self.complete[cycle].mask.trailing_zeros(), ..Edit::default() }
    }

    pub(super) fn change(&self, slot: Slot, from: Status, to: Status) -> Edit {
        Edit { before: self.pattern(slot, from), added: self.pattern(slot, to).bits }
    }

    /// "Full" is a bit of its own, so that the full ones among some slots can be counted.
    pub(super) fn pattern(&self, slot: Slot, status: Status) -> Pattern {
        let bits = match status {
            Status::Bare => 0,
            Status::End(cycle) => cycle as Profile + 1,
            Status::Full => 1 << (self.field_bits - 1),
        };
        let offset = self.counter_bits + slot * self.field_bits;
        Pattern { mask: ((1 << self.field_bits) - 1) << offset, bits: bits << offset }
    }
}
