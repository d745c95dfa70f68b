//! The text of tags and comments: decoding it, and keeping it.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::str;

/// What Windows-1252 puts at 0x80 to 0x9f, where Latin-1 has only control codes.
const WINDOWS_LETTERS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// `bytes` as UTF-8 if they are that, or else as Latin-1, which is the standard's encoding.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let letter = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS_LETTERS.chars().nth(usize::from(byte - 0x80)),
        _ => Some(char::from(byte)),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().filter_map(letter).collect(), Cow::Borrowed)
}

/// A list of strings in one buffer, so that a game takes a few allocations and not dozens.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Texts {
    /// UTF-8, which is checked when a string is asked for. Most never are.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Texts {
    pub(super) const fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, utf8: &[u8]) {
        debug_assert!(str::from_utf8(utf8).is_ok());
        self.bytes.extend_from_slice(utf8);
        self.ends.push(self.bytes.len());
    }

    pub(super) fn bytes(&self, index: usize) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.bytes[start..self.ends[index]]
    }

    pub(super) fn get(&self, index: usize) -> &str {
        str::from_utf8(self.bytes(index)).unwrap_or_default()
    }
}
