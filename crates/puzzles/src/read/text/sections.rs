//! Finding the rows that matter among titles and remarks, and where one answer ends.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::cells::{FEWEST_CELLS, counts, is_names, number};
use super::likeness::{Likeness, is_caption};
use super::mark::Mark;
use super::page::{LineUse, Page};
use super::row::{Row, Spacing};
use crate::control::bytes_of;
use crate::read::error::ReadError;

/// What a row is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum RowKind {
    Names,
    /// Squares in a syntax of their own, such as `row=1 col=2`.
    Pairs,
    Numbers,
    Table,
}

/// A single letter may label a row or a column.
fn is_data(row: &Row) -> bool {
    let is_cell = |word: &str| {
        number(word).is_some()
            || Mark::of(word).is_some()
            || is_names(word)
            || word.len() == 1 && word.starts_with(char::is_alphabetic)
    };
    row.words().all(is_cell) || counts(row.words()).is_some()
}

fn is_labels(row: &Row) -> bool {
    row.width() > 2 && !row.is_enclosed() && counts(row.words()).is_some()
}

fn is_lone_number(row: &Row) -> bool {
    row.width() == 1 && row.words().all(|word| number(word).is_some())
}

/// Whether numbers that count up, each on a line of its own, head the answers between them.
fn has_headings(rows: &[Row]) -> bool {
    let lone = rows.iter().filter(|row| is_lone_number(row));
    lone.clone().nth(1).is_some()
        && rows.windows(2).all(|pair| !is_lone_number(&pair[0]) || pair[1].width() > 1)
        && counts(lone.flat_map(Row::words)).is_some()
}

/// The runs of rows that are not prose, each of one kind. Their lines count as read.
///
/// A short row may be any kind that was cut, so it parts a run only after a blank line.
pub(in crate::read) fn find<'r, 'a>(
    page: &Page,
    rows: &'r [Row<'a>],
    kind_of: fn(&Row) -> RowKind,
) -> Result<Vec<&'r [Row<'a>]>, ReadError> {
    let has_headings = has_headings(rows);
    let (mut runs, mut start) = (page.meter.memory().vec(), 0);
    // The kind of the run so far, and whether a row has shown it for sure.
    let mut so_far: Option<(RowKind, bool)> = None;
    for (index, row) in rows.iter().enumerate() {
        page.spend(row.width())?;
        let is_heading = has_headings && is_lone_number(row);
        let is_prose = is_heading || !is_data(row);
        let kind = if row.is_pair() { RowKind::Pairs } else { kind_of(row) };
        let is_sure = row.width() >= FEWEST_CELLS
            || kind == RowKind::Names
            || kind != RowKind::Table && row.is_enclosed();
        let is_apart = row.gap == Spacing::Blank;
        let starts_anew = match so_far {
            // Labels go with the rows that they touch.
            _ if is_labels(row) => {
                is_apart
                    && rows
                        .get(index + 1)
                        .is_some_and(|next| next.gap < Spacing::Blank && is_data(next))
            }
            Some((last, was_sure)) if last != kind => {
                is_apart || is_sure && was_sure || [last, kind].contains(&RowKind::Pairs)
            }
            _ => false,
        };
        if row.gap == Spacing::Cut || starts_anew || is_prose {
            let has_header =
                starts_anew && kind == RowKind::Table && !is_apart && is_labels(&rows[index - 1]);
            let end = index - usize::from(has_header);
            if end > start {
                runs.push(&rows[start..end])?;
            }
            (start, so_far) = (if is_prose { index + 1 } else { end }, None);
        }
        if is_heading {
            page.cast_rows(&[*row], LineUse::Aside);
        } else if !is_prose && !is_labels(row) && (is_sure || !matches!(so_far, Some((_, true)))) {
            so_far = Some((kind, is_sure));
        }
    }
    let mut runs = runs.into_vec();
    runs.extend(Some(&rows[start..]).filter(|run| !run.is_empty()));

    let is_large = |run: &&[Row]| run.iter().flat_map(Row::words).nth(FEWEST_CELLS - 1).is_some();
    if runs.iter().any(is_large) || page.has_read_lines() {
        runs.retain(is_large);
    }
    runs.iter().for_each(|run| page.cast_rows(run, LineUse::Read));
    // Lines are accounted for as wholes, so a damaged row could hide among lists on one line.
    for pair in
        rows.windows(2).filter(|pair| pair[0].line() == pair[1].line() && pair[0].width() > 2)
    {
        for (row, other) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
            if row.width() == other.width() && !is_data(row) && is_data(other) {
                let likeness = Likeness::of(row.text);
                if likeness.cells + 1 >= row.width() && likeness.cells > 1 {
                    return Err(ReadError::stray_line(row.line(), likeness.stranger));
                }
            }
        }
    }
    page.is_sectioned.set(true);
    Ok(runs)
}

