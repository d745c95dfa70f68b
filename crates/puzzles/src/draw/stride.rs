//! What a search does between two frames, however many steps that is.

use grid::Pos;
use smallvec::SmallVec;

use crate::control::{Meter, bytes_of};
use crate::error::Stop;
use crate::step::Step;

/// How many steps are read between two looks at the limits.
const STEPS_PER_CHECK: u64 = 1024;

/// All but the first `kept` pieces are taken back, and then some are `placed`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stride {
    pub(super) kept: usize,
    pub(super) placed: SmallVec<[Pos; 1]>,
}

impl Stride {
    pub(super) fn apply(&self, standing: &mut Vec<Pos>) {
        debug_assert!(self.kept <= standing.len());
        standing.truncate(self.kept);
        standing.extend(&self.placed);
    }

    /// The stride after this one, before its first step.
    fn next(&self) -> Self {
        Self { kept: self.kept + self.placed.len(), placed: SmallVec::new() }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Place(square) => self.placed.push(square),
            Step::TakeBack(_) if self.placed.is_empty() => self.kept = self.kept.saturating_sub(1),
            Step::TakeBack(_) => _ = self.placed.pop(),
            Step::Solved | Step::Stuck | Step::Filled => {}
        }
    }

    fn then(mut self, later: Self) -> Self {
        let Some(survivors) = later.kept.checked_sub(self.kept) else { return later };
        self.placed.truncate(survivors);
        self.placed.extend(later.placed);
        self
    }
}

/// All the `steps` in at most `most` strides, of which all but the last are equally long.
///
/// A search's length is not known beforehand. So a stride starts as one step, and whenever there
/// would be too many, they are joined in pairs.
pub(super) fn even_strides(
    steps: impl Iterator<Item = Step>,
    most: usize,
    meter: &Meter,
) -> Result<Vec<Stride>, Stop> {
    debug_assert!(most > 0);
    let (mut strides, mut length, mut squares) = (Vec::<Stride>::new(), 1u64, 0);
    let mut booking = meter.memory().empty_booking();
    for (taken, step) in (0u64..).zip(steps) {
        if taken % length == 0 && strides.len() == most {
            let mut singles = std::mem::take(&mut strides).into_iter();
            while let Some(first) = singles.next() {
                strides.push(singles.next().into_iter().fold(first, Stride::then));
            }
            length *= 2;
            squares = strides.iter().rev().skip(1).map(|stride| stride.placed.len()).sum();
        }
        if taken % length == 0 {
            squares += strides.last().map_or(0, |last| last.placed.len());
            strides.push(strides.last().map(Stride::next).unwrap_or_default());
        }
        let latest = strides.last_mut().expect("the first step starts a stride");
        latest.take(step);
        if taken % STEPS_PER_CHECK == 0 {
            meter.spend(STEPS_PER_CHECK)?;
            // A growing list may have room for twice what it holds.
            booking.resize(2 * bytes_of::<Pos>(squares + latest.placed.len()))?;
        }
    }
    Ok(strides)
}
