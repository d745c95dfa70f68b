//! What the caller knows about a text, and how large a text may be.

use grid::Size;

use super::form::Form;
use crate::geometry::Leapers;

pub(super) const MAX_BYTES: usize = 64 << 20;
pub(super) const MAX_CELLS: usize = 10_000_000;
pub(super) const MAX_CLAIMS: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Options {
    pub(super) size: Option<Size>,
    pub(super) leapers: Option<Leapers>,
    pub(super) forms: Vec<Form>,
}

impl Options {
    pub(super) fn leapers(&self) -> &Leapers {
        self.leapers.as_ref().unwrap_or(const { &Leapers::KNIGHT })
    }

    /// The one of `choices` that the caller asked for last.
    pub(super) fn chosen(&self, choices: &[Form]) -> Option<Form> {
        self.forms.iter().copied().rfind(|form| choices.contains(form))
    }
}
