//! The solutions on a torus, starting with those that a formula gives.
//!
//! In a *linear* solution each queen is the same number of columns on from the one above. That
//! *slope* serves if it, one more and one less all have no factor in common with n. So 2 always
//! does, where Pólya's theorem allows any solution.
//!
//! ```text
//!  Q . . . .
//!  . . Q . .
//!  . . . . Q      slope 2, offset 0
//!  . Q . . .
//!  . . . Q .
//! ```

use std::ops::Range;

use grid::Pos;
use rustc_hash::FxHashSet;

use super::puzzle::Queens;
use super::search::Completions;
use super::theorems::standing_queens;
use crate::control::{Booking, BudgetedVec, Pacer, bytes_of_table};
use crate::error::{Error, Stop};
use crate::geometry::Turn;
use crate::placement::{Placement, PlacementSearch};
use crate::random::Random;

/// Visits each solution of a toroidal puzzle that no theorem refutes.
#[derive(Debug)]
pub(super) struct TorusSolutions {
    puzzle: Queens,
    standing: Vec<Pos>,
    /// Those yet to be tried. They count on past n, so that a seed can start them anywhere.
    slopes: Range<u64>,
    offsets: Range<u64>,
    first_offset: u64,
    slope: u64,
    /// The offsets with which this slope meets a blocked square.
    barred: FxHashSet<u64>,
    _booking: Booking,
    search: Option<Completions>,
}

impl TorusSolutions {
    pub(super) fn new(puzzle: &Queens, pacer: &Pacer) -> Result<Self, Stop> {
        let n = puzzle.n as u64;
        let mut random = puzzle.seed.map(Random::new);
        let mut draw = || random.as_mut().map_or(0, |random| random.below_u64(n));
        let (first_slope, first_offset) = (draw(), draw());
        Ok(Self {
            _booking: pacer
                .memory()
                .book(bytes_of_table::<u64>(puzzle.blocked.len().min(puzzle.n)))?,
            puzzle: puzzle.clone(),
            standing: standing_queens(puzzle),
            slopes: first_slope..first_slope + n,
            offsets: 0..0,
            first_offset,
            slope: 0,
            barred: FxHashSet::default(),
            search: None,
        })
    }

    fn next_linear(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Stop> {
        let n = self.puzzle.n as u64;
        loop {
            if let Some(offset) = self.offsets.find(|offset| !self.barred.contains(&(offset % n))) {
                let columns = linear(n, self.slope, offset % n);
                let columns = BudgetedVec::collect(self.puzzle.n, columns, pacer)?;
                return Ok(Some(Placement::from_columns(columns.into_vec())));
            }
            let Some(slope) = self.slopes.next() else { return Ok(None) };
            pacer.spend(1)?;
            self.slope = slope % n;
            let offset_of = |at: &Pos| (at.col as u64 + (n - self.slope) * at.row as u64) % n;
            let fixed = self.standing.first().map(offset_of);
            if self.standing.iter().all(|queen| Some(offset_of(queen)) == fixed)
                && self.slope_serves()
            {
                pacer.spend(self.puzzle.blocked.len() as u64 / 8)?;
                self.barred = self.puzzle.blocked.iter().map(offset_of).collect();
                self.offsets =
                    fixed.map_or(self.first_offset..self.first_offset + n, |at| at..at + 1);
            }
        }
    }

    /// A half turn asks only for the centre, which is among the standing queens.
    fn slope_serves(&self) -> bool {
        let (n, slope, rules) = (self.puzzle.n as u64, self.slope, self.puzzle.rules());
        let attacks_below = |rows: usize| {
            rules.attacks(Pos::new(0, 0), Pos::new(rows, (slope * rows as u64 % n) as usize))
        };
        (rules.turn != Some(Turn::Quarter) || (slope * slope + 1) % n == 0)
            && [slope + n - 1, slope, slope + 1].iter().all(|&step| inverse(step, n).is_some())
            && !rules.leaper.is_some_and(|by| attacks_below(by.short()) || attacks_below(by.long()))
    }
}

impl PlacementSearch for TorusSolutions {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error> {
        if let Some(placement) = self.next_linear(pacer)? {
            return Ok(Some(placement));
        }
        let search = match &mut self.search {
            Some(search) => search,
            None => self.search.insert(Completions::new(&self.puzzle, pacer)?),
        };
        while let Some(placement) = search.next(pacer)? {
            let (n, columns) = (self.puzzle.n as u64, placement.columns());
            let (first, second) = (columns[0] as u64, columns[1] as u64);
            if !linear(n, (second + n - first) % n, first)
                .take(columns.len())
                .eq(columns.iter().copied())
            {
                return Ok(Some(placement));
            }
        }
        Ok(None)
    }
}

/// The columns, without end.
fn linear(n: u64, slope: u64, offset: u64) -> impl Iterator<Item = usize> {
    let next = move |&col: &u64| Some(if col + slope < n { col + slope } else { col + slope - n });
    std::iter::successors(Some(offset), next).map(|col| col as usize)
}

/// The number that gives 1 modulo `n` when multiplied by `value`, if there is one (Euclid).
pub(super) fn inverse(value: u64, n: u64) -> Option<u64> {
    let (mut larger, mut smaller) = ((n as i64, 0), ((value % n) as i64, 1));
    while smaller.0 != 0 {
        let times = larger.0 / smaller.0;
        (larger, smaller) = (smaller, (larger.0 - times * smaller.0, larger.1 - times * smaller.1));
    }
    (larger.0 == 1).then(|| i64::rem_euclid(larger.1, n as i64) as u64)
}
