//! A player's pencil marks: the steps that still fit each square, and the moves known to be made.
//!
//! A step fits a square only if the step before fits one of its neighbours, and the step after does
//! too. Each square keeps its steps as bits, so two shifts test them all:
//!
//! ```text
//!  steps of the neighbours    . 1 1 . . 1 . 1 .
//!  each one later             . . 1 1 . . 1 . 1
//!  each one earlier           1 1 . . 1 . 1 . .
//!  steps that can fit         . . . . . . 1 . .
//! ```
//!
//! Once no square changes, a step fits where a walk over empty squares can have it, between the
//! numbers before and after it.

use super::bits::{Squares, Steps};
use super::network::{Entry, Network};
use crate::control::bytes_of;

/// Why the marks on a sheet belong to no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Impasse {
    /// No step fits this square.
    Unfilled(usize),
    /// This step fits no square.
    Unplaced(usize),
    /// This square cannot have just one way in and one way out.
    Impassable(usize),
}

/// Every method but [`keep`](Self::keep) and [`draw`](Self::draw) leaves the sheet settled. After
/// an [`Impasse`] it is of no more use.
#[derive(Clone, Debug)]
pub(super) struct Sheet<const W: usize> {
    closed: bool,
    fits: Vec<Steps<W>>,
    /// The neighbours of each square to which a move may yet be made, or is known to be.
    open: Vec<Squares<W>>,
    /// The neighbours to which a move is known to be made: at most two.
    drawn: Vec<Squares<W>>,
    empty: Squares<W>,
    missing: Steps<W>,
    /// The squares whose neighbours have changed since their steps were tested.
    unsettled: Squares<W>,
    /// The same since [`take_changed`](Self::take_changed).
    changed: Squares<W>,
    /// How many times a square was tested, since [`take_work`](Self::take_work).
    tests: u64,
}

impl<const W: usize> Sheet<W> {
    /// No two of the entries may share a square or a step.
    pub(super) fn new(network: &Network, entries: &[Entry]) -> Result<Self, Impasse> {
        let all: Squares<W> = (0..network.len).collect();
        let missing = all - entries.iter().map(|entry| entry.step).collect();
        let mut sheet = Self {
            closed: network.closed,
            fits: vec![missing; network.len],
            open: vec![Squares::EMPTY; network.len],
            drawn: vec![Squares::EMPTY; network.len],
            empty: all - entries.iter().map(|entry| entry.square).collect(),
            missing,
            unsettled: all,
            changed: all,
            tests: 0,
        };
        for &(one, other) in &network.moves {
            sheet.open[one].insert(other);
            sheet.open[other].insert(one);
        }
        for entry in entries {
            sheet.fits[entry.square] = Steps::only(entry.step);
        }
        sheet.settle().map(|()| sheet)
    }

    pub(super) const fn bytes(len: usize) -> u64 {
        bytes_of::<Steps<W>>(3 * len) + bytes_of::<Self>(1)
    }

    pub(super) const fn len(&self) -> usize {
        self.fits.len()
    }

    #[inline]
    pub(super) fn fits(&self, square: usize) -> Steps<W> {
        self.fits[square]
    }

    #[inline]
    pub(super) fn open(&self, square: usize) -> Squares<W> {
        self.open[square]
    }

    #[inline]
    pub(super) fn drawn(&self, square: usize) -> Squares<W> {
        self.drawn[square]
    }

    /// The squares with no number written in, even if only one fits.
    pub(super) const fn empty(&self) -> Squares<W> {
        self.empty
    }

    /// The steps that are not written in.
    pub(super) const fn missing(&self) -> Steps<W> {
        self.missing
    }

    pub(super) fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    pub(super) fn holds(&self, entry: Entry) -> bool {
        !self.empty.contains(entry.square) && self.fits[entry.square].contains(entry.step)
    }

