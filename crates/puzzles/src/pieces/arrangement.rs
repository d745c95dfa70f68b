//! Pieces of one kind on a board.

use chess_core::{Board, Piece, PieceKind, Player, Tile};
use grid::{Pos, Size};

use crate::error::Error;

/// A solution of [`Independence`](crate::Independence) or [`Domination`](crate::Domination): pieces
/// of one kind, each on a square of its own.
///
/// With the `serde` feature it is stored as
/// `{"piece":"rook","size":{"rows":2,"cols":2},"squares":[[0,0],[1,1]]}`. Loading refuses pawns, and
/// a square that is off the board or listed twice.
///
/// ```
/// use puzzles::chess_core::PieceKind;
/// use puzzles::{Domination, Pos};
///
/// let kings = Domination::new(PieceKind::King, (3, 6)).solve()?;
/// assert_eq!(kings.squares(), [Pos::new(1, 1), Pos::new(1, 4)]);
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedArrangement"))]
pub struct Arrangement {
    piece: PieceKind,
    size: Size,
    squares: Vec<Pos>,
}

impl Arrangement {
    /// The caller vouches for the squares, which may be in any order.
    pub(super) fn new(piece: PieceKind, size: Size, mut squares: Vec<Pos>) -> Self {
        squares.sort_unstable();
        Self { piece, size, squares }
    }

    /// What all the pieces are.
    #[must_use]
    pub const fn piece(&self) -> PieceKind {
        self.piece
    }

    /// The board.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The number of pieces, the given ones included.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.squares.len()
    }

    /// Whether there is no piece.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.squares.is_empty()
    }

    /// The pieces' squares, row by row.
    #[must_use]
    pub fn squares(&self) -> &[Pos] {
        &self.squares
    }

    /// The pieces' squares, row by row.
    pub fn iter(&self) -> std::iter::Copied<std::slice::Iter<'_, Pos>> {
        self.squares.iter().copied()
    }

    /// Whether a piece stands on `square`.
    #[must_use]
    pub fn contains(&self, square: impl Into<Pos>) -> bool {
        self.squares.binary_search(&square.into()).is_ok()
    }

    /// The chess board that has a white piece on each square of an 8x8 arrangement.
    ///
    /// ```
    /// use puzzles::Independence;
    /// use puzzles::chess_core::PieceKind;
    ///
    /// let board = Independence::new(PieceKind::Knight, (8, 8)).solve()?.to_board()?;
    /// assert_eq!(board.occupied().len(), 32);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotAChessBoard`] for any other size.
    pub fn to_board(&self) -> Result<Board, Error> {
        if self.size != Size::square(8) {
            return Err(Error::NotAChessBoard { size: self.size });
        }
        let tiles = Tile::all().filter(|tile| self.contains(tile.to_pos()));
        Ok(tiles.map(|tile| (tile, Piece::new(Player::White, self.piece))).collect())
    }
}

impl<'a> IntoIterator for &'a Arrangement {
    type Item = Pos;
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Pos>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Arrangement")]
struct UncheckedArrangement {
    piece: PieceKind,
    size: Size,
    squares: Vec<Pos>,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedArrangement> for Arrangement {
    type Error = String;

    fn try_from(stored: UncheckedArrangement) -> Result<Self, String> {
        let arrangement = Self::new(stored.piece, stored.size, stored.squares);
        if stored.piece == PieceKind::Pawn {
            return Err(Error::Pawns.to_string());
        } else if let Some(twins) = arrangement.squares.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(format!("{} is listed more than once", twins[0]));
        }
        let on_board =
            arrangement.iter().try_for_each(|at| crate::error::on_board(at, stored.size));
        on_board.map(|()| arrangement).map_err(|error| error.to_string())
    }
}
