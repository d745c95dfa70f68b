//! Finds the placements on the tail rows below one node of the tree, without a search.
//!
//! Once its three columns are chosen, a tail is one of the six *orders* in which its rows can be
//! given to them. So a word has a bit for every tail of ten members on those columns, and each
//! condition is a mask: one for each column, that its queen's square is free, and one for each pair
//! of columns, that their queens share no diagonal.
//!
//! A colour with fewer than three even rows makes up the number with queens on [`NOWHERE`].

use std::array;

use super::groups::{Member, TAIL_ROWS, TreeGroup};
use super::lattice::{Lattice, RowOrder, TakenLines};
use crate::error::Stop;
use crate::queens::count::frozen::format2::{LineSet, MAX_LINES, RUN_DIGITS};
use crate::queens::count::masks::{members, span};

/// For each column from the left, which of the tail's rows has its queen.
const ORDERS: [[usize; TAIL_ROWS]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

const PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

/// How many members have their tails in one word.
const BANK_MEMBERS: usize = u64::BITS as usize / ORDERS.len();

/// The most rows in all of a group's tails: those that vary within a run, and a tail of others.
const MAX_ROWS: usize = RUN_DIGITS + TAIL_ROWS;

/// A square of a tail is a byte: the rank of its row among the group's tail rows, and its column.
pub(super) const fn square(rank: usize, column: usize) -> u8 {
    (rank * MAX_LINES + column) as u8
}

/// The number of values that a square can have.
pub(super) const SQUARES: usize = 1 << u8::BITS;

/// The square of a queen that only makes up the number.
pub(super) const NOWHERE: u8 = square(MAX_ROWS, MAX_LINES);

/// A set of columns that the even rows may end with, as one word that a filter can test: in the low
/// half the columns that it lacks, and in the high half its number.
pub(super) fn goal((columns, number): (LineSet, u32)) -> u64 {
    u64::from(number) << u32::BITS | u64::from(!columns)
}

/// A placement on the tail rows: its squares, a byte each, and in the high half the row of counters
/// that it adds to. It is the sum of a part for its columns and a part for its member and order.
#[derive(Clone, Copy, Default)]
pub(super) struct TailSquares(u64);

impl TailSquares {
    #[inline(always)]
    fn new(squares: [u8; TAIL_ROWS], row: usize) -> Self {
        let [a, b, c] = squares.map(u64::from);
        Self(a | b << 8 | c << 16 | (row as u64) << u32::BITS)
    }

    #[inline(always)]
    pub(super) fn squares(self) -> [u8; TAIL_ROWS] {
        [self.0 as u8, (self.0 >> 8) as u8, (self.0 >> 16) as u8]
    }

    #[inline(always)]
    pub(super) fn row(self) -> usize {
        (self.0 >> u32::BITS) as usize
    }
}

/// The tails of one bank's members on one set of columns.
#[derive(Clone, Copy, Default)]
struct Bundle {
    /// A bit for each.
    tails: u64,
    /// What they share.
    columns: TailSquares,
}

/// The masks for as many members as fit a word.
struct Bank {
    /// The tails in which queens that only make up the number come last.
    proper: u64,
    /// By rank of a row, and place among the three columns: the tails that put them together.
    giving: [[u64; TAIL_ROWS]; MAX_ROWS],
    /// By pair of places, and distance of their columns: the tails in which they do not clash.
    peaceful: [[u64; MAX_LINES]; PAIRS.len()],
    /// By bit: what its tails share, whatever their columns.
    rows: [TailSquares; u64::BITS as usize],
    /// Those below the last node that was looked at, and then junk.
    bundles: Vec<Bundle>,
    found: usize,
}

impl Bank {
    /// `first` is the place of the first member in its group, and `all_rows` are the group's.
    fn new(bank: &[Member], first: usize, all_rows: LineSet) -> Self {
        let mut masks = Self {
            proper: 0,
            giving: [[0; _]; _],
            peaceful: [[u64::MAX; _]; _],
            rows: [TailSquares::default(); _],
            bundles: Vec::new(),
            found: 0,
        };
        for (i, member) in bank.iter().enumerate() {
            let len = member.tail_rows.count_ones() as usize;
            let (mut rows, mut ranks) = ([0; TAIL_ROWS], [MAX_ROWS; TAIL_ROWS]);
            for (i, row) in members(member.tail_rows).enumerate() {
                (rows[i], ranks[i]) = (row, (all_rows & span(0..row)).count_ones() as usize);
            }
            for (bit, order) in (i * ORDERS.len()..).zip(ORDERS) {
                if (len..TAIL_ROWS).any(|place| order[place] != place) {
                    continue;
                }
                masks.proper |= 1 << bit;
                masks.rows[bit] = TailSquares::new(order.map(|i| square(ranks[i], 0)), first + i);
                (0..len).for_each(|place| masks.giving[ranks[order[place]]][place] |= 1 << bit);
                for (by_distance, [left, right]) in masks.peaceful.iter_mut().zip(PAIRS) {
                    if right < len {
                        by_distance[rows[order[left]].abs_diff(rows[order[right]])] &= !(1 << bit);
                    }
                }
            }
        }
        masks
    }
}

/// The tails of one group. Its counters have a row for each member of each goal in turn.
pub(super) struct Tails {
    /// The rows of all of the tails, by rank.
    pub(super) rows: RowOrder,
    banks: Vec<Bank>,
    members: usize,
}

impl Tails {
    pub(super) fn new(group: &TreeGroup) -> Self {
        let all_rows = group.members.iter().fold(0, |rows, member| rows | member.tail_rows);
        debug_assert!(all_rows.count_ones() as usize <= MAX_ROWS);
        let banks = group.members.chunks(BANK_MEMBERS).zip((0..).step_by(BANK_MEMBERS));
        Self {
            rows: members(all_rows).map(|row| row as u8).collect(),
            banks: banks.map(|(bank, first)| Bank::new(bank, first, all_rows)).collect(),
            members: group.members.len(),
        }
    }

    /// Visits those that were found last.
    #[inline(always)]
    pub(super) fn try_for_each(
        &self,
        mut visit: impl FnMut(TailSquares) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        for bank in &self.banks {
            for &Bundle { mut tails, columns } in &bank.bundles[..bank.found] {
                loop {
                    let bit = tails.trailing_zeros() % u64::BITS;
                    visit(TailSquares(bank.rows[bit as usize].0 + columns.0))?;
                    tails &= tails.wrapping_sub(1);
                    if tails == 0 {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Finds those that take the tree's `queens` to one of the `goals`, and says how many there are.
    #[inline(always)]
    pub(super) fn find(&mut self, lattice: &Lattice, queens: TakenLines, goals: &[u64]) -> usize {
        let mut count = 0;
        for bank in &mut self.banks {
            // By column and place: the tails that put that queen on a free square.
            let mut free = [[0; TAIL_ROWS]; MAX_LINES + 1];
            free[MAX_LINES] = [bank.proper; TAIL_ROWS];
            for (&row, giving) in self.rows.iter().zip(&bank.giving) {
                for column in members(lattice.free_columns(row.into(), queens)) {
                    (0..TAIL_ROWS).for_each(|place| free[column][place] |= giving[place]);
                }
            }
            bank.bundles.resize(bank.bundles.len().max(goals.len()), Bundle::default());
            let (bundles, mut found) = (&mut *bank.bundles, 0);
            for &goal in goals {
                let mut rest = !(goal as LineSet) ^ queens.columns;
                let columns: [usize; TAIL_ROWS] = array::from_fn(
                    #[inline(always)]
                    |_| {
                        let column = (rest | 1 << MAX_LINES).trailing_zeros() as usize;
                        rest &= rest.wrapping_sub(1);
                        column
                    },
                );
                let mut tails = free[columns[0]][0] & free[columns[1]][1] & free[columns[2]][2];
                for (by_distance, [left, right]) in bank.peaceful.iter().zip(PAIRS) {
                    tails &= by_distance[(columns[right] - columns[left]) % MAX_LINES];
                }
                let first_row = (goal >> u32::BITS) as usize * self.members;
                let columns = TailSquares::new(columns.map(|column| column as u8), first_row);
                bundles[found] = Bundle { tails, columns };
                found += usize::from(tails != 0);
                count += tails.count_ones() as usize;
            }
            bank.found = found;
        }
        count
    }
}
