//! What the rules find, as deductions with a sentence each.

use grid::{Pos, Size};

use super::network::Entry;
use super::pursuit::Note;
use super::sheet::{Impasse, Sheet};
use super::singles::Single;
use super::stretch::Stretch;
use crate::deduce::deduction::Deduction;
use crate::deduce::rule::Rule;
use crate::level::Level;
use crate::notation::Notation;

/// Puts the squares of a network back on their board, and counts its steps from 1.
#[derive(Clone, Debug)]
pub(crate) struct Wording {
    pub(crate) size: Size,
    pub(crate) squares: Vec<Pos>,
}

impl Wording {
    /// A single that follows from the numbers on the board alone.
    pub(super) fn plain_single<const W: usize>(
        &self,
        sheet: &Sheet<W>,
        single: Single,
    ) -> Deduction {
        let Entry { step, square } = single.entry();
        let (number, name) = (from_one(step), self.name(square));
        let text = match single {
            Single::OnlySquare(_) => format!("{number} fits only {name}{}", distances(sheet, step)),
            Single::OnlyStep(_) => format!(
                "{name} can hold only {number}: every other missing number would be out of reach \
                 of the number before or after it"
            ),
        };
        Deduction { text, ..self.single(sheet, single) }
    }

    /// A single that rests on what was said before it.
    pub(super) fn single<const W: usize>(&self, sheet: &Sheet<W>, single: Single) -> Deduction {
        let Entry { step, square } = single.entry();
        let (number, name) = (from_one(step), self.name(square));
        let stretch = sheet.stretch_around(step);
        let [before, after] = sheet.bounds(stretch).map(|bound| bound.map(from_one));
        let (rule, text) = match single {
            Single::OnlySquare(_) => (
                Rule::OnlySquare { before, after },
                format!("that leaves only {name} for {number}"),
            ),
            Single::OnlyStep(_) => {
                (Rule::OnlyNumber, format!("that leaves only {number} for {name}"))
            }
        };
        let numbers = vec![self.number(single.entry())];
        let because = self.rest_on(bounding_squares(sheet, stretch).chain([square]));
        Deduction { numbers, because, ..Deduction::new(rule, Level::Easy, text) }
    }

    /// A note that is about to be taken, in case it turns out to be news.
    pub(super) fn note<const W: usize>(&self, sheet: &Sheet<W>, note: Note) -> Option<Deduction> {
        let (stretch, at) = match note {
            Note::Write(entry) => return Some(self.single(sheet, sheet.single_at(entry)?)),
            Note::Ways(square) => return self.ways(sheet, square),
            Note::Reserve(stretch, square) | Note::Detour(stretch, square) => (stretch, square),
        };
        let last = (stretch.first + stretch.len - 1) % sheet.len();
        let (square, name) = (self.squares[at], self.name(at));
        let (first, last) = (from_one(stretch.first), from_one(last));
        let (rule, text) = if matches!(note, Note::Reserve(..)) {
            let text = format!(
                "every route for the numbers {first} to {last} passes {name}, so no other number \
                 can be there"
            );
            (Rule::Bottleneck { square, first, last }, text)
        } else {
            let text = format!(
                "no number outside {first} to {last} fits {name}, so their route must pass it"
            );
            (Rule::Detour { square, first, last }, text)
        };
        let because = self.rest_on(bounding_squares(sheet, stretch).chain([at]));
        Some(Deduction { because, ..Deduction::new(rule, Level::Hard, text) })
    }

    /// `None` for a square with no way at all, whose impasse speaks for itself.
    fn ways<const W: usize>(&self, sheet: &Sheet<W>, at: usize) -> Option<Deduction> {
        let ways = sheet.ways(at);
        let (square, name) = (self.squares[at], self.name(at));
        let partners: Vec<usize> = ways.partners.into_iter().collect();
        let (rule, text) = match partners[..] {
            [one, other] if sheet.must_use_both(at, &ways) => {
                let ways = [self.squares[one], self.squares[other]];
                let (one, other) = (self.name(one), self.name(other));
                let text = format!(
                    "{name} needs a way in and a way out, and only {one} and {other} can give \
                     them, so the tour runs {one}-{name}-{other} or back"
                );
                (Rule::TwoWays { square, ways }, text)
            }
            _ if !sheet.fits(at).meets(ways.passing) => return None,
            [way] => {
                let text = format!(
                    "{name} has no way in or out but {}, so the tour must start or end there",
                    self.name(way)
                );
                (Rule::DeadEnd { square, way: self.squares[way] }, text)
            }
            _ => {
                let steps: Vec<u64> =
                    (sheet.fits(at) - ways.passing).into_iter().map(from_one).collect();
                let text = format!(
                    "{name} cannot hold {}, since the tour would have to leave by the way it came",
                    list(steps.iter().map(u64::to_string), "or")
                );
                (Rule::NoReturn { square, steps }, text)
            }
        };
        let because = self.rest_on(partners.into_iter().chain([at]));
        Some(Deduction { because, ..Deduction::new(rule, Level::Medium, text) })
    }

    pub(super) fn supposition(&self, entry: Entry) -> Deduction {
        let text =
            format!("suppose that {} is on {}", from_one(entry.step), self.name(entry.square));
        let numbers = vec![self.number(entry)];
        Deduction { numbers, ..Deduction::new(Rule::Suppose, Level::Expert, text) }
    }

