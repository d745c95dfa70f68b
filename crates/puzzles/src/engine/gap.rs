//! The stretches of a cycle between the places that are given.

/// The stretch from one pin to the next, on a ring of numbered slots.
///
/// ```text
/// slot   0  1  2  3  4  5  6  7
/// pin    .  a  .  .  b  c  .  .     a to b in 3 moves, b to c in 1, c to a in 4
/// ```
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap<V> {
    /// The slot of `from`.
    pub(crate) slot: usize,
    pub(crate) from: V,
    pub(crate) to: V,
    pub(crate) moves: usize,
}

impl<V: Copy> Gap<V> {
    /// The gap after each pin, empty or not. The pins come with their slots, in rising order.
    pub(crate) fn after_each(
        pins: impl Iterator<Item = (usize, V)> + Clone,
        slots: usize,
    ) -> impl Iterator<Item = Self> {
        let wrapped = pins.clone().take(1).map(move |(slot, pin)| (slot + slots, pin));
        let following = pins.clone().chain(wrapped).skip(1);
        let between = |((slot, from), (next, to))| Self { slot, from, to, moves: next - slot };
        pins.zip(following).map(between)
    }

    /// The number of slots to fill.
    pub(crate) const fn len(&self) -> usize {
        self.moves - 1
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.moves == 1
    }
}
