//! Numeric annotation glyphs, and the signs that stand for them.

use core::fmt;

/// A numeric annotation glyph: an annotator's verdict, which PGN writes as `$` and its number.
///
/// The numbers 1 to 6 stand for `!`, `?`, `!!`, `??`, `!?` and `?!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nag(pub u8);

/// Each sign comes before those that it ends with.
const SIGNS: [(&str, u8); 23] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
];

impl Nag {
    /// The glyph for a sign that `word` ends with, and what comes before the sign.
    pub(super) fn split_from(word: &str) -> Option<(&str, Self)> {
        match word {
            // These are signs only by themselves, since a promotion has them too.
            "=" => Some(("", Self(10))),
            "N" => Some(("", Self(146))),
            _ => SIGNS.iter().find_map(|&(sign, nag)| Some((word.strip_suffix(sign)?, Self(nag)))),
        }
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}
