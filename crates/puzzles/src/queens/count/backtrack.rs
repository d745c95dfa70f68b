//! Counts by backtracking, the tightest row first: the method for small or crowded boards.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use super::jobs::{Counted, Jobs};
use super::masks::{MAX_SIDE, RowMasks, attacks, singles};
use crate::control::{Booking, MemoryBudget, Meter, Pacer};
use crate::error::Stop;
use crate::random::Random;
use crate::simd::{Simd, vectorised};

/// Looking at this many rows is one unit of work. It and the next are set so that a unit takes as
/// long as one of the join, since the choice of method compares them. The benchmark `queens_count`
/// shows a wrong choice in its rows with queens given.
const ROWS_PER_UNIT: u64 = 24;

/// What trying a square costs besides looking at the other rows, in rows.
const ROWS_PER_TRY: u64 = 6;

#[derive(Clone, Copy, Debug, Default)]
struct OpenRow {
    number: u32,
    open: u32,
}

/// The rows that have no queen yet, the tightest last.
#[derive(Clone, Debug)]
pub(super) struct Subproblem {
    rows: Vec<OpenRow>,
}

impl Subproblem {
    pub(super) fn new(board: &RowMasks) -> Self {
        let rows =
            (0..).zip(&board.open[..board.n]).map(|(number, &open)| OpenRow { number, open });
        let mut rows: Vec<OpenRow> = rows.collect();
        // Among equals the middle rows go first, since their queens attack the most squares.
        rows.sort_by_key(|row| {
            std::cmp::Reverse((
                row.open.count_ones(),
                (2 * row.number as usize + 1).abs_diff(board.n),
            ))
        });
        Self { rows }
    }

    pub(super) fn count<S: Simd>(&self, simd: S, pacer: &mut Pacer) -> Result<u128, Stop> {
        let mut stack = [OpenRow::default(); MAX_SIDE * MAX_SIDE / 2];
        let mut search = Backtracker { pacer, unbooked: 0, found: 0 };
        search.pacer.spend(1)?;
        search.branch(simd, &self.rows, &mut stack)?;
        Ok(search.found)
    }

    /// The subproblems that remain after each way to fill the tightest row.
    fn children(&self) -> impl Iterator<Item = Self> {
        self.rows.split_last().into_iter().flat_map(|(&tightest, others)| {
            singles(tightest.open).filter_map(move |queen| {
                let mut rows = others.to_vec();
                narrow(others, tightest.number, queen, &mut rows).then_some(Self { rows })
            })
        })
    }

    /// Subproblems whose counts add up to this one's: `parts` or more, if it branches so far.
    fn divide(self, parts: usize, pacer: &mut Pacer) -> Result<Vec<Self>, Stop> {
        let mut searches = VecDeque::from([self]);
        // The queue is in order of depth, so once its first search is solved, all are.
        while searches.len() < parts && searches.front().is_some_and(|first| !first.rows.is_empty())
        {
            pacer.spend(4)?;
            let first = searches.pop_front();
            searches.extend(first.iter().flat_map(Self::children));
        }
        Ok(searches.into())
    }

    /// Follows one random branch, and scales its work up by the choices passed over. The mean of
    /// many such samples is the work of [`count`](Self::count) (Knuth).
    pub(super) fn sample_work(&self, random: &mut Random) -> f64 {
        let (mut rows, mut next) = (self.rows.clone(), self.rows.clone());
        let (mut branches, mut work) = (1.0, 0.0);
        while let Some(tightest) = rows.pop() {
            next.truncate(rows.len());
            work += branches * cost(tightest, &rows) as f64;
            let alive = singles(tightest.open)
                .filter(|&queen| narrow(&rows, tightest.number, queen, &mut next))
                .fold(0, |alive, queen| alive | queen);
            let choices = alive.count_ones();
            let Some(queen) = singles(alive).nth(random.below(choices.max(1) as usize)) else {
                break;
            };
            narrow(&rows, tightest.number, queen, &mut next);
            std::mem::swap(&mut rows, &mut next);
            branches *= f64::from(choices);
        }
        work / ROWS_PER_UNIT as f64
    }
}

