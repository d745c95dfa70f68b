//! What a state knows of the frontier besides which path ends are mates.
//!
//! A path is counted as a cycle through one more vertex, its *hub*, which takes one edge to the
//! path's first vertex and one to its last. A profile, for one path:
//!
//! ```text
//!    ... | slot 1 | slot 0 |  hub  | edges so far
//!        |  0 1   |  1 0   |  0 1  |  0 0 1 0 1 1
//!           end      full     | '- the first vertex has been chosen
//!                             '--- the last has not, so the hub is a path end too
//! ```
//!
//! Where odd edges are counted, the top bit has their parity. Adding to it carries nowhere.

use std::ops::Add;

/// One of the cycles that are to cover the graph.
pub(super) type Cycle = usize;

/// A place on the frontier. A vertex holds one from its first swept neighbour until its own turn.
pub(super) type Slot = u32;

/// The word that is drawn above.
pub(super) type Profile = u64;

/// A test of some bits of a profile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pattern {
    pub(super) mask: Profile,
    pub(super) bits: Profile,
}

impl Pattern {
    #[inline]
    pub(super) fn matches(self, profile: Profile) -> bool {
        profile & self.mask == self.bits
    }
}

/// A change to the profiles that match a pattern. Edits of different fields add up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edit {
    pub(super) before: Pattern,
    added: Profile,
}

impl Edit {
    /// Replaces the bits under `mask`.
    pub(super) fn replace(mask: Profile, from: Profile, to: Profile) -> Self {
        debug_assert_eq!((from | to) & !mask, 0);
        Self { before: Pattern { mask, bits: from }, added: to }
    }

    /// The new profile, which means nothing unless `profile` matches.
    #[inline]
    pub(super) fn apply(self, profile: Profile) -> Profile {
        (profile & !self.before.mask).wrapping_add(self.added)
    }
}

impl Add for Edit {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let mask = self.before.mask | other.before.mask;
        let bits = self.before.bits | other.before.bits;
        Self { before: Pattern { mask, bits }, added: self.added.wrapping_add(other.added) }
    }
}

/// What a slot's field can say.
#[derive(Clone, Copy, Debug)]
pub(super) enum Status {
    Bare,
    End(Cycle),
    Full,
}

/// What is to cover the graph, and so where the parts of a profile are.
#[derive(Clone, Debug)]
pub(crate) struct ProfileLayout {
    /// For each cycle, its counter when all its edges are there.
    complete: Vec<Pattern>,
    paths: usize,
    counter_bits: u32,
    field_bits: u32,
    /// The lowest bit of each slot's field, and of each hub's.
    slot_bits: Profile,
    hub_bits: Profile,
    /// The bit for the parity of the odd edges, if that must be odd.
    parity: Profile,
}

impl ProfileLayout {
    /// More would leave a profile too few bits for any graph that is worth sweeping.
    pub(crate) const MAX_PATHS: usize = 3;
    /// The most slots and hubs. On any but the sparsest graphs, memory runs out well before.
    const MAX_WIDTH: usize = 25;

    /// For one cycle through so many vertices.
    pub(crate) fn of_cycle(len: u64) -> Self {
        Self::new(&[len], 0, 0)
    }

    /// The same, for a cycle with an odd number of odd edges.
    pub(crate) fn of_odd_cycle(len: u64) -> Self {
        Self::new(&[len], 0, 1 << (Profile::BITS - 1))
    }

    /// For at most [`MAX_PATHS`](Self::MAX_PATHS) paths through so many vertices, each under 2^17.
    pub(crate) fn of_paths(lens: &[u64]) -> Self {
        Self::new(&lens.iter().map(|len| len + 1).collect::<Vec<_>>(), lens.len(), 0)
    }

