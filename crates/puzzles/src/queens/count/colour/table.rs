//! Keeps white's counts, and multiplies black's by them.
//!
//! White's lanes are sets of odd columns and its rows of counters are sets of even columns. For
//! black it is the other way round, so white's counts are stored transposed. Both stay in digits,
//! which are multiplied each by each. Only the sum of the products is wide.

use std::array;
use std::ops::Range;

use super::block::{LaneBlock, MAX_BLOCK_LEN};
use super::counters::{CellRow, Counters};
use super::transpose::transpose_quarters;
use crate::control::{BudgetedVec, MemoryBudget};
use crate::error::Stop;
use crate::simd::{MAX_LANES, Simd, Vector, vectorised};

const CELLS_PER_WORD: usize = 4;
const BAND_CELLS: usize = MAX_LANES * CELLS_PER_WORD;

/// A cache line of cells.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
struct Band([u64; MAX_LANES]);

/// Where one member's rows of counters are.
#[derive(Clone, Copy)]
pub(super) struct MemberRows {
    /// Its place in the family.
    pub(super) member: usize,
    pub(super) first: usize,
    pub(super) step: usize,
}

impl MemberRows {
    #[inline(always)]
    fn of_set(self, set: usize) -> usize {
        self.first + set * self.step
    }
}

/// The weights of the terms in one row of black's counters.
pub(super) struct RowWeights<'a> {
    pub(super) untied: u64,
    /// That of the few lanes whose set is a tie.
    pub(super) tied: u64,
    pub(super) tied_lanes: &'a [usize],
}

/// White's counts for some members of a family.
///
/// A member and a set of odd columns make a *line*, which has a cell for each set of even columns.
/// The first bands of all lines are kept together, then the second, and so on. That way both
/// colours go through memory in order.
pub(super) struct WhiteTable {
    budget: MemoryBudget,
    /// By digit, and then by band and line.
    digits: Vec<BudgetedVec<Band>>,
    /// How many digits each line has. Its cells in any others are junk.
    used: BudgetedVec<u8>,
    odd_sets: usize,
    even_sets: usize,
    /// By word of a band, and then by [`place_of`] the set: a band for each of a block's lines.
    pending: Box<[[u64; MAX_BLOCK_LEN + MAX_LANES]; MAX_LANES]>,
}

impl WhiteTable {
    /// The bytes of one digit of one member.
    pub(super) fn bytes(odd_sets: usize, even_sets: usize) -> usize {
        odd_sets * even_sets.div_ceil(BAND_CELLS) * size_of::<Band>()
    }

    pub(super) fn new(budget: &MemoryBudget) -> Self {
        let (digits, used, pending) = (Vec::new(), budget.vec(), Box::new([[0; _]; _]));
        Self { budget: budget.clone(), digits, used, odd_sets: 0, even_sets: 0, pending }
    }

    pub(super) fn start(
        &mut self,
        members: usize,
        odd_sets: usize,
        even_sets: usize,
    ) -> Result<(), Stop> {
        (self.odd_sets, self.even_sets) = (odd_sets, even_sets);
        self.used.truncate(0);
        self.used.lengthen(members * odd_sets, 0)
    }

    /// Takes a member's counts for one of white's blocks.
    pub(super) fn store<S: Simd, const BITS: usize>(
        &mut self,
        simd: S,
        block: &LaneBlock,
        counters: &mut Counters<S, BITS>,
        rows: MemberRows,
    ) -> Result<(), Stop> {
        let first_line = rows.member * self.odd_sets + block.sets.start;
        let bands = self.even_sets.div_ceil(BAND_CELLS);
        for band in 0..bands {
            let sets = band * BAND_CELLS..self.even_sets.min((band + 1) * BAND_CELLS);
            let digits = sets.clone().map(|set| counters.digits(rows.of_set(set))).max();
            for digit in 0..digits.unwrap_or(0) {
                if digit == self.digits.len() {
                    self.digits.push(self.budget.vec());
                }
                self.digits[digit].lengthen(self.used.len() * bands, Band::default())?;
                vectorised!(simd, || self.read_band(simd, block, counters, rows, &sets, digit));
                self.write_band::<S>(first_line..first_line + block.sets.len(), band, digit);
            }
        }
        Ok(())
    }

