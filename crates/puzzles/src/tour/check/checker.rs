//! Finding the faults of one claimed tour.

use grid::{Grid, Pos};

use super::report::{TourFault, TourFaultKind as Fault, TourReport};
use super::visits::Visits;
use crate::control::{BudgetedVec, Meter, Pacer, bytes_of};
use crate::error::{Error, Stop};
use crate::notation::{Claimed, Notation, Numbering};
use crate::tour::conditions::Conditions;
use crate::tour::puzzle::KnightsTour;
use crate::tour::symmetric::move_without_image;

/// Every step in here is in the writer's numbering.
pub(crate) struct TourChecker {
    conditions: Conditions,
    /// Whether the puzzle itself is closed, whatever the writer claims.
    has_closed_diagram: bool,
    notation: Notation,
    first_step: u64,
    last_step: u64,
    faults: BudgetedVec<TourFault>,
    pacer: Pacer,
}

impl TourChecker {
    pub(crate) fn new(
        puzzle: &KnightsTour,
        notation: Notation,
        numbering: Numbering,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let conditions = Conditions::of(puzzle)?;
        let first_step = numbering.first();
        let last_step = conditions.len - 1 + first_step;
        Ok(Self {
            has_closed_diagram: conditions.closed,
            conditions,
            notation,
            first_step,
            last_step,
            faults: meter.memory().vec(),
            pacer: meter.pacer(),
        })
    }

    /// Holds the writer to a claim that the tour is closed.
    pub(crate) fn require_closed(&mut self) {
        self.conditions.closed = true;
    }

    pub(crate) fn note(&mut self, kind: Fault) -> Result<(), Stop> {
        self.faults.push(TourFault { kind, notation: self.notation })
    }

    /// The steps in a list of `len` squares. One that comes back to its start after a whole tour
    /// claims to be closed, and its last square is no step.
    pub(crate) fn steps_in_list(
        &mut self,
        len: usize,
        ends_on_start: impl FnOnce() -> bool,
    ) -> usize {
        let is_closed =
            self.conditions.len >= 3 && len as u64 == self.conditions.len + 1 && ends_on_start();
        self.conditions.closed |= is_closed;
        len - usize::from(is_closed)
    }

    /// There are `len` of the `squares`.
    pub(crate) fn list(
        mut self,
        squares: impl Iterator<Item = Claimed>,
        len: usize,
    ) -> Result<TourReport, Stop> {
        let mut visits = Visits::new(self.conditions.size, len, self.pacer.memory())?;
        let (mut start, mut previous, mut covered) = (None, None, 0);
        let mut path = self.pacer.memory().vec();
        for (step, claimed) in (self.first_step..).zip(squares) {
            self.pacer.spend(1)?;
            match claimed {
                Claimed::Off(ref written) => {
                    let (written, size) = (written.to_string(), self.conditions.size);
                    self.note(Fault::OffBoard { step, written, size })?;
                }
                Claimed::On(square) => {
                    self.check_move(step, previous.as_slice(), &[square])?;
                    self.check_square(step, square)?;
                    if self.conditions.symmetric.is_some() {
                        path.push(square)?;
                    }
                    match visits.record(square, step) {
                        Some(first) => {
                            self.note(Fault::RepeatedSquare { square, first, second: step })?;
                        }
                        None => covered += u64::from(!self.is_hole(square)),
                    }
                }
            }
            previous = claimed.square();
            start = if step == self.first_step { previous } else { start };
        }
        self.check_cover(covered, |square| visits.contains(square))?;
        let is_whole = len as u64 == self.conditions.len;
        self.finish(start.zip(previous).filter(|_| is_whole), &path)
    }

    /// Also gives the squares that have a step, in the order of their steps.
    pub(crate) fn table<T>(
        mut self,
        table: &Grid<T>,
        number: impl Fn(&T) -> Option<u64>,
    ) -> Result<(TourReport, Vec<Pos>), Stop> {
        let size = table.size();
        let zero_is_a_step =
            |square| self.first_step == 0 && self.conditions.check_free(square).is_ok();
        let step_at =
            |square| number(&table[square]).filter(|&step| step > 0 || zero_is_a_step(square));
        let mut steps = self.pacer.memory().vec();
        steps.reserve(size.positions().filter_map(step_at).count())?;
        for (index, square) in size.positions().enumerate() {
            step_at(square).map_or(Ok(()), |step| steps.push((step, index)))?;
        }
        self.pacer.spend(table.len() as u64)?;
        steps.sort_unstable();

        let square_of = |(_, index): (u64, usize)| Pos::new(index / size.cols, index % size.cols);
        let mut ends = None;
        if size == self.conditions.size {
            ends = self.check_steps(&steps, square_of)?;
            let covered = steps.iter().filter(|&&step| !self.is_hole(square_of(step))).count();
            let first_step = self.first_step;
            self.check_cover(covered as u64, |square| number(&table[square]) >= Some(first_step))?;
        } else {
            self.note(Fault::WrongSize { found: size, wanted: self.conditions.size })?;
        }
        // The squares take the place of the steps, with no second buffer.
        let path: Vec<Pos> = steps.into_vec().into_iter().map(square_of).collect();
        Ok((self.finish(ends, &path)?, path))
    }

