//! Taking numbers out of a tour for as long as the rules can put them back.

use crate::control::Pacer;
use crate::deduce::{Entry, Network};
use crate::error::Stop;
use crate::level::Level;
use crate::random::Random;

/// Each such number costs as much as all the easier ones together, and adds an expert step or two.
const MOST_EXPERT_REMOVALS: usize = 3;

/// What a puzzle keeps, beyond what its level needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// The first and the last number, as in newspapers, and short runs of missing numbers.
    Customary,
    /// Next to nothing, for the boards that reach a level in no other way.
    Bare,
}

impl Style {
    /// The longest run of missing numbers. A square five moves from any number may be forced by
    /// the easy rule, but nobody would call that easy.
    const fn longest_run(self, level: Level) -> usize {
        match (self, level) {
            (Self::Customary, Level::Easy) => 4,
            (Self::Customary, Level::Medium) => 6,
            (Self::Customary, Level::Hard | Level::Expert) => 8,
            (Self::Bare, _) => 32,
        }
    }
}

/// A tour on its way to being a puzzle.
#[derive(Debug)]
pub(super) struct Thinning<'a> {
    pub(super) network: &'a Network,
    pub(super) level: Level,
    pub(super) style: Style,
    /// In the order of their steps. At first they are the whole tour.
    pub(super) clues: Vec<Entry>,
}

impl Thinning<'_> {
    /// The clues that are left, all of `fixed` among them, if they make a puzzle of just this level.
    pub(super) fn run(
        mut self,
        fixed: &[Entry],
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Option<Vec<Entry>>, Stop> {
        let len = self.network.len;
        let is_end = |step| step == 0 || step == len - 1 && !self.network.closed;
        let mut spare = self.clues.clone();
        spare.retain(|clue| {
            !(fixed.contains(clue) || self.style == Style::Customary && is_end(clue.step))
        });
        random.shuffle(&mut spare);

        // The rules are monotone, so a clue that is needed once stays needed.
        let mut needed = Vec::new();
        for clue in spare {
            if !self.remove(clue, self.level.min(Level::Hard), pacer)? {
                needed.push(clue);
            }
        }
        let is_of_its_level = match self.level {
            Level::Easy => self.clues.len() < len,
            Level::Medium => !self.network.derives(&self.clues, None, Level::Easy, pacer)?,
            Level::Hard => !self.network.derives(&self.clues, None, Level::Medium, pacer)?,
            Level::Expert => self.remove_by_supposing(&needed, pacer)?,
        };
        Ok(is_of_its_level.then_some(self.clues))
    }

    /// The hard rules need each of these clues, so to remove any makes an expert puzzle.
    fn remove_by_supposing(&mut self, needed: &[Entry], pacer: &mut Pacer) -> Result<bool, Stop> {
        let mut removed = 0;
        for &clue in needed {
            removed += usize::from(self.remove(clue, Level::Expert, pacer)?);
            if removed == MOST_EXPERT_REMOVALS {
                break;
            }
        }
        Ok(removed > 0)
    }

    /// Removes a clue if the rules up to `level` find it again, and with it the whole tour.
    fn remove(&mut self, clue: Entry, level: Level, pacer: &mut Pacer) -> Result<bool, Stop> {
        let index = self.clues.partition_point(|other| other.step < clue.step);
        self.clues.remove(index);
        let is_spare = self.run_before(index) <= self.style.longest_run(self.level)
            && self.network.derives(&self.clues, Some(clue), level, pacer)?;
        if !is_spare {
            self.clues.insert(index, clue);
        }
        Ok(is_spare)
    }

    /// How many numbers are missing just before the clue at `index`, or at the end if there is none.
    fn run_before(&self, index: usize) -> usize {
        let first = index.checked_sub(1).map_or(0, |before| self.clues[before].step + 1);
        self.clues.get(index).map_or(self.network.len, |clue| clue.step) - first
    }
}
