//! Cuts things into parts of like sizes, where a last small part would cost as much as the others.

use std::ops::Range;

/// Cuts `0..len` into the fewest ranges of at most `most`, of like lengths.
pub(super) fn even_ranges(len: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let parts = len.div_ceil(most);
    (0..parts).map(move |part| len * part / parts..len * (part + 1) / parts)
}

/// The same for a slice.
pub(super) fn even_chunks<T>(items: &[T], most: usize) -> impl Iterator<Item = &[T]> {
    even_ranges(items.len(), most).map(|range| &items[range])
}
