//! Why a move is refused.

use crate::{Outcome, PieceKind, Player, Tile, Wing};

/// Why a move is not legal. It prints as a sentence for the player.
///
/// ```
/// use chess_core::{Move, Position, Tile};
///
/// let mut position: Position = "4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1".parse()?;
/// let refusal = position.play(Move::new(Tile::C3, Tile::D5)).unwrap_err();
/// assert_eq!(refusal.to_string(), "the knight on c3 is pinned");
/// # Ok::<(), chess_core::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The source is empty.
    #[error("there is no piece on {}", .0.name())]
    EmptySource(Tile),
    /// The piece belongs to the player who is not to move.
    #[error("the piece on {} is {}'s, and it is {turn}'s turn", from.name(), turn.opponent())]
    WrongTurn {
        /// Where the piece stands.
        from: Tile,
        /// The player to move.
        turn: Player,
    },
    /// Pieces of this kind do not move that way.
    #[error("a {kind} cannot move from {} to {}", from.name(), to.name())]
    OutOfReach {
        /// The kind of piece.
        kind: PieceKind,
        /// The source.
        from: Tile,
        /// The target.
        to: Tile,
    },
    /// The piece on this tile is in the way.
    #[error("the piece on {} is in the way", .0.name())]
    Blocked(Tile),
    /// This target holds one of the player's own pieces.
    #[error("the piece on {} cannot be captured by its own side", .0.name())]
    OwnPiece(Tile),
    /// The move has to be a capture, and there is nothing to capture on this tile.
    #[error("there is nothing to capture on {}", .0.name())]
    NothingToCapture(Tile),
    /// A pawn reaches this tile of the last rank, and the move names no new piece.
    #[error("the pawn must become a queen, rook, bishop or knight on {}", .0.name())]
    MissingPromotion(Tile),
    /// The move names a new piece, and is not that of a pawn to the last rank.
    #[error("only a pawn that reaches the last rank is promoted")]
    UnexpectedPromotion,
    /// The piece would stop shielding its king.
    #[error("the {kind} on {} is pinned", from.name())]
    Pinned {
        /// The kind of the pinned piece.
        kind: PieceKind,
        /// Where it stands.
        from: Tile,
        /// Where the piece that pins it stands.
        by: Tile,
    },
    /// The king would be in check after the move, whether or not it is now.
    #[error("the king on {} would be in check from {}", king.name(), by.name())]
    KingInCheck {
        /// Where the king would stand.
        king: Tile,
        /// Where an attacker stands.
        by: Tile,
    },
    /// The king or the rook has moved, or the rook was captured.
    #[error("{0} has no right to castle {1}")]
    NoCastlingRight(Player, Wing),
    /// The king is in check.
    #[error("the king cannot castle out of check")]
    CastlingOutOfCheck,
    /// This tile, which the king would cross, is attacked.
    #[error("the king cannot castle across {}, which is attacked", .0.name())]
    CastlingThroughCheck(Tile),
    /// The [`Game`](crate::Game) has ended.
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    /// The player is in check, and so cannot make the null move.
    #[error("a player in check cannot pass")]
    NullMoveInCheck,
}
