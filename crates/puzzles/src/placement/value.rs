//! A solved board.

use chess_core::{Board, Piece, PieceKind, Player, Tile};
use grid::{Pos, Size};

use crate::error::Error;

/// A solution of [`Queens`](crate::Queens) or [`RegionQueens`](crate::RegionQueens): one queen in
/// every row and every column.
///
/// Placements are ordered by their [`columns`](Self::columns), as words are by their letters.
///
/// With the `serde` feature it is stored as `{"columns":[1,3,0,2],"game":"queens"}`, or with the
/// game `"regions"`. Loading refuses queens that attack each other by the rules of that game.
///
/// ```
/// use puzzles::{Pos, Queens};
///
/// let placement = Queens::new(4).place([(0, 1)]).solve()?;
/// assert_eq!(placement.columns(), [1, 3, 0, 2]);
/// assert_eq!(placement.iter().last(), Some(Pos::new(3, 2)));
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::UncheckedPlacement"))]
pub struct Placement {
    columns: Vec<usize>,
    game: Ruleset,
}

/// Whose rules a placement obeys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Game", rename_all = "lowercase"))]
enum Ruleset {
    /// Queens attack along whole diagonals.
    #[default]
    Queens,
    /// Queens attack only the diagonal squares that they touch.
    Regions,
}

impl Placement {
    /// A solution of N-Queens, which the caller vouches for.
    pub(crate) const fn from_columns(columns: Vec<usize>) -> Self {
        Self { columns, game: Ruleset::Queens }
    }

    /// A solution of Region Queens, which the caller vouches for.
    pub(crate) const fn from_region_columns(columns: Vec<usize>) -> Self {
        Self { columns, game: Ruleset::Regions }
    }

    /// The board: as many rows and columns as there are queens.
    #[must_use]
    pub const fn size(&self) -> Size {
        Size::new(self.len(), self.len())
    }

    /// The number of queens.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.columns.len()
    }

    /// Whether this is the one solution of zero queens.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The column of each row's queen, from the top row down.
    #[must_use]
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// Whether a queen stands on `square`.
    #[must_use]
    pub fn contains(&self, square: impl Into<Pos>) -> bool {
        let square = square.into();
        self.columns.get(square.row) == Some(&square.col)
    }

    /// The queens' squares, from the top row down.
    pub fn iter(&self) -> QueenSquares<'_> {
        QueenSquares(self.columns.iter().enumerate())
    }

    /// The queens' squares on an 8x8 board as chess tiles, from the top row down.
    ///
    /// # Errors
    ///
    /// [`Error::NotAChessBoard`] for any other size.
    pub fn to_tiles(&self) -> Result<Vec<Tile>, Error> {
        let size = self.size();
        if size != Size::square(8) {
            return Err(Error::NotAChessBoard { size });
        }
        Ok(Tile::all().filter(|tile| self.contains(tile.to_pos())).collect())
    }

    /// The chess board that has a white queen on each square of an 8x8 placement.
    ///
    /// ```
    /// let first = puzzles::Queens::new(8).solutions()?.next().unwrap();
    /// assert!(first.to_board()?.is_occupied("a8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotAChessBoard`] for any other size.
    pub fn to_board(&self) -> Result<Board, Error> {
        let queen = Piece::new(Player::White, PieceKind::Queen);
        Ok(self.to_tiles()?.into_iter().map(|tile| (tile, queen)).collect())
    }
}

impl<'a> IntoIterator for &'a Placement {
    type Item = Pos;
    type IntoIter = QueenSquares<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The squares of a [`Placement`]'s queens, from [`Placement::iter`].
#[derive(Clone, Debug)]
#[must_use]
pub struct QueenSquares<'a>(std::iter::Enumerate<std::slice::Iter<'a, usize>>);

impl Iterator for QueenSquares<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.0.next().map(|(row, &col)| Pos::new(row, col))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for QueenSquares<'_> {
    fn next_back(&mut self) -> Option<Pos> {
        self.0.next_back().map(|(row, &col)| Pos::new(row, col))
    }
}

impl ExactSizeIterator for QueenSquares<'_> {}

impl std::iter::FusedIterator for QueenSquares<'_> {}

#[cfg(feature = "serde")]
mod stored {
    use grid::Pos;

    use super::{Placement, Ruleset};
    use crate::control::Meter;
    use crate::error::{Error, on_board};
    use crate::geometry::LineKind;
    use crate::placement::clash::refuse_attacks;

    #[derive(serde::Deserialize)]
    #[serde(rename = "Placement")]
    pub(super) struct UncheckedPlacement {
        columns: Vec<usize>,
        #[serde(default)]
        game: Ruleset,
    }

    impl TryFrom<UncheckedPlacement> for Placement {
        type Error = Error;

        fn try_from(
            UncheckedPlacement { columns, game }: UncheckedPlacement,
        ) -> Result<Self, Error> {
            let placement = Self { columns, game };
            let (size, pacer) = (placement.size(), &mut Meter::unlimited().pacer());
            placement.iter().try_for_each(|queen| on_board(queen, size))?;
            match game {
                Ruleset::Queens => refuse_attacks(placement.iter(), &LineKind::QUEEN, size, pacer)?,
                Ruleset::Regions => {
                    refuse_attacks(placement.iter(), &LineKind::ROOK, size, pacer)?;
                    refuse_touching(&placement)?;
                }
            }
            Ok(placement)
        }
    }

    fn refuse_touching(placement: &Placement) -> Result<(), Error> {
        let touch = |&(upper, lower): &(Pos, Pos)| {
            LineKind::KING.iter().any(|kind| kind.joins(upper, lower))
        };
        match placement.iter().zip(placement.iter().skip(1)).find(touch) {
            Some((first, second)) => Err(Error::QueensAttack { first, second }),
            None => Ok(()),
        }
    }
}
