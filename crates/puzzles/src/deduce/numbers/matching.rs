//! Giving every empty square a step of its own, and ruling out what no such matching uses.
//!
//! This is Régin's filter. It finds all groups of n squares that take only n numbers between them,
//! which is too much to ask of a player, so only the search uses it.

use super::bits::Steps;
use super::sheet::{Impasse, Sheet};

/// A step for each square. It is kept from sheet to sheet, since little of it changes.
#[derive(Debug)]
pub(super) struct Matching {
    step_of: Vec<usize>,
    square_of: Vec<usize>,
    /// For each step that an augmenting search has met, the square that would like it.
    wanted_by: Vec<usize>,
}

/// Steps whose squares can pass them round, and all that fits those squares.
#[derive(Clone, Copy, Debug)]
struct Circle<const W: usize> {
    steps: Steps<W>,
    fitting: Steps<W>,
}

impl Matching {
    pub(super) fn new(len: usize) -> Self {
        Self { step_of: vec![0; len], square_of: vec![0; len], wanted_by: vec![0; len] }
    }

    /// Tells whether anything was ruled out. The sheet is left to be settled.
    pub(super) fn filter<const W: usize>(&mut self, sheet: &mut Sheet<W>) -> Result<bool, Impasse> {
        self.repair(sheet)?;
        // Gabow's search for strong components, on the graph from each step to those that fit its
        // square. A square can swap its step only for one of the same component.
        let (mut unmet, mut on_path) = (sheet.missing(), Steps::EMPTY);
        let (mut path, mut is_news) = (Vec::<Circle<W>>::new(), false);
        loop {
            let ahead = path.last().map_or(unmet, |circle| circle.fitting & unmet);
            if let Some(step) = ahead.first() {
                unmet.remove(step);
                on_path.insert(step);
                let fitting = sheet.fits(self.square_of[step]);
                path.push(Circle { steps: Steps::only(step), fitting });
                continue;
            }
            let Some(top) = path.pop() else { return Ok(is_news) };
            if let Some(below) = path.last_mut().filter(|_| top.fitting.meets(on_path - top.steps))
            {
                below.steps |= top.steps;
                below.fitting |= top.fitting;
                continue;
            }
            on_path -= top.steps;
            if top.fitting != top.steps {
                for step in top.steps {
                    is_news |= sheet.keep(self.square_of[step], top.steps)?;
                }
            }
        }
    }

    fn repair<const W: usize>(&mut self, sheet: &Sheet<W>) -> Result<(), Impasse> {
        let (mut free, mut unmatched) = (sheet.missing(), sheet.empty());
        for square in sheet.empty() {
            let step = self.step_of[square];
            if free.contains(step) && sheet.fits(square).contains(step) {
                self.square_of[step] = square;
                free.remove(step);
                unmatched.remove(square);
            }
        }
        unmatched.into_iter().try_for_each(|square| self.augment(sheet, square, &mut free))
    }

    /// Finds `start` a step, by having other squares hand theirs on until one takes a `free` step.
    fn augment<const W: usize>(
        &mut self,
        sheet: &Sheet<W>,
        start: usize,
        free: &mut Steps<W>,
    ) -> Result<(), Impasse> {
        let (mut square, mut met, mut waiting) = (start, Steps::EMPTY, Steps::EMPTY);
        let mut step = loop {
            if let Some(step) = (sheet.fits(square) & *free).first() {
                break step;
            }
            let new = sheet.fits(square) - met;
            new.into_iter().for_each(|step| self.wanted_by[step] = square);
            met |= new;
            waiting |= new;
            let held = waiting.first().ok_or(Impasse::Unfilled(start))?;
            waiting.remove(held);
            square = self.square_of[held];
        };
        free.remove(step);
        loop {
            self.square_of[step] = square;
            step = std::mem::replace(&mut self.step_of[square], step);
            if square == start {
                return Ok(());
            }
            square = self.wanted_by[step];
        }
    }
}
