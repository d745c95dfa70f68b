//! Rows of bit-sliced counters, one in each lane, that grow as wide as they need to be.
//!
//! A *digit* of a row is `BITS` vectors: the first has the lowest bit of every counter, and so on.
//! Only the first digit is worked on in the inner loop. A row gets another when a carry leaves its
//! last, so no count is too large. `BITS` is 8, but for tests that want many digits from few queens.

use super::block::{MAX_STRIP_LEN, STRIPS};
use super::transpose::transpose_bits;
use crate::control::{BudgetedVec, MemoryBudget};
use crate::error::Stop;
use crate::simd::{MAX_LANES, Simd, Vector};

/// One digit of each counter of a row: by bit of a vector's bytes, and then by byte.
pub(super) type DigitRow = [[u8; MAX_STRIP_LEN]; STRIPS];

pub(super) struct Counters<S: Simd, const BITS: usize> {
    /// The first digit of each row. All digits are zero until they are added to, and once taken.
    pub(super) low: BudgetedVec<[S::Vector; BITS]>,
    pub(super) high: HighDigits<S, BITS>,
}

pub(super) struct HighDigits<S: Simd, const BITS: usize> {
    simd: S,
    budget: MemoryBudget,
    /// From the second digit up, and then by row.
    digits: Vec<BudgetedVec<[S::Vector; BITS]>>,
    /// How many of them each row uses.
    used: BudgetedVec<u8>,
}

impl<S: Simd, const BITS: usize> Counters<S, BITS> {
    pub(super) fn new(simd: S, budget: &MemoryBudget) -> Self {
        let high =
            HighDigits { simd, budget: budget.clone(), digits: Vec::new(), used: budget.vec() };
        Self { low: budget.vec(), high }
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

    /// Reads one of the digits that a row has, and clears it.
    #[inline(always)]
    pub(super) fn take(&mut self, row: usize, digit: usize, to: &mut DigitRow) {
        let simd = self.high.simd;
        let rows = if digit == 0 { &mut self.low } else { &mut self.high.digits[digit - 1] };
        let mut vectors = [simd.splat(0); 8];
        vectors[..BITS].copy_from_slice(&rows[row]);
        rows[row] = [simd.splat(0); BITS];
        transpose_bits(simd, &mut vectors);
        for (vector, bytes) in vectors.into_iter().zip(to) {
            let mut words = [0; MAX_LANES];
            vector.store(&mut words);
            for (bytes, word) in bytes.as_chunks_mut().0.iter_mut().zip(&words[..S::LANES]) {
                *bytes = word.to_le_bytes();
            }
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

/// Adds `N` bits, at most 16, to each counter of a digit, and returns what is carried out of it.
///
/// These are carry-save adders: each takes a plane and two inputs, and passes one carry up.
#[inline(always)]
pub(super) fn add<V: Vector, const N: usize, const BITS: usize>(
    digit: &mut [V; BITS],
    input: impl Fn(usize) -> V,
) -> V {
    const { assert!(N <= 16 && 4 <= BITS && BITS <= 8) };
    let twos: [V; 8] = add_to_plane(&mut digit[0], N, input);
    let fours: [V; 4] = add_to_plane(&mut digit[1], N.div_ceil(2), |i| twos[i]);
    let eights: [V; 2] = add_to_plane(&mut digit[2], N.div_ceil(4), |i| fours[i]);
    let [mut carry] = add_to_plane(&mut digit[3], N.div_ceil(8), |i| eights[i]);
    for plane in &mut digit[4..] {
        (*plane, carry) = (plane.xor(carry), plane.and(carry));
    }
    carry
}

/// Returns a carry for every two of the `inputs`, and junk after those.
#[inline(always)]
fn add_to_plane<V: Vector, const CARRIES: usize>(
    plane: &mut V,
    inputs: usize,
    input: impl Fn(usize) -> V,
) -> [V; CARRIES] {
    let mut carries = [*plane; CARRIES];
    for (pair, carry) in carries[..inputs / 2].iter_mut().enumerate() {
        (*plane, *carry) = plane.full_add(input(2 * pair), input(2 * pair + 1));
    }
    if inputs % 2 == 1 {
        let last = input(inputs - 1);
        (*plane, carries[inputs / 2]) = (plane.xor(last), plane.and(last));
    }
    carries
}
