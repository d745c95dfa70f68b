//! The general solvers. They take lines or a graph, and know no board.

mod gap;

pub(crate) use gap::Gap;
