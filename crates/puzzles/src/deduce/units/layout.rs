//! The squares and units that are in play when reasoning starts.

use std::ops::Range;

use grid::{Grid, Pos, Size};

use crate::control::{Booking, BudgetedVec, Pacer, bytes_of};
use crate::deduce::rule::Unit;
use crate::error::Stop;
use crate::geometry::Turn;

/// How a game's queens attack, apart from sharing a unit.
pub(crate) trait Attacks {
    /// The squares share no unit.
    fn join(&self, one: Pos, other: Pos) -> bool;

    /// The most squares of a unit that one queen outside it attacks, in any way.
    fn most_in_unit(&self) -> usize;

    /// The turn that must leave the solution unchanged.
    fn turn(&self) -> Option<Turn> {
        None
    }
}

/// A board as its game describes it.
pub(crate) struct UnitSetup<'a, A> {
    pub(crate) size: Size,
    /// Numbered below the side of the board, wherever a square is open or has a queen.
    pub(crate) regions: Option<&'a Grid<u8>>,
    /// They keep the rules.
    pub(crate) queens: &'a [Pos],
    pub(crate) attacks: A,
}

/// A square's place in [`UnitLayout::squares`].
pub(super) type SquareId = u32;

/// A unit's place in [`UnitLayout::units`].
pub(super) type UnitId = u32;

/// A square that was open at the start.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenSquare {
    pub(super) pos: Pos,
    /// Its unit of each kind. Without regions, the last repeats the one before.
    pub(super) units: [UnitId; 3],
}

/// What never changes while reasoning. A unit that has its queen from the start is left out, so a
/// huge board that is nearly full costs as little as a small one.
#[derive(Debug)]
pub(super) struct UnitLayout<A> {
    pub(super) size: Size,
    pub(super) attacks: A,
    /// Row by row.
    pub(super) squares: BudgetedVec<OpenSquare>,
    /// The regions if there are any, then the rows, then the columns: the order in which players look.
    pub(super) units: Vec<Unit>,
    pub(super) kinds: usize,
    /// How many units there are of each kind.
    pub(super) per_kind: usize,
    /// The squares of unit 0, then those of unit 1, and so on.
    members: BudgetedVec<SquareId>,
    /// Where each unit starts in `members`, and where the last one ends.
    starts: Vec<usize>,
    _booking: Booking,
}

/// In place of the id of a unit that has its queen.
const FILLED: UnitId = UnitId::MAX;

impl<A: Attacks> UnitLayout<A> {
    /// `is_open` is asked about the squares whose units all lack a queen.
    pub(super) fn new(
        setup: UnitSetup<A>,
        is_open: impl Fn(Pos) -> bool,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let UnitSetup { size, regions, queens, attacks } = setup;
        let (n, per_kind) = (size.rows, size.rows - queens.len());
        let names = &[Unit::Region, Unit::Row, Unit::Column][usize::from(regions.is_none())..];
        let kinds = names.len();
        // Among all of the board's units, filled or not.
        let places = |pos: Pos| match regions {
            Some(regions) => [regions[pos].into(), n + pos.row, 2 * n + pos.col],
            None => [pos.row, n + pos.col, n + pos.col],
        };

        let _booking = pacer.memory().book(bytes_of::<(Unit, usize)>(kinds * per_kind))?;
        let mut ids = BudgetedVec::filled(kinds * n, 0, pacer)?;
        queens.iter().flat_map(|&queen| places(queen)).for_each(|place| ids[place] = FILLED);
        let mut units = Vec::with_capacity(kinds * per_kind);
        for (place, id) in ids.iter_mut().enumerate().filter(|(_, id)| **id != FILLED) {
            *id = units.len() as UnitId;
            units.push(names[place / n](place % n));
        }

        // A board that is too open to hold is refused before its squares are visited.
        let attacked = queens.len().saturating_mul(attacks.most_in_unit());
        let mut squares = pacer.memory().vec();
        squares.reserve(per_kind.saturating_mul(per_kind.saturating_sub(attacked)))?;
        let (rows, columns) = units[(kinds - 2) * per_kind..].split_at(per_kind);
        for row in rows {
            pacer.spend(1 + per_kind as u64 / 8)?;
            for pos in columns.iter().map(|column| Pos::new(row.index(), column.index())) {
                if is_open(pos) {
                    let units = places(pos).map(|place| ids[place]);
                    if !units.contains(&FILLED) {
                        squares.push(OpenSquare { pos, units })?;
                    }
                }
            }
        }
        SquareId::try_from(squares.len()).or(Err(Stop::OutOfMemory))?;

        let mut starts = vec![0; units.len() + 1];
        for square in squares.iter() {
            square.units[..kinds].iter().for_each(|&unit| starts[unit as usize] += 1);
        }
        (0..units.len()).for_each(|unit| starts[unit + 1] += starts[unit]);
        // Filling each unit from its end leaves `starts` at the beginnings.
        let mut members = BudgetedVec::filled(kinds * squares.len(), 0, pacer)?;
        for (id, square) in squares.iter().enumerate().rev() {
            for &unit in &square.units[..kinds] {
                starts[unit as usize] -= 1;
                members[starts[unit as usize]] = id as SquareId;
            }
        }
        Ok(Self { size, attacks, squares, units, kinds, per_kind, members, starts, _booking })
    }

    #[inline]
    pub(super) fn square(&self, id: SquareId) -> &OpenSquare {
        &self.squares[id as usize]
    }

    pub(super) fn id_of(&self, pos: Pos) -> Option<SquareId> {
        self.squares.binary_search_by_key(&pos, |square| square.pos).ok().map(|id| id as SquareId)
    }

    #[inline]
    pub(super) fn members(&self, unit: UnitId) -> &[SquareId] {
        &self.members[self.starts[unit as usize]..self.starts[unit as usize + 1]]
    }

    pub(super) fn all_units(&self) -> Range<UnitId> {
        0..self.units.len() as UnitId
    }

    pub(super) fn units_of_kind(&self, kind: usize) -> Range<UnitId> {
        (kind * self.per_kind) as UnitId..((kind + 1) * self.per_kind) as UnitId
    }

    pub(super) fn kind_of(&self, unit: UnitId) -> usize {
        unit as usize / self.per_kind
    }

    /// Whether queens on both would break a rule. A square clashes with itself.
    #[inline]
    pub(super) fn clash(&self, one: &OpenSquare, other: &OpenSquare) -> bool {
        let ([a, b, c], [x, y, z]) = (one.units, other.units);
        (a == x) | (b == y) | (c == z) || self.attacks.join(one.pos, other.pos)
    }
}
