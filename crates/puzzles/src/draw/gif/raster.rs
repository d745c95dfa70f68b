//! The pixel canvas.

use std::fmt;

use chess_core::PieceKind;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::glyphs;
use super::window::{Rgba, Window};
use crate::draw::canvas::{Canvas, Font, Ink, Point};
use crate::draw::colour::Rgb;
use crate::draw::figures::{BOX, OUTLINE_WIDTH, figure};

pub(super) const IN_MEMORY: &str = "painting and encoding in memory cannot fail";
const LONGEST_SIDE: f64 = 1600.0;

/// A picture's pixels, or those in one window of it.
pub(super) struct Raster {
    pixmap: Pixmap,
    pub(super) window: Window,
    /// Pixels to a unit of the scene. It is applied in `f64`: a huge board is past `f32`'s precision.
    scale: f64,
}

impl Raster {
    pub(super) fn whole(extent: Point) -> Option<Self> {
        let scale = (LONGEST_SIDE / extent[0].max(extent[1])).min(1.0);
        let end = extent.map(|length| (length * scale).round().max(1.0) as usize);
        Self::clear(Window { start: [0; 2], end }, scale)
    }

    /// A clear window of the same picture, which holds all between two corners.
    pub(super) fn part(&self, [least, most]: [Point; 2]) -> Option<Self> {
        // Smoothing spills into one more pixel.
        let start = least.map(|along| (along * self.scale - 1.0) as usize);
        let end = most.map(|along| (along * self.scale + 2.0) as usize);
        let window = self.window.overlap(Window { start, end });
        Self::clear(window.unwrap_or(Window::FIRST_PIXEL), self.scale)
    }

    fn clear(window: Window, scale: f64) -> Option<Self> {
        let [width, height] = window.extent();
        Some(Self { pixmap: Pixmap::new(width as u32, height as u32)?, window, scale })
    }

    pub(super) fn pixels(&self) -> &[Rgba] {
        self.pixmap.data().as_chunks().0
    }

    fn length(&self, length: f64) -> f32 {
        (length * self.scale) as f32
    }

    fn point(&self, point: Point) -> [f32; 2] {
        [0, 1].map(|axis| self.length(point[axis]) - self.window.start[axis] as f32)
    }

    /// Puts a shape's origin at `corner`, and makes each of its units `unit` long.
    fn placing(&self, corner: Point, unit: f64) -> Transform {
        let ([x, y], unit) = (self.point(corner), self.length(unit));
        Transform::from_row(unit, 0.0, 0.0, unit, x, y)
    }

    fn fill(&mut self, path: &Path, colour: Rgb, transform: Transform) {
        self.pixmap.fill_path(path, &paint(colour), FillRule::Winding, transform, None);
    }

    fn stroke(&mut self, path: &Path, width: f32, colour: Rgb, transform: Transform) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixmap.stroke_path(path, &paint(colour), &stroke, transform, None);
    }
}

impl Canvas for Raster {
    fn rect(&mut self, centre: Point, extent: Point, ink: Ink) -> fmt::Result {
        let [[left, top], [right, bottom]] = [-0.5, 0.5].map(|side| {
            self.point([0, 1].map(|axis| centre[axis] + side * extent[axis])).map(f32::round)
        });
        if let Some(rect) = Rect::from_ltrb(left, top, right.max(left + 1.0), bottom.max(top + 1.0))
        {
            self.fill(&PathBuilder::from_rect(rect), ink.colour, Transform::identity());
        }
        Ok(())
    }

    fn disc(&mut self, centre: Point, radius: f64, ink: Ink) -> fmt::Result {
        if let Some(circle) = PathBuilder::from_circle(0.0, 0.0, 1.0) {
            self.fill(&circle, ink.colour, self.placing(centre, radius));
        }
        Ok(())
    }

    fn ring(&mut self, centre: Point, radius: f64, width: f64, ink: Ink) -> fmt::Result {
        if let Some(circle) = PathBuilder::from_circle(0.0, 0.0, radius as f32) {
            self.stroke(&circle, width as f32, ink.colour, self.placing(centre, 1.0));
        }
        Ok(())
    }

    fn line(&mut self, points: impl Iterator<Item = Point>, width: f64, ink: Ink) -> fmt::Result {
        let mut line = PathBuilder::new();
        for [x, y] in points.map(|point| self.point(point)) {
            if line.is_empty() { line.move_to(x, y) } else { line.line_to(x, y) }
        }
        if let Some(line) = line.finish() {
            self.stroke(&line, self.length(width), ink.colour, Transform::identity());
        }
        Ok(())
    }

    fn figure(&mut self, centre: Point, side: f64, kind: PieceKind, ink: Ink) -> fmt::Result {
        let figure = figure(kind);
        let placing = self.placing(centre.map(|along| along - side / 2.0), side / BOX);
        let balls =
            figure.balls.iter().map(|&[x, y, radius]| PathBuilder::from_circle(x, y, radius));
        for part in [parse_outline(figure.outline)].into_iter().chain(balls).flatten() {
            self.fill(&part, ink.colour, placing);
            self.stroke(&part, OUTLINE_WIDTH as f32, Rgb::INK, placing);
        }
        Ok(())
    }

    fn label(&mut self, centre: Point, font: Font, text: &str, ink: Ink) -> fmt::Result {
        if let Some(lettering) = glyphs::centred(text) {
            let pen = if font.is_bold { glyphs::BOLD_PEN } else { glyphs::PEN };
            self.stroke(&lettering, pen, ink.colour, self.placing(centre, font.size / glyphs::EM));
        }
        Ok(())
    }
}

fn paint(colour: Rgb) -> Paint<'static> {
    let [red, green, blue] = colour.rgb;
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn parse_outline(outline: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    let mut tokens = outline.split_whitespace();
    while let Some(command) = tokens.next() {
        let mut number = || tokens.next()?.parse().ok();
        match command {
            "M" => path.move_to(number()?, number()?),
            "L" => path.line_to(number()?, number()?),
            "Q" => path.quad_to(number()?, number()?, number()?, number()?),
            _ => path.close(),
        }
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_parses_and_fits_its_box() {
        for kind in PieceKind::ALL {
            let bounds = parse_outline(figure(kind).outline).unwrap().bounds();
            assert!(bounds.left() > 0.0 && f64::from(bounds.right().max(bounds.bottom())) < BOX);
        }
    }
}