    /// The squares that `step` fits.
    pub(super) fn places(&self, step: usize) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&square| self.fits[square].contains(step))
    }

    /// Each step that fits an empty square.
    pub(super) fn options(&self) -> impl Iterator<Item = Entry> {
        let at =
            |square: usize| self.fits[square].into_iter().map(move |step| Entry { step, square });
        self.empty.into_iter().flat_map(at)
    }

    /// The square of each step of a full sheet.
    pub(super) fn tour(&self) -> Vec<usize> {
        let mut tour = vec![0; self.len()];
        for (square, steps) in self.fits.iter().enumerate() {
            steps.into_iter().for_each(|step| tour[step] = square);
        }
        tour
    }

    /// The step `moves` after `step`, round the end of a closed tour.
    pub(super) fn step_after(&self, step: usize, moves: usize) -> Option<usize> {
        (self.closed || step + moves < self.len()).then(|| (step + moves) % self.len())
    }

    pub(super) fn step_before(&self, step: usize, moves: usize) -> Option<usize> {
        (self.closed || step >= moves).then(|| (step + self.len() - moves) % self.len())
    }

    /// The steps that follow one of `steps`.
    #[inline]
    pub(super) fn following(&self, steps: Steps<W>) -> Steps<W> {
        let wraps = self.closed && steps.contains(self.len() - 1);
        if wraps { steps.raised() | Steps::only(0) } else { steps.raised() }
    }

    /// The steps that come just before one of `steps`.
    #[inline]
    pub(super) fn preceding(&self, steps: Steps<W>) -> Steps<W> {
        let wraps = self.closed && steps.contains(0);
        if wraps { steps.lowered() | Steps::only(self.len() - 1) } else { steps.lowered() }
    }

    /// The step that needs no way in, and the one that needs no way out. A closed tour has neither.
    #[inline]
    pub(super) fn ends(&self) -> [Steps<W>; 2] {
        if self.closed { [Steps::EMPTY; 2] } else { [Steps::only(0), Steps::only(self.len() - 1)] }
    }

    /// Writes a number in.
    pub(super) fn write(&mut self, Entry { step, square }: Entry) -> Result<(), Impasse> {
        self.keep(square, Steps::only(step))?;
        self.empty.remove(square);
        self.missing.remove(step);
        for other in self.empty {
            if self.fits[other].contains(step) {
                self.keep(other, self.missing)?;
            }
        }
        self.settle()
    }

    /// Rules a number out of a square.
    pub(super) fn strike(&mut self, Entry { step, square }: Entry) -> Result<(), Impasse> {
        self.keep(square, self.fits[square] - Steps::only(step))?;
        self.settle()
    }

    /// Rules all but `steps` out of a square, and tells whether that is news.
    #[inline]
    pub(super) fn keep(&mut self, square: usize, steps: Steps<W>) -> Result<bool, Impasse> {
        if (self.fits[square] - steps).is_empty() {
            return Ok(false);
        }
        if !self.fits[square].meets(steps) {
            return Err(self.impasse_at(square));
        }
        self.fits[square] &= steps;
        self.unsettled |= self.open[square];
        self.changed.insert(square);
        Ok(true)
    }

    /// Notes that the tour moves between two squares, in either direction.
    pub(super) fn draw(&mut self, one: usize, other: usize) -> Result<(), Impasse> {
        for (from, to) in [(one, other), (other, one)] {
            if !self.open[from].contains(to) {
                return Err(Impasse::Impassable(from));
            }
            self.drawn[from].insert(to);
            self.unsettled.insert(from);
            if self.drawn[from].len() == 2 {
                self.unsettled |= self.open[from];
                for other in self.open[from] - self.drawn[from] {
                    self.open[other].remove(from);
                }
                self.open[from] = self.drawn[from];
            }
        }
        Ok(())
    }

    /// Tests the steps of each square against its neighbours', until nothing changes.
    pub(super) fn settle(&mut self) -> Result<(), Impasse> {
        while !self.unsettled.is_empty() {
            self.changed |= self.unsettled;
            for square in self.unsettled {
                self.unsettled.remove(square);
                self.tests += 1;
                self.keep(square, self.supported(square))?;
            }
        }
        Ok(())
    }

    /// The squares around which something has changed since the last call.
    pub(super) fn take_changed(&mut self) -> Squares<W> {
        std::mem::replace(&mut self.changed, Squares::EMPTY)
    }

    /// The work done since the last call, in a meter's units.
    pub(super) fn take_work(&mut self) -> u64 {
        /// A test takes about an eighth of a unit for each word.
        const WORDS_PER_UNIT: u64 = 8;
        (std::mem::take(&mut self.tests) + self.empty.len() as u64) * W as u64 / WORDS_PER_UNIT + 1
    }

    /// The steps for which the neighbours offer a way in and a way out.
    #[inline]
    fn supported(&self, square: usize) -> Steps<W> {
        let [first, last] = self.ends();
        let Some(linked) = self.drawn[square].first() else {
            let around = self.fitting_any(self.open[square]);
            return (self.following(around) | first) & (self.preceding(around) | last);
        };
        // The move that is drawn is the way in or the way out.
        let others = self.fitting_any(self.open[square] - Squares::only(linked));
        let [first, last] =
            if self.drawn[square].sole().is_some() { [first, last] } else { [Steps::EMPTY; 2] };
        self.following(self.fits[linked]) & (self.preceding(others) | last)
            | self.preceding(self.fits[linked]) & (self.following(others) | first)
    }

    #[inline]
    fn fitting_any(&self, squares: Squares<W>) -> Steps<W> {
        squares.into_iter().fold(Steps::EMPTY, |steps, square| steps | self.fits[square])
    }

    /// The plainest way to say that `square` is about to lose its last step.
    #[cold]
    fn impasse_at(&self, square: usize) -> Impasse {
        let Some(step) = self.fits[square].first().filter(|_| !self.empty.contains(square)) else {
            return Impasse::Unfilled(square);
        };
        let around = self.fitting_any(self.open[square]);
        let mut next_to_it = self.step_after(step, 1).into_iter().chain(self.step_before(step, 1));
        let homeless =
            next_to_it.find(|&next| self.missing.contains(next) && !around.contains(next));
        homeless.map_or(Impasse::Impassable(square), Impasse::Unplaced)
    }
}
