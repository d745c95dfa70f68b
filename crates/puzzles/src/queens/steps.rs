//! Backtracking row by row and column by column, one step at a time.

use std::collections::BTreeSet;
use std::iter::FusedIterator;

use grid::Pos;

use super::attacks::AttackedLines;
use super::puzzle::Queens;
use crate::control::{Booking, BudgetedVec, Pacer, bytes_of};
use crate::error::Stop;
use crate::step::Step;

/// What a new queen keeps away from: the three stages of the usual exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Avoid {
    /// No other queen, so that all fill the first column.
    Nothing,
    /// Columns that have a queen, so that all fill a diagonal.
    Columns,
    /// Every square that a queen attacks: the real puzzle.
    #[default]
    Attacks,
}

/// The steps of a [`QueensWalk`](crate::QueensWalk), worked out one at a time.
///
/// The given queens come first, and are never taken back. The search goes on after
/// [`Step::Solved`], and ends when it has tried everything. One that avoids less than attacks
/// ends with [`Step::Filled`] instead.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct QueensSteps {
    given: Vec<Pos>,
    open_rows: BudgetedVec<usize>,
    blocked: BTreeSet<Pos>,
    avoid: Avoid,
    attacks: AttackedLines,
    queens: Vec<Pos>,
    latest: Option<Step>,
    _booking: Booking,
}

impl QueensSteps {
    /// The puzzle must be valid.
    pub(super) fn new(puzzle: &Queens, pacer: &mut Pacer) -> Result<Self, Stop> {
        let Queens { n, ref given, ref blocked, .. } = *puzzle;
        let _booking = pacer.memory().book(bytes_of::<Pos>(n + given.len() + blocked.len()))?;
        let mut given_rows = given.iter().map(|queen| queen.row).peekable();
        let open_rows = (0..n).filter(|row| given_rows.next_if_eq(row).is_none());
        Ok(Self {
            given: given.iter().copied().collect(),
            open_rows: BudgetedVec::collect(n - given.len(), open_rows, pacer)?,
            blocked: blocked.clone(),
            avoid: Avoid::Attacks,
            attacks: AttackedLines::none(n, pacer)?,
            queens: Vec::with_capacity(n),
            latest: None,
            _booking,
        })
    }

    pub(super) fn avoiding(self, avoid: Avoid) -> Self {
        Self { avoid, ..self }
    }

    /// The queens that stand after the latest step, in the order they were placed.
    #[must_use]
    pub fn queens(&self) -> &[Pos] {
        &self.queens
    }

    /// Those of the [`queens`](Self::queens) that were not given.
    fn searched(&self) -> &[Pos] {
        self.queens.get(self.given.len()..).unwrap_or_default()
    }

    /// Whether the latest queen was not given, and some rows are still open.
    pub(super) fn has_choices_below(&self) -> bool {
        (1..self.open_rows.len()).contains(&self.searched().len())
    }

    /// Takes the latest queen back, as if all below her had been tried.
    pub(super) fn skip_branch(&mut self) {
        if let Some(&queen) = self.searched().last() {
            self.take(Step::TakeBack(queen));
        }
    }

    fn choose(&self) -> Option<Step> {
        if let Some(&queen) = self.given.get(self.queens.len()) {
            return Some(Step::Place(queen));
        }
        let back = self.searched().last().copied().map(Step::TakeBack);
        let Some(&row) = self.open_rows.get(self.searched().len()) else {
            return match (self.latest, self.avoid) {
                (Some(Step::Solved), _) => back,
                (Some(Step::Filled), _) => None,
                (_, Avoid::Attacks) => Some(Step::Solved),
                (_, Avoid::Nothing | Avoid::Columns) => Some(Step::Filled),
            };
        };
        let mut col = if let Some(Step::TakeBack(tried)) = self.latest { tried.col + 1 } else { 0 };
        while let Some(square) = self.next_allowed(Pos::new(row, col)) {
            if !self.blocked.contains(&square) {
                return Some(Step::Place(square));
            }
            col = square.col + 1;
        }
        back
    }

    /// The first square of the row, from this one on, that is not to be avoided.
    fn next_allowed(&self, from: Pos) -> Option<Pos> {
        match self.avoid {
            Avoid::Nothing => (from.col < self.given.len() + self.open_rows.len()).then_some(from),
            Avoid::Columns => self.attacks.next_in_free_column(from),
            Avoid::Attacks => self.attacks.next_safe(from),
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Place(square) => {
                self.attacks.toggle(square);
                self.queens.push(square);
            }
            Step::TakeBack(square) => {
                self.attacks.toggle(square);
                self.queens.pop();
            }
            Step::Solved | Step::Stuck | Step::Filled => {}
        }
        self.latest = Some(step);
    }
}

impl Iterator for QueensSteps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.choose().inspect(|&step| self.take(step))
    }
}

impl FusedIterator for QueensSteps {}
