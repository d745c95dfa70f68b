//! The rules below expert: what each finds, and what follows from it.

use smallvec::SmallVec;

use super::board::UnitBoard;
use super::hall::{UnitGroup, smallest_group};
use super::layout::{Attacks, SquareId, UnitId};
use crate::control::Pacer;
use crate::error::Stop;
use crate::level::Level;

/// A step of reasoning. What it crosses is worked out when it is taken, so it still holds on a
/// board with more squares open, as long as its own units have no more.
#[derive(Clone, Debug)]
pub(crate) struct UnitStep(pub(super) UnitRule);

#[derive(Clone, Debug)]
pub(super) enum UnitRule {
    LastSquare {
        unit: UnitId,
        square: SquareId,
    },
    Confined(UnitGroup),
    AttacksAll(UnitId),
    /// A queen on this square, and these steps after it, end in a contradiction.
    Refuted(SquareId, Vec<UnitRule>),
    /// The group is overcrowded. One unit within none has no room at all.
    Contradiction(UnitGroup),
    /// The turn takes these squares to ones that can have no queen.
    Turned(Vec<SquareId>),
}

pub(super) type SquareList = SmallVec<[SquareId; 64]>;

impl UnitRule {
    pub(super) fn level(&self) -> Level {
        match self {
            Self::LastSquare { .. } | Self::AttacksAll(_) | Self::Turned(_) => Level::Easy,
            Self::Confined(group) | Self::Contradiction(group) => match group.within.len() {
                0 | 1 => Level::Easy,
                2 => Level::Medium,
                _ => Level::Hard,
            },
            Self::Refuted(..) => Level::Expert,
        }
    }

    /// The units on whose open squares it rests. A refutation or a turn may rest on any, and names
    /// none.
    pub(super) fn premises(&self) -> &[UnitId] {
        match self {
            Self::LastSquare { unit, .. } | Self::AttacksAll(unit) => std::slice::from_ref(unit),
            Self::Confined(group) | Self::Contradiction(group) => &group.units,
            Self::Refuted(..) | Self::Turned(_) => &[],
        }
    }
}

impl<A: Attacks> UnitBoard<A> {
    /// The easiest step or contradiction up to the level `top`, and below expert.
    pub(super) fn next_rule(
        &mut self,
        top: Level,
        pacer: &mut Pacer,
    ) -> Result<Option<UnitRule>, Stop> {
        match self.easy_rule(pacer)? {
            None if top > Level::Easy => {
                Ok(self.group_rule(pacer)?.filter(|rule| rule.level() <= top))
            }
            rule => Ok(rule),
        }
    }

    pub(super) fn easy_rule(&mut self, pacer: &mut Pacer) -> Result<Option<UnitRule>, Stop> {
        self.pay_for_scan(pacer)?;
        let turned = self.ruled_out_by_turn();
        if !turned.is_empty() {
            return Ok(Some(UnitRule::Turned(turned)));
        }
        match self.last_square().or_else(|| self.confined_unit()) {
            None => self.attacked_unit(pacer),
            rule => Ok(rule),
        }
    }

    pub(super) fn group_rule(&self, pacer: &mut Pacer) -> Result<Option<UnitRule>, Stop> {
        Ok(smallest_group(self, pacer)?.map(|group| match group.is_overcrowded() {
            true => UnitRule::Contradiction(group),
            false => UnitRule::Confined(group),
        }))
    }

    /// The first of the units with the fewest open squares.
    pub(super) fn tightest_unit(&self) -> Option<UnitId> {
        let lacking = self.layout.all_units().filter(|&unit| self.lacks_queen(unit));
        lacking.min_by_key(|&unit| self.room(unit))
    }

    fn last_square(&self) -> Option<UnitRule> {
        let unit = self.tightest_unit().filter(|&unit| self.room(unit) <= 1)?;
        Some(match self.open_in(unit).next() {
            Some(square) => UnitRule::LastSquare { unit, square },
            None => UnitRule::Contradiction(UnitGroup { units: vec![unit], within: Vec::new() }),
        })
    }

