//! Walking a tour.

use std::iter::FusedIterator;
use std::{fmt, slice};

use grid::{Offset, Pos};

use super::route::{Route, Run, moved};

/// The squares of a [`Tour`](super::Tour), in order. Skipping with `nth` takes constant time.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct TourIter<'a> {
    route: &'a Route,
    run: slice::Iter<'a, Pos>,
    shift: Offset,
    /// The index of the first square after `run`.
    resume_at: u64,
}

impl<'a> TourIter<'a> {
    #[inline]
    pub(super) fn new(route: &'a Route) -> Self {
        Self::starting_at(route, 0)
    }

    #[inline]
    fn starting_at(route: &'a Route, index: u64) -> Self {
        let place = route.locate(index);
        let (squares, shift) = place.map(|place| (place.rest(), place.shift)).unwrap_or_default();
        let resume_at = index.min(route.len()) + squares.len() as u64;
        Self { route, run: squares.iter(), shift, resume_at }
    }

    fn index(&self) -> u64 {
        self.resume_at - self.run.len() as u64
    }
}

impl Iterator for TourIter<'_> {
    type Item = Pos;

    // No call here may take `self` by reference: the caller's loop keeps it in registers.
    #[inline]
    fn next(&mut self) -> Option<Pos> {
        if self.run.len() == 0 {
            *self = Self::starting_at(self.route, self.resume_at);
        }
        self.run.next().map(|&square| moved(square, self.shift))
    }

    fn nth(&mut self, skipped: usize) -> Option<Pos> {
        *self = Self::starting_at(self.route, self.index().saturating_add(skipped as u64));
        self.next()
    }

    fn last(self) -> Option<Pos> {
        (self.index() < self.route.len()).then(|| self.route.last())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        size_hint(self.route.len() - self.index())
    }
}

impl FusedIterator for TourIter<'_> {}

impl fmt::Debug for TourIter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TourIter").field("walked", &self.index()).finish_non_exhaustive()
    }
}

/// The squares of a [`Tour`](super::Tour), in order, from an iterator that owns the tour.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct TourIntoIter {
    route: Route,
    run: Run,
    /// The index in `run` of the next square.
    at: usize,
    shift: Offset,
    /// The index of the first square after `run`.
    resume_at: u64,
}

impl TourIntoIter {
    pub(super) fn new(route: Route) -> Self {
        let (run, shift) = Default::default();
        Self { route, run, at: 0, shift, resume_at: 0 }
    }

    fn index(&self) -> u64 {
        self.resume_at - (self.run.len() - self.at) as u64
    }

    /// Makes the square at `index` the next one, and returns it as the run has it.
    #[cold]
    #[inline(never)]
    fn jump_to(&mut self, index: u64) -> Option<Pos> {
        (self.at, self.resume_at) = (self.run.len(), self.route.len());
        let place = self.route.locate(index)?;
        (self.run, self.at, self.shift) = (Run::clone(place.run), place.at, place.shift);
        self.resume_at = index + place.rest().len() as u64;
        place.rest().first().copied()
    }
}

impl Iterator for TourIntoIter {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let square = match self.run.get(self.at) {
            Some(&square) => square,
            None => self.jump_to(self.resume_at)?,
        };
        self.at += 1;
        Some(moved(square, self.shift))
    }

    fn nth(&mut self, skipped: usize) -> Option<Pos> {
        self.jump_to(self.index().saturating_add(skipped as u64))?;
        self.next()
    }

    fn last(self) -> Option<Pos> {
        TourIter::starting_at(&self.route, self.index()).last()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        size_hint(self.route.len() - self.index())
    }
}

impl FusedIterator for TourIntoIter {}

impl fmt::Debug for TourIntoIter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TourIntoIter").field("walked", &self.index()).finish_non_exhaustive()
    }
}

/// On a 32-bit target a tour can be longer than `usize` counts.
fn size_hint(remaining: u64) -> (usize, Option<usize>) {
    let exact = usize::try_from(remaining).ok();
    (exact.unwrap_or(usize::MAX), exact)
}
