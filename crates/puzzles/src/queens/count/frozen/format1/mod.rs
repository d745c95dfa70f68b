//! Format 1: a job is the solutions whose bottom half uses one set of columns.
//!
//! ```text
//! number --shuffle--> index = (rank of the column set, choice for each fixed row)
//!
//!   . Q . . . .
//!   . . . Q . .     the top half has the other columns
//!   . . . . . Q  <- on large boards the index fixes this queen,
//!   ----------- seam
//!   Q . . . . .  <- then this one, and so on outwards
//!   . . Q . . .     the bottom half has the columns {0, 2, 4}, the set of rank 5
//!   . . . . Q .
//! ```

mod symmetry;
#[cfg(test)]
mod tests;

use smallvec::SmallVec;

pub(crate) use symmetry::{class_size, edge_score};

use super::ranking::{binomial, golden_stride, nth_subset};
use super::rotations::{self, SYMMETRIES};
use crate::control::Pacer;
use crate::error::Stop;
use crate::queens::Queens;
use crate::queens::count::backtrack::Subproblem;
use crate::queens::count::half_pair::HalfPair;
use crate::queens::count::masks::{MAX_SIDE, RowMasks, members, singles, span};
use crate::simd::Simd;

/// A puzzle with fewer rows to fill than this is one job.
const FEWEST_ROWS: usize = 4;

/// Up to this many rows, jobs are so small that it pays to count neighbours together: so many
/// of them, a run, have numbers in a row.
const MOST_ROWS_FOR_RUNS: usize = 20;
const RUN: u64 = 16;

