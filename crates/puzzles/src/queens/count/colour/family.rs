//! Sums the terms of a family: white's table first, and then black's, which is multiplied by it.

use std::cmp::Reverse;

use super::allowance::{Allowance, Portion};
use super::block::{LaneBlock, STRIPS, strip_len};
use super::bound::spread;
use super::counters::Counters;
use super::forecast;
use super::groups::{self, TreeGroup};
use super::lattice::{BLACK, Lattice, RowOrder, Rows, WHITE, columns_in, from_the_middle, share};
use super::leaf::TailCounter;
use super::list::{OddRowLister, PlacementList};
use super::parts::even_chunks;
use super::table::{MemberRows, RowWeights, WhiteTable};
use super::tails::{Tails, goal};
use super::tree::{Search, Tree};
use crate::control::{MemoryBudget, Pacer};
use crate::error::Stop;
use crate::geometry::Colour;
use crate::queens::count::frozen::format2::{Family, Format2, LineChoice, LineSet, Parity};
use crate::queens::count::masks::RowMasks;
use crate::simd::Simd;

/// A [`Portion`] of a [`Family`].
struct Terms<'a> {
    odd_rows: LineSet,
    even_rows: &'a [LineChoice],
    columns: [&'a [LineChoice]; 2],
    weights: [u16; 4],
}

/// The same terms, as the lines of one colour.
struct OneColour {
    /// By the parity of their rows.
    lattices: [Lattice; 2],
    odd_rows: RowOrder,
    groups: Vec<TreeGroup>,
    /// The sets of columns on the odd rows.
    lanes: Vec<LineSet>,
    /// Those on the even rows, each as a [`goal`].
    goals: Vec<u64>,
}

impl OneColour {
    fn listed_rows(&self) -> Rows<'_> {
        Rows { lattice: &self.lattices[Parity::Odd as usize], order: &self.odd_rows }
    }

    fn tree_rows<'a>(&'a self, group: &'a TreeGroup) -> Rows<'a> {
        Rows { lattice: &self.lattices[Parity::Even as usize], order: &group.tree_rows }
    }
}

/// One thread's working space. After an error it cannot be used again.
pub(super) struct FamilyCounter<'a, S: Simd, const BITS: usize> {
    simd: S,
    format: &'a Format2,
    board: &'a RowMasks,
    allowance: Allowance,
    lister: OddRowLister,
    list: PlacementList,
    tree: Tree<S>,
    counters: Counters<S, BITS>,
    table: WhiteTable,
}

impl<'a, S: Simd, const BITS: usize> FamilyCounter<'a, S, BITS> {
    pub(super) fn new(
        simd: S,
        format: &'a Format2,
        board: &'a RowMasks,
        share: u64,
        budget: &MemoryBudget,
    ) -> Result<Self, Stop> {
        let allowance = Allowance::new::<S>(board.n, share);
        Ok(Self {
            simd,
            format,
            board,
            allowance,
            lister: OddRowLister::new(budget),
            list: PlacementList::new(budget),
            tree: Tree::new(simd, TailCounter::new(simd, allowance.slots, budget)?, budget),
            counters: Counters::new(simd, budget),
            table: WhiteTable::new(budget),
        })
    }

    /// The weighted sum of the family's terms.
    pub(super) fn count(&mut self, mut family: Family, pacer: &mut Pacer) -> Result<u128, Stop> {
        for colour in [WHITE, BLACK] {
            self.sort_lanes(colour, &mut family);
        }
        let Family { odd_rows, even_rows, columns, weights } = family;
        let Portion { members, column_sets } =
            self.allowance.portion(columns.each_ref().map(Vec::len));
        let mut sum = 0;
        for even_rows in even_chunks(&even_rows, members) {
            for even in columns[Parity::Even as usize].chunks(column_sets) {
                for odd in columns[Parity::Odd as usize].chunks(column_sets) {
                    let terms = Terms { odd_rows, even_rows, columns: [even, odd], weights };
                    sum += self.count_terms(&terms, pacer)?;
                }
            }
        }
        Ok(sum)
    }

    /// Puts first the sets whose stacks will be tallest: those far from the middle. Then the stacks
    /// of a block are of like heights, and the tallest get the spare copies.
    fn sort_lanes(&self, colour: Colour, family: &mut Family) {
        let parity = columns_in(colour, Parity::Odd);
        let lines = &self.format.columns[parity as usize];
        family.columns[parity as usize].sort_by_cached_key(|choice| {
            Reverse(spread(self.board.n, parity, share(colour, lines, choice.lines)))
        });
    }