/// A search divided into jobs.
pub(super) struct Subproblems {
    parts: Vec<Subproblem>,
    _booking: Booking,
}

impl Subproblems {
    /// About so many `parts`, or as many as the memory limit allows.
    pub(super) fn new(whole: Subproblem, parts: usize, meter: &Meter) -> Result<Self, Stop> {
        const BYTES_EACH: u64 = size_of::<(Subproblem, [OpenRow; MAX_SIDE])>() as u64;
        // The last division may overshoot by a row's worth.
        let affordable = (meter.memory().left() / BYTES_EACH).saturating_sub(MAX_SIDE as u64);
        let parts = whole.divide(affordable.min(parts as u64) as usize, &mut meter.pacer())?;
        let added = parts.len().saturating_sub(1) as u64;
        Ok(Self { parts, _booking: meter.memory().book(added * BYTES_EACH)? })
    }
}

impl Jobs for Subproblems {
    fn len(&self) -> u64 {
        self.parts.len() as u64
    }

    fn batch_end(&self, job: u64) -> u64 {
        job + 1
    }

    fn memory(&self) -> RangeInclusive<u64> {
        0..=0
    }

    fn counter<S: Simd>(
        &self,
        simd: S,
        _share: u64,
        _budget: &MemoryBudget,
    ) -> impl FnMut(Range<u64>, &mut Pacer) -> Result<Counted, Stop> {
        move |jobs, pacer| {
            Ok(Counted { jobs: 1, sum: self.parts[jobs.start as usize].count(simd, pacer)? })
        }
    }
}

struct Backtracker<'a> {
    pacer: &'a mut Pacer,
    /// Work in rows, too little as yet to be worth booking.
    unbooked: u64,
    found: u128,
}

impl Backtracker<'_> {
    fn branch<S: Simd>(
        &mut self,
        simd: S,
        rows: &[OpenRow],
        stack: &mut [OpenRow],
    ) -> Result<(), Stop> {
        vectorised!(simd, move || {
            let Some((&tightest, others)) = rows.split_last() else {
                self.found += 1;
                return Ok(());
            };
            self.unbooked += cost(tightest, others);
            if self.unbooked >= 64 * ROWS_PER_UNIT {
                self.pacer.spend(std::mem::take(&mut self.unbooked) / ROWS_PER_UNIT)?;
            }
            let (next, stack) = stack.split_at_mut(others.len());
            for queen in singles(tightest.open) {
                if !narrow(others, tightest.number, queen, next) {
                    continue;
                }
                match next {
                    [last] => self.found += u128::from(last.open.count_ones()),
                    _ => self.branch(simd, next, stack)?,
                }
            }
            Ok(())
        })
    }
}

/// The work of trying every square of a row, in rows.
#[inline(always)]
fn cost(tightest: OpenRow, others: &[OpenRow]) -> u64 {
    u64::from(tightest.open.count_ones()) * (others.len() as u64 + ROWS_PER_TRY)
}

/// Writes to `next` what a queen leaves of `rows`, the tightest last. False if that is a dead end:
/// a row or a column has no square left.
#[inline(always)]
fn narrow(rows: &[OpenRow], queen_row: u32, queen: u32, next: &mut [OpenRow]) -> bool {
    let Some(last) = rows.len().checked_sub(1) else { return true };
    debug_assert!(queen.is_power_of_two() && next.len() == rows.len());
    // A row's number of open squares is packed above its place, so that one `min` finds both.
    let (mut tightest, mut columns) = (u32::MAX, 0);
    for ((place, row), next) in (0..).zip(rows).zip(&mut *next) {
        let open = row.open & !attacks(queen, row.number.abs_diff(queen_row) as usize);
        *next = OpenRow { open, ..*row };
        tightest = tightest.min(open.count_ones() << 8 | place);
        columns |= open;
    }
    next.swap(tightest as u8 as usize, last);
    (tightest >> 8 != 0) & (columns.count_ones() as usize >= rows.len())
}
