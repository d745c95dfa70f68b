//! Lines that frame a board. A line of one sign may as well be a row of it.

use rustc_hash::FxHashSet;

use super::mark::{Mark, is_marks};
use super::page::{Content, LineUse, Page};
use super::row::{self, Row, Rows, Spacing};
use super::words::counts;

/// Whether a line is a frame whatever stands near it: `+---+`, `|:--|`, or R's `[,1] [,2]`.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-=+~|:_ \t".contains(c))
        && ["==", "~~", "+", ":-", "-:"].iter().any(|it| line.contains(it))
        || line.trim_start().starts_with("[,")
            && line.split_whitespace().all(|it| it.starts_with("[,"))
}

/// The sign of a stroke: a row such as `-----`, `|---|---|` or `*****`.
fn stroke(row: &Row) -> Option<char> {
    let first = Some(row).filter(|row| !row.is_enclosed())?.words().next()?;
    let signs = if row.width() > 1 { "-_" } else { "-_*#." };
    let sign = first.chars().next().filter(|&sign| signs.contains(sign))?;
    let is_long = row.width() > 1 || first.len() > 2;
    (is_long && !row.text.contains('"') && row.words().flat_map(str::chars).all(|c| c == sign))
        .then_some(sign)
}

/// Removes the strokes that are no rows. One in the board's own sign stays to be accounted for.
pub(super) fn remove_strokes(page: &Page, rows: &mut Rows) {
    if rows.iter().all(|row| stroke(row).is_none()) {
        return;
    }
    // The signs in words such as `S--#`, and the runs of dashes that stand for one square.
    let (mut signs, mut dashes) = (FxHashSet::default(), FxHashSet::default());
    let is_cell = |word| is_marks(word) || Mark::of(word).is_some();
    let board = rows.iter().filter(|row| stroke(row).is_none() && row.words().all(is_cell));
    for row in board.clone() {
        signs.extend(
            row.words().filter(|it| it.len() > 2 && Mark::of(it).is_none()).flat_map(str::chars),
        );
        dashes.extend(row.words().filter(|word| word.starts_with('-')));
    }
    // No frame is two lines thick.
    let pairs = rows.windows(2).filter_map(|pair| stroke(&pair[0]).zip(stroke(&pair[1])));
    signs.extend(pairs.filter(|&(a, b)| a == b && a != '-').map(|(sign, _)| sign));

    let length = |row: &Row| row.words().map(|word| word.chars().count()).max();
    let has_bars = |row: &Row| row.text.contains('|');
    let is_puzzle = page.content == Content::Puzzle;
    // Dots are an ellipsis only beside a board that has none.
    let has_dots = board.map(|row| row.text.contains('.')).max().unwrap_or(true);
    signs.extend((is_puzzle && has_dots).then_some('.'));
    row::remove(rows, Spacing::Rule, |row, around| {
        let Some(sign) = stroke(row) else { return false };
        let mut beside = around.into_iter().flatten();
        let is_row = match (sign, row.width()) {
            ('-' | '_', 1) if is_puzzle && signs.contains(&sign) => {
                beside.any(|it| has_bars(it) == has_bars(row))
            }
            ('-', 1) => false,
            (_, 1) => {
                is_puzzle && signs.contains(&sign)
                    || beside.any(|other| length(other) == length(row))
            }
            // `--- --- ---` among holes of that kind, and not the line under a header.
            _ if row.text.contains("---") || row.text.contains("|-") => {
                row.words().all(|word| dashes.contains(word))
                    && around[0].is_none_or(|above| !counts(above.words()))
                    && beside.any(|other| other.width() == row.width())
            }
            // `- - -`, unless it is the top of a board that has bars.
            _ => has_bars(row) || !beside.any(has_bars),
        };
        let is_own = sign != '-' && signs.contains(&sign) || is_puzzle && sign == '.';
        if !is_row && !is_own {
            page.cast(row.text, LineUse::Frame);
        }
        !is_row
    });
}
