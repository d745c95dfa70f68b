//! The rules of tours on the ladder of levels.
//!
//! A player's marks are numbers alone, so every step writes one in. What it had to notice on the way
//! is part of its explanation, and is forgotten afterwards.

use super::cases::{Case, Cases, Trials};
use super::chain::{Conclusion, shorten};
use super::network::Entry;
use super::pursuit::{Goal, Halt, Note, Pursuit, is_reached};
use super::search::find_tours;
use super::sheet::Sheet;
use super::singles::Single;
use super::words::Wording;
use crate::control::{Booking, Pacer, bytes_of};
use crate::deduce::deduction::Deduction;
use crate::deduce::ladder::Reasoner;
use crate::error::Stop;
use crate::level::Level;

/// A hard or expert step is the shortest of this many. More would seldom find a much shorter one.
const ARGUMENTS_COMPARED: usize = 6;

/// A number to write in, with the grounds for it.
#[derive(Clone, Debug)]
pub(crate) enum NumberFinding {
    /// It is a single after these notes, of which an easy step has none.
    Noted {
        level: Level,
        notes: Vec<Note>,
        entry: Entry,
    },
    Argued(Cases),
}

/// A board whose numbers all belong to one tour, so that the rules meet no impasse.
#[derive(Debug)]
pub(super) struct SheetReasoner<const W: usize> {
    pub(super) sheet: Sheet<W>,
    pub(super) wording: Wording,
    /// The sheet, its working copies, and the chains that have been handed out.
    pub(super) booking: Booking,
}

impl<const W: usize> Reasoner for SheetReasoner<W> {
    type Finding = NumberFinding;

    fn is_solved(&self) -> bool {
        self.sheet.is_full()
    }

    fn find(&mut self, level: Level, pacer: &mut Pacer) -> Result<Option<NumberFinding>, Stop> {
        pacer.spend(self.sheet.take_work())?;
        let noted = |notes, entry| NumberFinding::Noted { level, notes, entry };
        Ok(match level {
            Level::Easy => self.plainest().map(|entry| noted(Vec::new(), entry)),
            Level::Medium => {
                pacer.spend(self.sheet.cost_of_glances())?;
                let each = self.sheet.glances().flat_map(|(square, singles)| {
                    singles.into_iter().map(move |single| (square, single))
                });
                let best = each.min_by_key(|&(_, single)| self.effort(single));
                best.map(|(square, single)| noted(vec![Note::Ways(square)], single.entry()))
            }
            Level::Hard => self.hard_step(pacer)?.map(|(notes, entry)| noted(notes, entry)),
            Level::Expert => self.expert_step(pacer)?.map(NumberFinding::Argued),
        })
    }

    fn apply(&mut self, finding: &NumberFinding) {
        let (NumberFinding::Noted { entry, .. } | NumberFinding::Argued(Cases { left: entry, .. })) =
            finding;
        self.sheet.write(*entry).expect("a deduction rules out no tour");
    }

    fn explain(&mut self, finding: &NumberFinding, pacer: &mut Pacer) -> Result<Deduction, Stop> {
        let mut sheet = self.sheet.clone();
        let (level, notes, entry) = match finding {
            NumberFinding::Noted { level, notes, entry } => (*level, notes, *entry),
            NumberFinding::Argued(cases) => return self.narrate_cases(&sheet, cases, pacer),
        };
        let mut links = Vec::new();
        if let Err(Halt::Stopped(stop)) = self.narrate(&mut sheet, notes, &mut links) {
            return Err(stop);
        }
        let single = sheet.single_at(entry).expect("the notes lead to the single");
        Ok(match level {
            Level::Easy => self.wording.plain_single(&sheet, single),
            _ => self.wording.conclusion(level, links, self.wording.single(&sheet, single)),
        })
    }
}

impl<const W: usize> SheetReasoner<W> {
    /// The single that a player would see first.
    fn plainest(&self) -> Option<Entry> {
        self.sheet
            .singles()
            .ok()?
            .into_iter()
            .min_by_key(|&single| self.effort(single))
            .map(Single::entry)
    }

    /// To place a number takes a look at its own stretch, and to fill a square a look at many.
    fn effort(&self, single: Single) -> impl Ord + use<W> {
        let step = single.entry().step;
        let stretch = self.sheet.stretch_around(step);
        let before = (step + self.sheet.len() - stretch.first) % self.sheet.len();
        let from_a_bound = before.min(stretch.len - 1 - before);
        (matches!(single, Single::OnlyStep(_)), from_a_bound, stretch.len, step)
    }

