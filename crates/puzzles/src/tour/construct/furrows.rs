//! Tours of plain boards by a piece that can step to the next square, row after row.
//!
//! ```text
//! open           closed         closed, by a king
//! > > > > v      > > > > v      > > > > v
//! v < < < <      ^ v < < <      ^ v v v v      Each of the last columns
//! > > > > .      ^ > > > v      ^ < \ \ \      is left diagonally.
//!                ^ < < < <
//! ```

use grid::{Offset, Pos, Size};

use crate::geometry::Leaper;
use crate::tour::conditions::Conditions;
use crate::tour::path::Route;

/// `None` unless the board is plain, and at most one step is given that a cycle can be turned to.
pub(super) fn build(conditions: &Conditions) -> Option<Route> {
    let Conditions { size, ref leapers, closed, len, ref holes, ref pinned, .. } = *conditions;
    let has = |leaper| leapers.as_slice().contains(&leaper);
    if !has(Leaper::WAZIR) || !holes.is_empty() || pinned.len() > 1 {
        return None;
    }
    let board = OrientedBoard::of(size, size.rows % 2 == 1);
    let has_cycle =
        size.rows.min(size.cols) > 1 && (board.rows.is_multiple_of(2) || has(Leaper::FERZ));
    match pinned.first_key_value() {
        None if !closed => Some(board.furrows(board.rows, 0)),
        None => has_cycle.then(|| board.cycle()),
        Some((&step, &square)) => has_cycle.then(|| {
            let (before, after) =
                board.cycle().split_at((board.index_in_cycle(square) + len + 1 - step) % len);
            after.then(before)
        }),
    }
}

/// The board, transposed if need be.
#[derive(Clone, Copy)]
struct OrientedBoard {
    rows: usize,
    cols: usize,
    is_transposed: bool,
}

impl OrientedBoard {
    fn of(size: Size, is_transposed: bool) -> Self {
        let Size { rows, cols } = if is_transposed { size.transposed() } else { size };
        Self { rows, cols, is_transposed }
    }

    /// Turns a row and a column into those of the real board, and back.
    fn orient<T>(self, (row, col): (T, T)) -> (T, T) {
        if self.is_transposed { (col, row) } else { (row, col) }
    }

    fn repeated(self, squares: &[(usize, usize)], times: usize, stride: (isize, isize)) -> Route {
        let squares: Vec<Pos> = squares.iter().map(|&square| self.orient(square).into()).collect();
        Route::from(squares).repeated(times, Offset::from(self.orient(stride)))
    }

    /// The first `rows` rows from column `left` on, to the right and to the left in turn.
    fn furrows(self, rows: usize, left: usize) -> Route {
        let width = self.cols - left;
        let there = |row| self.repeated(&[(row, left)], width, (0, 1));
        let pair = || there(0).then(self.repeated(&[(1, self.cols - 1)], width, (0, -1)));
        let pairs = if rows < 2 {
            Route::default()
        } else {
            pair().repeated(rows / 2, self.orient((2, 0)).into())
        };
        if rows.is_multiple_of(2) { pairs } else { pairs.then(there(rows - 1)) }
    }

    /// The rows that the cycle has furrows in. The two others, if any, need a king.
    fn furrowed_rows(self) -> usize {
        self.rows - 2 * (self.rows % 2)
    }

    fn cycle(self) -> Route {
        let (bottom, right) = (self.rows - 1, self.cols - 1);
        let mut route = self.furrows(self.furrowed_rows(), 1);
        if self.furrowed_rows() < self.rows {
            route =
                route.then(self.repeated(&[(bottom - 1, right), (bottom, right)], right, (0, -1)));
        }
        route.then(self.repeated(&[(bottom, 0)], self.rows, (-1, 0)))
    }

    fn index_in_cycle(self, square: Pos) -> u64 {
        let (row, col) = self.orient((square.row as u64, square.col as u64));
        let (rows, width, furrowed) =
            (self.rows as u64, self.cols as u64 - 1, self.furrowed_rows() as u64);
        match col {
            0 => rows * width + (rows - 1 - row),
            _ if row >= furrowed => furrowed * width + 2 * (width - col) + (row - furrowed),
            _ if row.is_multiple_of(2) => row * width + col - 1,
            _ => row * width + width - col,
        }
    }
}
