//! The classroom algorithm for queens: backtracking, row by row and column by column.

use std::iter::FusedIterator;

use super::lexicographic::Lexicographic;
use super::puzzle::Queens;
use super::steps::{Avoid, QueensSteps};
use crate::control::{Control, Meter, Pacer};
use crate::error::{Error, Reason, at_most};
use crate::placement::{Placement, PlacementSearch, TryPlacements};
use crate::step::Step;

/// Textbook backtracking, set to work on a puzzle. Made by [`Queens::walk`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct QueensWalk {
    puzzle: Queens,
    avoid: Avoid,
}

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
        QueensWalk { puzzle: self.clone(), avoid: Avoid::Attacks }
    }
}

impl QueensWalk {
    /// The largest n that can be walked.
    pub const MAX_N: usize = 1_000_000;

    /// Goes back to an earlier stage of the exercise, whose queens avoid less than each other's
    /// attacks. It has [`steps`](Self::steps) and can [`fill`](Self::fill) the board, but it has no
    /// solutions.
    ///
    /// ```
    /// use puzzles::{Avoid, Queens};
    ///
    /// let walk = Queens::new(4).walk();
    /// assert_eq!(walk.clone().avoid(Avoid::Nothing).fill()?, [0, 0, 0, 0]);
    /// assert_eq!(walk.clone().avoid(Avoid::Columns).fill()?, [0, 1, 2, 3]);
    /// assert_eq!(walk.avoid(Avoid::Attacks).fill()?, [1, 3, 0, 2]);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub const fn avoid(mut self, avoid: Avoid) -> Self {
        self.avoid = avoid;
        self
    }

    /// The column of each row's queen, when every row first has one.
    ///
    /// # Errors
    ///
    /// Those of [`steps`](Self::steps), and [`Error::Impossible`].
    pub fn fill(&self) -> Result<Vec<usize>, Error> {
        self.fill_with(&Control::new())
    }

    /// [`fill`](Self::fill) within limits.
    ///
    /// # Errors
    ///
    /// Those of [`fill`](Self::fill), and [`Error::Stopped`].
    pub fn fill_with(&self, control: &Control) -> Result<Vec<usize>, Error> {
        if self.avoid == Avoid::Attacks {
            return Ok(self.run_with(control)?.columns().to_vec());
        }
        let (pacer, n) = (&mut self.begin(&Meter::start(control)?)?, self.puzzle.n);
        let mut steps = QueensSteps::new(&self.puzzle, pacer)?.avoiding(self.avoid);
        while steps.next().ok_or(Reason::Exhausted)? != Step::Filled {
            pacer.spend(1 + n as u64 / 1024)?;
        }
        let mut columns = vec![0; n];
        steps.queens().iter().for_each(|queen| columns[queen.row] = queen.col);
        Ok(columns)
    }

    /// Every step in textbook order, for a caller who wants to watch. Each takes O(n) time.
    ///
    /// # Errors
    ///
    /// Bad input, which here includes a seed, fundamental solutions, toroidal, leaping or symmetric
    /// queens, and n past [`MAX_N`](Self::MAX_N).
    pub fn steps(&self) -> Result<QueensSteps, Error> {
        let pacer = &mut self.begin(&Meter::unlimited())?;
        Ok(QueensSteps::new(&self.puzzle, pacer)?.avoiding(self.avoid))
    }

    /// The first solution that the [`steps`](Self::steps) reach.
    ///
    /// Nobody sees them, so branches without a solution are skipped. The time is still
    /// exponential: a fraction of a second at n = 30, and long from about n = 34.
    ///
    /// # Errors
    ///
    /// Those of [`solutions`](Self::solutions), and [`Error::Impossible`].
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
    /// Those of [`steps`](Self::steps), and a walk that [avoids](Self::avoid) less than attacks.
    pub fn solutions(&self) -> Result<WalkedPlacements, Error> {
        Ok(WalkedPlacements(self.search(&mut self.begin(&Meter::unlimited())?)?))
    }

    /// [`solutions`](Self::solutions) within limits, which hold for the whole list.
    ///
    /// # Errors
    ///
    /// Those of [`solutions`](Self::solutions), and [`Error::Stopped`] at a limit. A limit met
    /// later is the list's last item.
    pub fn solutions_with(&self, control: &Control) -> Result<TryWalkedPlacements, Error> {
        let mut pacer = self.begin(&Meter::start(control)?)?;
        let search = self.search(&mut pacer)?;
        Ok(TryWalkedPlacements { placements: TryPlacements::new(search, pacer) })
    }

    fn search(&self, pacer: &mut Pacer) -> Result<Lexicographic, Error> {
        if self.avoid != Avoid::Attacks {
            let first = "a walk that avoids less than attacks";
            return Err(Error::Conflict { first, second: "finding solutions" });
        }
        Ok(Lexicographic::new(&self.puzzle, pacer)?)
    }

    fn begin(&self, meter: &Meter) -> Result<Pacer, Error> {
        let (Queens { n, fundamental, seed, .. }, mut pacer) = (&self.puzzle, meter.pacer());
        at_most("the number of queens to walk", *n as u64, Self::MAX_N as u64)?;
        self.puzzle.validate_with(&mut pacer)?;
        self.puzzle.refuse_variant("a classroom method")?;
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
