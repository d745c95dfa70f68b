//! A random completion of a roomy board, in linear time.
//!
//! As in Sosič and Gu's QS4, nearly all queens go down greedily in a random permutation, and
//! swaps make room for the last few.

use super::partial::{PartialBoard, Vacancies, square};
use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;
use crate::random::Random;

/// How many vacant rows, and how many vacant columns, one swap tries. The last few vacancies
/// are all there is to try, and more would only slow the first swaps of a crowded board.
const OFFERS: usize = 8;

/// How many reads of memory are started together: more than a core can have in flight. The
/// benchmark `queens_search`, "queens 10^7", measures it.
const BATCH: usize = 128;

/// The last few queens take about as many swaps on a small board as on a large one. So every board
/// gets the effort of this many more queens.
const ENDGAME_QUEENS: u64 = 4096;

/// Tries to fill every vacant row, and tells whether it did. If not, the board is as it was.
///
/// It gives up after work in proportion to `patience` and to the number of queens.
pub(super) fn scatter(
    board: &mut PartialBoard,
    patience: usize,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<bool, Stop> {
    let left = board.lines_to_pair(random, pacer)?;
    let movable = BudgetedVec::collect(left.rows.len(), left.rows.iter().copied(), pacer)?;
    let effort = (movable.len() as u64 + ENDGAME_QUEENS).saturating_mul(patience as u64);
    let mut attempt = Scattering { board, left, effort, random, pacer };
    attempt.shuffle_columns()?;
    while attempt.pair_up()? {}
    while !attempt.left.rows.is_empty() {
        if attempt.effort == 0 {
            for &row in movable.iter() {
                attempt.pacer.spend(1)?;
                attempt.board.lift(row);
            }
            return Ok(false);
        }
        let row = movable[attempt.random.below(movable.len())];
        attempt.swap_with(row)?;
    }
    Ok(true)
}

struct Scattering<'a> {
    board: &'a mut PartialBoard,
    left: Vacancies,
    effort: u64,
    random: &'a mut Random,
    pacer: &'a mut Pacer,
}

impl Scattering<'_> {
    /// [`Random::shuffle`], but heeding the limits, and drawing a batch of places before it
    /// swaps any, so that their cache misses overlap.
    fn shuffle_columns(&mut self) -> Result<(), Stop> {
        let cols = &mut self.left.cols;
        let mut places = [0; BATCH];
        for first in (0..cols.len()).step_by(BATCH) {
            let batch = first..cols.len().min(first + BATCH);
            self.pacer.spend(batch.len() as u64)?;
            for (place, last) in places.iter_mut().zip(batch.clone()) {
                *place = self.random.below(last + 1);
            }
            for (&place, last) in places.iter().zip(batch) {
                cols.swap(last, place);
            }
        }
        Ok(())
    }

    /// Offers each vacant row one vacant column, and tells whether another round is worthwhile.
    fn pair_up(&mut self) -> Result<bool, Stop> {
        let Vacancies { rows, cols } = &mut self.left;
        let (offered, mut refused) = (rows.len(), 0);
        for first in (0..offered).step_by(BATCH) {
            let batch = first..offered.min(first + BATCH);
            self.pacer.spend(batch.len() as u64)?;
            // Sorted first without a branch on the outcome, so that the cache misses overlap.
            let (mut hopeful, mut hopefuls) = ([(0, 0); BATCH], 0);
            for pair in batch {
                let (row, col) = (rows[pair], cols[pair]);
                let is_attacked = self.board.is_on_diagonal(row, col);
                (rows[refused], cols[refused], hopeful[hopefuls]) = (row, col, (row, col));
                refused += usize::from(is_attacked);
                hopefuls += usize::from(!is_attacked);
            }
            for &(row, col) in &hopeful[..hopefuls] {
                if self.board.allows(row, col) {
                    self.board.put(square(row, col));
                } else {
                    (rows[refused], cols[refused]) = (row, col);
                    refused += 1;
                }
            }
        }
        rows.truncate(refused);
        cols.truncate(refused);
        if refused > 1 {
            cols.rotate_left(self.random.below(refused - 1) + 1);
        }
        self.effort = self.effort.saturating_sub(offered as u64);
        Ok(refused < offered && self.effort > 0)
    }

    /// Lifts the queen of `donor`, and offers her column to a vacant row and her row to a vacant
    /// column. If both are taken, that is one queen more. If one is, the vacancy has moved.
    fn swap_with(&mut self, donor: u32) -> Result<(), Stop> {
        self.effort = self.effort.saturating_sub(OFFERS as u64);
        self.pacer.spend(OFFERS as u64)?;
        let Self { board, left: Vacancies { rows, cols }, random, .. } = self;
        let Some(queen) = board.lift(donor) else { return Ok(()) };
        let freed = queen.col as u32;

        let row_taker = pick(rows, random, |row| board.allows(row, freed));
        if let Some(taker) = row_taker {
            board.put(square(rows.swap_remove(taker), freed));
        }
        let col_taker = pick(cols, random, |col| board.allows(donor, col));
        if let Some(taker) = col_taker {
            board.put(square(donor, cols.swap_remove(taker)));
        }
        match (row_taker, col_taker) {
            (Some(_), Some(_)) => {}
            (Some(_), None) => rows.push(donor)?,
            (None, Some(_)) => cols.push(freed)?,
            (None, None) => board.put(queen),
        }
        Ok(())
    }
}

/// The place of a line that `fits`, among a few neighbours in the list chosen at random.
fn pick(lines: &[u32], random: &mut Random, fits: impl Fn(u32) -> bool) -> Option<usize> {
    let first = random.below(lines.len());
    (first..lines.len()).chain(0..first).take(OFFERS).find(|&place| fits(lines[place]))
}
