//! Meeting every way to fill a ring, by a search on edges with no learning.
//!
//! It takes or drops one edge at a time, and follows what that forces. Its time is at least the
//! number of solutions, so it suits sparse graphs and rings with many pins, where there are few.

mod branching;
mod cut_ring;
mod fragments;
mod search;

pub(crate) use search::{ExhaustiveSearch, Pause};
