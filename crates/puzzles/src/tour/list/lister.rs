//! Splitting the tours by their early steps, so that the rest fit in bit masks.

use grid::Pos;
use rustc_hash::FxHashSet;

use super::clued::CluedTours;
use super::fundamental::is_representative;
use super::tail::{Tail, TailEvent};
use crate::control::{Meter, Pacer};
use crate::error::{Error, if_possible};
use crate::tour::conditions::{Conditions, as_listed_cycle};
use crate::tour::path::Tour;
use crate::tour::reasoning;
use crate::tour::solve::solve;
use crate::tour::symmetric::SymmetricTours;

/// Backtracks over the early steps with the solver as its guide, so that it never enters a branch
/// without a tour. A [`Tail`] lists the ways to finish each.
#[derive(Clone, Debug)]
pub(super) struct TourLister {
    /// The puzzle, with the choice at each fork pinned too.
    conditions: Conditions,
    wants_cycles: bool,
    pinned_squares: FxHashSet<Pos>,
    forks: Vec<Fork>,
    phase: ListPhase,
    pacer: Pacer,
}

#[derive(Clone, Debug)]
enum ListPhase {
    Unstarted,
    /// This tour was the first item.
    Started(Vec<Pos>),
    /// The rest are these few.
    Known(Vec<Vec<Pos>>),
    /// Another search lists all the rest.
    Clued(Box<CluedTours>),
    /// Another search lists them all.
    Symmetric(Box<SymmetricTours>),
    /// This tour was the last item, and is the first of its branch.
    Entering(Vec<Pos>),
    Listing(Tail),
}

/// An early step that the puzzle leaves open.
#[derive(Clone, Debug)]
struct Fork {
    step: u64,
    /// The square tried first, out of turn.
    first: Option<Pos>,
    /// How many candidates have had their turn since.
    tried: usize,
}

