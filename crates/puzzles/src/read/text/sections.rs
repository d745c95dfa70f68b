//! Finding the rows that matter among titles and remarks, and where one answer ends.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::captions;
use super::likeness::width;
use super::page::{LineUse, Page};
use super::row::{Holds, Row, Spacing};
use super::words::{FEWEST_CELLS, counts, names};
use crate::control::bytes_of;
use crate::read::error::Result;

/// The runs of rows that are not prose. Their lines count as read.
///
/// Tables, lists of names and lists of numbers are kept apart; `is_list` picks the last. A short
/// row may be any of them that was cut, so it parts a run only after a blank line.
pub(crate) fn find<'r, 'a>(
    page: &Page,
    rows: &'r [Row<'a>],
    is_list: fn(&Row) -> bool,
) -> Result<Vec<&'r [Row<'a>]>> {
    // Numbers that count up, each on a line of its own, head the answers between them.
    let is_lone = |row: &&Row| row.width() == 1 && row.holds == Holds::Numbers;
    let has_headings = rows.iter().filter(is_lone).nth(1).is_some()
        && rows.windows(2).all(|pair| !is_lone(&&pair[0]) || pair[1].width() > 1)
        && counts(rows.iter().filter(is_lone).flat_map(Row::words));
    // The kind of a row, and whether it shows that for sure.
    let kind_of = |row: &Row| match row.holds {
        Holds::Names => (Holds::Names, true),
        Holds::Numbers if is_list(row) => {
            (row.holds, row.width() >= FEWEST_CELLS || row.is_enclosed())
        }
        _ => (Holds::Marks, row.width() >= FEWEST_CELLS),
    };
    let (mut runs, mut start, mut so_far) = (page.meter.memory().vec(), 0, None);
    for (index, row) in rows.iter().enumerate() {
        page.spend(row.width())?;
        let (is_heading, is_apart) = (has_headings && is_lone(&row), row.gap == Spacing::Blank);
        let is_prose = is_heading || row.holds == Holds::Prose;
        // Labels go with the table that they head, and say nothing otherwise.
        let next =
            rows.get(index + 1).filter(|it| it.gap < Spacing::Blank && it.holds != Holds::Prose);
        let is_header =
            row.is_labels() && next.is_some_and(|it| is_apart || kind_of(it).0 == Holds::Marks);
        let this =
            if is_header { next } else { Some(row).filter(|row| !row.is_labels()) }.map(kind_of);
        let differs = so_far.zip(this).is_some_and(|((last, was_sure), (kind, is_sure))| {
            last != kind && (is_apart || is_sure && was_sure)
        });
        if row.gap == Spacing::Cut || is_prose || differs || is_header && is_apart {
            runs.extend_from_slice((start < index).then(|| &rows[start..index]).as_slice())?;
            (start, so_far) = (index + usize::from(is_prose), None);
        }
        if is_heading {
            page.cast(row.text, LineUse::Aside);
        } else if !is_prose {
            so_far = so_far.into_iter().chain(this).max_by_key(|&(_, is_sure)| is_sure);
        } else if row.width() > 2 && width(row.text) + 1 >= row.width() {
            // Lines are accounted for as wholes, so a damaged row could hide among lists on one.
            let beside = rows[index.saturating_sub(1)..].iter().take(3);
            let mut alike =
                beside.filter(|it| it.holds != Holds::Prose && it.width() == row.width());
            if alike.any(|it| page.line_of(it.text) == page.line_of(row.text)) {
                return Err(page.stray(row.text));
            }
        }
    }
    let mut runs = runs.into_vec();
    runs.extend(Some(&rows[start..]).filter(|run| !run.is_empty()));
    let cells = |row: &Row| row.words().flat_map(names).take(FEWEST_CELLS).count().max(row.width());
    let is_large =
        |run: &&[Row]| run.iter().take(FEWEST_CELLS).map(cells).sum::<usize>() >= FEWEST_CELLS;
    let has_large =
        runs.iter().any(is_large) || page.lines.iter().any(|line| line.1.get() == LineUse::Read);
    if has_large {
        runs.retain(is_large);
    }
    for run in &mut runs {
        page.cast_rows(run, LineUse::Read);
        *run = captions::strip(page, run, is_list);
    }
    page.is_sectioned.set(true);
    if !has_large {
        page.refuse_unknown_syntax()?;
    }
    Ok(runs)
}

/// The runs of rows that have no gap as wide as `gap` between them.
pub(crate) fn blocks<'r, 'a>(
    rows: &'r [Row<'a>],
    gap: Spacing,
) -> impl Iterator<Item = &'r [Row<'a>]> {
    rows.chunk_by(move |_, next| next.gap < gap)
}

/// Parts a section into answers.
///
/// A blank line may part two answers or stand inside one. The contents tell: a new answer uses
/// again the `keys`, such as step numbers, that the one before has used up.
pub(crate) fn answers<'r, 'a, K: Eq + Hash>(
    page: &Page,
    rows: &'r [Row<'a>],
    blocks: impl Iterator<Item = &'r [Row<'a>]>,
    keys: impl Fn(&'r [Row<'a>]) -> FxHashSet<K>,
) -> Result<Vec<&'r [Row<'a>]>> {
    let (mut answers, mut booking) = (page.meter.memory().vec(), page.book::<K>(0)?);
    let (mut used, mut start, mut end) = (FxHashSet::default(), 0, 0);
    for block in blocks.take_while(|block| block.len() < rows.len()) {
        let words = block.iter().map(Row::width).sum();
        page.spend(words)?;
        // A table that has just grown is less than half full.
        booking.resize(bytes_of::<K>(2 * (used.len() + words)))?;
        let keys = keys(block);
        // A board with nothing on it but its start, and then the same board filled in.
        let is_same_board = end - start == block.len() && block.len() > 2;
        let is_filled_in = is_same_board && used.len() <= 1 && keys.len() * 4 > words * 3;
        if is_filled_in || starts_again(&used, &keys) {
            answers.push(&rows[start..end])?;
            (start, used) = (end, keys);
        } else {
            used.extend(keys);
        }
        end += block.len();
    }
    answers.push(&rows[start..])?;
    Ok(answers.into_vec())
}

pub(crate) fn starts_again<K: Eq + Hash>(used: &FxHashSet<K>, next: &FxHashSet<K>) -> bool {
    let shared = next.iter().filter(|key| used.contains(key)).count();
    let (fewer, more) = (used.len().min(next.len()), used.len().max(next.len()));
    shared * 2 > more || shared == fewer && shared >= FEWEST_CELLS
}
