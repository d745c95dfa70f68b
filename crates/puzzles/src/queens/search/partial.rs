//! A board with some of its queens, in memory that grows with n and not with its square.

use grid::Pos;
use rustc_hash::FxHashSet;

use crate::control::{Booking, BudgetedVec, Pacer, bytes_of_table};
use crate::error::Stop;
use crate::geometry::Turn;
use crate::queens::attacks::AttackedLines;
use crate::queens::puzzle::Queens;
use crate::queens::rules::Rules;
use crate::queens::theorems::standing_queens;
use crate::random::Random;

const EMPTY: usize = usize::MAX;

/// Queens that do not attack each other, and the blocked squares.
///
/// With a turn, queens come and go together with their images, so the board is always symmetric.
#[derive(Debug)]
pub(super) struct PartialBoard {
    pub(super) rules: Rules,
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
    /// The board of a valid puzzle that no theorem refutes.
    pub(super) fn new(puzzle: &Queens, pacer: &mut Pacer) -> Result<Self, Stop> {
        let blocked_bytes = bytes_of_table::<(u32, u32)>(puzzle.blocked.len());
        let mut board = Self {
            rules: puzzle.rules(),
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
        let added = if board.rules.turn.is_some() { standing_queens(puzzle) } else { Vec::new() };
        let added = added.iter().filter(|queen| !puzzle.given.contains(queen));
        for &queen in puzzle.given.iter().chain(added) {
            pacer.spend(1)?;
            board.put_one(queen);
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
    #[inline(always)]
    pub(super) fn allows(&self, row: u32, col: u32) -> bool {
        !self.is_on_diagonal(row, col)
            && !self.blocked.contains(&(row, col))
            && (self.rules.are_classic() || self.variant_allows(square(row, col)))
    }

    #[cold]
    fn variant_allows(&self, square: Pos) -> bool {
        let is_blocked = |at: Pos| self.blocked.contains(&(at.row as u32, at.col as u32));
        !(self.rules.is_toroidal && self.attacks.on_wrapped_diagonal(square)
            || self.rules.leaps(square).iter().any(|to| self.columns[to.row] == to.col)
            || self.rules.attacks_own_image(square)
            || self.rules.orbit(square).skip(1).any(is_blocked))
    }

    #[inline]
    pub(super) fn is_on_diagonal(&self, row: u32, col: u32) -> bool {
        self.attacks.on_diagonal(square(row, col))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, queen: Pos) {
        self.put_one(queen);
        if self.rules.turn.is_some() {
            self.put_images(queen);
        }
    }

    // This and `variant_allows` stay out of line, so that classic queens keep their tight loops.
    #[cold]
    fn put_images(&mut self, queen: Pos) {
        self.rules.orbit(queen).skip(1).for_each(|image| self.put_one(image));
    }

    #[inline(always)]
    fn put_one(&mut self, queen: Pos) {
        debug_assert!(self.columns[queen.row] == EMPTY && !self.attacks.on_column(queen.col));
        debug_assert!(!self.attacks.on_diagonal(queen));
        self.attacks.toggle(queen);
        self.columns[queen.row] = queen.col;
        self.queens += 1;
    }

    /// Takes away the queen of this row, if it has one.
    pub(super) fn lift(&mut self, row: u32) -> Option<Pos> {
        let queen = self.queen_in(row)?;
        for image in self.rules.orbit(queen) {
            self.attacks.toggle(image);
            self.columns[image.row] = EMPTY;
            self.queens -= 1;
        }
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

    /// Vacant lines such that any pairing of the rows with the columns fills the board.
    ///
    /// With a turn, a queen also fills the opposite lines, so one of each pair is drawn. With a
    /// quarter turn she fills the column that has her row's number too, and the other way round, so
    /// half of the numbers are drawn as rows and the others as columns.
    pub(super) fn lines_to_pair(
        &self,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Vacancies, Stop> {
        let Vacancies { mut rows, mut cols } = self.vacancies(pacer)?;
        let (last, half) = (self.columns.len().saturating_sub(1) as u32, rows.len() / 2);
        let pairs = match self.rules.turn {
            None => return Ok(Vacancies { rows, cols }),
            Some(Turn::Half) => half,
            Some(Turn::Quarter) => {
                pacer.spend(half as u64)?;
                random.shuffle(&mut rows[..half]);
                cols[..half / 2].copy_from_slice(&rows[half / 2..half]);
                half / 2
            }
        };
        rows.truncate(pairs);
        cols.truncate(pairs);
        cols.iter_mut().filter(|_| random.one_in(2)).for_each(|col| *col = last - *col);
        Ok(Vacancies { rows, cols })
    }
}

#[inline]
pub(super) const fn square(row: u32, col: u32) -> Pos {
    Pos::new(row as usize, col as usize)
}
