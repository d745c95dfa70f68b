//! The puzzle that a claimed placement is checked against.

use std::sync::Arc;

use grid::{Pos, Size};

use crate::notation::{Claimed, Notation};
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::options::Options;
use crate::read::results::PlacementClaim;

/// What is known of the puzzle before an answer is read.
pub(super) struct Setting<'o> {
    pub(super) options: &'o Options,
    pub(super) puzzle: Option<Arc<Queens>>,
}

impl Setting<'_> {
    pub(super) fn size(&self) -> Option<Size> {
        self.puzzle.as_ref().map(|puzzle| puzzle.size())
    }

    /// `shown` is the puzzle as the text shows it. The caller's counts before it.
    pub(super) fn check(
        &self,
        line: usize,
        shown: Queens,
        claimed: &[Claimed],
        notation: Notation,
        read_as: String,
    ) -> Result<PlacementClaim, ReadError> {
        let size = shown.size();
        let puzzle = self.puzzle.clone().unwrap_or_else(|| Arc::new(shown));
        let report = puzzle.check_claim(size, claimed, notation)?;
        let mut squares: Vec<Pos> = claimed.iter().filter_map(Claimed::square).collect();
        squares.sort_unstable();
        Ok(PlacementClaim { puzzle, squares, report, read_as, line })
    }
}

pub(super) fn is_valid(claim: &PlacementClaim) -> bool {
    claim.report.is_valid()
}
