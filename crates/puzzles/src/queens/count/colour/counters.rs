//! Rows of counters, one for each set of a block, that grow as wide as they need to be.
//!
//! A *digit* of a row is bit-sliced into `BITS` vectors: the first has the lowest bit of every
//! lane, and so on. Only the first digit is worked on in the inner loop. A row gets another when a
//! carry leaves its last, so no count is too large.
//!
//! `BITS` is 8, but for tests that want many digits from few queens.

use super::block::{LaneBlock, STRIPS};
use super::transpose::transpose_bits;
use crate::control::{BudgetedVec, MemoryBudget};
use crate::error::Stop;
use crate::simd::{Simd, Vector};

/// One digit of each set's count, in order, as the quarters of words. A set's lanes are summed, so
/// such a *cell* is at most 8 × 255.
pub(super) type CellRow<V> = [V; 2 * STRIPS];

type Digits<S, const BITS: usize> = BudgetedVec<[<S as Simd>::Vector; BITS]>;

/// All digits are zero until they are added to, and again once they are taken.
pub(super) struct Counters<S: Simd, const BITS: usize> {
    /// The first digit of each row.
    pub(super) low: Digits<S, BITS>,
    pub(super) high: HighDigits<S, BITS>,
}

pub(super) struct HighDigits<S: Simd, const BITS: usize> {
    simd: S,
    budget: MemoryBudget,
    /// From the second digit up, and then by row.
    digits: Vec<Digits<S, BITS>>,
    /// How many of them each row uses.
    used: BudgetedVec<u8>,
}

impl<S: Simd, const BITS: usize> Counters<S, BITS> {
    pub(super) const DIGIT_BYTES: usize = size_of::<[S::Vector; BITS]>();

    pub(super) fn new(simd: S, budget: &MemoryBudget) -> Self {
        let (digits, used) = (Vec::new(), budget.vec());
        Self { low: budget.vec(), high: HighDigits { simd, budget: budget.clone(), digits, used } }
    }

    /// Starts so many rows. Every digit of the last ones has been taken.
    pub(super) fn start(&mut self, rows: usize) -> Result<(), Stop> {
        self.low.lengthen(rows, [self.high.simd.splat(0); BITS])?;
        self.high.used.truncate(0);
        self.high.used.lengthen(rows, 0)
    }

    /// How many digits a row has.
    #[inline(always)]
    pub(super) fn digits(&self, row: usize) -> usize {
        1 + usize::from(self.high.used[row])
    }

    /// Reads one of the digits that a row has, and clears it. Cells past the block's are junk.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        block: &LaneBlock,
        row: usize,
        digit: usize,
        cells: &mut CellRow<S::Vector>,
    ) {
        let simd = self.high.simd;
        let rows = if digit == 0 { &mut self.low } else { &mut self.high.digits[digit - 1] };
        let mut bytes = [simd.splat(0); STRIPS];
        bytes[..BITS].copy_from_slice(&rows[row]);
        rows[row] = [simd.splat(0); BITS];
        transpose_bits(simd, &mut bytes);
        let (even_bytes, strips) = (simd.splat(0x00FF_00FF_00FF_00FF), cells.as_chunks_mut().0);
        for (bit, bytes) in bytes.into_iter().enumerate() {
            strips[bit] = [bytes.and(even_bytes), bytes.shift_right(8).and(even_bytes)];
        }
        for bit in (block.strips..STRIPS).rev() {
            let ([first, second], sum) = (strips[bit], &mut strips[bit - block.strips]);
            *sum = [sum[0].add(first), sum[1].add(second)];
        }
    }
}

impl<S: Simd, const BITS: usize> HighDigits<S, BITS> {
    /// Adds what was carried out of a row's first digit.
    #[inline(always)]
    pub(super) fn carry(&mut self, row: usize, mut carry: S::Vector) -> Result<(), Stop> {
        let mut bit = 0;
        while !carry.is_zero() {
            let digit = bit / BITS;
            if digit == usize::from(self.used[row]) {
                self.widen(row)?;
            }
            let plane = &mut self.digits[digit][row][bit % BITS];
            (*plane, carry) = (plane.xor(carry), plane.and(carry));
            bit += 1;
        }
        Ok(())
    }

    #[cold]
    fn widen(&mut self, row: usize) -> Result<(), Stop> {
        let digit = usize::from(self.used[row]);
        if digit == self.digits.len() {
            self.digits.push(self.budget.vec());
        }
        self.digits[digit].lengthen(self.used.len(), [self.simd.splat(0); BITS])?;
        self.used[row] += 1;
        Ok(())
    }
}
