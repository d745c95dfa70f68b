//! A tour puzzle as the caller states it.

use std::collections::BTreeSet;

use grid::{Pos, Size};

use crate::geometry::{Leaper, Leapers, Turn};

/// A knight's tour puzzle: visit every free square of a board exactly once.
///
/// The conditions combine freely. Setters that take a list add to it, and the others replace
/// their value. Nothing is checked until a question is asked, which then names any bad input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct KnightsTour {
    pub(crate) size: Size,
    pub(crate) leapers: Leapers,
    pub(crate) closed: bool,
    pub(crate) start: Option<Pos>,
    pub(crate) end: Option<Pos>,
    pub(crate) holes: BTreeSet<Pos>,
    pub(crate) moves: Vec<Pos>,
    pub(crate) clues: BTreeSet<(Pos, u64)>,
    pub(crate) seed: Option<u64>,
    pub(crate) symmetric: Option<Turn>,
    pub(crate) fundamental: bool,
}

impl KnightsTour {
    /// The most rows, and the most columns, that a board may have.
    pub const MAX_SIDE: usize = i32::MAX as usize;

    /// A tour of a board of rows x cols, from any square to any other.
    pub fn new(size: impl Into<Size>) -> Self {
        Self {
            size: size.into(),
            leapers: Leapers::KNIGHT,
            closed: false,
            start: None,
            end: None,
            holes: BTreeSet::new(),
            moves: Vec::new(),
            clues: BTreeSet::new(),
            seed: None,
            symmetric: None,
            fundamental: false,
        }
    }

    /// The tour starts on this square.
    pub fn start(mut self, square: impl Into<Pos>) -> Self {
        self.start = Some(square.into());
        self
    }

    /// The tour ends on this square. For a closed tour, that is the square before the start.
    pub fn end(mut self, square: impl Into<Pos>) -> Self {
        self.end = Some(square.into());
        self
    }

    /// The last square is one move from the first.
    pub fn closed(mut self) -> Self {
        self.closed = true;
        self
    }

    /// These squares are left out. The piece may jump over them.
    pub fn holes(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.holes.extend(squares.into_iter().map(Into::into));
        self
    }

    /// The piece has already visited these squares, in this order.
    ///
    /// The first is the start, unless [`start`](Self::start) names another square: then they
    /// follow it.
    pub fn after(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
        self.moves.extend(squares.into_iter().map(Into::into));
        self
    }

    /// Each of these squares is visited at the step paired with it. Steps count from 1.
    pub fn clues(mut self, clues: impl IntoIterator<Item = (impl Into<Pos>, u64)>) -> Self {
        self.clues.extend(clues.into_iter().map(|(square, step)| (square.into(), step)));
        self
    }

    /// Another piece than the knight makes the tour: `(1, 4)` is the giraffe.
    pub fn leaper(mut self, leaper: impl Into<Leaper>) -> Self {
        self.leapers = leaper.into().into();
        self
    }

