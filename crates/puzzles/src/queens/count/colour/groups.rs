//! Sorts a family's members into groups that can share a search tree.
//!
//! The tree fills all of a member's even rows but three, its *tail*. Members that have the tree's
//! rows in common, and differ only in their tails, share all of its work.

use super::lattice::{RowOrder, from_the_middle};
use super::parts::even_chunks;
use crate::queens::count::frozen::format2::{LineSet, Lines};

/// The most rows in a tail. With four, each tail would meet more than twice the slots.
pub(super) const TAIL_ROWS: usize = 3;

/// The most members in a group. More would share little more, and their counters leave the cache.
const MAX_MEMBERS: usize = 20;

#[derive(Clone, Debug)]
pub(super) struct TreeGroup {
    pub(super) tree_rows: RowOrder,
    pub(super) members: Vec<Member>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    /// Its place in the family.
    pub(super) number: usize,
    pub(super) tail_rows: LineSet,
}

/// Covers these sets of rows, which are all of one size, greedily with groups of at most `limit`.
pub(super) fn form(rows: &Lines, sets: &[LineSet], limit: usize) -> Vec<TreeGroup> {
    let depth = (sets[0].count_ones() as usize).saturating_sub(TAIL_ROWS);
    let (mut groups, mut waiting) = (Vec::new(), Vec::from_iter(0..sets.len()));
    while !waiting.is_empty() {
        let sharing = |tree: LineSet| waiting.iter().filter(move |&&i| sets[i] & tree == tree);
        // Of equals the last is taken, which is the nearest to the middle and filters best.
        let tree = (0..depth).fold(0, |tree: LineSet, _| {
            let longer = rows.inwards.iter().map(|row| tree | 1 << row).filter(|&set| set != tree);
            longer.max_by_key(|&tree| sharing(tree).count()).expect("a member has enough rows")
        });
        let member = |&number: &usize| Member { number, tail_rows: sets[number] ^ tree };
        let members: Vec<Member> = sharing(tree).map(member).collect();
        groups.extend(even_chunks(&members, limit.clamp(1, MAX_MEMBERS)).map(|members| {
            TreeGroup { tree_rows: from_the_middle(rows, tree), members: members.into() }
        }));
        waiting.retain(|&i| sets[i] & tree != tree);
    }
    groups
}
