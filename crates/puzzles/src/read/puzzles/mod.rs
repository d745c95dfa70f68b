//! Reading puzzles.

mod board;
mod csplib;
mod queens;
mod regions;
mod tour;

pub(super) use queens::{queens_board, stated_queens};
pub(super) use regions::{regions, stated_regions};
pub(super) use tour::{tour_board, tour_clues};
