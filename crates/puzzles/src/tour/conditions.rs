//! A tour puzzle, checked and put in the one form that the methods use.

use std::collections::{BTreeMap, BTreeSet};

use grid::{Pos, Size, Symmetry};

use super::puzzle::KnightsTour;
use crate::engine::Gap;
use crate::error::{Error, Reason, at_least, at_most, on_board};
use crate::geometry::{Colour, Colouring, Leapers, SymmetryGroup, Turn};

/// A puzzle with no bad input in it.
#[derive(Clone, Debug)]
pub(crate) struct Conditions {
    pub(crate) size: Size,
    pub(crate) leapers: Leapers,
    pub(crate) closed: bool,
    pub(crate) holes: BTreeSet<Pos>,
    /// The number of free squares, and so of steps. At least 1.
    pub(crate) len: u64,
    /// The start, end, moves and clues alike: the square of each step that is given, from 1.
    /// The squares are free and all differ.
    pub(crate) pinned: BTreeMap<u64, Pos>,
    pub(crate) seed: Option<u64>,
    /// It keeps the board and its holes.
    pub(crate) symmetric: Option<Turn>,
    /// Then every symmetry of the rectangle keeps the holes. Only lists and counts heed it.
    pub(crate) fundamental: bool,
}

/// The colours of a tour's steps, for a piece that changes colour with every move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StepColours {
    pub(crate) colouring: Colouring,
    first: Colour,
}

impl StepColours {
    /// Whether the square has the colour of the step, from 1.
    pub(crate) fn allow(self, square: Pos, step: u64) -> bool {
        self.colouring.colour(square) == self.first.after(step - 1)
    }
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
        if conditions.fundamental && !(conditions.pinned.is_empty() && visited.is_empty()) {
            return Err(Error::Conflict {
                first: "fundamental tours",
                second: "a start, an end, moves or step numbers",
            });
        }
        conditions.check_images(&step_of)?;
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
        let &KnightsTour {
            size, ref leapers, closed, seed, ref holes, symmetric, fundamental, ..
        } = puzzle;
        at_most("the number of rows", size.rows as u64, KnightsTour::MAX_SIDE as u64)?;
        at_most("the number of columns", size.cols as u64, KnightsTour::MAX_SIDE as u64)?;
        at_least("the number of leapers", leapers.as_slice().len() as u64, 1)?;
        at_least("the leaper's longer leg", leapers.first().long() as u64, 1)?;
        holes.iter().try_for_each(|&hole| on_board(hole, size))?;
        let len = size.rows as u64 * size.cols as u64 - holes.len() as u64;
        if len == 0 {
            return Err(Error::NoFreeSquare { size });
        }
        if symmetric == Some(Turn::Quarter) && !size.is_square() {
            return Err(Error::Conflict {
                first: "a quarter turn",
                second: "a board that is not square",
            });
        }
        let needed = size.symmetries().filter(|_| fundamental).chain(symmetric.map(Turn::symmetry));
        for symmetry in needed {
            let mut images =
                holes.iter().filter_map(|&hole| Some((hole, symmetry.apply(hole, size)?)));
            if let Some((hole, image)) = images.find(|(_, image)| !holes.contains(image)) {
                return Err(Error::AsymmetricHole { hole, image });
            }
        }
        let (leapers, holes, pinned) = (leapers.clone(), holes.clone(), BTreeMap::new());
        Ok(Self { size, leapers, closed, holes, len, pinned, seed, symmetric, fundamental })
    }

    /// The symmetries that each solution must have, unless that is only the identity.
    pub(crate) fn group(&self) -> Option<SymmetryGroup> {
        self.symmetric.map(|turn| SymmetryGroup::TRIVIAL.with(turn.symmetry()))
    }

    /// Bad input for a task that knows nothing of symmetry, if the puzzle asks for any.
    pub(crate) fn refuse_symmetry(&self, task: &'static str) -> Result<(), Error> {
        match (self.symmetric, self.fundamental) {
            (None, false) => Ok(()),
            (Some(_), _) => Err(Error::Conflict { first: "symmetric tours", second: task }),
            (None, true) => Err(Error::Conflict { first: "fundamental tours", second: task }),
        }
    }

    pub(crate) fn start(&self) -> Option<Pos> {
        self.pinned.get(&1).copied()
    }

    pub(crate) fn end(&self) -> Option<Pos> {
        self.pinned.get(&self.len).copied()
    }

    /// Whether no step is given but the first and the last.
    pub(crate) fn pins_only_ends(&self) -> bool {
        self.pinned.keys().all(|&step| step == 1 || step == self.len)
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
            } else if gap
                .from
                .zip(gap.to)
                .is_some_and(|(from, to)| !self.leapers.connects(from, to))
            {
                return None;
            }
        }
        Some(gaps)
    }

    /// Which colour each step is on, if the piece has a [`Colouring`].
    ///
    /// That of step 1 follows from any given step. Otherwise it is the commoner among the free
    /// `squares`, and light in a tie.
    pub(crate) fn step_colours(&self, squares: &[Pos]) -> Option<StepColours> {
        let colouring = Colouring::of(&self.leapers)?;
        let is_dark = |square: &&Pos| colouring.colour(**square) == Colour::Dark;
        let first = match self.pinned.first_key_value() {
            Some((step, &square)) => colouring.colour(square).after(step - 1),
            None if 2 * squares.iter().filter(is_dark).count() > squares.len() => Colour::Dark,
            None => Colour::Light,
        };
        Some(StepColours { colouring, first })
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
                && !self.leapers.connects(from, to)
            {
                return Err(Error::IllegalMove { step, from, to });
            }
        }
        Ok(())
    }

    /// A half turn walks an open tour backwards, so each given step decides another.
    fn check_images(&self, step_of: &BTreeMap<Pos, u64>) -> Result<(), Error> {
        if self.closed || self.symmetric != Some(Turn::Half) {
            return Ok(());
        }
        for (&step, &square) in &self.pinned {
            let (image_step, image) = (
                self.len + 1 - step,
                Symmetry::Rotate180.apply(square, self.size).unwrap_or(square),
            );
            if self.pinned.get(&image_step).is_some_and(|&given| given != image)
                || step_of.get(&image).is_some_and(|&given| given != image_step)
            {
                return Err(Error::AsymmetricStep { square, step, image, image_step });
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

/// A cycle as it is listed: from its least square, towards the lesser of that one's neighbours.
pub(crate) fn as_listed_cycle(mut cycle: Vec<Pos>) -> Vec<Pos> {
    let least = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap_or(0);
    cycle.rotate_left(least);
    if cycle[1] > cycle[cycle.len() - 1] {
        cycle[1..].reverse();
    }
    cycle
}
