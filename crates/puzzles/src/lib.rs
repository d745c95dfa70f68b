// The first definition of a link wins, so these keep the README's links within this build's docs.
//! [`KnightsTour`]: KnightsTour
//! [`Queens`]: Queens
//! [`RegionQueens`]: RegionQueens
//! [`Control`]: Control
//! [`PartialCount`]: PartialCount
//! [`draw`]: draw
//! [`read`]: read
//!
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod backend;
mod control;
pub mod draw;
mod engine;
mod error;
mod geometry;
#[doc(hidden)]
pub mod json;
mod notation;
mod placement;
mod queens;
mod random;
pub mod read;
mod regions;
mod simd;
mod step;
mod tour;

pub use backend::Backend;
pub use chess_core;
pub use control::{CancelHandle, Control, Progress};
pub use error::{Error, Reason, RecordError, RegionsError, Stop};
pub use geometry::Leaper;
pub use grid::{Grid, Offset, Pos, Size};
pub use notation::Numbering;
pub use placement::{Placement, Placements, QueenSquares, TryPlacements, Uniqueness};
pub use queens::*;
pub use regions::RegionQueens;
pub use step::Step;
pub use tour::*;

#[cfg(all(doctest, feature = "serde"))]
#[path = "../tests/released/program.rs"]
mod released;
