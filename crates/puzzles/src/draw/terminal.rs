//! A framed Unicode board for a terminal.

use std::fmt::{self, Formatter};

use chess_core::{Piece, Player};
use grid::Pos;

use super::cells::{Cell, Cells};
use super::colour::Rgb;
use super::drawing::{Drawing, Emphasis};
use super::table::{Separator, write_text};

const RESET: &str = "\x1b[0m";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Plain,
    Coloured,
}

pub(super) fn write(f: &mut Formatter<'_>, cells: &Cells, paint: Paint) -> fmt::Result {
    let drawing = cells.drawing;
    let size = drawing.size;
    let file = |col| size.square_name((0, col)).map(|name| name.file()).unwrap_or_default();
    let width = cells.width().max(file(size.cols.saturating_sub(1)).len());
    let margin = size.rows.to_string().len();
    let rule = "─".repeat((width + 2) * size.cols);

    write_text(f, drawing.title.as_ref(), Separator::Aligned)?;
    writeln!(f, "{:margin$} ┌{rule}┐", "")?;
    for row in 0..size.rows {
        write!(f, "{:>margin$} │", size.rows - row)?;
        for square in (0..size.cols).map(|col| Pos::new(row, col)) {
            let cell = cells.at(square);
            if paint == Paint::Coloured {
                let (ink, paper) = colours(cell, drawing.colour_of(square));
                write!(f, "\x1b[38;5;{};48;5;{}m", nearest_ansi(ink), nearest_ansi(paper))?;
            }
            let [open, close] = brackets(drawing, square);
            write!(f, "{open}{:>width$}{close}", symbol(cell, paint))?;
        }
        writeln!(f, "{}│", if paint == Paint::Coloured { RESET } else { "" })?;
    }
    writeln!(f, "{:margin$} └{rule}┘", "")?;
    write!(f, "{:margin$} ", "")?;
    (0..size.cols).try_for_each(|col| write!(f, "  {:>width$}", file(col)))?;
    writeln!(f)?;
    write_text(f, drawing.caption.as_ref(), Separator::Aligned)
}

/// As in a picture: a ring for a result and a box for a reason. They need no colour.
fn brackets(drawing: &Drawing, square: Pos) -> [char; 2] {
    let kinds = [
        (Emphasis::Fault, ['!', '!']),
        (Emphasis::Result, ['(', ')']),
        (Emphasis::Reason, ['[', ']']),
    ];
    let found = kinds.into_iter().find(|&(kind, _)| drawing.emphasis.contains(&(kind, square)));
    found.map_or([' '; 2], |(_, brackets)| brackets)
}

fn symbol(cell: Cell, paint: Paint) -> String {
    match cell {
        Cell::Empty => "·".to_owned(),
        Cell::Barred => "#".to_owned(),
        Cell::Step(number) => number.to_string(),
        Cell::Cross => "×".to_owned(),
        Cell::Queen => "♛".to_owned(),
        Cell::Region(letter) => letter.to_string(),
        // With ink to tell the players apart, the solid symbols are the easier to see.
        Cell::Piece(piece) if paint == Paint::Coloured => {
            Piece::new(Player::Black, piece.kind()).symbol().to_string()
        }
        Cell::Piece(piece) => piece.symbol().to_string(),
    }
}

/// The colours of a cell's symbol and background.
fn colours(cell: Cell, square: Rgb) -> (Rgb, Rgb) {
    match cell {
        Cell::Barred => (Rgb::FAINT, Rgb::BARRED),
        Cell::Empty | Cell::Region(_) => (Rgb::FAINT, square),
        Cell::Piece(piece) if piece.player() == Player::White => (Rgb::WHITE, square),
        Cell::Step(_) | Cell::Cross | Cell::Queen | Cell::Piece(_) => (Rgb::BLACK, square),
    }
}

/// The closest colour in the 6 x 6 x 6 cube of the 256-colour palette, which more terminals have
/// than true colour.
fn nearest_ansi(colour: Rgb) -> usize {
    const CUBE_START: usize = 16;
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level =
        |part: u8| LEVELS.windows(2).filter(|pair| part > pair[0].midpoint(pair[1])).count();
    CUBE_START + colour.rgb.iter().fold(0, |index, &part| index * LEVELS.len() + level(part))
}
