//! A tour puzzle, checked and put in the one form that the methods use.

use std::collections::{BTreeMap, BTreeSet};

use grid::{Pos, Size};

use super::puzzle::KnightsTour;
use crate::engine::Gap;
use crate::error::{Error, Reason, at_least, at_most, on_board};
use crate::geometry::{Colour, Colouring, Leaper};

/// A puzzle with no bad input in it.
#[derive(Clone, Debug)]
pub(crate) struct Conditions {
    pub(crate) size: Size,
    pub(crate) leaper: Leaper,
    pub(crate) closed: bool,
    pub(crate) holes: BTreeSet<Pos>,
    /// The number of free squares, and so of steps. At least 1.
    pub(crate) len: u64,
    /// The start, end, moves and clues alike: the square of each step that is given, from 1.
    /// The squares are free and all differ.
    pub(crate) pinned: BTreeMap<u64, Pos>,
    pub(crate) seed: Option<u64>,
}

impl Conditions {
    /// Fails with bad input, or with "impossible" if a move made contradicts the end or a clue:
    /// that is a game lost, not a puzzle misstated.
    pub(crate) fn of(puzzle: &KnightsTour) -> Result<Self, Error> {
        let mut conditions = Self::of_board(puzzle)?;
        let ends = [(puzzle.start, 1), (puzzle.end, conditions.len)];
        let ends = ends.into_iter().filter_map(|(square, step)| Some((square?, step)));
        let mut step_of = BTreeMap::new();
        for (square, step) in ends.chain(puzzle.clues.iter().copied()) {
            conditions.pin(square, step, &mut step_of)?;
        }

        let visited: Vec<Pos> = puzzle.visited().collect();
        conditions.check_walk(&visited)?;
        for (step, square) in (1..).zip(visited) {
            if *conditions.pinned.entry(step).or_insert(square) != square
                || step_of.get(&square).is_some_and(|&given| given != step)
            {
                return Err(Reason::MoveAgainstClue { square, step }.into());
            }
        }
        Ok(conditions)
    }

    /// The board, the piece and the seed, with no step pinned.
    pub(crate) fn of_board(puzzle: &KnightsTour) -> Result<Self, Error> {
        let &KnightsTour { size, leaper, closed, seed, ref holes, .. } = puzzle;
        at_most("the number of rows", size.rows as u64, KnightsTour::MAX_SIDE as u64)?;
        at_most("the number of columns", size.cols as u64, KnightsTour::MAX_SIDE as u64)?;
        at_least("the leaper's longer leg", leaper.long() as u64, 1)?;
        holes.iter().try_for_each(|&hole| on_board(hole, size))?;
        let len = size.rows as u64 * size.cols as u64 - holes.len() as u64;
        if len == 0 {
            return Err(Error::NoFreeSquare { size });
        }
        Ok(Self { size, leaper, closed, holes: holes.clone(), len, pinned: BTreeMap::new(), seed })
    }

    pub(crate) fn start(&self) -> Option<Pos> {
        self.pinned.get(&1).copied()
    }

    pub(crate) fn end(&self) -> Option<Pos> {
        self.pinned.get(&self.len).copied()
    }

    /// Whether the solutions are undirected cycles, and not directed paths.
    pub(crate) fn wants_cycles(&self) -> bool {
        self.closed && self.pinned.is_empty()
    }

    /// The squares of the board, holes included.
    pub(crate) fn area(&self) -> u64 {
        self.size.rows as u64 * self.size.cols as u64
    }

    /// The runs of steps that are not given, in the order of the tour. A gap's slot is the step
    /// before it, and a side with no square is an end of the tour. `None` if two given steps in a
    /// row are not a move apart.
    ///
    /// A closed tour's last step is followed by its first, so a gap may run over the end.
    pub(crate) fn gaps(&self) -> Option<Vec<Gap<Option<Pos>>>> {
        let has_ends = !self.closed || self.pinned.is_empty();
        let pins = self.pinned.iter().map(|(&step, &square)| (step as usize, Some(square)));
        let pins = has_ends.then_some((0, None)).into_iter().chain(pins);
        let mut gaps = Vec::new();
        for gap in Gap::after_each(pins, self.len as usize + usize::from(has_ends)) {
            if !gap.is_empty() {
                gaps.push(gap);
            } else if gap.from.zip(gap.to).is_some_and(|(from, to)| !self.leaper.connects(from, to))
            {
                return None;
            }
        }
        Some(gaps)
    }

    /// The colour of step 1, under the piece's own [`Colouring`]. It follows from any given step.
    /// Otherwise it is the commoner among the free `squares`, and light in a tie.
    pub(crate) fn first_colour(&self, squares: &[Pos]) -> Colour {
        let colouring = Colouring::of(self.leaper);
        if let Some((step, &square)) = self.pinned.first_key_value() {
            return colouring.colour(square).after(step - 1);
        }
        let dark = squares.iter().filter(|&&square| colouring.colour(square) == Colour::Dark);
        if 2 * dark.count() > squares.len() { Colour::Dark } else { Colour::Light }
    }

    pub(crate) fn check_free(&self, square: Pos) -> Result<(), Error> {
        on_board(square, self.size)?;
        if self.holes.contains(&square) { Err(Error::NotFree { square }) } else { Ok(()) }
    }

    /// Checks that `squares` are free, all differ, and follow each other by one move.
    pub(crate) fn check_walk(&self, squares: &[Pos]) -> Result<(), Error> {
        let mut step_of = BTreeMap::new();
        let mut previous = None;
        for (step, &to) in (1..).zip(squares) {
            self.check_free(to)?;
            if let Some(first) = step_of.insert(to, step) {
                return Err(Error::RepeatedSquare { square: to, first, second: step });
            }
            if let Some(from) = previous.replace(to)
                && !self.leaper.connects(from, to)
            {
                return Err(Error::IllegalMove { step, from, to });
            }
        }
        Ok(())
    }

    fn pin(
        &mut self,
        square: Pos,
        step: u64,
        step_of: &mut BTreeMap<Pos, u64>,
    ) -> Result<(), Error> {
        self.check_free(square)?;
        if !(1..=self.len).contains(&step) {
            return Err(Error::StepOutOfRange { square, step, last: self.len });
        }
        if let Some(other) = step_of.insert(square, step).filter(|&other| other != step) {
            let (first, second) = (other.min(step), other.max(step));
            return Err(Error::RepeatedSquare { square, first, second });
        }
        match self.pinned.insert(step, square) {
            Some(first) if first != square => {
                Err(Error::RepeatedStep { step, first, second: square })
            }
            _ => Ok(()),
        }
    }
}
