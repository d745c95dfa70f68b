//! Counting by meeting every tour, in an exhaustive search on edges.

use num_bigint::BigUint;

use crate::control::{Meter, Pacer};
use crate::engine::hamilton::{ExhaustiveSearch, Pause};
use crate::error::{Error, Stop};
use crate::number::Count;
use crate::tour::conditions::Conditions;
use crate::tour::search::TourProblem;
use crate::tour::symmetric::{Fold, count_lifts, exhaustive_search};

/// The share of a rival's time that goes into estimating the search. It is what a sweep loses to a
/// search that never starts.
const PROBING_SHARE: f64 = 1.0 / 64.0;

/// A search that runs in turns. Times are in nanoseconds, reckoned from work.
#[derive(Debug)]
pub(super) struct Enumeration {
    search: ExhaustiveSearch,
    pacer: Pacer,
    /// The units spent on setting up and probing.
    probed: u64,
    /// The solutions met, and how many tours each stands for.
    found: u64,
    directions: u64,
    /// If they are orders of a fold's orbits, that fold and their lifts.
    lifts: Option<(Fold, BigUint)>,
}

impl Enumeration {
    /// The time to set up, for each square. The benchmark is `tour_count`, on open 3x1000.
    pub(super) const SETUP_TIME: f64 = 1000.0;

    /// Given steps that follow each other must be a move apart.
    pub(super) fn new(conditions: &Conditions, meter: &Meter) -> Result<Self, Error> {
        let mut pacer = meter.pacer();
        let problem = TourProblem::new(conditions, &mut pacer)?;
        let search = ExhaustiveSearch::new(&problem.ring, &mut pacer)?;
        // Nothing else lets a tour be walked backwards with all its given steps in place.
        let is_reversible = conditions.pinned.len() == usize::from(conditions.closed);
        let directions = 1 + u64::from(is_reversible);
        Ok(Self { search, probed: pacer.spent(), pacer, found: 0, directions, lifts: None })
    }

    pub(super) fn of_fold(fold: &Fold, meter: &Meter) -> Result<Self, Error> {
        let mut pacer = meter.pacer();
        let search = exhaustive_search(fold, &[], &mut pacer)?;
        let lifts = Some((fold.clone(), BigUint::ZERO));
        Ok(Self { search, probed: pacer.spent(), pacer, found: 0, directions: 1, lifts })
    }

    /// The tours met so far.
    pub(super) fn tours(&self) -> u64 {
        self.found * self.directions
    }

    /// The time of the whole search, as far as it pays to find out beside a rival that has had so
    /// much.
    pub(super) fn estimate(&mut self, rival_time: f64) -> Result<f64, Stop> {
        let allowed = units(rival_time * PROBING_SHARE);
        while self.search.probes() == 0 || self.probed < allowed && !self.search.is_endless() {
            let before = self.pacer.spent();
            self.search.probe(&mut self.pacer)?;
            self.probed += self.pacer.spent() - before;
        }
        let searched = (self.pacer.spent() - self.probed) as f64;
        Ok(self.search.estimated_work().max(searched) * ExhaustiveSearch::TIME_PER_UNIT)
    }

    /// Searches until it has had so much time in all. Returns the count if that was enough.
    pub(super) fn run_until(&mut self, time: f64) -> Result<Option<Count>, Stop> {
        let searched = self.pacer.spent() - self.probed;
        let pacer = self.pacer.slice(units(time).saturating_sub(searched));
        loop {
            match self.search.advance(pacer)? {
                Pause::Found => {
                    self.found += 1;
                    if let Some((fold, lifts)) = &mut self.lifts {
                        pacer.spend(fold.len() as u64)?;
                        *lifts += fold
                            .orders(self.search.slots())
                            .map(|order| count_lifts(fold, &order))
                            .sum::<BigUint>();
                    }
                }
                Pause::SliceIsOver => return Ok(None),
                Pause::Finished => {
                    let lifts = self.lifts.as_ref().map(|(_, lifts)| Count::new(lifts.clone()));
                    return Ok(Some(lifts.unwrap_or_else(|| self.tours().into())));
                }
            }
        }
    }
}

fn units(time: f64) -> u64 {
    (time / ExhaustiveSearch::TIME_PER_UNIT) as u64
}
