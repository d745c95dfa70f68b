//! FEN's placement field, for queens alone and a square board of any size.

use grid::Pos;

use super::page::{LineUse, Page};
use super::row::{Rows, Spacing};
use crate::read::error::ReadError;

/// A date has three parts, and no board under four ranks has a solution to write down.
const FEWEST_RANKS: usize = 4;

pub(in crate::read) struct Fen {
    pub(in crate::read) line: usize,
    pub(in crate::read) n: usize,
    pub(in crate::read) queens: Vec<Pos>,
}

/// Takes the rows that have FEN out of `rows`. The fields after the first are passed over.
pub(in crate::read) fn take(
    page: &Page,
    rows: &mut Rows,
    mut each: impl FnMut(Fen) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let (mut kept, mut gap) = (0, Spacing::None);
    for index in 0..rows.len() {
        let mut row = rows[index];
        let mut is_fen = false;
        for field in row.words().filter(|word| word.contains('/') && is_placement(word)) {
            page.spend(field.len())?;
            page.cast_rows(&[row], LineUse::Read);
            each(parse(field, row.line())?)?;
            (is_fen, gap) = (true, Spacing::Cut);
        }
        if !is_fen {
            row.gap = row.gap.max(std::mem::take(&mut gap));
            (rows[kept], kept) = (row, kept + 1);
        }
    }
    rows.truncate(kept);
    Ok(())
}

fn is_placement(word: &str) -> bool {
    let ranks = word.split('/').filter(|rank| !rank.is_empty()).count();
    ranks > 1
        && word.chars().all(|c| c.is_ascii_digit() || "/pnbrqkPNBRQK".contains(c))
        && (ranks >= FEWEST_RANKS || word.contains(['q', 'Q']) && parse(word, 0).is_ok())
}

fn parse(field: &str, line: usize) -> Result<Fen, ReadError> {
    let n = field.split('/').count();
    let mut queens = Vec::new();
    for (row, text) in field.split('/').enumerate() {
        let fault = |what| ReadError::malformed(line, format!("FEN rank {} {what}", n - row));
        let (mut col, mut run) = (0_usize, 0_usize);
        for c in text.chars() {
            if let Some(digit) = c.to_digit(10) {
                run = run.saturating_mul(10).saturating_add(digit as usize);
            } else if c.eq_ignore_ascii_case(&'q') {
                col = col.saturating_add(run);
                queens.push(Pos::new(row, col));
                (col, run) = (col.saturating_add(1), 0);
            } else {
                return Err(fault(format!("has the piece {c}, and only queens belong here")));
            }
        }
        match col.saturating_add(run) {
            width if width == n => {}
            width => return Err(fault(format!("has {width} squares, and there are {n} ranks"))),
        }
    }
    Ok(Fen { line, n, queens })
}
