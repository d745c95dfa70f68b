//! Pixels, and rectangles of them.

use std::ops::Range;

/// Red, green and blue, each multiplied by the opacity, and then that.
pub(super) type Rgba = [u8; 4];

pub(super) const CLEAR: Rgba = [0; 4];

/// The pixels from `start` up to `end`, each as x and y.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) start: [usize; 2],
    pub(super) end: [usize; 2],
}

impl Window {
    pub(super) const FIRST_PIXEL: Self = Self { start: [0; 2], end: [1; 2] };

    pub(super) fn of_pixel(start: [usize; 2]) -> Self {
        Self { start, end: start.map(|along| along + 1) }
    }

    pub(super) fn extent(self) -> [usize; 2] {
        [0, 1].map(|axis| self.end[axis] - self.start[axis])
    }

    pub(super) fn area(self) -> usize {
        self.extent().iter().product()
    }

    pub(super) const fn rows(self) -> Range<usize> {
        self.start[1]..self.end[1]
    }

    /// The least window that holds both.
    pub(super) fn hull(self, other: Self) -> Self {
        let start = [0, 1].map(|axis| self.start[axis].min(other.start[axis]));
        Self { start, end: [0, 1].map(|axis| self.end[axis].max(other.end[axis])) }
    }

    pub(super) fn overlap(self, other: Self) -> Option<Self> {
        let start = [0, 1].map(|axis| self.start[axis].max(other.start[axis]));
        let end = [0, 1].map(|axis| self.end[axis].min(other.end[axis]));
        (start[0] < end[0] && start[1] < end[1]).then_some(Self { start, end })
    }

    /// Where row `y` of an `inner` window is among this one's pixels.
    pub(super) fn span(self, inner: Self, y: usize) -> Range<usize> {
        debug_assert_eq!(self.overlap(inner), Some(inner));
        let first = (y - self.start[1]) * self.extent()[0] + inner.start[0] - self.start[0];
        first..first + inner.extent()[0]
    }
}

/// So many pixels of one colour.
pub(super) type Run = (Rgba, u32);

/// A frame's pixels, row by row. Each is opaque, or is [`CLEAR`] and keeps what the frame before had.
pub(super) struct Patch {
    pub(super) window: Window,
    pub(super) runs: Vec<Run>,
}

impl Patch {
    pub(super) fn new(window: Window, pixels: &[Rgba]) -> Self {
        let runs = pixels.chunk_by(PartialEq::eq).map(|run| (run[0], run.len() as u32));
        let mut runs = Vec::from_iter(runs);
        runs.shrink_to_fit();
        Self { window, runs }
    }
}
