//! The solutions of any puzzle, in whatever order starts soonest.

use super::fundamental::FirstOfEach;
use super::puzzle::Queens;
use super::search::Completions;
use super::theorems::refute;
use super::torus::TorusSolutions;
use crate::control::Pacer;
use crate::error::{Error, Reason};
use crate::placement::{Placement, PlacementSearch};

type AnySearch = Box<dyn PlacementSearch>;

/// Visits each solution of a valid puzzle once, with no regard to `fundamental`. It is "impossible"
/// if a theorem says so.
pub(super) fn solutions(puzzle: &Queens, pacer: &mut Pacer) -> Result<AnySearch, Error> {
    refute(puzzle, pacer)?;
    Ok(if puzzle.rules().is_toroidal {
        Box::new(TorusSolutions::new(puzzle, pacer)?)
    } else {
        Box::new(Completions::new(puzzle, pacer)?)
    })
}

/// The first of the [`solutions`] and a search for the others, or the reason why there is none.
pub(super) fn first(puzzle: &Queens, pacer: &mut Pacer) -> Result<(Placement, AnySearch), Error> {
    if puzzle.rules().is_toroidal {
        let mut search = solutions(puzzle, pacer)?;
        return Ok((search.next(pacer)?.ok_or(Reason::Exhausted)?, search));
    }
    refute(puzzle, pacer)?;
    let mut search = Completions::new(puzzle, pacer)?;
    search.advance(pacer)?;
    Ok((search.placement(pacer)?, Box::new(search)))
}

/// [`solutions`], or their representatives if the puzzle asks for fundamental ones.
pub(super) fn list(puzzle: &Queens, pacer: &mut Pacer) -> Result<AnySearch, Error> {
    let search = solutions(puzzle, pacer)?;
    Ok(if puzzle.fundamental { Box::new(FirstOfEach::new(search, pacer)) } else { search })
}
