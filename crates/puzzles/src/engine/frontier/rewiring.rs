//! What a choice does to the mates, and tables that remember it.
//!
//! A swept vertex links two sides. Each is an old path end, which is then an end no more, or a
//! bare vertex, which becomes a new one. The other ends keep their order, and are numbered afresh:
//!
//! ```text
//! before    sides            after
//! 0-3 1-2   old 1, old 3     0-1            two paths become one
//! 0-3 1-2   old 1, old 2     0-1            a cycle closes, if it may
//! 0-3 1-2   old 1, new 3     0-2 1-3        a path grows
//! 0-3 1-2   new 0, new 2     0-2 1-5 3-4    a path begins
//! ```

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use super::mates::{self, Code, Mates};
use crate::control::{BudgetedVec, MemoryBudget, Pacer};
use crate::error::Stop;

/// How the two sides are linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Splice {
    /// Two old ends, which must not be mates.
    Join,
    /// Two old ends, which may be.
    JoinOrClose,
    /// An old end and a new one.
    Grow,
    /// Two new ends.
    Begin,
}

/// A map from the codes of one group to those of another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rewiring {
    pub(super) splice: Splice,
    /// An old end's number before, and a new end's number after.
    pub(super) sides: [u8; 2],
    /// The number of paths before.
    pub(super) pairs: usize,
}

impl Rewiring {
    pub(super) fn is_identity(self) -> bool {
        self.splice == Splice::Grow && self.sides[0] == self.sides[1]
    }

    fn pairs_after(self) -> usize {
        match self.splice {
            Splice::Join | Splice::JoinOrClose => self.pairs - 1,
            Splice::Grow => self.pairs,
            Splice::Begin => self.pairs + 1,
        }
    }

    /// The map. A state that closes a cycle too early gets the first number that is no code.
    pub(super) fn function(self) -> impl Fn(Code) -> Code {
        let Self { splice, sides: [a, b], pairs } = self;
        let (pairs_after, numbers) = (self.pairs_after(), self.numbers_after());
        let renumber = move |end: u8| numbers[usize::from(end) % Mates::PLACES];
        move |code| {
            let (mut old, mut new) = (Mates::decode(code, pairs), Mates::default());
            match splice {
                Splice::Join if old.of(a) == b => return mates::codes(pairs_after),
                Splice::Join | Splice::JoinOrClose => old.pair(old.of(a), old.of(b)),
                Splice::Grow => {}
                Splice::Begin => new.pair(a, b),
            }
            for end in 0..2 * pairs as u8 {
                new.set(renumber(end), renumber(old.of(end)));
            }
            new.encode(pairs_after)
        }
    }

    /// The new number of each old end. Those that are joined go to a place that is never read.
    fn numbers_after(self) -> [u8; Mates::PLACES] {
        let Self { splice, sides: [a, b], pairs } = self;
        let mut numbers = [Mates::PLACES as u8 - 1; Mates::PLACES];
        let (old, new): (u32, u32) = match splice {
            Splice::Join | Splice::JoinOrClose => (1 << a | 1 << b, 0),
            Splice::Grow => {
                numbers[usize::from(a)] = b;
                (1 << a, 1 << b)
            }
            Splice::Begin => (0, 1 << a | 1 << b),
        };
        let mut free = !new;
        for end in (0..2 * pairs).filter(|end| old >> end & 1 == 0) {
            numbers[end] = free.trailing_zeros() as u8;
            free &= free - 1;
        }
        numbers
    }
}

/// A table for each rewiring that is used often. All threads share them, and fill in an entry when
/// they first need it.
#[derive(Debug)]
pub(super) struct RewiringTables {
    tables: BudgetedVec<LazyTable>,
    max_pairs: usize,
}

#[derive(Debug, Default)]
struct LazyTable {
    /// How many states were rewired without it.
    uses: AtomicUsize,
    entries: OnceLock<BudgetedVec<AtomicU32>>,
}

/// The entries of one table.
#[derive(Clone, Copy, Debug)]
pub(super) struct RewiringTable<'t> {
    rewiring: Rewiring,
    entries: &'t [AtomicU32],
}

