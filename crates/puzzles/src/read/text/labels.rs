//! The numbers and letters around a board, on any of its sides.

use super::page::{Content, Page};
use super::row::{Holds, Row};
use super::words::{counts, number};

/// Fewer numbers in a line than this say nothing: `0 1` is as likely a row of the board.
const SHORTEST_RUN: usize = 3;

/// A row, and its cells without the labels.
pub(super) struct Line<'a> {
    pub(super) row: Row<'a>,
    pub(super) cells: Vec<&'a str>,
}

impl<'a> Line<'a> {
    pub(super) fn words(&self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }
}

pub(super) fn strip<'a>(page: &Page, mut rows: &[Row<'a>]) -> Vec<Line<'a>> {
    // In a whole walk, 1, 2, 3 along an edge are labels only if the walk has its own 1.
    let is_walk = page.content == Content::Tours;
    let mut labelled_columns = None;
    for split in [<[Row]>::split_first, <[Row]>::split_last] {
        if let Some((edge, rest)) = split(rows)
            && labels_columns(edge, rest, is_walk)
        {
            (rows, labelled_columns) = (rest, Some(edge.width()));
        }
    }
    let mut lines: Vec<Line> =
        rows.iter().map(|&row| Line { row, cells: row.cells().collect() }).collect();
    for is_left in [true, false] {
        let edge =
            |line: &Line<'a>| if is_left { line.words().next() } else { line.words().next_back() };
        let widest = lines.iter().map(|line| line.row.width()).max().unwrap_or(0);
        let is_one = |word: &&str| number(word) == Some(1);
        // Each counting edge has a 1 of its own.
        let has_one = || lines.iter().flat_map(Line::words).filter(is_one).nth(1).is_some();
        let is_long = lines.len() >= if is_walk { 2 } else { SHORTEST_RUN };
        let is_labelled = widest > 1
            && counts(lines.iter().map(|line| edge(line).unwrap_or("")))
            && (edge(&lines[0]).and_then(number).is_none()
                || labelled_columns.is_some_and(|width| widest > width)
                || is_long && (!is_walk || has_one()));
        for Line { row, cells } in lines.iter_mut().filter(|_| is_labelled) {
            let mut places = (0..cells.len()).filter(|&place| !cells[place].is_empty());
            let label = if is_left { places.next() } else { places.next_back() }.unwrap_or(0);
            cells.drain(if is_left { 0..label + 1 } else { label..cells.len() });
            row.width -= 1;
        }
    }
    lines
}

fn labels_columns<'a>(row: &Row, rest: &[Row<'a>], is_walk: bool) -> bool {
    let Some(middle) = rest.get(rest.len() / 2).filter(|_| counts(row.words())) else {
        return false;
    };
    let width = row.width();
    let is_labelled = |edge: fn(&Row<'a>) -> Option<&'a str>| {
        counts(rest.iter().filter(|it| !it.is_labels() && it.width() > 1).filter_map(edge))
    };
    let has_one = || rest.iter().flat_map(Row::numbers).any(|step| step == 1);
    let has_labels =
        || is_labelled(|row| row.words().next()) || is_labelled(|row| row.words().last());
    match middle.width().saturating_sub(width) {
        _ if row.holds != Holds::Numbers => true,
        0 => width >= SHORTEST_RUN && (!is_walk || has_one()),
        // It is short by the rows' own labels, or else it is a row that was cut short.
        short_by => short_by <= 2 && width > 1 && has_labels(),
    }
}
