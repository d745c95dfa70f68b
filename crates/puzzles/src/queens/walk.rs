//! The classroom algorithm for queens: backtracking, row by row and column by column.

use std::collections::BTreeSet;
use std::iter::FusedIterator;

use bitvec::vec::BitVec;
use grid::Pos;

use super::puzzle::Queens;
use crate::control::{Control, Meter, Pacer};
use crate::error::{Error, Reason, at_most};
use crate::geometry::{LineKind, LineNumbering};
use crate::placement::Placement;
use crate::step::Step;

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
        let Queens { n, ref given, ref blocked, fundamental, seed } = self.0;
        at_most("the number of queens to walk", n as u64, Self::MAX_N as u64)?;
        self.0.validate()?;
        if seed.is_some() || fundamental {
            let first = if fundamental { "fundamental solutions" } else { "a seed" };
            return Err(Error::Conflict { first, second: "a classroom method" });
        }
        let given_rows: BTreeSet<usize> = given.iter().map(|queen| queen.row).collect();
        let lines = LineNumbering::new(LineKind::QUEEN, self.0.size(), 0);
        Ok(QueensSteps {
            n,
            given: given.iter().copied().collect(),
            open_rows: (0..n).filter(|row| !given_rows.contains(row)).collect(),
            blocked: blocked.clone(),
            attacked: BitVec::repeat(false, lines.end()),
            lines,
            queens: Vec::new(),
            latest: None,
        })
    }

    /// Walks to the first solution. The time is exponential, and is long from about n = 30.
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
        self.steps().map(WalkedPlacements)
    }

    /// [`solutions`](Self::solutions) within limits, which hold for the whole list.
    ///
    /// # Errors
    ///
    /// Those of [`steps`](Self::steps). A limit shows as a last item, [`Error::Stopped`].
    pub fn solutions_with(&self, control: &Control) -> Result<TryWalkedPlacements, Error> {
        let pacer = Meter::start(control)?.pacer();
        Ok(TryWalkedPlacements { steps: Some(self.steps()?), pacer })
    }
}

/// The steps of a [`QueensWalk`], worked out one at a time.
///
/// The given queens come first, and are never taken back. The search goes on after
/// [`Step::Solved`], and ends when it has tried everything.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct QueensSteps {
    n: usize,
    given: Vec<Pos>,
    open_rows: Vec<usize>,
    blocked: BTreeSet<Pos>,
    lines: LineNumbering<4>,
    /// One bit for each of the `lines`.
    attacked: BitVec,
    queens: Vec<Pos>,
    latest: Option<Step>,
}

impl QueensSteps {
    /// The queens that stand after the latest step, in the order they were placed.
    #[must_use]
    pub fn queens(&self) -> &[Pos] {
        &self.queens
    }

    fn choose(&self) -> Option<Step> {
        let Some(searched) = self.queens.len().checked_sub(self.given.len()) else {
            return Some(Step::Place(self.given[self.queens.len()]));
        };
        let back = self.queens.last().filter(|_| searched > 0).copied().map(Step::TakeBack);
        let Some(&row) = self.open_rows.get(searched) else {
            return if self.latest == Some(Step::Solved) { back } else { Some(Step::Solved) };
        };
        let first_col =
            if let Some(Step::TakeBack(tried)) = self.latest { tried.col + 1 } else { 0 };
        let mut squares = (first_col..self.n).map(|col| Pos::new(row, col));
        squares.find(|&square| self.is_open(square)).map(Step::Place).or(back)
    }

    fn is_open(&self, square: Pos) -> bool {
        self.lines.through(square).iter().all(|&line| !self.attacked[line])
            && !self.blocked.contains(&square)
    }

    fn mark(&mut self, square: Pos, attacked: bool) {
        for line in self.lines.through(square) {
            self.attacked.set(line, attacked);
        }
    }

    fn placement(&self) -> Placement {
        let mut columns = vec![0; self.n];
        for queen in &self.queens {
            columns[queen.row] = queen.col;
        }
        Placement::from_columns(columns)
    }
}

impl Iterator for QueensSteps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.choose()?;
        match step {
            Step::Place(square) => {
                self.mark(square, true);
                self.queens.push(square);
            }
            Step::TakeBack(square) => {
                self.mark(square, false);
                self.queens.pop();
            }
            Step::Solved | Step::Stuck => {}
        }
        self.latest = Some(step);
        self.latest
    }
}

impl FusedIterator for QueensSteps {}

/// The solutions that a walk finds, in its order. Made by [`QueensWalk::solutions`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct WalkedPlacements(QueensSteps);

impl Iterator for WalkedPlacements {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        self.0.find(|&step| step == Step::Solved).map(|_| self.0.placement())
    }
}

impl FusedIterator for WalkedPlacements {}

/// The solutions that a walk finds, in its order. It ends after an error.
///
/// Made by [`QueensWalk::solutions_with`].
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct TryWalkedPlacements {
    /// `None` once a limit has ended the walk.
    steps: Option<QueensSteps>,
    pacer: Pacer,
}

impl Iterator for TryWalkedPlacements {
    type Item = Result<Placement, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let steps = self.steps.as_mut()?;
        loop {
            let step = steps.next()?;
            if let Err(stop) = self.pacer.spend(steps.n as u64) {
                self.steps = None;
                return Some(Err(stop.into()));
            }
            if step == Step::Solved {
                return Some(Ok(steps.placement()));
            }
        }
    }
}

impl FusedIterator for TryWalkedPlacements {}
