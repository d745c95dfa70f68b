//! Finding tours by guessing, with the rules followed after every guess.
//!
//! The next guess is at the square, or for the step, that has the fewest options for the number of
//! impasses met there (the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais). The search
//! starts again from time to time, so that what it has learnt decides its first guesses too.

use super::matching::Matching;
use super::network::Entry;
use super::pursuit::{Goal, Halt, Pursuit};
use super::sheet::{Impasse, Sheet};
use crate::control::Pacer;
use crate::error::Stop;

/// The dead ends before the first fresh start. Each later start is allowed an eighth more, so one
/// of them finishes. The `hidato` rows of the `tour_setting` benchmark measure it.
const FIRST_PATIENCE: u64 = 32;

/// The square of each step, for up to `wanted` tours that agree with `sheet`. Fewer are all.
pub(super) fn find_tours<const W: usize>(
    sheet: Sheet<W>,
    wanted: usize,
    pacer: &mut Pacer,
) -> Result<Vec<Vec<usize>>, Stop> {
    let len = sheet.len();
    let (mut matching, mut blame) = (Matching::new(len), Blame::new(len));
    // Each guess, with the sheet as it was before.
    let mut trail: Vec<(Sheet<W>, Entry)> = Vec::new();
    let mut booking = pacer.memory().empty_booking();
    let (mut dead_ends, mut patience) = (0, FIRST_PATIENCE);
    let (mut next, mut tours) = (Ok(sheet), Vec::new());
    loop {
        let deduced = next.map_err(Halt::from).and_then(|next| deduce(next, &mut matching, pacer));
        match deduced {
            Ok(mut sheet) => {
                if let Some(guess) = blame.guess(&sheet) {
                    booking.resize(Sheet::<W>::bytes(len) * (trail.len() as u64 + 2))?;
                    trail.push((sheet.clone(), guess));
                    next = sheet.write(guess).map(|()| sheet);
                    continue;
                }
                // A fresh start may come upon a tour again.
                let tour = sheet.tour();
                if !tours.contains(&tour) {
                    tours.push(tour);
                }
                if tours.len() == wanted {
                    return Ok(tours);
                }
            }
            Err(Halt::Impasse(impasse)) => blame.charge(impasse, trail.last().map(|last| last.1)),
            Err(Halt::Stopped(stop)) => return Err(stop),
        }
        dead_ends += 1;
        if dead_ends > patience && trail.len() > 1 {
            (dead_ends, patience) = (0, patience + patience / 8);
            trail.truncate(1);
            next = Ok(trail.remove(0).0);
        } else if let Some((mut sheet, guess)) = trail.pop() {
            next = sheet.strike(guess).map(|()| sheet);
        } else {
            return Ok(tours);
        }
    }
}

/// The hard rules are left out: here they cost about twice what they save.
fn deduce<const W: usize>(
    sheet: Sheet<W>,
    matching: &mut Matching,
    pacer: &mut Pacer,
) -> Result<Sheet<W>, Halt> {
    let mut pursuit = Pursuit::new(sheet, Goal::Full, pacer);
    while pursuit.follow_ways()?.is_continue() && matching.filter(&mut pursuit.sheet)? {
        pursuit.sheet.settle()?;
    }
    Ok(pursuit.sheet)
}

/// How many impasses each square and each step has had a part in, counted from 1.
#[derive(Debug)]
struct Blame {
    squares: Vec<u32>,
    steps: Vec<u32>,
}

impl Blame {
    fn new(len: usize) -> Self {
        Self { squares: vec![1; len], steps: vec![1; len] }
    }

    fn charge(&mut self, impasse: Impasse, guess: Option<Entry>) {
        let add = |count: &mut u32| *count = count.saturating_add(1);
        match impasse {
            Impasse::Unplaced(step) => add(&mut self.steps[step]),
            Impasse::Unfilled(square) | Impasse::Impassable(square) => {
                add(&mut self.squares[square]);
            }
        }
        if let Some(Entry { step, square }) = guess {
            add(&mut self.steps[step]);
            add(&mut self.squares[square]);
        }
    }

    /// `None` if the sheet is full.
    fn guess<const W: usize>(&self, sheet: &Sheet<W>) -> Option<Entry> {
        let mut places = vec![0; sheet.len()];
        sheet.options().for_each(|entry| places[entry.step] += 1);
        let per_blame = |options: usize, blame: u32| ((options as u64) << 32) / u64::from(blame);
        let of_square = |square| per_blame(sheet.fits(square).len(), self.squares[square]);
        let of_step = |step: usize| per_blame(places[step], self.steps[step]);
        let square = sheet.empty().into_iter().min_by_key(|&square| of_square(square))?;
        let step = sheet.missing().into_iter().min_by_key(|&step| of_step(step))?;
        Some(if of_square(square) <= of_step(step) {
            Entry {
                square,
                step: sheet.fits(square).into_iter().min_by_key(|&step| of_step(step))?,
            }
        } else {
            Entry { step, square: sheet.places(step).min_by_key(|&square| of_square(square))? }
        })
    }
}
