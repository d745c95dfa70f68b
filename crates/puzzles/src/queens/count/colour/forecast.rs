//! Chooses how many strips a block gets, by a forecast of how tall its stacks will be.
//!
//! Each block repeats the search, so few are better. But the work of settling grows with the square
//! of the slots, and half the strips need fewer than half of the slots: each has twice the copies,
//! and stacks of more even heights.

use super::block::STRIPS;
use super::lattice::{Rows, TakenLines};
use super::list::OddRowLister;
use crate::queens::count::frozen::format2::LineSet;
use crate::queens::count::masks::members;
use crate::random::Random;

/// A block is halved while more placements than this are left for each lane, on average.
const MOST_PER_LANE: f64 = 9.0;

/// Enough random branches to tell a factor of two, in some microseconds.
const BRANCHES: usize = 128;

/// The `lister` is aimed at all of the `sets`. The stacks take the placements on the `listed` rows
/// that are left by queens on all but the last of the `tree` rows.
pub(super) fn strips_per_block(
    lister: &OddRowLister,
    sets: usize,
    tree: Rows,
    listed: Rows,
) -> usize {
    let trunk = Rows { order: &tree.order[..tree.order.len().saturating_sub(1)], ..tree };
    let (random, mut left) = (&mut Random::new(0), 0.0);
    for _ in 0..BRANCHES {
        let (queens, _) = descend(trunk, TakenLines::default(), |_| LineSet::MAX, random);
        let start = TakenLines { columns: 0, ..queens };
        left += descend(listed, start, |columns| lister.additions(columns), random).1;
    }
    let (mut strips, mut per_lane) = (STRIPS, left / (BRANCHES * sets) as f64);
    while strips > 1 && per_lane > MOST_PER_LANE {
        (strips, per_lane) = (strips / 2, per_lane / 2.0);
    }
    strips
}

/// Fills the rows at random, as far as it can. The product of the numbers of choices on the way is
/// Knuth's estimate of how many ways there are.
fn descend(
    rows: Rows,
    mut queens: TakenLines,
    allowed: impl Fn(LineSet) -> LineSet,
    random: &mut Random,
) -> (TakenLines, f64) {
    let mut ways = 1.0;
    for row in rows.order.iter().map(|&row| usize::from(row)) {
        let choices = allowed(queens.columns) & rows.lattice.free_columns(row, queens);
        let count = choices.count_ones();
        let Some(column) = members(choices).nth(random.below(count.max(1) as usize)) else {
            return (queens, 0.0);
        };
        (queens, ways) = (rows.lattice.place(queens, row, column), ways * f64::from(count));
    }
    (queens, ways)
}
