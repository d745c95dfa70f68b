//! Finds the placements on the tail rows below one node of the tree, without a search.
//!
//! Once its four columns are chosen, a tail is one of the 24 *orders* in which the four rows can be
//! given to them. So the tails on those columns are a set of 24 bits, and each condition is a mask:
//! one for each column, that its queen's square is free, and one for each pair of columns, that
//! their queens share no diagonal. Ten ANDs find the tails of all of a group's members at once.
//!
//! A colour with fewer than four even rows makes up the number with queens on [`NOWHERE`].

use std::array;

use super::groups::{Group, MAX_MEMBERS, TAIL_ROWS};
use super::lattice::{Lattice, Placement, RowOrder};
use crate::control::{BudgetedVec, MemoryBudget};
use crate::error::Stop;
use crate::queens::count::frozen::format2::{LineSet, MAX_LINES, RUN_DIGITS};
use crate::queens::count::masks::{members, span};

/// For each column from the left, which of the tail's rows has its queen.
const ORDERS: [[usize; TAIL_ROWS]; 24] = {
    let mut orders = [[0; TAIL_ROWS]; 24];
    let (mut found, mut digits) = (0, 0);
    while found < orders.len() {
        let [a, b, c, d] = [digits & 3, digits >> 2 & 3, digits >> 4 & 3, digits >> 6];
        if 1 << a | 1 << b | 1 << c | 1 << d == 0b1111 {
            orders[found] = [a, b, c, d];
            found += 1;
        }
        digits += 1;
    }
    orders
};

/// The most tails in a [`Bundle`].
pub(super) const MAX_TAILS: usize = ORDERS.len();

const PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

/// The most rows in all of a group's tails: those that vary within a run, and a tail of others.
const MAX_ROWS: usize = RUN_DIGITS + TAIL_ROWS;

/// A square of a tail is a byte: the place of its row among the group's tail rows, and its column.
pub(super) const fn square(row: usize, column: usize) -> usize {
    row * MAX_LINES + column
}

/// The square of a queen that only makes up the number.
pub(super) const NOWHERE: usize = square(MAX_ROWS, MAX_LINES);

/// A set of [`ORDERS`] for each member.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct OrderSets([u32; MAX_MEMBERS]);

impl OrderSets {
    #[inline(always)]
    fn combine(&mut self, other: &Self, operation: impl Fn(u32, u32) -> u32) {
        for member in 0..MAX_MEMBERS {
            self.0[member] = operation(self.0[member], other.0[member]);
        }
    }
}

/// A set of columns that the even rows may end with, as one word that a filter can test: in the low
/// half the columns that it lacks, and in the high half its number.
pub(super) fn goal(number: usize, columns: LineSet) -> u64 {
    (number as u64) << u32::BITS | u64::from(!columns)
}

/// The tails of one member on one set of columns, which all add to the same counters.
#[derive(Clone, Copy, Default)]
pub(super) struct Bundle {
    /// The columns, a byte each.
    columns: u32,
    orders: u32,
    member: u32,
    /// The row of counters.
    pub(super) row: u32,
}

/// The tails for one goal.
#[derive(Clone, Copy, Default)]
struct GoalTails {
    orders: OrderSets,
    columns: u32,
    number: u32,
}

/// What the tails of one group have in common.
pub(super) struct TailRules {
    /// The rows of all of the tails.
    pub(super) rows: RowOrder,
    /// How many rows each tail really has.
    len: usize,
    members: usize,
    /// The orders in which queens that only make up the number come last.
    proper: OrderSets,
    /// By row, and place among the four columns: the orders that give it that row.
    giving: [[OrderSets; TAIL_ROWS]; MAX_ROWS],
    /// By pair of places, and distance of their columns: the orders in which they do not clash.
    peaceful: [[OrderSets; MAX_LINES]; PAIRS.len()],
    /// By member and order: the first square of each queen's row, a byte each.
    row_starts: [[u32; 32]; MAX_MEMBERS],
}

impl TailRules {
    pub(super) fn new(group: &Group) -> Self {
        let all_rows = group.members.iter().fold(0, |rows, member| rows | member.tail_rows);
        let len = group.members[0].tail_rows.count_ones() as usize;
        let mut rules = Self {
            rows: members(all_rows).map(|row| row as u8).collect(),
            len,
            members: group.members.len(),
            proper: OrderSets::default(),
            giving: Default::default(),
            peaceful: [[OrderSets([u32::MAX; MAX_MEMBERS]); MAX_LINES]; PAIRS.len()],
            row_starts: Default::default(),
        };
        debug_assert!(rules.rows.len() <= MAX_ROWS);
        for (number, member) in group.members.iter().enumerate() {
            let (mut rows, mut ranks) = ([0; TAIL_ROWS], [MAX_ROWS; TAIL_ROWS]);
            for (i, row) in members(member.tail_rows).enumerate() {
                (rows[i], ranks[i]) = (row, (all_rows & span(0..row)).count_ones() as usize);
            }
            for (bit, order) in ORDERS.iter().enumerate() {
                if (len..TAIL_ROWS).all(|place| order[place] == place) {
                    rules.add_order(number, bit, order.map(|i| rows[i]), order.map(|i| ranks[i]));
                }
            }
        }
        rules
    }

