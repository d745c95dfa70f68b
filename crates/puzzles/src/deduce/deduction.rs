//! One step of reasoning.

use std::fmt;

use grid::Pos;

use super::rule::Rule;
use crate::level::Level;

/// One step of reasoning that a player can check on the board. It never depends on knowing the
/// solution.
///
/// It prints as an English sentence, such as "regions B and D fit only in rows 2 and 3, so the
/// rest of those rows is empty". The wording may change between releases: read the
/// [`rule`](Self::rule) instead.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct Deduction {
    pub(crate) rule: Rule,
    pub(crate) level: Level,
    pub(crate) text: String,
    pub(crate) queens: Vec<Pos>,
    pub(crate) crosses: Vec<Pos>,
    pub(crate) numbers: Vec<(Pos, u64)>,
    pub(crate) because: Vec<Pos>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "super::nesting::within_limit"))]
    pub(crate) chains: Vec<Vec<Deduction>>,
}

impl Deduction {
    /// One with no squares yet: `Deduction { queens, because, ..Deduction::new(..) }`.
    pub(crate) const fn new(rule: Rule, level: Level, text: String) -> Self {
        Self {
            rule,
            level,
            text,
            queens: Vec::new(),
            crosses: Vec::new(),
            numbers: Vec::new(),
            because: Vec::new(),
            chains: Vec::new(),
        }
    }

    /// Why it holds.
    #[must_use]
    pub const fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The level of this step alone.
    #[must_use]
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The squares that get a queen.
    #[must_use]
    pub fn queens(&self) -> &[Pos] {
        &self.queens
    }

    /// The squares that get a cross, row by row. Those that a new queen attacks need none.
    #[must_use]
    pub fn crosses(&self) -> &[Pos] {
        &self.crosses
    }

    /// The squares that get a step number, each with its number.
    #[must_use]
    pub fn numbers(&self) -> &[(Pos, u64)] {
        &self.numbers
    }

    /// The squares that it rests on, row by row: those to highlight.
    #[must_use]
    pub fn because(&self) -> &[Pos] {
        &self.because
    }

    /// For an expert step, one chain for each case that it rules out. A [`Rule::Combination`] has
    /// one, of its observations and then its number. Other steps have none.
    ///
    /// An expert chain starts from the board as it is, with a [`Rule::Suppose`]. Each link follows from
    /// those before it, and the last is a contradiction, which marks nothing. Where the simpler
    /// rules are not enough, a link is an expert step with chains of its own.
    #[must_use]
    pub fn chains(&self) -> impl ExactSizeIterator<Item = &[Self]> + Clone {
        self.chains.iter().map(Vec::as_slice)
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
