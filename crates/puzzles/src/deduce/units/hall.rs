//! Units of one kind that use up as many of another: Hall's marriage theorem, as a player uses it.
//!
//! Give each unit of one kind a partner of the other kind, with which it shares an open square.
//! Then start from any unit, and take in the partner of every unit that the group has a square in.
//! When that ends, the group lies within its own partners and within no fewer.
//!
//! ```text
//!          row 1   row 2   row 3   row 4
//!   A       [x]      x                       From A or B, the group is A and B. They use up
//!   B        x      [x]                      rows 1 and 2, so C's square in row 2 is empty.
//!   C                x      [x]      x
//!   D                        x      [x]      [x] is a unit's partner.
//! ```
//!
//! So the smallest group is found in polynomial time, without trying the subsets.

use super::board::UnitBoard;
use super::layout::{Attacks, UnitId};
use crate::control::{Pacer, bytes_of};
use crate::error::Stop;

const UNMATCHED: UnitId = UnitId::MAX;

/// Some units of one kind, and all the units of another in which they have open squares.
#[derive(Clone, Debug)]
pub(super) struct UnitGroup {
    pub(super) units: Vec<UnitId>,
    pub(super) within: Vec<UnitId>,
}

impl UnitGroup {
    pub(super) fn is_overcrowded(&self) -> bool {
        self.within.len() < self.units.len()
    }
}

/// An overcrowded group if there is one, or else the smallest group that crosses something.
pub(super) fn smallest_group<A: Attacks>(
    board: &UnitBoard<A>,
    pacer: &mut Pacer,
) -> Result<Option<UnitGroup>, Stop> {
    let units = board.units.len();
    let _booking = pacer.memory().book(bytes_of::<[u64; 4]>(units))?;
    let mut search = HallSearch {
        board,
        partner: vec![UNMATCHED; units],
        reached: vec![(0, UNMATCHED); units],
        round: 0,
        group: Vec::with_capacity(board.queens_lacking()),
    };
    // If some units lie within as many of another kind, the rest of that kind lie within the rest
    // of theirs, and cross the same squares. So one of the two groups has at most half.
    let (mut smallest, mut most) = (None, board.queens_lacking() / 2);
    for (first, second) in [(0, 1), (0, 2), (1, 2)] {
        if second >= board.layout.kinds {
            break;
        }
        search.partner.fill(UNMATCHED);
        for unit in board.layout.units_of_kind(first).filter(|&unit| board.lacks_queen(unit)) {
            if !search.find_partner(unit, second, pacer)? {
                return Ok(Some(search.to_group()));
            }
        }
        for (kind, other) in [(first, second), (second, first)] {
            for unit in board.layout.units_of_kind(kind).filter(|&unit| board.lacks_queen(unit)) {
                if search.gather(unit, other, most, pacer)? && search.crosses_something() {
                    most = search.group.len() - 1;
                    smallest = Some(search.to_group());
                }
            }
        }
    }
    Ok(smallest)
}

struct HallSearch<'a, A> {
    board: &'a UnitBoard<A>,
    partner: Vec<UnitId>,
    /// For each unit of the other kind: the round that last reached it, and from which unit.
    reached: Vec<(u64, UnitId)>,
    round: u64,
    group: Vec<UnitId>,
}

/// How the growth of a group ended.
enum GroupEnd {
    Closed,
    TooLarge,
    /// It reached this unit, which has no partner.
    Vacancy(UnitId),
}

impl<A: Attacks> HallSearch<'_, A> {
    /// If there is none, the group is overcrowded.
    fn find_partner(
        &mut self,
        unit: UnitId,
        other: usize,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        let GroupEnd::Vacancy(mut vacant) = self.grow(unit, other, usize::MAX, pacer)? else {
            return Ok(false);
        };
        // Each unit on the way to the vacancy takes the partner that it reached.
        while vacant != UNMATCHED {
            let taker = self.reached[vacant as usize].1;
            self.partner[vacant as usize] = taker;
            vacant = std::mem::replace(&mut self.partner[taker as usize], vacant);
        }
        Ok(true)
    }

    /// Whether the group of `unit` has at most `most` units. All units have partners.
    fn gather(
        &mut self,
        unit: UnitId,
        other: usize,
        most: usize,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        Ok(matches!(self.grow(unit, other, most, pacer)?, GroupEnd::Closed))
    }

    fn grow(
        &mut self,
        start: UnitId,
        other: usize,
        most: usize,
        pacer: &mut Pacer,
    ) -> Result<GroupEnd, Stop> {
        self.round += 1;
        self.group.clear();
        self.group.push(start);
        let mut visited = 0;
        while let Some(&unit) = self.group.get(visited) {
            if self.group.len() > most {
                return Ok(GroupEnd::TooLarge);
            }
            visited += 1;
            pacer.spend(u64::from(self.board.room(unit).div_ceil(32)))?;
            for square in self.board.open_in(unit) {
                let crossing = self.board.layout.square(square).units[other];
                if self.reached[crossing as usize].0 != self.round {
                    self.reached[crossing as usize] = (self.round, unit);
                    match self.partner[crossing as usize] {
                        UNMATCHED => return Ok(GroupEnd::Vacancy(crossing)),
                        partner if partner != start => self.group.push(partner),
                        _ => {}
                    }
                }
            }
        }
        Ok(GroupEnd::Closed)
    }

    fn partners(&self) -> impl Iterator<Item = UnitId> {
        let partners = self.group.iter().map(|&unit| self.partner[unit as usize]);
        partners.filter(|&partner| partner != UNMATCHED)
    }

    fn crosses_something(&self) -> bool {
        let room = |unit| u64::from(self.board.room(unit));
        self.partners().map(room).sum::<u64>() > self.group.iter().copied().map(room).sum()
    }

    fn to_group(&self) -> UnitGroup {
        let mut group = UnitGroup { units: self.group.clone(), within: self.partners().collect() };
        group.units.sort_unstable();
        group.within.sort_unstable();
        group
    }
}
