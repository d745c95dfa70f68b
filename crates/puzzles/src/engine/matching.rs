//! A maximum matching of a bipartite graph, and with it König's smallest cover of the edges.

use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;

const NOBODY: u32 = u32::MAX;

/// The vertices of each side are numbered from 0, and there are fewer than `u32::MAX`.
#[derive(Debug)]
pub(crate) struct Matching {
    right_of: BudgetedVec<u32>,
    left_of: BudgetedVec<u32>,
    /// For each left vertex, the unmatched one from which an alternating path last reached it.
    root_of: BudgetedVec<u32>,
}

impl Matching {
    /// `neighbours` gives the right vertices of a left one. `start` is any matching.
    ///
    /// Each round grows alternating trees from all unmatched left vertices at once, and augments
    /// along at most one path in each. The first round is thus a greedy matching, in which those
    /// with the fewest neighbours choose first.
    pub(crate) fn maximum<N: Iterator<Item = usize>>(
        [lefts, rights]: [usize; 2],
        neighbours: impl Fn(usize) -> N,
        start: impl IntoIterator<Item = [usize; 2]>,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let mut right_of = BudgetedVec::filled(lefts, NOBODY, pacer)?;
        let mut left_of = BudgetedVec::filled(rights, NOBODY, pacer)?;
        let mut root_of = BudgetedVec::filled(lefts, NOBODY, pacer)?;
        let mut reached_from = BudgetedVec::filled(rights, NOBODY, pacer)?;
        let mut by_degree = pacer.memory().vec();
        for [left, right] in start {
            debug_assert!(right_of[left] == NOBODY && left_of[right] == NOBODY);
            (right_of[left], left_of[right]) = (right as u32, left as u32);
        }
        for left in (0..lefts).filter(|&left| right_of[left] == NOBODY) {
            let degree = neighbours(left).count();
            pacer.spend(1 + degree as u64 / 32)?;
            if degree > 0 {
                by_degree.push((degree as u32, left as u32))?;
            }
        }
        by_degree.sort_unstable();
        let (mut queue, mut has_grown) = (pacer.memory().vec(), true);
        while std::mem::take(&mut has_grown) {
            pacer.spend(1 + (lefts + rights) as u64 / 64)?;
            reached_from.fill(NOBODY);
            root_of.fill(NOBODY);
            queue.truncate(0);
            for &(_, left) in by_degree.iter().filter(|(_, at)| right_of[*at as usize] == NOBODY) {
                root_of[left as usize] = left;
                queue.push(left)?;
            }
            let mut visited = 0;
            while let Some(&left) = queue.get(visited) {
                visited += 1;
                let root = root_of[left as usize];
                if right_of[root as usize] != NOBODY {
                    continue;
                }
                let (mut vacant, mut passed) = (None, 0);
                for right in neighbours(left as usize) {
                    passed += 1;
                    let mate = left_of[right];
                    if mate == NOBODY {
                        (reached_from[right], vacant) = (left, Some(right as u32));
                        break;
                    } else if reached_from[right] == NOBODY && root_of[mate as usize] == NOBODY {
                        (reached_from[right], root_of[mate as usize]) = (left, root);
                        queue.push(mate)?;
                    }
                }
                pacer.spend(1 + passed / 16)?;
                has_grown |= vacant.is_some();
                while let Some(right) = vacant.filter(|&right| right != NOBODY) {
                    let left = reached_from[right as usize];
                    left_of[right as usize] = left;
                    vacant = Some(std::mem::replace(&mut right_of[left as usize], right));
                }
            }
        }
        Ok(Self { right_of, left_of, root_of })
    }

    /// The left vertex that a right one is matched with.
    pub(crate) fn mate_of_right(&self, right: usize) -> Option<usize> {
        Some(self.left_of[right]).filter(|&left| left != NOBODY).map(|left| left as usize)
    }

    /// Whether a left vertex is in the cover. That has one end of each matched edge and no other
    /// vertex, and still touches every edge.
    pub(crate) fn covers_left(&self, left: usize) -> bool {
        self.right_of[left] != NOBODY && self.root_of[left] == NOBODY
    }

    pub(crate) fn covers_right(&self, right: usize) -> bool {
        self.mate_of_right(right).is_some_and(|left| !self.covers_left(left))
    }
}
