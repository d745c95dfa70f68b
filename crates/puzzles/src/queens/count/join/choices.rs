//! One case of a half, in the form in which it is listed: column by column.

use super::cache::QuarterKey;
use super::quarter::{Column, MAX_ROWS, PADDING};
use super::signature::BitLayout;
use super::word_list::ListError;
use crate::queens::count::frozen::format1::edge_score;
use crate::queens::count::half_pair::{Case, HalfBoard};
use crate::queens::count::masks::{members, span};

/// The rows and columns of a case, without those whose queens have no choice.
pub(super) struct Choices<'a> {
    layout: &'a BitLayout,
    n: usize,
    /// How many rows have a choice, and as many columns.
    pub(super) rows: usize,
    row_set: u32,
    /// For each of those rows, its open columns, and its digit in the pattern of the half's edge.
    open: [u32; MAX_ROWS],
    digits: [u32; MAX_ROWS],
    /// The columns of the first quarter and of the second.
    pub(super) quarters: [u32; 2],
    /// The diagonals of the queens set aside, and their digits.
    pub(super) settled: u64,
    settled_digits: u32,
}

impl<'a> Choices<'a> {
    /// `None` if the case plainly has no placement.
    pub(super) fn new(
        half: &HalfBoard,
        case: &Case,
        layout: &'a BitLayout,
    ) -> Result<Option<Self>, ListError> {
        let mut board = case.board.clone();
        let (n, mut row_set) = (board.n, span(half.rows.clone()));
        let digit = |row| 1u32 << if half.rows.start == 0 { row } else { n - 1 - row };
        let (mut settled, mut settled_digits) = (0, 0);
        while let Some(row) = members(row_set).find(|&row| board.open[row].is_power_of_two()) {
            let queen = board.open[row];
            settled |= layout.square(row, queen.trailing_zeros() as usize);
            settled_digits |= if queen & case.quarter == 0 { 0 } else { digit(row) };
            board.place(row, queen);
            row_set ^= 1 << row;
        }
        let free = members(row_set).fold(0, |free, row| free | board.open[row]);
        let rows = row_set.count_ones() as usize;
        if free.count_ones() as usize != rows {
            return Ok(None);
        } else if rows > MAX_ROWS {
            return Err(ListError::TooLarge);
        }
        let [mut open, mut digits] = [[0; MAX_ROWS]; 2];
        for (place, row) in members(row_set).enumerate() {
            (open[place], digits[place]) = (board.open[row], digit(row));
        }
        let quarters = [free & case.quarter, free & !case.quarter];
        Ok(Some(Self { layout, n, rows, row_set, open, digits, quarters, settled, settled_digits }))
    }

    /// Some of the columns. From one job to the next those on the left change most, so they
    /// come last.
    pub(super) fn columns(&self, mut set: u32) -> impl Iterator<Item = Column> {
        std::iter::from_fn(move || {
            let column = set.checked_ilog2()?;
            set ^= 1 << column;
            let mut described = Column::default();
            for (place, row) in members(self.row_set).enumerate() {
                described.open_rows |= (self.open[place] >> column & 1) << place;
                described.squares[place] = self.layout.square(row, column as usize) | PADDING;
            }
            Some(described)
        })
    }

    /// The key of the quarter with these columns, if the half is low enough for the cache.
    pub(super) fn key(&self, columns: u32) -> QuarterKey {
        QuarterKey { rows: self.row_set, open: std::array::from_fn(|row| self.open[row] & columns) }
    }

    /// Roughly how many placements there would be if queens did not attack along diagonals.
    pub(super) fn rook_placements(&self) -> f32 {
        let share_open = |open: &u32| open.count_ones() as f32 / self.rows as f32;
        let rows = self.open[..self.rows].iter().zip(1u8..);
        rows.map(|(open, unused)| share_open(open) * f32::from(unused)).product()
    }

    /// The score of the halves whose first quarter fills this set of rows.
    #[inline(always)]
    pub(super) fn score(&self, set: u32) -> u32 {
        edge_score(
            members(set).fold(self.settled_digits, |pattern, row| pattern | self.digits[row]),
            self.n,
        )
    }
}
