//! Matches a few hundred signatures, the entries, against any number of others, the queries.
//!
//! A vector has one bit for each entry. For every value of every byte of a query, a table says
//! which entries have none of those diagonals, so a query costs one load for each of its bytes.
//!
//! With four entries, and bytes of three bits:
//!
//! ```text
//!  entries          planes            the table of byte 0     a query with the bytes 001 and 110
//!  byte 1 byte 0    of byte 0
//!                           e3..e0    value   e3..e0
//!  e0 010 001       bit 0   0 1 0 1   000     1 1 1 1         table 0 at 110     0 0 0 1
//!  e1 001 010       bit 1   1 0 1 0   001     1 0 1 0         table 1 at 001     1 1 0 1
//!  e2 100 101       bit 2   0 1 0 0   010     0 1 0 1                            -------
//!  e3 000 010                         ...                     AND: e0 fits       0 0 0 1
//!            --transpose-->           110     0 0 0 1
//!                         --tabulate-->             --probe-->
//! ```
//!
//! A row of a table is that of the value with its lowest bit cleared, without that bit's plane.

use super::probe::Probe;
use super::signature::{TIED, width};
use crate::simd::{ByteTable, MAX_LANES, Simd, TABLE_LEN, Vector, vectorised};

const BITS: usize = u64::BITS as usize;

/// The most that the tables of a leaf take, on any back end.
pub(super) const MOST_BYTES: usize = size_of::<[ByteTable<[u64; MAX_LANES]>; size_of::<u64>()]>();

pub(super) struct Leaf<S: Simd> {
    simd: S,
    /// For each bit of a signature, the entries that have it.
    planes: [S::Vector; BITS],
    /// One for each byte of a signature.
    tables: Vec<ByteTable<S::Vector>>,
    probe: Probe<S>,
}

impl<S: Simd> Leaf<S> {
    pub(super) const CAPACITY: usize = BITS * S::LANES;

    pub(super) fn new(simd: S) -> Self {
        Self { simd, planes: [simd.splat(0); BITS], tables: Vec::new(), probe: Probe::new(simd) }
    }

    /// Prepares for signatures with these bits.
    pub(super) fn set_width(&mut self, contested: u64) {
        let bytes = width((contested | 1).ilog2() as usize / 8 + 1);
        self.tables.reserve_exact(bytes.saturating_sub(self.tables.len()));
        self.tables.resize_with(bytes, || [self.simd.splat(0); TABLE_LEN]);
    }

    /// Counts the pairs that share no diagonal: twice, unless either is [`TIED`]. The tied queries
    /// come last, and no query has a diagonal outside `queried`.
    pub(super) fn count(&mut self, entries: &[u64], queries: &[u64], queried: u64) -> u64 {
        debug_assert!(entries.len() <= Self::CAPACITY);
        debug_assert!(queries.is_sorted_by_key(|query| query & TIED));
        // A table is filled only for those values, and holds an earlier leaf's rows elsewhere.
        debug_assert!(queries.iter().all(|query| query & !(queried | TIED) == 0));
        let simd = self.simd;
        let untied_entries = vectorised!(simd, || {
            self.transpose(entries);
            // The mark is no diagonal, so the tables must not make it clash.
            let tied = std::mem::replace(&mut self.planes[TIED.ilog2() as usize], simd.splat(0));
            self.tabulate(entries.len(), queried | TIED);
            simd.splat(!0).without(tied)
        });
        let (untied, tied) = queries.split_at(queries.partition_point(|query| query & TIED == 0));
        self.probe.count(&self.tables, untied, untied_entries)
            + self.probe.count(&self.tables, tied, simd.splat(0))
    }

    /// Fills the planes. Each lane is a 64 x 64 bit matrix, transposed by swapping ever smaller
    /// blocks: three sizes at a time, on eight vectors that stay in registers.
    #[inline(always)]
    fn transpose(&mut self, entries: &[u64]) {
        let (simd, lanes) = (self.simd, S::LANES);
        let whole = entries.chunks_exact(lanes);
        let mut last = [0; MAX_LANES];
        last[..whole.remainder().len()].copy_from_slice(whole.remainder());
        self.planes[(entries.len() / lanes).min(BITS - 1)] = simd.load(&last);
        for (plane, entries) in self.planes.iter_mut().zip(whole) {
            *plane = simd.load(entries);
        }
        for first in 0..8 {
            self.swap_blocks(first, 8);
        }
        for first in 0..8 {
            self.swap_blocks(8 * first, 1);
        }
    }

    #[inline(always)]
    fn swap_blocks(&mut self, first: usize, stride: usize) {
        let mut rows = [self.planes[first]; 8];
        for (i, row) in rows.iter_mut().enumerate() {
            *row = self.planes[first + i * stride];
        }
        for (apart, uppers) in [(4, [0, 1, 2, 3]), (2, [0, 1, 4, 5]), (1, [0, 2, 4, 6])] {
            let size = (apart * stride) as u32;
            let low_blocks = self.simd.splat(u64::MAX / ((1 << size) + 1));
            for upper in uppers {
                let (a, b) = (rows[upper], rows[upper + apart]);
                let differ = a.shift_right(size).xor(b).and(low_blocks);
                (rows[upper], rows[upper + apart]) =
                    (a.xor(differ.shift_left(size)), b.xor(differ));
            }
        }
        for (i, row) in rows.into_iter().enumerate() {
            self.planes[first + i * stride] = row;
        }
    }

    /// Fills the tables, for the values that a query can have.
    #[inline(always)]
    fn tabulate(&mut self, entries: usize, queried: u64) {
        let lanes = S::LANES;
        // Entries were dealt to the lanes in turn, so each lane has some of its lowest bits.
        let mut present = [0; MAX_LANES];
        for (lane, word) in present[..lanes].iter_mut().enumerate() {
            *word = !u64::MAX.unbounded_shl(((entries + lanes - 1 - lane) / lanes) as u32);
        }
        let planes = self.planes.as_chunks::<8>().0;
        for ((table, planes), bits) in self.tables.iter_mut().zip(planes).zip(queried.to_le_bytes())
        {
            // A value is `high << 3 | low`, and its row is the AND of a row for each part. The eight
            // rows for `low` stay in registers, and each `high` that can occur fills a block.
            let mut low = [self.simd.load(&present); 8];
            for value in 1..8usize {
                low[value] =
                    low[value & (value - 1)].without(planes[value.trailing_zeros() as usize]);
            }
            let (blocks, high_bits) = (table.as_chunks_mut::<8>().0, bits >> 3);
            blocks[0] = low;
            let mut high = high_bits & high_bits.wrapping_neg();
            while high != 0 {
                let fits = blocks[usize::from(high & (high - 1))][0]
                    .without(planes[3 + high.trailing_zeros() as usize]);
                for (row, &low) in blocks[usize::from(high)].iter_mut().zip(&low) {
                    *row = fits.and(low);
                }
                // The next subset.
                high = high.wrapping_sub(high_bits) & high_bits;
            }
        }
    }
}
