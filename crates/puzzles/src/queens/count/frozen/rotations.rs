//! Counts the solutions that a rotation leaves unchanged. Frozen by every format.
//!
//! By Burnside's lemma, the number of fundamental solutions is the mean, over the eight
//! symmetries, of the number of solutions that each leaves unchanged. From n = 2 no reflection
//! leaves any, and what a quarter turn leaves unchanged a half turn does too.

use crate::control::Pacer;
use crate::error::Stop;
use crate::queens::count::masks::{MAX_SIDE, RowMasks, mirror, singles, span};

/// A fundamental count is the mean of one count for each symmetry of the board.
pub(crate) const SYMMETRIES: u128 = 8;

/// How many sets of bottom columns have a [`count`]: those that take one column of each mirror
/// pair, and of the outermost pair the left. `n` is at least 2.
pub(crate) fn column_sets(n: usize) -> u64 {
    1 << (n / 2 - 1)
}

/// One of the [`column_sets`]. Bit `i` of its number takes column `n - 2 - i` for column `i + 1`.
pub(crate) fn column_set(n: usize, number: u64) -> u32 {
    debug_assert!(number < column_sets(n));
    let on_the_right = (number as u32) << 1;
    span(0..n / 2) & !on_the_right | mirror(on_the_right, n)
}

/// The sum over the three rotations, for the solutions of an empty board that have these `bottom`
/// columns and these `queens`, and for their mirror images.
pub(crate) fn count(
    n: usize,
    bottom: u32,
    queens: &[(usize, u32)],
    pacer: &mut Pacer,
) -> Result<u128, Stop> {
    let mut board = RowMasks::empty(n);
    let top = mirror(bottom, n);
    if top & bottom != 0 || top < bottom {
        return Ok(0);
    }
    if n % 2 == 1 {
        board.place(n / 2, 1 << (n / 2));
    }
    queens.iter().for_each(|&(row, queen)| board.place(row, queen));
    if board.open[..n].contains(&0) {
        return Ok(0);
    }
    for row in 0..n / 2 {
        // A queen on a long diagonal would attack her own image.
        let long_diagonals = span(row..row + 1) | span(n - 1 - row..n - row);
        board.open[row] &= mirror(board.open[n - 1 - row], n) & !long_diagonals;
    }
    let mut search = HalfTurns { board, columns: [n / 2; MAX_SIDE], pacer };
    Ok(2 * u128::from(search.fill(n / 2, top, 0, 0)?))
}

/// Fills the top half from the middle outwards, and with each queen places her image.
struct HalfTurns<'a> {
    board: RowMasks,
    columns: [usize; MAX_SIDE],
    pacer: &'a mut Pacer,
}

impl HalfTurns<'_> {
    /// The diagonals in use are numbered `n - 1 + column - row` and `column + row`.
    fn fill(&mut self, rows: usize, free: u32, falling: u64, rising: u64) -> Result<u64, Stop> {
        let last = self.board.n - 1;
        let Some(row) = rows.checked_sub(1) else {
            let has_quarter_turn =
                (0..=last).all(|row| self.columns[self.columns[row]] == last - row);
            return Ok(if has_quarter_turn { 3 } else { 1 });
        };
        self.pacer.spend(1)?;
        let with_image = |diagonal: usize| 1u64 << diagonal | 1 << (2 * last - diagonal);
        let attacked = (falling >> (last - row) | rising >> row) as u32;
        let mut total = 0;
        for queen in singles(self.board.open[row] & free & !attacked) {
            let column = queen.trailing_zeros() as usize;
            (self.columns[row], self.columns[last - row]) = (column, last - column);
            let (falling, rising) =
                (falling | with_image(last + column - row), rising | with_image(column + row));
            total += self.fill(row, free ^ queen, falling, rising)?;
        }
        Ok(total)
    }
}
