//! From an unchecked description to a valid position.

use super::Position;
use crate::PieceKind::{King, Pawn, Rook};
use crate::attacks::{END_RANKS, PawnStep};
use crate::castling::RIGHTS;
use crate::castling_state::CastlingState;
use crate::{Bitboard, Board, CastlingRights, Piece, Player, Tile, Wing, zobrist};

/// The parts of a [`Position`], not yet checked.
///
/// ```
/// use chess_core::{Board, Player, Position, Setup, Tile};
///
/// let board = Board::from_fen("4k3/8/8/8/8/8/4P3/4K3")?;
/// let position = Setup::new(board).turn(Player::Black).validate()?;
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1");
///
/// // Queen odds: edit the board of a position, and keep the rest.
/// let mut board = Board::initial();
/// board.remove_piece_at(Tile::D1);
/// let odds = Setup::from(&Position::initial()).board(board).validate()?;
/// assert_eq!(odds.castling_rights().to_string(), "KQkq");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "a setup does nothing until it is validated"]
pub struct Setup {
    board: Board,
    turn: Player,
    castling: Claim,
    en_passant: Option<Tile>,
    halfmove_clock: u32,
    fullmove_number: u32,
}

/// The castlings that a setup asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Claim {
    Standard(CastlingRights),
    Chess960 { rooks: Bitboard },
}

/// Why a position cannot occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A player has no king, or several.
    #[error("{player} has {count} kings, and needs exactly one")]
    KingCount {
        /// The player.
        player: Player,
        /// How many kings that player has.
        count: usize,
    },
    /// A pawn stands on this tile of rank 1 or 8.
    #[error("there is a pawn on {}, and none can stand on rank 1 or 8", .0.name())]
    PawnOnEndRank(Tile),
    /// This player is in check, and it is the other's turn.
    #[error("{0} is in check, but it is {turn}'s turn", turn = .0.opponent())]
    OpponentInCheck(Player),
    /// The king is in check from this many pieces, which is more than two.
    #[error("the king is in check from {0} pieces, and no move gives more than two checks")]
    TooManyCheckers(usize),
    /// A player has a right to castle, but the king or the rook is not where it started.
    #[error(
        "{0}'s right to castle {1} needs the king on {king} and a rook on {rook}",
        king = .1.castling_move(*.0).from().name(),
        rook = .1.rook_move(*.0).from().name()
    )]
    CastlingRight(Player, Wing),
    /// No pawn of the player who moved last can have just passed over this tile.
    #[error("the en passant tile is {}, but no pawn can have just passed over it", .0.name())]
    EnPassant(Tile),
    /// In Chess960, this tile has a right to castle, but no rook that shares its owner's first rank
    /// with the king.
    #[error("castling with {} needs a rook there, on its first rank with its king", .0.name())]
    CastlingRook(Tile),
    /// In Chess960, a player has a right to castle with two rooks on one side of the king.
    #[error("{0} has two rooks with the right to castle {1}, and can have only one")]
    TwoCastlingRooks(Player, Wing),
    /// No start of Chess960 has this number.
    #[error("the starts of Chess960 are numbered from 0 to 959, so there is no {0}")]
    Chess960Number(u32),
}

impl Setup {
    /// `board` at move 1 with White to move, no right to castle and no en passant tile.
    pub const fn new(board: Board) -> Self {
        Self {
            board,
            turn: Player::White,
            castling: Claim::Standard(CastlingRights::NONE),
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }

    /// Sets where the pieces stand.
    pub const fn board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Sets the player to move.
    pub const fn turn(self, turn: Player) -> Self {
        Self { turn, ..self }
    }

    /// Sets the rights to castle as in standard chess, in place of any others.
    pub const fn castling_rights(self, castling: CastlingRights) -> Self {
        Self { castling: Claim::Standard(castling), ..self }
    }

    /// Gives these rooks the right to castle as in [Chess960](Position::is_chess960), in place of
    /// any other rights. The two players' pieces need not mirror each other.
    ///
    /// ```
    /// # use chess_core::{Bitboard, Board, Setup, Tile};
    /// let board = Board::from_fen("rk6/8/8/8/8/8/8/5KR1")?;
    /// let setup = Setup::new(board).chess960_rooks(Bitboard::from_iter([Tile::G1, Tile::A8]));
    /// assert_eq!(setup.validate()?.to_fen(), "rk6/8/8/8/8/8/8/5KR1 w Ga - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn chess960_rooks(self, rooks: Bitboard) -> Self {
        Self { castling: Claim::Chess960 { rooks }, ..self }
    }

    /// Sets the tile that a pawn has just passed over.
    pub const fn en_passant(self, en_passant: Option<Tile>) -> Self {
        Self { en_passant, ..self }
    }

    /// Sets the number of moves by either player since the last capture or pawn move.
    pub const fn halfmove_clock(self, halfmove_clock: u32) -> Self {
        Self { halfmove_clock, ..self }
    }

    /// Sets the move number. Many programs write 0 for the first move, so 0 is taken as 1.
    pub const fn fullmove_number(self, number: u32) -> Self {
        Self { fullmove_number: if number == 0 { 1 } else { number }, ..self }
    }

