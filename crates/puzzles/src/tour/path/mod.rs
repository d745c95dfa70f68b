//! A finished tour.

mod iter;
mod route;
#[cfg(feature = "serde")]
mod stored;

use std::fmt;
use std::hash::{Hash, Hasher};

use chess_core::{Board, Piece, Player, Tile};
use grid::{Grid, Pos, Size};

use crate::error::{Error, Stop, at_most};
use crate::geometry::{Leaper, Leapers};
pub use iter::{TourIntoIter, TourIter};
pub(crate) use route::Route;

/// A tour: every free square of a board, in the order of their visits.
///
/// The tour of a large plain board is a small plan, not a list, and walking it takes no memory.
/// Two tours are equal if one piece visits the same squares of one board in the same order.
///
/// ```
/// use puzzles::{KnightsTour, Pos};
///
/// let tour = KnightsTour::new((5, 6)).start((0, 0)).solve()?;
/// assert_eq!(tour.len(), 30);
/// assert_eq!(tour.start(), Pos::new(0, 0));
///
/// let steps = tour.to_grid()?;
/// for (step, square) in (1..).zip(&tour) {
///     assert_eq!(steps[square], step);
/// }
/// # Ok::<(), puzzles::Error>(())
/// ```
///
/// With serde a tour is stored as its board, its piece, its number of holes and its squares.
/// Storing or loading more than [`MAX_STORED_SQUARES`](Self::MAX_STORED_SQUARES) is an error, and
/// so is loading squares that are no tour.
#[derive(Clone)]
pub struct Tour {
    size: Size,
    leapers: Leapers,
    route: Route,
}

impl Tour {
    /// The most squares, holes included, that [`to_grid`](Self::to_grid) lays out: 2 GiB of them.
    pub const MAX_GRID_SQUARES: u64 = 1 << 29;

    /// The longest tour that serde stores or loads.
    pub const MAX_STORED_SQUARES: u64 = 1 << 25;

    /// `path` must be a tour, and so not empty.
    pub(crate) fn from_path(size: Size, leapers: &Leapers, path: Vec<Pos>) -> Self {
        Self::from_route(size, leapers, Route::from(path))
    }

    pub(crate) fn from_route(size: Size, leapers: &Leapers, route: Route) -> Self {
        Self { size, leapers: leapers.clone(), route }
    }

    /// The same moves, made backwards.
    pub(crate) fn reversed(self) -> Self {
        Self { route: self.route.reversed(), ..self }
    }

    /// The same closed tour, started `steps` later.
    pub(crate) fn rotated(self, steps: u64) -> Self {
        debug_assert!(self.is_closed() && steps < self.len());
        let (before, after) = self.route.split_at(steps);
        Self { route: after.then(before), ..self }
    }

    /// The board's rows and columns.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The piece that makes the tour. If that has several [leaps](Self::leaps), this is the first.
    #[must_use]
    pub const fn leaper(&self) -> Leaper {
        self.leapers.first()
    }

    /// Every leaper that the piece may move as, in rising order.
    #[must_use]
    pub fn leaps(&self) -> &[Leaper] {
        self.leapers.as_slice()
    }

