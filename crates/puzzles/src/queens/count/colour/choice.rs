//! Says for which puzzles the split is quicker than the join.
//!
//! The split has a cell to visit for every choice of lines, however few squares are open, while the
//! join gains from each one that is closed. The thresholds are where their times cross in the
//! benchmark `queens_count`, under `table/methods`.

use crate::queens::Queens;
use crate::queens::count::masks::{RowMasks, members, span};
use crate::simd::{MAX_LANES, Simd};

/// The smallest empty board on which the split is the quicker on every back end.
const SMALLEST_EMPTY_BOARD: usize = 18;

/// The same on narrower vectors. A small board has too few sets to fill the widest.
const SMALLEST_FOR_NARROW_VECTORS: usize = 16;

/// With conditions: the least share of their squares that so many free rows must have open.
const fn least_open_share(free_rows: usize) -> Option<f64> {
    match free_rows {
        ..=17 => None,
        18 => Some(0.97),
        19 => Some(0.91),
        _ => Some(0.87),
    }
}

/// Whether the split is the quicker method on one back end.
pub(crate) fn suits_on<S: Simd>(puzzle: &Queens) -> bool {
    suits(puzzle)
        || (puzzle.is_plain() && puzzle.n >= SMALLEST_FOR_NARROW_VECTORS && S::LANES < MAX_LANES)
}

/// Whether the split is the quicker method. New records go by this, and shards on different
/// machines must agree, so it looks at nothing but the puzzle.
pub(crate) fn suits(puzzle: &Queens) -> bool {
    if puzzle.is_plain() {
        return puzzle.n >= SMALLEST_EMPTY_BOARD;
    }
    let (n, board) = (puzzle.n, RowMasks::of(puzzle));
    let free_rows = puzzle.given.iter().fold(span(0..n), |free, at| free & !(1 << at.row));
    let free_columns = puzzle.given.iter().fold(span(0..n), |free, at| free & !(1 << at.col));
    let free = free_rows.count_ones() as usize;
    // Given queens that clash leave their own rows no square.
    let Some(least) = least_open_share(free).filter(|_| !board.open[..n].contains(&0)) else {
        return false;
    };
    // The geometric mean, so that a line that is nearly closed counts for what it saves. Products
    // and quotients are rounded alike on every machine.
    let is_open = |open_squares: &mut dyn Iterator<Item = usize>| {
        open_squares.map(|open| open as f64 / (least * free as f64)).product::<f64>() >= 1.0
    };
    let in_column =
        |column| members(free_rows).filter(|&row| board.open[row] >> column & 1 == 1).count();
    is_open(&mut members(free_rows).map(|row| board.open[row].count_ones() as usize))
        && is_open(&mut members(free_columns).map(in_column))
}