impl RewiringTables {
    /// A table for seven paths takes half a megabyte, and one for eight would take 8 MB.
    const MAX_PAIRS: usize = 7;
    /// Clearing so many entries takes less time than rewiring one state without them, and their
    /// memory is that of a few states. The benchmark is `tour_count`, on open 6x6 and 7x7.
    const ENTRIES_PER_USE: usize = 4;
    const SPLICES: usize = 4;

    /// For profiles with at most so many path ends.
    pub(super) fn new(ends: usize, pacer: &mut Pacer) -> Result<Self, Stop> {
        let max_pairs = Self::MAX_PAIRS.min(ends / 2);
        let len = Self::first_table(max_pairs + 1);
        let tables = BudgetedVec::collect(len, std::iter::repeat_with(LazyTable::default), pacer)?;
        Ok(Self { tables, max_pairs })
    }

    /// The table for rewiring so many states, if it is worth having.
    #[inline]
    pub(super) fn get(
        &self,
        rewiring: Rewiring,
        states: usize,
        memory: &MemoryBudget,
    ) -> Result<Option<RewiringTable<'_>>, Stop> {
        let Rewiring { splice, sides: [a, b], pairs } = rewiring;
        if pairs > self.max_pairs {
            return Ok(None);
        }
        let ends = 2 * pairs + 2;
        let index = (splice as usize * ends + usize::from(a)) * ends + usize::from(b);
        let table = &self.tables[Self::first_table(pairs) + index];
        if table.entries.get().is_none() {
            table.count_uses(states, mates::codes(pairs) as usize, memory)?;
        }
        Ok(table.entries.get().map(|entries| RewiringTable { rewiring, entries }))
    }

    /// The sum of `SPLICES` x (2p + 2)^2 over all p below `pairs`.
    fn first_table(pairs: usize) -> usize {
        Self::SPLICES * 4 * (pairs * (pairs + 1) * (2 * pairs + 1) / 6)
    }
}

impl LazyTable {
    fn count_uses(&self, states: usize, len: usize, memory: &MemoryBudget) -> Result<(), Stop> {
        if self.uses.fetch_add(states, Relaxed) + states >= len / RewiringTables::ENTRIES_PER_USE {
            let mut entries = memory.vec();
            entries.reserve(len)?;
            (0..len).try_for_each(|_| entries.push(AtomicU32::new(RewiringTable::UNKNOWN)))?;
            // If another thread was quicker, its table is as good.
            _ = self.entries.set(entries);
        }
        Ok(())
    }
}

impl RewiringTable<'_> {
    const UNKNOWN: u32 = u32::MAX;

    /// As [`Rewiring::function`].
    #[inline]
    pub(super) fn apply(self, code: Code) -> Code {
        match self.entries[code as usize].load(Relaxed) {
            Self::UNKNOWN => self.fill_in(code),
            known => known.into(),
        }
    }

    #[cold]
    fn fill_in(&self, code: Code) -> Code {
        let after = self.rewiring.function()(code);
        debug_assert!(after < Self::UNKNOWN.into());
        self.entries[code as usize].store(after as u32, Relaxed);
        after
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code_of(pairs: &[(u8, u8)]) -> Code {
        let mut mates = Mates::default();
        pairs.iter().for_each(|&(a, b)| mates.pair(a, b));
        mates.encode(pairs.len())
    }

    #[test]
    fn the_examples_hold() {
        let after = |splice, sides| {
            Rewiring { splice, sides, pairs: 2 }.function()(code_of(&[(0, 3), (1, 2)]))
        };
        assert_eq!(after(Splice::Join, [1, 3]), code_of(&[(0, 1)]));
        assert_eq!(after(Splice::JoinOrClose, [1, 2]), code_of(&[(0, 1)]));
        assert_eq!(after(Splice::Join, [1, 2]), mates::codes(1));
        assert_eq!(after(Splice::Grow, [1, 3]), code_of(&[(0, 2), (1, 3)]));
        assert_eq!(after(Splice::Begin, [0, 2]), code_of(&[(0, 2), (1, 5), (3, 4)]));
    }
}
