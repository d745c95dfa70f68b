//! Filters stacks that are already sliced, by letting what is left of each settle.
//!
//! ```text
//!     slot 3    .  d  .                 .  .  .
//!     slot 2    b  .  .                 .  .  .       The pick from slot 2 to slot 1 is
//!     slot 1    .  c  .       ==>       b  d  .       the lanes 1 0 0.
//!     slot 0    a  .  e                 a  c  e
//! ```
//!
//! A plane of a settled slot is an OR of ANDs, one for each of its picks. So all lanes are filtered
//! at once, for a tenth of what it costs to filter a list, stack it and slice it.

use crate::control::{BudgetedVec, MemoryBudget};
use crate::error::Stop;
use crate::simd::{Simd, Vector};

/// The planes of so many squares settle together. They stay in registers meanwhile.
pub(super) const BUNCH: usize = 8;

/// How one set of stacks settles.
pub(super) struct Settling<S: Simd> {
    /// The picks of each settled slot in turn, and then junk: their lanes, and their slots.
    lanes: BudgetedVec<S::Vector>,
    sources: BudgetedVec<u8>,
    /// Where the picks of each settled slot start, and where the last end.
    starts: Vec<usize>,
}

impl<S: Simd> Settling<S> {
    /// The most picks that stacks of so many slots can need.
    pub(super) const fn most_picks(slots: usize) -> usize {
        slots * (slots + 1) / 2
    }

    pub(super) fn new(budget: &MemoryBudget) -> Self {
        Self { lanes: budget.vec(), sources: budget.vec(), starts: Vec::new() }
    }

    /// Plans for the placements in these lanes of each slot to stay, and uses `staying` up. Returns
    /// how many slots they will fill.
    #[inline(always)]
    pub(super) fn plan(&mut self, simd: S, staying: &mut [S::Vector]) -> Result<usize, Stop> {
        self.lanes.lengthen(Self::most_picks(staying.len()), simd.splat(0))?;
        self.sources.lengthen(self.lanes.len(), 0)?;
        let (lanes, mut picks) = (&mut *self.lanes, 0);
        let sources = &mut self.sources[..lanes.len()];
        self.starts.clear();
        self.starts.push(0);
        // Each round picks the lowest that is left in each lane.
        let mut lowest = 0;
        while lowest < staying.len() {
            let (mut filled, start) = (simd.splat(0), picks);
            for (slot, left) in staying.iter_mut().enumerate().skip(lowest) {
                let pick = left.without(filled);
                (*left, filled) = (left.and(filled), filled.or(*left));
                (lanes[picks], sources[picks]) = (pick, slot as u8);
                picks += usize::from(!pick.is_zero());
            }
            if picks == start {
                break;
            }
            lowest = usize::from(sources[start]) + 1;
            self.starts.push(picks);
        }
        Ok(self.starts.len() - 1)
    }

    /// The planes of one settled slot, from those of all the slots before.
    #[inline(always)]
    pub(super) fn settle(
        &self,
        simd: S,
        slot: usize,
        planes: &[[S::Vector; BUNCH]],
    ) -> [S::Vector; BUNCH] {
        let picks = self.starts[slot]..self.starts[slot + 1];
        let mut settled = [simd.splat(0); BUNCH];
        for (&lanes, &source) in self.lanes[picks.clone()].iter().zip(&self.sources[picks]) {
            for (settled, plane) in settled.iter_mut().zip(&planes[usize::from(source)]) {
                *settled = settled.or(plane.and(lanes));
            }
        }
        settled
    }
}
