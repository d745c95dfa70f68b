//! The sweep's inner loop: adding up the ways to reach each state of one group.

use super::layer::Block;
use super::mates::Mates;
use crate::control::BudgetedVec;
use crate::error::Stop;

/// A group being made, at the end of a block.
#[derive(Debug)]
pub(super) struct StateTable<'t, P> {
    /// A hash table, whose length is a power of two: 0, or the position of a state, from 1.
    table: &'t mut [u32],
    pairings: &'t mut [P],
    ways: &'t mut [u64],
    limbs: usize,
    len: usize,
}

impl<'t, P: Mates> StateTable<'t, P> {
    /// Appends room for `most` states to `block`. The caller cuts off what is left over.
    pub(super) fn new(
        block: &'t mut Block<P>,
        table: &'t mut BudgetedVec<u32>,
        most: usize,
        limbs: usize,
    ) -> Result<Self, Stop> {
        let places = u32::try_from(most as u64 * 4).ok().and_then(u32::checked_next_power_of_two);
        table.truncate(0);
        Ok(Self {
            table: table.push_copies(places.ok_or(Stop::OutOfMemory)? as usize, 0)?,
            pairings: block.pairings.push_copies(most, P::default())?,
            ways: block.ways.push_copies(most.checked_mul(limbs).ok_or(Stop::OutOfMemory)?, 0)?,
            limbs,
            len: 0,
        })
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Adds the ways of each old state to the state that it leads to, if any.
    #[inline]
    pub(super) fn add_all(
        &mut self,
        (pairings, ways): (&[P], &[u64]),
        old_limbs: usize,
        follow: impl Fn(P) -> Option<P>,
    ) {
        let limbs = self.limbs;
        if limbs == 1 {
            for (&old, &ways) in pairings.iter().zip(ways) {
                let Some(pairing) = follow(old) else { continue };
                let state = self.find_or_insert(pairing);
                self.ways[state] += ways;
            }
        } else {
            for (&old, ways) in pairings.iter().zip(ways.chunks_exact(old_limbs)) {
                let Some(pairing) = follow(old) else { continue };
                let state = self.find_or_insert(pairing);
                add(&mut self.ways[state * limbs..][..limbs], ways);
            }
        }
    }

    #[inline]
    fn find_or_insert(&mut self, pairing: P) -> usize {
        let mut place = (((pairing.scramble() >> 32) * self.table.len() as u64) >> 32) as usize;
        while let Some(state) = (self.table[place] as usize).checked_sub(1) {
            if self.pairings[state] == pairing {
                return state;
            }
            place = (place + 1) & (self.table.len() - 1);
        }
        self.pairings[self.len] = pairing;
        self.len += 1;
        self.table[place] = self.len as u32;
        self.len - 1
    }
}

/// Adds `term` to `sum`, which is as long or one limb longer.
#[inline]
fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (limb, &other) in sum.iter_mut().zip(term) {
        let wide = u128::from(*limb) + u128::from(other) + u128::from(carry);
        (*limb, carry) = (wide as u64, (wide >> 64) as u64);
    }
    if let Some(top) = sum.get_mut(term.len()) {
        *top += carry;
    }
}
