//! The text formats, and the choice between them.

use std::fmt::{self, Display};

use grid::Pos;

use super::cells::Cells;
use super::drawing::{Drawing, Pieces};
use super::layout::Scene;
use super::svg;
use super::table::{self, Separator};
use super::terminal::{self, Paint};
use crate::control::{Control, Meter};
use crate::error::{Error, at_most};

/// A way to write a [`Drawing`] as text. [`read`](crate::read) reads tours and placements back
/// from all but SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Aligned step numbers, or `Q` for a queen; `.` is an empty square and `#` a hole or a
    /// blocked square. Chess pieces are their FEN letters, and unsolved regions a letter a square.
    /// A player's cross is `x`.
    Text,
    /// The cells of [`Text`](Self::Text), separated by commas.
    Csv,
    /// The cells of [`Text`](Self::Text), separated by tabs.
    Tsv,
    /// The names of the pieces' squares, in order. It has no size limit, and takes constant memory.
    Moves,
    /// A framed board with coordinates and chess symbols, for a terminal without colour.
    Unicode,
    /// [`Unicode`](Self::Unicode) in the theme's colours, by ANSI escape codes.
    Ansi,
    /// A picture that scales to any size. Past 64 squares a side it shows only the path, or a dot
    /// for each queen. The file grows in line with their number.
    Svg,
}

enum Rendered<'a> {
    Table(Cells<'a>, Separator),
    Moves(&'a Drawing),
    Terminal(Cells<'a>, Paint),
    Svg(&'a Drawing),
}

impl Drawing {
    /// The drawing in a format, to print or to turn into a string. It ends with a newline.
    ///
    /// # Errors
    ///
    /// The drawing is past [`MAX_SQUARES`](Self::MAX_SQUARES), or there is no memory for its table
    /// of four bytes a square. [`check_limits`](Self::check_limits) tells beforehand.
    pub fn render(&self, format: Format) -> Result<impl Display, Error> {
        Ok(match format {
            Format::Text => Rendered::Table(Cells::of(self)?, Separator::Aligned),
            Format::Csv => Rendered::Table(Cells::of(self)?, Separator::Char(',')),
            Format::Tsv => Rendered::Table(Cells::of(self)?, Separator::Char('\t')),
            Format::Moves => Rendered::Moves(self),
            Format::Unicode => Rendered::Terminal(Cells::of(self)?, Paint::Plain),
            Format::Ansi => Rendered::Terminal(Cells::of(self)?, Paint::Coloured),
            Format::Svg => self.check_pieces().map(|()| Rendered::Svg(self))?,
        })
    }

    /// Checks that this board, with `more` squares given to [`with_squares`](Self::with_squares),
    /// can be rendered within the fixed limits and the memory limit of `control`. It can be
    /// asked before a puzzle is solved.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] or [`Error::Stopped`].
    ///
    /// ```
    /// use puzzles::draw::{Drawing, Format};
    /// use puzzles::{Control, Queens};
    ///
    /// let board = Drawing::queens_puzzle(&Queens::new(5000))?;
    /// let control = Control::new().memory_limit(1_000_000);
    /// assert!(board.check_limits(Format::Svg, 5000, &control).is_ok());
    /// assert!(board.check_limits(Format::Csv, 5000, &control).is_err());
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn check_limits(&self, format: Format, more: u64, control: &Control) -> Result<(), Error> {
        at_most("the number of squares to draw", more, Self::MAX_SQUARES)?;
        let table = match format {
            Format::Moves => 0,
            Format::Svg => self.check_pieces().map(|()| 0)?,
            _ => self.check_area().map(|()| self.area() * size_of::<u32>() as u64)?,
        };
        // A tour is kept as the rule that builds it.
        let listed = if matches!(self.pieces, Pieces::Tour(_)) { 0 } else { self.pieces.len() };
        let bytes = table + (listed + more) * size_of::<Pos>() as u64;
        Ok(Meter::start(control)?.memory().book(bytes).map(drop)?)
    }
}

impl Display for Rendered<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(cells, separator) => table::write_cells(f, cells, *separator),
            Self::Moves(drawing) => table::write_moves(f, drawing),
            Self::Terminal(cells, paint) => terminal::write(f, cells, *paint),
            Self::Svg(drawing) => {
                let scene = Scene::new(drawing);
                svg::write(f, scene.extent, drawing.title.as_ref(), |canvas| scene.still(canvas))
            }
        }
    }
}
