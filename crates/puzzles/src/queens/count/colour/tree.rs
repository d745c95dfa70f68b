//! The search tree on a colour's even rows. Each queen filters the list of the odd rows'
//! placements, and the sets of columns that the even rows can still end with.

use super::block::LaneBlock;
use super::counters::Counters;
use super::lattice::{Lattice, Rows, TakenLines};
use super::leaf::{LastNode, TailCounter};
use super::list::PlacementList;
use super::tails::Tails;
use crate::control::{MemoryBudget, Pacer};
use crate::error::Stop;
use crate::queens::count::frozen::format2::{LineSet, MAX_LINES};
use crate::queens::count::masks::members;
use crate::simd::{Simd, copy_without};

/// The working space of a search.
pub(super) struct Tree<S: Simd> {
    simd: S,
    /// From the root's children down.
    levels: Vec<Level>,
    leaf: TailCounter<S>,
}

/// What one node leaves.
struct Level {
    list: PlacementList,
    goals: Vec<u64>,
}

/// One group's search, for one block.
pub(super) struct Search<'a> {
    pub(super) rows: Rows<'a>,
    pub(super) block: &'a LaneBlock,
    /// Each is a [`goal`](super::tails::goal).
    pub(super) goals: &'a [u64],
    pub(super) tails: Tails,
}

impl<S: Simd> Tree<S> {
    pub(super) fn new(simd: S, leaf: TailCounter<S>, budget: &MemoryBudget) -> Self {
        let level = |_| Level { list: PlacementList::new(budget), goals: Vec::new() };
        Self { simd, levels: (0..MAX_LINES).map(level).collect(), leaf }
    }

    /// Counts the ways to complete the placements of a `list`.
    pub(super) fn count<const BITS: usize>(
        &mut self,
        search: &mut Search,
        list: &PlacementList,
        counters: &mut Counters<S, BITS>,
        pacer: &mut Pacer,
    ) -> Result<(), Stop> {
        let &mut Search { rows: Rows { lattice, order: rows }, block, goals, ref mut tails } =
            search;
        let simd = self.simd;
        let mut descent =
            Descent { simd, lattice, block, tails, leaf: &mut self.leaf, counters, pacer };
        descent.visit(TakenLines::default(), rows, list, goals, &mut self.levels)
    }
}

struct Descent<'a, S: Simd, const BITS: usize> {
    simd: S,
    lattice: &'a Lattice,
    block: &'a LaneBlock,
    tails: &'a mut Tails,
    leaf: &'a mut TailCounter<S>,
    counters: &'a mut Counters<S, BITS>,
    pacer: &'a mut Pacer,
}

impl<S: Simd, const BITS: usize> Descent<'_, S, BITS> {
    /// `rows` are those that are still to fill.
    fn visit(
        &mut self,
        queens: TakenLines,
        rows: &[u8],
        list: &PlacementList,
        goals: &[u64],
        levels: &mut [Level],
    ) -> Result<(), Stop> {
        let (lattice, block, row) = (self.lattice, self.block, rows.first().map(|&row| row.into()));
        let wanted = goals.iter().fold(0, |columns, &goal| columns | !(goal as LineSet));
        // With no row to fill, there is one way to do it.
        let columns = row.map_or(1, |row| wanted & lattice.free_columns(row, queens));
        if list.len() == 0 || columns == 0 {
            return Ok(());
        }
        let (Some(row), 2..) = (row, rows.len()) else {
            let node =
                LastNode { lattice, block, queens, goals, last_row: row, last_columns: columns };
            return self.leaf.count(&node, list, self.tails, self.counters, self.pacer);
        };
        let (level, deeper) = levels.split_first_mut().expect("there is a level for each row");
        level.goals.resize(level.goals.len().max(goals.len()), 0);
        for column in members(columns) {
            let kept = copy_without(self.simd, goals, 1 << column, &mut level.goals);
            level.list.filter(self.simd, list, lattice.diagonals(row, column), self.pacer)?;
            let queens = lattice.place(queens, row, column);
            self.visit(queens, &rows[1..], &level.list, &level.goals[..kept], deeper)?;
        }
        Ok(())
    }
}
