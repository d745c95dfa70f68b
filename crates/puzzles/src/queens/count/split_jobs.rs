//! All the jobs of format 2: those of the colour split, and after them a few for what it leaves.
//!
//! | Puzzle | The jobs that follow |
//! |---|---|
//! | A side of 0 or 1 | One, for the whole count |
//! | Fundamental | One for each set of columns that a rotation can leave unchanged |
//!
//! Format 2 freezes this order.

use std::ops::{Range, RangeInclusive};

use super::backtrack::Subproblem;
use super::colour::ColourSplit;
use super::frozen::format2::PARTS;
use super::frozen::rotations::{self, SYMMETRIES};
use super::jobs::{Counted, Jobs};
use super::masks::RowMasks;
use crate::control::{MemoryBudget, Pacer};
use crate::error::Stop;
use crate::queens::Queens;
use crate::simd::Simd;

/// The smallest board that is split.
const LEAST_N: usize = 2;

pub(super) struct SplitJobs<'a> {
    puzzle: &'a Queens,
    split: Option<ColourSplit>,
}

impl<'a> SplitJobs<'a> {
    /// `puzzle` is valid, and fits [`RowMasks`].
    pub(super) fn new(puzzle: &'a Queens) -> Self {
        Self { puzzle, split: (puzzle.n >= LEAST_N).then(|| ColourSplit::new(puzzle)) }
    }

    /// What one solution, or one fundamental solution, adds to the sum.
    pub(super) fn unit(puzzle: &Queens) -> u128 {
        if puzzle.fundamental { SYMMETRIES * PARTS } else { PARTS }
    }

    /// The colour split, if this job is one of its own.
    fn split_with(&self, job: u64) -> Option<&ColourSplit> {
        self.split.as_ref().filter(|split| job < split.len())
    }

    /// The value of a job that follows those of the colour split.
    fn leftover<S: Simd>(&self, simd: S, job: u64, pacer: &mut Pacer) -> Result<u128, Stop> {
        let puzzle = self.puzzle;
        let Some(split) = &self.split else {
            // An empty board this small has one solution, which has every symmetry.
            let solutions = Subproblem::new(&RowMasks::of(puzzle)).count(simd, pacer)?;
            return Ok(Self::unit(puzzle) * solutions);
        };
        let bottom = rotations::column_set(puzzle.n, job - split.len());
        Ok(PARTS * rotations::count(puzzle.n, bottom, &[], pacer)?)
    }
}

impl Jobs for SplitJobs<'_> {
    fn len(&self) -> u64 {
        match &self.split {
            Some(split) if self.puzzle.fundamental => {
                split.len() + rotations::column_sets(self.puzzle.n)
            }
            Some(split) => split.len(),
            None => 1,
        }
    }

    fn batch_end(&self, job: u64) -> u64 {
        self.split_with(job).map_or(job + 1, |split| split.batch_end(job).min(split.len()))
    }

    fn memory(&self) -> RangeInclusive<u64> {
        self.split.as_ref().map_or(0..=0, Jobs::memory)
    }

    fn is_worth_threads(&self) -> bool {
        self.split.as_ref().is_some_and(Jobs::is_worth_threads)
    }

    fn counter<S: Simd>(
        &self,
        simd: S,
        share: u64,
        budget: &MemoryBudget,
    ) -> impl FnMut(Range<u64>, &mut Pacer) -> Result<Counted, Stop> {
        let mut counter = self.split.as_ref().map(|split| split.counter(simd, share, budget));
        move |jobs, pacer| match (self.split_with(jobs.start), &mut counter) {
            (Some(_), Some(counter)) => counter(jobs, pacer),
            _ => Ok(Counted { jobs: 1, sum: self.leftover(simd, jobs.start, pacer)? }),
        }
    }
}
