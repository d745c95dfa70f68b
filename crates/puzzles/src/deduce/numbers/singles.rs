//! The easy rules: a number fits only one square, or a square only one number.

use super::bits::Steps;
use super::network::Entry;
use super::sheet::{Impasse, Sheet};

/// A number that can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Single {
    /// The step fits no other square.
    OnlySquare(Entry),
    /// The square takes no other step.
    OnlyStep(Entry),
}

impl Single {
    pub(super) const fn entry(self) -> Entry {
        let (Self::OnlySquare(entry) | Self::OnlyStep(entry)) = self;
        entry
    }
}

impl<const W: usize> Sheet<W> {
    /// At most one for each square.
    pub(super) fn singles(&self) -> Result<Vec<Single>, Impasse> {
        let (mut once, mut twice) = (Steps::EMPTY, Steps::EMPTY);
        for square in self.empty() {
            twice |= once & self.fits(square);
            once |= self.fits(square);
        }
        if let Some(step) = (self.missing() - once).first() {
            return Err(Impasse::Unplaced(step));
        }
        let single = |square| match (self.fits(square) - twice).first() {
            Some(step) => Some(Single::OnlySquare(Entry { step, square })),
            None => self.fits(square).sole().map(|step| Single::OnlyStep(Entry { step, square })),
        };
        Ok(self.empty().into_iter().filter_map(single).collect())
    }

    /// Whether `entry` can be written in, and by which rule.
    pub(super) fn single_at(&self, entry: Entry) -> Option<Single> {
        if !self.empty().contains(entry.square) {
            None
        } else if self.places(entry.step).eq([entry.square]) {
            Some(Single::OnlySquare(entry))
        } else {
            (self.fits(entry.square).sole() == Some(entry.step)).then_some(Single::OnlyStep(entry))
        }
    }
}