    /// `steps` are a table's, sorted. Gives the squares of the first step and the last.
    fn check_steps(
        &mut self,
        steps: &[(u64, usize)],
        square_of: impl Fn((u64, usize)) -> Pos,
    ) -> Result<Option<(Pos, Pos)>, Stop> {
        let (in_range, too_large) =
            steps.split_at(steps.partition_point(|&(step, _)| step <= self.last_step));
        let (mut start, mut end) = (None, None);
        let (mut previous, mut here) = (Vec::new(), Vec::new());
        let (mut expected, mut repeats) = (self.first_step, self.pacer.memory().empty_booking());
        for same_step in in_range.chunk_by(|a, b| a.0 == b.0) {
            self.pacer.spend(same_step.len() as u64)?;
            if same_step.len() > 1 {
                repeats.grow(2 * bytes_of::<Pos>(same_step.len()))?;
            }
            let step = same_step[0].0;
            here.clear();
            here.extend(same_step.iter().copied().map(&square_of));
            if step > expected {
                self.note(Fault::MissingSteps { first: expected, last: step - 1 })?;
            } else {
                self.check_move(step, &previous, &here)?;
            }
            here.iter().try_for_each(|&square| self.check_square(step, square))?;
            match *here {
                [square] => {
                    start = start.or((step == self.first_step).then_some(square));
                    end = (step == self.last_step).then_some(square);
                }
                _ => self.note(Fault::RepeatedStep { step, squares: here.clone() })?,
            }
            expected = step + 1;
            std::mem::swap(&mut previous, &mut here);
        }
        if expected <= self.last_step {
            self.note(Fault::MissingSteps { first: expected, last: self.last_step })?;
        }
        for &cell @ (step, _) in too_large {
            self.note(Fault::StepTooLarge { step, square: square_of(cell), last: self.last_step })?;
        }
        Ok(start.zip(end))
    }

    fn is_hole(&self, square: Pos) -> bool {
        self.conditions.holes.contains(&square)
    }

    /// A repeated number may be meant for any of its squares, so one legal move is enough.
    fn check_move(&mut self, step: u64, from: &[Pos], to: &[Pos]) -> Result<(), Stop> {
        // Two repeated numbers in a row are faults already, and pairing them would be quadratic.
        if from.len().min(to.len()) != 1 {
            return Ok(());
        }
        let leapers = &self.conditions.leapers;
        if !from.iter().any(|&from| to.iter().any(|&to| leapers.connects(from, to))) {
            let (leaper, other_leapers) = (leapers.first(), leapers.others().to_vec());
            self.note(Fault::IllegalMove {
                step,
                from: from[0],
                to: to[0],
                leaper,
                other_leapers,
            })?;
        }
        Ok(())
    }

    fn check_square(&mut self, step: u64, square: Pos) -> Result<(), Stop> {
        if self.is_hole(square) {
            self.note(Fault::OnHole { step, square })?;
        }
        if let Some(&wanted) = self.conditions.pinned.get(&(step - self.first_step + 1))
            && wanted != square
        {
            self.note(Fault::WrongSquare { step, square, wanted })?;
        }
        Ok(())
    }

    /// `covered` free squares are visited.
    fn check_cover(&mut self, covered: u64, is_visited: impl Fn(Pos) -> bool) -> Result<(), Stop> {
        let count = self.conditions.len - covered;
        if count > 0 {
            let is_left = |square: &Pos| !is_visited(*square) && !self.is_hole(*square);
            let left = self.conditions.size.positions().filter(is_left);
            let squares = left.take(TourReport::MAX_UNVISITED).collect();
            self.note(Fault::Unvisited { count, squares })?;
        }
        Ok(())
    }

    /// `ends` are the squares of the first step and the last, if the claim has both. The whole
    /// `path` is needed only if the puzzle is symmetric.
    fn finish(mut self, ends: Option<(Pos, Pos)>, path: &[Pos]) -> Result<TourReport, Stop> {
        let Conditions { ref leapers, len, closed: must_close, .. } = self.conditions;
        let closed = len >= 3 && ends.is_some_and(|(start, end)| leapers.connects(start, end));
        if must_close && len < 3 {
            self.note(Fault::TooShortToClose)?;
        } else if let Some((start, end)) = ends.filter(|_| must_close && !closed) {
            let (leaper, other_leapers) = (leapers.first(), leapers.others().to_vec());
            self.note(Fault::NotClosed { start, end, leaper, other_leapers })?;
        }
        if let Some(turn) = self.conditions.symmetric.filter(|_| self.faults.is_empty()) {
            let _diagram = self.pacer.memory().book(bytes_of::<[Pos; 2]>(path.len()))?;
            let stray = move_without_image(
                path,
                self.has_closed_diagram,
                self.conditions.size,
                turn.symmetry(),
            );
            stray.map_or(Ok(()), |[from, to]| self.note(Fault::NotSymmetric { from, to, turn }))?;
        }
        Ok(TourReport { faults: self.faults.into_vec(), closed })
    }
}
