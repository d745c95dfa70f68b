//! Building knight's tours of large boards from the paths of a few small blocks.
//!
//! The work and the memory do not grow with the board. It is cut into bands, and each band into
//! blocks. A path through one block is searched for, and detours through the others are spliced
//! into its corners. Blocks that look alike share one search and one copy.
//!
//! ```text
//! +------+--------+--------+------+
//! | ends >  link  >  link  > rest |      > and v: a corner move, replaced by a detour
//! +--v---+--------+--------+------+
//! |      >  link  >  link  > rest |
//! +------+--------+--------+------+
//! ```

mod area;
mod attempt;
mod blocks;
mod builder;
mod cuts;
mod detour;
mod far_start;
mod plain;
mod window;

use super::conditions::Conditions;
use super::path::Route;
use crate::control::Meter;
use crate::error::Error;
use crate::geometry::Leaper;
use area::{Area, Axis};
use attempt::{Setback, first_fit};
use cuts::Cuts;

/// Builds a tour of a puzzle that [`refute`](super::theorems::refute) has let pass.
///
/// `None` proves nothing: the puzzle is small, or of a kind that only a search can decide.
pub(super) fn build(conditions: &Conditions, meter: &Meter) -> Result<Option<Route>, Error> {
    let board = Area::whole(conditions.size);
    let is_large = Axis::BOTH.iter().any(|&axis| Cuts::new(board, axis).has_room_for_two());
    if conditions.leaper != Leaper::KNIGHT || !is_large {
        return Ok(None);
    }
    let pins_only_ends = conditions.pinned.keys().all(|&step| step == 1 || step == conditions.len);
    let attempt = if conditions.holes.is_empty() && pins_only_ends {
        plain::build(conditions, meter)
    } else if conditions.area() <= window::MODEST_BOARD {
        return Ok(None);
    } else {
        first_fit([far_start::build, window::build], |build| build(conditions, meter))
    };
    match attempt {
        Ok(route) => Ok(Some(route)),
        Err(Setback::NoFit) => Ok(None),
        Err(Setback::Stopped(error)) => Err(error),
    }
}
