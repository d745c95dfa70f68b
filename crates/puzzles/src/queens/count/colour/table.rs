//! Keeps white's counts, and multiplies black's by them.
//!
//! White's lanes are sets of odd columns and its rows of counters are sets of even columns. For
//! black it is the other way round, so white's counts are stored transposed. Both stay in digits,
//! which are multiplied each by each. Only the sum of the products is wide.

use super::block::{Block, MAX_BLOCK_LEN, MAX_STRIP_LEN, STRIPS, strip_len};
use super::counters::{Counters, DigitRow};
use crate::control::{BudgetedVec, MemoryBudget};
use crate::error::Stop;
use crate::simd::{Simd, vectorised};

/// A digit, summed over the copies of its lane: at most 8 × 255.
type Cell = u16;

const CELLS_PER_WORD: usize = size_of::<u64>() / size_of::<Cell>();

/// Rows of counters are transposed so many at a time, which makes whole cache lines of cells.
const BAND: usize = 32;

/// White's counts for some members of a family.
pub(super) struct Table {
    budget: MemoryBudget,
    /// By digit, then by member and set of odd columns (a *line*), then by set of even columns.
    digits: Vec<BudgetedVec<Cell>>,
    /// How many digits each line has. Its cells in any others are junk.
    used: BudgetedVec<u8>,
    odd_sets: usize,
    even_sets: usize,
    /// The cells in a line: whole strips, and whole bands.
    width: usize,
    /// A band of counters, with the cells of neighbouring rows together in a word.
    band: Box<[[u64; MAX_BLOCK_LEN]; BAND / CELLS_PER_WORD]>,
}

impl Table {
    /// The bytes of one digit of one member.
    pub(super) fn bytes(odd_sets: usize, even_sets: usize) -> usize {
        odd_sets * even_sets.next_multiple_of(MAX_STRIP_LEN) * size_of::<Cell>()
    }

    pub(super) fn new(budget: &MemoryBudget) -> Self {
        let (digits, used, band) = (Vec::new(), budget.vec(), Box::new([[0; _]; _]));
        Self { budget: budget.clone(), digits, used, odd_sets: 0, even_sets: 0, width: 0, band }
    }

    pub(super) fn start(
        &mut self,
        members: usize,
        odd_sets: usize,
        even_sets: usize,
    ) -> Result<(), Stop> {
        (self.odd_sets, self.even_sets) = (odd_sets, even_sets);
        self.width = even_sets.next_multiple_of(MAX_STRIP_LEN);
        self.used.truncate(0);
        self.used.lengthen(members * odd_sets, 0)
    }

    /// Takes a member's counts for one block from the rows that start at `first_row`.
    pub(super) fn store<S: Simd, const BITS: usize>(
        &mut self,
        simd: S,
        member: usize,
        block: &Block,
        counters: &mut Counters<S, BITS>,
        first_row: usize,
    ) -> Result<(), Stop> {
        let rows = first_row..first_row + self.even_sets;
        let digits = rows.clone().map(|row| counters.digits(row)).max().unwrap_or(1);
        let first_line = member * self.odd_sets + block.sets.start;
        for digit in 0..digits {
            if digit == self.digits.len() {
                self.digits.push(self.budget.vec());
            }
            self.digits[digit].lengthen(self.used.len() * self.width, 0)?;
            for start in rows.clone().step_by(BAND) {
                let band = start..rows.end.min(start + BAND);
                if band.clone().any(|row| counters.digits(row) > digit) {
                    self.read_band(simd, block, counters, band, digit);
                    let lines = first_line..first_line + block.sets.len();
                    self.write_band(lines, start - first_row, digit);
                }
            }
        }
        Ok(())
    }

