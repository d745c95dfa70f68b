//! Listing symmetric tours, fold by fold.

use grid::Pos;

use super::fold::Fold;
use super::lift::Lifts;
use super::search::{FoldSearch, exhaustive_search};
use super::tiny::tours_if_tiny;
use crate::control::Pacer;
use crate::engine::hamilton::{ExhaustiveSearch, Pause};
use crate::error::Error;
use crate::geometry::SymmetryGroup;
use crate::tour::conditions::Conditions;

/// Each field feeds the next, and is asked for more when that has run out.
#[derive(Clone, Debug)]
pub(in crate::tour) struct SymmetricTours {
    folds: Option<FoldSearch>,
    /// It starts from a known tour, so it does not lose itself in a branch without any.
    fillings: Option<(Fold, ExhaustiveSearch)>,
    lifts: Vec<Lifts>,
    ready: Vec<Vec<Pos>>,
}

impl SymmetricTours {
    /// The solutions that `group`, a turn's, keeps.
    pub(in crate::tour) fn new(
        conditions: &Conditions,
        group: SymmetryGroup,
        pacer: &mut Pacer,
    ) -> Result<Self, Error> {
        let (folds, ready) = match tours_if_tiny(conditions, group, pacer)? {
            Some(tours) => (None, tours),
            None => (Some(FoldSearch::new(conditions, group, pacer)?), Vec::new()),
        };
        Ok(Self { folds, fillings: None, lifts: Vec::new(), ready })
    }

    pub(in crate::tour) fn next_path(
        &mut self,
        pacer: &mut Pacer,
    ) -> Result<Option<Vec<Pos>>, Error> {
        while self.ready.is_empty() {
            let Some((fold, search)) = &mut self.fillings else {
                let Some(folds) = &mut self.folds else { break };
                let Some((fold, known)) = folds.next(pacer)? else { break };
                let search = exhaustive_search(&fold, known.order(), pacer)?;
                self.fillings = Some((fold, search));
                continue;
            };
            if let Some(lifts) = self.lifts.last_mut() {
                match lifts.next(fold, pacer)? {
                    Some(stretch) => self.ready = fold.unfold(stretch),
                    None => drop(self.lifts.pop()),
                }
            } else if search.advance(pacer.slice(u64::MAX))? == Pause::Found {
                for order in fold.orders(search.slots()) {
                    self.lifts.extend(Lifts::of(fold, order, pacer)?);
                }
            } else {
                self.fillings = None;
            }
        }
        Ok(self.ready.pop())
    }
}
