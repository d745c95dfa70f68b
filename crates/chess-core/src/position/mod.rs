//! A board under the rules: what it holds, and what can be asked of it.

mod castle;
mod chess960;
mod explain;
mod generate;
mod king;
mod legality;
mod list;
mod play;
mod setup;

pub use setup::{PositionError, Setup};

use crate::PieceKind::{Bishop, King, Knight};
use crate::castling_state::CastlingState;
use crate::{Bitboard, Board, CastlingRights, Piece, Player, Tile, Wing, zobrist};

/// A valid board with the side to move, castling rights, en passant tile and move counters.
///
/// Make one with [`initial`](Self::initial) or [`chess960`](Self::chess960), by parsing FEN, or
/// from a [`Setup`]. `Display` writes FEN, and two positions are equal when their FENs are. A
/// position has no past: for undo and repetition, see [`Game`](crate::Game).
///
/// ```
/// use chess_core::Position;
///
/// let mut position = Position::initial();
/// for san in ["f3", "e5", "g4", "Qh4#"] {
///     position.play(position.parse_san(san)?)?;
/// }
/// assert!(position.is_checkmate());
/// assert_eq!(position.to_fen(), "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Player,
    castling: CastlingState,
    en_passant: Option<Tile>,
    halfmove_clock: u32,
    fullmove_number: u32,
    // The rest follows from the fields above.
    checkers: Bitboard,
    pinned: Bitboard,
    placement_hash: u64,
}

impl Position {
    /// The position in which a game starts. This is also the default.
    #[must_use]
    pub fn initial() -> Self {
        Setup::new(Board::initial()).assemble(CastlingState::Standard(CastlingRights::ALL))
    }

    /// Where the pieces stand.
    #[inline]
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The player to move.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The castlings whose king and rook have not moved.
    #[inline]
    #[must_use]
    pub const fn castling_rights(&self) -> CastlingRights {
        self.castling.rights()
    }

    /// Where the rook stands with which `player` keeps the right to castle on `wing`.
    #[inline]
    #[must_use]
    pub fn castling_rook(&self, player: Player, wing: Wing) -> Option<Tile> {
        self.castling.rook(player, wing)
    }

    /// Whether castling follows Chess960. If so the king's [`Move`](crate::Move) is onto its own
    /// rook, as UCI has it, and FEN names the rooks' files.
    ///
    /// The two games differ in nothing else, so this is false once nobody has a right to castle.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let mut position: Position = "6k1/8/8/8/8/8/8/1R4KR w HB - 0 1".parse()?;
    /// assert!(position.is_chess960());
    /// assert_eq!(position.play_san("O-O")?.to_string(), "g1h1");
    /// assert_eq!(position.to_fen(), "6k1/8/8/8/8/8/8/1R3RK1 b - - 1 1");
    /// assert!(!position.is_chess960());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_chess960(&self) -> bool {
        self.castling.is_chess960()
    }

    /// The tile that a pawn has just passed over, whether or not it can be captured there.
    #[inline]
    #[must_use]
    pub const fn en_passant(&self) -> Option<Tile> {
        self.en_passant
    }

    /// The tile that a pawn has just passed over, if capturing it there is legal.
    #[inline]
    #[must_use]
    pub fn legal_en_passant(&self) -> Option<Tile> {
        self.en_passant.filter(|&target| !self.en_passant_capturers(target).is_empty())
    }

    /// The moves by either player since the last capture or pawn move. It stops at `u32::MAX`.
    #[inline]
    #[must_use]
    pub const fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The move number: 1 at first, and one more after each of Black's moves, up to `u32::MAX`.
    #[inline]
    #[must_use]
    pub const fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// Where the king of `player` stands.
    #[inline]
    #[must_use]
    pub fn king(&self, player: Player) -> Tile {
        let king = self.board.tiles_of(Piece::new(player, King));
        Tile::wrapping(king.bits().trailing_zeros() as usize)
    }

    /// The pieces that give check.
    #[inline]
    #[must_use]
    pub const fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// The pieces of the player to move that alone shield their king from a line of attack.
    #[inline]
    #[must_use]
    pub const fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// Whether the player to move is in check.
    #[inline]
    #[must_use]
    pub const fn is_check(&self) -> bool {
        !self.checkers.is_empty()
    }

    /// Whether the player to move is in check and has no legal move.
    #[must_use]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether the player to move is not in check and has no legal move.
    #[must_use]
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && self.count_legal_moves() == 0
    }

    /// Whether no mate is possible with the pieces left, wherever they stand.
    ///
    /// That is so when the kings have only one knight between them, or only bishops on tiles of one
    /// colour, or nothing. Positions that are dead because pawns are locked are not detected.
    #[must_use]
    pub fn is_insufficient_material(&self) -> bool {
        let rest = self.board.occupied() - self.board.tiles_of_kind(King);
        if rest == self.board.tiles_of_kind(Bishop) {
            !rest.intersects(Bitboard::LIGHT) || !rest.intersects(!Bitboard::LIGHT)
        } else {
            rest == self.board.tiles_of_kind(Knight) && !rest.has_several()
        }
    }

    /// Whether the two count as the same position under the rules of repetition.
    ///
    /// They do if the pieces, the turn, the castling rights and the
    /// [legal en passant](Self::legal_en_passant) agree. The counters play no part.
    #[must_use]
    pub fn is_repetition_of(&self, other: &Self) -> bool {
        self.placement_hash == other.placement_hash
            && (self.board, self.turn, self.castling) == (other.board, other.turn, other.castling)
            && self.legal_en_passant() == other.legal_en_passant()
    }

    /// A Zobrist hash, in constant time. [Repetitions](Self::is_repetition_of) share theirs.
    ///
    /// It is the same on every platform, but may change between releases. The keys are not those
    /// of Polyglot opening books.
    #[inline]
    #[must_use]
    pub fn zobrist_hash(&self) -> u64 {
        self.placement_hash
            ^ zobrist::turn(self.turn)
            ^ zobrist::castling(self.castling)
            ^ self.legal_en_passant().map_or(0, zobrist::en_passant)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::initial()
    }
}
