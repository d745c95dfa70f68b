//! The rules of units on the ladder of levels.

use super::board::UnitBoard;
use super::layout::Attacks;
use super::refute::refutation;
use super::rules::UnitStep;
use super::wording::in_words;
use crate::control::Pacer;
use crate::deduce::deduction::Deduction;
use crate::deduce::ladder::Reasoner;
use crate::error::Stop;
use crate::level::Level;

impl<A: Attacks> Reasoner for UnitBoard<A> {
    type Finding = UnitStep;

    fn is_solved(&self) -> bool {
        self.queens_lacking() == 0
    }

    fn find(&mut self, level: Level, pacer: &mut Pacer) -> Result<Option<UnitStep>, Stop> {
        let rule = match level {
            Level::Easy => self.easy_rule(pacer)?,
            Level::Medium | Level::Hard => self.group_rule(pacer)?,
            Level::Expert => refutation(self, pacer)?,
        };
        Ok(rule.filter(|rule| rule.level() == level).map(UnitStep))
    }

    fn apply(&mut self, step: &UnitStep) {
        let closed = self.take(&step.0);
        assert!(!closed.is_empty(), "a board that has a solution has no contradiction");
    }

    fn explain(&mut self, step: &UnitStep, pacer: &mut Pacer) -> Result<Deduction, Stop> {
        in_words(self, &step.0, &mut pacer.memory().empty_booking(), pacer)
    }
}
