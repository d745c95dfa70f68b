//! Region Queens as an exact cover.
//!
//! Its queens attack like a rook and a king together. Regions, rows and columns are the required
//! lines, and the candidates are all the squares, row by row.

use grid::{Grid, Pos};

use crate::control::{BudgetedVec, Pacer};
use crate::engine::exact_cover::{ExactCover, LineId, Portfolio};
use crate::error::{Error, Stop};
use crate::geometry::{LineKind, LineNumbering};
use crate::placement::{Placement, PlacementSearch};

const KINDS: usize = LineKind::ROOK.len() + 1 + LineKind::KING.len();

/// The solutions of a square grid whose regions are numbered below its side.
#[derive(Debug)]
pub(super) struct RegionSearch {
    n: usize,
    search: Portfolio<KINDS>,
}

impl RegionSearch {
    pub(super) fn new(regions: &Grid<u8>, pacer: &mut Pacer) -> Result<Self, Stop> {
        let search = Portfolio::new(cover(regions, pacer)?, 0, pacer)?;
        Ok(Self { n: regions.size().rows, search })
    }

    pub(super) fn advance(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Stop> {
        if !self.search.advance(pacer)? {
            return Ok(None);
        }
        let mut columns = vec![0; self.n];
        for &square in self.search.chosen() {
            columns[square as usize / self.n] = square as usize % self.n;
        }
        Ok(Some(Placement::from_region_columns(columns)))
    }
}

impl PlacementSearch for RegionSearch {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error> {
        Ok(self.advance(pacer)?)
    }
}

pub(super) fn cover(regions: &Grid<u8>, pacer: &mut Pacer) -> Result<ExactCover<KINDS>, Stop> {
    let size = regions.size();
    let rook = LineNumbering::new(LineKind::ROOK, size, 0);
    let required = rook.end() + size.rows;
    let king = LineNumbering::new(LineKind::KING, size, required);
    let lines_through = regions.iter().map(|(square, &region): (Pos, &u8)| {
        let ([row, col], [a, b, c, d]) = (rook.through(square), king.through(square));
        [row, col, rook.end() + usize::from(region), a, b, c, d].map(|line| line as LineId)
    });
    ExactCover::new(BudgetedVec::collect(regions.len(), lines_through, pacer)?, required, pacer)
}
