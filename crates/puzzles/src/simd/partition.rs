//! Partitioning a list by one bit. Bounds checks would double the cost of these loops.

use super::vector::{Simd, Vector, vectorised};

/// Moves the words that have `bit` to `taken`, which is no shorter than `list`, and closes the
/// gaps. Returns how many were moved.
pub(crate) fn take_with<S: Simd>(simd: S, list: &mut [u64], bit: u64, taken: &mut [u64]) -> usize {
    let taken = &mut taken[..list.len()];
    vectorised!(simd, move || {
        let (lanes, wanted) = (S::LANES, simd.splat(bit));
        let whole = list.len() - list.len() % lanes;
        let (mut read, mut kept) = (0, 0);
        while read < whole {
            // SAFETY: `kept` is at most `read`, and both slices have a vector from `read` on.
            unsafe {
                let words = simd.load(window(list, read, lanes));
                words.pack_if_apart(
                    wanted.without(words),
                    wanted,
                    window(taken, read - kept, lanes),
                );
                kept += words.pack_if_apart(words, wanted, window(list, kept, lanes));
            }
            read += lanes;
        }
        for read in whole..list.len() {
            let word = list[read];
            (taken[read - kept], list[kept]) = (word, word);
            kept += usize::from(word & bit == 0);
        }
        list.len() - kept
    })
}

/// Copies the words that lack `bit`, in order, to `copies`, which is no shorter than `list`.
/// Returns how many there are.
pub(crate) fn copy_without<S: Simd>(simd: S, list: &[u64], bit: u64, copies: &mut [u64]) -> usize {
    let copies = &mut copies[..list.len()];
    vectorised!(simd, move || {
        let (lanes, unwanted) = (S::LANES, simd.splat(bit));
        let (mut vectors, mut copied) = (list.chunks_exact(lanes), 0);
        for words in &mut vectors {
            let words = simd.load(words);

            // SAFETY: no more words were copied than came before this vector.
            let room = unsafe { window(copies, copied, lanes) };
            copied += words.pack_if_apart(words, unwanted, room);
        }
        for &word in vectors.remainder() {
            copies[copied] = word;
            copied += usize::from(word & bit == 0);
        }
        copied
    })
}

/// # Safety
///
/// `start + len` is at most the length of `words`.
#[inline(always)]
unsafe fn window(words: &mut [u64], start: usize, len: usize) -> &mut [u64] {
    debug_assert!(start + len <= words.len());
    // SAFETY: the caller says so.
    unsafe { words.get_unchecked_mut(start..start + len) }
}
