//! Lists the signatures of a half, by pairing the placements of its two quarters.
//!
//! Quarters that fill complementary rows fit unless they share a diagonal. Few diagonals reach
//! both, so a good part of the pairs tried do fit.
//!
//! ```text
//!   . Q . . | . . . .     The left quarter's bucket for the rows {0, 2} meets the right
//!   . . . . | . Q . .     quarter's bucket for {1, 3}. A placement is the word of its
//!   Q . . . | . . . .     diagonals: two fit if their AND is zero, and their OR, cut down
//!   . . . . | . . Q .     to the contested diagonals, is the half's signature.
//! ```

use std::cmp::Ordering;

use super::cache::{self, CachedQuarter, QuarterCache};
use super::choices::Choices;
use super::quarter::{Bucket, PADDING, Prepared, Quarter, work_of_trying};
use super::signature::{BitLayout, TIED};
use super::sparse;
use super::word_list::{ListError, WordList};
use crate::control::Pacer;
use crate::queens::count::half_pair::HalfBoard;
use crate::queens::count::masks::{span, subsets};
use crate::simd::{Packer, Simd, Vector, vectorised};

/// Finding two buckets and mispredicting their loops takes about as long as trying so many vectors.
/// Like every price in units of work, it steers only the choice between the join and backtracking,
/// which the benchmark's rows with queens given would show to be wrong.
const VECTORS_PER_BUCKET: usize = 32;

pub(super) struct HalfLister<'a, S> {
    pub(super) simd: S,
    pub(super) layout: &'a BitLayout,
    pub(super) highest_score: Option<u32>,
    /// The bits of the diagonals that both halves can use.
    pub(super) contested: u64,
    pub(super) list: &'a mut WordList,
    pub(super) scratch: &'a mut WordList,
    pub(super) pacer: &'a mut Pacer,
}

impl<S: Simd> HalfLister<'_, S> {
    pub(super) fn list(
        &mut self,
        half: &HalfBoard,
        quarters: &mut [[Quarter; 2]],
        cache: &mut QuarterCache,
    ) -> Result<(), ListError> {
        self.list.len = 0;
        for case in &half.cases {
            if let Some(choices) = &Choices::new(half, case, self.layout)? {
                self.list_case(choices, &mut quarters[case.slot], cache)?;
            }
        }
        Ok(())
    }

    fn list_case(
        &mut self,
        choices: &Choices,
        quarters: &mut [Quarter; 2],
        cache: &mut QuarterCache,
    ) -> Result<(), ListError> {
        let simd = self.simd;
        let [first, second] = if let Some(cached) = self.find_or_cache(choices, quarters, cache)? {
            cached.map(|quarter| cache.get(simd, quarter))
        } else if self.highest_score.is_none() && sparse::suits(choices, self.layout.unused) {
            return self.list_sparse(choices);
        } else {
            let ([first, second], columns) = (quarters, choices.quarters);
            [
                first.prepare(simd, choices.rows, choices.columns(columns[0]), self.pacer)?,
                second.prepare(simd, choices.rows, choices.columns(columns[1]), self.pacer)?,
            ]
        };
        vectorised!(simd, || self.pair_quarters(choices, first, second))
    }

    /// Where both quarters are in the cache, if they are there or can be put there.
    fn find_or_cache(
        &mut self,
        choices: &Choices,
        quarters: &mut [Quarter; 2],
        cache: &mut QuarterCache,
    ) -> Result<Option<[CachedQuarter; 2]>, ListError> {
        if !self.layout.is_common || choices.rows > cache::MAX_ROWS {
            return Ok(None);
        }
        let mut cached = [None; 2];
        for ((found, quarter), columns) in cached.iter_mut().zip(quarters).zip(choices.quarters) {
            let key = choices.key(columns);
            *found = cache.find(&key);
            if found.is_none() && !cache.is_full() {
                let listed = quarter.prepare(
                    self.simd,
                    choices.rows,
                    choices.columns(columns),
                    self.pacer,
                )?;
                *found = cache.add(self.simd, key, listed);
            }
        }
        Ok(cached[0].zip(cached[1]).map(Into::into))
    }

    fn list_sparse(&mut self, choices: &Choices) -> Result<(), ListError> {
        let placements =
            sparse::list(self.simd, choices, self.layout.unused, self.scratch, self.pacer)?;
        self.list.reserve(placements.len())?;
        for (signature, placement) in self.list.room[self.list.len..].iter_mut().zip(placements) {
            *signature = (placement | choices.settled) & self.contested;
        }
        self.list.len += placements.len();
        Ok(())
    }

    #[inline(always)]
    fn pair_quarters(
        &mut self,
        choices: &Choices,
        mut first: Prepared<S>,
        mut second: Prepared<S>,
    ) -> Result<(), ListError> {
        let mut tried = 0;
        for set in subsets(choices.rows, choices.quarters[0].count_ones() as usize) {
            let rest = span(0..choices.rows) ^ set;
            if set & !first.open_rows | rest & !second.open_rows != 0 {
                continue;
            }
            let mark = match self.highest_score.map(|highest| choices.score(set).cmp(&highest)) {
                Some(Ordering::Greater) => continue,
                Some(Ordering::Equal) => TIED,
                _ => 0,
            };
            // The second quarter is the more likely to be listed in full, and so the cheaper.
            let other = second.bucket(rest);
            if !other.placements.is_empty() {
                tried += self.pair_buckets(first.bucket(set), other, choices.settled | mark)?;
            }
        }
        self.pacer.spend(work_of_trying::<S>(tried))?;
        Ok(())
    }

    /// Lists the pairs that fit, each with `added`, and says what that cost, in pairs tried.
    #[inline(always)]
    fn pair_buckets(&mut self, one: Bucket, other: Bucket, added: u64) -> Result<usize, ListError> {
        let simd = self.simd;
        // One bucket is taken singly and the other by vectors, whichever way wastes fewer lanes.
        let (singly, padded) = if one.placements.len() * other.padded.len()
            < other.placements.len() * one.padded.len()
        {
            (one.placements, other.padded)
        } else {
            (other.placements, one.padded)
        };
        debug_assert!(padded.len().is_multiple_of(S::LANES));
        let pairs = singly.len().saturating_mul(padded.len());
        self.list.reserve(pairs.saturating_add(S::LANES))?;

        let kept = simd.splat(self.contested | TIED);
        let mut halves = Packer::new(simd, &mut self.list.room[self.list.len..]);
        for placements in padded.chunks_exact(S::LANES) {
            let placements = simd.load(placements);
            let extended = placements.or(simd.splat(added));
            for &partner in singly {
                let partner = simd.splat(partner);
                halves.push_if_apart(
                    extended.or(partner).and(kept),
                    placements,
                    partner.or(simd.splat(PADDING)),
                );
            }
        }
        self.list.len += halves.position();
        Ok(pairs + VECTORS_PER_BUCKET * S::LANES)
    }
}
