//! Counts by the colour split.
//!
//! Queens on squares of different colours never share a diagonal. So once the rows and columns of
//! the queens on white squares are fixed, the two colours can be counted apart:
//!
//! ```text
//! solutions = sum over rows R and columns C of  White(R, C) x Black(not R, not C)
//! ```
//!
//! For one R, a colour has a table with a cell for each choice of its even and its odd columns.
//! Its queens on odd rows and those on even rows meet only on diagonals, and a cell counts the
//! pairs of such placements that share none:
//!
//! ```text
//! list      every placement on the odd rows, for a block of column sets at a time
//!   |
//! tree      queens on all even rows but four, each of which filters the list
//!   |
//! stacks    what is left, as bit planes: one lane of a vector for each column set
//!   |
//! settle    one more queen, who filters the planes themselves
//!   |
//! tails     every placement on the last three rows, as three squares
//!   |
//! adders    the AND of those squares' planes, added to a row of bit-sliced counters
//!   |
//! table     white's rows are stored, and black's are multiplied by them
//! ```
//!
//! The row sets of a *family* have the same odd rows, and so share the list. Those of a *group*
//! also share all down to the settling. The benchmark `queens_count` measures the tuning numbers in
//! this folder, under `table/methods`.

mod adders;
mod allowance;
mod block;
mod bound;
mod choice;
mod counters;
mod family;
mod forecast;
mod groups;
mod lattice;
mod leaf;
mod list;
mod parts;
mod settle;
mod stacks;
mod table;
mod tails;
#[cfg(test)]
mod tests;
mod transpose;
mod tree;

use std::ops::{Range, RangeInclusive};

use super::frozen::format2::Format2;
use super::jobs::{Counted, Jobs};
use super::masks::RowMasks;
use crate::control::{MemoryBudget, Pacer};
use crate::error::Stop;
use crate::queens::Queens;
use crate::simd::Simd;
pub(super) use choice::{suits, suits_on};
use family::FamilyCounter;

/// The bits in a digit of a count.
const DIGIT_BITS: usize = u8::BITS as usize;

/// With less memory than this, a thread would share almost no work between terms.
const LEAST_MEMORY: u64 = 2_000_000;

/// A thread never uses more memory than this, which holds the table of most families whole.
const MOST_MEMORY: u64 = 500_000_000;

/// The jobs of record format 2, counted by the colour split.
pub(super) struct ColourSplit {
    format: Format2,
    board: RowMasks,
}

impl ColourSplit {
    /// `puzzle` is valid, fits [`RowMasks`], and has a side of at least 2.
    pub(super) fn new(puzzle: &Queens) -> Self {
        Self { format: Format2::new(puzzle), board: RowMasks::of(puzzle) }
    }

    fn counter_with_digits<S: Simd, const BITS: usize>(
        &self,
        simd: S,
        share: u64,
        budget: &MemoryBudget,
    ) -> impl FnMut(Range<u64>, &mut Pacer) -> Result<Counted, Stop> {
        let mut kept: Option<FamilyCounter<S, BITS>> = None;
        move |jobs, pacer| {
            let mut counted = Counted { jobs: jobs.end - jobs.start, sum: 0 };
            pacer.spend(counted.jobs.div_ceil(16))?;
            let family = self.format.family(jobs);
            if let Some(family) = family.and_then(|it| bound::prune(self.board.n, &self.format, it))
            {
                // One that is stopped is dropped, with its half-filled counters.
                let new = || FamilyCounter::new(simd, &self.format, &self.board, share, budget);
                let mut counter = kept.take().map_or_else(new, Ok)?;
                counted.sum = counter.count(family, pacer)?;
                kept = Some(counter);
            }
            Ok(counted)
        }
    }
}

impl Jobs for ColourSplit {
    fn len(&self) -> u64 {
        self.format.len()
    }

    fn batch_end(&self, job: u64) -> u64 {
        // A whole run shares the most work. But a batch is what a killed count loses, and the longest
        // should take seconds up to n = 28, and a minute beyond. Lopsided ones take the longest.
        let [even_rows, odd_rows] = self.format.rows.each_ref().map(|rows| rows.inwards.len());
        let white = self.format.white_odd_queens(job);
        let most_jobs = match (even_rows + odd_rows, white.max(odd_rows - white)) {
            (..=25, _) => u64::MAX,
            (26..=28, _) | (29 | 30, ..=9) => 128,
            (29 | 30, _) => 16,
            (_, ..=10) => 64,
            _ => 2,
        };
        (job + 1).next_multiple_of(self.format.run_len().min(most_jobs))
    }

    fn memory(&self) -> RangeInclusive<u64> {
        LEAST_MEMORY..=MOST_MEMORY
    }

    fn counter<S: Simd>(
        &self,
        simd: S,
        share: u64,
        budget: &MemoryBudget,
    ) -> impl FnMut(Range<u64>, &mut Pacer) -> Result<Counted, Stop> {
        self.counter_with_digits::<S, DIGIT_BITS>(simd, share, budget)
    }
}
