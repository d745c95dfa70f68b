//! The puzzles that answers are checked against: the caller's, or else the one in the text.

use std::sync::Arc;

use grid::{Pos, Size};

use super::claims::Claims;
use crate::control::Meter;
use crate::error::Error;
use crate::geometry::Leapers;
use crate::json::Field;
use crate::notation::{Claimed, Notation};
use crate::placement::QueensReport;
use crate::queens::Queens;
use crate::read::error::{ReadError, Result};
use crate::read::puzzles::{stated_queens, stated_regions};
use crate::read::results::Claim;
use crate::read::text::json::Object;
use crate::regions::RegionQueens;
use crate::tour::{KnightsTour, TourReport};

pub(super) type TourClaims<'p> = Claims<'p, KnightsTour, TourReport>;
pub(super) type QueensClaims<'p, P> = Claims<'p, P, QueensReport>;
type Offered<'q> = &'q mut dyn Iterator<Item = Claimed>;
type Checked = Result<(QueensReport, Vec<Pos>), Error>;

impl TourClaims<'_> {
    /// The puzzle, if the text shows this board and this piece.
    pub(super) fn puzzle(
        &self,
        size: Size,
        mut holes: Vec<Pos>,
        leapers: Option<Leapers>,
    ) -> Arc<KnightsTour> {
        let size = self.page.options.size.unwrap_or(size);
        let leapers = self.page.options.leapers.clone().or(leapers).unwrap_or_default();
        holes.retain(|hole| size.contains(hole));
        let shown = || KnightsTour { leapers, ..KnightsTour::new(size).holes(holes) };
        self.puzzle.clone().unwrap_or_else(|| shown().into())
    }
}

/// A puzzle whose answer is a placement.
pub(crate) trait QueensPuzzle: Sized {
    /// The puzzle of an answer that shows only this board.
    fn shown(board: Queens) -> Result<Self>;
    /// The puzzle that an answer in JSON brings with it.
    fn stated(object: &Object) -> Result<Option<Self>>;
    fn judge(&self, size: Size, queens: Offered, notation: Notation, meter: &Meter) -> Checked;
}

impl QueensPuzzle for Queens {
    fn shown(board: Queens) -> Result<Self> {
        Ok(board)
    }

    fn stated(object: &Object) -> Result<Option<Self>> {
        let problem = "this is a Region Queens puzzle, whose rules are not those of N-Queens; \
                       solve it with `puzzles regions`, or check it with `puzzles check regions`";
        object
            .get(Field::Regions)
            .map_or(Ok(()), |_| Err(object.page.malformed(object.text, problem)))?;
        stated_queens(object)
    }

    fn judge(&self, size: Size, queens: Offered, notation: Notation, meter: &Meter) -> Checked {
        self.check_claim(size, queens, notation, meter)
    }
}

impl QueensPuzzle for RegionQueens {
    fn shown(_: Queens) -> Result<Self> {
        Err(ReadError::NothingFound {
            wanted: "regions for this answer: give its puzzle with --board",
        })
    }

    fn stated(object: &Object) -> Result<Option<Self>> {
        stated_regions(object)
    }

    fn judge(&self, size: Size, queens: Offered, notation: Notation, meter: &Meter) -> Checked {
        self.check_claim(size, queens, notation, meter)
    }
}

impl<P: QueensPuzzle> QueensClaims<'_, P> {
    pub(super) fn check(
        &self,
        line: usize,
        shown: Queens,
        (queens, notation): (Offered, Notation),
        read_as: String,
    ) -> Result<Claim<P, QueensReport>> {
        let size = shown.size();
        let puzzle = self.puzzle.clone().map_or_else(|| P::shown(shown).map(Arc::new), Ok)?;
        let checked = puzzle.judge(size, queens, notation, &self.page.meter)?;
        Ok(Claim::new(puzzle, checked, QueensReport::faults, read_as, line))
    }
}
