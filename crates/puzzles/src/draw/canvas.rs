//! What a picture is painted on: an SVG or pixels.

use std::fmt;

use chess_core::PieceKind;

use super::colour::Rgb;

/// The width of a character, as a share of the font's size.
pub(super) const CHARACTER_WIDTH: f64 = 0.62;

/// x and y in pixels, from the top left.
pub(super) type Point = [f64; 2];

/// Something to paint on. Every shape but a line is placed by its centre.
pub(super) trait Canvas {
    fn rect(&mut self, centre: Point, extent: Point, ink: Ink) -> fmt::Result;
    fn disc(&mut self, centre: Point, radius: f64, ink: Ink) -> fmt::Result;
    fn ring(&mut self, centre: Point, radius: f64, width: f64, ink: Ink) -> fmt::Result;
    fn line(&mut self, points: impl Iterator<Item = Point>, width: f64, ink: Ink) -> fmt::Result;
    fn figure(&mut self, centre: Point, side: f64, kind: PieceKind, ink: Ink) -> fmt::Result;
    fn label(&mut self, centre: Point, font: Font, text: &str, ink: Ink) -> fmt::Result;
}

/// A shape's colour, and the classes by which a page can give it another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ink<'a> {
    pub(super) colour: Rgb,
    pub(super) class: &'a str,
}

impl Rgb {
    pub(super) const fn class(self, class: &str) -> Ink<'_> {
        Ink { colour: self, class }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Font {
    pub(super) size: f64,
    pub(super) is_bold: bool,
}

impl Font {
    pub(super) const fn plain(size: f64) -> Self {
        Self { size, is_bold: false }
    }

    pub(super) const fn bold(size: f64) -> Self {
        Self { size, is_bold: true }
    }

    /// This font, made smaller if `text` would be wider than `room`.
    pub(super) fn fitting(self, text: &str, room: f64) -> Self {
        Self { size: self.size.min(room / ems(text)), ..self }
    }
}

/// About how wide `text` is in a font of size 1.
pub(super) fn ems(text: &str) -> f64 {
    text.chars().map(|c| if c.is_ascii() { CHARACTER_WIDTH } else { 1.0 }).sum()
}