    fn count_terms(&mut self, terms: &Terms, pacer: &mut Pacer) -> Result<u128, Stop> {
        let [even_columns, odd_columns] = terms.columns;
        self.table.start(terms.even_rows.len(), odd_columns.len(), even_columns.len())?;
        self.count_colour(&self.one_colour(WHITE, terms), pacer, &mut |this, block, rows| {
            this.table.store(this.simd, block, &mut this.counters, rows)
        })?;
        let mut sum = 0;
        self.count_colour(&self.one_colour(BLACK, terms), pacer, &mut |this, block, rows| {
            sum += this.multiply(terms, block, rows);
            Ok(())
        })?;
        Ok(sum)
    }

    fn one_colour(&self, colour: Colour, terms: &Terms) -> OneColour {
        let Format2 { rows: [even_rows, odd_rows], columns, .. } = self.format;
        let own_columns = |rows: Parity| {
            let parity = columns_in(colour, rows) as usize;
            terms.columns[parity].iter().map(move |set| share(colour, &columns[parity], set.lines))
        };
        let goals: Vec<u64> = own_columns(Parity::Even).zip(0..).map(goal).collect();
        let row_sets: Vec<LineSet> =
            terms.even_rows.iter().map(|set| share(colour, even_rows, set.lines)).collect();
        OneColour {
            lattices: [Parity::Even, Parity::Odd]
                .map(|rows| Lattice::new(self.board, colour, rows)),
            odd_rows: from_the_middle(odd_rows, share(colour, odd_rows, terms.odd_rows)),
            groups: groups::form(even_rows, &row_sets, self.allowance.rows / goals.len()),
            lanes: own_columns(Parity::Odd).collect(),
            goals,
        }
    }

    /// Fills the counters for each block and group in turn. `take` empties each member's rows.
    fn count_colour(
        &mut self,
        colour: &OneColour,
        pacer: &mut Pacer,
        take: &mut dyn FnMut(&mut Self, &LaneBlock, MemberRows) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let OneColour { groups, lanes, goals, .. } = colour;
        for block in &Vec::from_iter(LaneBlock::cover::<S>(lanes.len(), self.block_size(colour)?)) {
            self.lister.aim_at(&lanes[block.sets.clone()])?;
            let mut is_listed = false;
            for group in groups {
                let (rows, step) = (colour.tree_rows(group), group.members.len());
                let search = &mut Search { rows, block, goals, tails: Tails::new(group) };
                self.counters.start(step * goals.len())?;
                if is_listed {
                    self.tree.count(search, &self.list, &mut self.counters, pacer)?;
                } else {
                    is_listed = self.list_and_search(colour.listed_rows(), search, pacer)?;
                }
                for (first, member) in group.members.iter().enumerate() {
                    pacer.spend(1 + goals.len() as u64 / 2)?;
                    take(self, block, MemberRows { member: member.number, first, step })?;
                }
            }
        }
        Ok(())
    }

    /// The most strips in a block.
    fn block_size(&mut self, colour: &OneColour) -> Result<usize, Stop> {
        if colour.lanes.len() <= strip_len::<S>() {
            return Ok(STRIPS);
        }
        self.lister.aim_at(&colour.lanes)?;
        let (tree, listed) = (colour.tree_rows(&colour.groups[0]), colour.listed_rows());
        Ok(forecast::strips_per_block(&self.lister, colour.lanes.len(), tree, listed))
    }

    /// Returns whether the whole list fitted at once, and so is there for the next group.
    fn list_and_search(
        &mut self,
        rows: Rows,
        search: &mut Search,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        let (sets, mut lists) = (search.block.sets.len(), 0);
        self.lister.list(rows, self.allowance.entries, pacer, &mut |placements, pacer| {
            lists += 1;
            self.list.fill(placements, sets, rows.lattice.diagonal_bits)?;
            self.tree.count(search, &self.list, &mut self.counters, pacer)
        })?;
        Ok(lists == 1)
    }

    fn multiply(&mut self, terms: &Terms, block: &LaneBlock, rows: MemberRows) -> u128 {
        let [even_columns, odd_columns] = terms.columns;
        let lanes = even_columns[block.sets.clone()].iter().enumerate();
        let tied_lanes: Vec<usize> =
            lanes.filter(|(_, set)| set.ties > 0).map(|(i, _)| i).collect();
        self.table.multiply(self.simd, block, &mut self.counters, rows, |set| {
            let ties = usize::from(terms.even_rows[rows.member].ties + odd_columns[set].ties);
            let (untied, tied) = (terms.weights[ties].into(), terms.weights[ties + 1].into());
            RowWeights { untied, tied, tied_lanes: &tied_lanes }
        })
    }
}
