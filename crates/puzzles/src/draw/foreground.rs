//! Painting what stands on a board.

use std::fmt;

use chess_core::{PieceKind, Player};
use grid::Pos;

use super::canvas::{Canvas, Font, Point};
use super::colour::Rgb;
use super::drawing::{Emphasis, Pieces};
use super::item::{Item, Role};
use super::layout::Scene;
use super::theme::{Show, Theme};
use super::title::Title;

/// The radius of a step's disc, as a share of a square's side.
const DISC: f64 = 0.31;

impl Scene<'_> {
    /// The whole picture. A path is one line here, and nothing is collected, since a tour may have
    /// a hundred million steps.
    pub(super) fn still(&self, canvas: &mut impl Canvas) -> fmt::Result {
        let (drawing, pieces) = (self.drawing, &self.drawing.pieces);
        self.backdrop(canvas)?;
        if pieces.is_path() {
            let is_closed = matches!(pieces, Pieces::Tour(tour) if tour.is_closed());
            let back_to_start = pieces.squares().next().filter(|_| is_closed);
            self.path(canvas, pieces.squares().chain(back_to_start))?;
        }
        drawing.underlay().try_for_each(|item| self.item(canvas, &item))?;
        match pieces {
            Pieces::Chess(board) => board.pieces().try_for_each(|(tile, piece)| {
                let ink = match piece.player() {
                    Player::White => Rgb::WHITE.class("piece white"),
                    Player::Black => Rgb::BLACK_PIECE.class("piece black"),
                };
                canvas.figure(self.centre(tile.to_pos()), self.style.side, piece.kind(), ink)
            })?,
            _ if pieces.is_path() && !self.is_detailed => {}
            _ => (1..).zip(pieces.squares()).try_for_each(|(step, square)| {
                self.item(canvas, &drawing.placed(step, square, pieces.len()))
            })?,
        }
        drawing.overlay().try_for_each(|item| self.item(canvas, &item))
    }

    /// Whether painting the item does anything.
    pub(super) fn shows(&self, item: &Item) -> bool {
        match *item {
            Item::Move { .. } => self.style.show != Show::Numbers,
            Item::Placed { .. } if !self.drawing.pieces.is_path() => true,
            Item::Placed { step, role, .. } => {
                self.is_detailed
                    && (self.style.show != Show::Path || step == 1 || role == Role::Head)
            }
            Item::Clue { .. } | Item::Number { .. } => self.is_detailed,
            Item::Cross(_) | Item::Queen(_) | Item::Emphasis(..) | Item::Caption(_) => true,
        }
    }

    pub(super) fn item(&self, canvas: &mut impl Canvas, item: &Item) -> fmt::Result {
        let disc = DISC * self.style.side;
        match *item {
            _ if !self.shows(item) => Ok(()),
            Item::Move { ends, .. } => self.path(canvas, ends.into_iter()),
            Item::Clue { square, step } => self.clue(canvas, square, step),
            Item::Cross(square) => self.cross(canvas, square),
            Item::Queen(square) => self.piece(canvas, square, self.drawing.figure),
            Item::Placed { square, .. } if !self.drawing.pieces.is_path() => {
                self.piece(canvas, square, self.drawing.figure)
            }
            Item::Placed { step, square, role: Role::Head } => self.head(canvas, square, step),
            Item::Placed { square, step, .. } | Item::Number { square, step }
                if self.drawing.clues.get(&square) == Some(&step) =>
            {
                Ok(())
            }
            Item::Placed { square, .. } if self.style.show == Show::Path => {
                canvas.disc(self.centre(square), disc / 2.0, self.style.path.class("start"))
            }
            Item::Placed { square, step, .. } | Item::Number { square, step } => {
                self.number(canvas, self.centre(square), disc, step)
            }
            Item::Emphasis(kind, square) => self.emphasis(canvas, kind, square),
            Item::Caption(ref caption) => self.caption(canvas, caption),
        }
    }

    /// The corners of a box that holds all of the item.
    #[cfg(feature = "gif")]
    pub(super) fn bounds(&self, item: &Item) -> [Point; 2] {
        let ([from, to], reach) = match *item {
            Item::Caption(_) => {
                return [[0.0, self.caption_line(0)[1] - self.caption_size()], self.extent];
            }
            Item::Move { ends, .. } => (ends, self.style.side / 8.0),
            Item::Clue { square, .. }
            | Item::Cross(square)
            | Item::Queen(square)
            | Item::Number { square, .. }
            | Item::Placed { square, .. }
            | Item::Emphasis(_, square) => ([square; 2], 2.0 * self.dot_radius()),
        };
        let reach = if self.is_detailed { reach.min(self.style.side / 2.0) } else { reach };
        let [from, to] = [from, to].map(|square| self.centre(square));
        let least = [0, 1].map(|axis| from[axis].min(to[axis]) - reach);
        [least, [0, 1].map(|axis| from[axis].max(to[axis]) + reach)]
    }

    fn path(&self, canvas: &mut impl Canvas, squares: impl Iterator<Item = Pos>) -> fmt::Result {
        let (share, colour) = match (self.style.show, self.is_detailed) {
            (Show::Numbers, _) => return Ok(()),
            (_, true) => (0.05, self.style.path),
            (_, false) => (0.12, Rgb::INK),
        };
        let points = squares.map(|square| self.centre(square));
        canvas.line(points, share * self.style.side, colour.class("path"))
    }

    /// A dot must show however small the squares become.
    fn dot_radius(&self) -> f64 {
        (self.style.side / 2.0).max(self.margin[0] / 8.0)
    }

    fn piece(&self, canvas: &mut impl Canvas, square: Pos, kind: PieceKind) -> fmt::Result {
        let ink = match (self.drawing.given.contains(&square), self.is_detailed) {
            (true, true) => Rgb::BLACK_PIECE.class("piece given"),
            (true, false) => Rgb::FAINT.class("piece given"),
            (false, true) => Rgb::WHITE.class("piece"),
            (false, false) => Rgb::INK.class("piece"),
        };
        if self.is_detailed {
            // Smaller and lower where a region's letter may be in the corner.
            let (share, drop) =
                if self.drawing.regions.is_some() { (0.78, 0.07) } else { (1.0, 0.0) };
            let ([x, y], side) = (self.centre(square), self.style.side);
            canvas.figure([x, y + drop * side], share * side, kind, ink)
        } else {
            canvas.disc(self.centre(square), self.dot_radius(), ink)
        }
    }

    fn head(&self, canvas: &mut impl Canvas, square: Pos, step: u64) -> fmt::Result {
        let (centre, side) = (self.centre(square), self.style.side);
        if self.drawing.clues.contains_key(&square) {
            canvas.disc(centre, DISC * side, self.drawing.colour_of(square).class("plate"))?;
        }
        self.piece(canvas, square, self.drawing.figure)?;
        if self.style.show == Show::Path {
            return Ok(());
        }
        self.number(canvas, centre.map(|along| along + 0.27 * side), 0.22 * side, step)
    }

    fn number(
        &self,
        canvas: &mut impl Canvas,
        centre: Point,
        radius: f64,
        step: u64,
    ) -> fmt::Result {
        let text = self.drawing.number_of(step).to_string();
        canvas.disc(centre, radius, self.style.disc.class("disc"))?;
        if self.drawing.theme == Theme::Print {
            canvas.ring(centre, radius - 0.5, 1.0, self.style.path.class("rim"))?;
        }
        let font = Font::plain(1.15 * radius).fitting(&text, 1.7 * radius);
        canvas.label(centre, font, &text, self.style.number.class("number"))
    }

    /// Bold, and straight on its square. The plate keeps lines off it.
    fn clue(&self, canvas: &mut impl Canvas, square: Pos, step: u64) -> fmt::Result {
        let (centre, side) = (self.centre(square), self.style.side);
        let text = self.drawing.number_of(step).to_string();
        canvas.disc(centre, DISC * side, self.drawing.colour_of(square).class("plate"))?;
        let font = Font::bold(0.44 * side).fitting(&text, 0.54 * side);
        canvas.label(centre, font, &text, Rgb::BLACK.class("number given"))
    }

    fn cross(&self, canvas: &mut impl Canvas, square: Pos) -> fmt::Result {
        let ([x, y], arm) = (self.centre(square), 0.14 * self.style.side);
        let strokes = [[-1.0, -1.0], [1.0, 1.0], [0.0, 0.0], [1.0, -1.0], [-1.0, 1.0]];
        let points = strokes.into_iter().map(|[right, down]| [x + right * arm, y + down * arm]);
        canvas.line(points, arm / 2.5, Rgb::INK.class("cross"))
    }

    /// A box for a reason, a ring for a result, and a heavy box with a badge for a fault.
    fn emphasis(&self, canvas: &mut impl Canvas, kind: Emphasis, square: Pos) -> fmt::Result {
        let ([x, y], style) = (self.centre(square), &self.style);
        let side = if self.is_detailed { style.side } else { 4.0 * self.dot_radius() };
        let outline = |reach: f64| {
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
            corners.into_iter().map(move |[right, down]| [x + right * reach, y + down * reach])
        };
        match kind {
            Emphasis::Reason => {
                canvas.line(outline(0.445 * side), 0.06 * side, style.reason.class("reason"))
            }
            Emphasis::Result => {
                canvas.ring([x, y], 0.4 * side, 0.08 * side, style.result.class("result"))
            }
            Emphasis::Fault => {
                let badge = [x + 0.32 * side, y - 0.32 * side];
                canvas.line(outline(0.44 * side), 0.1 * side, style.fault.class("fault"))?;
                canvas.disc(badge, 0.17 * side, style.fault.class("badge"))?;
                canvas.label(badge, Font::bold(0.28 * side), "!", Rgb::WHITE.class("badge-sign"))
            }
        }
    }

    fn caption(&self, canvas: &mut impl Canvas, caption: &Title) -> fmt::Result {
        self.wrap(caption).iter().enumerate().try_for_each(|(index, line)| {
            let font = Font::plain(self.caption_size()).fitting(line, self.text_width());
            canvas.label(self.caption_line(index), font, line, Rgb::INK.class("caption"))
        })
    }
}
