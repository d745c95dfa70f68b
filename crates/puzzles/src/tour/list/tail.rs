//! Listing the ways to make the last steps of a tour, on bit masks.

use grid::Pos;

use crate::control::Pacer;
use crate::error::Stop;
use crate::geometry::Colouring;
use crate::tour::conditions::Conditions;

/// A set of the tail's squares.
type Squares = u128;

/// Backtracks over the steps that follow a fixed opening.
#[derive(Clone, Debug)]
pub(super) struct Tail {
    opening: Vec<Pos>,
    /// The squares that the opening leaves.
    squares: Vec<Pos>,
    neighbours: Vec<Squares>,
    /// The squares that each step after the opening may be on.
    allowed: Vec<Squares>,
    unvisited: Squares,
    /// One for the opening's last square, and one for each step since.
    frames: Vec<Frame>,
    /// How many of the first frames have led to a tour.
    fruitful: usize,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    /// Empty for the opening's last square.
    square: Squares,
    untried: Squares,
    /// The neighbours with at most one other way in or out. Each is next, or ends the tour.
    urgent: Squares,
    /// The squares on which the tour may still end.
    ends: Squares,
}

pub(super) enum TailEvent {
    Found,
    Finished,
    /// No tour has turned up for a long time.
    Stalled,
}

impl Tail {
    pub(super) const MAX_STEPS: u64 = Squares::BITS as u64;
    /// About as many steps as one call of the solver costs. The benchmark is `tour_search`.
    const PATIENCE: u32 = 2048;

    /// Starts as if it had just found `path`, whose first `opening` steps stay fixed.
    pub(super) fn new(conditions: &Conditions, mut path: Vec<Pos>, opening: usize) -> Self {
        let squares = path.split_off(opening);
        let select = |test: &dyn Fn(usize) -> bool| {
            (0..squares.len()).filter(|&index| test(index)).fold(0, |set, index| set | 1 << index)
        };
        let around = |from| select(&|index| conditions.leapers.connects(from, squares[index]));
        let neighbours: Vec<Squares> = squares.iter().map(|&square| around(square)).collect();

        let is_pinned = |index| conditions.pinned.contains_key(&((opening + index) as u64 + 1));
        let unpinned = select(&|index| !is_pinned(index));
        let mut allowed: Vec<Squares> = (0..squares.len())
            .map(|index| if is_pinned(index) { 1 << index } else { unpinned })
            .collect();
        if let Some(last) = allowed.last_mut() {
            let colouring = Colouring::of(&conditions.leapers);
            let colour = |index: usize| colouring.map(|colouring| colouring.colour(squares[index]));
            *last &= select(&|index| colour(index) == colour(squares.len() - 1));
            *last &= if conditions.closed { around(path[0]) } else { Squares::MAX };
        }
        for index in (1..squares.len()).rev() {
            allowed[index - 1] &= members(allowed[index]).fold(0, |set, at| set | neighbours[at]);
        }

        let (first_moves, unvisited) = (around(path[opening - 1]), select(&|_| true));
        let frames = Vec::with_capacity(squares.len() + 1);
        let ends = allowed.last().copied().unwrap_or_default();
        let mut tail =
            Self { opening: path, squares, neighbours, allowed, unvisited, frames, fruitful: 0 };
        tail.push(0, first_moves, ends);
        tail.follow(0..tail.squares.len());
        tail
    }

    /// The tour just found.
    pub(super) fn path(&self) -> Vec<Pos> {
        let tail = self.frames[1..].iter().map(|frame| self.squares[index(frame.square)]);
        self.opening.iter().copied().chain(tail).collect()
    }

    pub(super) fn advance(&mut self, pacer: &mut Pacer) -> Result<TailEvent, Stop> {
        let mut steps = 0;
        while let Some(frame) = self.frames.last() {
            if frame.untried == 0 {
                self.truncate(self.frames.len() - 1);
                continue;
            }
            if steps >= Self::PATIENCE && self.frames.len() > self.fruitful {
                pacer.spend(steps.into())?;
                return Ok(TailEvent::Stalled);
            }
            steps += 1;
            self.step_to(index(frame.untried));
            if self.unvisited == 0 {
                self.fruitful = self.frames.len();
                pacer.spend(u64::from(steps) + (self.opening.len() + self.squares.len()) as u64)?;
                return Ok(TailEvent::Found);
            }
        }
        Ok(TailEvent::Finished)
    }

    /// After a stall, the numbered steps that lead into the widest branch with no tour so far.
    pub(super) fn fruitless_branch(&self) -> impl Iterator<Item = (u64, Pos)> {
        let frames = self.frames[1..=self.fruitful].iter();
        let squares = frames.map(|frame| self.squares[index(frame.square)]);
        (self.opening.len() as u64 + 1..).zip(squares)
    }

    /// Leaves that branch, or starts it afresh from a tour in it. Returns whether there was one.
    pub(super) fn replace_fruitless_branch(&mut self, path: Option<&[Pos]>) -> bool {
        self.truncate(self.fruitful);
        let Some(path) = path else { return false };
        let rest = &path[self.opening.len() + self.fruitful - 1..];
        let index_of = |square| self.squares.iter().position(|other| other == square);
        let indices: Vec<usize> = rest.iter().filter_map(index_of).collect();
        self.follow(indices);
        true
    }

    fn follow(&mut self, rest_of_tour: impl IntoIterator<Item = usize>) {
        rest_of_tour.into_iter().for_each(|index| self.step_to(index));
        self.fruitful = self.frames.len();
    }

    #[inline]
    fn step_to(&mut self, index: usize) {
        let (square, top) = (1 << index, self.frames.len() - 1);
        let Frame { untried, urgent, ends, .. } = &mut self.frames[top];
        *untried &= !square;
        let passed_by = *urgent & !square;
        let ends = if passed_by == 0 { *ends & !square } else { passed_by };
        self.unvisited &= !square;
        self.push(square, self.neighbours[index], ends);
    }

    #[inline]
    fn push(&mut self, square: Squares, neighbours: Squares, ends: Squares) {
        let moves = neighbours & self.unvisited;
        let is_urgent = |&at: &usize| at_most_one(self.neighbours[at] & self.unvisited);
        let urgent = members(moves).filter(is_urgent).fold(0, |set, at| set | 1 << at);
        let cannot_wait = urgent & !ends;
        let choices = match (urgent.count_ones(), cannot_wait.count_ones()) {
            _ if ends == 0 => 0,
            (0 | 1, 0) => moves,
            (2, 0) => urgent,
            (1 | 2, 1) => cannot_wait,
            _ => 0,
        };
        let untried = choices & self.allowed.get(self.frames.len()).unwrap_or(&0);
        self.frames.push(Frame { square, untried, urgent, ends });
    }

    fn truncate(&mut self, len: usize) {
        for frame in self.frames.drain(len..) {
            self.unvisited |= frame.square;
        }
        self.fruitful = self.fruitful.min(len);
    }
}

/// The first member.
fn index(squares: Squares) -> usize {
    squares.trailing_zeros() as usize
}

fn at_most_one(squares: Squares) -> bool {
    squares & squares.wrapping_sub(1) == 0
}

fn members(mut squares: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (squares != 0).then(|| index(squares))?;
        squares &= squares - 1;
        Some(first)
    })
}
