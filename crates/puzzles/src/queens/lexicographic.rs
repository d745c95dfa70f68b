//! The solutions of the empty board in lexicographic order, by backtracking row by row.

use grid::Pos;

use super::attacks::AttackedLines;
use crate::control::{BudgetedVec, Pacer};
use crate::error::{Error, Stop};
use crate::placement::{Placement, PlacementSearch};

#[derive(Clone, Debug)]
pub(super) struct Lexicographic {
    attacks: AttackedLines,
    columns: BudgetedVec<usize>,
    has_started: bool,
}

impl Lexicographic {
    pub(super) fn new(n: usize, pacer: &mut Pacer) -> Result<Self, Stop> {
        let (columns, attacks) =
            (BudgetedVec::filled(n, 0, pacer)?, AttackedLines::none(n, pacer)?);
        Ok(Self { attacks, columns, has_started: false })
    }

    /// The next solution's columns. It must not be called again after `None` or a stop.
    pub(super) fn advance(&mut self, pacer: &mut Pacer) -> Result<Option<&[usize]>, Stop> {
        let n = self.columns.len();
        let is_resumed = std::mem::replace(&mut self.has_started, true);
        let mut from = if is_resumed { self.retreat(n) } else { Some(Pos::new(0, 0)) };
        while let Some(square) = from {
            if square.row == n {
                return Ok(Some(&self.columns));
            }
            pacer.spend(1 + n as u64 / 256)?;
            from = match self.attacks.next_safe(square) {
                Some(queen) => {
                    self.attacks.toggle(queen);
                    self.columns[queen.row] = queen.col;
                    Some(Pos::new(queen.row + 1, 0))
                }
                None => self.retreat(square.row),
            };
        }
        Ok(None)
    }

    /// Lifts the queen of the row above `row`, and gives the square after hers.
    #[inline]
    fn retreat(&mut self, row: usize) -> Option<Pos> {
        let row = row.checked_sub(1)?;
        let col = self.columns[row];
        self.attacks.toggle(Pos::new(row, col));
        Some(Pos::new(row, col + 1))
    }
}

impl PlacementSearch for Lexicographic {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error> {
        let Some(columns) = self.advance(pacer)? else { return Ok(None) };
        let columns = BudgetedVec::collect(columns.len(), columns.iter().copied(), pacer)?;
        Ok(Some(Placement::from_columns(columns.into_vec())))
    }
}
