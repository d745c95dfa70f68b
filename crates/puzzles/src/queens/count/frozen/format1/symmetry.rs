//! Counts an eighth of the solutions of an empty board, each for all of its images.
//!
//! The mirror and the flip map column sets to column sets, so one set stands for up to four. The
//! third symmetry, the transpose, swaps rows with columns. To use it, each edge of the board gets
//! a score from the queens in the lines along it, and of a solution and its transpose only the one
//! whose highest score is on the left or right is counted. Those two scores follow from the column
//! set, and each of the other two from one half, so the rule simply shortens both lists.
//!
//! ```text
//!   . Q . | . . .   left    1     The top edge's pattern is 0b001, and its score
//!   . . . | Q . .   right   0     the lesser of that and 0b110, so 1.
//!   . . . | . . Q   right   0
//! ```
//!
//! These rules decide what each job is worth, so format 1 freezes them, [`edge_score`] included.

use crate::queens::count::half_pair::{Case, HalfPair};
use crate::queens::count::masks::{RowMasks, mirror, span};

/// The score of an edge. `pattern` has a digit for each of the `n / 2` lines from that edge,
/// lowest first, which says on which side the line's queen is. Swapping sides changes nothing.
#[inline(always)]
pub(crate) fn edge_score(pattern: u32, n: usize) -> u32 {
    let digits = (1 << (n / 2)) - 1;
    (pattern & digits).min(!pattern & digits)
}

/// What is counted for one set of bottom columns: none, one or two half pairs. `n` is at
/// least 2, and for odd `n` the top half has the middle row and the middle column.
pub(super) fn half_pairs(n: usize, bottom: u32) -> impl Iterator<Item = HalfPair> {
    let off_centre = if n % 2 == 1 { off_centre(n, bottom) } else { None };
    balanced(n, bottom).into_iter().chain(off_centre)
}

/// The solutions of an even board, or those of an odd board with a queen in the very centre.
fn balanced(n: usize, bottom: u32) -> Option<HalfPair> {
    let (mut board, [left, right]) = (RowMasks::empty(n), sides(n));
    debug_assert!(bottom & !(left | right) == 0 && bottom.count_ones() as usize == n / 2);
    let top = (left | right) ^ bottom;
    let images = class_size(bottom, &[bottom, top, mirror(bottom, n), mirror(top, n)])?;
    if n % 2 == 1 {
        board.place(n / 2, 1 << (n / 2));
    }
    Some(with_transposes(&board, bottom, images))
}

/// The solutions of an odd board whose centre is empty. The flip is spent on putting the middle
/// column's queen in the top half.
fn off_centre(n: usize, bottom: u32) -> Option<HalfPair> {
    let (board, [left, right]) = (RowMasks::empty(n), sides(n));
    let images = 2 * class_size(bottom, &[bottom, mirror(bottom, n)])?;
    let mut pair = with_transposes(&board, bottom, images);
    // The columns are scored by the half that lacks the middle column's queen. To match, the rows
    // must be scored by the side that lacks the middle row's.
    let top = pair.top.cases.remove(0).board;
    pair.bottom.cases[0].slot = 2;
    for (near, far, slot) in [(left, right, 3), (right, left, 4)] {
        let mut board = top.clone();
        board.open[n / 2] &= near;
        pair.top.cases.push(Case { board, quarter: far, slot });
    }
    Some(pair)
}

/// A half pair whose solutions each stand for so many `images`, and for their transposes.
fn with_transposes(board: &RowMasks, bottom: u32, images: u32) -> HalfPair {
    let n = board.n;
    let pair = HalfPair::new(board, n.div_ceil(2), span(0..n / 2), bottom);
    let highest_score = edge_score(bottom, n).max(edge_score(mirror(bottom, n), n));
    HalfPair { highest_score: Some(highest_score), weight: 2 * images, ..pair }
}

/// The columns left and right of the middle.
fn sides(n: usize) -> [u32; 2] {
    [span(0..n / 2), span(n.div_ceil(2)..n)]
}

/// How many different sets are among the images, if `set` is the least and so stands for them.
#[inline(always)]
pub(crate) fn class_size(set: u32, images: &[u32]) -> Option<u32> {
    let repeats = images.iter().filter(|&&image| image == set).count();
    images.iter().all(|&image| set <= image).then(|| (images.len() / repeats) as u32)
}