impl TourLister {
    pub(super) fn new(conditions: Conditions, meter: &Meter) -> Self {
        Self {
            wants_cycles: conditions.wants_cycles(),
            pinned_squares: conditions.pinned.values().copied().collect(),
            conditions,
            forks: Vec::new(),
            phase: ListPhase::Unstarted,
            pacer: meter.pacer(),
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<Tour>, Error> {
        while let Some(path) = self.next_of_any_kind()? {
            if !self.conditions.fundamental || is_representative(&path, &self.conditions) {
                return Ok(Some(Tour::from_path(
                    self.conditions.size,
                    &self.conditions.leapers,
                    path,
                )));
            }
            self.pacer.spend(path.len() as u64)?;
        }
        Ok(None)
    }

    fn next_of_any_kind(&mut self) -> Result<Option<Vec<Pos>>, Error> {
        if let ListPhase::Started(first) = &self.phase
            && let Some(mut rest) = reasoning::few_tours(&self.conditions, self.pacer.meter())?
        {
            rest.retain(|path| path != first);
            self.phase = ListPhase::Known(rest);
        }
        if let ListPhase::Started(first) = &mut self.phase {
            self.phase = match CluedTours::after(first, &self.conditions, &mut self.pacer)? {
                Some(rest) => ListPhase::Clued(Box::new(rest)),
                None => ListPhase::Entering(std::mem::take(first)),
            };
        }
        match &mut self.phase {
            ListPhase::Unstarted => self.first_path(),
            ListPhase::Known(rest) => Ok(rest.pop()),
            ListPhase::Clued(rest) => Ok(rest.next_path(&mut self.pacer)?),
            ListPhase::Symmetric(all) => all.next_path(&mut self.pacer),
            _ => self.next_path(),
        }
    }

    fn first_path(&mut self) -> Result<Option<Vec<Pos>>, Error> {
        if let Some(group) = self.conditions.group() {
            let all = SymmetricTours::new(&self.conditions, group, &mut self.pacer)?;
            self.phase = ListPhase::Symmetric(Box::new(all));
            return self.next_of_any_kind();
        }
        let Some(mut path) = path(&self.conditions, &self.pacer)? else { return Ok(None) };
        if self.wants_cycles {
            path = as_listed_cycle(path);
            self.pin(1, path[0]);
        }
        self.phase = ListPhase::Started(path.clone());
        Ok(Some(path))
    }

    fn next_path(&mut self) -> Result<Option<Vec<Pos>>, Error> {
        if let ListPhase::Entering(path) = &mut self.phase {
            let path = std::mem::take(path);
            self.phase = ListPhase::Listing(self.enter(path)?);
        }
        while let ListPhase::Listing(tail) = &mut self.phase {
            match tail.advance(&mut self.pacer)? {
                TailEvent::Found => return Ok(Some(tail.path())),
                TailEvent::Finished => break,
                TailEvent::Stalled => {
                    let mut branch = self.conditions.clone();
                    branch.pinned.extend(tail.fruitless_branch());
                    if tail.replace_fruitless_branch(path(&branch, &self.pacer)?.as_deref()) {
                        return Ok(Some(tail.path()));
                    }
                }
            }
        }
        let path = self.next_branch()?;
        self.phase = ListPhase::Entering(path.clone().unwrap_or_default());
        Ok(path)
    }

    /// Pins the early steps that are still open as `path` has them.
    fn enter(&mut self, path: Vec<Pos>) -> Result<Tail, Error> {
        let len = self.conditions.len;
        let early = len.saturating_sub(Tail::MAX_STEPS).max(1);
        let direction = self.wants_cycles.then_some([2, len]).into_iter().flatten();
        for step in direction.chain(1..=early) {
            self.pacer.spend(1)?;
            if !self.conditions.pinned.contains_key(&step) {
                let first = path[step as usize - 1];
                self.forks.push(Fork { step, first: Some(first), tried: 0 });
                self.pin(step, first);
            }
        }
        Ok(Tail::new(&self.conditions, path, early as usize))
    }

    /// Moves the last fork that has one on to its next choice with a tour.
    fn next_branch(&mut self) -> Result<Option<Vec<Pos>>, Error> {
        while let Some(mut fork) = self.forks.pop() {
            self.pacer.spend(1)?;
            self.unpin(fork.step);
            let Some(square) = self.candidate(&fork) else { continue };
            fork.tried += 1;
            let Fork { step, first, .. } = fork;
            self.forks.push(fork);
            if Some(square) == first || !self.is_open(square, step) {
                continue;
            }
            self.pin(step, square);
            if self.wants_cycles && step == 2 {
                // Left to itself, the solver might return the reverse of a cycle already listed.
                self.forks.push(Fork { step: self.conditions.len, first: None, tried: 0 });
            } else if let Some(path) = path(&self.conditions, &self.pacer)? {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    fn candidate(&self, fork: &Fork) -> Option<Pos> {
        let Conditions { size, ref leapers, ref pinned, len, .. } = self.conditions;
        if fork.step == 1 {
            return size.pos_at(fork.tried);
        }
        let beside = if fork.step == len { 1 } else { fork.step - 1 };
        leapers.moves(size, pinned[&beside]).nth(fork.tried)
    }

    fn is_open(&self, square: Pos, step: u64) -> bool {
        let Conditions { holes, pinned, len, .. } = &self.conditions;
        let is_reversed_cycle = self.wants_cycles && step == *len && square < pinned[&2];
        !(holes.contains(&square) || self.pinned_squares.contains(&square) || is_reversed_cycle)
    }

    fn pin(&mut self, step: u64, square: Pos) {
        self.conditions.pinned.insert(step, square);
        self.pinned_squares.insert(square);
    }

    fn unpin(&mut self, step: u64) {
        if let Some(square) = self.conditions.pinned.remove(&step) {
            self.pinned_squares.remove(&square);
        }
    }
}

fn path(conditions: &Conditions, pacer: &Pacer) -> Result<Option<Vec<Pos>>, Error> {
    Ok(if_possible(solve(conditions, pacer.meter()))?.map(|tour| tour.iter().collect()))
}
