//! The states of the frontier between two stages, and the number of ways to reach each.

use std::ops::Range;

use num_bigint::BigUint;

use super::mates::Mates;
use super::profile::Profile;
use crate::control::{BudgetedVec, Meter};
use crate::error::Stop;

/// A stage adds fewer than 2^16 numbers into one. With 25 slots, at most 1 + 3 x 325 choices lead
/// to a profile, and each turns at most 24 pairings into the same one.
const HEADROOM_BITS: u32 = 16;

/// Some states, side by side with their numbers of ways.
#[derive(Debug)]
pub(super) struct Block<P> {
    pub(super) pairings: BudgetedVec<P>,
    /// A number for each pairing, in limbs of 64 bits, the lowest first.
    pub(super) ways: BudgetedVec<u64>,
}

/// Where the states with one profile are.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) profile: Profile,
    pub(super) block: usize,
    pub(super) states: Range<usize>,
}

/// All the states, grouped by their profiles. A stage treats the states of a group alike, and
/// only states of one group can coincide, so it never needs a table larger than a group.
#[derive(Debug)]
pub(super) struct Layer<P> {
    /// Sorted by profile.
    pub(super) groups: BudgetedVec<Group>,
    pub(super) blocks: BudgetedVec<Block<P>>,
    /// The length of each number.
    pub(super) limbs: usize,
    /// The OR of the numbers' highest limbs.
    pub(super) top_bits: u64,
}

impl<P: Mates> Layer<P> {
    pub(super) fn empty(meter: &Meter, limbs: usize) -> Self {
        Self { groups: meter.memory().vec(), blocks: meter.memory().vec(), limbs, top_bits: 0 }
    }

    /// Before the first stage there is one way to have no edges.
    pub(super) fn first(meter: &Meter) -> Result<Self, Stop> {
        let mut block = Block { pairings: meter.memory().vec(), ways: meter.memory().vec() };
        block.pairings.push(P::default())?;
        block.ways.push(1)?;
        let mut layer = Self::empty(meter, 1);
        layer.groups.push(Group { profile: 0, block: 0, states: 0..1 })?;
        layer.blocks.push(block)?;
        Ok(layer)
    }

    /// The length of number that the next layer cannot overflow.
    pub(super) fn next_limbs(&self) -> usize {
        self.limbs + usize::from(self.top_bits.leading_zeros() < HEADROOM_BITS)
    }

    pub(super) fn states(&self, group: &Group) -> (&[P], &[u64]) {
        let Range { start, end } = group.states;
        let Block { pairings, ways } = &self.blocks[group.block];
        (&pairings[start..end], &ways[start * self.limbs..end * self.limbs])
    }

    /// After the last stage the frontier is empty, and its one state has all the ways.
    pub(super) fn total(&self) -> BigUint {
        debug_assert!(self.groups.len() <= 1);
        let limbs = self.groups.iter().flat_map(|group| self.states(group).1);
        BigUint::from_bytes_le(&limbs.flat_map(|limb| limb.to_le_bytes()).collect::<Vec<_>>())
    }
}
