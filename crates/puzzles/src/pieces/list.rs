//! Lazy lists of arrangements.

use std::iter::FusedIterator;

use super::arrangement::Arrangement;
use super::solve::Solver;
use super::statement::{Goal, PiecePuzzle};
use crate::control::{Control, Meter, Pacer};
use crate::engine::selection::Cursor;
use crate::error::{Error, if_possible};

/// Every solution, within limits: from `solutions_with` of [`Independence`](crate::Independence)
/// and [`Domination`](crate::Domination).
///
/// A limit shows as one last item, an [`Error::Stopped`]. So a list that ends without an error is
/// complete.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct TryArrangements {
    /// `None` once the list has ended.
    listing: Option<Box<OpenList>>,
    pacer: Pacer,
}

/// The answer of `solve`, which can come long before the engine's first, and then all the others.
#[derive(Debug)]
struct OpenList {
    solver: Solver,
    /// The first solution, and the engine's place.
    begun: Option<(Arrangement, Cursor)>,
}

impl TryArrangements {
    pub(super) fn new(
        statement: &PiecePuzzle,
        goal: Goal,
        control: &Control,
    ) -> Result<Self, Error> {
        let mut pacer = Meter::start(control)?.pacer();
        let mut solver = if_possible(Solver::new(statement, goal, &mut pacer))?;
        // A board that is too large is refused here, and not in the middle of the list.
        solver.as_mut().map(|solver| solver.problem(&mut pacer)).transpose()?;
        Ok(Self { listing: solver.map(|solver| Box::new(OpenList { solver, begun: None })), pacer })
    }
}

impl OpenList {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Arrangement>, Error> {
        let Self { solver, begun } = self;
        let Some((first, cursor)) = begun else {
            let Some(added) = if_possible(solver.solve(pacer))? else { return Ok(None) };
            let cursor = solver.problem(pacer)?.selector.list(added.len(), pacer)?;
            return Ok(Some(begun.insert((solver.arrangement(added), cursor)).0.clone()));
        };
        loop {
            let problem = solver.problem(pacer)?;
            let Some(chosen) = problem.selector.next(cursor, pacer)? else { return Ok(None) };
            let added = problem.squares_of(chosen).collect();
            let arrangement = solver.arrangement(added);
            if arrangement != *first {
                return Ok(Some(arrangement));
            }
        }
    }
}

impl Iterator for TryArrangements {
    type Item = Result<Arrangement, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.listing.as_mut()?.next(&mut self.pacer).transpose();
        if !matches!(item, Some(Ok(_))) {
            self.listing = None;
        }
        item
    }
}

impl FusedIterator for TryArrangements {}

/// Every solution: from `solutions` of [`Independence`](crate::Independence) and
/// [`Domination`](crate::Domination).
///
/// # Panics
///
/// Like any collection, if the system runs out of memory along the way. [`TryArrangements`] reports
/// that as an error.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Arrangements(TryArrangements);

impl Arrangements {
    /// Sets the list up within the default memory limit, where a refusal can still be reported,
    /// and lifts the limit from then on.
    pub(super) fn new(statement: &PiecePuzzle, goal: Goal) -> Result<Self, Error> {
        let list = TryArrangements::new(statement, goal, &Control::new())?;
        Ok(Self(TryArrangements { pacer: Meter::unlimited().pacer(), ..list }))
    }
}

impl Iterator for Arrangements {
    type Item = Arrangement;

    fn next(&mut self) -> Option<Arrangement> {
        self.0.next().map(|item| item.expect("with no limits, only a lack of memory stops a list"))
    }
}

impl FusedIterator for Arrangements {}
