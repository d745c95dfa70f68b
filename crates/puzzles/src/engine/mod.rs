//! The general solvers. They take lines or a graph, and know no board.

pub(crate) mod exact_cover;
pub(crate) mod frontier;
mod gap;
mod graph;
pub(crate) mod hamilton;
mod matching;
pub(crate) mod selection;
mod transversals;

pub(crate) use gap::Gap;
pub(crate) use graph::{Key, Vertex};
pub(crate) use matching::Matching;
pub(crate) use transversals::{Opening, Transversals};
