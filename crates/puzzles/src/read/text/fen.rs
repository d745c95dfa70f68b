//! FEN's placement field, for queens alone and a square board of any size.

use grid::Pos;

use super::page::{LineUse, Page};
use super::row::{self, Row, Rows, Spacing};
use crate::read::error::Result;

/// A date has three parts, and no board under four ranks has a solution to write down.
const FEWEST_RANKS: usize = 4;

/// Takes the rows that have FEN out of `rows`, and hands on each field with its size and queens.
pub(crate) fn take(
    page: &Page,
    rows: &mut Rows,
    mut each: impl FnMut(&str, usize, Vec<Pos>) -> Result<()>,
) -> Result<()> {
    let is_placement = |word: &&str| {
        let ranks = word.split('/').filter(|rank| !rank.is_empty()).count();
        (ranks >= FEWEST_RANKS
            || ranks > 1 && word.contains(['q', 'Q']) && queens(page, word).is_ok())
            && word.chars().all(|c| c.is_ascii_digit() || "/pnbrqkPNBRQK".contains(c))
    };
    let has_fen = |row: &Row| row.text.contains('/') && row.words().any(|word| is_placement(&word));
    for field in rows.iter().filter(|row| has_fen(row)).flat_map(Row::words).filter(is_placement) {
        page.spend(field.len())?;
        page.cast(field, LineUse::Read);
        each(field, field.split('/').count(), queens(page, field)?)?;
    }
    row::remove(rows, Spacing::Cut, |row, _| has_fen(row));
    Ok(())
}

fn queens(page: &Page, field: &str) -> Result<Vec<Pos>> {
    let (n, mut queens) = (field.split('/').count(), Vec::new());
    for (row, rank) in field.split('/').enumerate() {
        let fault = |what| Err(page.malformed(rank, format!("FEN rank {} {what}", n - row)));
        if let Some(piece) = rank.chars().find(|c| !c.is_ascii_digit() && !"qQ".contains(*c)) {
            return fault(format!("has the piece {piece}, and only queens belong here"));
        }
        let mut width = 0_usize;
        for (place, run) in rank.split(['q', 'Q']).enumerate() {
            queens.extend((place > 0).then(|| Pos::new(row, width)));
            let empty = if run.is_empty() { 0 } else { run.parse().unwrap_or(usize::MAX) };
            width = width.saturating_add(empty).saturating_add((place > 0).into());
        }
        if width != n {
            return fault(format!("has {width} squares, and there are {n} ranks"));
        }
    }
    Ok(queens)
}
