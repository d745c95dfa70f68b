//! Every completion of a board whose rows fit in a word.
//!
//! Each open row is a mask of its free squares, and a queen takes at most three bits from it:
//!
//! ```text
//!  row 2    . . Q . . .      distance 0
//!  row 3    x . . . x x      distance 1
//!  row 5    x x . x x .      distance 3
//! ```

use std::ops::ControlFlow::{self, Break, Continue};

use grid::Pos;

use super::branch::{self, Branch, MAX_N, RowAhead, bits_of};
use crate::control::Pacer;
use crate::error::Stop;
use crate::queens::puzzle::Queens;

/// The squares that a queen in a column attacks in a row at some distance. Looking them up is
/// quicker than two shifts by a variable, on x86-64 without BMI2.
static ATTACKED: [[u64; MAX_N]; MAX_N] = {
    let (mut table, mut index) = ([[0; MAX_N]; MAX_N], 0);
    while index < MAX_N * MAX_N {
        let (col, distance) = (index / MAX_N, index % MAX_N);
        table[col][distance] = 1 << col | 1 << col << distance | 1 << col >> distance;
        index += 1;
    }
    table
};

/// Appends the columns of each solution that has these `queens` to `found`, in no order. It gives
/// up, and says so by `false`, on meeting more than `most`.
pub(super) fn list_completions(
    puzzle: &Queens,
    queens: &[Pos],
    most: usize,
    found: &mut Vec<usize>,
    pacer: &mut Pacer,
) -> Result<bool, Stop> {
    let n = puzzle.n;
    debug_assert!(queens.len() < n && n <= MAX_N);
    pacer.spend((n + puzzle.blocked.len() / 8) as u64)?;
    let mut vacant = u64::MAX >> (MAX_N - n);
    let mut rows: Vec<RowAhead> = (0..n as u32).map(|row| RowAhead { row, free: vacant }).collect();
    puzzle.blocked_squares().for_each(|square| rows[square.row].free &= !(1 << square.col));
    let mut columns = vec![0; n];
    for &Pos { row, col } in queens {
        (columns[row], vacant) = (col, vacant ^ 1 << col);
        rows.retain_mut(|open| {
            open.free &= !ATTACKED[col][row.abs_diff(open.row as usize)];
            open.row as usize != row
        });
    }
    let mut stack = vec![RowAhead::default(); rows.len() * rows.len() / 2];
    let mut search = MaskSearch { columns, found, left: most, pacer, stop: None };
    let is_whole = search.fill(&rows, vacant, &mut stack).is_continue();
    search.stop.map_or(Ok(is_whole), Err)
}

struct MaskSearch<'a> {
    columns: Vec<usize>,
    found: &'a mut Vec<usize>,
    /// How many more solutions are wanted.
    left: usize,
    pacer: &'a mut Pacer,
    stop: Option<Stop>,
}

/// `Break` ends the search, at a limit or with too many solutions.
type Flow = ControlFlow<()>;

impl MaskSearch<'_> {
    /// Lists the ways to give `rows` the `vacant` columns. Deeper rows are kept in `stack`.
    fn fill(&mut self, rows: &[RowAhead], vacant: u64, stack: &mut [RowAhead]) -> Flow {
        debug_assert_eq!(rows.len(), vacant.count_ones() as usize);
        if rows.is_empty() {
            return self.record();
        }
        self.spend(1)?;
        match branch::choose(rows, vacant) {
            None => Continue(()),
            Some(Branch::Row(place)) => bits_of(rows[place].free)
                .try_for_each(|col| self.put(rows, place, col, vacant, stack)),
            Some(Branch::Column(col)) => {
                let places =
                    rows.iter().rev().fold(0, |places, open| places << 1 | open.free >> col & 1);
                bits_of(places).try_for_each(|place| self.put(rows, place, col, vacant, stack))
            }
        }
    }

    /// Puts a queen in column `col` of the row at `place`, and fills the others.
    #[inline]
    fn put(
        &mut self,
        rows: &[RowAhead],
        place: usize,
        col: usize,
        vacant: u64,
        stack: &mut [RowAhead],
    ) -> Flow {
        let (queen_row, attacked) = (rows[place].row, &ATTACKED[col]);
        let (others, stack) = stack.split_at_mut(rows.len() - 1);
        let mut is_dead = false;
        for (other, pair) in others.iter_mut().zip(rows.windows(2)) {
            let RowAhead { row, free } = pair[usize::from(pair[0].row >= queen_row)];
            *other =
                RowAhead { row, free: free & !attacked[row.abs_diff(queen_row) as usize % MAX_N] };
            is_dead |= other.free == 0;
        }
        self.columns[queen_row as usize] = col;
        if is_dead { Continue(()) } else { self.fill(others, vacant ^ 1 << col, stack) }
    }

    fn record(&mut self) -> Flow {
        let Some(left) = self.left.checked_sub(1) else { return Break(()) };
        self.left = left;
        self.found.extend(&self.columns);
        self.spend(self.columns.len() as u64 / 8)
    }

    #[inline]
    fn spend(&mut self, units: u64) -> Flow {
        let Err(stop) = self.pacer.spend(units) else { return Continue(()) };
        self.stop = Some(stop);
        Break(())
    }
}
