//! Breadth-first searches by any jumps: distances, a shortest path, and connected regions.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};
use core::{iter, mem};

use super::Grid;
use super::build::or_panic;
use crate::error::Error;
use crate::neighbour::Neighbour;
use crate::offset::Offset;
use crate::pos::Pos;

/// # Searching
///
/// Each search takes time in proportion to the area times the number of jumps. A jump passes over
/// whatever lies between its ends, as a knight's does.
impl<T> Grid<T> {
    /// The fewest of `jumps` that lead from `start` to each cell, landing only where `is_open`.
    ///
    /// A cell that cannot be reached has `None`, as all have if `start` is outside. The start
    /// itself is at 0, and need not be open.
    ///
    /// ```
    /// use grid::{Grid, Offset};
    ///
    /// let board = Grid::filled((8, 8), true);
    /// let moves = board.distances_from((0, 0), Offset::KNIGHT, |&free| free);
    /// assert_eq!((moves[(1, 1)], moves[(7, 7)]), (Some(4), Some(6)));
    /// ```
    ///
    /// # Panics
    ///
    /// If the distances do not fit in memory. [`try_distances_from`](Self::try_distances_from)
    /// returns an error instead.
    #[must_use]
    #[track_caller]
    pub fn distances_from(
        &self,
        start: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
        is_open: impl FnMut(&T) -> bool,
    ) -> Grid<Option<usize>> {
        or_panic(self.try_distances_from(start, jumps, is_open))
    }

    /// [`distances_from`](Self::distances_from), for a grid whose size comes from outside.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] or [`Error::OutOfMemory`] if the distances do not fit.
    pub fn try_distances_from(
        &self,
        start: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
        mut is_open: impl FnMut(&T) -> bool,
    ) -> Result<Grid<Option<usize>>, Error> {
        let start = start.into();
        let mut distances = Grid::try_filled(self.size, None)?;
        if let Some(own) = distances.get_mut(start) {
            *own = Some(0);
            self.spread(start, &listed(jumps), |_, next, distance| {
                let known = &mut distances.cells[self.index_inside(next.pos)];
                let enters = known.is_none() && is_open(next.cell);
                if enters {
                    *known = Some(distance);
                }
                Continue(enters)
            });
        }
        Ok(distances)
    }

    /// A way from `start` to `goal` in the fewest of `jumps`, landing only where `is_open`.
    ///
    /// It includes both ends, and the start need not be open. Of the shortest ways, it is the one
    /// that takes the earliest of `jumps` at each step. `None` if there is none, or if either end
    /// is outside. The search takes a word of memory for each cell, and stops at the goal.
    ///
    /// ```
    /// use grid::{Grid, Offset, Pos};
    ///
    /// let maze: Grid<char> = "S#E\n...".parse()?;
    /// let path = maze.shortest_path((0, 0), (0, 2), Offset::KING, |&cell| cell != '#');
    /// assert_eq!(path.unwrap(), [(0, 0), (1, 1), (0, 2)].map(Pos::from));
    /// # Ok::<(), grid::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn shortest_path(
        &self,
        start: impl Into<Pos>,
        goal: impl Into<Pos>,
        jumps: impl IntoIterator<Item: Into<Offset>>,
        mut is_open: impl FnMut(&T) -> bool,
    ) -> Option<Vec<Pos>> {
        let (start, goal) = (start.into(), goal.into());
        let (first, last) = (self.index_of(start)?, self.index_of(goal)?);
        // One more than the index of the cell before, so that untouched memory means "not reached".
        let mut came_from = vec![0; self.len()];
        came_from[first] = first + 1;
        self.spread(start, &listed(jumps), |from, next, _| {
            if came_from[last] != 0 {
                return Break(());
            }
            let before = &mut came_from[self.index_inside(next.pos)];
            let enters = *before == 0 && is_open(next.cell);
            if enters {
                *before = self.index_inside(from) + 1;
            }
            Continue(enters)
        });
        let backwards = iter::successors((came_from[last] != 0).then_some(last), |&index| {
            (index != first).then(|| came_from[index] - 1)
        });
        let mut path: Vec<Pos> = backwards.filter_map(|index| self.size.pos_at(index)).collect();
        path.reverse();
        (!path.is_empty()).then_some(path)
    }

    /// Splits the grid into connected regions, and gives the positions of each.
    ///
    /// Two cells are joined if one of `jumps` leads from either to the other and they
    /// `belong_together`, which should not depend on the order of the two. Every cell is in one
    /// region. Each region begins with its first position in reading order, and they come in that
    /// order. The search takes a byte of memory for each cell.
    ///
    /// ```
    /// use grid::{Grid, Offset};
    ///
    /// let map: Grid<char> = "##.#\n.#..\n#..#".parse()?;
    /// let regions = map.regions(Offset::ORTHOGONAL, |here, there| here == there);
    /// let islands = regions.filter(|region| map[region[0]] == '#');
    /// assert!(islands.map(|island| island.len()).eq([3, 1, 1, 1]));
    /// # Ok::<(), grid::ParseGridError>(())
    /// ```
    #[doc(alias = "connected_components", alias = "flood_fill")]
    pub fn regions(
        &self,
        jumps: impl IntoIterator<Item: Into<Offset>>,
        mut belong_together: impl FnMut(&T, &T) -> bool,
    ) -> impl Iterator<Item = Vec<Pos>> {
        let jumps = both_ways(listed(jumps));
        let mut is_taken = vec![false; self.len()];
        self.size.positions().filter_map(move |first| {
            if mem::replace(&mut is_taken[self.index_inside(first)], true) {
                return None;
            }
            let mut region = vec![first];
            self.spread(first, &jumps, |from, next, _| {
                let is_taken = &mut is_taken[self.index_inside(next.pos)];
                let enters = !*is_taken && belong_together(&self[from], next.cell);
                if enters {
                    *is_taken = true;
                    region.push(next.pos);
                }
                Continue(enters)
            });
            Some(region)
        })
    }

    /// Offers `enter` each jump out of `start` and out of every cell that it has entered, nearest
    /// first: where from, where to, and how many jumps that makes. It must enter no cell twice.
    fn spread(
        &self,
        start: Pos,
        jumps: &[Offset],
        mut enter: impl FnMut(Pos, Neighbour<'_, T>, usize) -> ControlFlow<(), bool>,
    ) {
        let (mut front, mut next_front) = (vec![start], Vec::new());
        let mut distance = 0;
        while !front.is_empty() {
            distance += 1;
            for from in front.drain(..) {
                for next in self.neighbours(from, jumps) {
                    match enter(from, next, distance) {
                        Continue(true) => next_front.push(next.pos),
                        Continue(false) => {}
                        Break(()) => return,
                    }
                }
            }
            mem::swap(&mut front, &mut next_front);
        }
    }

    fn index_inside(&self, pos: Pos) -> usize {
        debug_assert!(self.size.contains(pos));
        pos.row * self.size.cols + pos.col
    }
}

fn listed(jumps: impl IntoIterator<Item: Into<Offset>>) -> Vec<Offset> {
    jumps.into_iter().map(Into::into).collect()
}

/// `jumps` and their opposites, each once. A jump with no opposite leaves any grid.
fn both_ways(jumps: Vec<Offset>) -> Vec<Offset> {
    let opposites = jumps.iter().filter_map(|jump| jump.checked_neg());
    let mut all: Vec<Offset> = opposites.chain(jumps.iter().copied()).collect();
    all.sort_unstable();
    all.dedup();
    all
}
