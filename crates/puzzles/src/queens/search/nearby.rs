//! Every other solution of a large board, starting with those nearest to the one found.
//!
//! A few of its queens are lifted and their rows filled in every other way. When those ways run
//! out, twice as many are lifted. On a roomy board they do not run out, so the search stays small.

use grid::Pos;
use rustc_hash::FxHashSet;

use super::partial::{PartialBoard, square};
use super::tight::{ExactCompletions, TightLines};
use crate::control::{BudgetedVec, Pacer};
use crate::error::{Error, Stop};
use crate::random::{INDEPENDENT_CHANGES, Random};

/// On a roomy board, one pair of queens in about fifty can swap columns. This many pairs leave a
/// wide margin for blocked squares.
const PAIRS_TO_TRY: usize = 1 << 16;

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

    /// Whether enough pairs of queens on the full `board` can swap their columns, each pair
    /// whatever the others do, to prove that the solutions are many.
    pub(super) fn has_many_swaps(
        &self,
        board: &PartialBoard,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        debug_assert_eq!(self.lifted, 0);
        let rows = &self.settled;
        let pairs = (1..rows.len()).flat_map(|apart| rows.iter().zip(&rows[apart..]));
        let (rules, mut claimed, mut swaps) = (board.rules, Vec::new(), 0);
        for (&one, &other) in pairs.take(PAIRS_TO_TRY) {
            pacer.spend(1)?;
            let column = |row: u32| board.columns()[row as usize] as u32;
            let swapped = [(one, column(other)), (other, column(one))];
            let before = claimed.len();
            let claim = |&(row, col): &(u32, u32)| {
                let clashes = |&taken| rules.attacks(taken, square(row, col));
                let is_open = board.allows(row, col) && !claimed.iter().any(clashes);
                if is_open {
                    claimed.extend(rules.orbit(square(row, col)));
                }
                is_open
            };
            if swapped.iter().all(claim) {
                swaps += 1;
            } else {
                claimed.truncate(before);
            }
            if swaps == INDEPENDENT_CHANGES {
                return Ok(true);
            }
        }
        Ok(false)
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
            let rules = board.rules;
            let lifted = self.settled[staying..].iter().filter_map(|&row| board.lift(row));
            self.newest = lifted.map(|queen| rules.representative(queen)).collect();
            self.lifted += self.settled.len() - staying;
            self.settled.truncate(staying);
            // With a turn, these rows may all have been emptied together with earlier ones.
            if !self.newest.is_empty() {
                self.search = Some(TightLines::whole(board, pacer)?.into_search(random, pacer)?);
            }
        }
    }

    /// The queens that complete the board to the present solution.
    pub(super) fn queens(&self) -> impl Iterator<Item = Pos> {
        self.search.iter().flat_map(ExactCompletions::queens)
    }
}
