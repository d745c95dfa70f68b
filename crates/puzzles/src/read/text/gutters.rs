//! Boards side by side. A gutter is a run of columns that are blank from top to bottom.
//!
//! ```text
//! . Q . .    . . Q .      gutters of 1 part the cells,
//! . . . Q    Q . . .      and one of 4 parts the boards
//! ```

use std::collections::BTreeSet;

use super::likeness::{is_prose, width};
use super::page::Page;
use super::row::{Holds, Row, Rows, Spacing};
use crate::read::error::Result;

/// Cells, labels and boards may each have their own distance.
const WIDTHS_TRIED: usize = 3;

/// Puts boards that stand side by side one after another. The gutters between them are the
/// narrowest, from `least` spaces, that leave only parts for which `is_board` holds.
pub(crate) fn stack<'a>(
    page: &Page,
    rows: Rows<'a>,
    least: usize,
    is_board: fn(&[Row]) -> bool,
) -> Result<Rows<'a>> {
    let is_plain = |row: &Row| !row.is_enclosed() && span(row) > 2;
    let (mut stacked, mut copied, mut end) = (page.meter.memory().vec(), 0, 0);
    for band in rows.chunk_by(|a, b| b.gap <= Spacing::Rule && is_plain(a) && is_plain(b)) {
        end += band.len();
        let gutters = if is_plain(&band[0]) { gutters(page, band)? } else { continue };
        let widths =
            BTreeSet::from_iter(gutters.iter().map(|gutter| gutter.1).filter(|&it| it >= least));
        for width in widths.iter().skip(widths.len().saturating_sub(WIDTHS_TRIED)) {
            let cuts = gutters.iter().filter(|gutter| gutter.1 >= *width).map(|gutter| gutter.0);
            if let Some(boards) = cut(page, band, cuts, is_board)? {
                stacked.extend_from_slice(&rows[copied..end - band.len()])?;
                stacked.extend_from_slice(&boards)?;
                copied = end;
                break;
            }
        }
    }
    if copied == 0 {
        return Ok(rows);
    }
    stacked.extend_from_slice(&rows[copied..])?;
    Ok(stacked)
}

/// About how many squares a row has, blank ones too. Prose and lists of names have none.
pub(crate) fn span(row: &Row) -> usize {
    let first = || row.words().take(3);
    let fields = if row.width() > 3 { 0 } else { row.cell_count().saturating_sub(2) };
    if row.holds == Holds::Names && row.width() > 3 || first().any(is_prose) {
        0
    } else {
        first().map(width).sum::<usize>().max(row.width()).max(fields)
    }
}

/// The middle and the width of each gutter. A tab is wide, and a bar counts as a space.
fn gutters(page: &Page, band: &[Row]) -> Result<Vec<(usize, usize)>> {
    const INK: u8 = u8::MAX;
    let longest = band.iter().map(|row| row.text.trim_end().len()).max().unwrap_or(0);
    let _booking = page.book::<(u8, usize)>(longest)?;
    let mut columns = vec![1; longest];
    for row in band {
        page.spend(row.width())?;
        let cells = columns.iter_mut().zip(row.text.chars());
        for (column, c) in cells.filter(|(_, c)| !matches!(c, ' ' | '|')) {
            *column = (*column).max(if c == '\t' { 8 } else { INK });
        }
    }
    let mut end = 0;
    let runs = columns.chunk_by(|a, b| (*a == INK) == (*b == INK)).filter_map(|run| {
        end += run.len();
        let is_inner = run[0] != INK && end > run.len() && end < longest;
        is_inner.then(|| (end - run.len() / 2, run.iter().copied().map(usize::from).sum()))
    });
    Ok(runs.collect())
}

/// The parts of a band, one after another, if each is a board.
fn cut<'a>(
    page: &Page,
    band: &[Row<'a>],
    cuts: impl Iterator<Item = usize>,
    is_board: fn(&[Row]) -> bool,
) -> Result<Option<Rows<'a>>> {
    let mut rests: Vec<&str> = band.iter().map(|row| row.text).collect();
    let (mut boards, mut done) = (page.meter.memory().vec(), 0);
    for cut in cuts.chain([usize::MAX]) {
        let start = boards.len();
        for (row, rest) in band.iter().zip(&mut rests) {
            let len = rest.char_indices().nth(cut - done).map_or(rest.len(), |(at, _)| at);
            let piece = Row { gap: row.gap, ..Row::plain(&rest[..len]) };
            *rest = &rest[len..];
            if piece.width() == 0 || span(&piece) < 3 {
                return Ok(None);
            }
            boards.push(piece)?;
        }
        if !is_board(&boards[start..]) {
            return Ok(None);
        }
        (boards[start].gap, done) = (Spacing::Cut, cut);
    }
    Ok(Some(boards))
}