    /// Drops each right to castle whose king or rook is not in place, and an en passant tile that
    /// no pawn can have just passed over.
    ///
    /// ```
    /// # use chess_core::{Board, Position, Setup, Tile};
    /// let mut board = Board::initial();
    /// board.remove_piece_at(Tile::A1);
    /// let odds = Setup::from(&Position::initial()).board(board).without_stale_rights();
    /// assert_eq!(odds.validate()?.castling_rights().to_string(), "Kkq");
    /// # Ok::<(), chess_core::PositionError>(())
    /// ```
    pub fn without_stale_rights(self) -> Self {
        let setup = self.en_passant(self.en_passant.filter(|&tile| self.can_have_passed(tile)));
        match self.castling {
            Claim::Standard(rights) => setup.castling_rights(
                self.stale(rights).fold(rights, |left, (player, wing)| left.without(player, wing)),
            ),
            Claim::Chess960 { rooks } => setup.chess960_rooks(
                rooks.iter().filter(|&rook| self.right_of(rook).is_some()).collect(),
            ),
        }
    }

    /// The position, if it passes the simple tests of [`PositionError`].
    ///
    /// Any amount of material is accepted, and no game that leads to the position is looked for.
    ///
    /// # Errors
    ///
    /// The first test that fails.
    pub fn validate(self) -> Result<Position, PositionError> {
        self.check_pieces()?;
        let castling = self.check_castling()?;
        if let Some(tile) = self.en_passant.filter(|&tile| !self.can_have_passed(tile)) {
            return Err(PositionError::EnPassant(tile));
        }
        let position = self.assemble(castling);
        let waiting = self.turn.opponent();
        if !self.board.attackers_of(position.king(waiting), self.turn).is_empty() {
            return Err(PositionError::OpponentInCheck(waiting));
        }
        match position.checkers.len() {
            0..=2 => Ok(position),
            count => Err(PositionError::TooManyCheckers(count)),
        }
    }

    /// The position, for a setup that is known to have its two kings.
    pub(super) fn assemble(self, castling: CastlingState) -> Position {
        let keys = self
            .board
            .occupied()
            .iter()
            .filter_map(|tile| Some(zobrist::piece(self.board[tile]?, tile)));
        let mut position = Position {
            board: self.board,
            turn: self.turn,
            castling,
            en_passant: self.en_passant,
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number,
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
            placement_hash: keys.fold(0, |hash, key| hash ^ key),
        };
        position.find_checks_and_pins(self.turn);
        position
    }

    fn check_pieces(&self) -> Result<(), PositionError> {
        for player in Player::ALL {
            let count = self.board.tiles_of(Piece::new(player, King)).len();
            if count != 1 {
                return Err(PositionError::KingCount { player, count });
            }
        }
        let stray = (self.board.tiles_of_kind(Pawn) & END_RANKS).first();
        stray.map_or(Ok(()), |tile| Err(PositionError::PawnOnEndRank(tile)))
    }

    fn check_castling(&self) -> Result<CastlingState, PositionError> {
        match self.castling {
            Claim::Standard(rights) => match self.stale(rights).next() {
                Some((player, wing)) => Err(PositionError::CastlingRight(player, wing)),
                None => Ok(CastlingState::Standard(rights)),
            },
            Claim::Chess960 { rooks } => {
                let mut rights = CastlingRights::NONE;
                for rook in rooks {
                    let (player, wing) =
                        self.right_of(rook).ok_or(PositionError::CastlingRook(rook))?;
                    if rights.has(player, wing) {
                        return Err(PositionError::TwoCastlingRooks(player, wing));
                    }
                    rights = rights.with(player, wing);
                }
                Ok(CastlingState::chess960(rights, rooks))
            }
        }
    }

    /// Those of the standard `rights` whose king or rook is not where it started.
    fn stale(&self, rights: CastlingRights) -> impl Iterator<Item = (Player, Wing)> {
        RIGHTS.into_iter().map(|(_, player, wing)| (player, wing)).filter(move |&(player, wing)| {
            let stands = |kind, tile| self.board.tiles_of(Piece::new(player, kind)).contains(tile);
            let at_home = stands(King, wing.castling_move(player).from())
                & stands(Rook, wing.rook_move(player).from());
            rights.has(player, wing) & !at_home
        })
    }

    /// The right that the piece on `rook` could have in Chess960.
    fn right_of(&self, rook: Tile) -> Option<(Player, Wing)> {
        let player = self.board[rook]?.player();
        let at_home = |kind| self.board.tiles_of(Piece::new(player, kind)) & player.first_rank();
        let king = at_home(King).first()?;
        at_home(Rook).contains(rook).then_some((player, Wing::of_rook(king, rook)))
    }

    /// Whether the last move can have been a pawn's double step over `passed`.
    fn can_have_passed(&self, passed: Tile) -> bool {
        let mover = self.turn.opponent();
        let (left, landed) =
            (PawnStep::push(mover).source(passed), PawnStep::push(self.turn).source(passed));
        passed.rank_number() == mover.pick(3, 6)
            && !self.board.is_occupied(left)
            && !self.board.is_occupied(passed)
            && self.board.piece_at(landed) == Some(Piece::new(mover, Pawn))
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let castling = match position.castling {
            CastlingState::Standard(rights) => Claim::Standard(rights),
            state @ CastlingState::Chess960 { .. } => Claim::Chess960 { rooks: state.rooks() },
        };
        Self { castling, ..Self::new(position.board) }
            .turn(position.turn)
            .en_passant(position.en_passant)
            .halfmove_clock(position.halfmove_clock)
            .fullmove_number(position.fullmove_number)
    }
}
