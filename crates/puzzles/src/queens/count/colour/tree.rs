//! The search tree on a colour's even rows. Each queen filters the list of the odd rows'
//! placements, and the sets of columns that the even rows can still end with.

use super::block::Block;
use super::counters::Counters;
use super::lattice::{Diagonals, Lattice, Placement};
use super::leaf::{Leaf, Node};
use super::list::List;
use super::tails::{TailFinder, TailRules};
use crate::control::{MemoryBudget, Pacer};
use crate::error::Stop;
use crate::queens::count::frozen::format2::{LineSet, MAX_LINES};
use crate::queens::count::masks::members;
use crate::simd::{Simd, copy_without, vectorised};

/// The working space of a search.
pub(super) struct Tree<S: Simd> {
    simd: S,
    /// From the root's children down.
    levels: Vec<Level>,
    finder: TailFinder,
    leaf: Leaf<S>,
}

/// What one node leaves.
struct Level {
    list: List,
    goals: Vec<u64>,
}

/// One group's search, for one block.
pub(super) struct Search<'a> {
    pub(super) lattice: &'a Lattice,
    pub(super) block: &'a Block,
    pub(super) rows: &'a [u8],
    pub(super) rules: &'a TailRules,
    /// Each is a [`goal`](super::tails::goal).
    pub(super) goals: &'a [u64],
}

impl<S: Simd> Tree<S> {
    pub(super) fn new(simd: S, budget: &MemoryBudget) -> Result<Self, Stop> {
        let level = |_| Level { list: List::new(budget), goals: Vec::new() };
        let levels = (0..MAX_LINES).map(level).collect();
        Ok(Self { simd, levels, finder: TailFinder::new(budget), leaf: Leaf::new(simd, budget)? })
    }

    /// Counts the ways to complete the placements of a `list`. The counters have a row for each
    /// goal of the first member, then for each of the second, and so on.
    pub(super) fn count<const BITS: usize>(
        &mut self,
        search: &Search,
        list: &List,
        counters: &mut Counters<S, BITS>,
        pacer: &mut Pacer,
    ) -> Result<(), Stop> {
        let Self { simd, levels, finder, leaf } = self;
        let mut walk = Walk { simd: *simd, search, finder, leaf, counters, pacer };
        let root = Placement::default();
        if !search.rows.is_empty() {
            walk.branch(root, search.rows, list, search.goals, levels)
        } else if walk.find_tails(root, search.goals)? {
            walk.count_tails(root, list)
        } else {
            Ok(())
        }
    }
}

struct Walk<'a, S: Simd, const BITS: usize> {
    simd: S,
    search: &'a Search<'a>,
    finder: &'a mut TailFinder,
    leaf: &'a mut Leaf<S>,
    counters: &'a mut Counters<S, BITS>,
    pacer: &'a mut Pacer,
}

impl<S: Simd, const BITS: usize> Walk<'_, S, BITS> {
    fn branch(
        &mut self,
        queens: Placement,
        rows: &[u8],
        list: &List,
        goals: &[u64],
        levels: &mut [Level],
    ) -> Result<(), Stop> {
        let (lattice, row, rows) = (self.search.lattice, usize::from(rows[0]), &rows[1..]);
        let (level, deeper) = levels.split_first_mut().expect("there is a level for each row");
        level.goals.resize(level.goals.len().max(goals.len()), 0);
        let wanted = goals.iter().fold(0, |columns, &goal| columns | !(goal as LineSet));
        for column in members(wanted & lattice.free_columns(row, queens)) {
            let queens = lattice.place(queens, row, column);
            let kept = copy_without(self.simd, goals, 1 << column, &mut level.goals);
            let goals = &level.goals[..kept];
            if rows.is_empty() && !self.find_tails(queens, goals)? {
                continue;
            }
            let attacked: Diagonals = lattice.diagonals(row, column);
            level.list.filter(self.simd, list, attacked, self.pacer)?;
            match (level.list.len(), rows) {
                (0, _) => {}
                (_, []) => self.count_tails(queens, &level.list)?,
                _ => self.branch(queens, rows, &level.list, goals, deeper)?,
            }
        }
        Ok(())
    }

    /// Whether there are any.
    fn find_tails(&mut self, queens: Placement, goals: &[u64]) -> Result<bool, Stop> {
        let Search { lattice, rules, goals: all_goals, .. } = self.search;
        self.pacer.spend(1 + goals.len() as u64 / 16)?;
        vectorised!(self.simd, || self.finder.find(
            rules,
            lattice,
            queens,
            goals,
            all_goals.len()
        ))?;
        Ok(!self.finder.bundles().is_empty())
    }

    fn count_tails(&mut self, queens: Placement, list: &List) -> Result<(), Stop> {
        let Search { lattice, block, rules, .. } = self.search;
        let node = Node { lattice, block, rules, queens, bundles: self.finder.bundles() };
        self.leaf.count(&node, list, self.counters, self.pacer)
    }
}
