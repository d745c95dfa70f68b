//! Lines that frame a board. A line of one sign may as well be a row of it.

use rustc_hash::FxHashSet;

use super::cells::counts;
use super::mark::{Mark, is_marks};
use super::page::{Content, LineUse, Page};
use super::row::{Row, Rows, Spacing};
use crate::read::error::ReadError;

/// Whether a line is a frame whatever stands near it: `+---+`, `|:--|`, or R's `[,1] [,2]`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_drawn =
        line.chars().all(|c| matches!(c, '-' | '=' | '+' | '~' | '|' | ':' | '_' | ' ' | '\t'));
    is_drawn && ["==", "~~", "+", ":-", "-:"].iter().any(|stroke| line.contains(stroke))
        || line.contains("[,") && line.split_whitespace().all(|word| word.starts_with("[,"))
}

/// The sign of a stroke: a row such as `-----`, `|---|---|` or `*****`.
fn stroke(row: &Row) -> Option<char> {
    let first = row.words().next()?;
    let signs = if row.width() > 1 { "-_" } else { "-_*#." };
    let sign = first.chars().next().filter(|&sign| signs.contains(sign))?;
    let is_bare = !row.is_enclosed() && !row.text.contains('"');
    let is_long = row.width() > 1 || first.len() > 2;
    (is_bare && is_long && row.words().flat_map(str::chars).all(|c| c == sign)).then_some(sign)
}

/// What the rows that are no strokes are made of.
#[derive(Default)]
struct Alphabet<'a> {
    /// The signs in words such as `S--#`.
    signs: FxHashSet<char>,
    /// The runs of dashes that stand for one square.
    dashes: FxHashSet<&'a str>,
}

impl<'a> Alphabet<'a> {
    fn of(rows: &[Row<'a>]) -> Self {
        let mut alphabet = Self::default();
        let is_cell = |word| is_marks(word) || Mark::of(word).is_some();
        for row in rows.iter().filter(|row| stroke(row).is_none() && row.words().all(is_cell)) {
            let marks = row.words().filter(|word| word.len() > 2 && Mark::of(word).is_none());
            alphabet.signs.extend(marks.flat_map(str::chars));
            alphabet
                .dashes
                .extend(row.words().filter(|word| word.bytes().all(|byte| byte == b'-')));
        }
        // No frame is two lines thick.
        if rows.windows(2).any(|pair| pair.iter().all(|row| stroke(row) == Some('_'))) {
            alphabet.signs.insert('_');
        }
        alphabet
    }

    /// Whether a stroke of `sign` is a row of the board, to judge by the rows above and below.
    fn has_row(
        &self,
        content: Content,
        (row, sign): (&Row, char),
        around: [Option<&Row>; 2],
    ) -> bool {
        let mut beside = around.into_iter().flatten();
        let length = |row: &Row| row.words().map(|word| word.chars().count()).max();
        let has_bars = |row: &Row| row.text.contains('|');
        let is_drawn = row.text.contains("---") || row.text.contains("|-");
        match (sign, content) {
            // `- - -`, unless it is the top of a board that has bars.
            _ if row.width() > 1 && !is_drawn => has_bars(row) || !beside.any(has_bars),
            // `--- --- ---` among holes of that kind, and not the line under a header.
            _ if row.width() > 1 => {
                row.words().all(|word| self.dashes.contains(word))
                    && around[0].is_none_or(|above| counts(above.words()).is_none())
                    && beside.any(|other| other.width() == row.width())
            }
            ('-' | '_', Content::Puzzle) if self.signs.contains(&sign) => {
                beside.any(|other| has_bars(other) == has_bars(row))
            }
            ('-', _) => false,
            ('_', _) | (_, Content::Answers) => beside.any(|other| length(other) == length(row)),
            (_, Content::Puzzle) => true,
        }
    }
}

/// Removes the strokes that are no rows. One in the board's own sign stays to be accounted for.
pub(super) fn remove_strokes(page: &Page, rows: &mut Rows) -> Result<(), ReadError> {
    if !rows.iter().any(|row| stroke(row).is_some()) {
        return Ok(());
    }
    let alphabet = Alphabet::of(rows);
    let (mut kept, mut gap) = (0_usize, Spacing::None);
    for index in 0..rows.len() {
        let mut row = rows[index];
        page.spend(row.width())?;
        gap = gap.max(row.gap);
        let around = [rows[..kept].last(), rows.get(index + 1)];
        match stroke(&row).filter(|&sign| !alphabet.has_row(page.content, (&row, sign), around)) {
            Some(sign) => {
                gap = gap.max(Spacing::Rule);
                if sign == '-' || !alphabet.signs.contains(&sign) {
                    page.cast_rows(&[row], LineUse::Frame);
                }
            }
            None => {
                row.gap = std::mem::take(&mut gap);
                (rows[kept], kept) = (row, kept + 1);
            }
        }
    }
    rows.truncate(kept);
    Ok(())
}
