//! Region Queens as an exact cover.
//!
//! Its queens attack like a rook and a king together. Regions, rows and columns are the required
//! lines, and the candidates are the squares that may have a queen, row by row.

use grid::Pos;

use super::puzzle::RegionQueens;
use crate::control::{BudgetedVec, Pacer};
use crate::engine::exact_cover::{ExactCover, LineId, Portfolio};
use crate::error::{Error, Stop};
use crate::geometry::{LineKind, LineNumbering};
use crate::placement::{Placement, PlacementSearch};

const KINDS: usize = LineKind::ROOK.len() + 1 + LineKind::KING.len();

/// The solutions of a valid puzzle.
#[derive(Debug)]
pub(super) struct RegionSearch {
    n: usize,
    candidates: BudgetedVec<Pos>,
    search: Portfolio<KINDS>,
}

impl RegionSearch {
    pub(super) fn new(puzzle: &RegionQueens, pacer: &mut Pacer) -> Result<Self, Stop> {
        let candidates = candidates(puzzle, pacer)?;
        let search = Portfolio::new(cover(puzzle, &candidates, pacer)?, 0, pacer)?;
        Ok(Self { n: puzzle.size().rows, candidates, search })
    }

    pub(super) fn advance(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Stop> {
        if !self.search.advance(pacer)? {
            return Ok(None);
        }
        let mut columns = vec![0; self.n];
        for &chosen in self.search.chosen() {
            let queen = self.candidates[chosen as usize];
            columns[queen.row] = queen.col;
        }
        Ok(Some(Placement::from_region_columns(columns)))
    }
}

impl PlacementSearch for RegionSearch {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error> {
        Ok(self.advance(pacer)?)
    }
}

/// A given queen is the only candidate of its row.
pub(super) fn candidates(puzzle: &RegionQueens, pacer: &Pacer) -> Result<BudgetedVec<Pos>, Stop> {
    let mut given_column = vec![None; puzzle.size().rows];
    puzzle.given_queens().for_each(|queen| given_column[queen.row] = Some(queen.col));
    let mut squares = pacer.memory().vec();
    squares.reserve(puzzle.regions.len())?;
    for square in puzzle.size().positions().filter(|square| !puzzle.blocked.contains(square)) {
        if given_column[square.row].is_none_or(|col| col == square.col) {
            squares.push(square)?;
        }
    }
    Ok(squares)
}

pub(super) fn cover(
    puzzle: &RegionQueens,
    candidates: &[Pos],
    pacer: &mut Pacer,
) -> Result<ExactCover<KINDS>, Stop> {
    let size = puzzle.size();
    let rook = LineNumbering::new(LineKind::ROOK, size, 0);
    let required = rook.end() + size.rows;
    let king = LineNumbering::new(LineKind::KING, size, required);
    let lines_through = candidates.iter().map(|&square| {
        let region = puzzle.regions[square];
        let ([row, col], [a, b, c, d]) = (rook.through(square), king.through(square));
        [row, col, rook.end() + usize::from(region), a, b, c, d].map(|line| line as LineId)
    });
    ExactCover::new(BudgetedVec::collect(candidates.len(), lines_through, pacer)?, required, pacer)
}
