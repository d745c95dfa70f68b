//! Counts the pairs of signatures that share no diagonal, without looking at most of them.
//!
//! The entries that use some diagonal need only meet the queries that do not. Partitioning so,
//! again and again, ends in leaves whose entries have several diagonals in common, and few queries.
//!
//! ```text
//!                       queries without d    queries with d
//! entries with d        partition again      never looked at
//! entries without d     the next diagonal, against all the queries
//! ```

use super::leaf::Leaf;
use crate::control::Pacer;
use crate::error::Stop;
use crate::simd::{MAX_LANES, Simd, Vector, copy_without, take_with, vectorised};

/// About how many signatures are read to judge how common each diagonal is. Each count must
/// fit a byte, and a rough one picks nearly as good a diagonal.
const SAMPLE: usize = 128;

pub(super) struct Partitioner<'a, S: Simd> {
    pub(super) simd: S,
    pub(super) leaf: &'a mut Leaf<S>,
    pub(super) pacer: &'a mut Pacer,
}

/// What a partition has done with its entries.
struct Matched {
    pairs: u64,
    /// So many entries, now at the front, were too few for a leaf and are handed back.
    left_over: usize,
}

impl<S: Simd> Partitioner<'_, S> {
    const FULL: usize = Leaf::<S>::CAPACITY;
    /// Fewer entries than this are better off in the leaf of some other partition, since a
    /// query costs as much in a half-empty leaf as in a full one.
    const WORTHWHILE: usize = Self::FULL * 3 / 4;

    /// Counts as [`Leaf::count`] does. `spare` is working space: less of it only costs time.
    pub(super) fn count(
        &mut self,
        entries: &mut [u64],
        queries: &[u64],
        queried: u64,
        spare: &mut [u64],
    ) -> Result<u64, Stop> {
        let Matched { pairs, left_over } = self.partition(entries, queries, queried, spare)?;
        Ok(pairs + self.match_leaf(&entries[..left_over], queries, queried)?)
    }

    fn partition(
        &mut self,
        entries: &mut [u64],
        queries: &[u64],
        queried: u64,
        spare: &mut [u64],
    ) -> Result<Matched, Stop> {
        let simd = self.simd;
        let (mut pairs, mut len) = (0, entries.len());
        if queries.is_empty() {
            return Ok(Matched { pairs, left_over: 0 });
        }
        let (mut untried, mut in_queries) = (queried, None);
        while len > Self::FULL && len + queries.len() + 2 * MAX_LANES <= spare.len() {
            self.pacer.spend(1 + ((len + queries.len()) / (32 * S::LANES)) as u64)?;
            let in_queries = in_queries.get_or_insert_with(|| BitFrequencies::take(simd, queries));
            let in_entries = BitFrequencies::take(simd, &entries[..len]);
            let Some(bit) = in_entries.most_contested(in_queries, untried) else { break };
            let (users, spared) =
                (in_entries.estimate(bit, len), in_queries.estimate(bit, queries.len()));
            if !Self::is_worth_partitioning(len, queries.len(), users, spared) {
                break;
            }
            let diagonal = 1 << bit;
            debug_assert!(untried & diagonal != 0);
            untried ^= diagonal;

            let users = take_with(simd, &mut entries[..len], diagonal, spare);
            len -= users;
            let (users, spare) = carve(spare, users);
            let others = copy_without(simd, queries, diagonal, spare);
            let (others, spare) = carve(spare, others);
            let matched = self.partition(users, others, queried ^ diagonal, spare)?;
            entries[len..][..matched.left_over].copy_from_slice(&users[..matched.left_over]);
            len += matched.left_over;
            pairs += matched.pairs;
        }
        while len >= Self::WORTHWHILE {
            let start = len.saturating_sub(Self::FULL);
            pairs += self.match_leaf(&entries[start..len], queries, queried)?;
            len = start;
        }
        Ok(Matched { pairs, left_over: len })
    }

    /// Whether `users` of the entries gain more by skipping `spared` of the queries than it costs
    /// to sort both lists. A query skipped in one leaf saves as much as sorting five entries
    /// takes. A query is only copied, at half that cost, and judging the diagonals costs as much as
    /// 500 entries. `ratio/count 20` and `table/hours` measure the weights.
    fn is_worth_partitioning(entries: usize, queries: usize, users: usize, spared: usize) -> bool {
        let gain = 5 * users as u64 * spared as u64 / Self::FULL as u64;
        users >= Self::WORTHWHILE && gain >= (entries + queries / 2 + 500) as u64
    }

    fn match_leaf(&mut self, entries: &[u64], queries: &[u64], queried: u64) -> Result<u64, Stop> {
        if entries.is_empty() {
            return Ok(0);
        }
        self.pacer.spend(12 + queries.len() as u64 / 32)?;
        Ok(self.leaf.count(entries, queries, queried))
    }
}

/// Splits off the first `len` words, and leaves the rest aligned.
fn carve(words: &mut [u64], len: usize) -> (&mut [u64], &mut [u64]) {
    let (front, rest) = words.split_at_mut(len.next_multiple_of(MAX_LANES));
    (&mut front[..len], rest)
}

/// How often each bit is set in a sample of a list.
struct BitFrequencies {
    counts: [u8; 64],
    sampled: usize,
}

impl BitFrequencies {
    fn take<S: Simd>(simd: S, list: &[u64]) -> Self {
        const { assert!(SAMPLE <= u8::MAX as usize) };
        vectorised!(simd, move || {
            let lanes = S::LANES;
            let vectors = (list.len().min(SAMPLE) / lanes).max(1);
            let low_bits = simd.splat(u64::from_le_bytes([1; 8]));
            // Byte j of `sums[i]` counts bit i of byte j. The sample is too small to overflow it.
            let mut sums = [simd.splat(0); 8];
            for stretch in list.chunks_exact((list.len() / vectors).max(lanes)).take(vectors) {
                let signatures = simd.load(stretch);
                for (bit, sum) in (0..).zip(&mut sums) {
                    *sum = sum.add(signatures.shift_right(bit).and(low_bits));
                }
            }
            let mut counts = [0; 64];
            for (bit, sum) in sums.into_iter().enumerate() {
                let mut words = [0; MAX_LANES];
                sum.store(&mut words);
                let bytes = words[..lanes].iter().sum::<u64>().to_le_bytes();
                for (byte, count) in bytes.into_iter().enumerate() {
                    counts[8 * byte + bit] = count;
                }
            }
            Self { counts, sampled: vectors * lanes }
        })
    }

    /// The bit among `candidates` on which the most pairs clash.
    fn most_contested(&self, other: &Self, mut candidates: u64) -> Option<usize> {
        let mut best = 0;
        while candidates != 0 {
            let bit = candidates.trailing_zeros() as usize;
            let clashes = usize::from(self.counts[bit]) * usize::from(other.counts[bit]);
            best = best.max(clashes * 64 + bit);
            candidates &= candidates - 1;
        }
        (best >= 64).then_some(best % 64)
    }

    /// About how many of the `len` signatures in the list have a bit.
    fn estimate(&self, bit: usize, len: usize) -> usize {
        len * usize::from(self.counts[bit]) / self.sampled
    }
}
