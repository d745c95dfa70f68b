//! Collecting the answers of one text, each checked against its puzzle.

use std::sync::Arc;

use crate::read::error::{ReadError, Result};
use crate::read::options::MAX_CLAIMS;
use crate::read::results::Claim;
use crate::read::text::Page;

pub(super) struct Claims<'p, P, R> {
    pub(super) page: &'p Page,
    /// The caller's puzzle, which counts before the one that the text shows.
    pub(super) puzzle: Option<Arc<P>>,
    pub(super) all: Vec<Claim<P, R>>,
}

impl<'p, P, R> Claims<'p, P, R> {
    /// The claims that `read` adds, in the order of their lines. There must be one of `wanted`.
    pub(super) fn collect(
        page: &'p Page,
        puzzle: Option<P>,
        wanted: &'static str,
        read: fn(&mut Self) -> Result<()>,
    ) -> Result<Vec<Claim<P, R>>> {
        let mut claims = Self { page, puzzle: puzzle.map(Arc::new), all: Vec::new() };
        let (outcome, mut all) = (read(&mut claims), claims.all);
        let outcome = outcome.and(all.first().ok_or(ReadError::NothingFound { wanted }));
        let passed_over: Arc<[_]> = page.close(outcome, all.iter().all(Claim::is_valid))?.1.into();
        all.iter_mut().for_each(|claim| claim.passed_over = Arc::clone(&passed_over));
        all.sort_by_key(|claim| claim.line);
        Ok(all)
    }

    pub(super) fn add(&mut self, claim: Claim<P, R>) -> Result<()> {
        ReadError::if_over(self.all.len() + 1, MAX_CLAIMS, "answers")?;
        let parts = size_of_val(&claim.squares[..])
            + size_of_val(&claim.steps[..])
            + claim.fault_bytes
            + claim.read_as.len();
        self.page.hold::<u8>(size_of::<(Claim<P, R>, P)>() + parts)?;
        self.all.push(claim);
        Ok(())
    }
}
