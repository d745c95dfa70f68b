//! The three classroom algorithms, one step at a time.

use std::iter::FusedIterator;

use grid::Pos;

use super::trail::Trail;
use crate::step::Step;

/// A textbook way to look for a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TourMethod {
    /// Takes the first free jump, and never goes back.
    Greedy,
    /// Takes the first free jump, and at a dead end goes back to try the next.
    Backtrack,
    /// Warnsdorff's rule: takes the first of the jumps with the fewest free jumps onward, and
    /// never goes back.
    Warnsdorff,
}

/// The steps of a [`TourWalk`](super::TourWalk), worked out one at a time.
///
/// The start and the moves already made come first, and are never taken back. Backtracking goes
/// on after [`Step::Solved`], and ends when it has tried everything.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct TourSteps {
    pub(super) trail: Trail,
    method: TourMethod,
    latest: Option<Step>,
}

impl TourSteps {
    pub(super) fn new(trail: Trail, method: TourMethod) -> Self {
        Self { trail, method, latest: None }
    }

    /// The squares visited after the latest step, in order.
    #[must_use]
    pub fn path(&self) -> &[Pos] {
        self.trail.path()
    }

    /// Takes one step. Backtracking passes over the moves that `is_worth_trying` turns down.
    pub(super) fn advance<E>(
        &mut self,
        mut is_worth_trying: impl FnMut(&Trail, Pos) -> Result<bool, E>,
    ) -> Result<Option<Step>, E> {
        let trail = &self.trail;
        let step = match (self.method, self.latest) {
            (_, Some(Step::Place(_))) if trail.is_tour() => Step::Solved,
            (TourMethod::Backtrack, _) => {
                let mut next = None;
                for square in self.untried_moves() {
                    if is_worth_trying(trail, square)? {
                        next = Some(Step::Place(square));
                        break;
                    }
                }
                let back = || trail.path().last().filter(|_| !trail.is_at_opening());
                let Some(step) = next.or_else(|| back().copied().map(Step::TakeBack)) else {
                    return Ok(None);
                };
                step
            }
            (_, Some(Step::Solved | Step::Stuck)) => return Ok(None),
            (TourMethod::Greedy, _) => trail.moves().next().map_or(Step::Stuck, Step::Place),
            (TourMethod::Warnsdorff, _) => {
                let tightest = trail.moves().min_by_key(|&to| trail.free_around(to).count());
                tightest.map_or(Step::Stuck, Step::Place)
            }
        };
        match step {
            Step::Place(square) => self.trail.push(square),
            Step::TakeBack(_) => _ = self.trail.pop(),
            Step::Solved | Step::Stuck | Step::Filled => {}
        }
        self.latest = Some(step);
        Ok(Some(step))
    }

    /// The moves that come after the one just taken back, or all of them on a new square.
    fn untried_moves(&self) -> impl Iterator<Item = Pos> {
        let mut moves = self.trail.moves();
        if let Some(Step::TakeBack(tried)) = self.latest {
            moves.find(|&square| square == tried);
        }
        moves
    }
}

impl Iterator for TourSteps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let Ok(step) = self.advance(|_, _| Ok::<_, std::convert::Infallible>(true));
        step
    }
}

impl FusedIterator for TourSteps {}
