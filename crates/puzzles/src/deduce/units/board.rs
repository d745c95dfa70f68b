//! Which squares are still open, and how much room each unit has.

use std::rc::Rc;

use grid::Pos;
use rustc_hash::FxHashSet;

use super::layout::{Attacks, SquareId, UnitId, UnitLayout, UnitSetup};
use crate::control::{Booking, Pacer, bytes_of, bytes_of_table};
use crate::error::Stop;

/// Looking at this many squares is one unit of work.
const SQUARES_PER_WORK: usize = 32;

/// A board of queens, part of the way to being solved.
#[derive(Debug)]
pub(crate) struct UnitBoard<A> {
    pub(super) layout: Rc<UnitLayout<A>>,
    is_open: Vec<bool>,
    /// The open squares, in rising order.
    open: Vec<SquareId>,
    pub(super) units: Vec<UnitState>,
    queens_lacking: usize,
    /// All the queens if there is a turn, and otherwise none.
    pub(super) turned_queens: FxHashSet<Pos>,
    booking: Booking,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct UnitState {
    /// How many of its squares are open: none, once it has its queen.
    pub(super) room: u32,
    pub(super) has_queen: bool,
    /// Whether each of two rules is known to find nothing here. That holds until the unit loses a
    /// square, and spares most of the work.
    pub(super) is_unconfined: bool,
    pub(super) is_unattacked: bool,
}

impl<A: Attacks> UnitBoard<A> {
    /// `is_open` says which squares are not blocked, crossed or attacked. It may leave out the
    /// attacks within a unit.
    pub(crate) fn new(
        setup: UnitSetup<A>,
        is_open: impl Fn(Pos) -> bool,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let turned_queens = if setup.attacks.turn().is_some() { setup.queens } else { &[] };
        let layout = UnitLayout::new(setup, is_open, pacer)?;
        let squares = layout.squares.len();
        let bytes = bytes_of::<[u8; 5]>(squares)
            + bytes_of::<UnitState>(layout.units.len())
            + layout.attacks.turn().map_or(0, |_| bytes_of_table::<Pos>(layout.size.rows));
        let state = |unit| UnitState {
            room: layout.members(unit).len() as u32,
            has_queen: false,
            is_unconfined: false,
            is_unattacked: false,
        };
        Ok(Self {
            booking: pacer.memory().book(bytes)?,
            is_open: vec![true; squares],
            open: (0..squares as SquareId).collect(),
            units: layout.all_units().map(state).collect(),
            queens_lacking: layout.per_kind,
            turned_queens: turned_queens.iter().copied().collect(),
            layout: Rc::new(layout),
        })
    }

    /// A copy to try something on.
    pub(super) fn fork(&self, pacer: &mut Pacer) -> Result<Self, Stop> {
        self.pay_for_scan(pacer)?;
        Ok(Self {
            booking: pacer.memory().book(self.booking.bytes())?,
            layout: Rc::clone(&self.layout),
            is_open: self.is_open.clone(),
            open: self.open.clone(),
            units: self.units.clone(),
            queens_lacking: self.queens_lacking,
            turned_queens: self.turned_queens.clone(),
        })
    }

    /// Books one look at every open square and every unit.
    pub(super) fn pay_for_scan(&self, pacer: &mut Pacer) -> Result<(), Stop> {
        pacer.spend(1 + ((self.open.len() + self.units.len()) / SQUARES_PER_WORK) as u64)
    }

    pub(super) const fn queens_lacking(&self) -> usize {
        self.queens_lacking
    }

    pub(super) fn open(&self) -> &[SquareId] {
        &self.open
    }

    pub(super) fn is_open(&self, square: SquareId) -> bool {
        self.is_open[square as usize]
    }

    #[inline]
    pub(super) fn open_in(
        &self,
        unit: UnitId,
    ) -> impl DoubleEndedIterator<Item = SquareId> + Clone {
        self.layout.members(unit).iter().copied().filter(|&square| self.is_open(square))
    }

    #[inline]
    pub(super) fn room(&self, unit: UnitId) -> u32 {
        self.units[unit as usize].room
    }

    #[inline]
    pub(super) fn lacks_queen(&self, unit: UnitId) -> bool {
        !self.units[unit as usize].has_queen
    }

    /// The squares that a queen on `square` would close, itself among them.
    pub(super) fn attacked_from(&self, square: SquareId) -> impl Iterator<Item = SquareId> {
        let (layout, queen) = (&*self.layout, self.layout.square(square));
        self.open.iter().copied().filter(move |&other| layout.clash(queen, layout.square(other)))
    }

    /// Its [attacks](Self::attacked_from) are for the caller to [`close`](Self::close).
    pub(super) fn put_queen(&mut self, square: SquareId) {
        for unit in self.layout.square(square).units {
            self.units[unit as usize].has_queen = true;
        }
        self.queens_lacking -= 1;
        if self.layout.attacks.turn().is_some() {
            self.turned_queens.insert(self.layout.square(square).pos);
        }
    }

    pub(super) fn close(&mut self, squares: &[SquareId]) {
        for &square in squares {
            debug_assert!(self.is_open(square));
            self.is_open[square as usize] = false;
            for &unit in &self.layout.square(square).units[..self.layout.kinds] {
                let state = &mut self.units[unit as usize];
                state.room -= 1;
                (state.is_unconfined, state.is_unattacked) = (false, false);
            }
        }
        self.open.retain(|&square| self.is_open[square as usize]);
    }
}
