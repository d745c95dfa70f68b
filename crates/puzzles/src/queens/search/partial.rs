//! A board with some of its queens, in memory that grows with n and not with its square.

use grid::Pos;
use rustc_hash::FxHashSet;

use crate::control::{Booking, BudgetedVec, Pacer, bytes_of_table};
use crate::error::Stop;
use crate::queens::attacks::AttackedLines;
use crate::queens::puzzle::Queens;

const EMPTY: usize = usize::MAX;

/// Queens that do not attack each other, and the blocked squares.
#[derive(Debug)]
pub(super) struct PartialBoard {
    columns: BudgetedVec<usize>,
    queens: usize,
    attacks: AttackedLines,
    blocked: FxHashSet<(u32, u32)>,
    _blocked_booking: Booking,
}

/// The rows and the columns that have no queen, in rising order. There are equally many.
#[derive(Debug)]
pub(super) struct Vacancies {
    pub(super) rows: BudgetedVec<u32>,
    pub(super) cols: BudgetedVec<u32>,
}

impl PartialBoard {
    /// The board of a valid puzzle.
    pub(super) fn new(puzzle: &Queens, pacer: &mut Pacer) -> Result<Self, Stop> {
        let blocked_bytes = bytes_of_table::<(u32, u32)>(puzzle.blocked.len());
        let mut board = Self {
            _blocked_booking: pacer.memory().book(blocked_bytes)?,
            columns: BudgetedVec::filled(puzzle.n, EMPTY, pacer)?,
            queens: 0,
            attacks: AttackedLines::none(puzzle.n, pacer)?,
            blocked: FxHashSet::default(),
        };
        board.blocked.try_reserve(puzzle.blocked.len()).map_err(|_| Stop::OutOfMemory)?;
        for square in &puzzle.blocked {
            pacer.spend(1)?;
            board.blocked.insert((square.row as u32, square.col as u32));
        }
        for &queen in &puzzle.given {
            pacer.spend(1)?;
            board.put(queen);
        }
        Ok(board)
    }

    /// Each row's column. It means nothing for a row with no queen.
    pub(super) fn columns(&self) -> &[usize] {
        &self.columns
    }

    pub(super) fn queen_in(&self, row: u32) -> Option<Pos> {
        let col = self.columns[row as usize];
        (col != EMPTY).then_some(Pos::new(row as usize, col))
    }

    /// Whether a queen may stand where this row and column cross, supposing both are vacant.
    #[inline]
    pub(super) fn allows(&self, row: u32, col: u32) -> bool {
        !self.is_on_diagonal(row, col) && !self.blocked.contains(&(row, col))
    }

    #[inline]
    pub(super) fn is_on_diagonal(&self, row: u32, col: u32) -> bool {
        self.attacks.on_diagonal(square(row, col))
    }

    #[inline]
    pub(super) fn put(&mut self, queen: Pos) {
        debug_assert!(self.columns[queen.row] == EMPTY && !self.attacks.on_column(queen.col));
        debug_assert!(!self.attacks.on_diagonal(queen));
        self.attacks.toggle(queen);
        self.columns[queen.row] = queen.col;
        self.queens += 1;
    }

    /// Takes away the queen of this row, if it has one.
    pub(super) fn lift(&mut self, row: u32) -> Option<Pos> {
        let queen = self.queen_in(row)?;
        self.attacks.toggle(queen);
        self.columns[queen.row] = EMPTY;
        self.queens -= 1;
        Some(queen)
    }

    pub(super) fn vacancies(&self, pacer: &mut Pacer) -> Result<Vacancies, Stop> {
        let lines = 0..self.columns.len() as u32;
        let rows = lines.clone().filter(|&row| self.queen_in(row).is_none());
        let cols = lines.filter(|&col| !self.attacks.on_column(col as usize));
        let vacant = self.columns.len() - self.queens;
        Ok(Vacancies {
            rows: BudgetedVec::collect(vacant, rows, pacer)?,
            cols: BudgetedVec::collect(vacant, cols, pacer)?,
        })
    }
}

#[inline]
pub(super) const fn square(row: u32, col: u32) -> Pos {
    Pos::new(row as usize, col as usize)
}
