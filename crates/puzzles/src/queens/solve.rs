//! The questions that are answered with placements: one, all, or whether there is only one.

use super::fundamental::{self, Representatives};
use super::lexicographic::Lexicographic;
use super::puzzle::Queens;
use super::theorems::refute;
use super::{seeded, unordered};
use crate::control::{BudgetedVec, Control, Meter, Pacer, bytes_of};
use crate::error::{Error, Stop, if_possible};
use crate::placement::{Placement, Placements, TryPlacements, Uniqueness, staircases};

impl Queens {
    /// One solution.
    ///
    /// An empty board takes O(n) time and memory, with or without a [seed](Self::seed). So does,
    /// in practice, a large board on which the given queens and blocked squares leave plenty of
    /// room. In general that problem is NP-complete: use [`solve_with`](Self::solve_with) to bound
    /// the time. Which solution is returned may change between releases.
    ///
    /// ```
    /// use puzzles::{Error, Queens};
    ///
    /// let placement = Queens::new(1000).place([(0, 0), (1, 2)]).solve()?;
    /// assert!(placement.contains((1, 2)));
    ///
    /// // These queens leave each other alone, but no solution has all three.
    /// let dead_end = Queens::new(12).place([(0, 0), (1, 2), (5, 7)]);
    /// assert!(matches!(dead_end.solve(), Err(Error::Impossible(_))));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] if there is no solution.
    /// - [`Error::Stopped`] if the default memory limit is too small.
    /// - Bad input: more than [`MAX_N`](Self::MAX_N) queens, a square off the board, given queens
    ///   that attack each other or stand on a blocked square, every square blocked, the leaper (0, 0), or
    ///   [`fundamental`](Self::fundamental) with given queens or blocked squares.
    pub fn solve(&self) -> Result<Placement, Error> {
        self.solve_with(&Control::new())
    }

    /// [`solve`](Self::solve), within the limits of `control`. It runs on the calling thread.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), and [`Error::Stopped`] at any limit.
    pub fn solve_with(&self, control: &Control) -> Result<Placement, Error> {
        let pacer = &mut self.begin(control)?;
        let placement = if let Some(seed) = self.seed {
            refute(self, pacer)?;
            seeded::draw(self, seed, pacer)?
        } else if let Some(placement) = self.by_formula(pacer)? {
            placement
        } else {
            unordered::first(self, pacer)?.0
        };
        Ok(self.as_listed(placement, pacer)?)
    }

    /// Every solution, each once, found as the iterator is advanced.
    ///
    /// The solutions of an empty board come in lexicographic order of their columns. That order
    /// takes a fraction of a second to start at n = 30, and very long
    /// from about n = 34. With a [seed](Self::seed), given queens or blocked squares they come in
    /// no set order and start quickly at any n; neighbours in the list share most of their queens.
    /// [Fundamental](Self::fundamental) solutions are always in lexicographic order. But toroidal,
    /// leaping and symmetric queens have no set order, and their fundamental solutions take memory
    /// for each one listed.
    ///
    /// ```
    /// use puzzles::Queens;
    ///
    /// let mut solutions = Queens::new(8).solutions()?;
    /// assert_eq!(solutions.next().unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
    /// assert_eq!(Queens::new(8).fundamental().solutions()?.count(), 12);
    /// assert_eq!(Queens::new(500).seed(7).solutions()?.take(10).count(), 10);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), except that no solution is an empty list.
    pub fn solutions(&self) -> Result<Placements, Error> {
        Placements::new(|control| self.solutions_with(control))
    }

    /// [`solutions`](Self::solutions), within the limits of `control`. They apply to the whole
    /// list, and the time runs from this call.
    ///
    /// # Errors
    ///
    /// As for [`solutions`](Self::solutions), and [`Error::Stopped`] at any limit. A limit met
    /// later is the list's last item.
    pub fn solutions_with(&self, control: &Control) -> Result<TryPlacements, Error> {
        let mut pacer = self.begin(control)?;
        let is_classic = self.rules().are_classic();
        Ok(if is_classic && self.fundamental {
            TryPlacements::new(Representatives(Lexicographic::new(self, &mut pacer)?), pacer)
        } else if is_classic && self.is_plain() && self.seed.is_none() {
            TryPlacements::new(Lexicographic::new(self, &mut pacer)?, pacer)
        } else {
            TryPlacements::boxed(if_possible(unordered::list(self, &mut pacer))?, pacer)
        })
    }

    /// Whether there is no solution, one, or more. It costs about as much as finding two.
    ///
    /// ```
    /// use puzzles::{Queens, Uniqueness};
    ///
    /// let puzzle = Queens::new(12).place([(2, 5), (5, 9), (11, 2)]);
    /// assert_eq!(puzzle.uniqueness()?, Uniqueness::Unique(puzzle.solve()?));
    /// assert_eq!(Queens::new(3).uniqueness()?, Uniqueness::Unsolvable);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), except that no solution is [`Uniqueness::Unsolvable`].
    pub fn uniqueness(&self) -> Result<Uniqueness, Error> {
        self.uniqueness_with(&Control::new())
    }

    /// [`uniqueness`](Self::uniqueness), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// As for [`uniqueness`](Self::uniqueness), and [`Error::Stopped`] at any limit.
    pub fn uniqueness_with(&self, control: &Control) -> Result<Uniqueness, Error> {
        let mut pacer = self.begin(control)?;
        // Not the lexicographic list, which would never start on a large board.
        let search = if_possible(unordered::solutions(self, &mut pacer))?;
        let solutions = TryPlacements::boxed(search, pacer.clone());
        Uniqueness::of(solutions.map(|placement| Ok(self.as_listed(placement?, &mut pacer)?)))
    }

    fn begin(&self, control: &Control) -> Result<Pacer, Error> {
        let mut pacer = Meter::start(control)?.pacer();
        self.validate_with(&mut pacer)?;
        Ok(pacer)
    }

    /// The formula's placement, if it meets the conditions. Trying it costs little, and a large
    /// part of it, given back as a puzzle, can be very hard to complete by search.
    fn by_formula(&self, pacer: &mut Pacer) -> Result<Option<Placement>, Stop> {
        let Some(columns) = staircases(self.n).filter(|_| self.rules().are_classic()) else {
            return Ok(None);
        };
        let placement =
            Placement::from_columns(BudgetedVec::collect(self.n, columns, pacer)?.into_vec());
        let fits = self.given_queens().all(|queen| placement.contains(queen))
            && !self.blocked_squares().any(|square| placement.contains(square));
        Ok(fits.then_some(placement))
    }

    /// The solution that stands for `placement` in [`solutions`](Self::solutions).
    fn as_listed(&self, placement: Placement, pacer: &mut Pacer) -> Result<Placement, Stop> {
        if self.fundamental {
            let _held = pacer.memory().book(bytes_of::<usize>(self.n))?;
            fundamental::representative(placement.columns(), pacer)
        } else {
            Ok(placement)
        }
    }
}
