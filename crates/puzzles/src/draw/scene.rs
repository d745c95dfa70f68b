//! The layout of a picture, painted alike on an SVG or a raster canvas.

use std::fmt;

use chess_core::{Piece, PieceKind, Player};
use grid::{Offset, Pos};

use super::drawing::{Drawing, Pieces};
use super::theme::{Rgb, Style};

/// Past this many squares a side, numbers and figures would be too small to read.
const LONGEST_DETAILED_SIDE: usize = 64;
const OVERVIEW_SIDE: f64 = 10.0;
/// The width of a character, as a share of the font's size.
const CHARACTER_WIDTH: f64 = 0.62;

/// x and y in pixels, from the top left.
pub(super) type Point = [f64; 2];

/// Something to paint on. Every shape but a line is placed by its centre.
pub(super) trait Canvas {
    fn rect(&mut self, centre: Point, extent: Point, fill: Rgb) -> fmt::Result;
    fn disc(&mut self, centre: Point, radius: f64, fill: Rgb) -> fmt::Result;
    fn line(&mut self, points: impl Iterator<Item = Point>, width: f64, ink: Rgb) -> fmt::Result;
    fn figure(&mut self, centre: Point, side: f64, kind: PieceKind, fill: Rgb) -> fmt::Result;
    fn label(&mut self, centre: Point, size: f64, text: &str, ink: Rgb) -> fmt::Result;
}

/// Which of a path's squares a mark is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The knight has moved on.
    Left,
    /// The knight stands here.
    Head,
}

pub(super) struct Scene<'a> {
    pub(super) drawing: &'a Drawing,
    /// The width and height of the whole picture. The board is in its centre.
    pub(super) extent: Point,
    style: Style,
    is_detailed: bool,
    margin: Point,
}

impl<'a> Scene<'a> {
    pub(super) fn new(drawing: &'a Drawing) -> Self {
        let size = drawing.size;
        let is_detailed = size.rows.max(size.cols) <= LONGEST_DETAILED_SIDE && !size.is_empty();
        let mut style = drawing.theme.style();
        if !is_detailed {
            style.side = OVERVIEW_SIDE;
        }
        let board = [size.cols, size.rows].map(|squares| squares as f64 * style.side);
        let border = if is_detailed { style.side / 2.0 } else { board[0].max(board[1]) / 50.0 };
        let border = border.round().max(OVERVIEW_SIDE);
        let margin = [border, if drawing.title.is_some() { 2.0 * border } else { border }];
        let extent = [0, 1].map(|axis| board[axis] + 2.0 * margin[axis]);
        Self { drawing, extent, style, is_detailed, margin }
    }

    /// Everything but the pieces.
    pub(super) fn board(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let middle = self.extent.map(|length| length / 2.0);
        let board = [0, 1].map(|axis| self.extent[axis] - 2.0 * self.margin[axis]);
        canvas.rect(middle, self.extent, Rgb::WHITE)?;
        if let Some(title) = &self.drawing.title {
            let size = fitting(title.as_str(), 0.8 * self.margin[0], 0.95 * self.extent[0]);
            canvas.label([middle[0], self.margin[1] / 2.0], size, title.as_str(), Rgb::INK)?;
        }
        canvas.rect(middle, board.map(|length| length + 4.0), Rgb::INK)?;
        if self.is_detailed || self.drawing.regions.is_some() {
            for square in self.drawing.size.positions() {
                self.fill(canvas, square, self.drawing.colour_of(square))?;
            }
        } else {
            canvas.rect(middle, board, self.style.light)?;
        }
        self.drawing.barred.iter().try_for_each(|&square| self.bar(canvas, square))?;
        self.region_borders(canvas)?;
        if self.is_detailed { self.coordinates_and_clues(canvas) } else { Ok(()) }
    }

    pub(super) fn pieces(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let pieces = &self.drawing.pieces;
        if let Pieces::Chess(board) = pieces {
            return board
                .pieces()
                .try_for_each(|(tile, piece)| self.piece(canvas, tile.to_pos(), piece));
        }
        if pieces.is_path() {
            let is_closed = matches!(pieces, Pieces::Tour(tour) if tour.is_closed());
            let back_to_start = pieces.squares().next().filter(|_| is_closed);
            self.path(canvas, pieces.squares().chain(back_to_start))?;
            if !self.is_detailed {
                return Ok(());
            }
        }
        (1..).zip(pieces.squares()).try_for_each(|(step, square)| {
            self.mark(
                canvas,
                square,
                step,
                if step == pieces.len() { Role::Head } else { Role::Left },
            )
        })
    }

    pub(super) fn path(
        &self,
        canvas: &mut impl Canvas,
        squares: impl Iterator<Item = Pos>,
    ) -> fmt::Result {
        let (share, ink) =
            if self.is_detailed { (0.05, self.style.path) } else { (0.12, Rgb::INK) };
        canvas.line(squares.map(|square| self.centre(square)), share * self.style.side, ink)
    }

