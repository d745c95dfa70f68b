//! The SVG canvas.

use std::fmt::{self, Display, Formatter};

use chess_core::PieceKind;

use super::canvas::{Canvas, Font, Ink, Point};
use super::colour::Rgb;
use super::figures::{BOX, OUTLINE_WIDTH, figure};
use super::title::{Title, Xml};

/// The longest side, in pixels, that a picture asks to be shown at.
const LONGEST_SHOWN: f64 = 4096.0;
/// A long path is split, because XML parsers limit the length of an attribute.
const POINTS_PER_LINE: usize = 10_000;
/// Applies only when the file is opened on its own, and centres it in the window.
const CENTRED: &str =
    "svg:root{position:absolute;inset:0;margin:auto;max-width:100%;max-height:100%}";

pub(super) struct Svg<'a, 'f> {
    pub(super) out: &'a mut Formatter<'f>,
    defined: Vec<PieceKind>,
}

/// Writes a whole document, whose shapes come from `paint`.
pub(super) fn write(
    out: &mut Formatter<'_>,
    extent: Point,
    title: Option<&Title>,
    paint: impl FnOnce(&mut Svg) -> fmt::Result,
) -> fmt::Result {
    let [width, height] = extent.map(Px);
    let scale = (LONGEST_SHOWN / width.0.max(height.0)).min(1.0);
    let [shown_width, shown_height] = extent.map(|length| Px(length * scale));
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}\" height=\"{shown_height}\" \
         viewBox=\"0 0 {width} {height}\" class=\"puzzle\" role=\"img\" \
         font-family=\"sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">"
    )?;
    if let Some(title) = title {
        writeln!(out, "<title>{}</title>", Xml(title.as_str()))?;
    }
    writeln!(out, "<style>{CENTRED}</style>")?;
    paint(&mut Svg { out, defined: Vec::new() })?;
    writeln!(out, "</svg>")
}

impl Svg<'_, '_> {
    fn define(&mut self, kind: PieceKind) -> fmt::Result {
        self.defined.push(kind);
        let (name, figure, ink) = (kind.name(), figure(kind), Rgb::INK);
        write!(self.out, r#"<defs><g id="{name}" stroke="{ink}" stroke-width="{OUTLINE_WIDTH}">"#)?;
        write!(self.out, r#"<path d="{}"/>"#, figure.outline)?;
        for [x, y, radius] in figure.balls {
            write!(self.out, r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#)?;
        }
        writeln!(self.out, "</g></defs>")
    }
}

impl Canvas for Svg<'_, '_> {
    fn rect(&mut self, centre: Point, extent: Point, ink: Ink) -> fmt::Result {
        let [x, y] = [0, 1].map(|axis| Px(centre[axis] - extent[axis] / 2.0));
        let ([width, height], fill) = (extent.map(Px), Fill(ink));
        // Smoothed edges would leave seams between the squares of a scaled board.
        writeln!(
            self.out,
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {fill} \
             shape-rendering=\"crispEdges\"/>"
        )
    }

    fn disc(&mut self, centre: Point, radius: f64, ink: Ink) -> fmt::Result {
        let [x, y] = centre.map(Px);
        writeln!(self.out, r#"<circle cx="{x}" cy="{y}" r="{}" {}/>"#, Px(radius), Fill(ink))
    }

    fn ring(&mut self, centre: Point, radius: f64, width: f64, ink: Ink) -> fmt::Result {
        let ([x, y], pen) = (centre.map(Px), Pen(ink, width));
        writeln!(self.out, r#"<circle cx="{x}" cy="{y}" r="{}" {pen}/>"#, Px(radius))
    }

    fn line(
        &mut self,
        mut points: impl Iterator<Item = Point>,
        width: f64,
        ink: Ink,
    ) -> fmt::Result {
        let Some(mut latest) = points.next() else { return Ok(()) };
        let mut points = points.peekable();
        while points.peek().is_some() {
            let [x, y] = latest.map(Px);
            write!(self.out, r#"<polyline {} points="{x},{y}"#, Pen(ink, width))?;
            for point in points.by_ref().take(POINTS_PER_LINE) {
                write!(self.out, " {},{}", Px(point[0]), Px(point[1]))?;
                latest = point;
            }
            writeln!(self.out, r#""/>"#)?;
        }
        Ok(())
    }

    fn figure(&mut self, centre: Point, side: f64, kind: PieceKind, ink: Ink) -> fmt::Result {
        if !self.defined.contains(&kind) {
            self.define(kind)?;
        }
        let [x, y] = centre.map(|along| Px(along - side / 2.0));
        let (name, scale, fill) = (kind.name(), Px(side / BOX), Fill(ink));
        writeln!(
            self.out,
            r##"<use href="#{name}" transform="translate({x} {y}) scale({scale})" {fill}/>"##
        )
    }

    fn label(&mut self, [x, y]: Point, font: Font, text: &str, ink: Ink) -> fmt::Result {
        // Not every renderer knows `dominant-baseline`.
        let (x, baseline) = (Px(x), Px(y + 0.36 * font.size));
        let (size, fill, text) = (Px(font.size), Fill(ink), Xml(text));
        let weight = if font.is_bold { r#" font-weight="bold""# } else { "" };
        writeln!(
            self.out,
            r#"<text x="{x}" y="{baseline}" font-size="{size}"{weight} {fill}>{text}</text>"#
        )
    }
}

/// The attributes of a filled shape. Any rule of a page's style sheet overrides attributes.
struct Fill<'a>(Ink<'a>);

impl Display for Fill<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"class="{}" fill="{}""#, self.0.class, self.0.colour)
    }
}

/// The attributes of a line of some width.
struct Pen<'a>(Ink<'a>, f64);

impl Display for Pen<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (Ink { colour, class }, width) = (self.0, Px(self.1));
        write!(f, r#"class="{class}" fill="none" stroke="{colour}" stroke-width="{width}""#)
    }
}

/// A length, to two decimals.
#[derive(Clone, Copy)]
struct Px(f64);

impl Display for Px {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0)
    }
}
