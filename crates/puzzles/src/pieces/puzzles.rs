//! The two puzzles. They differ only in their goal, and so have the same methods.

use chess_core::PieceKind;
use grid::{Pos, Size};

use super::arrangement::Arrangement;
use super::count::count;
use super::list::{Arrangements, TryArrangements};
use super::solve::Solver;
use super::statement::{Goal, MAX_SQUARES, PiecePuzzle};
use crate::control::{Control, Meter};
use crate::engine::selection::Selection;
use crate::error::Error;
use crate::number::Count;

/// Put pieces of one kind on a board so that none attacks another: as many as fit, or a given
/// [number](Self::pieces).
///
/// Setters that take a list add to it. Nothing is checked until a question is asked, which then
/// names any bad input.
///
/// ```
/// use puzzles::Independence;
/// use puzzles::chess_core::PieceKind::{Bishop, King, Queen};
///
/// assert_eq!(Independence::new(Bishop, (8, 8)).solve()?.len(), 14);
/// assert_eq!(Independence::new(King, (8, 8)).count()?, 281_571);
/// assert_eq!(Independence::new(Queen, (4, 6)).pieces(4).solutions()?.count(), 46);
/// # Ok::<(), puzzles::Error>(())
/// ```
///
/// # Cost
///
/// The most rooks, bishops or knights are found by a matching, whatever is given or blocked, and
/// the most kings or queens on an empty board by a pattern. With conditions those two are
/// NP-complete, and may need a search. Counting is exponential, but for rooks, and for bishops on a
/// square board, with no square blocked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[must_use]
pub struct Independence(PiecePuzzle);

/// Put pieces of one kind on a board so that every square is occupied or attacked: as few as do, or
/// a given [number](Self::pieces). They may attack each other.
///
/// Setters that take a list add to it. Nothing is checked until a question is asked, which then
/// names any bad input.
///
/// ```
/// use puzzles::Domination;
/// use puzzles::chess_core::PieceKind::{King, Queen};
///
/// let queens = Domination::new(Queen, (8, 8));
/// assert_eq!(queens.solve()?.len(), 5);
/// assert_eq!(queens.count()?, 4860);
/// assert_eq!(Domination::new(King, (300, 300)).solve()?.len(), 10_000);
/// # Ok::<(), puzzles::Error>(())
/// ```
///
/// # Cost
///
/// On an empty board the fewest kings or rooks come at once, and so do bishops on a square one.
/// Otherwise the proof that no fewer do takes exponential time, which for queens and knights is long
/// past 12x12. A [number](Self::pieces) with some to spare needs no proof, and is far quicker.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[must_use]
pub struct Domination(PiecePuzzle);

macro_rules! methods {
    ($puzzle:ident) => {
        impl $puzzle {
            /// The most squares that a board may have.
            pub const MAX_SQUARES: u64 = MAX_SQUARES;

            /// The most squares that may be open to a piece, where a question needs a search.
            /// A list always does.
            pub const MAX_SEARCH_SQUARES: u64 = Selection::MAX_CANDIDATES as u64;

            /// The best number of these pieces, on an empty board of (rows, cols).
            pub fn new(piece: PieceKind, size: impl Into<Size>) -> Self {
                Self(PiecePuzzle::new(piece, size.into()))
            }

            /// Asks for exactly so many pieces in place of the best number. The given ones count.
            pub const fn pieces(mut self, pieces: usize) -> Self {
                self.0.pieces = Some(pieces);
                self
            }

            /// Pieces already stand on these squares.
            pub fn place(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
                self.0.given.extend(squares.into_iter().map(Into::into));
                self
            }

            /// No piece may stand on these squares. Attacks pass through them, and they need not
            /// be attacked.
            pub fn block(mut self, squares: impl IntoIterator<Item = impl Into<Pos>>) -> Self {
                self.0.blocked.extend(squares.into_iter().map(Into::into));
                self
            }

            /// What all the pieces are.
            #[must_use]
            pub const fn piece(&self) -> PieceKind {
                self.0.piece
            }

            /// The board.
            #[must_use]
            pub const fn size(&self) -> Size {
                self.0.size
            }

            /// The number given to [`pieces`](Self::pieces), if any.
            #[must_use]
            pub const fn piece_count(&self) -> Option<usize> {
                self.0.pieces
            }

            /// The squares given to [`place`](Self::place), row by row and each once.
            #[must_use]
            pub fn given_pieces(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
                self.0.given.iter().copied()
            }

            /// The squares given to [`block`](Self::block), row by row and each once.
            #[must_use]
            pub fn blocked_squares(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
                self.0.blocked.iter().copied()
            }

            /// One solution. With no number of [`pieces`](Self::pieces), its own is proved the
            /// best. Which solution is returned may change between releases.
            ///
            /// # Errors
            ///
            /// - [`Error::Impossible`] if the number of pieces has no solution.
            /// - [`Error::Stopped`] if the default memory limit is too small.
            /// - Bad input: pawns, a board past [`MAX_SQUARES`](Self::MAX_SQUARES) or
            ///   [`MAX_SEARCH_SQUARES`](Self::MAX_SEARCH_SQUARES) or with no free square, a square
            ///   off the board, a given piece on a blocked square, or in [`Independence`] given
            ///   pieces that attack each other.
            pub fn solve(&self) -> Result<Arrangement, Error> {
                self.solve_with(&Control::new())
            }

            /// [`solve`](Self::solve), within the limits of `control`. It runs on the calling
            /// thread.
            ///
            /// # Errors
            ///
            /// As for [`solve`](Self::solve), and [`Error::Stopped`] at any limit. A good
            /// arrangement is never passed off as the best.
            pub fn solve_with(&self, control: &Control) -> Result<Arrangement, Error> {
                let pacer = &mut Meter::start(control)?.pacer();
                let mut solver = Solver::new(&self.0, Goal::$puzzle, pacer)?;
                solver.solve(pacer).map(|added| solver.arrangement(added))
            }

            /// Every solution, each once and in no set order, found as the iterator is advanced.
            ///
            /// # Errors
            ///
            /// As for [`solve`](Self::solve), except that no solution is an empty list.
            pub fn solutions(&self) -> Result<Arrangements, Error> {
                Arrangements::new(&self.0, Goal::$puzzle)
            }

            /// [`solutions`](Self::solutions), within the limits of `control`. They apply to the
            /// whole list, and the time runs from this call.
            ///
            /// # Errors
            ///
            /// As for [`solutions`](Self::solutions), and [`Error::Stopped`] at any limit. A limit
            /// met later is the list's last item.
            pub fn solutions_with(&self, control: &Control) -> Result<TryArrangements, Error> {
                TryArrangements::new(&self.0, Goal::$puzzle, control)
            }

            /// How many [`solutions`](Self::solutions) there are. Turned and mirrored ones all
            /// count. A long search uses all cores.
            ///
            /// # Errors
            ///
            /// As for [`solve`](Self::solve), except that no solution counts 0.
            pub fn count(&self) -> Result<Count, Error> {
                self.count_with(&Control::new())
            }

            /// [`count`](Self::count), within the limits of `control`.
            ///
            /// # Errors
            ///
            /// As for [`count`](Self::count), and [`Error::Stopped`] at any limit.
            pub fn count_with(&self, control: &Control) -> Result<Count, Error> {
                count(&self.0, Goal::$puzzle, control)
            }
        }
    };
}

methods!(Independence);
methods!(Domination);
