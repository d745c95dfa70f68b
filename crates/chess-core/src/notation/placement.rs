//! FEN's first field: where the pieces stand.

use super::FenError;
use super::ascii::Ascii;
use crate::{Bitboard, Board, Piece, Tile};

/// What a byte of the field stands for.
#[derive(Clone, Copy)]
struct Mark {
    piece: Option<Piece>,
    /// How many tiles it covers. A byte that has no place here covers more than the board has.
    width: u8,
    is_gap: bool,
}

static MARKS: [Mark; 256] = {
    let mut marks = [Mark { piece: None, width: u8::MAX, is_gap: false }; 256];
    marks[b'/' as usize].width = 0;
    let mut index = 0;
    while index < Piece::ALL.len() {
        let (piece, gap) = (Piece::ALL[index], 1 + index as u8 % 8);
        marks[piece.letter() as usize] = Mark { piece: Some(piece), width: 1, is_gap: false };
        marks[(b'0' + gap) as usize] = Mark { piece: None, width: gap, is_gap: true };
        index += 1;
    }
    marks
};

/// Each piece's letter by its index, then 0 for an empty tile.
const LETTERS: &[u8; 13] = b"PpNnBbRrQqKk\0";

/// Reads a faultless field of letters, and nothing else. Faults are noted on the way and judged at
/// the end, since a branch on what each byte is would mostly be mispredicted.
pub(super) fn read_plain(text: &[u8]) -> Option<Board> {
    const RANK_STARTS: u64 = Bitboard::file_of(Tile::A8).bits() << 8;
    let mut by_tile = [None; 64];
    let (mut occupied, mut slashes, mut slash_count) = (0_u64, 0_u64, 0);
    let (mut covered, mut follows_gap, mut is_faulty) = (0, false, text.len() > 64 + 7);
    for &byte in text.iter().take(64 + 7) {
        let Mark { piece, width, is_gap } = MARKS[usize::from(byte)];
        by_tile[covered % 64] = piece;
        occupied |= u64::from(piece.is_some()) << (covered % 64);
        slashes |= u64::from(width == 0) << (covered % 64);
        slash_count += usize::from(width == 0);
        covered += usize::from(width);
        is_faulty |= is_gap & follows_gap;
        follows_gap = is_gap;
    }
    if is_faulty || (covered, slash_count, slashes) != (64, 7, RANK_STARTS) {
        return None;
    }
    let mut board = Board::empty();
    for tile in Bitboard::from_bits(occupied) {
        board.put(by_tile[tile.index()]?, tile);
    }
    Some(board)
}

/// Reads figurines too, and names the first fault.
pub(super) fn read(text: &str) -> Result<Board, FenError> {
    let count = text.split('/').count();
    if count != 8 {
        return Err(FenError::RankCount(count));
    }
    let mut board = Board::empty();
    for (rank, text) in text.split('/').enumerate() {
        read_rank(&mut board, rank, text)?;
    }
    Ok(board)
}

fn read_rank(board: &mut Board, rank: usize, text: &str) -> Result<(), FenError> {
    let rank_number = 8 - rank;
    let (mut width, mut follows_digit) = (0_usize, false);
    for found in text.chars() {
        let gap = found.to_digit(10);
        if gap.is_some() && follows_digit {
            return Err(FenError::AdjacentDigits { rank_number });
        }
        follows_digit = gap.is_some();
        if let Some(gap @ 1..) = gap {
            width = width.saturating_add(gap as usize);
            continue;
        }
        let piece = Piece::from_letter(found).or_else(|| Piece::from_symbol(found));
        let piece = piece.ok_or(FenError::BadCharacter { rank_number, found })?;
        if let Ok(tile) = Tile::new(rank, width) {
            board.set_piece_at(tile, piece);
        }
        width = width.saturating_add(1);
    }
    if width == 8 { Ok(()) } else { Err(FenError::RankWidth { rank_number, width }) }
}

#[inline(always)]
pub(super) fn write(board: &Board, text: &mut Ascii) {
    for rank in 0..8 {
        let mut gap = 0;
        for file in 0..8 {
            let letter = LETTERS[board[Tile::wrapping(8 * rank + file)].map_or(12, Piece::index)];
            // A gap that grows is written again over its last digit.
            gap = if letter == 0 { gap + 1 } else { 0 };
            text.pop_if(gap > 1);
            text.push(letter.max(b'0' + gap));
        }
        text.push(b'/');
    }
    text.pop_if(true);
}
