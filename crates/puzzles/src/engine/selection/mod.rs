//! Selection: choose a given number of candidates, so that no two are rivals (a *packing*), or so
//! that every target is covered (a *covering*).
//!
//! | Method | Good at |
//! |---|---|
//! | `search`, with `packing_bound` and `covering_bound` | Few choices, or little slack |
//! | `diagram` | Problems that are narrow in the candidates' order, whatever the size asked for |
//! | `swaps` | Finding a covering, where there are many |
//!
//! `selector` gives them turns.

mod bits;
mod covering_bound;
mod diagram;
mod packing_bound;
mod problem;
mod search;
mod selector;
mod swaps;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use bits::BitMatrix;
pub(crate) use problem::{CandidateId, Selection};
pub(crate) use selector::{Cursor, Selector};
pub(crate) use tally::binomial;
