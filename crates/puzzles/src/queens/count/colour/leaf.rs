//! The last two steps of the tree: the last queen, and the tails.
//!
//! What the other queens leave of the list is stacked and sliced once. Each square of the remaining
//! rows gets a plane for each slot, which says what placements do not attack it. For each square of
//! the last queen those planes settle, and then her tails are tried on them.

use smallvec::SmallVec;

use super::adders::{self, MAX_PASS, Pass, stride};
use super::block::LaneBlock;
use super::counters::Counters;
use super::lattice::{Lattice, TakenLines};
use super::list::PlacementList;
use super::parts::even_ranges;
use super::settle::{BUNCH, Settling};
use super::stacks::{Planes, Stacks};
use super::tails::{NOWHERE, SQUARES, Tails, square};
use crate::control::{BudgetedVec, MemoryBudget, Pacer, bytes_of};
use crate::error::Stop;
use crate::queens::count::frozen::format2::{LineSet, MAX_LINES};
use crate::queens::count::masks::members;
use crate::simd::{Simd, Vector, copy_without, vectorised};

/// About so many slots of tails are added in one unit of work.
const SLOTS_PER_UNIT: usize = 128;

/// The plane that says which lanes have a placement at all. It stands in for the diagonals of
/// [`NOWHERE`], in place of the one bit that is never a diagonal.
const FILLED: usize = u64::BITS as usize - 1;

/// A node of the tree that has at most one row left to fill.
pub(super) struct LastNode<'a> {
    pub(super) lattice: &'a Lattice,
    pub(super) block: &'a LaneBlock,
    pub(super) queens: TakenLines,
    pub(super) goals: &'a [u64],
    /// `None` if the tails have all of the even rows.
    pub(super) last_row: Option<usize>,
    /// The columns to try in it.
    pub(super) last_columns: LineSet,
}

/// A square that needs planes.
#[derive(Clone, Copy)]
struct Source {
    /// The bits of its two diagonals.
    bits: [u8; 2],
    square: u8,
}

pub(super) struct TailCounter<S: Simd> {
    simd: S,
    stacks: Stacks,
    /// The free squares of the tail rows, in whole bunches.
    sources: Vec<Source>,
    /// Their planes: by bunch, and then by slot.
    sliced: BudgetedVec<[S::Vector; BUNCH]>,
    /// The planes of the last queen's squares: by column, and then by slot.
    last_row: BudgetedVec<S::Vector>,
    settling: Settling<S>,
    /// The planes of a pass.
    settled: BudgetedVec<S::Vector>,
    /// Those of the slot that is being sliced.
    planes: Planes<S::Vector>,
    goals: Vec<u64>,
}

impl<S: Simd> TailCounter<S> {
    /// The most that a leaf holds, if its stacks have at most so many slots.
    pub(super) fn bytes(slots: usize) -> u64 {
        let planes = slots * (usize::from(NOWHERE) + MAX_LINES) + Settling::<S>::most_picks(slots);
        bytes_of::<u64>(Stacks::words::<S>(slots))
            + bytes_of::<S::Vector>(planes)
            + bytes_of::<S::Vector>(SQUARES * stride(slots.min(MAX_PASS)))
    }

    pub(super) fn new(simd: S, most_slots: usize, budget: &MemoryBudget) -> Result<Self, Stop> {
        Ok(Self {
            simd,
            stacks: Stacks::new::<S>(most_slots, budget)?,
            sources: Vec::new(),
            sliced: budget.vec(),
            last_row: budget.vec(),
            settling: Settling::new(budget),
            settled: budget.vec(),
            planes: [simd.splat(0); _],
            goals: Vec::new(),
        })
    }

    /// Counts the ways to complete the node's queens and one of the `list`.
    pub(super) fn count<const BITS: usize>(
        &mut self,
        node: &LastNode,
        list: &PlacementList,
        tails: &mut Tails,
        counters: &mut Counters<S, BITS>,
        pacer: &mut Pacer,
    ) -> Result<(), Stop> {
        let mut segments: SmallVec<[_; 1]> = list.segments().collect();
        // Once, unless the stacks get full.
        while !segments.is_empty() {
            let slots = vectorised!(self.simd, || {
                self.stacks.start::<S>(node.block);
                for (first_set, entries) in &mut segments {
                    let (first_set, shift) = (*first_set, list.set_shift);
                    let set_of = |entry: u64| first_set + (entry >> shift) as usize;
                    *entries = self.stacks.push(node.block, entries, set_of);
                }
                self.stacks.slots::<S>(node.block)
            });
            segments.retain(|(_, entries)| !entries.is_empty());
            self.slice(node, tails, slots)?;
            for column in members(node.last_columns) {
                let tried = self.count_column(node, column, slots, tails, counters)?;
                pacer.spend((1 + slots + tried / SLOTS_PER_UNIT) as u64)?;
            }
        }
        Ok(())
    }

