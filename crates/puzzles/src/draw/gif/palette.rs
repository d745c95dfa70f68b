//! Fitting a frame into GIF's 256 colours.

use std::cmp::Reverse;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::window::{CLEAR, Rgba, Run};

pub(super) const TRANSPARENT: u8 = 0;
const COLOURS: usize = 256;

/// A palette, and each pixel's place in it.
///
/// It keeps the commonest colours exactly. A general quantiser would shift the board's flat
/// colours from frame to frame, which shows as patches wherever a piece has been.
pub(super) fn index(runs: &[Run]) -> (Vec<u8>, Vec<u8>) {
    let mut counts = FxHashMap::<Rgba, u32>::with_capacity_and_hasher(COLOURS, FxBuildHasher);
    for &(colour, len) in runs.iter().filter(|&&(colour, _)| colour != CLEAR) {
        *counts.entry(colour).or_default() += len;
    }
    let mut colours: Vec<_> = counts.iter().map(|(&colour, &len)| (Reverse(len), colour)).collect();
    colours.sort_unstable();
    let colours: Vec<Rgba> = colours.into_iter().map(|(_, colour)| colour).collect();

    let (kept, others) = colours.split_at(colours.len().min(COLOURS - 1));
    let kept_places = || kept.iter().copied().zip(TRANSPARENT + 1..=u8::MAX);
    let nearest = |colour: &Rgba| {
        let nearest = kept_places().min_by_key(|(other, _)| distance(colour, other));
        (*colour, nearest.map_or(TRANSPARENT, |(_, place)| place))
    };
    let places = kept_places().chain(others.iter().map(nearest)).chain([(CLEAR, TRANSPARENT)]);
    let places: FxHashMap<Rgba, u8> = places.collect();
    let mut indices = Vec::with_capacity(runs.iter().map(|&(_, len)| len as usize).sum());
    for &(colour, len) in runs {
        indices.resize(indices.len() + len as usize, places[&colour]);
    }
    let palette = [CLEAR].iter().chain(kept).flat_map(|&[red, green, blue, _]| [red, green, blue]);
    (palette.collect(), indices)
}

fn distance(a: &Rgba, b: &Rgba) -> u32 {
    a.iter().zip(b).map(|(a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
