//! Finding the folds that have a tour.
//!
//! The engine knows nothing of lifts. It is asked for random orders of the orbits until one has a
//! lift, as about every second does. In case none has, an exhaustive search gets as much work.

use std::sync::Arc;

use grid::Pos;

use super::fold::{Fold, FoldId, Folding};
use super::lift::Lifts;
use super::tiny::tours_if_tiny;
use crate::control::{BudgetedVec, Meter, Pacer};
use crate::engine::Vertex;
use crate::engine::hamilton::{self, ExhaustiveSearch, NoCycle, Pause};
use crate::error::{Error, Reason, if_possible};
use crate::geometry::SymmetryGroup;
use crate::random::Random;
use crate::tour::conditions::Conditions;

/// The work of a fold's first turn, for each orbit: enough for some dozens of orders, if there are
/// no step numbers. The `symmetric` rows of the `tour_variants` benchmark measure it.
const FIRST_WORK: u64 = 2048;

/// One solution that `group`, a turn's, keeps.
pub(in crate::tour) fn solve(
    conditions: &Conditions,
    group: SymmetryGroup,
    meter: &Meter,
) -> Result<Vec<Pos>, Error> {
    let pacer = &mut meter.pacer();
    let mut tours = match tours_if_tiny(conditions, group, pacer)? {
        Some(tours) => tours,
        None => match FoldSearch::new(conditions, group, pacer)?.next(pacer)? {
            Some((fold, mut lifts)) => {
                fold.unfold(lifts.next(&fold, pacer)?.expect("they were counted"))
            }
            None => Vec::new(),
        },
    };
    // A closed tour with one given step comes in both directions.
    let index = conditions.seed.map_or(0, |seed| Random::new(seed).below(tours.len().max(1)));
    if tours.is_empty() { Err(Reason::Exhausted.into()) } else { Ok(tours.swap_remove(index)) }
}

/// Gives the folds ever longer turns, so that a hard one does not hold up an easy one.
#[derive(Clone, Debug)]
pub(super) struct FoldSearch {
    folding: Arc<Folding>,
    undecided: BudgetedVec<FoldId>,
    /// Whose turn it is, and the work of a turn for each orbit.
    turn: usize,
    work: u64,
    random: Random,
}

impl FoldSearch {
    pub(super) fn new(
        conditions: &Conditions,
        group: SymmetryGroup,
        pacer: &mut Pacer,
    ) -> Result<Self, Error> {
        let folding = Folding::new(conditions, group, pacer)?;
        let undecided = BudgetedVec::collect(folding.ids().count(), folding.ids(), pacer)?;
        let random = Random::new(conditions.seed.unwrap_or_default());
        Ok(Self { folding, undecided, turn: 0, work: FIRST_WORK, random })
    }

    /// Another fold that has a tour, with the lifts of one of its orders.
    pub(super) fn next(&mut self, pacer: &mut Pacer) -> Result<Option<(Fold, Lifts)>, Error> {
        while !self.undecided.is_empty() {
            if self.turn == self.undecided.len() {
                (self.turn, self.work) = (0, self.work.saturating_mul(2));
            }
            let Some(fold) = self.folding.fold(self.undecided[self.turn], pacer)? else {
                self.undecided.swap_remove(self.turn);
                continue;
            };
            match if_possible(self.take_turn(&fold, pacer.meter()))? {
                Some(None) => self.turn += 1,
                verdict => {
                    self.undecided.swap_remove(self.turn);
                    if let Some(lifts) = verdict.flatten() {
                        return Ok(Some((fold, lifts)));
                    }
                }
            }
        }
        Ok(None)
    }

    /// `None` if the turn is too short to decide the fold.
    fn take_turn(&mut self, fold: &Fold, meter: &Meter) -> Result<Option<Lifts>, Error> {
        let work = self.work.saturating_mul(fold.len() as u64);
        match meter.attempt(work, |meter| by_chance(fold, &mut self.random, &mut meter.pacer()))? {
            None => meter.attempt(work, |meter| by_exhaustion(fold, &mut meter.pacer())),
            lifts => Ok(lifts),
        }
    }
}

fn by_chance(fold: &Fold, random: &mut Random, pacer: &mut Pacer) -> Result<Lifts, Error> {
    let mut ring = fold.ring(pacer)?;
    loop {
        ring.shuffle(random, pacer)?;
        let filling = hamilton::find_path(&ring, random.bits(), pacer).map_err(explain)?;
        if let Some(lifts) = first_lifts(fold, filling, pacer)? {
            return Ok(lifts);
        }
    }
}

fn by_exhaustion(fold: &Fold, pacer: &mut Pacer) -> Result<Lifts, Error> {
    let mut search = exhaustive_search(fold, &[], pacer)?;
    while search.advance(pacer.slice(u64::MAX))? == Pause::Found {
        if let Some(lifts) = first_lifts(fold, search.slots(), pacer)? {
            return Ok(lifts);
        }
    }
    Err(Reason::Exhausted.into())
}

/// A search that meets every filling of a fold's ring, from `first` on if that is not empty.
pub(in crate::tour) fn exhaustive_search(
    fold: &Fold,
    first: &[Vertex],
    pacer: &mut Pacer,
) -> Result<ExhaustiveSearch, Error> {
    let ring = fold.ring(pacer)?;
    hamilton::refute(&ring, pacer).map_err(explain)?;
    Ok(ExhaustiveSearch::starting_with(first, &ring, pacer)?)
}

fn first_lifts(
    fold: &Fold,
    filling: Vec<Vertex>,
    pacer: &mut Pacer,
) -> Result<Option<Lifts>, Error> {
    let mut lifts = fold.orders(filling).map(|order| Lifts::of(fold, order, pacer));
    Ok(lifts.find_map(Result::transpose).transpose()?)
}

/// An obstacle is about orbits and one fold, and so would mislead as a reason for the puzzle.
fn explain(no_cycle: NoCycle) -> Error {
    match no_cycle {
        NoCycle::Refuted(_) => Reason::Exhausted.into(),
        NoCycle::Stopped(stop) => stop.into(),
    }
}
