//! Pieces on tiles, with no rules.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Index;

use grid::{Grid, Size};

use crate::PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::diagram::write_diagram;
use crate::{Bitboard, Piece, PieceKind, Player, Tile};

/// Which piece stands on which tile. Any placement is allowed: it needs no kings.
///
/// For turns and legal moves, see [`Position`](crate::Position).
///
/// ```
/// use chess_core::{Board, Piece, PieceKind, Player, Tile};
///
/// let mut board = Board::initial();
/// let captured = board.move_piece(Tile::B1, Tile::G8)?; // no rules at this level
/// assert_eq!(captured, Some(Piece::new(Player::Black, PieceKind::Knight)));
/// assert!(board.is_occupied_by(Tile::G8, Player::White));
/// # Ok::<(), chess_core::MovePieceError>(())
/// ```
// Equality is derived so that a constant `Board` can be a pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    by_kind: [Bitboard; 6],
    by_player: [Bitboard; 2],
    /// The same placement again, as a search asks what stands on a tile at every move.
    by_tile: [Option<Piece>; 64],
}

/// Why [`Board::move_piece`] moved nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovePieceError {
    /// The source is empty.
    #[error("there is no piece on {}", .0.name())]
    EmptySource(Tile),
    /// The source is also the target.
    #[error("the piece on {} must move to another tile", .0.name())]
    SameTile(Tile),
}

/// Why a grid is not a [`Board`]: it has this size, and not 8 x 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 8 rows and 8 columns, and the grid has {} and {}", size.rows, size.cols)]
#[non_exhaustive]
pub struct GridSizeError {
    /// The grid's size.
    pub size: Size,
}

impl Board {
    /// A board with no pieces. This is also the default.
    #[must_use]
    pub const fn empty() -> Self {
        Self { by_kind: [Bitboard::EMPTY; 6], by_player: [Bitboard::EMPTY; 2], by_tile: [None; 64] }
    }

    /// The 32 pieces as a game starts, with White at the bottom.
    #[must_use]
    pub fn initial() -> Self {
        const BACK_RANK: [PieceKind; 8] = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];
        let starter = |tile: Tile| match tile.rank_number() {
            1 => Some(Piece::new(Player::White, BACK_RANK[tile.file()])),
            2 => Some(Piece::new(Player::White, Pawn)),
            7 => Some(Piece::new(Player::Black, Pawn)),
            8 => Some(Piece::new(Player::Black, BACK_RANK[tile.file()])),
            _ => None,
        };
        Tile::all().filter_map(|tile| Some((tile, starter(tile)?))).collect()
    }

    /// The piece on `tile`, if any. `board[tile]` is the same.
    #[inline]
    #[must_use]
    pub fn piece_at(&self, tile: Tile) -> Option<Piece> {
        self[tile]
    }

    /// Puts `piece` on `tile`, and returns what stood there.
    pub fn set_piece_at(&mut self, tile: Tile, piece: Piece) -> Option<Piece> {
        let replaced = self.remove_piece_at(tile);
        self.put(piece, tile);
        replaced
    }

    /// Empties `tile`, and returns what stood there.
    pub fn remove_piece_at(&mut self, tile: Tile) -> Option<Piece> {
        let piece = self.piece_at(tile)?;
        self.lift(piece, tile);
        Some(piece)
    }

    /// Moves the piece on `from` to `to` under no rules, and returns what stood on `to`.
    ///
    /// # Errors
    ///
    /// If `from` is empty, or is the same tile as `to`. The board is then as it was.
    pub fn move_piece(&mut self, from: Tile, to: Tile) -> Result<Option<Piece>, MovePieceError> {
        let piece = self.piece_at(from).ok_or(MovePieceError::EmptySource(from))?;
        if from == to {
            return Err(MovePieceError::SameTile(from));
        }
        self.lift(piece, from);
        Ok(self.set_piece_at(to, piece))
    }

    /// Whether a piece stands on `tile`.
    #[inline]
    #[must_use]
    pub fn is_occupied(&self, tile: Tile) -> bool {
        self.occupied().contains(tile)
    }

    /// Whether a piece of `player` stands on `tile`.
    #[inline]
    #[must_use]
    pub fn is_occupied_by(&self, tile: Tile, player: Player) -> bool {
        self.occupied_by(player).contains(tile)
    }

    /// The tiles with a piece.
    #[inline]
    #[must_use]
    pub fn occupied(&self) -> Bitboard {
        self.occupied_by(Player::White) | self.occupied_by(Player::Black)
    }

    /// The tiles with a piece of `player`.
    #[inline]
    #[must_use]
    pub fn occupied_by(&self, player: Player) -> Bitboard {
        self.by_player[player as usize]
    }

    /// The tiles with a piece of this kind, whoever owns it.
    #[inline]
    #[must_use]
    pub fn tiles_of_kind(&self, kind: PieceKind) -> Bitboard {
        self.by_kind[kind as usize]
    }

    /// The tiles with a piece of this kind and owner.
    #[inline]
    #[must_use]
    pub fn tiles_of(&self, piece: Piece) -> Bitboard {
        self.tiles_of_kind(piece.kind()) & self.occupied_by(piece.player())
    }

    /// Each piece with its tile, from a8 to h1.
    #[must_use]
    pub fn pieces(&self) -> impl DoubleEndedIterator<Item = (Tile, Piece)> + Clone + use<> {
        let board = *self;
        board.occupied().iter().filter_map(move |tile| Some((tile, board.piece_at(tile)?)))
    }

    /// The board as an 8 x 8 grid, indexed by [`Tile::to_pos`].
    #[must_use]
    pub fn to_grid(&self) -> Grid<Option<Piece>> {
        let mut grid = Grid::filled((8, 8), None);
        for (tile, piece) in self.pieces() {
            grid[tile.to_pos()] = Some(piece);
        }
        grid
    }

    /// The board that an 8 x 8 grid shows: the reverse of [`to_grid`](Self::to_grid).
    ///
    /// ```
    /// # use chess_core::{Board, Tile};
    /// let mut grid = Board::initial().to_grid();
    /// grid.flip_left_right();
    /// assert_eq!(Board::from_grid(&grid)?[Tile::D1], Board::initial()[Tile::E1]);
    /// # Ok::<(), chess_core::GridSizeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the grid has another size.
    pub fn from_grid(grid: &Grid<Option<Piece>>) -> Result<Self, GridSizeError> {
        if grid.size() != Size::square(8) {
            return Err(GridSizeError { size: grid.size() });
        }
        Ok(Tile::all().filter_map(|tile| Some((tile, grid[tile.to_pos()]?))).collect())
    }

    #[inline]
    pub(crate) fn kind_at(&self, tile: Tile) -> Option<PieceKind> {
        self[tile].map(Piece::kind)
    }

    /// Puts `piece` on `tile`, which is empty.
    #[inline]
    pub(crate) fn put(&mut self, piece: Piece, tile: Tile) {
        self.toggle(piece, tile.into());
        self.by_tile[tile.index()] = Some(piece);
    }

    /// Takes `piece` off `tile`, where it stands.
    #[inline]
    pub(crate) fn lift(&mut self, piece: Piece, tile: Tile) {
        self.toggle(piece, tile.into());
        self.by_tile[tile.index()] = None;
    }

    /// Moves `piece` from where it stands to an empty tile.
    #[inline]
    pub(crate) fn shift(&mut self, piece: Piece, from: Tile, to: Tile) {
        self.toggle(piece, Bitboard::of(from) | to.into());
        self.by_tile[from.index()] = None;
        self.by_tile[to.index()] = Some(piece);
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, tiles: Bitboard) {
        self.by_kind[piece.kind() as usize] ^= tiles;
        self.by_player[piece.player() as usize] ^= tiles;
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::empty()
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.by_kind, self.by_player).hash(state);
    }
}

