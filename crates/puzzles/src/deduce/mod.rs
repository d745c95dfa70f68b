//! Solving as a person does: marks, rules of reasoning, levels and advice.
//!
//! A game states its rules as a [`Reasoner`](ladder::Reasoner) and its puzzles as [`Playable`]. One ladder then
//! grades, advises and explains for all games, and the generators climb the same ladder.

mod advice;
mod batch;
mod deduction;
mod grading;
mod ladder;
mod marks;
mod mistake;
#[cfg(feature = "serde")]
mod nesting;
mod numbers;
mod play;
mod rule;
mod units;

pub use advice::Advice;
pub use batch::Batch;
pub use deduction::Deduction;
pub use grading::Grade;
pub(crate) use ladder::climb;
pub use marks::Marks;
pub use mistake::{Mistake, MistakeKind};
pub(crate) use numbers::{Entry, Network, NumberBoard, Wording};
pub(crate) use play::{Playable, advise, explain, grade};
pub use rule::{Rule, Unit};
pub(crate) use units::{Attacks, UnitBoard, UnitPuzzle, UnitSetup, solutions_as_marks};
pub(crate) use units::{needs_level, rules_out, solves_plainly};
