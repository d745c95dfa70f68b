//! The looks that a picture can have.

use super::colour::Rgb;

/// The look of a picture, and of a coloured board on a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// A proper board, with a light square at the bottom right.
    #[default]
    Standard,
    /// Squares of 30 px, sienna where row + col is even and tan elsewhere, with white step
    /// numbers on black discs. It has no path unless [asked](super::Drawing::show).
    Classroom,
    /// Black lines on white, to save ink and to leave room for a pencil.
    Print,
}

/// What a picture shows of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Show {
    /// Each step's number.
    Numbers,
    /// The moves as lines, with only the numbers that the puzzle gives or a player has marked.
    Path,
    /// The numbers on top of the lines.
    Both,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The side of a square, in pixels.
    pub(super) side: f64,
    pub(super) light: Rgb,
    pub(super) dark: Rgb,
    pub(super) barred: Rgb,
    pub(super) path: Rgb,
    pub(super) disc: Rgb,
    pub(super) number: Rgb,
    /// The three kinds of emphasis. They differ in shape too.
    pub(super) reason: Rgb,
    pub(super) result: Rgb,
    pub(super) fault: Rgb,
    pub(super) show: Show,
}

impl Theme {
    pub(super) const fn style(self) -> Style {
        let standard = Style {
            side: 48.0,
            light: Rgb::hex(0xf1e4c8),
            dark: Rgb::hex(0xbb9671),
            barred: Rgb::BARRED,
            path: Rgb::hex(0x24578f),
            disc: Rgb::WHITE,
            number: Rgb::INK,
            reason: Rgb::hex(0x1558d6),
            result: Rgb::hex(0x087a36),
            fault: Rgb::hex(0xd0121b),
            show: Show::Both,
        };
        match self {
            Self::Standard => standard,
            Self::Classroom => Style {
                side: 30.0,
                light: Rgb::named("tan", 0xd2b48c),
                dark: Rgb::named("sienna", 0xa0522d),
                path: Rgb::WHITE,
                disc: Rgb::BLACK,
                number: Rgb::WHITE,
                show: Show::Numbers,
                ..standard
            },
            Self::Print => Style {
                light: Rgb::WHITE,
                dark: Rgb::WHITE,
                barred: Rgb::hex(0xd6d6d6),
                path: Rgb::hex(0x777777),
                reason: Rgb::hex(0x777777),
                result: Rgb::INK,
                fault: Rgb::INK,
                ..standard
            },
        }
    }
}
