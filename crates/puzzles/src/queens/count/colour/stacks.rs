//! Stacks the placements of a list by their columns, and slices the stacks into bit planes.
//!
//! ```text
//!     level 2        g                      A *slot* takes one placement for each lane: a level
//!     level 1        d     e     f          of the stacks, or several if a strip has copies.
//!     level 0        a     b     c          Its *plane* for a diagonal is a vector that says
//!     set            0     1     2    3     which of them leave the diagonal free.
//! ```
//!
//! The stacks hold the complements of the words, so an empty place leaves nothing free.

use std::array;

use super::block::{Block, MAX_BLOCK_LEN, STRIPS, StripCopy, strip_len};
use super::transpose::{transpose_bits, transpose_bytes};
use crate::simd::{AlignedWords, Simd, Vector, vectorised};

/// The stacks are full when one of them fills about this many slots. More would seldom be used.
const SLOTS: usize = 60;

/// A plane for each bit of a word.
pub(super) type Planes<V> = [V; u64::BITS as usize];

pub(super) struct Stacks {
    /// Level by level. All zero, but for what is stacked and not yet sliced.
    words: AlignedWords,
    /// By tag: the place in `words` of the stack's next word.
    tops: [u32; MAX_BLOCK_LEN],
    /// The words in a level.
    width: usize,
}

/// The tag for a block's set: the place in a level from which slicing takes it to its own lane.
pub(super) fn tag_of<S: Simd>(set: usize) -> u16 {
    let (strip, word, byte) = (set / strip_len::<S>(), set / 8 % S::LANES, set % 8);
    (strip * strip_len::<S>() + byte * S::LANES + word) as u16
}

impl Stacks {
    /// The words of the most slots. A slot's levels have less than twice as many as it has lanes.
    pub(super) const fn words<S: Simd>() -> usize {
        (SLOTS + 2) * STRIPS * strip_len::<S>()
    }

    pub(super) fn new(words: AlignedWords) -> Self {
        Self { words, tops: [0; MAX_BLOCK_LEN], width: 0 }
    }

    /// Starts empty stacks. Every slot of the last ones has been sliced.
    #[inline(always)]
    pub(super) fn start<S: Simd>(&mut self, block: &Block) {
        self.width = block.strips * strip_len::<S>();
        self.tops[..self.width].iter_mut().zip(0..).for_each(|(top, tag)| *top = tag);
    }

    /// Stacks entries of one segment until there is no room. Returns how many it took.
    #[inline(always)]
    pub(super) fn push<S: Simd>(&mut self, entries: &[u64], first: usize, tag_shift: u32) -> usize {
        let words = &mut self.words[..SLOTS * STRIPS * strip_len::<S>()];
        let (tops, width) = (&mut self.tops, self.width as u32);
        for (stacked, &entry) in entries.iter().enumerate() {
            let top = &mut tops[(first + (entry >> tag_shift) as usize) % MAX_BLOCK_LEN];
            let Some(place) = words.get_mut(*top as usize) else { return stacked };
            *place = !entry;
            *top += width;
        }
        entries.len()
    }

    /// How many slots the stacks fill.
    #[inline(always)]
    pub(super) fn slots<S: Simd>(&self, block: &Block) -> usize {
        let mut slots = 0;
        for (tops, bit) in self.tops.chunks_exact(strip_len::<S>()).zip(&block.bits[..block.strips])
        {
            let top = tops.iter().fold(0, |highest, &top| top.max(highest));
            slots = slots.max((top / self.width as u32).div_ceil(bit.copies as u32));
        }
        slots as usize
    }

    /// Takes a slot off the stacks, as the planes of the lowest `bits` bits of its words.
    pub(super) fn slice<S: Simd>(
        &mut self,
        simd: S,
        block: &Block,
        slot: usize,
        bits: usize,
        planes: &mut Planes<S::Vector>,
    ) {
        vectorised!(simd, || {
            for (bit, &StripCopy { strip, copy, copies }) in block.bits.iter().enumerate() {
                let start = (slot * copies + copy) * self.width + strip * strip_len::<S>();
                // A strip with more copies than others ends sooner.
                let mut vectors = [simd.splat(0); 8];
                if let Some(words) = self.words.get_mut(start..start + strip_len::<S>()) {
                    vectors = array::from_fn(
                        #[inline(always)]
                        |i| simd.load(&words[i * S::LANES..]),
                    );
                    (0..8).for_each(|i| simd.splat(0).store(&mut words[i * S::LANES..]));
                    transpose_bytes(simd, &mut vectors);
                }
                for (byte, vector) in vectors.into_iter().enumerate() {
                    planes[8 * byte + bit] = vector;
                }
            }
            for byte in &mut planes.as_chunks_mut().0[..bits.div_ceil(8)] {
                transpose_bits(simd, byte);
            }
        });
    }
}
