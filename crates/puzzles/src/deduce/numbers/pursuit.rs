//! Following the rules towards a goal, the easiest first.
//!
//! Every rule is monotone: what it shows on one sheet, it shows on any sheet that knows more. So
//! how far a level gets does not depend on the order of its steps.

use std::ops::ControlFlow::{self, Break, Continue};

use super::network::Entry;
use super::sheet::{Impasse, Sheet};
use super::singles::Single;
use super::stretch::Stretch;
use crate::control::Pacer;
use crate::error::Stop;

/// One use of one rule. It says where to look, not what is found, so it is sound on any sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Write(Entry),
    Ways(usize),
    Reserve(Stretch, usize),
    Detour(Stretch, usize),
}

/// What the rules are followed for. An impasse always ends them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Some number can be written in. Until then none is.
    AnySingle,
    /// This one is written in.
    Written(Entry),
    /// They all are.
    Full,
}

/// What ends the rules before they reach their goal or run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Impasse(Impasse),
    Stopped(Stop),
}

/// `Break` once the goal is reached, and `Continue` if the rules have no more to say.
pub(super) type Followed = Result<ControlFlow<()>, Halt>;

/// Whether the goal was reached. No goal is, at an impasse.
pub(super) fn is_reached(followed: Followed) -> Result<bool, Stop> {
    match followed {
        Ok(flow) => Ok(flow.is_break()),
        Err(Halt::Impasse(_)) => Ok(false),
        Err(Halt::Stopped(stop)) => Err(stop),
    }
}

impl From<Impasse> for Halt {
    fn from(impasse: Impasse) -> Self {
        Self::Impasse(impasse)
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl<const W: usize> Sheet<W> {
    /// Uses a rule, and tells whether that is news. If not, the sheet is as it was.
    pub(super) fn take(&mut self, note: Note) -> Result<bool, Impasse> {
        let is_news = match note {
            Note::Write(entry) if self.single_at(entry).is_none() => false,
            Note::Write(entry) => self.write(entry).map(|()| true)?,
            Note::Ways(square) => {
                let ways = self.ways(square);
                self.use_both_ways(square, &ways)? || self.forbid_return(square, &ways)?
            }
            Note::Reserve(stretch, square) => self.reserve(&self.routes(stretch), square)?,
            Note::Detour(stretch, square) => self.detour(&self.routes(stretch), square)?,
        };
        self.settle().map(|()| is_news)
    }

    /// The work of going through all [`glances`](Self::glances).
    pub(super) const fn cost_of_glances(&self) -> u64 {
        (self.len() * self.len() * W / 64) as u64
    }

    /// Each square at which one look at its ways lets a number be written in, with the result.
    pub(super) fn glances(&self) -> impl Iterator<Item = (usize, Vec<Single>)> {
        let mut trial = self.clone();
        (0..self.len()).filter_map(move |square| {
            let taken = trial.take(Note::Ways(square));
            if taken == Ok(false) {
                return None;
            }
            let singles = taken.and_then(|_| trial.singles());
            trial.clone_from(self);
            Some((square, singles.ok().filter(|singles| !singles.is_empty())?))
        })
    }
}

/// A sheet on its way to a goal.
#[derive(Debug)]
pub(super) struct Pursuit<'p, const W: usize> {
    pub(super) sheet: Sheet<W>,
    /// The notes that were news, in order.
    pub(super) notes: Vec<Note>,
    goal: Goal,
    pacer: &'p mut Pacer,
}

impl<'p, const W: usize> Pursuit<'p, W> {
    pub(super) const fn new(sheet: Sheet<W>, goal: Goal, pacer: &'p mut Pacer) -> Self {
        Self { sheet, notes: Vec::new(), goal, pacer }
    }

    pub(super) fn follow_easy(&mut self) -> Followed {
        loop {
            let singles = self.sheet.singles()?;
            let is_reached = match self.goal {
                Goal::AnySingle => !singles.is_empty(),
                Goal::Written(entry) => self.sheet.holds(entry),
                Goal::Full => self.sheet.is_full(),
            };
            if is_reached || singles.is_empty() {
                return Ok(if is_reached { Break(()) } else { Continue(()) });
            }
            self.write_all(&singles)?;
        }
    }

    /// A medium step is one look at one square. Only the numbers that it gives are kept.
    pub(super) fn follow_medium(&mut self) -> Followed {
        while self.follow_easy()?.is_continue() {
            self.pacer.spend(self.sheet.cost_of_glances())?;
            let Some((_, singles)) = self.sheet.glances().next() else { return Ok(Continue(())) };
            self.write_all(&singles)?;
        }
        Ok(Break(()))
    }

    /// The easy rules, and any number of looks at the ways of squares.
    pub(super) fn follow_ways(&mut self) -> Followed {
        while self.follow_easy()?.is_continue() {
            let before = self.notes.len();
            for square in self.sheet.take_changed() {
                let taken = self.sheet.take(Note::Ways(square));
                self.record(Note::Ways(square), taken)?;
            }
            if self.notes.len() == before {
                return Ok(Continue(()));
            }
        }
        Ok(Break(()))
    }

    pub(super) fn follow_hard(&mut self) -> Followed {
        while self.follow_ways()?.is_continue() {
            let before = self.notes.len();
            for stretch in self.sheet.stretches() {
                self.study(stretch)?;
            }
            if self.notes.len() == before {
                return Ok(Continue(()));
            }
        }
        Ok(Break(()))
    }

    fn study(&mut self, stretch: Stretch) -> Result<(), Halt> {
        // Routes that have since been ruled out do no harm, and the next round is rid of them.
        let routes = self.sheet.routes(stretch);
        for square in routes.squares {
            self.pacer.spend((stretch.len * routes.squares.len() * W / 128 + 1) as u64)?;
            let reserved = self.sheet.reserve(&routes, square);
            self.record(Note::Reserve(stretch, square), reserved)?;
            let diverted = self.sheet.detour(&routes, square);
            self.record(Note::Detour(stretch, square), diverted)?;
        }
        Ok(())
    }

    fn write_all(&mut self, singles: &[Single]) -> Result<(), Halt> {
        singles.iter().map(|single| single.entry()).try_for_each(|entry| {
            let written = self.sheet.write(entry).map(|()| true);
            self.record(Note::Write(entry), written)
        })
    }

    fn record(&mut self, note: Note, taken: Result<bool, Impasse>) -> Result<(), Halt> {
        if taken != Ok(false) {
            self.notes.push(note);
            taken.and_then(|_| self.sheet.settle())?;
            self.pacer.spend(self.sheet.take_work())?;
        }
        Ok(())
    }
}
