//! How hard a puzzle is for a person.

use std::fmt;

/// How hard a puzzle is for a person: the lowest level whose rules, with those below it, solve it.
///
/// Each [`Rule`](crate::Rule) says which level it belongs to. Levels are ordered from easy to
/// expert, and print and are stored as lower-case words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Level {
    /// Each step looks at one row, column, region, square or number.
    Easy,
    /// Some step looks at two of them together.
    Medium,
    /// Some step looks at more.
    Hard,
    /// Some step supposes a queen or a number, and follows the rules to a contradiction.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The next easier level.
    pub(crate) fn lower(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&lower| lower < self)
    }

    /// `"easy"`, `"medium"`, `"hard"` or `"expert"`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
