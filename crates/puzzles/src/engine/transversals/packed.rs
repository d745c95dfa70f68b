//! Counts one job.
//!
//! A *state* holds what is still open in the groups to come, a field of bits for each, with the
//! next group on top. A choice is one AND with a row of a table. Adding ones to each field carries
//! into its guard bit unless the field is empty, so one addition tests all the groups of a word.
//!
//! ```text
//!            next group    a later one   the last
//!  state     0 01101       0 00000       0 10010
//!  + ones    0 11111       0 11111       0 11111
//!  guards    1 .....       0 .....       1 .....      a dead end
//! ```
//!
//! Backtracking would mispredict a branch at most nodes. Here each depth has a list of states, and
//! a pass over it takes one choice from each. Both the child and what is left of the parent are
//! always written, and the lists grow by whether they are alive.

use std::cell::Cell;

use crate::control::{Pacer, bytes_of};
use crate::error::Stop;

/// The states of a pass: enough to pay for the call, and few enough that the busiest depths stay in
/// the first cache. The benchmark `pieces`, "superqueens", measures it.
const BATCH: usize = 128;

/// The members of a set, the lowest first.
pub(super) fn places(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A group's field, and the states in which it is the next.
#[derive(Debug, Default)]
struct Depth {
    word: usize,
    shift: usize,
    /// The bit of each open place, in its word.
    bits: Vec<u64>,
    /// For each word up to its own, the ones and the guards of the later groups.
    later: Vec<[u64; 2]>,
    /// For each of its choices, what that leaves open in the later groups.
    table: Vec<u64>,
    /// End to end. The list is emptied once it has a batch, so a pass leaves it less than two.
    states: Vec<u64>,
    len: usize,
}

/// One thread's buffers.
pub(super) struct PackedCounter {
    /// One for each group, and one more that only counts its states.
    depths: Vec<Depth>,
    groups: usize,
    found: u128,
    pacer: Pacer,
}

impl PackedCounter {
    pub(super) const fn new(pacer: Pacer) -> Self {
        Self { depths: Vec::new(), groups: 0, found: 0, pacer }
    }

    /// About the most memory for so many groups and candidates. Words are at least half full.
    pub(super) const fn bytes(groups: usize, candidates: usize) -> u64 {
        let mean_words = (candidates + groups).div_ceil(64) + 1;
        bytes_of::<u64>((2 * BATCH * (groups + 1) + candidates) * mean_words)
    }

    /// The ways to choose from the `open` places of the groups in `order`. Choosing a place of a
    /// group `leaves` a set open in each group.
    pub(super) fn count(
        &mut self,
        leaves: &[Vec<Vec<u64>>],
        order: &[usize],
        open: &[u64],
    ) -> Result<u128, Stop> {
        self.pacer.spend(1 + (order.len() * order.len() / 8) as u64)?;
        if open.contains(&0) {
            return Ok(0);
        }
        self.pack(leaves, order, open);
        (0..=order.len()).try_for_each(|depth| self.drain(depth, 1))?;
        Ok(std::mem::take(&mut self.found))
    }

    /// Lays out the fields from the last group on, and makes the first state.
    fn pack(&mut self, leaves: &[Vec<Vec<u64>>], order: &[usize], open: &[u64]) {
        self.groups = order.len();
        self.depths.resize_with(self.depths.len().max(order.len() + 1), Depth::default);
        // The last field's children have no words, but are written somewhere.
        let end = &mut self.depths[order.len()].states;
        end.resize(end.len().max(1), 0);
        let (mut fields, mut shift) = (Vec::<[u64; 2]>::new(), 64);
        for (at, &group) in order.iter().enumerate().rev() {
            let len = open[group].count_ones() as usize;
            if shift + len >= 64 {
                fields.push([0; 2]);
                shift = 0;
            }
            let Some((depth, deeper)) = self.depths[at..].split_first_mut() else { break };
            (depth.word, depth.shift) = (fields.len() - 1, shift);
            depth.later.clone_from(&fields);
            depth.states.resize(depth.states.len().max(2 * BATCH * fields.len()), 0);
            depth.bits.resize(64, 0);
            depth.table.clear();
            for (nth, place) in places(open[group]).enumerate() {
                depth.bits[place] = 1 << (shift + nth);
                depth.table.extend(fields.iter().map(|&[ones, _]| ones));
                let (row, left) = (&mut depth.table[nth * fields.len()..], &leaves[group][place]);
                for (&other, field) in order[at + 1..].iter().zip(&*deeper) {
                    places(open[other] & !left[other])
                        .for_each(|at| row[field.word] ^= field.bits[at]);
                }
            }
            fields[depth.word][0] |= ((1 << len) - 1) << shift;
            fields[depth.word][1] |= 1 << (shift + len);
            shift += len + 1;
        }
        let first = &mut self.depths[0];
        first.states.iter_mut().zip(fields).for_each(|(word, [ones, _])| *word = ones);
        first.len = 1;
    }

    /// Works on the list at a depth until it has fewer than `least` states.
    fn drain(&mut self, at: usize, least: usize) -> Result<(), Stop> {
        if at == self.groups {
            self.found += std::mem::take(&mut self.depths[at].len) as u128;
        }
        while self.depths[at].len >= least {
            let [depth, next, ..] = &mut self.depths[at..] else { break };
            self.pacer.spend(1 + (depth.len.min(BATCH) * (depth.word + 2) / 128) as u64)?;
            // With a constant number of words, the loops over them are unrolled.
            match depth.word + 1 {
                1 => depth.pass(next, 1),
                2 => depth.pass(next, 2),
                3 => depth.pass(next, 3),
                4 => depth.pass(next, 4),
                words => depth.pass(next, words),
            }
            if next.len >= BATCH {
                self.drain(at + 1, BATCH)?;
            }
        }
        Ok(())
    }
}

impl Depth {
    /// Takes the lowest choice from each of the last states.
    #[inline(always)]
    fn pass(&mut self, next: &mut Self, words: usize) {
        let (shift, later, table, top) =
            (self.shift, &self.later[..words], &self.table[..], words - 1);
        // A field at the foot of its word takes the word with it.
        let (children, child_words) = (&mut next.states[..], words - usize::from(shift == 0));
        let (mut kept, mut born) = (self.len.saturating_sub(BATCH), next.len);
        let parents = Cell::from_mut(&mut self.states[..self.len * words]).as_slice_of_cells();
        for parent in parents[kept * words..].chunks_exact(words) {
            let options = parent[top].get() >> shift;
            debug_assert!(options != 0);
            let open = &table[options.trailing_zeros() as usize * words..][..words];
            let (child, rest) =
                (&mut children[born * child_words..][..words], &parents[kept * words..][..words]);
            let mut empty = 0;
            for word in 0..words {
                let (state, [ones, guards]) = (parent[word].get(), later[word]);
                child[word] = state & open[word];
                empty |= !(child[word] + ones) & guards;
                let lowest =
                    if word == top { (options & options.wrapping_neg()) << shift } else { 0 };
                rest[word].set(state ^ lowest);
            }
            born += usize::from(empty == 0);
            kept += usize::from(options & (options - 1) != 0);
        }
        (self.len, next.len) = (kept, born);
    }
}
