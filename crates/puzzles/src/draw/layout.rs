//! Where the parts of a picture go.
//!
//! ```text
//! origin ┌─────────────────┐
//!        │      title      │  twice the border, if there is a title
//!        │ 2 ┌─────────┐   │
//!        │ 1 └─────────┘   │  the board, in the centre of all but the caption
//!        │     a b c       │
//!        │     caption     │  as many lines as the longest of an animation's needs
//!        └─────────────────┘
//! ```

use grid::Pos;

use super::canvas::{Point, ems};
use super::drawing::Drawing;
use super::theme::{Show, Style};
use super::title::Title;

/// Past this many squares a side, numbers and figures would be too small to read.
const LONGEST_DETAILED_SIDE: usize = 64;
const OVERVIEW_SIDE: f64 = 10.0;
/// A caption's font is at least this share of the picture's width, so that a phone can show it.
const CAPTION_SHARE: f64 = 1.0 / 28.0;
const LINE_SPACING: f64 = 1.3;

/// A drawing, and the place of each part of it.
pub(super) struct Scene<'a> {
    pub(super) drawing: &'a Drawing,
    /// The top left corner of the whole picture, which on a sheet is not 0.
    pub(super) origin: Point,
    /// The width and height of the whole picture.
    pub(super) extent: Point,
    /// Those of the squares alone.
    pub(super) board: Point,
    pub(super) margin: Point,
    pub(super) style: Style,
    pub(super) is_detailed: bool,
}

impl<'a> Scene<'a> {
    pub(super) fn new(drawing: &'a Drawing) -> Self {
        Self::with_room_for(drawing, drawing.caption.iter())
    }

    /// A scene under which any one of the `captions` fits.
    pub(super) fn with_room_for<'c>(
        drawing: &'a Drawing,
        captions: impl Iterator<Item = &'c Title>,
    ) -> Self {
        let size = drawing.size;
        let is_detailed = size.rows.max(size.cols) <= LONGEST_DETAILED_SIDE && !size.is_empty();
        let mut style = drawing.theme.style();
        style.show = drawing.show.unwrap_or(style.show);
        if !is_detailed {
            (style.side, style.show) = (OVERVIEW_SIDE, Show::Path);
        }
        let board = [size.cols, size.rows].map(|squares| squares as f64 * style.side);
        let border = if is_detailed { style.side / 2.0 } else { board[0].max(board[1]) / 50.0 };
        let border = border.round().max(OVERVIEW_SIDE);
        let margin = [border, if drawing.title.is_some() { 2.0 * border } else { border }];
        let extent = [0, 1].map(|axis| board[axis] + 2.0 * margin[axis]);
        let mut scene =
            Self { drawing, origin: [0.0; 2], extent, board, margin, style, is_detailed };
        if let Some(lines) = captions.map(|caption| scene.wrap(caption).len()).max() {
            let bottom = scene.caption_line(lines)[1].ceil();
            scene.extent[1] = scene.extent[1].max(bottom);
        }
        scene
    }

    /// The point that is so many squares right of and below the board's top left corner.
    pub(super) fn point(&self, squares: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + self.margin[axis] + squares[axis] * self.style.side)
    }

    pub(super) fn centre(&self, square: Pos) -> Point {
        self.point([square.col as f64 + 0.5, square.row as f64 + 0.5])
    }

    pub(super) fn middle_of_board(&self) -> Point {
        [0, 1].map(|axis| self.origin[axis] + self.margin[axis] + self.board[axis] / 2.0)
    }

    pub(super) fn text_width(&self) -> f64 {
        0.95 * self.extent[0]
    }

    pub(super) fn caption_size(&self) -> f64 {
        (0.28 * self.style.side).max(CAPTION_SHARE * self.extent[0])
    }

    /// The centre of a line of the caption, from 0.
    pub(super) fn caption_line(&self, line: usize) -> Point {
        let top = self.origin[1] + self.margin[1] + self.board[1] + self.margin[0];
        [self.middle_of_board()[0], top + (line as f64 + 0.6) * LINE_SPACING * self.caption_size()]
    }

    pub(super) fn wrap(&self, caption: &Title) -> Vec<String> {
        let room = self.text_width() / self.caption_size();
        let mut lines: Vec<String> = Vec::new();
        for word in caption.as_str().split_whitespace() {
            match lines.last_mut() {
                Some(line) if ems(line) + ems(" ") + ems(word) <= room => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
