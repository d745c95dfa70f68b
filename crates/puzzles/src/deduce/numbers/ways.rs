//! The medium rules: a square needs a way in and a way out, and they are not the same.

use super::bits::{Squares, Steps};
use super::sheet::{Impasse, Sheet};

/// What the neighbours of a square offer it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ways<const W: usize> {
    /// The neighbours that can hold the step before or after one of the square's.
    pub(super) partners: Squares<W>,
    /// The steps with which the tour can leave by another way than it came.
    pub(super) passing: Steps<W>,
}

impl<const W: usize> Sheet<W> {
    pub(super) fn ways(&self, square: usize) -> Ways<W> {
        let [mut entered, mut left] = self.ends();
        let mut ways = Ways { partners: Squares::EMPTY, passing: entered & left };
        for other in self.open(square) {
            let (from, to) = (self.following(self.fits(other)), self.preceding(self.fits(other)));
            if self.fits(square).meets(from | to) {
                ways.partners.insert(other);
                ways.passing |= entered & to | left & from;
                entered |= from;
                left |= to;
            }
        }
        ways
    }

    /// Whether a square that is no end has just two ways, which are not both drawn yet.
    pub(super) fn must_use_both(&self, square: usize, ways: &Ways<W>) -> bool {
        let [first, last] = self.ends();
        ways.partners != self.drawn(square)
            && ways.partners.len() == 2
            && !self.fits(square).meets(first | last)
    }

    /// Draws both moves of such a square. Tells whether that is news.
    pub(super) fn use_both_ways(&mut self, square: usize, ways: &Ways<W>) -> Result<bool, Impasse> {
        if !self.must_use_both(square, ways) {
            return Ok(false);
        }
        let new = ways.partners - self.drawn(square);
        new.into_iter().try_for_each(|partner| self.draw(square, partner))?;
        Ok(true)
    }

    /// Rules out the steps with which the tour would have to leave a square by the way it came.
    pub(super) fn forbid_return(&mut self, square: usize, ways: &Ways<W>) -> Result<bool, Impasse> {
        if !self.fits(square).meets(ways.passing) {
            return Err(Impasse::Impassable(square));
        }
        self.keep(square, ways.passing)
    }
}
