//! The pixel canvas.

use std::fmt;

use chess_core::PieceKind;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::glyphs;
use crate::draw::figures::{BOX, OUTLINE_WIDTH, figure};
use crate::draw::scene::{Canvas, Point};
use crate::draw::theme::Rgb;

const LONGEST_SIDE: f64 = 1600.0;

#[derive(Clone)]
pub(super) struct Raster {
    pub(super) pixmap: Pixmap,
    /// Pixels to a unit of the scene. It is applied in `f64`: a huge board is past `f32`'s precision.
    scale: f64,
}

impl Raster {
    pub(super) fn new(extent: Point) -> Option<Self> {
        let scale = (LONGEST_SIDE / extent[0].max(extent[1])).min(1.0);
        let [width, height] = extent.map(|length| (length * scale).round().max(1.0) as u32);
        Some(Self { pixmap: Pixmap::new(width, height)?, scale })
    }

    fn pixels(&self, length: f64) -> f32 {
        (length * self.scale) as f32
    }

    /// Puts a shape's origin at `corner`, and makes each of its units `unit` long.
    fn placing(&self, corner: Point, unit: f64) -> Transform {
        let ([x, y], unit) = (corner.map(|along| self.pixels(along)), self.pixels(unit));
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
    fn rect(&mut self, centre: Point, extent: Point, fill: Rgb) -> fmt::Result {
        let edge =
            |axis: usize, side: f64| self.pixels(centre[axis] + side * extent[axis] / 2.0).round();
        let (left, top) = (edge(0, -1.0), edge(1, -1.0));
        let (right, bottom) = (edge(0, 1.0).max(left + 1.0), edge(1, 1.0).max(top + 1.0));
        if let Some(rect) = Rect::from_ltrb(left, top, right, bottom) {
            self.fill(&PathBuilder::from_rect(rect), fill, Transform::identity());
        }
        Ok(())
    }

    fn disc(&mut self, centre: Point, radius: f64, fill: Rgb) -> fmt::Result {
        if let Some(circle) = PathBuilder::from_circle(0.0, 0.0, 1.0) {
            self.fill(&circle, fill, self.placing(centre, radius));
        }
        Ok(())
    }

    fn line(&mut self, points: impl Iterator<Item = Point>, width: f64, ink: Rgb) -> fmt::Result {
        let mut line = PathBuilder::new();
        for [x, y] in points.map(|point| point.map(|along| self.pixels(along))) {
            if line.is_empty() { line.move_to(x, y) } else { line.line_to(x, y) }
        }
        if let Some(line) = line.finish() {
            self.stroke(&line, self.pixels(width), ink, Transform::identity());
        }
        Ok(())
    }

    fn figure(&mut self, centre: Point, side: f64, kind: PieceKind, fill: Rgb) -> fmt::Result {
        let figure = figure(kind);
        let placing = self.placing(centre.map(|along| along - side / 2.0), side / BOX);
        let balls =
            figure.balls.iter().map(|&[x, y, radius]| PathBuilder::from_circle(x, y, radius));
        for part in [parse_outline(figure.outline)].into_iter().chain(balls).flatten() {
            self.fill(&part, fill, placing);
            self.stroke(&part, OUTLINE_WIDTH as f32, Rgb::INK, placing);
        }
        Ok(())
    }

    fn label(&mut self, [x, y]: Point, size: f64, text: &str, ink: Rgb) -> fmt::Result {
        if let Some(lettering) = glyphs::centred(text) {
            self.stroke(&lettering, glyphs::PEN, ink, self.placing([x, y], size / glyphs::EM));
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
