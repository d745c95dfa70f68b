//! Exact cover: choose candidates so that no line is used twice, and every required line is used.
//!
//! ```text
//!              required    optional
//!  line        0  1  2      3  4
//!  candidate 0 x  x         x          The only solution is {0, 3}. Candidates 1 and 2 would
//!  candidate 1 x     x         x       use every required line too, but they share line 4.
//!  candidate 2    x            x
//!  candidate 3       x         x
//! ```
//!
//! Knuth calls lines "items", primary or secondary, and candidates "options". For queens, a
//! candidate is a free square, rows and columns are required, and diagonals are optional. Two
//! candidates that share no line can be made *rivals*, which excludes them from each other too.

mod algorithm_x;
mod count;
mod local_search;
mod matching;
mod portfolio;
mod problem;

pub(crate) use portfolio::Portfolio;
pub(crate) use problem::{Bound, ExactCover, LineId, Rivals};
