//! The squares that a walk has visited, and where it may go next.

use grid::{BitGrid, Offset, Pos};

use crate::control::{Booking, Meter};
use crate::error::{Error, Stop};
use crate::tour::conditions::Conditions;
use crate::tour::path::Tour;

#[derive(Clone, Debug)]
pub(super) struct Trail {
    conditions: Conditions,
    jumps: Vec<Offset>,
    /// Holes and visited squares.
    taken: BitGrid,
    /// The squares kept for a given step.
    reserved: BitGrid,
    path: Vec<Pos>,
    _memory: Booking,
}

impl Trail {
    /// An empty trail. `conditions` must give the start.
    pub(super) fn new(
        conditions: Conditions,
        jumps: Vec<Offset>,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let size = conditions.size;
        let area = conditions.area();
        let _memory = meter.memory().book(2 * area.div_ceil(8))?;
        let taken = BitGrid::from_positions(size, &conditions.holes);
        let reserved = BitGrid::from_positions(size, conditions.pinned.values());
        let (Ok(taken), Ok(reserved)) = (taken, reserved) else {
            return Err(Stop::OutOfMemory.into());
        };
        Ok(Self { conditions, jumps, taken, reserved, path: Vec::new(), _memory })
    }

    pub(super) fn path(&self) -> &[Pos] {
        &self.path
    }

    pub(super) fn squares_left(&self) -> u64 {
        self.conditions.len - self.path.len() as u64
    }

    pub(super) fn is_tour(&self) -> bool {
        let Conditions { closed, ref leapers, .. } = self.conditions;
        let closes =
            || matches!(self.path[..], [first, _, .., last] if leapers.connects(last, first));
        self.squares_left() == 0 && (!closed || closes())
    }

    pub(super) fn to_tour(&self) -> Tour {
        Tour::from_path(self.conditions.size, &self.conditions.leapers, self.path.clone())
    }

    /// The squares that the next step may take, in jump order.
    pub(super) fn moves(&self) -> impl Iterator<Item = Pos> {
        let required = self.conditions.pinned.get(&(self.path.len() as u64 + 1)).copied();
        let start = required.filter(|_| self.path.is_empty());
        let jumps = self.path.last().into_iter().flat_map(|&last| self.free_around(last));
        start.into_iter().chain(jumps.filter(move |&square| match required {
            Some(required) => square == required,
            None => !self.reserved.contains(square),
        }))
    }

    /// The unvisited squares one jump from `from`, in jump order.
    pub(super) fn free_around(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let around =
            self.jumps.iter().filter_map(move |jump| self.conditions.size.step(from, jump));
        around.filter(|&square| !self.taken.contains(square))
    }

    /// Whether the latest square was given with the puzzle, as were all before it.
    pub(super) fn is_at_opening(&self) -> bool {
        let len = self.path.len();
        len <= self.conditions.pinned.len()
            && (1..=len as u64).rev().all(|step| self.conditions.pinned.contains_key(&step))
    }

    /// The puzzle that is left once the trail goes on to `next`.
    pub(super) fn conditions_after(&self, next: Pos) -> Conditions {
        let mut conditions = self.conditions.clone();
        conditions.pinned.extend((1..).zip(self.path.iter().copied().chain([next])));
        conditions
    }

    pub(super) fn push(&mut self, square: Pos) {
        let was_free = self.taken.insert(square);
        debug_assert_eq!(was_free, Ok(true));
        self.path.push(square);
    }

    pub(super) fn pop(&mut self) -> Option<Pos> {
        self.path.pop().inspect(|square| _ = self.taken.remove(square))
    }
}