    /// `ranks` are the places of the `rows` among all of the group's.
    fn add_order(&mut self, member: usize, bit: usize, rows: [usize; 4], ranks: [usize; 4]) {
        self.proper.0[member] |= 1 << bit;
        self.row_starts[member][bit] = u32::from_le_bytes(ranks.map(|row| square(row, 0) as u8));
        for (place, &rank) in ranks[..self.len].iter().enumerate() {
            self.giving[rank][place].0[member] |= 1 << bit;
        }
        for (by_distance, [left, right]) in self.peaceful.iter_mut().zip(PAIRS) {
            if right < self.len {
                by_distance[rows[left].abs_diff(rows[right])].0[member] &= !(1 << bit);
            }
        }
    }

    /// Whether the tails have queens on [`NOWHERE`].
    pub(super) fn is_short(&self) -> bool {
        self.len < TAIL_ROWS
    }

    /// The squares of each tail in a bundle.
    #[inline(always)]
    pub(super) fn tails(&self, bundle: Bundle) -> impl Iterator<Item = [u8; TAIL_ROWS]> {
        let row_starts = &self.row_starts[bundle.member as usize % MAX_MEMBERS];
        members(bundle.orders).map(move |order| (row_starts[order] + bundle.columns).to_le_bytes())
    }
}

/// Working space for finding tails.
pub(super) struct TailFinder {
    by_goal: BudgetedVec<GoalTails>,
    bundles: BudgetedVec<Bundle>,
    found: usize,
}

impl TailFinder {
    /// What each row of counters can need here.
    pub(super) const BYTES_PER_ROW: usize = size_of::<GoalTails>() + size_of::<Bundle>();

    pub(super) fn new(budget: &MemoryBudget) -> Self {
        Self { by_goal: budget.vec(), bundles: budget.vec(), found: 0 }
    }

    pub(super) fn bundles(&self) -> &[Bundle] {
        &self.bundles[..self.found]
    }

    /// Finds the tails that take the tree's `queens` to one of the `goals`, of `all_goals` in all.
    #[inline(always)]
    pub(super) fn find(
        &mut self,
        rules: &TailRules,
        lattice: &Lattice,
        queens: Placement,
        goals: &[u64],
        all_goals: usize,
    ) -> Result<(), Stop> {
        self.by_goal.lengthen(goals.len(), GoalTails::default())?;
        self.bundles.lengthen(goals.len() * rules.members, Bundle::default())?;

        // By column and place: the orders that put that queen on a free square.
        let mut free = [[OrderSets::default(); TAIL_ROWS]; MAX_LINES + 1];
        free[MAX_LINES] = [rules.proper; TAIL_ROWS];
        for (&row, giving) in rules.rows.iter().zip(&rules.giving) {
            for column in members(lattice.free_columns(row.into(), queens)) {
                for (free, giving) in free[column].iter_mut().zip(giving) {
                    free.combine(giving, |a, b| a | b);
                }
            }
        }
        let by_goal = &mut self.by_goal[..goals.len()];
        for (tails, &goal) in by_goal.iter_mut().zip(goals) {
            let mut rest = !(goal as LineSet) ^ queens.columns;
            let columns: [usize; TAIL_ROWS] = array::from_fn(
                #[inline(always)]
                |_| {
                    let column = (rest | 1 << MAX_LINES).trailing_zeros() as usize;
                    rest &= rest.wrapping_sub(1);
                    column
                },
            );
            let mut orders = rules.proper;
            for (place, column) in columns.into_iter().enumerate() {
                orders.combine(&free[column][place], |a, b| a & b);
            }
            for (by_distance, [left, right]) in rules.peaceful.iter().zip(PAIRS) {
                let distance = (columns[right] - columns[left]) % MAX_LINES;
                orders.combine(&by_distance[distance], |a, b| a & b);
            }
            let columns = u32::from_le_bytes(columns.map(|column| column as u8));
            *tails = GoalTails { orders, columns, number: (goal >> u32::BITS) as u32 };
        }

        // Member by member, so that the planes of only four rows are in use at a time.
        let (bundles, mut found) = (&mut *self.bundles, 0);
        for member in 0..rules.members.min(MAX_MEMBERS) {
            let first_row = (member * all_goals) as u32;
            for &GoalTails { ref orders, columns, number } in &*by_goal {
                let (orders, member) = (orders.0[member], member as u32);
                bundles[found] = Bundle { columns, orders, member, row: first_row + number };
                found += usize::from(orders != 0);
            }
        }
        self.found = found;
        Ok(())
    }
}
