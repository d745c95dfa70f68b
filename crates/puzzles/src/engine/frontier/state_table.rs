//! The sweep's inner loop: adding up the ways to reach each state of one group.

use super::group::{StateGroup, Sums};
use super::mates::{self, Code};
use crate::control::{BudgetedVec, MemoryBudget};
use crate::error::Stop;

/// The most codes that get an entry each: those of seven paths, whose sums take a megabyte.
const MAX_DIRECT_CODES: Code = 135_135;

/// The group that is being made.
#[derive(Debug)]
pub(super) struct StateTable {
    /// The codes met so far are the first `len`.
    codes: BudgetedVec<Code>,
    len: usize,
    /// Their numbers of ways.
    ways: BudgetedVec<u64>,
    limbs: usize,
    index: Index,
    /// All 0 between groups. What the others mean depends on `index`.
    entries: BudgetedVec<u64>,
    /// What a state that is to be dropped has for a code.
    dropped: Code,
}

/// How the sum of a code is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Index {
    /// It is the code's entry, until it is moved to `ways`. This is the case that is tuned.
    Sums,
    /// The code's entry is its position in `ways`, from 1.
    Positions,
    /// Likewise, but so many entries are a hash table.
    Hashed(usize),
}

impl StateTable {
    pub(super) fn new(memory: &MemoryBudget) -> Self {
        let (codes, ways, entries) = (memory.vec(), memory.vec(), memory.vec());
        Self { codes, len: 0, ways, limbs: 1, index: Index::Sums, entries, dropped: 0 }
    }

    /// Starts a group of at most so many states, whose numbers have so many limbs.
    #[inline]
    pub(super) fn start(&mut self, pairs: usize, most: usize, limbs: usize) -> Result<(), Stop> {
        let codes = mates::codes(pairs);
        let most = codes.min(most as Code) as usize;
        (self.len, self.limbs, self.dropped) = (0, limbs, codes);
        if codes <= MAX_DIRECT_CODES {
            self.index = if limbs == 1 { Index::Sums } else { Index::Positions };
            lengthen(&mut self.entries, codes as usize + 1)?;
        } else {
            // At most a quarter full, so that the first probe is nearly always the last.
            let places =
                u32::try_from(4 * most as u64).ok().and_then(u32::checked_next_power_of_two);
            let places = places.ok_or(Stop::OutOfMemory)? as usize;
            self.index = Index::Hashed(places);
            lengthen(&mut self.entries, places)?;
        }
        // There is room for `dropped`, and for a code that is written but not kept.
        lengthen(&mut self.codes, most + 2)?;
        lengthen(&mut self.ways, most.checked_mul(limbs).ok_or(Stop::OutOfMemory)?)
    }

    /// Adds the ways of each state of an old group, `weight` times, to the state that it leads to.
    #[inline]
    pub(super) fn add(
        &mut self,
        old: &StateGroup,
        bytes: &[u8],
        weight: u8,
        lead: impl Fn(Code) -> Code,
    ) {
        if self.index == Index::Sums {
            let follow = move |(code, ways)| (lead(code), ways * u64::from(weight));
            let states = old.short_states(bytes).map(follow);
            self.len = add_to_sums(states, &mut self.entries, &mut self.codes, self.len);
        } else {
            self.add_by_position(old, bytes, weight, lead);
        }
    }

    #[inline]
    pub(super) fn finish(&mut self) -> Sums<'_> {
        let (codes, entries) = (&mut self.codes[..], &mut self.entries[..]);
        match self.index {
            Index::Sums => {
                if std::mem::take(&mut entries[self.dropped as usize]) != 0 {
                    let at = codes.iter().position(|&code| code == self.dropped);
                    self.len -= 1;
                    codes[at.expect("a code with a sum is listed")] = codes[self.len];
                }
                for (ways, &code) in self.ways.iter_mut().zip(&codes[..self.len]) {
                    *ways = std::mem::take(&mut entries[code as usize]);
                }
            }
            Index::Positions => {
                codes[..self.len].iter().for_each(|&code| entries[code as usize] = 0);
            }
            Index::Hashed(places) => entries[..places].fill(0),
        }
        let ways = &self.ways[..self.len * self.limbs];
        Sums { codes: &codes[..self.len], ways, limbs: self.limbs }
    }

    #[inline(never)]
    fn add_by_position(
        &mut self,
        old: &StateGroup,
        bytes: &[u8],
        weight: u8,
        lead: impl Fn(Code) -> Code,
    ) {
        for (code, ways) in old.states(bytes) {
            let code = lead(code);
            if code == self.dropped {
                continue;
            }
            let place = self.place_of(code);
            match (self.entries[place] as usize).checked_sub(1) {
                Some(at) => ways.add_to(&mut self.ways[at * self.limbs..][..self.limbs], weight),
                None => {
                    ways.copy_to(&mut self.ways[self.len * self.limbs..][..self.limbs], weight);
                    self.codes[self.len] = code;
                    self.len += 1;
                    self.entries[place] = self.len as u64;
                }
            }
        }
    }

    /// The entry that has the code's position, or is to get it.
    #[inline]
    fn place_of(&self, code: Code) -> usize {
        let Index::Hashed(places) = self.index else { return code as usize };
        let hash = code.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let mut place = ((hash * places as u64) >> 32) as usize;
        while self.entries[place].checked_sub(1).is_some_and(|at| self.codes[at as usize] != code) {
            place = (place + 1) & (places - 1);
        }
        place
    }
}

/// Returns how many codes are listed now. Inlined, the loop would lose its registers to the caller.
#[inline(never)]
fn add_to_sums(
    states: impl Iterator<Item = (Code, u64)>,
    sums: &mut [u64],
    codes: &mut [Code],
    mut len: usize,
) -> usize {
    for (code, ways) in states {
        debug_assert!(ways > 0);
        let sum = &mut sums[code as usize];
        // Whether a code is new cannot be predicted, so there is no branch on it.
        codes[len] = code;
        len += usize::from(*sum == 0);
        *sum += ways;
    }
    len
}

#[inline]
fn lengthen(vector: &mut BudgetedVec<u64>, len: usize) -> Result<(), Stop> {
    if len > vector.len() {
        vector.push_copies(len - vector.len(), 0)?;
    }
    Ok(())
}
