//! The 960 starts, in Reinhard Scharnagl's numbering.

use super::{Position, PositionError, Setup};
use crate::PieceKind::{Bishop, King, Knight, Queen, Rook};
use crate::{Board, Piece, PieceKind, Player, Tile};

/// The ways to put two knights on five tiles, in the numbering's order.
const KNIGHT_PAIRS: [(usize, usize); 10] =
    [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];

impl Position {
    /// The start of Chess960 with this number, from 0 to 959.
    ///
    /// Number 518 has the pieces of standard chess, but it too [castles as
    /// Chess960](Self::is_chess960) does.
    ///
    /// ```
    /// # use chess_core::Position;
    /// let start = Position::chess960(0)?;
    /// assert_eq!(start.to_fen(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
    /// # Ok::<(), chess_core::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`PositionError::Chess960Number`] above 959.
    pub fn chess960(number: u32) -> Result<Self, PositionError> {
        if number >= 960 {
            return Err(PositionError::Chess960Number(number));
        }
        let mut board = Board::initial();
        for (black, kind) in Tile::all().zip(first_rank(number as usize)) {
            board.set_piece_at(black, Piece::new(Player::Black, kind));
            board.set_piece_at(Tile::A1.on_file_of(black), Piece::new(Player::White, kind));
        }
        Setup::new(board).chess960_rooks(board.tiles_of_kind(Rook)).validate()
    }
}

/// The digits of `number`, in the bases 4, 4, 6 and 10, place the bishops, queen and knights.
fn first_rank(number: usize) -> [PieceKind; 8] {
    let (light, dark) = (2 * (number % 4) + 1, 2 * (number / 4 % 4));
    let (queen, (left_knight, right_knight)) = (number / 16 % 6, KNIGHT_PAIRS[number / 96]);
    // Each digit counts only the tiles that are still free, so the last to be placed go in first.
    let insertions = [
        (left_knight, Knight),
        (right_knight, Knight),
        (queen, Queen),
        (light.min(dark), Bishop),
        (light.max(dark), Bishop),
    ];
    let mut rank = [Rook; 8];
    rank[1] = King;
    for (file, kind) in insertions {
        rank[file..].rotate_right(1);
        rank[file] = kind;
    }
    rank
}
