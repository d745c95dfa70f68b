//! The expert rule: of the squares for a number, or the numbers for a square, suppose each in turn.
//! If all but one lead to an impasse, that one is right.
//!
//! Where that is not enough, the rule is used within its own suppositions, ever more deeply.

use rustc_hash::FxHashMap;

use super::network::Entry;
use super::pursuit::{Goal, Halt, Note, Pursuit, is_reached};
use super::sheet::Sheet;
use crate::control::{Booking, Pacer, bytes_of};
use crate::error::Stop;

/// Within a supposition, and for one that holds others, only this many choices are tried. The
/// `grade` rows of the `tour_setting` benchmark measure it.
const NESTED_BREADTH: usize = 12;

/// All the options of one choice: those that fail, and the one that is left.
#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub(super) refuted: Vec<Case>,
    pub(super) left: Entry,
}

/// A supposition that fails.
#[derive(Clone, Debug)]
pub(super) struct Case {
    pub(super) supposed: Entry,
    /// The expert steps on the way. Before each, and after the last, the hard rules are followed.
    pub(super) nested: Vec<Cases>,
    /// About how many steps it takes in all.
    length: usize,
}

impl Cases {
    pub(super) fn length(&self) -> usize {
        self.refuted.iter().map(|case| case.length).sum()
    }
}

/// Entries of which every tour has just one.
type Choice = Vec<Entry>;

impl<const W: usize> Sheet<W> {
    /// For each missing number its squares, and for each empty square its numbers. The shortest
    /// come first.
    pub(super) fn choices(&self) -> Vec<Choice> {
        let mut choices = vec![Choice::new(); 2 * self.len()];
        for entry in self.options() {
            choices[entry.step].push(entry);
            choices[self.len() + entry.square].push(entry);
        }
        choices.retain(|choice| !choice.is_empty());
        choices.sort_by_key(Vec::len);
        choices
    }
}

/// Suppositions on one sheet, each tried once.
#[derive(Debug)]
pub(super) struct Trials<'s, const W: usize> {
    /// The hard rules have no more to say about it.
    sheet: &'s Sheet<W>,
    /// How many suppositions may be made within one another, after the first.
    nesting: usize,
    /// `None` for a supposition that stands.
    tried: FxHashMap<Entry, Option<Case>>,
    booking: Booking,
}

impl<'s, const W: usize> Trials<'s, W> {
    pub(super) fn new(sheet: &'s Sheet<W>, nesting: usize, pacer: &Pacer) -> Self {
        Self {
            sheet,
            nesting,
            tried: FxHashMap::default(),
            booking: pacer.memory().empty_booking(),
        }
    }

    /// The shortest argument for any of the first `compared` choices that can be decided.
    pub(super) fn decide_any(
        &mut self,
        choices: &[Choice],
        compared: usize,
        pacer: &mut Pacer,
    ) -> Result<Option<Cases>, Stop> {
        let breadth = if self.nesting == 0 { usize::MAX } else { NESTED_BREADTH };
        let mut found = Vec::new();
        for choice in choices.iter().take(breadth) {
            found.extend(self.decide(choice, pacer)?);
            if found.len() == compared {
                break;
            }
        }
        Ok(found.into_iter().min_by_key(Cases::length))
    }

    fn decide(&mut self, choice: &[Entry], pacer: &mut Pacer) -> Result<Option<Cases>, Stop> {
        pacer.spend(choice.len() as u64)?;
        let stands = |entry: &&Entry| matches!(self.tried.get(entry), Some(None));
        if choice.iter().filter(stands).count() > 1 {
            return Ok(None);
        }
        let (mut refuted, mut left) = (Vec::new(), None);
        for &entry in choice {
            if refuted.len() + 1 == choice.len() && left.is_none() {
                return Ok(Some(Cases { refuted, left: entry }));
            }
            match self.refute(entry, pacer)? {
                Some(case) => refuted.push(case),
                None if left.replace(entry).is_some() => return Ok(None),
                None => {}
            }
        }
        Ok(left.map(|left| Cases { refuted, left }))
    }

    fn refute(&mut self, supposed: Entry, pacer: &mut Pacer) -> Result<Option<Case>, Stop> {
        if let Some(known) = self.tried.get(&supposed) {
            return Ok(known.clone());
        }
        let mut case = Case { supposed, nested: Vec::new(), length: 1 };
        let outcome = match self.follow(&mut case, pacer) {
            Ok(written) => {
                // What follows from a supposition that stands would stand too.
                self.tried.extend(written.into_iter().map(|entry| (entry, None)));
                None
            }
            Err(Halt::Impasse(_)) => Some(case),
            Err(Halt::Stopped(stop)) => return Err(stop),
        };
        self.booking.grow(bytes_of::<Case>(outcome.as_ref().map_or(1, |case| case.length)))?;
        self.tried.insert(supposed, outcome.clone());
        Ok(outcome)
    }

    /// The numbers that follow from a supposition, unless it meets an impasse.
    fn follow(&self, case: &mut Case, pacer: &mut Pacer) -> Result<Vec<Entry>, Halt> {
        let _booking = pacer.memory().book(Sheet::<W>::bytes(self.sheet.len()))?;
        let (mut sheet, mut next, mut written) = (self.sheet.clone(), case.supposed, Vec::new());
        loop {
            sheet.write(next)?;
            let mut pursuit = Pursuit::new(sheet, Goal::Full, pacer);
            let followed = pursuit.follow_hard();
            case.length += pursuit.notes.len();
            written.extend(pursuit.notes.iter().filter_map(|note| match *note {
                Note::Write(entry) => Some(entry),
                _ => None,
            }));
            sheet = pursuit.sheet;
            let (false, Some(nesting)) = (followed?.is_break(), self.nesting.checked_sub(1)) else {
                return Ok(written);
            };
            // A choice that the supposition has not touched was tried before it.
            let mut choices = sheet.choices();
            let is_touched =
                |entry: &Entry| sheet.fits(entry.square) != self.sheet.fits(entry.square);
            choices.sort_by_cached_key(|choice| !choice.iter().any(is_touched));
            choices.truncate(NESTED_BREADTH);
            let Some(cases) = Trials::new(&sheet, nesting, pacer).decide_any(&choices, 1, pacer)?
            else {
                return Ok(written);
            };
            next = cases.left;
            case.length += cases.length();
            case.nested.push(cases);
        }
    }
}

/// Whether the rules reach `goal` with no supposition that has more than one alternative, or that
/// lies within another.
pub(super) fn follow_expert<const W: usize>(
    mut sheet: Sheet<W>,
    goal: Goal,
    pacer: &mut Pacer,
) -> Result<bool, Stop> {
    loop {
        let mut pursuit = Pursuit::new(sheet, goal, pacer);
        if is_reached(pursuit.follow_hard())? {
            return Ok(true);
        }
        sheet = pursuit.sheet;
        let mut choices = sheet.choices();
        choices.retain(|choice| choice.len() == 2);
        let cases = Trials::new(&sheet, 0, pacer).decide_any(&choices, 1, pacer)?;
        if cases.is_none_or(|cases| sheet.write(cases.left).is_err()) {
            return Ok(false);
        }
    }
}
