//! Tours of a large board whose holes and given steps all lie in one place.
//!
//! A window around them is searched like a board of its own, and detours cover the rest.

use std::collections::BTreeMap;

use grid::Pos;

use super::area::{Area, Axis};
use super::attempt::{Attempt, Setback, first_fit};
use super::blocks::Blocks;
use super::builder::Builder;
use super::cuts::Cuts;
use crate::control::Meter;
use crate::tour::conditions::Conditions;
use crate::tour::path::Route;
use crate::tour::search;
use crate::tour::theorems::FourWideHalf;

/// The lines left around what is given. The first keeps it clear of the moves that detours replace.
const MARGINS: [usize; 4] = [3, 4, 7, 12];

/// A board with no more squares than this is searched whole about as fast as a window is tried.
pub(super) const MODEST_BOARD: u64 = 2500;

/// The most squares in a window: 128x128, whose search takes some tens of milliseconds.
const LARGEST: u64 = 1 << 14;

/// A window may be hard to decide where the board is easy, so its search gives up after this work.
/// The `holes` rows of the `tour_search` benchmark show that most boards need less.
const WORK_PER_SQUARE: u64 = 200;

pub(super) fn build(conditions: &Conditions, meter: &Meter) -> Attempt<Route> {
    let board = Area::whole(conditions.size);
    let mut builder = Builder { blocks: Blocks::new(conditions.seed, meter), margin: 1 };
    first_fit(MARGINS, |margin| {
        let window = window(conditions, margin)?;
        let mut route = search_window(conditions, window, meter)?;
        let band = board.slice(Axis::Rows, window.lines(Axis::Rows));
        for (core, area, axes) in [(window, band, &[Axis::Cols][..]), (band, board, &Axis::BOTH)] {
            if board.size.rows == 4 || board.size.cols == 4 {
                for half in FourWideHalf::BOTH {
                    route = builder.extend(route, core.only(half), area.only(half), axes)?;
                }
            } else {
                route = builder.extend(route, core, area, axes)?;
            }
        }
        // A detour in the wrong place renumbers a given step.
        let is_kept = |(step, &square): (&u64, &Pos)| route.square(step - 1) == Some(square);
        if conditions.pinned.iter().all(is_kept) { Ok(route) } else { Err(Setback::NoFit) }
    })
}

/// [`build`] for a part of a board, which may be small enough to be its own window.
pub(super) fn build_part(conditions: &Conditions, meter: &Meter) -> Attempt<Route> {
    match build(conditions, meter) {
        Err(Setback::NoFit) if conditions.area() <= MODEST_BOARD => {
            search_window(conditions, Area::whole(conditions.size), meter)
        }
        attempt => attempt,
    }
}

/// A window around all that is given, unless that would be much of the board.
fn window(conditions: &Conditions, margin: usize) -> Attempt<Area> {
    let board = Area::whole(conditions.size);
    let mut window = board;
    for axis in Axis::BOTH {
        let given = conditions.holes.iter().chain(conditions.pinned.values());
        let lines = given.map(|&square| axis.line(square));
        let (first, last) = lines.clone().min().zip(lines.max()).ok_or(Setback::NoFit)?;
        window = window.slice(axis, Cuts::new(board, axis).around(first, last, margin));
    }
    let is_small = area(window) <= LARGEST.min(area(board) / 2);
    if is_small { Ok(window) } else { Err(Setback::NoFit) }
}

fn search_window(conditions: &Conditions, window: Area, meter: &Meter) -> Attempt<Route> {
    let budget = WORK_PER_SQUARE * area(window);
    let local = localised(conditions, window).ok_or(Setback::NoFit)?;
    let path =
        meter.attempt(budget, |meter| search::solve(&local, meter))?.ok_or(Setback::NoFit)?;
    Ok(path.into_iter().map(|square| window.to_board(square)).collect::<Vec<Pos>>().into())
}

/// The puzzle on the window alone, where late steps keep their distance from the end.
fn localised(conditions: &Conditions, window: Area) -> Option<Conditions> {
    let len = area(window) - conditions.holes.len() as u64;
    let mut pinned = BTreeMap::new();
    for (&step, &square) in &conditions.pinned {
        let is_early = step <= conditions.len / 2;
        let step = if is_early { step } else { len.saturating_sub(conditions.len - step) };
        if !(1..=len).contains(&step) || pinned.insert(step, window.to_local(square)).is_some() {
            return None;
        }
    }
    let holes = conditions.holes.iter().map(|&hole| window.to_local(hole)).collect();
    Some(Conditions { size: window.size, holes, len, pinned, ..conditions.clone() })
}

const fn area(area: Area) -> u64 {
    area.size.rows as u64 * area.size.cols as u64
}
