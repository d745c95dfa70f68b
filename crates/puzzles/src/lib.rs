// The first definition of a link wins, so these keep the README's links within this build's docs.
//! [`KnightsTour`]: KnightsTour
//! [`Queens`]: Queens
//! [`RegionQueens`]: RegionQueens
//! [`Independence`]: Independence
//! [`Domination`]: Domination
//! [`Marks`]: Marks
//! [`Level`]: Level
//! [`Control`]: Control
//! [`PartialCount`]: PartialCount
//! [`draw`]: draw
//! [`read`]: read
//!
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod backend;
mod control;
mod deduce;
pub mod draw;
mod engine;
mod error;
mod geometry;
#[doc(hidden)]
pub mod json;
mod level;
mod notation;
mod number;
mod pieces;
mod placement;
mod queens;
mod random;
pub mod read;
mod regions;
mod simd;
mod step;
mod tally;
mod tour;

pub use backend::Backend;
pub use chess_core;
pub use control::{CancelHandle, Control, Progress};
pub use deduce::{Advice, Batch, Deduction, Grade, Marks, Mistake, MistakeKind, Rule, Unit};
pub use error::{Error, Reason, RecordError, RegionsError, Stop};
pub use geometry::{Leaper, Turn};
pub use grid::{Grid, Offset, Pos, Size};
pub use level::Level;
pub use notation::Numbering;
pub use number::{Count, ParseCountError};
pub use pieces::{Arrangement, Arrangements, Domination, Independence, TryArrangements};
pub use placement::{
    Placement, Placements, QueenSquares, QueensFault, QueensFaultKind, QueensReport, TryPlacements,
    Uniqueness,
};
pub use queens::*;
pub use regions::{RegionGenerator, RegionQueens};
pub use step::Step;
pub use tally::Tally;
pub use tour::*;

#[cfg(all(doctest, feature = "serde"))]
#[path = "../tests/released/program.rs"]
mod released;
