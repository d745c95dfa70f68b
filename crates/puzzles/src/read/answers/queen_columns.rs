//! Placements written as one number for each queen.

use grid::Size;
use rustc_hash::FxHashSet;

use super::queen_setting::{QueensClaims, QueensSetting};
use super::squares::COLUMNS;
use crate::json::Field;
use crate::notation::Numbering::{FromOne, FromZero};
use crate::queens::Queens;
use crate::read::error::ReadError;
use crate::read::results::{PlacementClaim, a_board};
use crate::read::text::json::Object;
use crate::read::text::list::{self, Spelling};
use crate::read::text::{FEWEST_CELLS, Row, Spacing, number, offset_in, sections};

/// What a backtracking program leaves in a row that has no queen yet.
const NO_QUEEN: i64 = -1;

/// Each row is an answer, unless they are one long answer wrapped: then few numbers repeat.
pub(super) fn read(
    setting: &QueensSetting,
    rows: &[Row],
    claims: &mut QueensClaims,
) -> Result<(), ReadError> {
    let page = setting.page;
    let widest = rows.iter().map(Row::width).max().unwrap_or(0);
    // The last line of a wrapped list is short too.
    let has_whole_row = rows.iter().any(|row| is_permutation(row, 0) || is_permutation(row, 1));
    let is_short = |row: &Row| {
        !row.is_enclosed()
            && row.width() < FEWEST_CELLS
            && row.width() + 2 <= widest
            && (has_whole_row || row.line() < rows[rows.len() - 1].line())
    };
    let rows = sections::without_captions(page, rows, is_short, |_| false)?;

    let _booking = page.book::<[i64; 3]>(rows.iter().map(Row::width).sum())?;
    let ordinals = usize::from(has_running_numbers(rows));
    let distinct =
        |rows: &[Row]| FxHashSet::from_iter(all_numbers(rows, ordinals).unwrap_or_default());
    for rows in sections::answers(page, rows, sections::blocks(rows, Spacing::Blank), distinct)? {
        let (count, distinct) = (rows.iter().map(Row::width).sum(), distinct(rows).len());
        let is_first_whole = rows[0].is_enclosed()
            || rows[0].width() * 2 <= widest
            || is_permutation(&rows[0], 0) && distinct < count;
        let is_wrapped = count == rows.len() || distinct * 3 > count * 2 && !is_first_whole;
        for rows in rows.chunks(if is_wrapped { rows.len() } else { 1 }) {
            claims.add(check(
                setting,
                rows[0].line(),
                &all_numbers(rows, ordinals)?,
                None,
                None,
            )?)?;
        }
    }
    Ok(())
}

/// Whether a row, after so many `ordinals`, has each column once, from 0 or from 1.
pub(super) fn is_permutation(row: &Row, ordinals: usize) -> bool {
    let Some(mut columns) = row.words().skip(ordinals).map(number).collect::<Option<Vec<i64>>>()
    else {
        return false;
    };
    columns.sort_unstable();
    columns.len() >= FEWEST_CELLS
        && matches!(columns[0], 0 | 1)
        && columns.iter().zip(columns[0]..).all(|(&col, wanted)| col == wanted)
}

/// Whether the first number of each row only counts the answers, which make more sense without it.
fn has_running_numbers(rows: &[Row]) -> bool {
    let firsts = || rows.iter().map(|row| row.words().next().and_then(number));
    let is_running = match rows {
        // One number alone must stand apart.
        [row] => {
            let [a, b, c] = [0, 1, 2]
                .map(|place| row.words().nth(place).map_or(0, |word| offset_in(row.text, word)));
            b.saturating_sub(a) > c.saturating_sub(b) + 1
        }
        _ => firsts().zip(firsts().skip(1)).all(|(this, next)| this.is_some() && this < next),
    };
    let permutations = |ordinals| rows.iter().filter(|row| is_permutation(row, ordinals)).count();
    is_running && permutations(1) > permutations(0)
}

pub(super) fn read_json(
    setting: &QueensSetting,
    object: &Object,
    claims: &mut QueensClaims,
) -> Result<(), ReadError> {
    if object.get(Field::Regions).is_some() {
        let problem = "this is a Region Queens puzzle, whose rules are not those of N-Queens; solve it with `puzzles regions`";
        return Err(ReadError::malformed(object.line, problem));
    }
    let n = object.counts(Field::N)?.map(|[n]| n);
    // The command line's results have a status, and count from 0.
    let style = object.get(Field::Status).map(|_| Spelling::RowCol(FromZero));
    let mut add = |rows: &[Row]| {
        let _booking = setting.page.book::<i64>(rows.iter().map(Row::width).sum())?;
        claims.add(check(setting, object.line, &all_numbers(rows, 0)?, n, style)?)
    };
    match (object.rows(Field::Columns)?, object.rows(Field::Examples)?) {
        (Some(rows), _) => add(&rows),
        (None, examples) => examples.iter().flat_map(|rows| rows.chunks(1)).try_for_each(add),
    }
}

/// `n` and `style` are those that the text states.
fn check(
    setting: &QueensSetting,
    line: usize,
    columns: &[i64],
    n: Option<usize>,
    style: Option<Spelling>,
) -> Result<PlacementClaim, ReadError> {
    let size = n.map(Size::square).or(setting.size()).unwrap_or(Size::square(columns.len()));
    let read = |style: Spelling| {
        let first = style.numbering().first();
        let shape = match style {
            Spelling::ColRow(_) => "a row for each column",
            _ => "a column for each row",
        };
        let pairs = (first as i64..).zip(columns).filter(|&(_, &col)| col != NO_QUEEN);
        let claimed = pairs.map(|(row, &col)| style.locate([row, col], size));
        let read_as = format!("{shape}, from {first}, on {}", a_board(size));
        setting.check(line, Queens::new(size.rows), claimed, style.notation(size), read_as)
    };
    if let Some(style) = COLUMNS.chosen(setting.options).or(style) {
        return read(style);
    }
    let is_from_zero = columns.contains(&0) || columns.contains(&NO_QUEEN);
    COLUMNS.settle(line, if is_from_zero { FromZero } else { FromOne }, read)
}

fn all_numbers(rows: &[Row], ordinals: usize) -> Result<Vec<i64>, ReadError> {
    rows.iter().flat_map(|row| list::numbers(row).skip(ordinals)).collect()
}