    pub(super) fn impasse(&self, impasse: Impasse) -> Deduction {
        let (rule, text, at) = match impasse {
            Impasse::Unfilled(at) => {
                let text = format!("no number is left for {}", self.name(at));
                (Rule::NoNumber { square: self.squares[at] }, text, Some(at))
            }
            Impasse::Unplaced(step) => {
                let step = from_one(step);
                (Rule::NoSquare { step }, format!("no square is left for {step}"), None)
            }
            Impasse::Impassable(at) => {
                let text = format!("{} cannot have just one way in and one way out", self.name(at));
                (Rule::NoWay { square: self.squares[at] }, text, Some(at))
            }
        };
        Deduction { because: self.rest_on(at), ..Deduction::new(rule, Level::Easy, text) }
    }

    /// A medium or hard step, from its notes and then its single.
    pub(super) fn conclusion(
        &self,
        level: Level,
        notes: Vec<Deduction>,
        single: Deduction,
    ) -> Deduction {
        let numbers = single.numbers.clone();
        let because = all_squares(notes.iter().chain([&single]));
        if let [note] = &notes[..] {
            let text = format!("{note}; {single}");
            return Deduction {
                numbers,
                because,
                ..Deduction::new(note.rule.clone(), level, text)
            };
        }
        let text = format!("make {} observations, one after another; {single}", notes.len());
        let chains = vec![notes.into_iter().chain([single]).collect()];
        Deduction { numbers, because, chains, ..Deduction::new(Rule::Combination, level, text) }
    }

    /// An expert step, from the entries that fail and the chain of each.
    pub(super) fn refutation(
        &self,
        refuted: &[Entry],
        left: Entry,
        chains: Vec<Vec<Deduction>>,
    ) -> Deduction {
        let (number, name) = (from_one(left.step), self.name(left.square));
        let is_for_a_number = refuted.iter().all(|entry| entry.step == left.step);
        let option = |entry: &Entry| {
            if is_for_a_number { self.name(entry.square) } else { from_one(entry.step).to_string() }
        };
        let mut all = [refuted, &[left]].concat();
        all.sort_unstable();
        let all = list(all.iter().map(option), "or");
        let failing = list(refuted.iter().map(option), "and");
        let lead = if refuted.len() == 1 { "leads" } else { "each lead" };
        let text = if is_for_a_number {
            format!(
                "{number} fits only {all}, and {failing} {lead} to a contradiction, so it is on {name}"
            )
        } else {
            format!(
                "{name} can hold only {all}, and {failing} {lead} to a contradiction, so it holds {number}"
            )
        };
        let supposed = refuted.iter().map(|entry| self.squares[entry.square]);
        let because = row_by_row(all_squares(chains.iter().flatten()).into_iter().chain(supposed));
        let numbers = vec![self.number(left)];
        Deduction {
            numbers,
            because,
            chains,
            ..Deduction::new(Rule::Refutation, Level::Expert, text)
        }
    }

    fn name(&self, square: usize) -> String {
        Notation::Names(self.size).show(self.squares[square])
    }

    fn number(&self, entry: Entry) -> (Pos, u64) {
        (self.squares[entry.square], from_one(entry.step))
    }

    fn rest_on(&self, squares: impl IntoIterator<Item = usize>) -> Vec<Pos> {
        row_by_row(squares.into_iter().map(|square| self.squares[square]))
    }
}

const fn from_one(step: usize) -> u64 {
    step as u64 + 1
}

/// The squares of the numbers written in at the ends of a stretch.
fn bounding_squares<const W: usize>(
    sheet: &Sheet<W>,
    stretch: Stretch,
) -> impl Iterator<Item = usize> {
    sheet.bounds(stretch).into_iter().flatten().flat_map(|step| sheet.places(step))
}

/// Why no other square fits `step`, as the end of a sentence.
fn distances<const W: usize>(sheet: &Sheet<W>, step: usize) -> String {
    let [before, after] = sheet.bounds(sheet.stretch_around(step));
    let apart = |early: usize, late: usize| (late + sheet.len() - early) % sheet.len();
    let sides = [before.map(|at| (apart(at, step), at)), after.map(|at| (apart(step, at), at))];
    let from = |(moves, bound): (usize, usize)| match moves {
        1 => format!("one move from {}", from_one(bound)),
        _ => format!("{moves} moves from {}", from_one(bound)),
    };
    let is_end = step == 0 || step == sheet.len() - 1;
    let reach = match sides {
        [None, None] => return String::new(),
        [Some(before), Some(after)] => format!("{} and {}", from(before), from(after)),
        [Some(side), None] | [None, Some(side)] if is_end => from(side),
        [Some(side), None] | [None, Some(side)] => format!("{} and leads on", from(side)),
    };
    let is_far = sides.iter().flatten().any(|&(moves, _)| moves > 1);
    format!(
        ": no other empty square is {reach}{}",
        if is_far { ", going by empty squares" } else { "" }
    )
}

/// "a, b and c".
fn list(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

fn all_squares<'d>(deductions: impl Iterator<Item = &'d Deduction>) -> Vec<Pos> {
    row_by_row(deductions.flat_map(Deduction::because).copied())
}

fn row_by_row(squares: impl Iterator<Item = Pos>) -> Vec<Pos> {
    let mut squares: Vec<Pos> = squares.collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}
