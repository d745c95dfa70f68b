//! Signatures: all that the join keeps of a half.
//!
//! A signature is a word with a bit for each contested diagonal, one that both halves could use.
//! The bits are spread evenly over the first few bytes, since a leaf looks each byte up in a
//! table. While a half is being listed, the spare bits stand for its other diagonals.
//!
//! ```text
//! contested diagonals  d0 d1 d2 d3 d4 d5 d6 ...   are dealt to five bytes in turn:
//!
//! byte 7    byte 6    byte 5    byte 4       byte 3       byte 2       byte 1       byte 0
//! T.......  ........  ........  .... d9 d4   .... d8 d3   .... d7 d2   .... d6 d1   .... d5 d0
//! ```

use crate::queens::count::half_pair::HalfBoard;
use crate::queens::count::masks::{MAX_SIDE, span};

/// The bit that marks a half whose score is the highest allowed. It is no diagonal.
pub(super) const TIED: u64 = 1 << 63;

/// The most rows and columns together of a half whose diagonals all fit a word.
const SMALL_HALF: usize = 30;

/// The bytes that a signature has if it needs `least`. The innermost loop is compiled for each.
pub(super) const fn width(least: usize) -> usize {
    match least {
        ..=5 => 5,
        6 => 6,
        _ => 8,
    }
}

/// A set of diagonals: the falling ones in the low word, and the rising ones in the high.
type Diagonals = u128;

/// The diagonals that the open squares of a half lie on.
#[derive(Clone, Copy, Default)]
struct Reach {
    once: Diagonals,
    twice: Diagonals,
}

impl Reach {
    fn of(half: &HalfBoard, open: impl Fn(&HalfBoard, usize) -> u32) -> Self {
        half.rows.clone().fold(Self::default(), |Self { once, twice }, row| {
            let open = Diagonals::from(open(half, row));
            let diagonals = open << falling(row) | open << rising(row);
            Self { once: once | diagonals, twice: twice | once & diagonals }
        })
    }
}

/// The bit that stands for each diagonal of one half.
pub(super) struct BitLayout {
    /// No bit at all, for a diagonal on which nothing can clash.
    bit_of: [u64; Diagonals::BITS as usize],
    /// The diagonals that both halves have a bit for, and those that only this one has.
    shared: Diagonals,
    private: Diagonals,
    /// The bits that stand for nothing.
    pub(super) unused: u64,
    /// Whether every job of the puzzle has this layout.
    pub(super) is_common: bool,
}

impl BitLayout {
    pub(super) const EMPTY: Self = Self {
        bit_of: [0; Diagonals::BITS as usize],
        shared: 0,
        private: 0,
        unused: !TIED,
        is_common: false,
    };

    /// Fits the layouts to two halves, and returns the bits of the contested diagonals.
    ///
    /// # Errors
    ///
    /// The half that has too many diagonals for a word.
    pub(super) fn fit<'a>(
        layouts: &mut [Self; 2],
        halves: [&'a HalfBoard; 2],
    ) -> Result<u64, &'a HalfBoard> {
        let mut reaches = halves.map(|half| Reach::of(half, HalfBoard::open));
        let contested = reaches[0].once & reaches[1].once;
        let (n, taller) = (
            halves[0].rows.len() + halves[1].rows.len(),
            halves[0].rows.len().max(halves[1].rows.len()),
        );
        // If every diagonal can have a bit, all jobs get the same layout, and share quarters.
        let is_common = n + taller <= SMALL_HALF;
        if is_common {
            reaches = halves.map(|half| Reach::of(half, |_, _| span(0..n)));
        }
        let shared = reaches[0].once & reaches[1].once;
        for ((layout, half), reach) in layouts.iter_mut().zip(halves).zip(reaches) {
            let private = reach.twice & !shared;
            if (shared | private).count_ones() > TIED.ilog2() {
                return Err(half);
            } else if (layout.shared, layout.private) != (shared, private) {
                *layout = Self::new(shared, private);
            }
            layout.is_common = is_common;
        }
        Ok(each(contested).fold(0, |bits, diagonal| bits | layouts[0].bit_of[diagonal]))
    }

    fn new(shared: Diagonals, private: Diagonals) -> Self {
        debug_assert!(shared & private == 0 && (shared | private).count_ones() <= TIED.ilog2());
        // A full byte makes a table that crowds the first-level cache, so not all are filled.
        let bytes = width((shared.count_ones() as usize + 2).div_ceil(8));
        let mut layout = Self { shared, private, ..Self::EMPTY };
        // Dealt out like cards, so that each byte has both busy and quiet diagonals.
        let bits = (0..8).flat_map(|bit| (0..bytes).map(move |byte| 1u64 << (8 * byte + bit)));
        for (diagonal, bit) in each(shared).zip(bits) {
            layout.bit_of[diagonal] = bit;
            layout.unused ^= bit;
        }
        for (diagonal, place) in each(private).zip(each(layout.unused.into())) {
            layout.bit_of[diagonal] = 1 << place;
            layout.unused ^= 1 << place;
        }
        layout
    }

    /// The bits of a queen's two diagonals.
    #[inline]
    pub(super) fn square(&self, row: usize, column: usize) -> u64 {
        self.bit_of[falling(row) + column] | self.bit_of[rising(row) + column]
    }
}

/// The number of the falling diagonal through a row's first square.
const fn falling(row: usize) -> usize {
    MAX_SIDE - 1 - row
}

/// The same for the rising one.
const fn rising(row: usize) -> usize {
    2 * MAX_SIDE + row
}

fn each(mut diagonals: Diagonals) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (diagonals != 0).then(|| diagonals.trailing_zeros() as usize)?;
        diagonals &= diagonals - 1;
        Some(lowest)
    })
}
