//! Stacks the placements of a list by their columns, and slices the stacks into bit planes.
//!
//! ```text
//!     level 2   g
//!     level 1   d     e     f
//!     level 0   a     b     c
//!     set       0     1     2     3
//! ```
//!
//! A *slot* has at most one placement for each lane. It is a level of the stacks, or several if a
//! strip has copies. Its *plane* for a diagonal is a vector that says which of them leave the
//! diagonal free. The stacks hold the complements of the words, so an empty place leaves none.

use std::array;

use super::block::{LaneBlock, MAX_BLOCK_LEN, StripCopy, block_len, lane_of, strip_len};
use super::transpose::{transpose_bits, transpose_bytes};
use crate::control::{Booking, MemoryBudget, bytes_of};
use crate::error::Stop;
use crate::simd::{AlignedWords, Simd, Vector, vectorised};

/// A plane for each bit of a word.
pub(super) type Planes<V> = [V; u64::BITS as usize];

pub(super) struct Stacks {
    /// Level by level. All zero, but for what is stacked and not yet sliced.
    words: AlignedWords,
    most_slots: usize,
    /// By set: the place in `words` of its stack's next word.
    tops: [u32; MAX_BLOCK_LEN],
    /// The words in a level.
    width: usize,
    _booking: Booking,
}

impl Stacks {
    /// The words that so many slots can span. No strip has twice the copies that the mean one has.
    pub(super) const fn words<S: Simd>(slots: usize) -> usize {
        2 * slots * block_len::<S>()
    }

    pub(super) fn new<S: Simd>(most_slots: usize, budget: &MemoryBudget) -> Result<Self, Stop> {
        let (len, mut words) = (Self::words::<S>(most_slots), AlignedWords::default());
        let _booking = budget.book(bytes_of::<u64>(len))?;
        words.try_grow(len).map_err(|_| Stop::OutOfMemory)?;
        Ok(Self { words, most_slots, tops: [0; _], width: 0, _booking })
    }

    /// Starts empty stacks. Every slot of the last ones has been sliced.
    #[inline(always)]
    pub(super) fn start<S: Simd>(&mut self, block: &LaneBlock) {
        let len = strip_len::<S>();
        self.width = block.strips * len;
        for (strip, tops) in self.tops.chunks_exact_mut(len).take(block.strips).enumerate() {
            for (set, top) in tops.iter_mut().enumerate() {
                let (word, byte) = lane_of::<S>(set);
                // Slicing takes this place to that byte of that word.
                *top = (strip * len + byte * S::LANES + word) as u32;
            }
        }
    }

    /// Stacks entries until one finds no room, and returns the rest.
    #[inline(always)]
    pub(super) fn push<'a>(
        &mut self,
        block: &LaneBlock,
        entries: &'a [u64],
        set_of: impl Fn(u64) -> usize,
    ) -> &'a [u64] {
        let levels = self.most_slots * block.fewest_copies();
        let (words, width) = (&mut self.words[..levels * self.width], self.width as u32);
        for (stacked, &entry) in entries.iter().enumerate() {
            let top = &mut self.tops[set_of(entry) % MAX_BLOCK_LEN];
            let Some(place) = words.get_mut(*top as usize) else { return &entries[stacked..] };
            *place = !entry;
            *top += width;
        }
        &[]
    }

    /// How many slots the stacks fill.
    #[inline(always)]
    pub(super) fn slots<S: Simd>(&self, block: &LaneBlock) -> usize {
        let (mut slots, strips) = (0, self.tops.chunks_exact(strip_len::<S>()));
        for (tops, bit) in strips.zip(&block.bits[..block.strips]) {
            let top = tops.iter().fold(0, |highest, &top| top.max(highest));
            slots = slots.max((top / self.width as u32).div_ceil(bit.copies as u32));
        }
        slots as usize
    }

    /// Takes a slot off the stacks, as the planes of the lowest `bits` bits of its words.
    pub(super) fn slice<S: Simd>(
        &mut self,
        simd: S,
        block: &LaneBlock,
        slot: usize,
        bits: usize,
        planes: &mut Planes<S::Vector>,
    ) {
        let (words, width) = (&mut *self.words, self.width);
        vectorised!(simd, move || {
            for (bit, &StripCopy { strip, copy, copies }) in block.bits.iter().enumerate() {
                let start = (slot * copies + copy) * width + strip * strip_len::<S>();
                let words = &mut words[start..][..strip_len::<S>()];
                let mut vectors = array::from_fn(
                    #[inline(always)]
                    |i| simd.load(&words[i * S::LANES..]),
                );
                (0..8).for_each(|i| simd.splat(0).store(&mut words[i * S::LANES..]));
                transpose_bytes(simd, &mut vectors);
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