    /// Makes the planes of the free squares from the stacks.
    fn slice(&mut self, node: &LastNode, tails: &Tails, slots: usize) -> Result<(), Stop> {
        let (&LastNode { lattice, block, queens, .. }, simd) = (node, self.simd);
        self.sources.clear();
        for (rank, &row) in tails.rows.iter().enumerate() {
            for column in members(lattice.free_columns(row.into(), queens)) {
                let bits = lattice.bits_through(row.into(), column).map(|bit| bit as u8);
                self.sources.push(Source { bits, square: square(rank, column) });
            }
        }
        let bunches = (self.sources.len() + usize::from(node.last_row.is_none())).div_ceil(BUNCH);
        self.sources.resize(bunches * BUNCH, Source { bits: [FILLED as u8; 2], square: NOWHERE });
        self.sliced.lengthen(bunches * slots, [simd.splat(0); BUNCH])?;
        self.last_row.lengthen(MAX_LINES * slots, simd.splat(0))?;

        let (sliced, last_row) = (&mut *self.sliced, &mut *self.last_row);
        let planes = &mut self.planes;
        for slot in 0..slots {
            self.stacks.slice(simd, block, slot, lattice.diagonal_bits, planes);
            vectorised!(simd, || {
                if let Some(row) = node.last_row {
                    for column in members(node.last_columns) {
                        let [rising, falling] = lattice.bits_through(row, column);
                        last_row[column * slots + slot] = planes[rising].and(planes[falling]);
                    }
                } else {
                    // A placement leaves some diagonal free, and an empty place leaves none.
                    planes[FILLED] = simd.splat(0);
                    for bit in 0..lattice.diagonal_bits {
                        planes[FILLED] = planes[FILLED].or(planes[bit]);
                    }
                    last_row[slot] = planes[FILLED];
                }
                for (bunch, sources) in self.sources.as_chunks::<BUNCH>().0.iter().enumerate() {
                    for (plane, source) in sliced[bunch * slots + slot].iter_mut().zip(sources) {
                        let [rising, falling] =
                            source.bits.map(|bit| usize::from(bit) % planes.len());
                        *plane = planes[rising].and(planes[falling]);
                    }
                }
            });
        }
        Ok(())
    }

    /// Counts with the last queen in one column. Returns how many slots of tails it tried.
    fn count_column<const BITS: usize>(
        &mut self,
        node: &LastNode,
        column: usize,
        slots: usize,
        tails: &mut Tails,
        counters: &mut Counters<S, BITS>,
    ) -> Result<usize, Stop> {
        let (&LastNode { lattice, mut queens, mut goals, .. }, simd) = (node, self.simd);
        let staying = &mut self.last_row[column * slots..][..slots];
        let settled = vectorised!(simd, || self.settling.plan(simd, staying))?;
        if settled == 0 {
            return Ok(0);
        }
        if let Some(row) = node.last_row {
            self.goals.resize(self.goals.len().max(goals.len()), 0);
            let kept = copy_without(simd, goals, 1 << column, &mut self.goals);
            (queens, goals) = (lattice.place(queens, row, column), &self.goals[..kept]);
        }
        let found = vectorised!(simd, || tails.find(lattice, queens, goals));
        if found == 0 {
            return Ok(0);
        }
        for pass in even_ranges(settled, MAX_PASS) {
            let stride = stride(pass.len());
            self.settled.lengthen(SQUARES * stride, simd.splat(0))?;
            let (planes, settling) = (&mut *self.settled, &self.settling);
            vectorised!(simd, || {
                let bunches = self.sources.as_chunks::<BUNCH>().0.iter();
                for (sources, sliced) in bunches.zip(self.sliced.chunks_exact(slots)) {
                    for (place, slot) in pass.clone().enumerate() {
                        for (source, plane) in
                            sources.iter().zip(settling.settle(simd, slot, sliced))
                        {
                            planes[usize::from(source.square) * stride + place] = plane;
                        }
                    }
                }
            });
            adders::count(simd, &Pass { tails, slots: pass.len(), planes }, counters)?;
        }
        Ok(found * (settled + 4))
    }
}
