//! How two tiles lie on a rank, file or diagonal.

use super::rays::{ROYAL, slide};
use crate::{Bitboard, Tile};

type PairTable = [[Bitboard; 64]; 64];

static PAIRS: Pairs = Pairs::new();

struct Pairs {
    between: PairTable,
    ray: PairTable,
}

impl Pairs {
    const fn new() -> Self {
        let blank = [[Bitboard::EMPTY; 64]; 64];
        let mut pairs = Self { between: blank, ray: blank };
        let mut index = 0;
        while index < 64 * ROYAL.len() {
            let (from, (down, right)) = (Tile::wrapping(index), ROYAL[index / 64]);
            let ray = slide(from, &[(down, right)], Bitboard::EMPTY);
            let (mut tile, mut passed) = (from, Bitboard::EMPTY);
            while let Some(next) = tile.offset(down, right) {
                pairs.between[from.index()][next.index()] = passed;
                pairs.ray[from.index()][next.index()] = ray;
                passed.insert(next);
                tile = next;
            }
            index += 1;
        }
        pairs
    }
}

/// The tiles strictly between the two; none if they share no line.
#[inline]
pub(crate) fn between(from: Tile, to: Tile) -> Bitboard {
    PAIRS.between[from.index()][to.index()]
}

/// The tiles after `from`, by way of `through`, up to the edge; none if they share no line.
#[inline]
pub(crate) fn ray(from: Tile, through: Tile) -> Bitboard {
    PAIRS.ray[from.index()][through.index()]
}
