//! Many boards in one picture.

use std::fmt::{self, Display, Formatter};

use super::canvas::{Canvas, Font, Point};
use super::colour::Rgb;
use super::drawing::Drawing;
use super::layout::Scene;
use super::svg;
use super::title::Title;
use crate::error::{Error, at_least, at_most};

/// The height of a title's band, as a share of the sheet's width.
const TITLE_SHARE: f64 = 0.06;

/// Boards side by side, row by row, each with its own title and theme.
///
/// ```
/// use puzzles::Queens;
/// use puzzles::draw::{Drawing, Sheet};
///
/// let solutions = Queens::new(8).fundamental().solutions()?;
/// let sheet = Sheet::new(solutions.map(|placement| Drawing::placement(&placement)))?;
/// let svg = sheet.title("The 12 ways").svg().to_string();
/// assert_eq!(svg.matches("class=\"piece\"").count(), 12 * 8);
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Sheet {
    boards: Vec<Drawing>,
    columns: usize,
    title: Option<Title>,
}

impl Sheet {
    /// The most boards on a sheet.
    pub const MAX_BOARDS: usize = 400;

    /// The most squares that they may have in all.
    pub const MAX_SQUARES: u64 = 250_000;

    /// A sheet of these boards, with about as many columns as rows. It reads no more of them than
    /// it takes to pass a limit, so they may be endless.
    ///
    /// # Errors
    ///
    /// There is no board, or they are past [`MAX_BOARDS`](Self::MAX_BOARDS) or
    /// [`MAX_SQUARES`](Self::MAX_SQUARES).
    pub fn new(drawings: impl IntoIterator<Item = Drawing>) -> Result<Self, Error> {
        let (mut boards, mut squares) = (Vec::new(), 0u64);
        for board in drawings {
            squares = squares.saturating_add(board.area().max(board.pieces.len()));
            boards.push(board);
            at_most(
                "the number of boards on a sheet",
                boards.len() as u64,
                Self::MAX_BOARDS as u64,
            )?;
            at_most("the number of squares on a sheet", squares, Self::MAX_SQUARES)?;
        }
        at_least("the number of boards on a sheet", boards.len() as u64, 1)?;
        let columns = (boards.len() - 1).isqrt() + 1;
        Ok(Self { boards, columns, title: None })
    }

    /// Puts so many boards in a row: at least one, and at most all.
    pub fn columns(mut self, columns: usize) -> Self {
        self.columns = columns.clamp(1, self.boards.len());
        self
    }

    /// Puts a line of text above the boards. It stays text, as a [drawing's](Drawing::title) does.
    pub fn title(mut self, title: impl AsRef<str>) -> Self {
        self.title = Title::new(title.as_ref());
        self
    }

    /// The sheet as an SVG, to print or to turn into a string.
    #[must_use]
    pub fn svg(&self) -> impl Display {
        SheetSvg(self)
    }

    pub(super) fn extent(&self) -> Point {
        let ([width, height], rows) = (self.cell(), self.boards.len().div_ceil(self.columns));
        [width * self.columns as f64, self.title_height(width) + height * rows as f64]
    }

    pub(super) fn paint(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let (extent, cell) = (self.extent(), self.cell());
        let top = self.title_height(cell[0]);
        canvas.rect(extent.map(|length| length / 2.0), extent, Rgb::WHITE.class("paper"))?;
        if let Some(title) = self.title.as_ref().map(Title::as_str) {
            let font = Font::plain(0.55 * top).fitting(title, 0.95 * extent[0]);
            canvas.label([extent[0] / 2.0, top / 2.0], font, title, Rgb::INK.class("title"))?;
        }
        self.boards.iter().enumerate().try_for_each(|(index, board)| {
            let (mut scene, row, col) =
                (Scene::new(board), index / self.columns, index % self.columns);
            let indent = ((cell[0] - scene.extent[0]) / 2.0).round();
            scene.origin = [col as f64 * cell[0] + indent, top + row as f64 * cell[1]];
            scene.still(canvas)
        })
    }

    /// The room that each board gets.
    fn cell(&self) -> Point {
        let extents = self.boards.iter().map(|board| Scene::new(board).extent);
        extents.fold([0.0; 2], |most, extent| [0, 1].map(|axis| most[axis].max(extent[axis])))
    }

    fn title_height(&self, cell_width: f64) -> f64 {
        let height = (TITLE_SHARE * cell_width * self.columns as f64).round();
        if self.title.is_some() { height } else { 0.0 }
    }
}

struct SheetSvg<'a>(&'a Sheet);

impl Display for SheetSvg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        svg::write(f, self.0.extent(), self.0.title.as_ref(), |canvas| self.0.paint(canvas))
    }
}