/// The runs of rows that have no gap as wide as `gap` between them.
pub(in crate::read) fn blocks<'r, 'a>(
    rows: &'r [Row<'a>],
    gap: Spacing,
) -> impl Iterator<Item = &'r [Row<'a>]> {
    rows.chunk_by(move |_, next| next.gap < gap)
}

/// Parts a section into answers.
///
/// A blank line may part two answers or stand inside one. The contents tell: a new answer uses
/// again the `keys`, such as step numbers, that the one before has used up.
pub(in crate::read) fn answers<'r, 'a, K: Eq + Hash>(
    page: &Page,
    rows: &'r [Row<'a>],
    blocks: impl Iterator<Item = &'r [Row<'a>]>,
    keys: impl Fn(&'r [Row<'a>]) -> FxHashSet<K>,
) -> Result<Vec<&'r [Row<'a>]>, ReadError> {
    let (mut answers, mut booking) = (page.meter.memory().vec(), page.book::<K>(0)?);
    let mut used = FxHashSet::default();
    let (mut start, mut end) = (0, 0);
    for block in blocks.take_while(|block| block.len() < rows.len()) {
        let words = block.iter().map(Row::width).sum();
        page.spend(words)?;
        // A table that has just grown is less than half full.
        booking.resize(bytes_of::<K>(2 * (used.len() + words)))?;
        let keys = keys(block);
        // A board with nothing on it but its start, and then the same board filled in.
        let is_filled_in = end - start == block.len()
            && block.len() > 2
            && used.len() <= 1
            && keys.len() * 4 > words * 3;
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

pub(in crate::read) fn starts_again<K: Eq + Hash>(
    used: &FxHashSet<K>,
    next: &FxHashSet<K>,
) -> bool {
    let shared = next.iter().filter(|key| used.contains(key)).count();
    let (fewer, more) = (used.len().min(next.len()), used.len().max(next.len()));
    shared * 2 > more || shared == fewer && shared >= FEWEST_CELLS
}

/// The rows without the short ones above and below them, such as a year or a size.
///
/// A short row that nothing shows to be a caption may be a row that was cut, and is an error.
/// `lacks_no_row` tells whether the rest is complete without them.
pub(in crate::read) fn without_captions<'r, 'a>(
    page: &Page,
    rows: &'r [Row<'a>],
    is_short: impl Fn(&Row) -> bool,
    lacks_no_row: impl FnOnce(&'r [Row<'a>]) -> bool,
) -> Result<&'r [Row<'a>], ReadError> {
    let Some(first) = rows.iter().position(|row| !is_short(row)) else { return Ok(rows) };
    let end = rows.iter().rposition(|row| !is_short(row)).unwrap_or(first) + 1;
    let (above, rest, below) = (&rows[..first], &rows[first..end], &rows[end..]);
    if rest.len() == rows.len() {
        return Ok(rows);
    }
    let (lacks_no_row, middle) = (lacks_no_row(rest), &rest[rest.len() / 2]);
    let is_double_spaced = rest.len() > 1 && blocks(rest, Spacing::Blank).count() == rest.len();
    let height = rest.len() - usize::from(rest.len() > 1 && is_labels(&rest[0]));
    // Prolog's `true .` is no row of numbers.
    let is_foreign =
        |row: &Row| row.text.contains("true") && middle.words().all(|it| number(it).is_some());
    for (captions, next) in [(above, rest.first()), (below, below.first())] {
        let is_apart = !is_double_spaced && next.is_some_and(|row| row.gap >= Spacing::Blank);
        for row in captions {
            let tells = is_caption(row.words(), height, middle.width()) || is_foreign(row);
            if row.width() >= FEWEST_CELLS || !(lacks_no_row || is_apart || tells) {
                return Err(ReadError::ragged(row.line(), row.width(), middle.width(), ""));
            }
        }
        page.cast_rows(captions, LineUse::Aside);
    }
    Ok(rest)
}
