//! How a thread spends its share of memory.

use super::block::block_len;
use super::counters::Counters;
use super::leaf::TailCounter;
use super::list::Listed;
use super::table::WhiteTable;
use crate::simd::Simd;

/// The most slots in the stacks. Blocks are sized so that this is seldom reached.
const MOST_SLOTS: usize = 96;

/// For the small buffers, of which the largest has an entry for each set of 16 columns.
const SMALL_BUFFERS: u64 = 1 << 18;

/// A list's entry as it is found, and at each level of the tree. A level has room for all of the
/// one above, but past the first two they are short.
const ENTRY_BYTES: usize = size_of::<Listed>() + 4 * size_of::<u64>();

#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// The most slots in the stacks.
    pub(super) slots: usize,
    /// The most entries in a list.
    pub(super) entries: usize,
    /// The most rows of counters.
    pub(super) rows: usize,
    /// The most bytes in one digit of white's table.
    table: usize,
}

/// The most of a family's terms that are counted together.
pub(super) struct Portion {
    pub(super) members: usize,
    /// Of each parity.
    pub(super) column_sets: usize,
}

impl Allowance {
    pub(super) fn new<S: Simd>(n: usize, share: u64) -> Self {
        let fits = |&slots: &usize| TailCounter::<S>::bytes(slots) <= share / 4;
        let slots = (1..=MOST_SLOTS).rev().find(fits).unwrap_or(1);
        // A buffer that has grown may be half as large again as what it holds.
        let spare = ((share - share / 3).saturating_sub(SMALL_BUFFERS))
            .saturating_sub(TailCounter::<S>::bytes(slots)) as usize;
        // Counts pass 16 bits at about n = 32. Any further digit would be booked all the same.
        let digits = if n <= 30 { 2 } else { 3 };
        Self {
            slots,
            entries: (spare / 4 / ENTRY_BYTES).max(block_len::<S>()),
            rows: (spare / 4 / digits / Counters::<S, 8>::DIGIT_BYTES).max(1),
            table: spare / 2 / digits,
        }
    }

    /// For a family with so many sets of even and of odd columns. Members share more work than
    /// sets do, but the sets are cut only if one member does not fit.
    pub(super) fn portion(&self, [even, odd]: [usize; 2]) -> Portion {
        let bytes = |sets: usize| WhiteTable::bytes(odd.min(sets), even.min(sets));
        let mut column_sets = even.max(odd).next_power_of_two();
        while column_sets > 1 && (bytes(column_sets) > self.table || column_sets > self.rows) {
            column_sets /= 2;
        }
        Portion { members: (self.table / bytes(column_sets)).max(1), column_sets }
    }
}
