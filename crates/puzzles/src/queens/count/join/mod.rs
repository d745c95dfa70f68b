//! The half-board join, after Evgeny Kluev: list the top halves and the bottom halves that use
//! given columns, and count the pairs that share no diagonal.
//!
//! ```text
//!  quarters         halves             signatures           leaves
//!  +---+---+       +-------+
//!  | a | b |  -->  |  top  |  -->  a list of words  \
//!  +---+---+       +-------+                          partition  -->  tables  -->  count
//!  | c | d |  -->  |bottom |  -->  a list of words  /
//!  +---+---+       +-------+
//!  quarter.rs      list.rs         signature.rs       partition.rs    leaf.rs      probe.rs
//! ```
//!
//! No number in this folder changes a count. The benchmark `queens_count` measures those that
//! change the speed: `ratio/count` up to n = 20, and `table/hours` beyond.

mod cache;
mod carry_save;
mod choices;
mod leaf;
mod list;
mod partition;
mod probe;
mod quarter;
mod signature;
mod sparse;
mod word_list;

use std::ops::{Range, RangeInclusive};

use super::frozen::format1::Format1;
use super::half_pair::{HalfBoard, HalfPair, SLOTS};
use super::jobs::{Counted, Jobs};
use super::masks::singles;
use crate::control::{Booking, MemoryBudget, Pacer};
use crate::error::Stop;
use crate::simd::{Simd, take_with};
use cache::QuarterCache;
use leaf::Leaf;
use list::HalfLister;
use partition::Partitioner;
use quarter::Quarter;
use signature::{BitLayout, TIED};
use word_list::{ListError, WordList};

/// The working space for partitioning, as a multiple of the two lists. Each level copies a part of
/// both, and where there is no more room the partitioning ends early.
const SPARE_FACTOR: usize = 3;

/// A quarter may have this many times fewer words than a list, whose halves pair two quarters.
const QUARTER_DIVISOR: usize = 2;

/// The placements in the cache, as a multiple of a list. Its index takes at most half as much.
const CACHE_FACTOR: usize = 4;

/// A bound on the tables of a leaf and the buckets of the quarters.
const FIXED_BYTES: u64 = (leaf::MOST_BYTES + 2 * SLOTS * Quarter::FIXED_BYTES) as u64;

/// The bytes for each word that a list may have: two lists, their working space, the quarters and
/// the cache.
const BYTES_PER_WORD: u64 = {
    let words = 2 + 2 * SPARE_FACTOR + 2 * SLOTS / QUARTER_DIVISOR + CACHE_FACTOR * 3 / 2;
    (words * size_of::<u64>()) as u64
};

/// With less memory than this, a thread would spend its time cutting half pairs.
const LEAST_MEMORY: u64 = 2_000_000;

/// A thread never uses more memory than this. A longer list is counted in parts, which the test
/// `large_boards_count_the_same_cut_and_uncut` finds to cost next to nothing.
const MOST_MEMORY: u64 = FIXED_BYTES + 1_000_000 * BYTES_PER_WORD;

/// Fewer jobs than this are counted before threads would have started.
const FEW_JOBS: u64 = 500;

/// A thread takes at least so many jobs at once. Most jobs of an empty board are empty, and taking
/// them one by one would make many threads queue for them.
const LEAST_BATCH: u64 = 4;

impl Jobs for Format1 {
    fn len(&self) -> u64 {
        self.len()
    }

    fn batch_end(&self, job: u64) -> u64 {
        (job + 1).next_multiple_of(self.run().max(LEAST_BATCH))
    }

    fn memory(&self) -> RangeInclusive<u64> {
        LEAST_MEMORY..=MOST_MEMORY
    }

    fn is_worth_threads(&self) -> bool {
        self.len() >= FEW_JOBS
    }

    fn counter<S: Simd>(
        &self,
        simd: S,
        share: u64,
        budget: &MemoryBudget,
    ) -> impl FnMut(Range<u64>, &mut Pacer) -> Result<Counted, Stop> {
        let mut joiner = Joiner::new(simd, share, budget);
        move |jobs, pacer| {
            let joiner = joiner.as_mut().map_err(|stop| *stop)?;
            let sum =
                self.value(jobs.start, simd, pacer, |pair, pacer| joiner.count(pair, pacer))?;
            Ok(Counted { jobs: 1, sum })
        }
    }
}

