//! Drawings of independence and domination.

use chess_core::PieceKind;
use grid::{Pos, Size};

use super::drawing::{Drawing, Pieces};
use crate::error::Error;
use crate::pieces::{Arrangement, Domination, Independence};

impl Drawing {
    /// An arrangement of pieces. To show its puzzle's blocked squares too, draw the puzzle
    /// [`with_squares`](Self::with_squares).
    ///
    /// ```
    /// use puzzles::Domination;
    /// use puzzles::chess_core::PieceKind;
    /// use puzzles::draw::{Drawing, Format};
    ///
    /// let king = Domination::new(PieceKind::King, (3, 3)).solve()?;
    /// let text = Drawing::arrangement(&king).render(Format::Text)?.to_string();
    /// assert_eq!(text, ". . .\n. K .\n. . .\n");
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn arrangement(arrangement: &Arrangement) -> Self {
        let pieces = Pieces::Queens(arrangement.squares().to_vec());
        Self { figure: arrangement.piece(), ..Self::new(arrangement.size(), pieces) }
    }

    /// An independence puzzle with its blocked squares and given pieces.
    ///
    /// # Errors
    ///
    /// One of its squares is off the board.
    pub fn independence_puzzle(puzzle: &Independence) -> Result<Self, Error> {
        Self::of_pieces(
            puzzle.piece(),
            puzzle.size(),
            puzzle.given_pieces(),
            puzzle.blocked_squares(),
        )
    }

    /// A domination puzzle with its blocked squares and given pieces.
    ///
    /// # Errors
    ///
    /// One of its squares is off the board.
    pub fn domination_puzzle(puzzle: &Domination) -> Result<Self, Error> {
        Self::of_pieces(
            puzzle.piece(),
            puzzle.size(),
            puzzle.given_pieces(),
            puzzle.blocked_squares(),
        )
    }

    fn of_pieces(
        figure: PieceKind,
        size: Size,
        given: impl Iterator<Item = Pos> + Clone,
        blocked: impl Iterator<Item = Pos>,
    ) -> Result<Self, Error> {
        Self {
            figure,
            given: given.clone().collect(),
            barred: blocked.collect(),
            ..Self::empty(size)
        }
        .with_squares(given)
    }
}
