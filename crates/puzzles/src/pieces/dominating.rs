//! A few dominating pieces, and a bound on how few will do.
//!
//! On an empty board the two meet for kings and rooks, and on a square one for bishops.

use chess_core::PieceKind;
use grid::Pos;

use super::board::PieceBoard;
use super::crossings::Crossings;
use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;
use crate::geometry::LineKind;

#[derive(Debug)]
pub(super) struct Dominating {
    /// Pieces that complete the board.
    pub(super) found: BudgetedVec<Pos>,
    /// No fewer do.
    pub(super) fewest: usize,
}

impl Dominating {
    pub(super) fn survey(board: &PieceBoard, pacer: &mut Pacer) -> Result<Self, Stop> {
        let mut found = greedy(board, std::iter::empty(), pacer)?;
        if board.piece == PieceKind::Bishop {
            let size = board.size;
            for (kind, middle) in
                [(LineKind::Row, size.rows / 2), (LineKind::Column, size.cols / 2)]
            {
                let other = greedy(board, kind.squares(middle, size), pacer)?;
                found = if other.len() < found.len() { other } else { found };
            }
        }
        let by_lines = Crossings::of(board, pacer)?.iter().map(|part| part.full_square).sum();
        let by_area =
            board.clear_squares().count().div_ceil(board.reach.most_attacked(board.size) + 1);
        let by_distance = if board.reach.slides { 0 } else { squares_apart(board, pacer)? };
        Ok(Self { found, fewest: by_area.max(by_lines).max(by_distance) })
    }
}

/// Fills the vacant squares of the `opening`. Then it reaches the first clear square from where a
/// piece reaches the most, again and again.
fn greedy(
    board: &PieceBoard,
    opening: impl Iterator<Item = Pos>,
    pacer: &mut Pacer,
) -> Result<BudgetedVec<Pos>, Stop> {
    let mut filling = Filling::new(board, pacer)?;
    for square in opening.filter(|&square| board.is_vacant(square)) {
        filling.put(square, pacer)?;
    }
    for target in board.clear_squares() {
        if filling.board.is_clear(target) {
            let stands = board.reach.dominated(target, board.size);
            let vacant = stands.filter(|&square| filling.board.is_vacant(square));
            pacer.spend(board.reach.most_attacked(board.size) as u64 / 8)?;
            let best = vacant.max_by_key(|&square| (filling.gain(square), square));
            filling.put(best.unwrap_or(target), pacer)?;
        }
    }
    Ok(filling.pieces)
}

struct Filling {
    board: PieceBoard,
    pieces: BudgetedVec<Pos>,
    /// For a piece that slides, the clear squares of each of its lines.
    clear_on: Vec<(LineKind, BudgetedVec<u32>)>,
}

impl Filling {
    fn new(board: &PieceBoard, pacer: &mut Pacer) -> Result<Self, Stop> {
        let mut clear_on = Vec::new();
        for &kind in board.reach.lines.iter().filter(|_| board.reach.slides) {
            pacer.spend(board.area() as u64 / 32)?;
            let mut clear = BudgetedVec::filled(kind.count(board.size), 0, pacer)?;
            board.clear_squares().for_each(|square| clear[kind.index(square, board.size)] += 1);
            clear_on.push((kind, clear));
        }
        Ok(Self { board: board.copy(pacer)?, pieces: pacer.memory().vec(), clear_on })
    }

    /// The clear squares that a piece would reach from here.
    fn gain(&self, square: Pos) -> usize {
        let Self { board, clear_on, .. } = self;
        if clear_on.is_empty() {
            return board
                .reach
                .dominated(square, board.size)
                .filter(|&at| board.is_clear(at))
                .count();
        }
        let own = usize::from(board.is_clear(square));
        let lines = clear_on.iter().map(|(kind, clear)| clear[kind.index(square, board.size)]);
        own + lines.map(|clear| clear as usize - own).sum::<usize>()
    }

    fn put(&mut self, square: Pos, pacer: &mut Pacer) -> Result<(), Stop> {
        let Self { board, pieces, clear_on } = self;
        let size = board.size;
        let strike =
            |at| clear_on.iter_mut().for_each(|(kind, clear)| clear[kind.index(at, size)] -= 1);
        board.put(square, strike, pacer)?;
        pieces.push(square)
    }
}

/// How many clear squares a greedy choice finds of which no piece reaches two.
fn squares_apart(board: &PieceBoard, pacer: &mut Pacer) -> Result<usize, Stop> {
    let (mut is_claimed, mut apart) = (BudgetedVec::filled(board.area(), false, pacer)?, 0);
    for target in board.clear_squares() {
        pacer.spend(1)?;
        let stands = || board.reach.dominated(target, board.size).filter(|&at| board.is_vacant(at));
        if stands().all(|square| !is_claimed[board.index(square)]) {
            stands().for_each(|square| is_claimed[board.index(square)] = true);
            apart += 1;
        }
    }
    Ok(apart)
}
