//! The sweep of half a board, which its closed tours share with the symmetric ones among them.
//!
//! A half turn or a mirror that swaps the two halves folds the board onto one of them. Until the
//! frontier reaches the middle, that fold's sweep would only repeat the plain one:
//!
//! ```text
//! plain    [ swept . . . . . . . frontier | . . . . . . . . . . . . . . . ]
//! a fold   [ taken from the plain ][ swept ]
//! ```

use std::cmp::Ordering;

use grid::Pos;

use super::folded::{self, side_of};
use super::sweep::TourSweep;
use crate::control::Meter;
use crate::engine::frontier::{HeadStart, Sweep};
use crate::error::{Error, Stop};
use crate::number::Count;
use crate::tour::conditions::Conditions;
use crate::tour::symmetric::Fold;

/// A plain sweep, as it stood just before its frontier left the half that it began in.
#[derive(Debug)]
pub(super) struct SweptHalf {
    states: HeadStart,
    /// Every free square in the order of the sweep, except that those of the half come first.
    squares: Vec<Pos>,
    half_len: usize,
}

impl SweptHalf {
    /// After how many of its squares a sweep of all the tours is to be kept, if at all.
    pub(super) fn is_due_after(sweep: &TourSweep, conditions: &Conditions) -> Option<usize> {
        let (squares, size) = (sweep.squares(), conditions.size);
        let home = Some(side_of(squares[0], size)).filter(|&side| side != Ordering::Equal)?;
        let stays_home = |&&square: &&Pos| {
            let mut nearby = conditions.leapers.moves(size, square).chain([square]);
            nearby.all(|to| side_of(to, size) == home)
        };
        let swept = squares.iter().take_while(stays_home).count();
        (swept > 0 && conditions.wants_cycles()).then_some(swept)
    }

    /// `None` if the sweep may need the memory.
    pub(super) fn keep(sweep: &TourSweep, conditions: &Conditions) -> Result<Option<Self>, Stop> {
        let side = |&square: &Pos| side_of(square, conditions.size);
        let home = side(&sweep.squares()[0]);
        let (mut squares, beyond): (Vec<Pos>, Vec<Pos>) =
            sweep.squares().iter().partition(|square| side(square) == home);
        let half_len = squares.len();
        squares.extend(beyond);
        Ok(sweep.head_start()?.map(|states| Self { states, squares, half_len }))
    }

    /// The lifts of a fold, unless it does not lay the other half onto this one or is too wide.
    pub(super) fn finish(&self, fold: &Fold, meter: &Meter) -> Result<Option<Count>, Error> {
        let orbits = fold.orbits();
        let home = side_of(self.squares[0], orbits.size);
        let is_swapped = |&square: &Pos| {
            let images = orbits.group.images(square, orbits.size);
            images.map(|image| side_of(image, orbits.size)).eq([home, home.reverse()])
        };
        if !self.squares[..self.half_len].iter().all(is_swapped) {
            return Ok(None);
        }
        let mut is_listed = vec![false; fold.len()];
        let order: Vec<usize> = (self.squares.iter().filter_map(|&square| orbits.orbit_of(square)))
            .filter(|&orbit| !std::mem::replace(&mut is_listed[orbit], true))
            .collect();
        let (graph, layout, worth) = folded::graph(fold, meter)?;
        let sweep = Sweep::resume(&self.states, graph.renumbered(&order), layout, meter)?;
        Ok(sweep.map(Sweep::finish).transpose()?.map(|covers| worth.of(covers)))
    }
}