    fn read_band<S: Simd, const BITS: usize>(
        &mut self,
        simd: S,
        block: &Block,
        counters: &mut Counters<S, BITS>,
        rows: std::ops::Range<usize>,
        digit: usize,
    ) {
        vectorised!(simd, || {
            let mut four: [DigitRow; CELLS_PER_WORD] = [[[0; _]; _]; _];
            for (words, start) in self.band.iter_mut().zip((rows.start..).step_by(four.len())) {
                for (row, to) in (start..).zip(&mut four) {
                    if row < rows.end && digit < counters.digits(row) {
                        counters.take(row, digit, to);
                    } else {
                        *to = [[0; _]; _];
                    }
                }
                for (bit, copy) in block.bits.iter().enumerate() {
                    let words = &mut words[copy.strip * strip_len::<S>()..][..strip_len::<S>()];
                    let kept = if copy.copy == 0 { 0 } else { u64::MAX };
                    for (set, word) in words.iter_mut().enumerate() {
                        let cell =
                            |i: usize| u64::from(four[i][bit][set]) << (Cell::BITS as usize * i);
                        *word = (*word & kept) + (cell(0) | cell(1) | cell(2) | cell(3));
                    }
                }
            }
        });
    }

    fn write_band(&mut self, lines: std::ops::Range<usize>, first_set: usize, digit: usize) {
        for (set, line) in lines.enumerate().take(MAX_BLOCK_LEN) {
            let words: [u64; BAND / CELLS_PER_WORD] = std::array::from_fn(|i| self.band[i][set]);
            if digit > 0 && words == [0; _] {
                continue;
            }
            let (start, used) = (line * self.width, usize::from(self.used[line]));
            if used <= digit {
                // The first digit is written in full.
                for cells in &mut self.digits[used.max(1)..digit + 1] {
                    cells[start..start + self.width].fill(0);
                }
                self.used[line] = digit as u8 + 1;
            }
            let cells = &mut self.digits[digit][start + first_set..][..BAND];
            for (cells, word) in cells.as_chunks_mut::<CELLS_PER_WORD>().0.iter_mut().zip(words) {
                *cells = std::array::from_fn(|i| (word >> (Cell::BITS as usize * i)) as Cell);
            }
        }
    }

    /// Takes a member's counts for one of black's blocks from the rows that start at `first_row`,
    /// and sums their products with white's. `weights` gives those of the block for each row.
    pub(super) fn multiply<'w, S: Simd, const BITS: usize>(
        &self,
        simd: S,
        member: usize,
        block: &Block,
        counters: &mut Counters<S, BITS>,
        first_row: usize,
        weights: impl Fn(usize) -> &'w [u16; MAX_BLOCK_LEN],
    ) -> u128 {
        vectorised!(simd, || {
            let (mut sum, mut black): (u128, DigitRow) = (0, [[0; _]; STRIPS]);
            for set in 0..self.odd_sets {
                let (row, line) = (first_row + set, member * self.odd_sets + set);
                for black_digit in 0..counters.digits(row) {
                    counters.take(row, black_digit, &mut black);
                    for (digit, cells) in self.digits[..self.used[line].into()].iter().enumerate() {
                        let white = &cells[line * self.width + block.sets.start..];
                        let product = dot::<S>(block, &black, white, weights(set));
                        sum += u128::from(product) << (BITS * (digit + black_digit));
                    }
                }
            }
            sum
        })
    }
}

/// Weights are at most 24. So both factors fit 15 bits, and a strip's sum fits 31.
#[inline(always)]
fn dot<S: Simd>(block: &Block, black: &DigitRow, white: &[Cell], weights: &[u16]) -> u64 {
    let mut sum = 0;
    for (black, copy) in black.iter().zip(&block.bits) {
        let sets = copy.strip * strip_len::<S>()..(copy.strip + 1) * strip_len::<S>();
        let (white, weights) = (&white[sets.clone()], &weights[sets]);
        let mut strip_sum = 0;
        for set in 0..strip_len::<S>() {
            let weighted = u16::from(black[set]) * weights[set];
            strip_sum += i32::from(weighted as i16) * i32::from(white[set] as i16);
        }
        sum += strip_sum as u64;
    }
    sum
}
