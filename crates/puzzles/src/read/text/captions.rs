//! Short rows of numbers above and below the others, such as a year or a size.

use super::likeness::{is_caption, width};
use super::line::names_the_axes;
use super::page::{Content, LineUse, Page};
use super::row::{Holds, Parting, Row, Spacing};
use super::words::{FEWEST_CELLS, counts, is_names};

/// The rows without their captions. A short row that nothing shows to be one stays, as it may be a
/// row that was cut. `is_list` picks the rows that are each a whole answer, or one square of one.
pub(super) fn strip<'r, 'a>(
    page: &Page,
    rows: &'r [Row<'a>],
    is_list: fn(&Row) -> bool,
) -> &'r [Row<'a>] {
    let middle = [(rows.len() - 1) / 2, rows.len() / 2].map(|index| &rows[index]);
    let middle = std::cmp::max_by_key(middle[0], middle[1], |row| (row.is_enclosed(), row.width()));
    let usual = middle.width();
    let is_squares = middle.holds == Holds::Names
        || usual == 2 && middle.is_enclosed()
        || usual == 3 && middle.parting == Parting::Subscripts;
    // Where places matter, a row that starts further in than the others has blank squares.
    let indent = |row: &Row| row.text.len() - row.text.trim_start().len();
    let has_places = matches!(middle.parting, Parting::Spaces | Parting::Characters { .. });
    let is_indented = |row: &Row| has_places && indent(row) > indent(middle) + 1;
    let is_short = |row: &&Row| {
        let is_size = || usual > 2 && row.numbers().eq([rows.len() as i64 - 1, usual as i64]);
        let is_header = middle.holds == Holds::Numbers && usual == 2 && names_the_axes(row);
        is_header
            || (row.holds == Holds::Numbers
                || row.holds == Holds::Marks && is_names(row.text.trim()))
                && (row.width() < FEWEST_CELLS && !row.is_enclosed())
                && (is_squares || row.width() + 2 <= usual || row.width() * 2 <= usual || is_size())
                && (is_squares || !row.is_labels() && !is_indented(row))
    };
    let first = rows.iter().take(FEWEST_CELLS).take_while(is_short).count();
    let end =
        rows.len() - rows[first..].iter().rev().take(FEWEST_CELLS).take_while(is_short).count();
    let rest = &rows[first..end];
    // Where short rows are the many, it is the one in the middle that is odd.
    let short = rows.len() - rest.len();
    let are_most =
        short > rest.len() && rest.iter().map(|row| width(row.text)).sum::<usize>() < 2 * short;
    if rest.is_empty() || short == 0 || are_most {
        return rows;
    }

    let numbers = || rest.iter().flat_map(Row::numbers);
    let cells = rest.iter().map(Row::width).sum::<usize>() as i64;
    // If a row was cut, the numbers of the others run just past their count.
    let next = cells + i64::from(numbers().all(|it| it != 0));
    let past = numbers().filter(|it| (next..next + usual as i64).contains(it)).count();
    // Or else it has the label that comes next, and a cell.
    let labels = rows.iter().filter(|row| !row.is_labels()).filter_map(|row| row.words().next());
    let has_cell = rows[..first].iter().chain(&rows[end..]).any(|row| row.width() > 1);
    let lacks_row =
        past > usize::from(!is_list(middle)) || has_cell && rest.len() > 1 && counts(labels);
    let is_complete = match page.content {
        Content::Tours => numbers().max().is_some_and(|last| (cells / 2..=cells).contains(&last)),
        // A board that lacks a row is not square.
        Content::Placements => !is_list(middle),
        Content::Puzzle => false,
    };
    let is_foreign = is_squares || numbers().next().is_none();
    let is_double_spaced = rest.len() > 1 && rest[1..].iter().all(|row| row.gap >= Spacing::Blank);
    let height = rest.len() - usize::from(rest.len() > 1 && rest[0].is_labels());
    let strips = |captions: &[Row], next: usize| {
        let is_apart =
            !is_double_spaced && rows.get(next).is_some_and(|row| row.gap >= Spacing::Blank);
        let tells = is_complete || captions.iter().all(|row| is_caption(row.text, height, usual));
        let strips = is_foreign || is_apart || tells && !lacks_row || usual == 2 && next == first;
        page.cast_rows(captions, if strips { LineUse::Aside } else { LineUse::Read });
        strips
    };
    let start = if strips(&rows[..first], first) { first } else { 0 };
    &rows[start..if strips(&rows[end..], end) { end } else { rows.len() }]
}
