//! Lists the placements on a colour's odd rows, and filters such lists.
//!
//! An entry is one word: its [`DiagonalSet`], and above them the number of its set of columns in the
//! block. From n = 29 a word may have too few bits left for that number. Then the list is sorted into
//! *segments* by the bits that do not fit.

use super::lattice::{DiagonalSet, Lattice, Rows, TakenLines};
use crate::control::{BudgetedVec, MemoryBudget, Pacer};
use crate::error::Stop;
use crate::queens::count::frozen::format2::LineSet;
use crate::queens::count::masks::members;
use crate::simd::{Simd, copy_without};

/// A placement, with the number of its set.
pub(super) type Listed = (DiagonalSet, u16);

/// About so many entries are filtered or sorted in one unit of work.
const ENTRIES_PER_UNIT: usize = 256;

pub(super) struct PlacementList {
    words: BudgetedVec<u64>,
    /// Where each segment ends.
    ends: Vec<usize>,
    /// The lowest bit of the number in an entry.
    pub(super) set_shift: u32,
}

impl PlacementList {
    pub(super) fn new(budget: &MemoryBudget) -> Self {
        Self { words: budget.vec(), ends: Vec::new(), set_shift: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// Each segment, with what is to be added to the numbers in its entries.
    #[inline(always)]
    pub(super) fn segments(&self) -> impl Iterator<Item = (usize, &[u64])> {
        let mut start = 0;
        self.ends.iter().enumerate().map(move |(segment, &end)| {
            let entries = &self.words[std::mem::replace(&mut start, end)..end];
            (segment << (u64::BITS - self.set_shift), entries)
        })
    }

    /// Becomes these placements, in a block of so many `sets`.
    pub(super) fn fill(
        &mut self,
        placements: &[Listed],
        sets: usize,
        diagonal_bits: usize,
    ) -> Result<(), Stop> {
        let set_bits = (u64::BITS - diagonal_bits as u32).min(u16::BITS);
        let segment = |set: u16| usize::from(set) >> set_bits;
        self.set_shift = u64::BITS - set_bits;
        self.words.lengthen(placements.len(), 0)?;
        self.ends.clear();
        self.ends.resize(sets.div_ceil(1 << set_bits), 0);
        // A counting sort, in which `ends` first holds where each segment starts.
        if self.ends.len() > 1 {
            placements.iter().for_each(|&(_, set)| self.ends[segment(set)] += 1);
            self.ends.iter_mut().fold(0, |start, len| start + std::mem::replace(len, start));
        }
        for &(diagonals, set) in placements {
            let end = &mut self.ends[segment(set)];
            self.words[*end] = diagonals | u64::from(set) << self.set_shift;
            *end += 1;
        }
        Ok(())
    }

    /// Becomes the entries of `source` that have none of these diagonals.
    pub(super) fn filter<S: Simd>(
        &mut self,
        simd: S,
        source: &Self,
        attacked: DiagonalSet,
        pacer: &mut Pacer,
    ) -> Result<(), Stop> {
        pacer.spend((1 + source.len() / ENTRIES_PER_UNIT) as u64)?;
        self.words.lengthen(source.len(), 0)?;
        self.set_shift = source.set_shift;
        self.ends.clear();
        let mut len = 0;
        for (_, entries) in source.segments() {
            len += copy_without(simd, entries, attacked, &mut self.words[len..]);
            self.ends.push(len);
        }
        Ok(())
    }
}

/// What is done with a batch of placements.
type Take<'a> = dyn FnMut(&[Listed], &mut Pacer) -> Result<(), Stop> + 'a;

/// Finds the placements on some rows whose columns are one of a block's sets.
pub(super) struct OddRowLister {
    /// By set of columns: for one of the block's its number, and for a subset of one the columns that
    /// can be added to it.
    by_columns: BudgetedVec<u16>,
    found: BudgetedVec<Listed>,
}

impl OddRowLister {
    pub(super) fn new(budget: &MemoryBudget) -> Self {
        Self { by_columns: budget.vec(), found: budget.vec() }
    }

    /// Looks for these sets, which are all of one size, from now on.
    pub(super) fn aim_at(&mut self, sets: &[LineSet]) -> Result<(), Stop> {
        let all = sets.iter().fold(0, |all, set| all | set);
        self.by_columns.truncate(0);
        self.by_columns.lengthen(all as usize + 1, 0)?;
        for (&set, number) in sets.iter().zip(0..) {
            self.by_columns[set as usize] = number;
            lead_to(&mut self.by_columns, set);
        }
        Ok(())
    }

    /// The columns that take a subset of one of those sets nearer to it.
    pub(super) fn additions(&self, columns: LineSet) -> LineSet {
        self.by_columns[columns as usize].into()
    }

    /// Hands the placements to `take`, at most `limit` at a time.
    pub(super) fn list(
        &mut self,
        Rows { lattice, order: rows }: Rows,
        limit: usize,
        pacer: &mut Pacer,
        take: &mut Take,
    ) -> Result<(), Stop> {
        let Self { by_columns, found } = self;
        found.truncate(0);
        let mut listing = Listing { lattice, by_columns, found, limit, pacer, take };
        if rows.is_empty() {
            listing.add(TakenLines::default())?;
        } else {
            listing.extend(TakenLines::default(), rows)?;
        }
        (listing.take)(listing.found, listing.pacer)
    }
}

/// Marks the ways in which each subset of `set` grows into it.
fn lead_to(additions: &mut [u16], set: LineSet) {
    for column in members(set) {
        let subset = set ^ 1 << column;
        let is_new = additions[subset as usize] == 0;
        additions[subset as usize] |= 1 << column;
        if is_new {
            lead_to(additions, subset);
        }
    }
}

struct Listing<'a, 't> {
    lattice: &'a Lattice,
    by_columns: &'a [u16],
    found: &'a mut BudgetedVec<Listed>,
    limit: usize,
    pacer: &'a mut Pacer,
    take: &'a mut Take<'t>,
}

impl Listing<'_, '_> {
    fn extend(&mut self, queens: TakenLines, rows: &[u8]) -> Result<(), Stop> {
        let (lattice, row) = (self.lattice, usize::from(rows[0]));
        // With a few rows left, what lies below is about a unit of work.
        if rows.len() == 3 {
            self.pacer.spend(1)?;
        }
        for column in self.choices(queens, row) {
            let queens = lattice.place(queens, row, column);
            match rows[1..] {
                [] => self.add(queens)?,
                // Most calls would be for the last row.
                [last] => {
                    for column in self.choices(queens, last.into()) {
                        self.add(lattice.place(queens, last.into(), column))?;
                    }
                }
                _ => self.extend(queens, &rows[1..])?,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn choices(&self, queens: TakenLines, row: usize) -> impl Iterator<Item = usize> + use<> {
        let additions = LineSet::from(self.by_columns[queens.columns as usize]);
        members(additions & self.lattice.free_columns(row, queens))
    }

    #[inline(always)]
    fn add(&mut self, queens: TakenLines) -> Result<(), Stop> {
        if self.found.len() == self.limit {
            (self.take)(self.found, self.pacer)?;
            self.found.truncate(0);
        }
        self.found.push((queens.diagonals, self.by_columns[queens.columns as usize]))
    }
}
