//! A decision diagram of all the solutions, of every size.
//!
//! The candidates are decided in order, a layer for each. Choices that leave the same problem lead
//! to the same node. For a packing of three candidates in a row, each a rival of the next:
//!
//! ```text
//!  candidate 0      ( )
//!             skip /   \ take
//!  candidate 1   ( )   (1 is barred)
//!          take /   \   / skip
//!  candidate 2 (barred) ( )
//!          skip \      // either
//!                ( end )
//! ```

mod draft;
mod flags;
mod paths;

pub(super) use draft::DiagramDraft;
pub(super) use paths::{Diagram, Path};
