//! Counts independent transversals: one candidate from each group, and no two in conflict.
//!
//! A count is cut into jobs, each of which has made a few choices. What a job leaves open is packed
//! into as few words as will hold it, and counted there.

mod packed;
mod problem;

pub(crate) use problem::{Opening, Transversals};
