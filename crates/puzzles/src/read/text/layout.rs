//! Which square each word of a table is on, where some squares may be blank.

use grid::Size;

use super::cells::{offset_in, words};
use super::frames::is_rule;
use super::labels::Line;
use super::page::{Content, Page};
use super::row::{Parting, Row, Spacing};
use crate::read::error::ReadError;

/// How many squares a table laid out with spaces may have for each word in it. Without a bound,
/// one long line above many short ones would make a short text a huge board.
const SQUARES_PER_WORD: usize = 16;

pub(super) struct Layout {
    pub(super) size: Size,
    /// The row of every line.
    pub(super) rows: Vec<usize>,
    /// The column of every word, line by line.
    pub(super) columns: Vec<usize>,
}

impl Layout {
    /// `lines` must not be empty.
    pub(super) fn of(page: &Page, lines: &[Line]) -> Result<Self, ReadError> {
        let widths: Vec<usize> = lines.iter().map(|line| line.width).collect();
        let usual = *widths.clone().select_nth_unstable(widths.len() / 2).1;
        let odd_one = widths.iter().position(|&width| width != usual);

        // A column with nothing in it is padding, unless several rows show that squares are blank.
        let odd_ones = widths.iter().filter(|&&width| width != usual).count();
        let is_sparse = usual < 2 || odd_ones > 1 || odd_one.is_some_and(|odd| widths[odd] < usual);
        let is_likely = |layout: &Self| is_sparse || layout.has_no_gutter();
        if let Some(layout) =
            Self::by_fields(page, lines).filter(|it| odd_ones > 0 || is_likely(it))
        {
            return Ok(layout);
        }
        // A row that merely stops short is a mistake, unless it is padded to the others' length.
        let is_padded =
            odd_ones > 0 && lines.iter().all(|line| line.row.text.len() == lines[0].row.text.len());
        let has_gaps = |layout: &Self| {
            let mut rest = layout.columns.as_slice();
            widths.iter().filter_map(|&width| rest.split_off(..width)).any(|columns| {
                columns.windows(2).any(|pair| pair[1] > pair[0] + 1)
                    || odd_one.is_some() && columns.first() > Some(&0)
            })
        };
        let by_edge = |edge| {
            Self::by_alignment(lines, edge)
                .filter(|it| is_likely(it) && (has_gaps(it) || is_padded))
        };
        if let Some(layout) = by_edge(str::len).or_else(|| by_edge(|_| 0)) {
            return Ok(layout);
        }
        if let Some(index) = odd_one {
            let advice = match page.content {
                Content::Puzzle => {
                    "; make them all as long, with `#` for each square that is left out"
                }
                Content::Answers => "",
            };
            return Err(ReadError::ragged(lines[index].row.line(), widths[index], usual, advice));
        }
        Ok(Self::new(lines, usual, lines.iter().flat_map(|_| 0..usual).collect()))
    }

    fn new(lines: &[Line], width: usize, columns: Vec<usize>) -> Self {
        Self { size: Size::new(lines.len(), width), rows: (0..lines.len()).collect(), columns }
    }

    /// Delimiters count the columns, if they reach across every line and leave squares blank.
    fn by_fields(page: &Page, lines: &[Line]) -> Option<Self> {
        let fields = lines.iter().map(|line| line.kept.len()).min()?;
        if lines.iter().all(|line| line.kept.len() == line.width) && fields > 1 {
            return None;
        }
        let cells = lines.iter().flat_map(|line| line.cells().enumerate());
        let places = cells.filter(|(_, cell)| !cell.is_empty()).map(|(place, _)| place);
        let (first, last) = (places.clone().min()?, places.clone().max()?);
        let span = last - first + 1;
        let (words, area) = (places.clone().count(), span.checked_mul(lines.len())?);
        if last >= fields || words == area && (span > 1 || fields <= 3) {
            return None;
        }

        // Where few squares are blank, a blank column at the edge is a trailing separator.
        let has_margins = lines[0].row.text.contains('|') || span > 1 && words * 4 > area * 3;
        let margin = usize::from(has_margins && first > 0);
        let width = fields - margin - usize::from(has_margins && last + 1 < fields);
        let mut height = 0;
        let mut rows = Vec::with_capacity(lines.len());
        let mut is_counted = false;
        for Line { row, .. } in lines {
            let [above, below] = empty_rows(page, row);
            // Those that reach up to the row before were counted with it.
            height += if is_counted { 0 } else { above };
            rows.push(height);
            (height, is_counted) = (height + 1 + below, below > 0);
        }
        let columns = places.map(|place| place - margin).collect();
        Some(Self { size: Size::new(height, width), rows, columns })
    }

    /// The words line up at regular intervals, by the point `edge` bytes into each.
    fn by_alignment(lines: &[Line], edge: fn(&str) -> usize) -> Option<Self> {
        let mut places = Vec::new();
        for line in lines {
            let Row { text, parting, .. } = *line.row;
            if !matches!(
                parting,
                Parting::Spaces | Parting::Characters | Parting::LabelledCharacters
            ) || text.contains('"')
            {
                return None;
            }
            places.extend(line.words().map(|word| offset_in(text, word) + edge(word)));
        }
        let margin = *places.iter().min()?;
        let pitch = places.iter().fold(0, |pitch, place| gcd(pitch, place - margin));
        if pitch < lines.iter().flat_map(Line::words).map(str::len).max()? {
            return None;
        }
        places.iter_mut().for_each(|place| *place = (*place - margin) / pitch);
        let width = places.iter().max()? + 1;
        (width.checked_mul(lines.len())? <= places.len() * SQUARES_PER_WORD)
            .then(|| Self::new(lines, width, places))
    }

    /// Whether the columns that have words are side by side.
    fn has_no_gutter(&self) -> bool {
        let mut is_used = vec![false; self.size.cols];
        self.columns.iter().for_each(|&col| is_used[col] = true);
        let used = is_used.iter().skip_while(|&&is_used| !is_used);
        !used.skip_while(|&&is_used| is_used).any(|&is_used| is_used)
    }
}

/// The lines such as `,,,` above a row and below it. They are rows of a table with blank cells.
fn empty_rows(page: &Page, row: &Row) -> [usize; 2] {
    let fields = row.cells().count();
    let is_row = |line: &&str| Row::plain(line, 0, Spacing::None).cells().count() >= fields.max(2);
    let is_empty =
        |line: &&str| words(line).next().is_none() || is_rule(line) || line.contains("---");
    page.lines_around(row).map(|lines| {
        lines
            .take_while(is_empty)
            .filter(|line| words(line).next().is_none())
            .filter(is_row)
            .count()
    })
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
