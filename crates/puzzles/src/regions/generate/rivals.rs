//! A quick look for a second solution.
//!
//! Most squares that a draft must refuse would give it one, and this finds it much sooner than
//! the rules get stuck. A board is 256 bits, 16 to a row.

use grid::{Pos, Size};

use crate::geometry::LineKind;

pub(super) const MOST_ROWS: usize = 16;

/// The search gives up after placing this many queens, and leaves the question to the rules. The
/// benchmark `setting`, "generate regions", measures it.
const PATIENCE: u32 = 300;

/// A set of squares.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SquareBits([u64; 4]);

const fn bit(square: Pos) -> usize {
    square.row * MOST_ROWS + square.col
}

impl SquareBits {
    pub(super) const fn flip(&mut self, square: Pos) {
        self.0[bit(square) / 64] ^= 1 << (bit(square) % 64);
    }

    pub(super) const fn contains(&self, square: Pos) -> bool {
        self.0[bit(square) / 64] >> (bit(square) % 64) & 1 == 1
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn pop(&mut self) -> Option<Pos> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(Pos::new(bit / MOST_ROWS, bit % MOST_ROWS))
    }
}

#[derive(Debug)]
pub(super) struct RivalSearch {
    /// For each square, those that a queen on it leaves alone, regions apart.
    spared: Vec<SquareBits>,
}

impl RivalSearch {
    pub(super) fn new(size: Size) -> Self {
        let mut spared = vec![SquareBits::default(); MOST_ROWS * MOST_ROWS];
        for queen in size.positions() {
            for square in size.positions() {
                let mut lines = LineKind::ROOK.iter().chain(&LineKind::KING);
                if !lines.any(|kind| kind.joins(queen, square)) {
                    spared[bit(queen)].flip(square);
                }
            }
        }
        Self { spared }
    }

    /// The other queens of a solution that has one on `square`, in `region`. There may be such a
    /// solution even if none is found.
    pub(super) fn find(&self, regions: &[SquareBits], region: u8, square: Pos) -> Option<Vec<Pos>> {
        let lacking = ((1 << regions.len()) - 1) ^ (1 << region);
        self.complete(regions, lacking, self.spared[bit(square)], &mut { PATIENCE })
    }

    /// `lacking` has a bit for each region with no queen. The one with least room goes first.
    fn complete(
        &self,
        regions: &[SquareBits],
        lacking: u32,
        open: SquareBits,
        patience: &mut u32,
    ) -> Option<Vec<Pos>> {
        let (mut tightest, mut least, mut rest) = (None, u32::MAX, lacking);
        while rest != 0 && least > 1 {
            let region = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let room = regions[region].and(open).len();
            if room < least {
                (tightest, least) = (Some(region), room);
            }
        }
        let Some(region) = tightest else { return Some(Vec::with_capacity(regions.len())) };
        let mut squares = regions[region].and(open);
        while let Some(queen) = squares.pop() {
            *patience = patience.checked_sub(1)?;
            let open = open.and(self.spared[bit(queen)]);
            if let Some(mut queens) =
                self.complete(regions, lacking ^ (1 << region), open, patience)
            {
                queens.push(queen);
                return Some(queens);
            }
        }
        None
    }
}
