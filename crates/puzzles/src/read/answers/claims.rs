//! Collecting the answers of one text.

use std::sync::Arc;

use crate::control::Booking;
use crate::read::error::ReadError;
use crate::read::options::MAX_CLAIMS;
use crate::read::results::{Claim, Report};
use crate::read::text::Page;

/// The claims of one text, within the limits.
pub(super) struct Claims<P, R> {
    pub(super) all: Vec<Claim<P, R>>,
    booking: Booking,
}

impl<P, R: Report> Claims<P, R> {
    /// The claims that `read` adds, in the order of their lines. There must be one of `wanted`.
    pub(super) fn collect(
        page: &Page,
        wanted: &'static str,
        read: impl FnOnce(&mut Self) -> Result<(), ReadError>,
    ) -> Result<Vec<Claim<P, R>>, ReadError> {
        let mut claims = Self { all: Vec::new(), booking: page.book::<u8>(0)? };
        let outcome = read(&mut claims).and_then(|()| match claims.all.len() {
            0 => Err(ReadError::NothingFound { wanted }),
            _ => Ok(claims.all),
        });
        let (mut claims, passed_over) =
            page.close(outcome, |claims| claims.iter().all(Claim::is_valid))?;
        let passed_over: Arc<[_]> = passed_over.into();
        claims.iter_mut().for_each(|claim| claim.passed_over = Arc::clone(&passed_over));
        claims.sort_by_key(|claim| claim.line);
        Ok(claims)
    }

    pub(super) fn add(&mut self, claim: Claim<P, R>) -> Result<(), ReadError> {
        ReadError::if_over(self.all.len() + 1, MAX_CLAIMS, "answers")?;
        let parts = size_of_val(&claim.squares[..]) + claim.report.bytes() + claim.read_as.len();
        self.booking.grow((size_of::<(Claim<P, R>, P)>() + parts) as u64)?;
        self.all.push(claim);
        Ok(())
    }
}
