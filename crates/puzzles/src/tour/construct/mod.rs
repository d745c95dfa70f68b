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
mod furrows;
mod plain;
mod window;

use super::conditions::Conditions;
use super::path::Route;
use super::theorems::refute;
use crate::control::Meter;
use crate::error::{Error, if_possible};
use crate::geometry::{Leaper, Leapers};
use area::{Area, Axis};
use attempt::{Setback, first_fit};
use cuts::Cuts;

/// Up to this many squares a search takes a tenth of a second, and gives a tour with all of a piece's
/// leaps that differs from seed to seed.
const SEARCHED_FOR_OTHER_PIECES: u64 = 1 << 16;

/// Builds a tour of a puzzle that [`refute`] has let pass.
///
/// `None` proves nothing: the puzzle is small, or of a kind that only a search can decide.
pub(super) fn build(conditions: &Conditions, meter: &Meter) -> Result<Option<Route>, Error> {
    if conditions.symmetric.is_some() {
        return Ok(None);
    } else if conditions.leapers == Leapers::KNIGHT {
        return by_knight(conditions, meter);
    } else if conditions.area() <= SEARCHED_FOR_OTHER_PIECES {
        return Ok(None);
    }
    // A piece may make do with some of its leaps.
    let as_knight = Conditions { leapers: Leapers::KNIGHT, ..conditions.clone() };
    match furrows::build(conditions) {
        None if conditions.leapers.as_slice().contains(&Leaper::KNIGHT)
            && as_knight.pins_only_ends()
            && refute(&as_knight).is_ok() =>
        {
            Ok(if_possible(by_knight(&as_knight, meter))?.flatten())
        }
        route => Ok(route),
    }
}

fn by_knight(conditions: &Conditions, meter: &Meter) -> Result<Option<Route>, Error> {
    let board = Area::whole(conditions.size);
    let is_large = Axis::BOTH.iter().any(|&axis| Cuts::new(board, axis).has_room_for_two());
    if !is_large {
        return Ok(None);
    }
    let attempt = if conditions.holes.is_empty() && conditions.pins_only_ends() {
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