    /// The number of squares visited, which is at least 1.
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "a tour is never empty")]
    pub const fn len(&self) -> u64 {
        self.route.len()
    }

    /// The first square.
    #[must_use]
    pub fn start(&self) -> Pos {
        self.route.first()
    }

    /// The last square. For a closed tour, that is the square before the start.
    #[must_use]
    pub fn end(&self) -> Pos {
        self.route.last()
    }

    /// The square of a step, in constant time. Steps count from 1 to [`len`](Self::len).
    ///
    /// ```
    /// let tour = puzzles::KnightsTour::new((1_000_000, 1_000_000)).solve()?;
    /// assert_eq!(tour.square_at(1_000_000_000_000), Some(tour.end()));
    /// assert_eq!(tour.square_at(0), None);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    #[must_use]
    pub fn square_at(&self, step: u64) -> Option<Pos> {
        self.route.square(step.checked_sub(1)?)
    }

    /// Whether the last square is one move from the first, asked for or not.
    /// That takes at least three squares.
    #[must_use]
    pub fn is_closed(&self) -> bool {
        self.len() >= 3 && self.leapers.connects(self.end(), self.start())
    }

    /// The squares in order. The start is not repeated at the end of a closed tour.
    #[inline]
    pub fn iter(&self) -> TourIter<'_> {
        TourIter::new(&self.route)
    }

    /// The board with each square's step on it, from 1, and 0 on holes. It takes linear time.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`MAX_GRID_SQUARES`](Self::MAX_GRID_SQUARES), and
    /// [`Error::Stopped`] if the system refuses the memory.
    pub fn to_grid(&self) -> Result<Grid<u32>, Error> {
        let area = self.size.rows as u64 * self.size.cols as u64;
        at_most("the number of squares in a grid of steps", area, Self::MAX_GRID_SQUARES)?;
        let mut grid = Grid::try_filled(self.size, 0).map_err(|_| Stop::OutOfMemory)?;
        let (cells, cols) = (grid.as_mut_slice(), self.size.cols);
        for (index, square) in self.iter().enumerate() {
            cells[square.row * cols + square.col] = index as u32 + 1;
        }
        Ok(grid)
    }

    /// The squares of an 8x8 tour as chess tiles, in order.
    ///
    /// ```
    /// let tour = puzzles::KnightsTour::new((8, 8)).start((7, 1)).solve()?;
    /// assert_eq!(tour.to_tiles()?[0].to_string(), "B1");
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotAChessBoard`] for any other size.
    pub fn to_tiles(&self) -> Result<Vec<Tile>, Error> {
        self.iter().map(|square| self.tile(square)).collect()
    }

    /// The chess board as an 8x8 tour begins: a white knight on the start, and nothing else.
    /// A king's tour has a king there.
    ///
    /// # Errors
    ///
    /// [`Error::NotAChessBoard`] for any other size.
    pub fn to_board(&self) -> Result<Board, Error> {
        let piece = Piece::new(Player::White, self.leapers.figure());
        Ok(Board::from_iter([(self.tile(self.start())?, piece)]))
    }

    fn tile(&self, square: Pos) -> Result<Tile, Error> {
        let tile = Tile::from_pos(square).ok().filter(|_| self.size == Size::square(8));
        tile.ok_or(Error::NotAChessBoard { size: self.size })
    }
}

impl PartialEq for Tour {
    fn eq(&self, other: &Self) -> bool {
        // Equal plans spare a walk that could take years.
        (self.size, &self.leapers, self.len()) == (other.size, &other.leapers, other.len())
            && (self.route == other.route || self.iter().eq(other))
    }
}

impl Eq for Tour {}

impl Hash for Tour {
    fn hash<H: Hasher>(&self, state: &mut H) {
        const HASHED_SQUARES: usize = 1024;
        (self.size, self.len()).hash(state);
        self.iter().take(HASHED_SQUARES).for_each(|square| square.hash(state));
    }
}

impl fmt::Debug for Tour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN_SQUARES: usize = 100;
        write!(f, "Tour of {} by {} ", self.size, self.leapers)?;
        let mut list = f.debug_list();
        for square in self.iter().take(SHOWN_SQUARES) {
            list.entry(&format_args!("{square}"));
        }
        if self.len() > SHOWN_SQUARES as u64 { list.finish_non_exhaustive() } else { list.finish() }
    }
}

impl<'a> IntoIterator for &'a Tour {
    type Item = Pos;
    type IntoIter = TourIter<'a>;

    #[inline]
    fn into_iter(self) -> TourIter<'a> {
        self.iter()
    }
}

impl IntoIterator for Tour {
    type Item = Pos;
    type IntoIter = TourIntoIter;

    #[inline]
    fn into_iter(self) -> TourIntoIter {
        TourIntoIter::new(self.route)
    }
}
