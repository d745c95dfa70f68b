//! The solutions in lexicographic order, which is the order of backtracking row by row.
//!
//! Filling the rows in order can spend hours under one early mistake, which filling the tightest
//! line first refutes at once. So only the first rows are walked. Below each queen of the walk, the
//! other search lists the solutions in its own order, and they are sorted. If they are too many
//! for a batch, the walk goes one row deeper.
//!
//! ```text
//!  0 2 4 1 3 8 10 12 14 . .     too many: go deeper
//!  0 2 4 1 3 8 10 12 14 5 .     none: skip the branch
//!  0 2 4 1 3 8 10 12 14 6 .     too many: go deeper ...
//! ```

mod branch;
mod masks;

use super::puzzle::Queens;
use super::search::Completions;
use super::steps::QueensSteps;
use crate::control::{Booking, BudgetedVec, Pacer, bytes_of};
use crate::error::{Error, Stop};
use crate::placement::{Placement, PlacementSearch};
use crate::step::Step;

/// The most queens in a batch, over all its solutions. A branch that overflows is searched again,
/// so large batches waste less, and this is as large as stays in cache. The benchmark
/// `queens_search`, "queens in order", measures it.
const BATCH_QUEENS: usize = 1 << 16;

/// A batch holds at most this many times the solutions listed so far, so that the first come early.
const BATCH_GROWTH: usize = 4;

/// On a board too wide for masks, this many last rows are walked to the end. That takes some
/// thousand steps at most, which is less than it costs to set up a search.
const WALKED_ROWS: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Lexicographic {
    puzzle: Queens,
    walk: QueensSteps,
    /// The columns of the solutions in one branch, end to end.
    batch: Vec<usize>,
    /// Where those that are yet to be handed out start, the first in order at the back.
    waiting: Vec<usize>,
    listed: usize,
    booking: Booking,
}

impl Lexicographic {
    /// The solutions of a valid puzzle, with no regard to `fundamental` or a seed.
    pub(super) fn new(puzzle: &Queens, pacer: &mut Pacer) -> Result<Self, Stop> {
        Ok(Self {
            walk: QueensSteps::new(puzzle, pacer)?,
            puzzle: Queens { fundamental: false, seed: None, ..puzzle.clone() },
            batch: Vec::new(),
            waiting: Vec::new(),
            listed: 0,
            booking: pacer.memory().empty_booking(),
        })
    }

    /// Makes a batch of the branch that the walk has entered, and tells whether all of it fitted.
    fn list_branch(&mut self, pacer: &mut Pacer) -> Result<bool, Error> {
        let (n, queens) = (self.puzzle.n, self.walk.queens());
        let most = self.listed.saturating_mul(BATCH_GROWTH).min(BATCH_QUEENS / n);
        self.booking.resize(bytes_of::<usize>(most * (n + 1)))?;
        self.batch.clear();
        self.batch.reserve_exact(most * n);
        if n <= branch::MAX_N {
            return Ok(masks::list_completions(
                &self.puzzle,
                queens,
                most,
                &mut self.batch,
                pacer,
            )?);
        } else if n - queens.len() <= WALKED_ROWS {
            return Ok(false);
        }
        let mut search = Completions::new(&self.puzzle.clone().place(queens), pacer)?;
        while let Some(solution) = search.next(pacer)? {
            if self.batch.len() == most * n {
                return Ok(false);
            }
            self.batch.extend(solution.columns());
        }
        Ok(true)
    }

    /// The columns of the next solution.
    fn advance(&mut self, pacer: &mut Pacer) -> Result<Option<Vec<usize>>, Error> {
        let n = self.puzzle.n;
        loop {
            if let Some(start) = self.waiting.pop() {
                return Ok(Some(self.batch[start..][..n].to_vec()));
            }
            pacer.spend(1 + n as u64 / 256)?;
            match self.walk.next() {
                None => return Ok(None),
                Some(Step::Solved) => {
                    let mut columns = BudgetedVec::filled(n, 0, pacer)?;
                    self.walk.queens().iter().for_each(|queen| columns[queen.row] = queen.col);
                    return Ok(Some(columns.into_vec()));
                }
                Some(Step::Place(_))
                    if self.walk.has_choices_below() && self.list_branch(pacer)? =>
                {
                    self.walk.skip_branch();
                    self.waiting.extend((0..self.batch.len()).step_by(n));
                    let columns = |start: usize| &self.batch[start..][..n];
                    self.waiting.sort_unstable_by(|&one, &other| columns(other).cmp(columns(one)));
                }
                Some(_) => {}
            }
        }
    }
}

impl PlacementSearch for Lexicographic {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error> {
        let columns = self.advance(pacer)?;
        self.listed = self.listed.saturating_add(1);
        Ok(columns.map(Placement::from_columns))
    }
}
