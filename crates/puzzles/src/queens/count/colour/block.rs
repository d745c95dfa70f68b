//! Gives each set of columns on the odd rows its own bits of a vector, called its *lanes*.
//!
//! The sets are taken in *strips*, each with as many as a vector has bytes. So a vector has lanes
//! for eight strips: one on each bit of its bytes. A *block* is the strips that are counted
//! together. If it has fewer than eight, some get several bits, and their placements are dealt out
//! among those.
//!
//! ```text
//! bit of each byte     0  1  2  3  4  5  6  7
//! strip, of three      0  1  2  0  1  2  0  1
//! copy                 0  0  0  1  1  1  2  2
//! ```

use std::ops::Range;

use super::parts::even_ranges;
use crate::simd::{MAX_LANES, Simd};

/// The most strips in a block.
pub(super) const STRIPS: usize = u8::BITS as usize;

/// The most sets in a strip, on any back end.
const MAX_STRIP_LEN: usize = MAX_LANES * size_of::<u64>();

/// The most sets in a block, on any back end.
pub(super) const MAX_BLOCK_LEN: usize = STRIPS * MAX_STRIP_LEN;

/// How many sets a strip has.
pub(super) const fn strip_len<S: Simd>() -> usize {
    S::LANES * size_of::<u64>()
}

/// How many sets a block can have: the bits of a vector.
pub(super) const fn block_len<S: Simd>() -> usize {
    STRIPS * strip_len::<S>()
}

/// The word of a vector, and the byte of that word, for one of a strip's sets. The first half of
/// the sets have the even bytes, so that a mask widens their counts to 16 bits and keeps the order.
#[inline(always)]
pub(super) const fn lane_of<S: Simd>(set: usize) -> (usize, usize) {
    (set / 4 % S::LANES, set % 4 * 2 + set / (4 * S::LANES))
}

#[derive(Clone, Debug)]
pub(super) struct LaneBlock {
    /// The numbers of its sets. The first is the first of a strip.
    pub(super) sets: Range<usize>,
    pub(super) strips: usize,
    /// What each bit of a byte is for.
    pub(super) bits: [StripCopy; STRIPS],
}

/// One of the bits that a strip has.
#[derive(Clone, Copy, Debug)]
pub(super) struct StripCopy {
    pub(super) strip: usize,
    pub(super) copy: usize,
    /// How many the strip has.
    pub(super) copies: usize,
}

impl LaneBlock {
    /// The fewest blocks of at most `most_strips` that hold so many sets, of like sizes.
    pub(super) fn cover<S: Simd>(sets: usize, most_strips: usize) -> impl Iterator<Item = Self> {
        let len = strip_len::<S>();
        even_ranges(sets.div_ceil(len), most_strips).map(move |strips| {
            Self::new(strips.start * len..sets.min(strips.end * len), strips.len())
        })
    }

    pub(super) fn fewest_copies(&self) -> usize {
        STRIPS / self.strips
    }

    fn new(sets: Range<usize>, strips: usize) -> Self {
        let bits = std::array::from_fn(|bit| {
            let strip = bit % strips;
            StripCopy { strip, copy: bit / strips, copies: (STRIPS - strip).div_ceil(strips) }
        });
        Self { sets, strips, bits }
    }
}
