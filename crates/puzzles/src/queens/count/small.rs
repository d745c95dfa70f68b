//! Counts a small empty board, which is done before the join would have set itself up.
//!
//! It too pairs half boards. But one list serves as the top halves and, upside down, as the bottom
//! ones, and every pair with the right columns is simply tried.

use super::frozen::format1::class_size;
use super::masks::{mirror, singles, span, subsets};
use crate::control::Pacer;
use crate::error::Stop;
use crate::simd::{Simd, vectorised};

/// The largest board for which this is quicker than the join, by `queens_count`'s `ratio/count`.
pub(super) const MAX_N: usize = 11;

/// How many bottom halves meet a top half at once: as many as the widest vector holds.
const AT_ONCE: usize = 16;

/// How many solutions there are for `n` from 2 to [`MAX_N`].
pub(super) fn count<S: Simd>(simd: S, n: usize, pacer: &mut Pacer) -> Result<u128, Stop> {
    debug_assert!((2..=MAX_N).contains(&n));
    let halves = Halves::list(n);
    pacer.spend(1 + halves.attacks.len() as u64 / 16)?;
    Ok(vectorised!(simd, || {
        let mut total = 0;
        for top in subsets(n, n / 2) {
            let rest = span(0..n) ^ top;
            if n.is_multiple_of(2) {
                total += halves.solutions(top, 0, rest);
            } else {
                for middle in singles(rest) {
                    total += halves.solutions(top, middle, rest ^ middle);
                }
            }
        }
        total.into()
    }))
}

/// The squares of the next row that some rows attack along diagonals: in the low 16 bits those
/// that run on to the right, and in the high 16 those that run on to the left.
#[derive(Clone, Copy, Default)]
struct RowAttacks(u32);

impl RowAttacks {
    #[inline(always)]
    fn columns(self) -> u32 {
        self.0 | self.0 >> 16
    }

    /// The attacks one row on, once `queen` has joined.
    #[inline(always)]
    fn after(self, queen: u32) -> Self {
        let (right, left) = ((self.0 | queen) << 1, (self.0 >> 16 | queen) >> 1);
        Self(right & 0xFFFF | left << 16)
    }

    /// The same diagonals in the last row that is filled.
    #[inline(always)]
    fn a_row_back(self) -> Self {
        Self((self.0 & 0xFFFF) >> 1 | (self.0 & !0xFFFF) << 1)
    }

    /// The diagonals through this row, as a half that comes from the other edge sees them.
    #[inline(always)]
    fn seen_from_beyond(self, queen: u32) -> u32 {
        self.0.rotate_left(16) | queen | queen << 16
    }
}

/// Every placement of the first `n / 2` rows, sorted by the columns that it uses.
struct Halves {
    n: usize,
    attacks: Vec<RowAttacks>,
    /// Where each set of columns starts in `attacks`.
    starts: Vec<u16>,
}

impl Halves {
    fn list(n: usize) -> Self {
        let mut halves = vec![(0, RowAttacks::default())];
        for _ in 0..n / 2 {
            let mut longer = Vec::with_capacity(4 * halves.len() + n);
            for (columns, attacks) in halves {
                for queen in singles(span(0..n) & !(columns | attacks.columns())) {
                    longer.push((columns | queen, attacks.after(queen)));
                }
            }
            halves = longer;
        }
        let mut starts = vec![0; 1 << n];
        for &(columns, _) in &halves {
            starts[columns as usize] += 1;
        }
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let mut sorted = vec![RowAttacks::default(); halves.len()];
        for (columns, attacks) in halves {
            starts[columns as usize] -= 1;
            sorted[usize::from(starts[columns as usize])] = attacks;
        }
        Self { n, attacks: sorted, starts }
    }

    #[inline(always)]
    fn using(&self, columns: u32) -> &[RowAttacks] {
        let columns = columns as usize;
        &self.attacks[self.starts[columns].into()..self.starts[columns + 1].into()]
    }

    /// The solutions with these columns above, in and below the middle row, and with their images.
    /// An even board has no `middle`.
    #[inline(always)]
    fn solutions(&self, top: u32, middle: u32, bottom: u32) -> u32 {
        if top > bottom {
            return 0;
        }
        let both = top << 16 | bottom;
        let mirrored = mirror(both, 16 + self.n);
        let images = [both, both.rotate_left(16), mirrored, mirrored.rotate_left(16)];
        let Some(images) = class_size(both, &images) else { return 0 };
        let (bottoms, mut pairs) = (self.using(bottom), 0);
        for bottoms in bottoms.chunks(AT_ONCE) {
            // Filled up with halves that clash with any other, so that the loop has a fixed length.
            let mut padded = [RowAttacks(!0); AT_ONCE];
            padded[..bottoms.len()].copy_from_slice(bottoms);
            let mut fits = [0; AT_ONCE];
            for &top in self.using(top).iter().filter(|top| top.columns() & middle == 0) {
                let taken =
                    if middle == 0 { top.a_row_back() } else { top }.seen_from_beyond(middle);
                for (fits, bottom) in fits.iter_mut().zip(padded) {
                    *fits += u32::from(bottom.0 & taken == 0);
                }
            }
            pairs += fits.iter().sum::<u32>();
        }
        images * pairs
    }
}
