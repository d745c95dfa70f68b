//! Tours whose diagram some symmetries of the board leave unchanged.
//!
//! Such a tour is one stretch and its images. The stretch visits each orbit of squares once, so it
//! is a cycle or a path of the quotient graph, which the engines take like any other graph.
//!
//! ```text
//! search, list                  find cycles or paths of the quotient, and lift them
//! lift                          an order of the orbits -> the squares of the stretch
//! fold                          one way for the stretch to make up the tour, with its given steps
//! seam                          the ways for a stretch to meet its images
//! tiny                          boards too small to fold
//! diagram                       whether a tour has a symmetry
//! ```

mod diagram;
mod fold;
mod lift;
mod list;
mod seam;
mod search;
mod tiny;

pub(super) use diagram::move_without_image;
pub(super) use fold::{Fold, Folding};
pub(super) use lift::count_lifts;
pub(super) use list::SymmetricTours;
pub(super) use seam::Seam;
pub(super) use search::{exhaustive_search, solve};
pub(super) use tiny::tours_if_tiny;
