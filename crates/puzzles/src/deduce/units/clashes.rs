//! The mistakes that a player of queens can see.

use std::collections::{BTreeMap, BTreeSet};

use grid::{Grid, Pos, Size};
use rustc_hash::FxHashSet;

use super::wording::name_units;
use crate::deduce::marks::Marks;
use crate::deduce::mistake::{Mistake, MistakeKind};
use crate::deduce::rule::Unit;
use crate::error::{Error, Reason};
use crate::notation::Notation;
use crate::placement::{Placement, QueensFaultKind as Fault, QueensReport};

/// A valid puzzle of either game.
pub(crate) struct UnitPuzzle<'a> {
    pub(crate) size: Size,
    pub(crate) regions: Option<&'a Grid<u8>>,
    pub(crate) given: &'a BTreeSet<Pos>,
    pub(crate) blocked: &'a BTreeSet<Pos>,
}

impl UnitPuzzle<'_> {
    /// The given queens and the player's.
    pub(crate) fn queens(&self, marks: &Marks) -> Vec<Pos> {
        self.given.union(&marks.queens).copied().collect()
    }

    pub(crate) fn is_barred(&self, square: Pos, marks: &Marks) -> bool {
        self.blocked.contains(&square) || marks.crosses.contains(&square)
    }

    /// `report` is the game's check of all the [`queens`](Self::queens).
    pub(crate) fn clashes(
        &self,
        marks: &Marks,
        report: &QueensReport,
    ) -> Result<Vec<Mistake>, Error> {
        if !marks.numbers.is_empty() {
            return Err(Error::Conflict { first: "step numbers", second: "a puzzle of queens" });
        }
        let (mut mistakes, mut pairs) = (Vec::new(), FxHashSet::default());
        for fault in report.faults() {
            match *fault.kind() {
                Fault::Blocked { square } => {
                    mistakes.push(Mistake::new(MistakeKind::NotFree, [square], fault.to_string()));
                }
                Fault::Attack { first, second }
                | Fault::WrappedAttack { first, second }
                | Fault::Leap { first, second }
                | Fault::Touch { first, second }
                | Fault::SharedRegion { first, second, .. }
                    if pairs.insert((first, second)) =>
                {
                    mistakes.push(self.attack(first, second));
                }
                _ => {}
            }
        }
        let has_queen = |square: &Pos| self.given.contains(square) || marks.queens.contains(square);
        for square in marks.crossed_squares().filter(has_queen) {
            let text = format!("{} has both a queen and a cross", self.name(square));
            mistakes.push(Mistake::new(MistakeKind::CrossedQueen, [square], text));
        }
        let crosses = marks.crosses.difference(self.blocked).filter(|square| !has_queen(square));
        mistakes.extend(self.crossed_out(crosses.copied()));
        Ok(mistakes)
    }

    fn attack(&self, first: Pos, second: Pos) -> Mistake {
        let queens = format!("the queens on {} and {}", self.name(first), self.name(second));
        let shared =
            self.units(first).zip(self.units(second)).find(|(ours, theirs)| ours == theirs);
        let (kind, text) = match shared {
            Some((unit, _)) => {
                let text = format!("{queens} are both in {}", name_units(&[unit], self.size));
                (MistakeKind::SharedUnit { unit }, text)
            }
            None if self.regions.is_some() => (MistakeKind::Attack, format!("{queens} touch")),
            None => (MistakeKind::Attack, format!("{queens} attack each other")),
        };
        Mistake::new(kind, [first, second], text)
    }

    /// A unit is left out if those before it have all of its crosses.
    fn crossed_out(&self, crosses: impl Iterator<Item = Pos>) -> Vec<Mistake> {
        let mut crossed = BTreeMap::<Unit, (Vec<Pos>, usize)>::new();
        for square in crosses {
            self.units(square).for_each(|unit| crossed.entry(unit).or_default().0.push(square));
        }
        for unit in self.blocked.iter().flat_map(|&square| self.units(square)) {
            crossed.entry(unit).and_modify(|(_, blocked)| *blocked += 1);
        }
        let (mut mistakes, mut reported) = (Vec::new(), FxHashSet::default());
        for (unit, (squares, blocked)) in crossed {
            if squares.len() + blocked == self.area(unit)
                && squares.iter().any(|square| !reported.contains(square))
            {
                reported.extend(squares.iter().copied());
                let name = name_units(&[unit], self.size);
                let text = format!("{name} is all crossed out, but it needs a queen");
                mistakes.push(Mistake::new(MistakeKind::CrossedOut { unit }, squares, text));
            }
        }
        mistakes
    }

    fn units(&self, square: Pos) -> impl Iterator<Item = Unit> {
        let region = self.regions.map(|regions| Unit::Region(regions[square].into()));
        [Unit::Row(square.row), Unit::Column(square.col)].into_iter().chain(region)
    }

    fn area(&self, unit: Unit) -> usize {
        match (unit, self.regions) {
            (Unit::Region(region), Some(regions)) => {
                regions.as_slice().iter().filter(|&&own| usize::from(own) == region).count()
            }
            _ => self.size.rows,
        }
    }

    fn name(&self, square: Pos) -> String {
        Notation::Names(self.size).show(square)
    }
}

/// The first `most` of some solutions, as [`Playable`](crate::deduce::Playable) gives them.
pub(crate) fn solutions_as_marks(
    solutions: impl Iterator<Item = Result<Placement, Error>>,
    most: usize,
) -> Result<Vec<Marks>, Error> {
    let as_marks = |solution: Result<Placement, Error>| Ok(Marks::new().queens(&solution?));
    let found = solutions.take(most).map(as_marks).collect::<Result<Vec<_>, Error>>()?;
    if found.is_empty() { Err(Reason::Exhausted.into()) } else { Ok(found) }
}
