//! Plain text: tables of cells, and lists of square names.

use std::fmt::{self, Formatter, Write};

use grid::Pos;

use super::cells::{Cell, Cells};
use super::drawing::Drawing;
use super::title::Title;

const NAMES_PER_LINE: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) enum Separator {
    /// Spaces, as many as line the columns up.
    Aligned,
    Char(char),
}

pub(super) fn write_cells(
    f: &mut Formatter<'_>,
    cells: &Cells,
    separator: Separator,
) -> fmt::Result {
    let drawing = cells.drawing;
    // Next to queens, a region called Q would be misread.
    let shows_regions =
        drawing.regions.is_some() && drawing.pieces.len() == 0 && drawing.marks.is_empty();
    let (gap, width) = match separator {
        Separator::Aligned => ((!shows_regions).then_some(' '), cells.width()),
        Separator::Char(gap) => (Some(gap), 0),
    };
    write_text(f, drawing.title.as_ref(), separator)?;
    for row in 0..drawing.size.rows {
        for col in 0..drawing.size.cols {
            if let Some(gap) = gap.filter(|_| col > 0) {
                f.write_char(gap)?;
            }
            match cells.at(Pos::new(row, col)) {
                Cell::Step(number) => write!(f, "{number:>width$}"),
                Cell::Region(letter) if shows_regions => f.write_char(letter),
                Cell::Empty | Cell::Region(_) => write!(f, "{:>width$}", '.'),
                Cell::Barred => write!(f, "{:>width$}", '#'),
                Cell::Cross => write!(f, "{:>width$}", 'x'),
                Cell::Queen => f.write_char('Q'),
                Cell::Piece(piece) => f.write_char(piece.letter()),
            }?;
        }
        f.write_char('\n')?;
    }
    write_text(f, drawing.caption.as_ref(), separator)
}

/// A title or a caption, if there is one.
pub(super) fn write_text(
    f: &mut Formatter<'_>,
    text: Option<&Title>,
    separator: Separator,
) -> fmt::Result {
    match (text, separator) {
        (Some(text), Separator::Aligned) => writeln!(f, "{}", text.as_str()),
        (Some(text), Separator::Char(_)) => writeln!(f, "{}", text.as_cell()),
        (None, _) => Ok(()),
    }
}

pub(super) fn write_moves(f: &mut Formatter<'_>, drawing: &Drawing) -> fmt::Result {
    write_text(f, drawing.title.as_ref(), Separator::Aligned)?;
    let names = drawing.pieces.squares().filter_map(|square| drawing.size.square_name(square));
    let line = std::iter::repeat_n(" ", NAMES_PER_LINE - 1).chain(["\n"]);
    for (gap, name) in std::iter::once("").chain(line.cycle()).zip(names) {
        write!(f, "{gap}{name}")?;
    }
    f.write_char('\n')?;
    write_text(f, drawing.caption.as_ref(), Separator::Aligned)
}
