//! The hard rules, about all the routes of a stretch of missing numbers.
//!
//! ```text
//!  3  a  b  7      A wazir goes from 3 to 7 in four moves.
//!  #  c  d  #      Every route passes a, so no number from elsewhere can be there.
//!                  If no number from elsewhere fits c, the route has to pass c.
//! ```
//!
//! The two are each other's converse, as pointing and claiming are in Sudoku.

use super::bits::{Squares, Steps};
use super::sheet::{Impasse, Sheet};

/// Steps in a row, which may run over the end of a closed tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub(super) first: usize,
    pub(super) len: usize,
}

/// The squares that fit each step of a stretch.
#[derive(Debug)]
pub(super) struct Routes<const W: usize> {
    steps: Steps<W>,
    layers: Vec<(usize, Squares<W>)>,
    /// The empty squares of all layers.
    pub(super) squares: Squares<W>,
}

impl<const W: usize> Sheet<W> {
    /// The missing steps on both sides of `step`, which is missing, up to the numbers written in.
    pub(super) fn stretch_around(&self, step: usize) -> Stretch {
        let is_missing = |step: Option<usize>| step.is_some_and(|at| self.missing().contains(at));
        let run = |next: fn(&Self, usize, usize) -> Option<usize>| {
            (1..self.len()).take_while(|&moves| is_missing(next(self, step, moves))).count()
        };
        let before = run(Self::step_before);
        let len = (before + 1 + run(Self::step_after)).min(self.len());
        Stretch { first: (step + self.len() - before) % self.len(), len }
    }

    /// The steps just before and just after a stretch, where they are written in.
    pub(super) fn bounds(&self, Stretch { first, len }: Stretch) -> [Option<usize>; 2] {
        let bounds = [self.step_before(first, 1), self.step_after(first, len)];
        bounds.map(|step| step.filter(|&step| !self.missing().contains(step)))
    }

    /// Every whole run of two or more missing steps, the shortest first. The easy rules say all
    /// there is to say about a run of one.
    pub(super) fn stretches(&self) -> Vec<Stretch> {
        let firsts = self.missing() - self.following(self.missing());
        let mut stretches: Vec<_> = firsts.into_iter().map(|at| self.stretch_around(at)).collect();
        stretches.retain(|stretch| stretch.len > 1);
        stretches.sort_by_key(|stretch| stretch.len);
        stretches
    }

    pub(super) fn routes(&self, Stretch { first, len }: Stretch) -> Routes<W> {
        let steps = (first..first + len).map(|step| step % self.len());
        let layers = steps.clone().map(|step| (step, Squares::EMPTY)).collect();
        let mut routes = Routes { steps: steps.collect(), layers, squares: Squares::EMPTY };
        for square in 0..self.len() {
            for step in self.fits(square) & routes.steps {
                let layer = if step < first { step + self.len() } else { step } - first;
                routes.layers[layer].1.insert(square);
                routes.squares.insert(square);
            }
        }
        routes.squares &= self.empty();
        routes
    }

    /// If every route passes `square`, rules all other steps out of it. Tells whether that is news.
    pub(super) fn reserve(&mut self, routes: &Routes<W>, square: usize) -> Result<bool, Impasse> {
        if (self.fits(square) - routes.steps).is_empty() {
            return Ok(false);
        }
        let elsewhere = |&(_, layer): &(usize, Squares<W>)| layer - Squares::only(square);
        let avoiding =
            routes.layers.iter().map(elsewhere).reduce(|at, next| self.onward(at) & next);
        if avoiding.is_some_and(|at| at.is_empty()) {
            self.keep(square, routes.steps)
        } else {
            Ok(false)
        }
    }

    /// If no other steps fit `square`, rules out what lies on no route that passes it. Tells whether
    /// that is news.
    pub(super) fn detour(&mut self, routes: &Routes<W>, square: usize) -> Result<bool, Impasse> {
        if !(self.fits(square) - routes.steps).is_empty() {
            return Ok(false);
        }
        let having_passed = |at: &mut Squares<W>, &(_, layer): &(usize, Squares<W>)| {
            *at = (self.onward(*at) | Squares::only(square)) & layer;
            Some(*at)
        };
        let after: Vec<_> = routes.layers.iter().scan(Squares::EMPTY, having_passed).collect();
        let before: Vec<_> =
            routes.layers.iter().rev().scan(Squares::EMPTY, having_passed).collect();
        let mut is_news = false;
        for ((&(step, layer), after), before) in
            routes.layers.iter().zip(after).zip(before.into_iter().rev())
        {
            for astray in layer - after - before {
                is_news |= self.keep(astray, self.fits(astray) - Steps::only(step))?;
            }
        }
        Ok(is_news)
    }

    /// The squares one move from any of `squares`.
    fn onward(&self, squares: Squares<W>) -> Squares<W> {
        squares.into_iter().fold(Squares::EMPTY, |onward, square| onward | self.open(square))
    }
}
