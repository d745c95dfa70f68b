//! Trying one way of building after another.

use crate::error::Error;

/// Why an attempt has no result. Neither says anything about the puzzle.
#[derive(Debug)]
pub(super) enum Setback {
    /// These pieces do not fit together; others may.
    NoFit,
    /// The call has met one of its limits.
    Stopped(Error),
}

pub(super) type Attempt<T> = Result<T, Setback>;

impl From<Error> for Setback {
    /// An impossible piece does not make the whole impossible.
    fn from(error: Error) -> Self {
        match error {
            Error::Impossible(_) => Self::NoFit,
            error => Self::Stopped(error),
        }
    }
}

/// The result of the first choice that fits.
pub(super) fn first_fit<C, T>(
    choices: impl IntoIterator<Item = C>,
    attempt: impl FnMut(C) -> Attempt<T>,
) -> Attempt<T> {
    let mut outcomes = choices.into_iter().map(attempt);
    outcomes.find(|outcome| !matches!(outcome, Err(Setback::NoFit))).unwrap_or(Err(Setback::NoFit))
}
