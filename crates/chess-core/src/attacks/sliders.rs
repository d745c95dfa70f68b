//! Rook and bishop attacks, by the kindergarten bitboards of Gerd Isenberg and others.
//!
//! One multiplication gathers a line's six inner tiles into an index. The tables take 10 kB,
//! against some 800 kB for magic bitboards, so they stay in the first cache and compile at once.

use super::rays::{FALLING, FILE, RANK, RISING, slide, slide_from_each};
use crate::{Bitboard, Tile};

/// Attacks by the slider's place on its line, and by which inner tiles are occupied.
type LineTable = [[Bitboard; 64]; 8];

const A_FILE: u64 = Bitboard::file_of(Tile::A1).bits();
/// Gathers files b to g of a set with at most one tile a file.
const ACROSS_GATHERER: u64 = A_FILE << 1;
/// Gathers the six inner tiles of the a-file.
const DOWN_GATHERER: u64 = 0x0080_4020_1008_0400;

/// One static, so that one register reaches every table.
static TABLES: Tables = Tables {
    ranks: slide_from_each(&RANK, Bitboard::EMPTY),
    files: slide_from_each(&FILE, Bitboard::EMPTY),
    rising: slide_from_each(&RISING, Bitboard::EMPTY),
    falling: slide_from_each(&FALLING, Bitboard::EMPTY),
    down_gatherers: down_gatherers(),
    across: across_table(),
    down: down_table(),
};

struct Tables {
    // The other tiles on each of a tile's four lines.
    ranks: [Bitboard; 64],
    files: [Bitboard; 64],
    rising: [Bitboard; 64],
    falling: [Bitboard; 64],
    /// [`DOWN_GATHERER`] for each file. Loading it costs less than shifting the board.
    down_gatherers: [u64; 8],
    /// Attacks along a rank, repeated on all eight, so that a mask picks out any line but a file.
    across: LineTable,
    /// Attacks along a file, repeated on all eight.
    down: LineTable,
}

const fn down_gatherers() -> [u64; 8] {
    let mut gatherers = [0; 8];
    let mut file = 0;
    while file < 8 {
        // Only zeros are shifted out, so the product is that of the a-file.
        gatherers[file] = DOWN_GATHERER >> file;
        file += 1;
    }
    gatherers
}

const fn across_table() -> LineTable {
    let mut table = [[Bitboard::EMPTY; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (file, occupied) = (entry / 64, Bitboard::from_bits((entry as u64 % 64) << 1));
        let attacks = slide(Tile::wrapping(file), &RANK, occupied).bits();
        table[file][gather(occupied, ACROSS_GATHERER)] = Bitboard::from_bits(attacks * A_FILE);
        entry += 1;
    }
    table
}

const fn down_table() -> LineTable {
    const INNER: u64 = A_FILE << 16 >> 8;
    let mut table = [[Bitboard::EMPTY; 64]; 8];
    let (mut entry, mut subset) = (0, 0);
    while entry < 8 * 64 {
        let (rank, occupied) = (entry / 64, Bitboard::from_bits(subset));
        let attacks = slide(Tile::wrapping(8 * rank), &FILE, occupied).bits();
        table[rank][gather(occupied, DOWN_GATHERER)] = Bitboard::from_bits(attacks * 0xff);
        // Steps through the 64 subsets of `INNER`, and round again.
        subset = subset.wrapping_sub(INNER) & INNER;
        entry += 1;
    }
    table
}

#[inline]
const fn gather(line: Bitboard, gatherer: u64) -> usize {
    (line.bits().wrapping_mul(gatherer) >> 58) as usize
}

#[inline(always)]
fn across(from: Tile, line: Bitboard, occupied: Bitboard) -> Bitboard {
    TABLES.across[from.file()][gather(occupied & line, ACROSS_GATHERER)] & line
}

/// The other tiles on the diagonal through `tile` that is parallel to a1-h8.
#[inline]
pub(crate) fn rising_diagonal(tile: Tile) -> Bitboard {
    TABLES.rising[tile.index()]
}

/// The other tiles on the diagonal through `tile` that is parallel to a8-h1.
#[inline]
pub(crate) fn falling_diagonal(tile: Tile) -> Bitboard {
    TABLES.falling[tile.index()]
}

#[inline(always)]
pub(crate) fn bishop(from: Tile, occupied: Bitboard) -> Bitboard {
    across(from, rising_diagonal(from), occupied) | across(from, falling_diagonal(from), occupied)
}

#[inline(always)]
pub(crate) fn rook(from: Tile, occupied: Bitboard) -> Bitboard {
    let (file, gatherer) = (TABLES.files[from.index()], TABLES.down_gatherers[from.file()]);
    let on_file = TABLES.down[from.rank()][gather(occupied & file, gatherer)] & file;
    across(from, TABLES.ranks[from.index()], occupied) | on_file
}
