//! The classroom algorithm for queens: backtracking, row by row and column by column.

use std::iter::FusedIterator;

use super::lexicographic::Lexicographic;
use super::puzzle::Queens;
use super::steps::QueensSteps;
use crate::control::{Control, Meter, Pacer};
use crate::error::{Error, Reason, at_most};
use crate::placement::{Placement, PlacementSearch, TryPlacements};

/// Textbook backtracking, set to work on a puzzle. Made by [`Queens::walk`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct QueensWalk(Queens);

impl Queens {
    /// Sets textbook backtracking to work on this puzzle: rows from the top, and in each the
    /// columns from the left. To get a placement, [`solve`](Self::solve) is far quicker.
    ///
    /// ```
    /// use puzzles::{Queens, Step};
    ///
    /// let walk = Queens::new(8).walk();
    /// assert_eq!(walk.run()?.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
    /// assert_eq!(walk.steps()?.filter(|&step| step == Step::Solved).count(), 92);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn walk(&self) -> QueensWalk {
        QueensWalk(self.clone())
    }
}

impl QueensWalk {
    /// The largest n that can be walked.
    pub const MAX_N: usize = 1_000_000;

    /// Every step in textbook order, for a caller who wants to watch. Each takes O(n) time.
    ///
    /// # Errors
    ///
    /// Bad input, which here includes a seed, fundamental solutions, and n past
    /// [`MAX_N`](Self::MAX_N).
    pub fn steps(&self) -> Result<QueensSteps, Error> {
        let pacer = &mut self.begin(&Meter::unlimited())?;
        Ok(QueensSteps::new(&self.0, pacer)?)
    }

    /// The first solution that the [`steps`](Self::steps) reach.
    ///
    /// Nobody sees them, so branches without a solution are skipped. The time is still
    /// exponential: a fraction of a second at n = 30, and long from about n = 34.
    ///
    /// # Errors
    ///
    /// Those of [`steps`](Self::steps), and [`Error::Impossible`].
    pub fn run(&self) -> Result<Placement, Error> {
        self.run_with(&Control::new())
    }

    /// [`run`](Self::run) within limits.
    ///
    /// # Errors
    ///
    /// Those of [`run`](Self::run), and [`Error::Stopped`].
    pub fn run_with(&self, control: &Control) -> Result<Placement, Error> {
        self.solutions_with(control)?.next().unwrap_or(Err(Reason::Exhausted.into()))
    }

    /// Every solution, lazily and in lexicographic order.
    ///
    /// # Errors
    ///
    /// Those of [`steps`](Self::steps).
    pub fn solutions(&self) -> Result<WalkedPlacements, Error> {
        let pacer = &mut self.begin(&Meter::unlimited())?;
        Ok(WalkedPlacements(Lexicographic::new(&self.0, pacer)?))
    }

    /// [`solutions`](Self::solutions) within limits, which hold for the whole list.
    ///
    /// # Errors
    ///
    /// Those of [`steps`](Self::steps), and [`Error::Stopped`] at a limit. A limit met later is
    /// the list's last item.
    pub fn solutions_with(&self, control: &Control) -> Result<TryWalkedPlacements, Error> {
        let mut pacer = self.begin(&Meter::start(control)?)?;
        let search = Lexicographic::new(&self.0, &mut pacer)?;
        Ok(TryWalkedPlacements { placements: TryPlacements::new(search, pacer) })
    }

    fn begin(&self, meter: &Meter) -> Result<Pacer, Error> {
        let (Queens { n, fundamental, seed, .. }, mut pacer) = (&self.0, meter.pacer());
        at_most("the number of queens to walk", *n as u64, Self::MAX_N as u64)?;
        self.0.validate_with(&mut pacer)?;
        if seed.is_some() || *fundamental {
            let first = if *fundamental { "fundamental solutions" } else { "a seed" };
            return Err(Error::Conflict { first, second: "a classroom method" });
        }
        Ok(pacer)
    }
}

/// The solutions that a walk finds, in its order. Made by [`QueensWalk::solutions`].
///
/// # Panics
///
/// Like any collection, if the system runs out of memory along the way.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct WalkedPlacements(Lexicographic);

impl Iterator for WalkedPlacements {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        // A pacer of its own, which could hold a caller's closure, would cost it `UnwindSafe`.
        let next = self.0.next(&mut Meter::unlimited().pacer());
        next.expect("with no limits, only a lack of memory stops a list")
    }
}

impl FusedIterator for WalkedPlacements {}

/// The solutions that a walk finds, in its order. It ends after an error.
///
/// Made by [`QueensWalk::solutions_with`].
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct TryWalkedPlacements {
    placements: TryPlacements,
}

impl Iterator for TryWalkedPlacements {
    type Item = Result<Placement, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.placements.next()
    }
}

impl FusedIterator for TryWalkedPlacements {}
