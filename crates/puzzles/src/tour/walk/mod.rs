//! The classroom algorithms for the knight's tour.

mod order;
mod steps;
mod trail;
mod unwatched;

use std::collections::BTreeSet;

use grid::Pos;

use super::conditions::Conditions;
use super::path::Tour;
use super::puzzle::KnightsTour;
use super::search;
use crate::control::{Control, Meter};
use crate::error::{Error, Reason, at_most, if_possible};
pub use order::JumpOrder;
pub use steps::{TourMethod, TourSteps};
use trail::Trail;
pub use unwatched::{TryWalkedTours, WalkedTours};

/// Where a [`TourWalk`] ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WalkEnd {
    /// It found this tour.
    Solved(Tour),
    /// It had no move left after these squares. The puzzle may well have a tour.
    Stuck(Vec<Pos>),
}

/// A classroom algorithm, set to work on a puzzle. Made by [`KnightsTour::walk`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct TourWalk {
    puzzle: KnightsTour,
    method: TourMethod,
    order: JumpOrder,
}

impl KnightsTour {
    /// Sets a classroom algorithm to work on this puzzle, under all of its conditions.
    ///
    /// With no start given, the walk starts at (0,0), or else on the first square after it that
    /// is free and has no step number. To get a tour, [`solve`](Self::solve) is far quicker.
    ///
    /// ```
    /// use puzzles::{KnightsTour, Step, TourMethod};
    ///
    /// let greedy = KnightsTour::new((8, 8)).start((4, 4)).walk(TourMethod::Greedy);
    /// let mut steps = greedy.steps()?;
    /// assert_eq!(steps.by_ref().last(), Some(Step::Stuck));
    /// assert_eq!(steps.path().len(), 27);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn walk(&self, method: TourMethod) -> TourWalk {
        TourWalk { puzzle: self.clone(), method, order: JumpOrder::default() }
    }
}

impl TourWalk {
    /// The most squares that a board may have. A walk keeps 16 bytes for each one visited.
    pub const MAX_SQUARES: u64 = 1 << 26;

    /// Tries the jumps in this order, and not clockwise.
    pub fn order(mut self, order: JumpOrder) -> Self {
        self.order = order;
        self
    }

    /// Every step in textbook order, for a caller who wants to watch. Each takes constant time.
    ///
    /// # Errors
    ///
    /// Bad input, which here includes a seed, any symmetry and a board past [`MAX_SQUARES`](Self::MAX_SQUARES);
    /// or [`Error::Impossible`] if a move already made contradicts the end or a step number.
    pub fn steps(&self) -> Result<TourSteps, Error> {
        self.steps_within(&Meter::unlimited())
    }

    fn steps_within(&self, meter: &Meter) -> Result<TourSteps, Error> {
        let conditions = self.conditions()?;
        let jumps = self.order.jumps(&conditions.leapers)?;
        at_most("the number of squares to walk", conditions.area(), Self::MAX_SQUARES)?;
        Ok(TourSteps::new(Trail::new(conditions, jumps, meter)?, self.method))
    }

    /// Walks to the first tour, or until stuck.
    ///
    /// Backtracking finds the same tour as its [`steps`](Self::steps) would, but lets the exact
    /// solver skip the branches that hold none. That costs about one search a square.
    ///
    /// # Errors
    ///
    /// Those of [`steps`](Self::steps), and [`Error::Impossible`] if backtracking finds no tour
    /// from its start.
    pub fn run(&self) -> Result<WalkEnd, Error> {
        self.run_with(&Control::new())
    }

    /// [`run`](Self::run) within limits.
    ///
    /// # Errors
    ///
    /// Those of [`run`](Self::run), and [`Error::Stopped`].
    pub fn run_with(&self, control: &Control) -> Result<WalkEnd, Error> {
        let meter = Meter::start(control)?;
        let mut tours = TryWalkedTours::new(Some(self.unwatched_steps(&meter)?), &meter);
        match (tours.next_tour()?, tours.steps) {
            (Some(tour), _) => Ok(WalkEnd::Solved(tour)),
            (None, Some(steps)) if self.method != TourMethod::Backtrack => {
                Ok(WalkEnd::Stuck(steps.path().to_vec()))
            }
            (None, _) => Err(Reason::Exhausted.into()),
        }
    }

    /// The tours that the walk finds, lazily and in its order. For backtracking that is every
    /// tour from the start; the other methods find one or none.
    ///
    /// # Errors
    ///
    /// Bad input, as for [`steps`](Self::steps).
    pub fn solutions(&self) -> Result<WalkedTours, Error> {
        let meter = Meter::unlimited();
        Ok(WalkedTours(TryWalkedTours::new(if_possible(self.unwatched_steps(&meter))?, &meter)))
    }

    /// [`solutions`](Self::solutions) within limits, which hold for the whole list.
    ///
    /// # Errors
    ///
    /// Bad input. A limit shows as a last item, [`Error::Stopped`].
    pub fn solutions_with(&self, control: &Control) -> Result<TryWalkedTours, Error> {
        let meter = Meter::start(control)?;
        match if_possible(self.unwatched_steps(&meter)) {
            Err(Error::Stopped(stop)) => Ok(TryWalkedTours::stopped(stop, &meter)),
            steps => Ok(TryWalkedTours::new(steps?, &meter)),
        }
    }

    fn unwatched_steps(&self, meter: &Meter) -> Result<TourSteps, Error> {
        let steps = self.steps_within(meter)?;
        if self.method == TourMethod::Backtrack {
            search::refute(&self.conditions()?, meter)?;
        }
        Ok(steps)
    }

    /// The puzzle's conditions, with the start filled in.
    fn conditions(&self) -> Result<Conditions, Error> {
        if self.puzzle.seed.is_some() {
            return Err(Error::Conflict { first: "a seed", second: "a classroom method" });
        }
        let mut conditions = Conditions::of(&self.puzzle)?;
        conditions.refuse_symmetry("a classroom method")?;
        if conditions.start().is_none() {
            let numbered: BTreeSet<&Pos> = conditions.pinned.values().collect();
            let is_open = |square: &Pos| self.puzzle.is_free(square) && !numbered.contains(square);
            let start = conditions.size.positions().find(is_open);
            conditions.pinned.extend(start.map(|start| (1, start)));
        }
        Ok(conditions)
    }
}
