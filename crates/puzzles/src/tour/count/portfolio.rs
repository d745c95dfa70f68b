//! Sharing the time among the ways to count, since no formula tells which is the quickest.
//!
//! ```text
//! sweep    [order][order  ]    [squares...]          [squares...]          -> count
//! search           p       p              p[search..]           p[search..]
//!                  '-- probes, which estimate the search --^ its estimate is down to the sweep's time
//! ```
//!
//! The search waits until the sweep has taken as long as the search is expected to, and from then
//! on they get equal time. So a sweep loses little to a hopeless search, and where the two are
//! close the count takes about twice as long as either.
//!
//! All times are nanoseconds reckoned from work, never read from a clock.

use std::cell::OnceCell;
use std::ops::Range;

use grid::Pos;

use super::enumeration::Enumeration;
use super::half::SweptHalf;
use super::listing::{self, Trial};
use super::sweep::SweepPlan;
use crate::control::Meter;
use crate::engine::Gap;
use crate::error::{Error, Stop};
use crate::number::Count;
use crate::tour::conditions::Conditions;
use crate::tour::symmetric::Fold;

// The benchmark for these is `tour_count`, whose sparse, small and long boards pull different ways.
/// Time spent on the order counts this many times, as it portends a sweep that is longer still.
const WEIGHT_OF_ORDERING: f64 = 4.0;
/// The search is set up once that takes no more than this share of the time so far.
const SETUP_SHARE: f64 = 1.0 / 16.0;
/// The share of a sweep's expected time that a large board gets for a trial of listing.
const TRIAL_SHARE: f64 = 1.0 / 32.0;
/// A shorter trial would save no time worth having, and a longer one would delay a sweep's error.
const TRIAL_TIME: Range<f64> = 2e6..8e9;
/// A search that is expected to end within this time is finished, and not given up for an error.
const IN_SIGHT: f64 = 6e10;
/// A search that meets tours at least this often is ahead of what listing could do.
const TIME_PER_TOUR: f64 = 1e5;

/// What is counted.
#[derive(Clone, Copy, Debug)]
pub(super) enum Subject<'a> {
    /// The whole puzzle.
    Whole {
        /// At least one.
        gaps: &'a [Gap<Option<Pos>>],
        /// Where to leave the first half of a sweep, if folds are to be counted next.
        half: Option<&'a OnceCell<SweptHalf>>,
    },
    /// The lifts of one fold. Listing has no part in that.
    Fold(&'a Fold),
}

/// The count, by whichever method ends first.
pub(super) fn count(
    conditions: &Conditions,
    subject: Subject,
    meter: &Meter,
) -> Result<Count, Error> {
    let mut portfolio =
        CountPortfolio { conditions, subject, meter, search: None, can_search: true, time: 0.0 };
    match portfolio.sweep() {
        Err(no_sweep @ Error::TooLarge { .. }) => portfolio.search_or_list()?.ok_or(no_sweep),
        Err(no_room @ Error::Stopped(Stop::MemoryLimit(_) | Stop::OutOfMemory)) => {
            portfolio.search_while_in_sight()?.ok_or(no_room)
        }
        outcome => outcome,
    }
}

struct CountPortfolio<'a> {
    conditions: &'a Conditions,
    subject: Subject<'a>,
    meter: &'a Meter,
    search: Option<Enumeration>,
    /// False once the search has proved too large to set up.
    can_search: bool,
    /// What the search's rivals have had, or are about to.
    time: f64,
}

