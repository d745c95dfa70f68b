//! Sums the terms of a family: white's table, then black's, within a thread's share of memory.

use std::array;
use std::cmp::Reverse;

use super::block::{Block, MAX_BLOCK_LEN, strip_len};
use super::counters::Counters;
use super::groups::{self, Group};
use super::lattice::{Colour, Lattice, from_the_middle};
use super::leaf::Leaf;
use super::list::{List, Lister, Tagged};
use super::stacks::tag_of;
use super::table::Table;
use super::tails::{TailFinder, TailRules, goal};
use super::tree::{Search, Tree};
use crate::control::{MemoryBudget, Pacer};
use crate::error::Stop;
use crate::queens::count::frozen::format2::{Choice, Family, Format2, LineSet, Parity};
use crate::queens::count::masks::{RowMasks, members};
use crate::simd::Simd;

/// Some of a family's terms, few enough for their table to fit.
struct Terms<'a> {
    odd_rows: LineSet,
    even_rows: &'a [Choice],
    columns: [&'a [Choice]; 2],
    weights: [u16; 4],
}

/// How a thread's share of memory is spent, in bytes. A buffer may be half as large again as what
/// it holds, so these come to under two thirds.
#[derive(Clone, Copy)]
struct Allowance {
    table: usize,
    counters: usize,
    lists: usize,
    /// How many digits to expect of a count.
    digits: usize,
}

/// One thread's working space. After an error it cannot be used again.
pub(super) struct FamilyCounter<'a, S: Simd, const BITS: usize> {
    simd: S,
    format: &'a Format2,
    board: &'a RowMasks,
    allowance: Allowance,
    lister: Lister,
    list: List,
    tree: Tree<S>,
    counters: Counters<S, BITS>,
    table: Table,
}

impl<'a, S: Simd, const BITS: usize> FamilyCounter<'a, S, BITS> {
    pub(super) fn new(
        simd: S,
        format: &'a Format2,
        board: &'a RowMasks,
        share: u64,
        budget: &MemoryBudget,
    ) -> Result<Self, Stop> {
        let spare = share.saturating_sub(Leaf::<S>::BYTES) as usize;
        // Counts pass 16 bits at about n = 32.
        let digits = if board.n <= 30 { 2 } else { 3 };
        Ok(Self {
            simd,
            format,
            board,
            allowance: Allowance {
                table: spare / 4,
                counters: spare / 5,
                lists: spare / 8,
                digits,
            },
            lister: Lister::new(budget),
            list: List::new(budget),
            tree: Tree::new(simd, budget)?,
            counters: Counters::new(simd, budget),
            table: Table::new(budget),
        })
    }

    /// The weighted sum of the family's terms.
    pub(super) fn count(&mut self, mut family: Family, pacer: &mut Pacer) -> Result<u128, Stop> {
        for colour in [Colour::White, Colour::Black] {
            self.sort_lanes(colour, &mut family);
        }
        let Family { odd_rows, even_rows, columns: [even_columns, odd_columns], weights } = family;
        let Allowance { table, counters, digits, .. } = self.allowance;
        let table_bytes = |side: usize| {
            digits * Table::bytes(odd_columns.len().min(side), even_columns.len().min(side))
        };
        let mut side = even_columns.len().max(odd_columns.len()).next_power_of_two();
        while side > 1 && (table_bytes(side) > table || side * self.row_bytes() > counters) {
            side /= 2;
        }
        let rounds = even_rows.len().div_ceil((table / table_bytes(side)).max(1));

        let mut sum = 0;
        for even_rows in even_rows.chunks(even_rows.len().div_ceil(rounds)) {
            for even in even_columns.chunks(side) {
                for odd in odd_columns.chunks(side) {
                    let terms = Terms { odd_rows, even_rows, columns: [even, odd], weights };
                    self.table.start(even_rows.len(), odd.len(), even.len())?;
                    self.count_colour(Colour::White, &terms, pacer)?;
                    sum += self.count_colour(Colour::Black, &terms, pacer)?;
                }
            }
        }
        Ok(sum)
    }

    /// Puts first the sets whose stacks will be tallest: those far from the middle. Then the stacks
    /// of a block are of like heights, and the tallest get the spare copies.
    fn sort_lanes(&self, colour: Colour, family: &mut Family) {
        let parity = colour.columns_in(Parity::Odd) as usize;
        let distance = |column: usize| (4 * column + 2 * parity + 1).abs_diff(self.board.n);
        family.columns[parity].sort_by_cached_key(|choice| {
            let columns = colour.share(&self.format.columns[parity], choice.lines);
            Reverse(members(columns).map(distance).sum::<usize>())
        });
    }