    /// Makes one digit of the rows for a band of `sets` pending.
    #[inline(always)]
    fn read_band<S: Simd, const BITS: usize>(
        &mut self,
        simd: S,
        block: &LaneBlock,
        counters: &mut Counters<S, BITS>,
        rows: MemberRows,
        sets: &Range<usize>,
        digit: usize,
    ) {
        let vectors = 2 * block.strips;
        let mut four: [CellRow<S::Vector>; CELLS_PER_WORD] = [[simd.splat(0); _]; _];
        for (word, pending) in self.pending.iter_mut().enumerate() {
            for (set, cells) in (sets.start + word * CELLS_PER_WORD..).zip(&mut four) {
                if set < sets.end && digit < counters.digits(rows.of_set(set)) {
                    counters.take(block, rows.of_set(set), digit, cells);
                } else {
                    cells[..vectors].fill(simd.splat(0));
                }
            }
            let pending = pending.chunks_exact_mut(CELLS_PER_WORD * S::LANES);
            for (i, pending) in pending.take(vectors.min(four[0].len())).enumerate() {
                let mut quarters = [four[0][i], four[1][i], four[2][i], four[3][i]];
                transpose_quarters(simd, &mut quarters);
                for (quarter, vector) in quarters.into_iter().enumerate() {
                    vector.store(&mut pending[quarter * S::LANES..]);
                }
            }
        }
    }

    fn write_band<S: Simd>(&mut self, lines: Range<usize>, band: usize, digit: usize) {
        let (pending, all_lines) = (&*self.pending, self.used.len());
        let pending = |set: usize| {
            let place = place_of::<S>(set) % MAX_BLOCK_LEN;
            Band(array::from_fn(|word| pending[word][place]))
        };
        if digit == 0 {
            let bands = &mut self.digits[0][band * all_lines..][lines.clone()];
            bands.iter_mut().enumerate().for_each(|(set, band)| *band = pending(set));
            self.used[lines].iter_mut().for_each(|used| *used = 1.max(*used));
            return;
        }
        for (set, line) in lines.enumerate().filter(|&(set, _)| pending(set) != Band::default()) {
            while usize::from(self.used[line]) <= digit {
                let bands = self.digits[usize::from(self.used[line])][line..].iter_mut();
                bands.step_by(all_lines).for_each(|band| *band = Band::default());
                self.used[line] += 1;
            }
            self.digits[digit][band * all_lines + line] = pending(set);
        }
    }

    /// Takes a member's counts for one of black's blocks, and sums their products with white's.
    /// `weights` gives those for each set of odd columns.
    pub(super) fn multiply<'w, S: Simd, const BITS: usize>(
        &self,
        simd: S,
        block: &LaneBlock,
        counters: &mut Counters<S, BITS>,
        rows: MemberRows,
        weights: impl Fn(usize) -> RowWeights<'w>,
    ) -> u128 {
        let (first_word, all_lines) = (block.sets.start / CELLS_PER_WORD, self.used.len());
        let vectors = block.sets.len().div_ceil(CELLS_PER_WORD * S::LANES);
        vectorised!(simd, || {
            let (mut sum, mut black): (u128, CellRow<S::Vector>) = (0, [simd.splat(0); _]);
            for set in 0..self.odd_sets {
                let (row, line) = (rows.of_set(set), rows.member * self.odd_sets + set);
                for black_digit in 0..counters.digits(row) {
                    counters.take(block, row, black_digit, &mut black);
                    for (digit, bands) in self.digits[..self.used[line].into()].iter().enumerate() {
                        let white = |word: usize| {
                            let word = first_word / S::LANES * S::LANES + word;
                            &bands[word / MAX_LANES * all_lines + line].0[word % MAX_LANES..]
                        };
                        let product = dot(simd, &black[..vectors], white, weights(set));
                        sum += u128::from(product) << (BITS * (digit + black_digit));
                    }
                }
            }
            sum
        })
    }
}

/// Where transposing the quarters of words leaves the cells of a set.
#[inline(always)]
const fn place_of<S: Simd>(set: usize) -> usize {
    let (word, quarter) = (set / CELLS_PER_WORD, set % CELLS_PER_WORD);
    (word / S::LANES * CELLS_PER_WORD + quarter) * S::LANES + word % S::LANES
}

/// `white` gives the words from one on. A cell fits 11 bits, so the products of a block sum to 31.
#[inline(always)]
fn dot<'a, S: Simd>(
    simd: S,
    black: &[S::Vector],
    white: impl Fn(usize) -> &'a [u64],
    weights: RowWeights,
) -> u64 {
    let (mut sums, mut words) = (simd.splat(0), [0; MAX_LANES]);
    for (i, &black) in black.iter().enumerate() {
        sums = sums.add(simd.multiply_quarters(black, simd.load(white(i * S::LANES))));
    }
    sums.store(&mut words);
    let halves: u64 = words.iter().sum();
    let all = (halves >> 32) + (halves & 0xFFFF_FFFF);

    let mut tied = 0;
    for &set in weights.tied_lanes {
        let word = set / CELLS_PER_WORD;
        let cell = |word: u64| word >> (16 * (set % CELLS_PER_WORD)) & 0xFFFF;
        black[word / S::LANES].store(&mut words);
        tied += cell(words[word % S::LANES]) * cell(white(word)[0]);
    }
    (all - tied) * weights.untied + tied * weights.tied
}
