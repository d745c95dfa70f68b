//! A board with some of its pieces.

use chess_core::PieceKind;
use grid::{Pos, Size};

use super::statement::{Goal, PiecePuzzle};
use crate::control::{BudgetedVec, Pacer};
use crate::error::{Error, Stop};
use crate::geometry::AttackPattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// Free and unattacked: where an independent piece may go, and what a dominating one must reach.
    Clear,
    Attacked,
    Occupied,
    Blocked,
}

#[derive(Debug)]
pub(super) struct PieceBoard {
    pub(super) piece: PieceKind,
    pub(super) reach: AttackPattern,
    pub(super) size: Size,
    /// Row by row.
    states: BudgetedVec<State>,
}

impl PieceBoard {
    /// The board with the given pieces, or what is wrong with the puzzle.
    pub(super) fn new(
        statement: &PiecePuzzle,
        goal: Goal,
        pacer: &mut Pacer,
    ) -> Result<Self, Error> {
        let (&PiecePuzzle { piece, size, .. }, reach) = (statement, statement.validate()?);
        let states = BudgetedVec::filled(size.rows * size.cols, State::Clear, pacer)?;
        let mut board = Self { piece, reach, size, states };
        for (squares, state) in
            [(&statement.blocked, State::Blocked), (&statement.given, State::Occupied)]
        {
            squares.iter().for_each(|&square| board.set(square, state));
        }
        for &first in &statement.given {
            if let Some(second) = board.put(first, |_| {}, pacer)?
                && goal == Goal::Independence
            {
                return Err(match piece {
                    PieceKind::Queen => Error::QueensAttack { first, second },
                    _ => Error::PiecesAttack { piece, first, second },
                });
            }
        }
        Ok(board)
    }

    pub(super) fn copy(&self, pacer: &mut Pacer) -> Result<Self, Stop> {
        let states = BudgetedVec::collect(self.area(), self.states.iter().copied(), pacer)?;
        Ok(Self { states, ..*self })
    }

    pub(super) fn area(&self) -> usize {
        self.states.len()
    }

    /// A square's place, row by row.
    #[inline]
    pub(super) const fn index(&self, square: Pos) -> usize {
        square.row * self.size.cols + square.col
    }

    #[inline]
    pub(super) fn is_clear(&self, square: Pos) -> bool {
        self.states[self.index(square)] == State::Clear
    }

    /// Whether the square has no piece and is not blocked.
    #[inline]
    pub(super) fn is_vacant(&self, square: Pos) -> bool {
        matches!(self.states[self.index(square)], State::Clear | State::Attacked)
    }

    pub(super) fn has_blocked_squares(&self) -> bool {
        self.states.contains(&State::Blocked)
    }

    /// Row by row.
    pub(super) fn clear_squares(&self) -> impl Iterator<Item = Pos> + Clone {
        self.size.positions().filter(|&square| self.is_clear(square))
    }

    /// Where a further piece may stand, row by row.
    pub(super) fn candidates(&self, goal: Goal) -> impl Iterator<Item = Pos> + Clone {
        self.size.positions().filter(move |&square| match goal {
            Goal::Independence => self.is_clear(square),
            Goal::Domination => self.is_vacant(square),
        })
    }

    /// Puts a piece down, and calls `on_reached` for each square that is no longer clear. Returns
    /// a piece that it attacks, if any.
    pub(super) fn put(
        &mut self,
        square: Pos,
        mut on_reached: impl FnMut(Pos),
        pacer: &mut Pacer,
    ) -> Result<Option<Pos>, Stop> {
        if self.is_clear(square) {
            on_reached(square);
        }
        self.set(square, State::Occupied);
        let (mut attacked, mut passed) = (None, 0);
        for ray in self.reach.rays(square, self.size) {
            for at in ray {
                passed += 1;
                match self.states[self.index(at)] {
                    // That piece sees to the rest of the ray.
                    State::Occupied => {
                        attacked = attacked.max(Some(at));
                        break;
                    }
                    State::Clear => {
                        self.set(at, State::Attacked);
                        on_reached(at);
                    }
                    State::Attacked | State::Blocked => {}
                }
            }
        }
        pacer.spend(1 + passed / 32)?;
        Ok(attacked)
    }

    fn set(&mut self, square: Pos, state: State) {
        let index = self.index(square);
        self.states[index] = state;
    }
}