/// One thread's memory for joining, used again for each half pair of one puzzle.
pub(super) struct Joiner<S: Simd> {
    simd: S,
    quarters: [[Quarter; 2]; SLOTS],
    cache: QuarterCache,
    /// For the bottom half and the top.
    layouts: [BitLayout; 2],
    lists: [WordList; 2],
    spare: WordList,
    leaf: Leaf<S>,
    /// For [`FIXED_BYTES`]. The lists book their own memory as they grow.
    _booking: Booking,
}

impl<S: Simd> Joiner<S> {
    /// It will hold at most `share` bytes, or [`LEAST_MEMORY`] if that is more.
    pub(super) fn new(simd: S, share: u64, budget: &MemoryBudget) -> Result<Self, Stop> {
        let words = (share.clamp(LEAST_MEMORY, MOST_MEMORY) - FIXED_BYTES) / BYTES_PER_WORD;
        Self::with_lists_of(simd, words as usize, budget)
    }

    pub(super) fn with_lists_of(
        simd: S,
        words: usize,
        budget: &MemoryBudget,
    ) -> Result<Self, Stop> {
        let list = |limit| WordList::new(limit, budget);
        Ok(Self {
            simd,
            quarters: [[(); 2]; SLOTS]
                .map(|pair| pair.map(|()| Quarter::new(list(words / QUARTER_DIVISOR)))),
            cache: QuarterCache::new(CACHE_FACTOR * words, budget),
            layouts: [BitLayout::EMPTY; 2],
            lists: [list(words), list(words)],
            spare: list(2 * SPARE_FACTOR * words),
            leaf: Leaf::new(simd),
            _booking: budget.book(FIXED_BYTES)?,
        })
    }

    /// How many solutions the half pair stands for.
    pub(super) fn count(&mut self, pair: &HalfPair, pacer: &mut Pacer) -> Result<u128, Stop> {
        if pair.is_empty() {
            return Ok(0);
        }
        pacer.spend(12)?;
        let (halves, highest_score) = ([&pair.bottom, &pair.top], pair.highest_score);
        let contested = match BitLayout::fit(&mut self.layouts, halves) {
            Ok(contested) => contested,
            Err(large) => return self.count_in_parts(pair, large, pacer),
        };
        for ((half, layout), list) in halves.into_iter().zip(&self.layouts).zip(&mut self.lists) {
            let (simd, scratch) = (self.simd, &mut self.spare);
            let mut lister =
                HalfLister { simd, layout, highest_score, contested, list, scratch, pacer };
            match lister.list(half, &mut self.quarters, &mut self.cache) {
                Ok(()) if list.len == 0 => return Ok(0),
                Ok(()) => {}
                Err(ListError::TooLarge) => return self.count_in_parts(pair, half, pacer),
                Err(ListError::Stopped(stop)) => return Err(stop),
            }
        }
        Ok(u128::from(self.doubled_matches(contested, pacer)?) * u128::from(pair.weight) / 2)
    }

    /// Cuts a half that is too large by its queen nearest the seam, which shortens the other too.
    fn count_in_parts(
        &mut self,
        pair: &HalfPair,
        large: &HalfBoard,
        pacer: &mut Pacer,
    ) -> Result<u128, Stop> {
        let choices = large.rows.clone().filter(|&row| large.open(row).count_ones() > 1);
        let row = choices
            .min_by_key(|row| row.abs_diff(pair.top.rows.end))
            .expect("a half with no choice is small");
        singles(large.open(row))
            .map(|queen| {
                let mut part = pair.clone();
                part.place(row, queen);
                self.count(&part, pacer)
            })
            .sum()
    }

    /// Twice the number of pairs of signatures that fit, where a tied pair counts half.
    fn doubled_matches(&mut self, contested: u64, pacer: &mut Pacer) -> Result<u64, Stop> {
        // The cost grows in step with the queries, and more slowly with the entries.
        self.lists.sort_by_key(|list| list.len);
        let [queries, entries] = self.lists.each_mut().map(WordList::words);
        // Emptied of what listing left there, the working space allows for the longest lists.
        self.spare.len = 0;
        match self.spare.reserve(SPARE_FACTOR * (entries.len() + queries.len())) {
            Err(ListError::Stopped(stop)) => return Err(stop),
            reserved => debug_assert!(reserved.is_ok()),
        }
        let spare = &mut self.spare.room[..];

        // A leaf takes the tied queries last, and partitioning keeps their order.
        let tied = take_with(self.simd, queries, TIED, spare);
        let untied = queries.len() - tied;
        queries[untied..].copy_from_slice(&spare[..tied]);

        self.leaf.set_width(contested);
        let mut partitioner = Partitioner { simd: self.simd, leaf: &mut self.leaf, pacer };
        partitioner.count(entries, queries, contested, spare)
    }
}
