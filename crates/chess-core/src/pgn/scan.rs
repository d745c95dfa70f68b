//! Searching text eight bytes at a time, without a branch on each byte.
//!
//! A test takes the bytes as one little-endian number, and marks each that passes with its top bit.
//! A borrow may mark bytes after the first one wrongly, so only the first mark counts.
//!
//! ```text
//! bytes              N   f   3   ␣   d   5   ␣   3
//! below(_, b'!')     00  00  00  80  ??  ??  ??  ??      the first is at 3
//! ```

const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOP_BITS: u64 = ONES << 7;

/// Marks the bytes below `bound`, which is at most 128.
#[inline(always)]
pub(super) const fn below(bytes: u64, bound: u8) -> u64 {
    bytes.wrapping_sub(ONES * bound as u64) & !bytes & TOP_BITS
}

#[inline(always)]
pub(super) const fn equal(bytes: u64, byte: u8) -> u64 {
    below(bytes ^ (ONES * byte as u64), 1)
}

/// Marks the bytes that are not in `low..=high`, a part of ASCII.
#[inline(always)]
pub(super) const fn outside(bytes: u64, low: u8, high: u8) -> u64 {
    let (under, over) =
        (bytes.wrapping_sub(ONES * low as u64), bytes.wrapping_add(ONES * (127 - high) as u64));
    (bytes | under | over) & TOP_BITS
}

/// Marks each space that another follows, among the first seven bytes.
#[inline(always)]
pub(super) const fn double_space(bytes: u64) -> u64 {
    let others = bytes ^ (ONES * b' ' as u64);
    below(others | others >> 8 | 0xff << 56, 1)
}

/// How many bytes come before the first mark: 8 if there is none.
#[inline(always)]
pub(super) const fn first(marks: u64) -> usize {
    marks.trailing_zeros() as usize / 8
}

/// The index of the first byte from `start` on that `test` marks.
#[inline(always)]
pub(super) fn find(text: &[u8], mut start: usize, test: impl Fn(u64) -> u64) -> Option<usize> {
    while let Some(&bytes) = text.get(start..)?.first_chunk() {
        let marks = test(u64::from_le_bytes(bytes));
        if marks != 0 {
            return Some(start + first(marks));
        }
        // One byte overlaps, so that a pair is never parted.
        start += 7;
    }
    let (rest, mut padded) = (&text[start..], [0; 8]);
    padded[..rest.len()].copy_from_slice(rest);
    Some(first(test(u64::from_le_bytes(padded)))).filter(|&at| at < rest.len()).map(|at| start + at)
}

/// The line breaks in `text`, which follows the byte `previous`: LF, CRLF or CR alone.
pub(super) fn line_breaks(previous: u8, text: &[u8]) -> u64 {
    let breaks =
        |before: u8, byte: u8| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
    let Some((&first, rest)) = text.split_first() else { return 0 };
    // Sums that fit a byte let the compiler take a whole vector at a time.
    let sums = text.chunks(128).zip(rest.chunks(128)).map(|(befores, bytes)| {
        befores
            .iter()
            .zip(bytes)
            .fold(0_u8, |sum, (&before, &byte)| sum.wrapping_add(breaks(before, byte)))
    });
    u64::from(breaks(previous, first)) + sums.map(u64::from).sum::<u64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_test_finds_what_a_plain_loop_does() {
        let alphabet = [0, 0x1f, b' ', b' ', b'!', b'a', b'|', b'}', b'~', 0x7f, 0x80, 0xa0, 0xff];
        for (&odd, &next) in alphabet.iter().flat_map(|odd| alphabet.iter().map(move |n| (odd, n)))
        {
            for (len, at) in (2..20).flat_map(|len| (0..len - 1).map(move |at| (len, at))) {
                let mut text = alloc::vec![b'x'; len];
                (text[at], text[at + 1]) = (odd, next);
                let plainly = |test: fn(u8) -> bool| text.iter().position(|&byte| test(byte));
                assert_eq!(find(&text, 0, |bytes| below(bytes, b'!')), plainly(|byte| byte < b'!'));
                assert_eq!(
                    find(&text, 0, |bytes| equal(bytes, b'}')),
                    plainly(|byte| byte == b'}')
                );
                assert_eq!(
                    find(&text, 0, |bytes| outside(bytes, b' ', b'~')),
                    plainly(|byte| !(b' '..=b'~').contains(&byte))
                );
                assert_eq!(
                    find(&text, 0, double_space),
                    text.windows(2).position(|two| two == b"  ")
                );
            }
        }
    }
}
