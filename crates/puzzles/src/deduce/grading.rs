//! How hard a puzzle is, and how long.

use std::fmt;

use crate::level::Level;

/// How hard a puzzle is: the steps that it takes at each level, when the easiest step is always
/// taken first.
///
/// It prints as "medium (14 easy steps, 2 medium)". With the `serde` feature it is stored as
/// `{"easy":14,"medium":2,"hard":0,"expert":0}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct Grade {
    easy: u64,
    medium: u64,
    hard: u64,
    expert: u64,
}

impl Grade {
    pub(crate) const NO_STEPS: Self = Self { easy: 0, medium: 0, hard: 0, expert: 0 };

    /// The level of the hardest step. A puzzle that is given already solved is easy.
    #[must_use]
    pub fn level(&self) -> Level {
        Level::ALL.into_iter().rfind(|&level| self.steps(level) > 0).unwrap_or(Level::Easy)
    }

    /// How many steps are of this level. Unlike the level, this may change between releases.
    #[must_use]
    pub const fn steps(&self, level: Level) -> u64 {
        match level {
            Level::Easy => self.easy,
            Level::Medium => self.medium,
            Level::Hard => self.hard,
            Level::Expert => self.expert,
        }
    }

    pub(crate) const fn count_step(&mut self, level: Level) {
        match level {
            Level::Easy => self.easy += 1,
            Level::Medium => self.medium += 1,
            Level::Hard => self.hard += 1,
            Level::Expert => self.expert += 1,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.easy == 1 { "" } else { "s" };
        write!(f, "{} ({} easy step{plural}", self.level(), self.easy)?;
        for &level in Level::ALL[1..].iter().filter(|&&level| self.steps(level) > 0) {
            write!(f, ", {} {level}", self.steps(level))?;
        }
        f.write_str(")")
    }
}
