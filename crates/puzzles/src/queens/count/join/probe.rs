//! Looks queries up in the tables of a leaf: the innermost loop of a count.

use super::carry_save::{Addends, CarrySaveCounter, GROUP, weigh};
use crate::simd::{ByteTable, Keys, Simd, Vector, vectorised};

pub(super) struct Probe<S: Simd> {
    simd: S,
    /// Some groups of queries.
    keys: [Keys<S, GROUP>; GROUP],
    /// For each of those groups, the entries that reached another sixteen fits with it.
    carries: [S::Vector; GROUP],
    /// Each entry's fits, modulo sixteen.
    ones: CarrySaveCounter<S::Vector>,
}

impl<S: Simd> Probe<S> {
    pub(super) fn new(simd: S) -> Self {
        let zero = simd.splat(0);
        Self {
            simd,
            keys: [Keys::ZERO; GROUP],
            carries: [zero; GROUP],
            ones: CarrySaveCounter::new(zero),
        }
    }

    /// How many pairs of an entry and a query fit, with the entries in `doubled` taken twice.
    pub(super) fn count(
        &mut self,
        tables: &[ByteTable<S::Vector>],
        queries: &[u64],
        doubled: S::Vector,
    ) -> u64 {
        if queries.is_empty() {
            return 0;
        }
        let simd = self.simd;
        vectorised!(simd, move || {
            let (groups, rest) = queries.as_chunks::<GROUP>();
            self.start_with(tables, rest);
            let (mut sixteens, mut count) = (CarrySaveCounter::new(simd.splat(0)), 0);
            for groups in groups.chunks(GROUP) {
                for (keys, group) in self.keys.iter_mut().zip(groups) {
                    keys.set(simd, group);
                }
                match tables.len() {
                    5 => self.add_groups::<5>(tables, groups.len()),
                    6 => self.add_groups::<6>(tables, groups.len()),
                    _ => self.add_groups::<8>(tables, groups.len()),
                }
                self.carries[groups.len()..].fill(simd.splat(0));
                count += weigh(sixteens.add_group(&self.carries), doubled) << 8;
            }
            if !groups.is_empty() {
                count += sixteens.total(doubled) << 4;
            }
            count + self.ones.total(doubled)
        })
    }

    /// Starts the counter with less than a group of queries, too few to overflow it.
    #[inline(always)]
    fn start_with(&mut self, tables: &[ByteTable<S::Vector>], queries: &[u64]) {
        debug_assert!(queries.len() < GROUP);
        let mut ones = CarrySaveCounter::new(self.simd.splat(0));
        for query in queries {
            let mut fits = self.simd.splat(!0);
            for (table, byte) in tables.iter().zip(query.to_le_bytes()) {
                fits = fits.and(table[usize::from(byte)]);
            }
            ones.add_one(fits);
        }
        self.ones = ones;
    }

    fn add_groups<const BYTES: usize>(&mut self, tables: &[ByteTable<S::Vector>], groups: usize) {
        let tables: &[_; BYTES] = tables.try_into().expect("there is a table for each byte");
        vectorised!(self.simd, move || {
            let mut ones = self.ones;
            for (carry, keys) in self.carries.iter_mut().zip(&self.keys[..groups]) {
                *carry = ones.add_group(&Fits { tables, keys });
            }
            self.ones = ones;
        });
    }
}

/// For each query of a group, the entries that fit it.
struct Fits<'a, S: Simd, const BYTES: usize> {
    tables: &'a [ByteTable<S::Vector>; BYTES],
    keys: &'a Keys<S, GROUP>,
}

impl<S: Simd, const BYTES: usize> Addends<S::Vector> for Fits<'_, S, BYTES> {
    #[inline(always)]
    fn get(&self, query: usize) -> S::Vector {
        let mut fits = self.keys.look_up(query, 0, &self.tables[0]);
        for byte in 1..BYTES {
            fits = fits.and(self.keys.look_up(query, byte, &self.tables[byte]));
        }
        fits
    }
}