impl CountPortfolio<'_> {
    fn sweep(&mut self) -> Result<Count, Error> {
        let mut plan = match self.subject {
            Subject::Whole { gaps, .. } => SweepPlan::new(self.conditions, gaps, self.meter)?,
            Subject::Fold(fold) => SweepPlan::of_fold(fold, self.meter)?,
        };
        while let Some(time) = plan.orders.next_time() {
            if let Some(count) = self.search_if_promising(WEIGHT_OF_ORDERING * time)? {
                return Ok(count);
            }
            plan.orders.advance(&mut self.meter.pacer())?;
        }
        let trial = plan.sweep_time().map_or(0.0, |time| (time * TRIAL_SHARE).min(TRIAL_TIME.end));
        if self.can_list() && listing::is_large(self.conditions) && trial >= TRIAL_TIME.start {
            let trial = unless_too_large(listing::try_for(trial, self.conditions, self.meter))?;
            if let Some(Trial::Counted(count)) = trial {
                return Ok(count);
            }
        }
        let mut sweep = plan.start(self.meter)?;
        let keeping = match self.subject {
            Subject::Whole { half: Some(half), .. } => {
                SweptHalf::is_due_after(&sweep, self.conditions).map(|due| (due, half))
            }
            _ => None,
        };
        loop {
            if let Some((_, half)) = keeping.filter(|&(due, _)| due == sweep.swept())
                && let Some(kept) = SweptHalf::keep(&sweep, self.conditions)?
            {
                half.get_or_init(|| kept);
            }
            if let Some(count) = sweep.advance()? {
                return Ok(count);
            }
            if let Some(count) = self.search_if_promising(sweep.last_time())? {
                return Ok(count);
            }
        }
    }

    /// Lets the search keep up with a rival that takes `more` time.
    fn search_if_promising(&mut self, more: f64) -> Result<Option<Count>, Error> {
        self.time += more;
        let time = self.time;
        if time * SETUP_SHARE >= Enumeration::SETUP_TIME * self.conditions.len as f64
            && let Some(search) = self.search()?
            && search.estimate(time)? <= time
        {
            return Ok(search.run_until(time)?);
        }
        Ok(None)
    }

    /// Without a sweep, the search takes ever longer turns. Where it stalls, listing gets as long.
    /// On a large board whose search is hopeless, listing goes on alone.
    fn search_or_list(&mut self) -> Result<Option<Count>, Error> {
        let conditions = self.conditions;
        if !self.can_list() && (listing::is_large(conditions) || self.search()?.is_none()) {
            return self.search_while_in_sight();
        }
        loop {
            let time = self.longer_time();
            let (mut is_ahead, mut listing_time) = (false, f64::INFINITY);
            if let Some(search) = self.search()?
                && (!listing::is_large(conditions) || search.estimate(time)? <= IN_SIGHT)
            {
                listing_time = time;
                let before = search.tours();
                if let Some(count) = search.run_until(time)? {
                    return Ok(Some(count));
                }
                if listing::are_too_many(search.tours(), conditions) {
                    return self.search_while_in_sight();
                }
                is_ahead = (search.tours() - before) as f64 * TIME_PER_TOUR >= time;
            }
            if !is_ahead && self.can_list() {
                match listing::try_for(listing_time, conditions, self.meter)? {
                    Trial::Counted(count) => return Ok(Some(count)),
                    Trial::TooMany => return self.search_while_in_sight(),
                    Trial::OutOfTime => {}
                }
            }
        }
    }

    fn search_while_in_sight(&mut self) -> Result<Option<Count>, Error> {
        loop {
            let time = self.longer_time();
            let Some(search) = self.search()? else { return Ok(None) };
            if search.estimate(time)? > IN_SIGHT {
                return Ok(None);
            }
            if let Some(count) = search.run_until(time)? {
                return Ok(Some(count));
            }
        }
    }

    fn can_list(&self) -> bool {
        matches!(self.subject, Subject::Whole { .. })
    }

    fn longer_time(&mut self) -> f64 {
        self.time = (2.0 * self.time).max(TRIAL_TIME.start);
        self.time
    }

    fn search(&mut self) -> Result<Option<&mut Enumeration>, Error> {
        if self.can_search && self.search.is_none() {
            self.search = unless_too_large(match self.subject {
                Subject::Whole { .. } => Enumeration::new(self.conditions, self.meter),
                Subject::Fold(fold) => Enumeration::of_fold(fold, self.meter),
            })?;
            self.can_search = self.search.is_some();
        }
        Ok(self.search.as_mut())
    }
}

/// A method that does not fit is no reason to end the count, since another may.
fn unless_too_large<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    match outcome {
        Err(Error::Stopped(Stop::MemoryLimit(_)) | Error::TooLarge { .. }) => Ok(None),
        outcome => outcome.map(Some),
    }
}
