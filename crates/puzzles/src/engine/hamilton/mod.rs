//! Exact search for a Hamiltonian cycle or path of a graph, with some places given.
//!
//! ```text
//! portfolio                        gives the methods slices of work in turn
//!   one gap:       patching  narrow
//!   several gaps:  stretch  annealing  negotiation  clued
//! edges                            what they share: conflict-driven learning, and a cycle cover
//! exhaustive                       apart from those: meets every solution, to count or list them
//! obstacles                        the proofs that need no search
//! ring                             the problem
//! ```

mod annealing;
mod clued;
mod edges;
mod exhaustive;
mod narrow;
mod negotiation;
mod no_cycle;
mod obstacles;
mod patching;
mod portfolio;
mod ring;
mod stretch;

pub(crate) use exhaustive::{ExhaustiveSearch, Pause};
pub(crate) use no_cycle::{NoCycle, Obstacle};
#[cfg(test)]
pub(crate) use portfolio::alone;
pub(crate) use portfolio::{LEAST_FOOTPRINT, find_path, refute};
pub(crate) use ring::{Ring, Shape};
