//! The numbers and letters around a board, on any of its sides.

use std::ops::Range;

use super::cells::{Counting, counts, number};
use super::row::Row;

/// Fewer numbers in a line than this say nothing: `0 1` is as likely a row of the board.
const SHORTEST_RUN: usize = 3;

/// What a table's cells hold, which decides whether 1, 2, 3 along its edge can be cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Holds {
    /// A whole walk: the edge is labels only if the walk has its own 1.
    Steps,
    /// Marks, and perhaps a few numbers.
    Marks,
}

/// A row without its labels.
pub(super) struct Line<'r, 'a> {
    pub(super) row: &'r Row<'a>,
    /// Which of its cells are left, and how many of those are words.
    pub(super) kept: Range<usize>,
    pub(super) width: usize,
}

impl<'a> Line<'_, 'a> {
    pub(super) fn cells(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.row.cells().take(self.kept.end).skip(self.kept.start)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The first or the last word, and its place among the cells.
    fn edge(&self, side: LabelSide) -> Option<(usize, &'a str)> {
        let mut words = self.kept.clone().zip(self.cells()).filter(|(_, cell)| !cell.is_empty());
        if side == LabelSide::Left { words.next() } else { words.last() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LabelSide {
    Left,
    Right,
}

pub(super) fn strip<'r, 'a>(mut rows: &'r [Row<'a>], holds: Holds) -> Vec<Line<'r, 'a>> {
    let mut labelled_columns = None;
    if let [top, rest @ ..] = rows
        && labels_columns(top, rest, holds)
    {
        (rows, labelled_columns) = (rest, Some(top.width()));
    }
    if let [rest @ .., bottom] = rows
        && labels_columns(bottom, rest, holds)
    {
        (rows, labelled_columns) = (rest, Some(bottom.width()));
    }
    let whole = |row| Line { row, kept: 0..row.cells().count(), width: row.width() };
    let mut lines: Vec<Line> = rows.iter().map(whole).collect();
    for side in [LabelSide::Left, LabelSide::Right] {
        if !labels_rows(&lines, side, labelled_columns, holds) {
            continue;
        }
        for line in &mut lines {
            match (line.edge(side), side) {
                (None, _) => continue,
                (Some((place, _)), LabelSide::Left) => line.kept.start = place + 1,
                (Some((place, _)), LabelSide::Right) => line.kept.end = place,
            }
            line.width -= 1;
        }
    }
    lines
}

fn labels_columns<'a>(row: &Row, rest: &[Row<'a>], holds: Holds) -> bool {
    let Some(middle) = rest.get(rest.len() / 2) else { return false };
    let width = row.width();
    match counts(row.words()) {
        None => false,
        Some(Counting::Letters) => true,
        Some(Counting::Numbers) if width < middle.width() => {
            // It is short by the rows' own labels, or else it is a row that was cut short.
            let is_labelled = |edge: fn(&Row<'a>) -> Option<&'a str>| {
                counts(rest.iter().filter(|row| row.width() > width).filter_map(edge)).is_some()
            };
            width > 1
                && width + 2 >= middle.width()
                && (is_labelled(|row| row.words().next()) || is_labelled(|row| row.words().last()))
        }
        Some(Counting::Numbers) => {
            width >= SHORTEST_RUN && can_spare_a_one(rest.iter().flat_map(Row::words), holds)
        }
    }
}

fn labels_rows(
    lines: &[Line],
    side: LabelSide,
    labelled_columns: Option<usize>,
    holds: Holds,
) -> bool {
    let widest = lines.iter().map(|line| line.width).max().unwrap_or(0);
    let shortest_run = if holds == Holds::Steps { 2 } else { SHORTEST_RUN };
    match counts(lines.iter().map(|line| line.edge(side).map_or("", |(_, word)| word))) {
        None => false,
        Some(_) if widest < 2 => false,
        Some(Counting::Letters) => true,
        Some(Counting::Numbers) if labelled_columns.is_some_and(|width| widest > width) => true,
        Some(Counting::Numbers) => {
            let left = usize::from(side == LabelSide::Left);
            let body = lines.iter().flat_map(|line| line.words().skip(left).take(line.width - 1));
            lines.len() >= shortest_run && can_spare_a_one(body, holds)
        }
    }
}

fn can_spare_a_one<'a>(mut body: impl Iterator<Item = &'a str>, holds: Holds) -> bool {
    holds == Holds::Marks || body.any(|word| number(word) == Some(1))
}