    /// The fewest notes for any of the first singles that the hard rules show.
    fn hard_step(&self, pacer: &mut Pacer) -> Result<Option<(Vec<Note>, Entry)>, Stop> {
        let mut pursuit = Pursuit::new(self.sheet.clone(), Goal::AnySingle, pacer);
        if !is_reached(pursuit.follow_hard())? {
            return Ok(None);
        }
        let (mut singles, notes) = (pursuit.sheet.singles().unwrap_or_default(), pursuit.notes);
        singles.sort_by_key(|&single| self.effort(single));
        let mut steps = Vec::new();
        for entry in singles.into_iter().map(Single::entry).take(ARGUMENTS_COMPARED) {
            steps.push((shorten(&self.sheet, &notes, Conclusion::Single(entry), pacer)?, entry));
        }
        Ok(steps.into_iter().min_by_key(|(notes, _)| notes.len()))
    }

    fn expert_step(&self, pacer: &mut Pacer) -> Result<Option<Cases>, Stop> {
        let mut pursuit = Pursuit::new(self.sheet.clone(), Goal::Full, pacer);
        is_reached(pursuit.follow_hard())?;
        let studied = pursuit.sheet;
        let _booking = pacer.memory().book(bytes_of::<Entry>(2 * self.sheet.options().count()))?;
        // The cases are all that the player can see, but the trials start from all that is known.
        let choices = self.sheet.choices();
        let cases =
            Trials::new(&studied, 0, pacer).decide_any(&choices, ARGUMENTS_COMPARED, pacer)?;
        if cases.is_some() || find_tours(studied.clone(), 2, pacer)?.len() > 1 {
            return Ok(cases);
        }
        // With one tour, some depth refutes every other option of the first choice.
        for nesting in 1..self.sheet.len() {
            let cases = Trials::new(&studied, nesting, pacer).decide_any(&choices, 1, pacer)?;
            if cases.is_some() {
                return Ok(cases);
            }
        }
        Ok(None)
    }

    fn narrate_cases(
        &mut self,
        sheet: &Sheet<W>,
        cases: &Cases,
        pacer: &mut Pacer,
    ) -> Result<Deduction, Stop> {
        let chains = cases.refuted.iter().map(|case| self.narrate_case(sheet.clone(), case, pacer));
        let chains = chains.collect::<Result<_, _>>()?;
        let refuted: Vec<Entry> = cases.refuted.iter().map(|case| case.supposed).collect();
        Ok(self.wording.refutation(&refuted, cases.left, chains))
    }

    fn narrate_case(
        &mut self,
        mut sheet: Sheet<W>,
        case: &Case,
        pacer: &mut Pacer,
    ) -> Result<Vec<Deduction>, Stop> {
        let mut chain = vec![self.wording.supposition(case.supposed)];
        match self.narrate_to_impasse(&mut sheet, case, &mut chain, pacer) {
            Err(Halt::Impasse(impasse)) => chain.push(self.wording.impasse(impasse)),
            Err(Halt::Stopped(stop)) => return Err(stop),
            Ok(()) => unreachable!("the rules are monotone, so they meet the impasse again"),
        }
        Ok(chain)
    }

    fn narrate_to_impasse(
        &mut self,
        sheet: &mut Sheet<W>,
        case: &Case,
        chain: &mut Vec<Deduction>,
        pacer: &mut Pacer,
    ) -> Result<(), Halt> {
        sheet.write(case.supposed)?;
        for cases in &case.nested {
            self.narrate(sheet, &all_notes(sheet, pacer)?, chain)?;
            chain.push(self.narrate_cases(sheet, cases, pacer)?);
            sheet.write(cases.left)?;
        }
        let notes = shorten(sheet, &all_notes(sheet, pacer)?, Conclusion::Impasse, pacer)?;
        self.narrate(sheet, &notes, chain)?;
        Ok(sheet.singles().map(drop)?)
    }

    /// Takes the notes, and adds a link for each that is news.
    fn narrate(
        &mut self,
        sheet: &mut Sheet<W>,
        notes: &[Note],
        chain: &mut Vec<Deduction>,
    ) -> Result<(), Halt> {
        /// With its sentence and its squares.
        const BYTES_OF_A_LINK: u64 = 2 * bytes_of::<Deduction>(1);

        self.booking.grow(BYTES_OF_A_LINK * notes.len() as u64)?;
        for &note in notes {
            let link = self.wording.note(sheet, note);
            let taken = sheet.take(note);
            if taken != Ok(false) {
                chain.extend(link);
            }
            taken?;
        }
        Ok(())
    }
}

/// The notes of the hard rules, up to an impasse or until they run out.
fn all_notes<const W: usize>(sheet: &Sheet<W>, pacer: &mut Pacer) -> Result<Vec<Note>, Stop> {
    let mut pursuit = Pursuit::new(sheet.clone(), Goal::Full, pacer);
    is_reached(pursuit.follow_hard())?;
    Ok(pursuit.notes)
}