    fn new(edges: &[u64], paths: usize, parity: Profile) -> Self {
        debug_assert!((1..=Self::MAX_PATHS).contains(&edges.len()));
        let bits_for = |value: u64| value.ilog2() + 1;
        let mut counter_bits = 0;
        let mut complete = Vec::new();
        for &edges in edges {
            // A stage may overshoot by two edges before the profile is thrown out.
            let bits = bits_for(edges + 2);
            let mask = ((1 << bits) - 1) << counter_bits;
            complete.push(Pattern { mask, bits: edges << counter_bits });
            counter_bits += bits;
        }
        let field_bits = bits_for(edges.len() as u64) + 1;
        let mut layout =
            Self { complete, paths, counter_bits, field_bits, slot_bits: 0, hub_bits: 0, parity };
        layout.hub_bits = (0..paths).map(|path| layout.hub(path)[0]).sum();
        layout.slot_bits = (0..layout.slots()).map(|slot| layout.end_bit(slot as Slot)).sum();
        layout
    }

    /// The widest frontier that fits.
    pub(crate) fn slots(&self) -> usize {
        let room = Profile::BITS.saturating_sub(self.offset(0) + self.parity.count_ones())
            / self.field_bits;
        (room as usize).min(Self::MAX_WIDTH - self.paths)
    }

    /// A profile of a plain cycle's layout in this one, with no edge to a hub and none odd.
    pub(super) fn adopt(&self, profile: Profile, from: &Self) -> Profile {
        debug_assert_eq!((from.paths, from.parity, self.cycles()), (0, 0, 1));
        let edges = profile & from.counters();
        debug_assert!(edges <= self.complete[0].bits);
        profile >> from.offset(0) << self.offset(0) | edges
    }

    pub(super) fn cycles(&self) -> usize {
        self.complete.len()
    }

    /// How many of the cycles have a hub: all or none.
    pub(super) fn paths(&self) -> usize {
        self.paths
    }

    pub(super) fn complete(&self, cycle: Cycle) -> Pattern {
        self.complete[cycle]
    }

    pub(super) fn counters(&self) -> Profile {
        ((1 << self.counter_bits) - 1) | self.parity
    }

    pub(super) fn has_wanted_parity(&self, profile: Profile) -> bool {
        profile & self.parity == self.parity
    }

    /// Counts one more odd edge.
    pub(super) fn count_odd_edge(&self) -> Edit {
        Edit { added: self.parity, ..Edit::default() }
    }

    #[inline]
    pub(super) fn is_any_cycle_too_long(&self, profile: Profile) -> bool {
        self.complete.iter().any(|complete| profile & complete.mask > complete.bits)
    }

    /// Counts one more edge of `cycle`.
    pub(super) fn count_edge(&self, cycle: Cycle) -> Edit {
        Edit { added: 1 << self.complete[cycle].mask.trailing_zeros(), ..Edit::default() }
    }

    pub(super) fn change(&self, slot: Slot, from: Status, to: Status) -> Edit {
        Edit { before: self.pattern(slot, from), added: self.pattern(slot, to).bits }
    }

    /// "Full" is a bit of its own, so that many slots can be tested at once.
    pub(super) fn pattern(&self, slot: Slot, status: Status) -> Pattern {
        let bits = match status {
            Status::Bare => 0,
            Status::End(cycle) => cycle as Profile + 1,
            Status::Full => 1 << (self.field_bits - 1),
        };
        let offset = self.offset(slot);
        Pattern { mask: ((1 << self.field_bits) - 1) << offset, bits: bits << offset }
    }

    /// The bits which say that the path's first vertex has been chosen, and its last.
    pub(super) fn hub(&self, path: Cycle) -> [Profile; 2] {
        [1, 2].map(|flag| flag << (self.counter_bits + 2 * path as u32))
    }

    /// The lowest bit of each field that is a path end.
    #[inline]
    pub(super) fn ends(&self, profile: Profile) -> Profile {
        let slots = (profile | profile >> (self.field_bits - 2)) & self.slot_bits;
        slots | (profile ^ profile >> 1) & self.hub_bits
    }

    /// The "full" bit of each slot that is not full.
    #[inline]
    pub(super) fn not_full(&self, profile: Profile) -> Profile {
        !profile & self.slot_bits << (self.field_bits - 1)
    }

    /// The bit that stands for a slot among the [`ends`](Self::ends).
    pub(super) fn end_bit(&self, slot: Slot) -> Profile {
        1 << self.offset(slot)
    }

    fn offset(&self, slot: Slot) -> u32 {
        self.counter_bits + 2 * self.paths as u32 + slot * self.field_bits
    }
}