    /// A queen, or one step of a path.
    pub(super) fn mark(
        &self,
        canvas: &mut impl Canvas,
        square: Pos,
        step: u64,
        role: Role,
    ) -> fmt::Result {
        let (centre, side) = (self.centre(square), self.style.side);
        let white = |kind| Piece::new(Player::White, kind);
        match (self.drawing.pieces.is_path(), self.is_detailed, role) {
            (false, true, _) => self.piece(canvas, square, white(PieceKind::Queen)),
            // A dot must show however small the squares become.
            (false, false, _) => {
                canvas.disc(centre, (side / 2.0).max(self.margin[0] / 8.0), Rgb::INK)
            }
            (true, true, Role::Left) => self.number(canvas, centre, 0.31 * side, step),
            (true, true, Role::Head) => {
                self.piece(canvas, square, white(PieceKind::Knight))?;
                self.number(canvas, centre.map(|along| along + 0.27 * side), 0.22 * side, step)
            }
            (true, false, _) => Ok(()),
        }
    }

    fn piece(&self, canvas: &mut impl Canvas, square: Pos, piece: Piece) -> fmt::Result {
        let fill = if piece.player() == Player::White { Rgb::WHITE } else { Rgb::BLACK_PIECE };
        canvas.figure(self.centre(square), self.style.side, piece.kind(), fill)
    }

    fn number(
        &self,
        canvas: &mut impl Canvas,
        centre: Point,
        radius: f64,
        step: u64,
    ) -> fmt::Result {
        let text = self.drawing.number_of(step).to_string();
        canvas.disc(centre, radius, self.style.disc)?;
        canvas.label(centre, fitting(&text, 1.15 * radius, 1.7 * radius), &text, self.style.number)
    }

    fn fill(&self, canvas: &mut impl Canvas, square: Pos, colour: Rgb) -> fmt::Result {
        canvas.rect(self.centre(square), [self.style.side; 2], colour)
    }

    fn bar(&self, canvas: &mut impl Canvas, square: Pos) -> fmt::Result {
        self.fill(canvas, square, Rgb::BARRED)?;
        if !self.is_detailed {
            return Ok(());
        }
        let ([x, y], arm) = (self.centre(square), 0.16 * self.style.side);
        [arm, -arm].into_iter().try_for_each(|rise| {
            canvas.line(
                [[x - arm, y - rise], [x + arm, y + rise]].into_iter(),
                arm / 4.0,
                Rgb::FAINT,
            )
        })
    }

    fn region_borders(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let Some(regions) = &self.drawing.regions else { return Ok(()) };
        let (size, side) = (self.drawing.size, self.style.side);
        for square in size.positions() {
            for next in
                [Offset::RIGHT, Offset::DOWN].iter().filter_map(|jump| size.step(square, jump))
            {
                let divides = regions.region_at(square) != regions.region_at(next);
                let (width, ink) =
                    if divides { (side / 16.0, Rgb::INK) } else { (1.0, Rgb::FAINT) };
                let edge =
                    [0, 1].map(|axis| self.centre(square)[axis].midpoint(self.centre(next)[axis]));
                let length = if divides { side + width } else { side - side / 16.0 };
                let extent = if next.row == square.row { [width, length] } else { [length, width] };
                canvas.rect(edge, extent, ink)?;
            }
        }
        Ok(())
    }

    fn coordinates_and_clues(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let (size, side) = (self.drawing.size, self.style.side);
        let (reach, font) = (0.78 * side, 0.3 * side);
        for (square, name) in
            size.positions().filter_map(|square| Some((square, size.square_name(square)?)))
        {
            let [x, y] = self.centre(square);
            if square.col == 0 {
                canvas.label([x - reach, y], font, &name.rank().to_string(), Rgb::INK)?;
            }
            if square.row + 1 == size.rows {
                canvas.label([x, y + reach], font, &name.file(), Rgb::INK)?;
            }
        }
        self.drawing.clues.iter().try_for_each(|(&square, &step)| {
            let text = self.drawing.number_of(step).to_string();
            canvas.label(
                self.centre(square),
                fitting(&text, 0.36 * side, side / 2.0),
                &text,
                Rgb::INK,
            )
        })
    }

    fn centre(&self, square: Pos) -> Point {
        let along = [square.col, square.row];
        [0, 1].map(|axis| self.margin[axis] + (along[axis] as f64 + 0.5) * self.style.side)
    }
}

/// The largest font size, up to `size`, at which `text` is no wider than `room`.
fn fitting(text: &str, size: f64, room: f64) -> f64 {
    let ems = text.chars().map(|c| if c.is_ascii() { CHARACTER_WIDTH } else { 1.0 }).sum::<f64>();
    size.min(room / ems)
}
