//! Colours.

use std::fmt;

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

    pub(super) const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self { rgb: [red, green, blue], name: None }
    }

    pub(super) const fn named(name: &'static str, value: u32) -> Self {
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