    fn row_bytes(&self) -> usize {
        self.allowance.digits * size_of::<[S::Vector; BITS]>() + TailFinder::BYTES_PER_ROW
    }

    /// Stores white's counts, or returns the sum of the products with black's.
    fn count_colour(
        &mut self,
        colour: Colour,
        terms: &Terms,
        pacer: &mut Pacer,
    ) -> Result<u128, Stop> {
        let Format2 { rows: [even_rows, odd_rows], columns, .. } = self.format;
        let own_columns = |rows: Parity| {
            let parity = colour.columns_in(rows) as usize;
            terms.columns[parity].iter().map(move |set| colour.share(&columns[parity], set.lines))
        };
        let goals: Vec<u64> =
            own_columns(Parity::Even).enumerate().map(|(i, set)| goal(i, set)).collect();
        let row_sets: Vec<LineSet> =
            terms.even_rows.iter().map(|set| colour.share(even_rows, set.lines)).collect();
        let most_members = (self.allowance.counters / (goals.len() * self.row_bytes())).max(1);
        let groups = groups::form(even_rows, &row_sets, most_members);
        let listed_rows = from_the_middle(odd_rows, colour.share(odd_rows, terms.odd_rows));
        let [lattice, listed] =
            &[Parity::Even, Parity::Odd].map(|rows| Lattice::new(self.board, colour, rows));

        let mut sum = 0;
        for block in &Vec::from_iter(Block::cover::<S>(own_columns(Parity::Odd).len())) {
            let sets = own_columns(Parity::Odd).skip(block.sets.start).take(block.sets.len());
            self.lister.aim_at(sets.enumerate().map(|(i, set)| (set, tag_of::<S>(i))))?;
            let mut is_listed = false;
            for group in &groups {
                let (rows, rules) = (&group.tree_rows, &TailRules::new(group));
                let search = Search { lattice, block, rows, rules, goals: &goals };
                self.counters.start(group.members.len() * goals.len())?;
                if is_listed {
                    self.tree.count(&search, &self.list, &mut self.counters, pacer)?;
                } else {
                    is_listed = self.list_and_search(listed, &listed_rows, &search, pacer)?;
                }
                pacer.spend((group.members.len() * goals.len()) as u64)?;
                match colour {
                    Colour::White => self.store(group, block, goals.len())?,
                    Colour::Black => sum += self.multiply(group, block, terms),
                }
            }
        }
        Ok(sum)
    }

    /// Returns whether the whole list fitted at once, and so is there for the next group.
    fn list_and_search(
        &mut self,
        lattice: &Lattice,
        rows: &[u8],
        search: &Search,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        // Each level has room for all of the one above. Past the first two they are short.
        let entry_bytes = size_of::<Tagged>() + 4 * size_of::<u64>();
        let limit = (self.allowance.lists / entry_bytes).max(1);
        let (tags, mut lists) = (search.block.strips * strip_len::<S>(), 0);
        self.lister.list(lattice, rows, limit, pacer, &mut |placements, pacer| {
            lists += 1;
            self.list.fill(placements, tags, lattice.diagonal_bits)?;
            self.tree.count(search, &self.list, &mut self.counters, pacer)
        })?;
        Ok(lists == 1)
    }

    fn store(&mut self, group: &Group, block: &Block, goals: usize) -> Result<(), Stop> {
        group.members.iter().enumerate().try_for_each(|(i, member)| {
            self.table.store(self.simd, member.number, block, &mut self.counters, i * goals)
        })
    }

    fn multiply(&mut self, group: &Group, block: &Block, terms: &Terms) -> u128 {
        let [even_columns, odd_columns] = terms.columns;
        // By the ties of the other two choices. Lanes without a set weigh nothing.
        let weights: [[u16; MAX_BLOCK_LEN]; 3] = array::from_fn(|ties| {
            let mut weights = [0; MAX_BLOCK_LEN];
            for (weight, set) in weights.iter_mut().zip(&even_columns[block.sets.clone()]) {
                *weight = terms.weights[ties + usize::from(set.ties)];
            }
            weights
        });
        let products = group.members.iter().enumerate().map(|(i, member)| {
            let ties = terms.even_rows[member.number].ties;
            let weights = |set: usize| &weights[usize::from(ties + odd_columns[set].ties)];
            let (counters, first_row) = (&mut self.counters, i * odd_columns.len());
            self.table.multiply(self.simd, member.number, block, counters, first_row, weights)
        });
        products.sum()
    }
}
