//! Making a finished draft as hard as it is allowed to be.
//!
//! Most grown drafts are easier than their level allows. But moving one square across a border costs
//! far less than a new draft, and the moves that lengthen the solution lead towards harder rules.

use grid::Pos;
use smallvec::SmallVec;

use super::draft::RegionDraft;
use super::shapes::Habit;
use crate::control::Pacer;
use crate::deduce::{Grade, climb, solves_plainly};
use crate::error::Stop;
use crate::level::Level;
use crate::random::Random;

/// How often each square is offered to a neighbour, and in how many of those rounds figures are
/// spared. More rounds would fray the shapes. The benchmark `setting`, "generate regions", measures them.
const ROUNDS: usize = 8;
const GENTLE_ROUNDS: usize = 3;

/// A move may shorten the solution by this many easy steps, or the first hilltop would end the climb.
const SLACK: u64 = 2;

/// A step of one level counts as five of the level below.
fn effort(grade: Grade) -> u64 {
    Level::ALL.into_iter().rev().fold(0, |effort, level| 5 * effort + grade.steps(level))
}

impl RegionDraft<'_> {
    /// Tells whether the draft, which covers the board, came to need the rules of its level.
    pub(super) fn sharpen(&mut self, random: &mut Random, pacer: &mut Pacer) -> Result<bool, Stop> {
        let Some(lower) = self.level.lower() else { return Ok(true) };
        let Some(mut grade) = climb(&mut self.board(pacer)?, lower, pacer)? else {
            return Ok(true);
        };
        let mut squares: Vec<Pos> = self.labels.size().positions().collect();
        for round in 0..ROUNDS {
            random.shuffle(&mut squares);
            for &square in &squares {
                let (owner, takers) = (self.labels[square], self.takers(square, round));
                if takers.is_empty() {
                    continue;
                }
                self.assign(square, takers[random.below(takers.len())]);
                if self.rival(square, pacer)?.is_none() {
                    let board = &mut self.board(pacer)?;
                    match climb(board, lower, pacer)? {
                        None if solves_plainly(board, self.level, pacer)? => return Ok(true),
                        Some(moved) if effort(moved) + SLACK >= effort(grade) => {
                            grade = moved;
                            continue;
                        }
                        _ => {}
                    }
                }
                self.assign(square, owner);
            }
        }
        Ok(false)
    }

    /// The regions that may take `square`, if its own can spare it.
    fn takers(&self, square: Pos, round: usize) -> SmallVec<[u8; 4]> {
        let may_change = |region: u8| {
            let plan = self.plan(region);
            plan.habit != Habit::Finished || round >= GENTLE_ROUNDS && self.area(region) > 2
        };
        let owner = self.labels[square];
        let others =
            self.regions_beside(square).filter(|&other| other != owner && may_change(other));
        let mut takers: SmallVec<_> = others.collect();
        let can_spare = !takers.is_empty()
            && may_change(owner)
            && self.area(owner) > self.plan(owner).floor
            && !self.answer.contains(square)
            && self.held_by(square).len() == 1;
        takers.retain(|_| can_spare);
        takers
    }
}
