//! Reasoning about queens, for regions and completions alike.
//!
//! Each unit (a row, a column or a region) takes exactly one queen, and queens must not attack
//! each other. The games differ only in whether they have regions, and in their [`Attacks`].

mod board;
mod clashes;
mod hall;
mod layout;
mod reasoner;
mod refute;
mod rules;
mod setting;
mod turn;
mod wording;

pub(crate) use board::UnitBoard;
pub(crate) use clashes::{UnitPuzzle, solutions_as_marks};
pub(crate) use layout::{Attacks, UnitSetup};
pub(crate) use setting::{needs_level, rules_out, solves_plainly};