/// How many of the rows to fill have their queens fixed by a job: the fewest that keep a job
/// to a fraction of a second. Each further one would add to the time in all.
const fn rows_to_fix(rows: usize) -> usize {
    match rows {
        ..=22 => 0,
        23 | 24 => 1,
        25 | 26 => 2,
        27 | 28 => 3,
        29 => 4,
        30 | 31 => 5,
        _ => 6,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    /// Subtotals are in eighths of a fundamental solution.
    Fundamental,
    Constrained,
}

/// The jobs of one puzzle. Each is a set of columns for the bottom half, and on large boards a
/// queen for each of the rows nearest the seam.
#[derive(Clone, Debug)]
pub(crate) struct Format1 {
    kind: Kind,
    board: RowMasks,
    /// The rows and the columns that have no given queen.
    free_rows: u32,
    free_columns: u32,
    /// The first row of the bottom half.
    seam: usize,
    /// The columns of the left quarters, which have half of the free ones.
    left: u32,
    /// The columns from which a job chooses those of the bottom half's free rows.
    choosable: u32,
    /// The rows that a job fixes, each with the number of columns left for it.
    fixed_rows: SmallVec<[(usize, u32); 8]>,
    column_sets: u32,
    /// Jobs are shuffled in runs of this many.
    run: u64,
    runs: u64,
    stride: u64,
}

struct ColumnJob {
    /// All columns of the bottom half.
    bottom: u32,
    /// The fixed queens, each with her row.
    queens: SmallVec<[(usize, u32); 8]>,
}

impl Format1 {
    /// `puzzle` is valid, and fits a [`RowMasks`].
    pub(crate) fn new(puzzle: &Queens) -> Self {
        Self::fixing(puzzle, rows_to_fix(puzzle.n - puzzle.given.len()))
    }

    fn fixing(puzzle: &Queens, rows_to_fix: usize) -> Self {
        let n = puzzle.n;
        let kind = match (puzzle.is_plain(), puzzle.fundamental) {
            (true, false) => Kind::Plain,
            (true, true) => Kind::Fundamental,
            (false, _) => Kind::Constrained,
        };
        let free_rows = puzzle.given.iter().fold(span(0..n), |free, at| free & !(1 << at.row));
        let free_columns = puzzle.given.iter().fold(span(0..n), |free, at| free & !(1 << at.col));
        let middle_column = u32::from(kind != Kind::Constrained && n % 2 == 1) << (n / 2);
        let choosable = free_columns & !middle_column;

        let rows: SmallVec<[usize; MAX_SIDE]> = members(free_rows).collect();
        let (top, bottom) = rows.split_at(rows.len().div_ceil(2));
        let fixed_rows: SmallVec<_> = (0..rows_to_fix)
            .map(|turn| match (turn % 2, turn / 2) {
                (0, done) => (top[top.len() - 1 - done], (top.len() - done) as u32),
                (_, done) => (bottom[done], (bottom.len() - done) as u32),
            })
            .collect();
        let column_sets = binomial(choosable.count_ones() as usize, bottom.len());
        let cuts: u64 = fixed_rows.iter().map(|&(_, choices)| u64::from(choices)).product();
        let run = if (FEWEST_ROWS..=MOST_ROWS_FOR_RUNS).contains(&rows.len()) { RUN } else { 1 };
        let runs = if rows.len() < FEWEST_ROWS {
            1
        } else {
            (u64::from(column_sets) * cuts).div_ceil(run)
        };
        let (board, seam) = (RowMasks::of(puzzle), bottom.first().copied().unwrap_or(n));
        let stride = golden_stride(runs);
        Self {
            kind,
            board,
            free_rows,
            free_columns,
            seam,
            left: span(0..members(free_columns).nth(rows.len() / 2).unwrap_or(0)),
            choosable,
            fixed_rows,
            column_sets,
            run,
            runs,
            stride,
        }
    }

    pub(crate) fn len(&self) -> u64 {
        self.run * self.runs
    }

    /// How many jobs with numbers in a row are neighbours on the board too.
    pub(crate) fn run(&self) -> u64 {
        self.run
    }

    /// What the job with this number adds to the subtotal. `join` counts a half pair.
    pub(crate) fn value<S: Simd>(
        &self,
        number: u64,
        simd: S,
        pacer: &mut Pacer,
        join: impl FnMut(&HalfPair, &mut Pacer) -> Result<u128, Stop>,
    ) -> Result<u128, Stop> {
        debug_assert!(number < self.len());
        pacer.spend(4)?;
        if (self.free_rows.count_ones() as usize) < FEWEST_ROWS {
            // An empty board this small has no solution, or one that has every symmetry.
            let eighths = if self.kind == Kind::Fundamental { SYMMETRIES } else { 1 };
            return Ok(eighths * Subproblem::new(&self.board).count(simd, pacer)?);
        }
        // Runs that are alike get numbers far apart, so that any long stretch is a fair sample.
        let run = u128::from(number / self.run) * u128::from(self.stride) % u128::from(self.runs);
        self.value_at(run as u64 * self.run + number % self.run, pacer, join)
    }

    fn value_at(
        &self,
        index: u64,
        pacer: &mut Pacer,
        mut join: impl FnMut(&HalfPair, &mut Pacer) -> Result<u128, Stop>,
    ) -> Result<u128, Stop> {
        let Some(ColumnJob { bottom, queens }) = self.describe(index) else { return Ok(0) };
        let mut count = |mut pair: HalfPair| {
            queens.iter().for_each(|&(row, queen)| pair.place(row, queen));
            join(&pair, pacer)
        };
        let n = self.board.n;
        match self.kind {
            Kind::Constrained => count(HalfPair::new(&self.board, self.seam, self.left, bottom)),
            Kind::Plain => symmetry::half_pairs(n, bottom).map(count).sum(),
            Kind::Fundamental => {
                let all = symmetry::half_pairs(n, bottom).map(count).sum::<Result<u128, _>>()?;
                Ok(all + rotations::count(n, bottom, &queens, pacer)?)
            }
        }
    }

    /// `None` for the numbers that only fill up the last run.
    fn describe(&self, mut digits: u64) -> Option<ColumnJob> {
        let mut choices = SmallVec::<[usize; 8]>::new();
        for &(_, radix) in &self.fixed_rows {
            choices.push((digits % u64::from(radix)) as usize);
            digits /= u64::from(radix);
        }
        let rank = Some(digits as u32).filter(|&rank| rank < self.column_sets)?;
        let chosen = nth_subset(self.choosable, self.free_rows.count_ones() as usize / 2, rank);
        let mut unused = [self.free_columns ^ chosen, chosen];
        let queens = self.fixed_rows.iter().zip(choices).map(|(&(row, _), choice)| {
            let unused = &mut unused[usize::from(row >= self.seam)];
            let queen = singles(*unused).nth(choice).expect("the radix counts these columns");
            *unused ^= queen;
            (row, queen)
        });
        let given_below = members(span(self.seam..self.board.n) & !self.free_rows);
        let bottom = given_below.fold(chosen, |columns, row| columns | self.board.open[row]);
        Some(ColumnJob { bottom, queens: queens.collect() })
    }
}
