//! Where to cut an area into slices.
//!
//! Only a slice with an end of the path in it is ever of odd length. The others thus have as many
//! squares of one colour as of the other, and keep their colours when they repeat.

use std::ops::Range;

use super::area::{Area, Axis};

/// The length of the slices that repeat: the shortest even one that serves boards of every width.
pub(super) const LINK: usize = 8;

/// The lines of an area along one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cuts {
    start: usize,
    end: usize,
    /// The shortest slice that has tours with nearly any ends.
    shortest: usize,
}

impl Cuts {
    pub(super) fn new(area: Area, axis: Axis) -> Self {
        let Range { start, end } = area.lines(axis);
        let shortest = if area.lines(axis.other()).len() < 6 { 8 } else { 6 };
        Self { start, end, shortest }
    }

    pub(super) const fn has_room_for_two(self) -> bool {
        self.end - self.start >= 2 * self.shortest
    }

    /// A short slice that holds the lines `first` to `last`, with `margin` more on each side.
    /// What it leaves on either side is nothing, or can be [filled](Self::fill).
    pub(super) fn around(self, first: usize, last: usize, margin: usize) -> Range<usize> {
        let latest_start = first.saturating_sub(margin).min(self.end.saturating_sub(self.shortest));
        let start = self.start + self.fillable(latest_start.saturating_sub(self.start));
        let earliest_end = (last + 1 + margin).max(start + self.shortest);
        start..self.end - self.fillable(self.end.saturating_sub(earliest_end))
    }

    /// Lines that separate `first` from `last`, and keep `margin` away from both. They are none,
    /// which makes a single cut, or can be [filled](Self::fill). An even number follows them.
    pub(super) fn between(self, first: usize, last: usize, margin: usize) -> Option<Range<usize>> {
        let earliest = (first + 1 + margin).max(self.start + self.shortest);
        let start = earliest + self.end.abs_diff(earliest) % 2;
        let latest = last.saturating_sub(margin).min(self.end.saturating_sub(self.shortest));
        Some(start..start + self.fillable(latest.checked_sub(start)?))
    }

    /// How many links to put into `len` lines, so that the rest makes one last slice.
    pub(super) const fn fill(self, len: usize) -> usize {
        (len - self.shortest) / LINK
    }

    /// The most lines, of `room`, that make slices of even length.
    const fn fillable(self, room: usize) -> usize {
        if room < self.shortest { 0 } else { room - room % 2 }
    }
}
