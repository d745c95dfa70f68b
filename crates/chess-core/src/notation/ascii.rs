//! Short text put together on the stack.

use core::str;

/// More than the longest FEN, which has 103 bytes. A power of two makes the bounds check a mask.
const CAPACITY: usize = 128;

/// Up to [`CAPACITY`] ASCII characters.
pub(super) struct Ascii {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Ascii {
    pub(super) const fn new() -> Self {
        Self { bytes: [0; CAPACITY], len: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, byte: u8) {
        debug_assert!(byte.is_ascii() && self.len < CAPACITY);
        self.bytes[self.len % CAPACITY] = byte;
        self.len += 1;
    }

    /// Takes the last character off if `is_wanted`, with no branch.
    #[inline]
    pub(super) fn pop_if(&mut self, is_wanted: bool) {
        self.len -= usize::from(is_wanted);
    }

    pub(super) fn push_str(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.push(byte));
    }

    pub(super) fn push_number(&mut self, number: u32) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
    }

    pub(super) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).expect("only ASCII is pushed")
    }
}
