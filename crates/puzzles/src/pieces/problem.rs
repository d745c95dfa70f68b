//! A board in the terms of the engine.

use chess_core::PieceKind;
use grid::Pos;
use rustc_hash::FxHashMap;

use super::board::PieceBoard;
use super::independent::Independent;
use super::statement::Goal;
use crate::control::Pacer;
use crate::engine::selection::{BitMatrix, CandidateId, Selection, Selector};
use crate::error::{Error, Stop, at_most};

/// The ways to add pieces to a board.
#[derive(Debug)]
pub(super) struct Problem {
    pub(super) selector: Selector,
    /// The square of each candidate.
    squares: Vec<Pos>,
}

impl Problem {
    pub(super) fn packing(
        board: &PieceBoard,
        survey: &Independent,
        pacer: &mut Pacer,
    ) -> Result<Self, Error> {
        let squares = candidates(board, Goal::Independence)?;
        let attacked = |from| board.reach.attacked(from, board.size);
        let rivals = incidence(&squares, &squares, attacked, pacer)?;
        let mut names = FxHashMap::default();
        let clique = |(own, &square)| *names.entry(survey.clique_of(square, board)).or_insert(own);
        let cliques = (0..).zip(&squares).map(clique).collect();
        Ok(Self { selector: Selector::new(Selection::packing(rivals, cliques)), squares })
    }

    pub(super) fn covering(board: &PieceBoard, pacer: &mut Pacer) -> Result<Self, Error> {
        let squares = candidates(board, Goal::Domination)?;
        let targets: Vec<Pos> = squares.iter().copied().filter(|&at| board.is_clear(at)).collect();
        let dominated = |from| board.reach.dominated(from, board.size);
        let covers = incidence(&squares, &targets, dominated, pacer)?;
        Ok(Self { selector: Selector::new(Selection::covering(covers, pacer)?), squares })
    }

    pub(super) fn squares_of(&self, chosen: &[CandidateId]) -> impl Iterator<Item = Pos> {
        chosen.iter().map(|&candidate| self.squares[usize::from(candidate)])
    }
}

/// In an order that keeps the diagram narrow: in lines across the shorter side, or for bishops one
/// colour after the other and diagonal by diagonal.
fn candidates(board: &PieceBoard, goal: Goal) -> Result<Vec<Pos>, Error> {
    let (count, most) = (board.candidates(goal).count(), Selection::MAX_CANDIDATES);
    at_most("the number of open squares for a search", count as u64, most as u64)?;
    let mut squares: Vec<Pos> = board.candidates(goal).collect();
    if board.piece == PieceKind::Bishop {
        squares.sort_by_key(|at| ((at.row + at.col) % 2, at.row + at.col));
    } else if board.size.cols > board.size.rows {
        squares.sort_by_key(|at| at.col);
    }
    Ok(squares)
}

/// For each square of `from`, those of `to` that it `reaches`.
fn incidence<R: Iterator<Item = Pos>>(
    from: &[Pos],
    to: &[Pos],
    reaches: impl Fn(Pos) -> R,
    pacer: &mut Pacer,
) -> Result<BitMatrix, Stop> {
    let places: FxHashMap<Pos, usize> = to.iter().copied().zip(0..).collect();
    let mut matrix = BitMatrix::empty(from.len(), to.len(), pacer)?;
    for (row, &square) in from.iter().enumerate() {
        let mut passed = 0;
        for reached in reaches(square) {
            places.get(&reached).into_iter().for_each(|&col| matrix.insert(row, col));
            passed += 1;
        }
        pacer.spend(1 + passed / 16)?;
    }
    Ok(matrix)
}
