//! The rules of reasoning for tours with step numbers.
//!
//! | Level | Rules | Files |
//! |---|---|---|
//! | Easy | A number fits one square, or a square one number | `sheet`, `singles` |
//! | Medium | One look at the ways in and out of one square | `ways` |
//! | Hard | The routes of a stretch of numbers; several looks together | `stretch`, `chain` |
//! | Expert | Suppose a number | `cases` |
//!
//! `pursuit` follows the rules, `reasoner` takes one step at a time, and `words` says it. The same
//! rules, with a `matching`, drive a `search`.

mod bits;
mod cases;
mod chain;
mod matching;
mod network;
mod pursuit;
mod reasoner;
mod search;
mod sheet;
mod singles;
mod stretch;
mod ways;
mod words;

use super::deduction::Deduction;
use super::ladder::Reasoner;
use crate::control::Pacer;
use crate::error::Stop;
use crate::level::Level;
pub(crate) use network::{Entry, Network};
use pursuit::{Goal, Pursuit, is_reached};
use reasoner::{NumberFinding, SheetReasoner};
use sheet::Sheet;
pub(crate) use words::Wording;

/// A sheet and the copies of it that the rules work on: one for each halving of a chain's notes.
const SHEETS_AT_ONCE: u64 = 16;

/// Calls a method that is generic over the words in a set, with the fewest that will do.
macro_rules! with_words {
    ($network:ident.$method:ident $arguments:tt) => {
        match $network.len {
            ..=64 => $network.$method::<1> $arguments,
            ..=256 => $network.$method::<4> $arguments,
            _ => $network.$method::<{ Network::MAX_LEN / 64 }> $arguments,
        }
    };
}

/// No two of the `given` entries of any method may share a square or a step.
impl Network {
    /// The most squares that the rules take. A sheet grows with the square of this.
    pub(crate) const MAX_LEN: usize = 1024;

    /// The square of each step, for up to `wanted` tours. Fewer are all that there are.
    pub(crate) fn tours(
        &self,
        given: &[Entry],
        wanted: usize,
        pacer: &mut Pacer,
    ) -> Result<Vec<Vec<usize>>, Stop> {
        with_words!(self.tours_in(given, wanted, pacer))
    }

    /// Whether the rules up to `level` find `wanted`, or with `None` the whole tour. Some tour must
    /// have the given entries. Of the expert steps, only the plainest are tried.
    pub(crate) fn derives(
        &self,
        given: &[Entry],
        wanted: Option<Entry>,
        level: Level,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        with_words!(self.derives_in(given, wanted.map_or(Goal::Full, Goal::Written), level, pacer))
    }

    /// The board with entries that some tour has.
    pub(crate) fn board(
        &self,
        given: &[Entry],
        wording: Wording,
        pacer: &mut Pacer,
    ) -> Result<NumberBoard, Stop> {
        with_words!(self.board_in(given, wording, pacer))
    }

    fn tours_in<const W: usize>(
        &self,
        given: &[Entry],
        wanted: usize,
        pacer: &mut Pacer,
    ) -> Result<Vec<Vec<usize>>, Stop> {
        Sheet::<W>::new(self, given)
            .map_or(Ok(Vec::new()), |sheet| search::find_tours(sheet, wanted, pacer))
    }

    fn derives_in<const W: usize>(
        &self,
        given: &[Entry],
        goal: Goal,
        level: Level,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        let _booking = pacer.memory().book(2 * Sheet::<W>::bytes(self.len))?;
        let Ok(mut sheet) = Sheet::<W>::new(self, given) else { return Ok(false) };
        pacer.spend(sheet.take_work())?;
        is_reached(match level {
            Level::Easy => Pursuit::new(sheet, goal, pacer).follow_easy(),
            Level::Medium => Pursuit::new(sheet, goal, pacer).follow_medium(),
            Level::Hard => Pursuit::new(sheet, goal, pacer).follow_hard(),
            Level::Expert => return cases::follow_expert(sheet, goal, pacer),
        })
    }

    fn board_in<const W: usize>(
        &self,
        given: &[Entry],
        wording: Wording,
        pacer: &mut Pacer,
    ) -> Result<NumberBoard, Stop> {
        let booking = pacer.memory().book(SHEETS_AT_ONCE * Sheet::<W>::bytes(self.len))?;
        let sheet = Sheet::<W>::new(self, given).expect("some tour has the entries");
        Ok(NumberBoard(Box::new(SheetReasoner { sheet, wording, booking })))
    }
}

/// A tour puzzle part of the way to being solved, whatever its size.
pub(crate) struct NumberBoard(Box<dyn Reasoner<Finding = NumberFinding>>);

impl Reasoner for NumberBoard {
    type Finding = NumberFinding;

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn find(&mut self, level: Level, pacer: &mut Pacer) -> Result<Option<NumberFinding>, Stop> {
        self.0.find(level, pacer)
    }

    fn apply(&mut self, finding: &NumberFinding) {
        self.0.apply(finding);
    }

    fn explain(&mut self, finding: &NumberFinding, pacer: &mut Pacer) -> Result<Deduction, Stop> {
        self.0.explain(finding, pacer)
    }
}
