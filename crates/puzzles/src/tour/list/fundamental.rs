//! Choosing one tour from each set that symmetries and reversal turn into each other.
//!
//! The obvious choice is the least in reading order. But a list changes its last steps first, so it
//! could go on for years without meeting one. The least by a hash turns up about every 16 tours,
//! wherever the list stands.

use grid::Pos;

use crate::tour::conditions::{Conditions, as_listed_cycle};

/// Whether a tour, in the form in which it is listed, is the chosen one of its set.
pub(super) fn is_representative(path: &[Pos], conditions: &Conditions) -> bool {
    let (size, own) = (conditions.size, (hash(path), path));
    let comes_first = |other: &[Pos]| own <= (hash(other), other);
    size.symmetries().all(|symmetry| {
        let mut image: Vec<Pos> = path.iter().filter_map(|&at| symmetry.apply(at, size)).collect();
        if conditions.closed {
            return comes_first(&as_listed_cycle(image));
        }
        comes_first(&image) && {
            image.reverse();
            comes_first(&image)
        }
    })
}

/// The same on every platform, as the order of a list is.
fn hash(path: &[Pos]) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    path.iter().fold(0, |hash: u64, square| {
        (hash.rotate_left(29) ^ (square.row as u64) << 32 ^ square.col as u64)
            .wrapping_mul(GOLDEN_RATIO)
    })
}
