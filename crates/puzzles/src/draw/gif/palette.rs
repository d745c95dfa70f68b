//! Fitting a frame into GIF's 256 colours.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

pub(super) const TRANSPARENT: u8 = 0;

type Pixel = [u8; 3];

/// A palette, and each pixel's place in it; `None` is transparent.
///
/// It keeps the commonest colours exactly. A general quantiser would shift the board's flat
/// colours from frame to frame, which shows as patches wherever a piece has been.
pub(super) fn index(pixels: impl Iterator<Item = Option<Pixel>> + Clone) -> (Vec<u8>, Vec<u8>) {
    let mut counts = FxHashMap::<Pixel, usize>::default();
    pixels.clone().flatten().for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));

    let kept = &colours[..colours.len().min(u8::MAX.into())];
    let nearest = |colour: &Pixel| {
        let places = kept.iter().zip(TRANSPARENT + 1..=u8::MAX);
        places
            .min_by_key(|(other, _)| distance(colour, other))
            .map_or(TRANSPARENT, |(_, place)| place)
    };
    let places: FxHashMap<Pixel, u8> =
        colours.iter().map(|colour| (*colour, nearest(colour))).collect();
    let palette = [Pixel::default()].iter().chain(kept).flatten().copied().collect();
    (palette, pixels.map(|pixel| pixel.map_or(TRANSPARENT, |colour| places[&colour])).collect())
}

fn distance(a: &Pixel, b: &Pixel) -> u32 {
    a.iter().zip(b).map(|(a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
