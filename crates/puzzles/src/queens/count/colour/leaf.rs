//! The inner loop: meets every tail below a node with every placement that the node leaves.
//!
//! For each free square of the tail rows and each slot, a vector says in which lanes the placement
//! on the odd rows does not attack it. The AND of a tail's four squares says which placements the
//! tail completes, and is added to the counters of the tail's columns. No work is done for a single
//! pair.

use super::block::Block;
use super::counters::{self, Counters};
use super::lattice::{Lattice, Placement};
use super::list::List;
use super::stacks::{Planes, Stacks};
use super::tails::{self, Bundle, MAX_TAILS, NOWHERE, TailRules};
use crate::control::{Booking, BudgetedVec, MemoryBudget, Pacer, bytes_of};
use crate::error::Stop;
use crate::queens::count::masks::members;
use crate::simd::{AlignedWords, Simd, Vector, vectorised};

/// The most slots in one pass over the tails: as many as a whole bundle can add to eight bits with
/// no more than one carry out of them.
const MAX_SLOTS: usize = 256 / MAX_TAILS;

/// A square of a tail is a byte.
const SQUARES: usize = 256;

/// About so many slots of bundles are added in one unit of work.
const BUNDLE_SLOTS_PER_UNIT: usize = 32;

/// What is to be counted below one node.
pub(super) struct Node<'a> {
    pub(super) lattice: &'a Lattice,
    pub(super) block: &'a Block,
    pub(super) rules: &'a TailRules,
    pub(super) queens: Placement,
    pub(super) bundles: &'a [Bundle],
}

pub(super) struct Leaf<S: Simd> {
    simd: S,
    stacks: Stacks,
    planes: Planes<S::Vector>,
    /// By square, and then by slot of the pass.
    unattacked: BudgetedVec<S::Vector>,
    _stacks_booking: Booking,
}

impl<S: Simd> Leaf<S> {
    pub(super) const BYTES: u64 =
        bytes_of::<u64>(Stacks::words::<S>()) + bytes_of::<S::Vector>(SQUARES * MAX_SLOTS);

    pub(super) fn new(simd: S, budget: &MemoryBudget) -> Result<Self, Stop> {
        let _stacks_booking = budget.book(bytes_of::<u64>(Stacks::words::<S>()))?;
        let (mut words, mut unattacked) = (AlignedWords::default(), budget.vec());
        words.try_grow(Stacks::words::<S>()).map_err(|_| Stop::OutOfMemory)?;
        unattacked.lengthen(SQUARES * MAX_SLOTS, simd.splat(0))?;
        let (stacks, planes) = (Stacks::new(words), [simd.splat(0); _]);
        Ok(Self { simd, stacks, planes, unattacked, _stacks_booking })
    }

    /// Counts the pairs of one of the node's tails and one of the `list` that share no diagonal.
    pub(super) fn count<const BITS: usize>(
        &mut self,
        node: &Node,
        list: &List,
        counters: &mut Counters<S, BITS>,
        pacer: &mut Pacer,
    ) -> Result<(), Stop> {
        let mut segments = list.segments();
        let mut segment = segments.next();
        while segment.is_some() {
            let slots = vectorised!(self.simd, || {
                self.stacks.start::<S>(node.block);
                while let Some((first_tag, entries)) = &mut segment {
                    *entries =
                        &entries[self.stacks.push::<S>(entries, *first_tag, list.tag_shift)..];
                    if !entries.is_empty() {
                        break;
                    }
                    segment = segments.next();
                }
                self.stacks.slots::<S>(node.block)
            });
            pacer.spend((slots * (2 + node.bundles.len() / BUNDLE_SLOTS_PER_UNIT)) as u64)?;
            let passes = slots.div_ceil((1 << BITS) / MAX_TAILS);
            for pass in 0..passes {
                let (first, end) = (slots * pass / passes, slots * (pass + 1) / passes);
                (first..end).for_each(|slot| self.slice(node, slot, slot - first, end - first));
                self.add_pass(node, end - first, counters)?;
            }
        }
        Ok(())
    }

    /// Makes a slot of the stacks the one at `place` in a pass over so many `slots`.
    fn slice(&mut self, node: &Node, slot: usize, place: usize, slots: usize) {
        let (Node { lattice, block, rules, queens, .. }, simd) = (node, self.simd);
        self.stacks.slice(simd, block, slot, lattice.diagonal_bits, &mut self.planes);
        let (planes, unattacked) = (&self.planes, &mut self.unattacked[place..]);
        vectorised!(simd, || {
            for (rank, &row) in rules.rows.iter().enumerate() {
                for column in members(lattice.free_columns(row.into(), *queens)) {
                    let [rising, falling] = lattice.bits_through(row.into(), column);
                    unattacked[tails::square(rank, column) * slots] =
                        planes[rising].and(planes[falling]);
                }
            }
            if rules.is_short() {
                // Any placement leaves some diagonal free, and an empty lane leaves none.
                let mut filled = simd.splat(0);
                for &plane in &planes[..lattice.diagonal_bits] {
                    filled = filled.or(plane);
                }
                unattacked[NOWHERE * slots] = filled;
            }
        });
    }

    fn add_pass<const BITS: usize>(
        &self,
        node: &Node,
        slots: usize,
        counters: &mut Counters<S, BITS>,
    ) -> Result<(), Stop> {
        let by_slots: [fn(&Self, &Node, &mut Counters<S, BITS>) -> _; MAX_SLOTS] = [
            Self::add::<1, BITS>,
            Self::add::<2, BITS>,
            Self::add::<3, BITS>,
            Self::add::<4, BITS>,
            Self::add::<5, BITS>,
            Self::add::<6, BITS>,
            Self::add::<7, BITS>,
            Self::add::<8, BITS>,
            Self::add::<9, BITS>,
            Self::add::<10, BITS>,
        ];
        by_slots[slots - 1](self, node, counters)
    }

    fn add<const SLOTS: usize, const BITS: usize>(
        &self,
        node: &Node,
        counters: &mut Counters<S, BITS>,
    ) -> Result<(), Stop> {
        debug_assert!(SLOTS * MAX_TAILS <= 1 << BITS, "a bundle carries at most once");
        let (simd, rules, bundles) = (self.simd, node.rules, node.bundles);
        let unattacked: &[[S::Vector; SLOTS]; SQUARES] =
            self.unattacked.as_chunks().0.first_chunk().expect("there is room for any pass");
        let (low, high) = (&mut *counters.low, &mut counters.high);
        vectorised!(simd, move || {
            for &bundle in bundles {
                let row = bundle.row as usize;
                let (mut digit, mut carry) = (low[row], simd.splat(0));
                for [a, b, c, d] in rules.tails(bundle) {
                    let [a, b] = [&unattacked[usize::from(a)], &unattacked[usize::from(b)]];
                    let [c, d] = [&unattacked[usize::from(c)], &unattacked[usize::from(d)]];
                    carry = carry.or(counters::add::<_, SLOTS, BITS>(
                        &mut digit,
                        #[inline(always)]
                        |slot| a[slot].and(b[slot]).and(c[slot]).and(d[slot]),
                    ));
                }
                low[row] = digit;
                high.carry(row, carry)?;
            }
            Ok(())
        })
    }
}
