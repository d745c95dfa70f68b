//! The ways to count a board of up to 32 rows, and the choice between them.
//!
//! The benchmark `queens_count` measures the thresholds here, under `ratio/count`.

use super::backtrack::{Subproblem, Subproblems};
use super::frozen::format1::Format1;
use super::frozen::rotations::SYMMETRIES;
use super::jobs::Jobs;
use super::masks::RowMasks;
use super::split_jobs::SplitJobs;
use super::{colour, scheduler, small};
use crate::control::{Meter, Pacer};
use crate::error::Stop;
use crate::queens::Queens;
use crate::random::Random;
use crate::simd::{Simd, Task};

/// Up to this many rows to fill, a count is done before the join has warmed up.
const FEW_ROWS: usize = small::MAX_N;

/// Backtracking of fewer units of work than this is done before threads would have started.
const LITTLE_WORK: f64 = 5000.0;

/// Backtracking is divided into at most this many jobs: enough to keep many threads evenly busy.
const MOST_SUBPROBLEMS: f64 = 4096.0;

/// Each estimate may cost about this share of the count itself, so that both together add less
/// than a tenth.
const ESTIMATE_SHARE: f64 = 1.0 / 24.0;

/// Counts a valid puzzle that fits [`RowMasks`].
pub(super) struct CountTask<'a> {
    pub(super) puzzle: &'a Queens,
    pub(super) meter: &'a Meter,
}

impl Task for CountTask<'_> {
    type Output = Result<u128, Stop>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self { puzzle, meter } = self;
        if !puzzle.fundamental && puzzle.n - puzzle.given.len() <= FEW_ROWS {
            let count = if puzzle.is_plain() && puzzle.n >= 2 {
                small::count(simd, puzzle.n, &mut meter.pacer())?
            } else {
                Subproblem::new(&RowMasks::of(puzzle)).count(simd, &mut meter.pacer())?
            };
            meter.report(1, 1);
            return Ok(count);
        }
        if colour::suits_on::<S>(puzzle) {
            let sum = scheduler::sum(simd, &SplitJobs::new(puzzle), meter)?;
            return Ok(sum / SplitJobs::unit(puzzle));
        }
        let jobs = Format1::new(puzzle);
        if !puzzle.is_plain() {
            let search = Subproblem::new(&RowMasks::of(puzzle));
            let work = estimate_backtracking(&search, &mut meter.pacer())?;
            if work < estimate_join(simd, &jobs, work, meter)? {
                let parts = (work / LITTLE_WORK).clamp(1.0, MOST_SUBPROBLEMS) as usize;
                return scheduler::sum(simd, &Subproblems::new(search, parts, meter)?, meter);
            }
        }
        let sum = scheduler::sum(simd, &jobs, meter)?;
        Ok(if puzzle.fundamental { sum / SYMMETRIES } else { sum })
    }
}

/// The work of backtracking. A longer count can afford to sample more branches.
fn estimate_backtracking(search: &Subproblem, pacer: &mut Pacer) -> Result<f64, Stop> {
    // A branch has up to 32 rows, each about a unit of work.
    const WORK_PER_BRANCH: u64 = 32;
    // The error falls with the square root of this, and the choice needs only a rough figure.
    const MOST_BRANCHES: f64 = 400.0;
    let (mut random, mut sum, mut branches) = (Random::new(0), 0.0, 0.0);
    while branches < 8.0
        || branches < (sum / branches * ESTIMATE_SHARE / WORK_PER_BRANCH as f64).min(MOST_BRANCHES)
    {
        pacer.spend(WORK_PER_BRANCH)?;
        sum += search.sample_work(&mut random);
        branches += 1.0;
    }
    Ok(sum / branches)
}

/// The work of the join, scaled up from a sample of its jobs. `rival` is that of backtracking.
fn estimate_join<S: Simd>(simd: S, jobs: &Format1, rival: f64, meter: &Meter) -> Result<f64, Stop> {
    // Under a second, so that the progress of a huge count starts to show.
    const LONGEST_SAMPLE: f64 = 2e6;
    // Enough jobs to tell a factor of two.
    const FAIR_SAMPLE: u64 = 32;
    let (least, most) = jobs.memory().into_inner();
    let share = meter.memory().left().min(most);
    if rival < LITTLE_WORK || share < least {
        return Ok(f64::INFINITY);
    }
    let (mut counter, mut pacer) = (jobs.counter(simd, share, meter.memory()), meter.pacer());
    let most_jobs = jobs.len() as f64 * ESTIMATE_SHARE;
    let allowance = (rival * ESTIMATE_SHARE).min(LONGEST_SAMPLE);
    let mut sampled = 0;
    loop {
        sampled += 1;
        // One from each batch, since those of a batch are alike.
        let job = sampled * jobs.batch_end(0) % jobs.len();
        counter(job..job + 1, &mut pacer)?;
        let spent = pacer.spent() as f64;
        let estimate = spent / sampled as f64 * jobs.len() as f64;
        let is_clear_win = sampled >= FAIR_SAMPLE && estimate < rival / 2.0;
        if is_clear_win || sampled as f64 >= most_jobs || spent >= allowance {
            return Ok(estimate);
        }
    }
}
