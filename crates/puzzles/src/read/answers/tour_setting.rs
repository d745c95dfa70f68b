//! The puzzle that a claimed tour is checked against.

use std::sync::Arc;

use grid::{Pos, Size};

use crate::geometry::Leaper;
use crate::read::options::Options;
use crate::read::text::Page;
use crate::tour::KnightsTour;

/// What is known of the puzzle before an answer is read.
pub(super) struct TourSetting<'o> {
    pub(super) page: &'o Page,
    pub(super) options: &'o Options,
    pub(super) puzzle: Option<Arc<KnightsTour>>,
}

/// What a text says about its own puzzle, beyond the squares of the tour.
#[derive(Default)]
pub(super) struct Stated {
    pub(super) size: Option<Size>,
    pub(super) holes: Vec<Pos>,
    pub(super) leaper: Option<Leaper>,
    pub(super) closed: bool,
}

impl TourSetting<'_> {
    pub(super) fn size(&self) -> Option<Size> {
        self.puzzle.as_ref().map(|puzzle| puzzle.size).or(self.options.size)
    }

    pub(super) fn leaper(&self) -> Option<Leaper> {
        self.puzzle.as_ref().map(|puzzle| puzzle.leaper).or(self.options.leaper)
    }

    /// The caller's word counts before the text's. `size` is the board if the caller gave none.
    pub(super) fn puzzle(&self, size: Size, stated: &Stated) -> Arc<KnightsTour> {
        self.puzzle.clone().unwrap_or_else(|| {
            let size = self.options.size.unwrap_or(size);
            let holes = stated.holes.iter().filter(|&hole| size.contains(hole));
            let leaper = self.options.leaper.or(stated.leaper).unwrap_or_default();
            Arc::new(KnightsTour::new(size).holes(holes).leaper(leaper))
        })
    }
}
