//! Which line to fill next, on a board whose open rows are masks of their free squares.
//!
//! The room of all columns is counted at once, in bit slices:
//!
//! ```text
//!  open rows   x . . . x      once    x x . x x     A vacant column that is not in `once` is a dead
//!              . x . x .      twice   x x . x .     end. One that is not in `twice` has a single
//!              x x . x .      thrice  x x . . .     square, which must get its queen.
//!              x x . . .
//! ```

use grid::{Pos, Size};

use crate::geometry::LineKind;

/// The most columns that fit in a mask.
pub(super) const MAX_N: usize = u64::BITS as usize;

/// With this many rows open, a choice is worth the time of thirty plain ones. The benchmark
/// `queens_search`, "queens in order", measures it and [`SHRINKAGE`].
const LOOK_AHEAD_ROWS: usize = 16;

/// How fast a search shrinks with the share of its room that a queen takes: by e to this power for
/// each line's worth. Anything from 0.3 to 1 does nearly as well.
const SHRINKAGE: f32 = 0.6;

/// Bit c of `free` stands for column c.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowAhead {
    pub(super) row: u32,
    pub(super) free: u64,
}

pub(super) enum Branch {
    /// A place in the list of open rows.
    Row(usize),
    Column(usize),
}

/// The numbers of the bits that are set, the lowest first.
#[inline]
pub(super) fn bits_of(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(first)
    })
}

/// The line to fill next, or `None` if a `vacant` column has no room.
#[inline]
pub(super) fn choose(rows: &[RowAhead], vacant: u64) -> Option<Branch> {
    let (mut once, mut twice, mut thrice, mut forced) = (0, 0, 0, usize::MAX);
    for (place, &RowAhead { free, .. }) in rows.iter().enumerate() {
        (once, twice, thrice) = (once | free, twice | once & free, thrice | twice & free);
        forced = std::hint::select_unpredictable(free & free.wrapping_sub(1) == 0, place, forced);
    }
    let first_of = |columns: u64| Some(Branch::Column(columns.trailing_zeros() as usize));
    if once != vacant {
        None
    } else if forced < rows.len() {
        Some(Branch::Row(forced))
    } else if twice != vacant {
        first_of(vacant ^ twice)
    } else if rows.len() >= LOOK_AHEAD_ROWS {
        Some(look_ahead(rows, vacant))
    } else {
        // Among equals the middle row, whose queen attacks the most.
        let rank = |(place, open): (u32, &RowAhead)| {
            open.free.count_ones() << 16 | (2 * place).abs_diff(rows.len() as u32 - 1) << 8 | place
        };
        let tightest = (0..).zip(rows).map(rank).min()?;
        let is_column_tighter = tightest >> 16 > 2 && thrice != vacant;
        if is_column_tighter {
            first_of(vacant ^ thrice)
        } else {
            Some(Branch::Row(tightest as u8 as usize))
        }
    }
}

/// The line whose squares leave the smallest searches, by estimate. That halves the steps that
/// follow, against the line with the fewest squares.
///
/// A square counts for its share of its row's room plus that of its column's. A queen takes the
/// shares on her four lines. The estimate affects only the time, never what is found.
fn look_ahead(rows: &[RowAhead], vacant: u64) -> Branch {
    let lines_through = |open: &RowAhead, col| {
        LineKind::QUEEN
            .map(|kind| kind.index(Pos::new(open.row as usize, col), Size::square(MAX_N)))
    };
    let mut column_room = [0.0_f32; MAX_N];
    for open in rows {
        bits_of(open.free).for_each(|col| column_room[col] += 1.0);
    }
    let column_share = column_room.map(f32::recip);
    let mut shares = [[0.0; 2 * MAX_N]; 4];
    for open in rows {
        let row_share = (open.free.count_ones() as f32).recip();
        for col in bits_of(open.free) {
            for (shares, line) in shares.iter_mut().zip(lines_through(open, col)) {
                shares[line] += row_share + column_share[col];
            }
        }
    }

    let (mut row_sizes, mut column_sizes) = ([0.0; MAX_N], [0.0; MAX_N]);
    for (row_size, open) in row_sizes.iter_mut().zip(rows) {
        for col in bits_of(open.free) {
            let taken =
                shares.iter().zip(lines_through(open, col)).map(|(shares, line)| shares[line]);
            let size = (-SHRINKAGE * taken.sum::<f32>()).exp();
            *row_size += size;
            column_sizes[col] += size;
        }
    }
    let by_row = (0..rows.len()).map(|place| (row_sizes[place], Branch::Row(place)));
    let by_column = bits_of(vacant).map(|col| (column_sizes[col], Branch::Column(col)));
    let smallest = by_row.chain(by_column).min_by(|one, other| one.0.total_cmp(&other.0));
    smallest.map_or(Branch::Row(0), |(_, branch)| branch)
}