    fn confined_unit(&mut self) -> Option<UnitRule> {
        for unit in self.layout.all_units() {
            if self.lacks_queen(unit) && !self.units[unit as usize].is_unconfined {
                if let Some(other) = self.larger_unit_around(unit) {
                    let group = UnitGroup { units: vec![unit], within: vec![other] };
                    return Some(UnitRule::Confined(group));
                }
                self.units[unit as usize].is_unconfined = true;
            }
        }
        None
    }

    fn larger_unit_around(&self, unit: UnitId) -> Option<UnitId> {
        let mut squares = self.open_in(unit).map(|square| self.layout.square(square).units);
        let first = squares.next()?;
        let holds_all = |kind: usize| squares.clone().all(|units| units[kind] == first[kind]);
        let larger = |&kind: &usize| self.room(first[kind]) > self.room(unit);
        (0..self.layout.kinds).filter(larger).find(|&kind| holds_all(kind)).map(|kind| first[kind])
    }

    /// Units of two squares come first, then those of three: they are the easiest to see.
    fn attacked_unit(&mut self, pacer: &mut Pacer) -> Result<Option<UnitRule>, Stop> {
        for most in [2, 3, self.layout.attacks.most_in_unit()] {
            for unit in self.layout.all_units() {
                let state = self.units[unit as usize];
                if !state.has_queen && !state.is_unattacked && state.room as usize <= most {
                    self.pay_for_scan(pacer)?;
                    if self.attackers_of_all(unit).next().is_some() {
                        return Ok(Some(UnitRule::AttacksAll(unit)));
                    }
                    self.units[unit as usize].is_unattacked = true;
                }
            }
        }
        Ok(None)
    }

    fn attackers_of_all(&self, unit: UnitId) -> impl Iterator<Item = SquareId> {
        let (layout, kind) = (&*self.layout, self.layout.kind_of(unit));
        let mut targets: SmallVec<[_; 16]> =
            self.open_in(unit).map(|id| layout.square(id)).collect();
        // The last and the first are far apart, so few squares get past those two.
        targets.rotate_right(1);
        self.open().iter().copied().filter(move |&id| {
            let square = layout.square(id);
            targets.iter().all(|target| layout.clash(square, target)) && square.units[kind] != unit
        })
    }

    /// The open squares that `rule` closes.
    pub(super) fn closed_by(&self, rule: &UnitRule) -> SquareList {
        match rule {
            UnitRule::LastSquare { square, .. } => self.attacked_from(*square).collect(),
            UnitRule::Confined(UnitGroup { units, within }) => {
                let kind = self.layout.kind_of(units[0]);
                let own_unit = |square| self.layout.square(square).units[kind];
                let squares = within.iter().flat_map(|&unit| self.open_in(unit));
                squares.filter(|&square| units.binary_search(&own_unit(square)).is_err()).collect()
            }
            UnitRule::AttacksAll(unit) => self.attackers_of_all(*unit).collect(),
            UnitRule::Refuted(square, _) => SquareList::from_slice(&[*square]),
            UnitRule::Contradiction(_) => SquareList::new(),
            UnitRule::Turned(squares) => SquareList::from_slice(squares),
        }
    }

    /// Gives the squares that it closed.
    pub(super) fn take(&mut self, rule: &UnitRule) -> SquareList {
        let closed = self.closed_by(rule);
        if let UnitRule::LastSquare { square, .. } = *rule {
            self.put_queen(square);
        }
        self.close(&closed);
        closed
    }

    /// A copy of the board with a queen on `square`.
    pub(super) fn supposing(&self, square: SquareId, pacer: &mut Pacer) -> Result<Self, Stop> {
        let mut board = self.fork(pacer)?;
        board.put_queen(square);
        board.close(&self.attacked_from(square).collect::<SquareList>());
        Ok(board)
    }
}
