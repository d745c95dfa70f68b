//! The quick way through SAN as programs write it, which is nearly every move of a PGN file.
//!
//! ```text
//! N  b  1  x  d2      +        piece, file, rank, capture, target, check
//!    e     x  d8  =Q  #        pawn's file, capture, target, promotion, mate
//! ```
//!
//! Whatever is spelled otherwise, or is not exactly one legal move, gets `None` here. The full
//! reader then finds the move or the reason.

use crate::PieceKind::{King, Knight, Pawn};
use crate::attacks::{self, END_RANKS, PawnStep, unblocked};
use crate::{Bitboard, Move, Piece, PieceKind, Player, Position, Promotion, Tile, Wing};

/// The kind that each byte names as the first of a move.
static KINDS: [PieceKind; 256] = {
    let mut kinds = [Pawn; 256];
    let mut index = Knight as usize;
    while index < PieceKind::ALL.len() {
        kinds[PieceKind::ALL[index].letter() as usize] = PieceKind::ALL[index];
        index += 1;
    }
    kinds
};

impl Position {
    /// Plays the move that `text` names in plain SAN. After `None` the position is as it was.
    #[inline]
    pub(crate) fn play_plain_san(&mut self, text: &[u8]) -> Option<Move> {
        match self.turn() {
            Player::White => self.play_plain_san_for(Player::White, text),
            Player::Black => self.play_plain_san_for(Player::Black, text),
        }
    }

    #[inline(always)]
    fn play_plain_san_for(&mut self, us: Player, text: &[u8]) -> Option<Move> {
        let (kind, mv) = self.find_plain_san(us, text)?;
        self.apply(us, kind, mv);
        Some(mv)
    }

    /// The legal move of `us`, the player to move, that `text` names, and what makes it.
    #[inline(always)]
    pub(super) fn find_plain_san(&self, us: Player, text: &[u8]) -> Option<(PieceKind, Move)> {
        let has_check_mark = matches!(text.last()?, b'+' | b'#');
        let text = &text[..text.len() - usize::from(has_check_mark)];
        let (&first, rest) = text.split_first()?;
        match KINDS[usize::from(first)] {
            Pawn if first == b'O' => Some((King, self.find_plain_castling(text)?)),
            Pawn => Some((Pawn, self.find_plain_pawn_move(us, text)?)),
            kind => Some((kind, self.find_plain_piece_move(us, kind, rest)?)),
        }
    }

    fn find_plain_castling(&self, text: &[u8]) -> Option<Move> {
        let wing = match text {
            b"O-O" => Wing::Kingside,
            b"O-O-O" => Wing::Queenside,
            _ => return None,
        };
        self.castling_move(wing).filter(|_| self.can_castle(wing))
    }

    #[inline(always)]
    fn find_plain_pawn_move(&self, us: Player, text: &[u8]) -> Option<Move> {
        let (text, promotion) = match text {
            [text @ .., b'=', letter] => {
                (text, Some(Promotion::from_kind(KINDS[usize::from(*letter)])?))
            }
            _ => (text, None),
        };
        let (board, push) = (self.board(), PawnStep::push(us));
        let pawns = board.tiles_of(Piece::new(us, Pawn));
        let (from, to) = match *text {
            [file, rank] => {
                let to = tile(file, rank)?;
                let (empty, behind) = (!board.occupied(), push.source(to));
                let once = push.targets(pawns) & empty;
                let twice = push.targets(once) & PawnStep::double_push(us).targets(pawns) & empty;
                (once | twice).contains(to).then_some(())?;
                (if twice.contains(to) { push.source(behind) } else { behind }, to)
            }
            [from_file, b'x', file, rank] => {
                let to = tile(file, rank)?;
                let on_file = Bitboard::file_of(tile(from_file, rank)?);
                let from = (attacks::pawn(us.opponent(), to) & pawns & on_file).first()?;
                if !board.is_occupied_by(to, us.opponent()) {
                    // Only en passant captures on an empty tile.
                    return Some(Move::with_promotion(from, to, promotion))
                        .filter(|&mv| self.is_legal(mv));
                }
                (from, to)
            }
            _ => return None,
        };
        let mv = Move::with_promotion(from, to, promotion);
        (promotion.is_some() == END_RANKS.contains(to) && self.guards_king(us, mv)).then_some(mv)
    }

    /// `text` is what follows the piece's letter.
    #[inline(always)]
    fn find_plain_piece_move(&self, us: Player, kind: PieceKind, text: &[u8]) -> Option<Move> {
        let (board, occupied) = (self.board(), self.board().occupied());
        let (before_target, &[file, rank]) = text.split_last_chunk()?;
        let to = tile(file, rank)?;
        // The board says whether there has to be an `x`, which spares a branch on the text.
        let is_capture = occupied.contains(to);
        let source_len = before_target.len().checked_sub(usize::from(is_capture))?;
        if board.is_occupied_by(to, us) | (is_capture != (text[source_len] == b'x')) {
            return None;
        }
        let named = board.tiles_of(Piece::new(us, kind)) & sources(&text[..source_len])?;
        // All three ways of moving cost less than a wrong guess at the one that is needed.
        let in_sight =
            unblocked(Knight, to) | attacks::bishop(to, occupied) | attacks::rook(to, occupied);
        let mut able = named & unblocked(kind, to) & in_sight;
        if kind == King {
            let mv = Move::new(able.first()?, to);
            return self.is_safe_step(us, mv).then_some(mv);
        }
        if able.intersects(self.pinned()) | self.is_check() {
            able = able.iter().filter(|&from| self.guards_king(us, Move::new(from, to))).collect();
        }
        able.first().filter(|_| !able.has_several()).map(|from| Move::new(from, to))
    }
}

/// The tile with this name, in lower case.
#[inline(always)]
fn tile(file: u8, rank: u8) -> Option<Tile> {
    let (file, rank) = (file.wrapping_sub(b'a'), b'8'.wrapping_sub(rank));
    (file | rank < 8).then(|| Tile::wrapping(usize::from(8 * rank + file)))
}

/// The tiles that fit a file, a rank, both or neither.
#[inline(always)]
fn sources(text: &[u8]) -> Option<Bitboard> {
    match *text {
        [] => Some(Bitboard::FULL),
        [rank @ b'1'..=b'8'] => tile(b'a', rank).map(Bitboard::rank_of),
        [file] => tile(file, b'1').map(Bitboard::file_of),
        [file, rank] => tile(file, rank).map(Bitboard::of),
        _ => None,
    }
}
