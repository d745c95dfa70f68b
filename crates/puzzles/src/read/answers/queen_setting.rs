//! The puzzle that a claimed placement is checked against.

use std::sync::Arc;

use grid::Size;

use crate::notation::{Claimed, Notation};
use crate::queens::{Queens, QueensReport};
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::read::results::{Claim, PlacementClaim};
use crate::read::text::Page;

pub(super) type QueensClaims = super::claims::Claims<Queens, QueensReport>;

/// What is known of the puzzle before an answer is read.
pub(super) struct QueensSetting<'o> {
    pub(super) page: &'o Page,
    pub(super) options: &'o Options,
    pub(super) puzzle: Option<Arc<Queens>>,
}

impl QueensSetting<'_> {
    pub(super) fn size(&self) -> Option<Size> {
        self.puzzle.as_ref().map(|puzzle| puzzle.size())
    }

    /// `shown` is the puzzle as the text shows it. The caller's counts before it.
    pub(super) fn check(
        &self,
        line: usize,
        shown: Queens,
        claimed: impl Iterator<Item = Claimed>,
        notation: Notation,
        read_as: String,
    ) -> Result<PlacementClaim, ReadError> {
        let size = shown.size();
        let puzzle = self.puzzle.clone().unwrap_or_else(|| Arc::new(shown));
        let (report, squares) = puzzle.check_claim(size, claimed, notation, &self.page.meter)?;
        Ok(Claim::new(puzzle, squares, report, read_as, line))
    }
}