    /// The piece may move as any of these leapers, in place of the knight.
    ///
    /// A king's tour with step numbers is Hidato, and a wazir's is Numbrix. This replaces the
    /// piece, as [`leaper`](Self::leaper) does. An empty list is bad input.
    ///
    /// ```
    /// use puzzles::{KnightsTour, Leaper};
    ///
    /// let king = KnightsTour::new((3, 3)).leapers(Leaper::KING);
    /// assert_eq!(king.clone().closed().count()?, 16);
    ///
    /// let hidato = king.clues([((0, 0), 1), ((0, 2), 3), ((2, 1), 6), ((1, 0), 8), ((1, 1), 9)]);
    /// assert_eq!(hidato.solve()?.to_grid()?.as_slice(), [1, 2, 3, 8, 9, 4, 7, 6, 5]);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn leapers(mut self, leapers: impl IntoIterator<Item = impl Into<Leaper>>) -> Self {
        self.leapers = leapers.into_iter().map(Into::into).collect();
        self
    }

    /// Keeps only the tours whose diagram the turn leaves unchanged.
    ///
    /// The diagram is the tour's moves, in no order or direction. It has the move back to the start
    /// only if the tour has to be [`closed`](Self::closed). What counts as one solution stays the
    /// same.
    ///
    /// It is bad input if the turn does not map the board and its holes onto themselves, or if the
    /// start, end and clues of an open tour contradict their own images.
    ///
    /// ```
    /// use puzzles::{KnightsTour, Turn};
    ///
    /// assert_eq!(KnightsTour::new((6, 6)).closed().symmetric(Turn::Quarter).count()?, 10);
    ///
    /// let tour = KnightsTour::new((5, 5)).symmetric(Turn::Half).solve()?;
    /// assert_eq!(tour.square_at(13), Some((2, 2).into()));
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn symmetric(mut self, turn: Turn) -> Self {
        self.symmetric = Some(turn);
        self
    }

    /// Counts and lists as one all the tours that a turn or mirror of the board, or walking
    /// backwards, makes of each other.
    ///
    /// Which of them is listed may change between releases, and [`solve`](Self::solve) may return
    /// any. It is bad input together with a start, an end, moves or clues, or with holes that lack a
    /// symmetry of the rectangle.
    ///
    /// ```
    /// let board = puzzles::KnightsTour::new((3, 4));
    /// assert_eq!(board.count()?, 16);
    /// assert_eq!(board.fundamental().count()?, 3);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn fundamental(mut self) -> Self {
        self.fundamental = true;
        self
    }

    /// Makes [`solve`](Self::solve) pick a tour at random.
    ///
    /// With up to 8,000 tours, every one can come up and none has more than 3/2 of an equal chance,
    /// provided that they can be listed in well under a second. Within that bound, the start is spread
    /// evenly over the squares that can start a tour. With more tours, only the start is, unless
    /// it takes too long to find out which squares can.
    ///
    /// One seed gives one tour on every CPU and with any number of threads. Which tour that is
    /// may change between releases.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Takes back the latest `moves` squares given to [`after`](Self::after), or all of them if
    /// there are fewer.
    pub fn undo(mut self, moves: usize) -> Self {
        self.moves.truncate(self.moves.len().saturating_sub(moves));
        self
    }

    /// The board's rows and columns.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The piece that makes the tour. If that has several [leaps](Self::leaps), this is the first.
    #[must_use]
    pub const fn piece(&self) -> Leaper {
        self.leapers.first()
    }

    /// Every leaper that the piece may move as, in rising order.
    #[must_use]
    pub fn leaps(&self) -> &[Leaper] {
        self.leapers.as_slice()
    }

    /// Whether the tour has to be [closed](Self::closed).
    #[must_use]
    pub const fn must_close(&self) -> bool {
        self.closed
    }

    /// The turn given to [`symmetric`](Self::symmetric).
    #[must_use]
    pub const fn turn(&self) -> Option<Turn> {
        self.symmetric
    }

    /// Whether [`fundamental`](Self::fundamental) was asked for.
    #[must_use]
    pub const fn is_fundamental(&self) -> bool {
        self.fundamental
    }

    /// The square given to [`end`](Self::end).
    #[must_use]
    pub const fn end_square(&self) -> Option<Pos> {
        self.end
    }

    /// The [holes](Self::holes), row by row.
    #[must_use]
    pub fn hole_squares(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.holes.iter().copied()
    }

    /// The [clues](Self::clues), row by row: each square with its step.
    #[must_use]
    pub fn numbered_squares(&self) -> impl ExactSizeIterator<Item = (Pos, u64)> + Clone {
        self.clues.iter().copied()
    }

    /// Whether a square is on the board and is no hole.
    #[must_use]
    pub fn is_free(&self, square: impl Into<Pos>) -> bool {
        let square = square.into();
        self.size.contains(square) && !self.holes.contains(&square)
    }

    /// The squares visited so far, the start included.
    #[must_use]
    pub fn visited(&self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        let start = self.start.filter(|start| self.moves.first() != Some(start));
        start.into_iter().chain(self.moves.iter().copied())
    }

    /// The free, unvisited squares one move from the latest, whether they win or lose. Before the
    /// start, that is every free square.
    pub fn next_moves(&self) -> impl Iterator<Item = Pos> {
        let latest = self.visited().next_back();
        let anywhere = latest.is_none().then(|| self.size.positions()).into_iter().flatten();
        let around = latest.into_iter().flat_map(|latest| self.leapers.moves(self.size, latest));
        let is_new = |square: Pos| self.visited().all(|seen| seen != square);
        anywhere.chain(around).filter(move |&square| self.is_free(square) && is_new(square))
    }
}
