//! Colours and sizes.

use std::fmt;

/// The look of a picture, and of a coloured board on a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// A proper board, with a light square at the bottom right.
    #[default]
    Standard,
    /// Squares of 30 px, sienna where row + col is even and tan elsewhere, with white step
    /// numbers on black discs.
    Classroom,
}

/// Red, green and blue, and the name that CSS has for them, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rgb {
    pub(super) rgb: [u8; 3],
    name: Option<&'static str>,
}

impl Rgb {
    pub(super) const WHITE: Self = Self::named("white", 0xffffff);
    pub(super) const BLACK: Self = Self::named("black", 0x000000);
    pub(super) const INK: Self = Self::hex(0x23262b);
    pub(super) const BLACK_PIECE: Self = Self::hex(0x4a4f58);
    pub(super) const BARRED: Self = Self::hex(0x3b3f46);
    pub(super) const FAINT: Self = Self::hex(0x7d838c);

    const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self { rgb: [red, green, blue], name: None }
    }

    const fn named(name: &'static str, value: u32) -> Self {
        Self { name: Some(name), ..Self::hex(value) }
    }

    /// Twelve light colours that are easy to tell apart; later regions take darker shades of them.
    pub(super) fn of_region(region: usize) -> Self {
        const LIGHT: [u32; 12] = [
            0xffb3a7, 0xa8cdfb, 0xb9e4a3, 0xffe27a, 0xcdb4f0, 0xffc488, 0x8fe0d8, 0xf7b8e0,
            0xdedede, 0xc9b599, 0xe4f58c, 0x93a9c4,
        ];
        let shade = (region / LIGHT.len() % 4) as u8 * 22;
        let rgb = Self::hex(LIGHT[region % LIGHT.len()]).rgb.map(|part| part - shade);
        Self { rgb, name: None }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        match self.name {
            Some(name) => f.write_str(name),
            None => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The side of a square, in pixels.
    pub(super) side: f64,
    pub(super) light: Rgb,
    pub(super) dark: Rgb,
    pub(super) path: Rgb,
    pub(super) disc: Rgb,
    pub(super) number: Rgb,
}

impl Theme {
    pub(super) const fn style(self) -> Style {
        match self {
            Self::Standard => Style {
                side: 48.0,
                light: Rgb::hex(0xf1e4c8),
                dark: Rgb::hex(0xbb9671),
                path: Rgb::hex(0x24578f),
                disc: Rgb::WHITE,
                number: Rgb::INK,
            },
            Self::Classroom => Style {
                side: 30.0,
                light: Rgb::named("tan", 0xd2b48c),
                dark: Rgb::named("sienna", 0xa0522d),
                path: Rgb::WHITE,
                disc: Rgb::BLACK,
                number: Rgb::WHITE,
            },
        }
    }
}
