//! Collecting the answers of one text.

use crate::read::error::ReadError;
use crate::read::options::MAX_CLAIMS;
use crate::read::text::Row;
use crate::read::text::sections::Sections;

/// The claims of one text, within the limit.
pub(super) struct Claims<C>(pub(super) Vec<C>);

impl<C> Claims<C> {
    pub(super) fn add(&mut self, claim: C) -> Result<(), ReadError> {
        ReadError::if_over(self.0.len() + 1, MAX_CLAIMS, "answers")?;
        self.0.push(claim);
        Ok(())
    }

    /// Reads every section. Unless all is well, a row that was passed over takes the blame.
    pub(super) fn add_sections(
        &mut self,
        sections: Sections,
        is_valid: impl Fn(&C) -> bool,
        read: impl Fn(&[Row], &mut Self) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let outcome = sections.runs.iter().try_for_each(|rows| read(rows, self));
        let is_well = outcome.is_ok() && !self.0.is_empty() && self.0.iter().all(is_valid);
        sections.suspect.filter(|_| !is_well).map_or(outcome, Err)
    }

    pub(super) fn at_least_one(self, wanted: &'static str) -> Result<Vec<C>, ReadError> {
        if self.0.is_empty() { Err(ReadError::NothingFound { wanted }) } else { Ok(self.0) }
    }
}
