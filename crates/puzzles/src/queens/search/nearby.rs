//! Every other solution of a large board, starting with those nearest to the one found.
//!
//! A few of its queens are lifted and their rows filled in every other way. When those ways run
//! out, twice as many are lifted. On a roomy board they do not run out, so the search stays small.

use grid::Pos;
use rustc_hash::FxHashSet;

use super::partial::PartialBoard;
use super::tight::{ExactCompletions, TightLines};
use crate::control::{BudgetedVec, Pacer};
use crate::error::Error;
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Nearby {
    /// The rows whose queens were not given and have not been lifted yet.
    settled: BudgetedVec<u32>,
    lifted: usize,
    first_lift: usize,
    /// Where the queens lifted last stood. A solution that has them all was listed before.
    newest: FxHashSet<Pos>,
    search: Option<ExactCompletions>,
}

impl Nearby {
    /// Starts from a full board, on which the queens of the `movable` rows were not given.
    pub(super) fn new(movable: BudgetedVec<u32>, first_lift: usize) -> Self {
        Self { settled: movable, lifted: 0, first_lift, newest: FxHashSet::default(), search: None }
    }

    /// Moves on to the next solution, and tells whether there was one.
    pub(super) fn advance(
        &mut self,
        board: &mut PartialBoard,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<bool, Error> {
        loop {
            while let Some(search) = &mut self.search
                && search.advance(pacer)?
            {
                let unmoved = search.queens().filter(|queen| self.newest.contains(queen)).count();
                if unmoved < self.newest.len() {
                    return Ok(true);
                }
            }
            if self.settled.is_empty() {
                return Ok(false);
            }
            self.search = None;
            let staying = self.settled.len().saturating_sub(self.lifted.max(self.first_lift));
            self.newest =
                self.settled[staying..].iter().filter_map(|&row| board.lift(row)).collect();
            self.settled.truncate(staying);
            self.lifted += self.newest.len();
            self.search = Some(TightLines::whole(board, pacer)?.into_search(random, pacer)?);
        }
    }

    /// The queens that complete the board to the present solution.
    pub(super) fn queens(&self) -> impl Iterator<Item = Pos> {
        self.search.iter().flat_map(ExactCompletions::queens)
    }
}
