//! Counting the ways to cover a graph with one cycle, or with a few paths of given lengths, by
//! frontier-based search.
//!
//! Edges may be parallel, and some may be marked as odd, to count only the cycles with an odd number
//! of those.
//!
//! The vertices are *swept* one at a time: each is given the edges that it lacks, towards vertices
//! that come later. The edges chosen so far form paths that end on the *frontier*, the unswept
//! vertices that are next to swept ones.
//!
//! ```text
//!        swept         frontier   status
//!     o----o--------------a       end  -.
//!     |      o------------b       end   | -.
//!     |      |            c       bare  |  |
//!     |      '---o--------d       full  |  |
//!     |      o------------'             |  |
//!     |      '------------e       end   | -'
//!     '----o--------------f       end  -'
//! ```
//!
//! The rest of the graph sees only the statuses, which make up the *profile*, and which ends are
//! *mates*. The two together are a *state*, and a *layer* holds the number of ways to reach each.
//! A *stage* sweeps one vertex, and so turns one layer into the next.

mod graph;
mod group;
mod head_start;
mod layer;
mod mates;
mod merge;
mod order;
mod profile;
mod rewiring;
mod slots;
mod stage;
mod state_table;
mod sweep;

pub(crate) use graph::{EdgeBundle, SweepGraph, Terminal};
pub(crate) use head_start::HeadStart;
pub(crate) use order::OrderSearch;
pub(crate) use profile::ProfileLayout;
pub(crate) use sweep::Sweep;
