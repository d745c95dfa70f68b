//! The tag pairs of a game.

use alloc::collections::BTreeMap;

use super::error::PgnFault;
use super::limits::MAX_TAGS;
use super::result::GameResult;
use super::text::Texts;

/// The tags that every game has, in the standard's order, each with its value for "unknown".
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// Tags as they were given. The roster's defaults and the export order are supplied on the way out.
#[derive(Clone, Default)]
pub(super) struct Tags {
    /// Names and values in turn. Of two tags with one name, the later holds.
    pairs: Texts,
    /// This holds over any `Result` among the pairs.
    pub(super) result: GameResult,
}

/// The standard allows letters, digits and `_`. Programs also use the other marks of a symbol.
pub(super) const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'+' | b'#' | b'=' | b':')
}

impl Tags {
    pub(super) fn clear(&mut self) {
        self.pairs.clear();
        self.result = GameResult::Unknown;
    }

    /// How many pairs were given, repeated names included.
    pub(super) const fn given_count(&self) -> usize {
        self.pairs.len() / 2
    }

    #[inline]
    pub(super) fn push(&mut self, name: &[u8], value: &[u8]) {
        self.pairs.push(name);
        self.pairs.push(value);
    }

    /// Whether another tag may be pushed, whatever its name, with no need to count them exactly.
    pub(super) const fn has_room(&self) -> bool {
        self.given_count() < MAX_TAGS + ROSTER.len()
    }

    /// Refuses more tags than would be read back, once the roster is written out with them.
    pub(super) fn check_count(&self) -> Result<(), PgnFault> {
        let fits = self.given_count() <= MAX_TAGS || self.iter().count() <= MAX_TAGS + ROSTER.len();
        if fits { Ok(()) } else { Err(PgnFault::TooManyTags) }
    }

    /// The value that was given for `name`, with no default.
    pub(super) fn given(&self, name: &[u8]) -> Option<&str> {
        let pair = (0..self.given_count()).rfind(|pair| self.pairs.bytes(2 * pair) == name)?;
        Some(self.pairs.get(2 * pair + 1))
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        if name == "Result" {
            return Some(self.result.as_str());
        }
        let unknown = || ROSTER.iter().find(|tag| tag.0 == name).map(|tag| tag.1);
        self.given(name.as_bytes()).or_else(unknown)
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        self.remove(name);
        self.push(name.as_bytes(), value.as_bytes());
    }

    pub(super) fn remove(&mut self, name: &str) {
        let mut rest = Self { result: self.result, ..Self::default() };
        for (name, value) in self.given_pairs().filter(|pair| pair.0 != name) {
            rest.push(name.as_bytes(), value.as_bytes());
        }
        *self = rest;
    }

    /// The roster, then the other tags in ASCII order of their names.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut others = BTreeMap::new();
        others.extend(self.given_pairs());
        others.insert("Result", self.result.as_str());
        let roster = ROSTER.map(|(name, unknown)| (name, others.remove(name).unwrap_or(unknown)));
        roster.into_iter().chain(others)
    }

    fn given_pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        (0..self.given_count()).map(|pair| (self.pairs.get(2 * pair), self.pairs.get(2 * pair + 1)))
    }
}

impl PartialEq for Tags {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Tags {}