/// `board[tile]` is the piece on `tile`, if any. To change it, see [`Board::set_piece_at`].
impl Index<Tile> for Board {
    type Output = Option<Piece>;

    #[inline]
    fn index(&self, tile: Tile) -> &Option<Piece> {
        &self.by_tile[tile.index()]
    }
}

/// Sets each piece in turn, so that a later one replaces an earlier one on its tile.
impl Extend<(Tile, Piece)> for Board {
    fn extend<I: IntoIterator<Item = (Tile, Piece)>>(&mut self, pieces: I) {
        for (tile, piece) in pieces {
            self.set_piece_at(tile, piece);
        }
    }
}

impl FromIterator<(Tile, Piece)> for Board {
    fn from_iter<I: IntoIterator<Item = (Tile, Piece)>>(pieces: I) -> Self {
        let mut board = Self::empty();
        board.extend(pieces);
        board
    }
}

impl From<Board> for Grid<Option<Piece>> {
    fn from(board: Board) -> Self {
        board.to_grid()
    }
}

impl TryFrom<&Grid<Option<Piece>>> for Board {
    type Error = GridSizeError;

    fn try_from(grid: &Grid<Option<Piece>>) -> Result<Self, GridSizeError> {
        Self::from_grid(grid)
    }
}

impl TryFrom<Grid<Option<Piece>>> for Board {
    type Error = GridSizeError;

    fn try_from(grid: Grid<Option<Piece>>) -> Result<Self, GridSizeError> {
        Self::from_grid(&grid)
    }
}

/// Draws the board with FEN's letters, or with figurines under `{:#}`.
///
/// ```text
/// 8 r n b q k b n r
/// 7 p p p p p p p p
/// 6 . . . . . . . .
/// 5 . . . . . . . .
/// 4 . . . . . . . .
/// 3 . . . . . . . .
/// 2 P P P P P P P P
/// 1 R N B Q K B N R
///   a b c d e f g h
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if f.alternate() { Piece::symbol } else { Piece::letter };
        write_diagram(f, |tile| self.piece_at(tile).map(mark))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.pieces().map(|(tile, piece)| (tile, piece.letter()))).finish()
    }
}
