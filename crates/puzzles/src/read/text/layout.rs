//! Which square each word of a table is on, where some squares may be blank.

use super::labels::Line;
use super::page::{Content, LineUse, Page};
use super::row::{Parting, Row};
use super::words::{offset_in, words};
use crate::read::error::{ReadError, Result};

/// How many squares a table laid out with spaces may have for each word in it. Without a bound,
/// one long line above many short ones would make a short text a huge board.
const SQUARES_PER_WORD: usize = 16;

pub(super) struct Layout {
    pub(super) width: usize,
    /// The column of every word, line by line.
    pub(super) columns: Vec<usize>,
}

impl Layout {
    /// `lines` must not be empty. It gains the rows that have only blank cells.
    pub(super) fn of<'a>(page: &'a Page, lines: &mut Vec<Line<'a>>) -> Result<Self> {
        let mut widths: Vec<usize> = lines.iter().map(|line| line.row.width()).collect();
        let usual = *widths.select_nth_unstable(lines.len() / 2).1;
        let odd: Vec<Row> =
            lines.iter().map(|line| line.row).filter(|row| row.width() != usual).take(2).collect();
        // A column with nothing in it is padding, unless several rows show that squares are blank.
        let is_sparse = usual < 2 || odd.len() > 1 || odd.iter().any(|row| row.width() < usual);
        let is_likely = |layout: &Self| is_sparse || layout.has_no_gutter();
        if let Some(layout) = Self::by_fields(lines).filter(|it| !odd.is_empty() || is_likely(it)) {
            add_empty_rows(page, lines);
            return Ok(layout);
        }
        // A row that merely stops short is a mistake, unless it is padded to the others' length.
        let is_padded = !odd.is_empty()
            && lines.iter().all(|line| line.row.text.len() == lines[0].row.text.len());
        let has_gaps = |layout: &Self| {
            let mut rest = layout.columns.as_slice();
            lines.iter().filter_map(|line| rest.split_off(..line.row.width())).any(|columns| {
                columns.windows(2).any(|pair| pair[1] > pair[0] + 1)
                    || (usual < 2 || !odd.is_empty()) && columns.first() > Some(&0)
            })
        };
        let by_edge = |edge| {
            Self::by_alignment(lines, edge)
                .filter(|it| (is_padded || has_gaps(it)) && is_likely(it))
        };
        match (by_edge(str::len).or_else(|| by_edge(|_| 0)), odd.first()) {
            (Some(layout), _) => Ok(layout),
            (None, Some(row)) => {
                let advice = "; make them all as long, with `#` for each square that is left out";
                let advice = if page.content == Content::Puzzle { advice } else { "" };
                let (line, found) = (page.line_of(row.text), row.width());
                Err(ReadError::Ragged { line, found, wanted: usual, advice })
            }
            (None, None) => {
                Ok(Self { width: usual, columns: lines.iter().flat_map(|_| 0..usual).collect() })
            }
        }
    }

    /// Delimiters count the columns, if they reach across every line and leave squares blank.
    fn by_fields(lines: &[Line]) -> Option<Self> {
        lines.iter().find(|line| line.cells.len() > line.row.width())?;
        let fields = lines.iter().map(|line| line.cells.len()).min()?;
        let cells = lines.iter().flat_map(|line| line.cells.iter().enumerate());
        let places = cells.filter(|(_, cell)| !cell.is_empty()).map(|(place, _)| place);
        let (first, last) = (places.clone().min()?, places.clone().max()?);
        let (words, area) = (places.clone().count(), (last - first + 1).checked_mul(lines.len())?);
        if last >= fields || words == area && (last > first || fields <= 3) {
            return None;
        }
        // Where few squares are blank, a blank column at the edge is a trailing separator.
        let has_margins = lines[0].row.text.contains('|') || last > first && words * 4 > area * 3;
        let margin = usize::from(has_margins && first > 0);
        let width = fields - margin - usize::from(has_margins && last + 1 < fields);
        Some(Self { width, columns: places.map(|place| place - margin).collect() })
    }

    /// The words line up at regular intervals, by the point `edge` bytes into each.
    fn by_alignment(lines: &[Line], edge: fn(&str) -> usize) -> Option<Self> {
        let is_spaced = |row: Row| {
            matches!(row.parting, Parting::Spaces | Parting::Characters { .. })
                && !row.text.contains('"')
        };
        lines.iter().all(|line| is_spaced(line.row)).then_some(())?;
        let words = lines.iter().flat_map(|line| line.words().map(|word| (line.row.text, word)));
        let places = words.clone().map(|(line, word)| offset_in(line, word) + edge(word));
        let (margin, longest) = (places.clone().min()?, words.map(|it| it.1.len()).max()?);
        let pitch = places.clone().try_fold(0, |pitch, place| {
            Some(gcd(place - margin, pitch)).filter(|&it| it == 0 || it >= longest)
        });
        let columns: Vec<usize> =
            places.map(|place| (place - margin).checked_div(pitch?)).collect::<Option<_>>()?;
        let width = columns.iter().max()? + 1;
        (width.checked_mul(lines.len())? <= columns.len() * SQUARES_PER_WORD)
            .then_some(Self { width, columns })
    }

    /// Whether the columns that have words are side by side.
    fn has_no_gutter(&self) -> bool {
        let mut is_used = vec![false; self.width];
        self.columns.iter().for_each(|&col| is_used[col] = true);
        is_used.chunk_by(bool::eq).filter(|run| run[0]).count() <= 1
    }
}

/// Lines such as `,,,` in a table with blank cells, and next to it, are rows of it.
fn add_empty_rows<'a>(page: &'a Page, lines: &mut Vec<Line<'a>>) {
    let fields = lines.iter().map(|line| line.row.cell_count()).min().unwrap_or(0).max(2);
    let is_empty = |&line: &usize| words(page.line(line).0).next().is_none();
    let is_void = |line: &usize| is_empty(line) || page.line(*line).1 == LineUse::Frame;
    let [first, last] = [0, lines.len() - 1].map(|index| page.line_of(lines[index].row.text));
    let above = (1..first).rev().take_while(is_void);
    let around = above.chain((last + 1..=page.lines.len()).take_while(is_void));
    let rows = around.chain(first..last).filter(is_empty).map(|line| Row::plain(page.line(line).0));
    let rows = rows.filter(|row| row.cell_count() >= fields);
    lines.extend(rows.map(|row| Line { row, cells: Vec::new() }));
    lines.sort_by_key(|line| line.row.text.as_ptr());
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
