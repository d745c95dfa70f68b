//! Squares that each come with a number of their own, as in `row,col,step` or `{(0, 2): 7}`.

use rustc_hash::FxHashSet;

use crate::control::BudgetedVec;
use crate::read::error::Result;
use crate::read::text::{Content, FEWEST_CELLS, Holds, LineUse, Page, Row, Spacing};
use crate::read::text::{number, sections, words};

/// A longer list has shown its shape by then.
pub(super) const SAMPLE: usize = 10_000;

/// Rows of `width` numbers, with a pair after so many `ordinals`.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub(super) ordinals: usize,
    pub(super) width: usize,
}

impl Record {
    pub(super) const PAIR: Self = Self { ordinals: 0, width: 2 };

    /// The shape of most rows, if their other fields only number them or are all 1.
    pub(super) fn with_ordinals(page: &Page, rows: &[Row]) -> Option<Self> {
        let first = sections::blocks(rows, Spacing::Blank).find(|it| it.len() >= FEWEST_CELLS);
        let sample = first.map_or(rows, |block| &block[..block.len().min(SAMPLE)]);
        let width = sample.get(sample.len() / 2)?.width();
        let fitting = || sample.iter().filter(move |row| is_numbers(row, width));
        // Four numbers in a row are a placement.
        let is_tour = page.content == Content::Tours;
        let widest = if is_tour { 4 } else { 3 };
        if !(3..=widest).contains(&width) || fitting().count() * 4 <= sample.len().max(4) * 3 {
            return None;
        }
        let field = |at| fitting().filter_map(move |row| row.numbers().nth(at));
        let is_ordinal = |at| are_ordinals(field(at), rows.len()) || field(at).all(|it| it == 1);
        let has_zero = |at| field(at).any(|it| it == 0);
        let places =
            (0..width - 1).filter(|&pair| (0..pair).chain(pair + 2..width).all(is_ordinal));
        // Any field of a placement could number it, but a pair's two count from the same number.
        let ordinals =
            places.max_by_key(|&pair| is_tour || has_zero(pair) == has_zero(pair + 1))?;
        let record = Self { ordinals, width };
        (!is_tour || record.has_repeats(sample)).then_some(record)
    }

    pub(super) fn pair(self, row: &Row) -> Option<[i64; 2]> {
        let mut numbers = row.numbers().skip(self.ordinals);
        Some([numbers.next()?, numbers.next()?])
    }

    /// A table of steps uses each number once, and a list of pairs soon uses one again.
    pub(super) fn has_repeats(self, rows: &[Row]) -> bool {
        let mut seen = FxHashSet::default();
        rows.iter()
            .filter_map(|row| self.pair(row))
            .flatten()
            .take(SAMPLE)
            .any(|it| !seen.insert(it))
    }

    /// Names the first row of another shape.
    pub(super) fn require(self, page: &Page, rows: &[Row]) -> Result<()> {
        let Some(row) = rows.iter().find(|row| !is_numbers(row, self.width)) else { return Ok(()) };
        row.words().try_for_each(|word| page.number(word).map(drop))?;
        Err(page.ragged(row, self.width))
    }
}

pub(super) fn is_numbers(row: &Row, count: usize) -> bool {
    row.holds == Holds::Numbers && row.width() == count
}

fn are_ordinals(mut numbers: impl Iterator<Item = i64>, most: usize) -> bool {
    let mut seen = FxHashSet::default();
    numbers.all(|it| (0..=most as i64).contains(&it) && seen.insert(it))
}

/// The step of each of the `len` squares in `rows`, if they have steps and are in another order.
///
/// Whatever the syntax, the steps recur at one interval among the numbers of the list's lines.
pub(super) fn steps(page: &Page, rows: &[Row], len: usize) -> Result<Option<BudgetedVec<i64>>> {
    let [first, last] = [0, rows.len() - 1].map(|row| page.line_of(rows[row].text));
    let numbers_of = |line| words(page.line(line).0).filter_map(|it| Some((it, number(it)?)));
    // Where a square takes several lines, as in JSON, its step may have one of its own.
    let margin = usize::from(last - first >= len);
    let end = page.line_of(&page.text[page.text.len()..]);
    let lines = ((first - margin).max(1)..=end.min(last + margin))
        .filter(|&line| (first..=last).contains(&line) || numbers_of(line).nth(1).is_none());
    let (mut numbers, _seen) = (page.meter.memory().vec(), page.book::<[i64; 3]>(len)?);
    lines.flat_map(numbers_of).try_for_each(|number| numbers.push(number))?;
    page.spend(numbers.len())?;

    let Some(interval @ 1..) = numbers.len().checked_div(len) else { return Ok(None) };
    let from = |start: usize| numbers[start..].iter().step_by(interval).take(len);
    let steps = |start| from(start).map(|&(_, step)| step);
    let mut starts = (0..numbers.len() - (len - 1) * interval).take(2 * FEWEST_CELLS);
    let Some(start) = starts.find(|&at| !steps(at).is_sorted() && are_ordinals(steps(at), len))
    else {
        return Ok(None);
    };
    from(start).for_each(|(word, _)| page.cast(word, LineUse::Read));
    Ok(Some(BudgetedVec::collect(len, steps(start), &mut page.meter.pacer())?))
}
