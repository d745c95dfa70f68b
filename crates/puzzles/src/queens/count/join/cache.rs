//! Keeps every quarter that a thread has listed, on boards so small that they all fit.
//!
//! There are only about as many different quarters as the square root of the number of jobs, so
//! each is then listed once and used many times.

use rustc_hash::FxHashMap;

use super::quarter::{Bounds, Prepared};
use super::word_list::WordList;
use crate::control::{Booking, MemoryBudget, bytes_of};
use crate::queens::count::masks::subsets;
use crate::simd::{Simd, vectorised};

/// The quarters of a taller half would be pushed out of the CPU's caches before their next use.
/// `ratio/count 18` and `ratio/count 19` lie on either side of this.
pub(super) const MAX_ROWS: usize = 9;

/// The memory that a key and its value take, in buckets.
const KEY_ROOM: usize = size_of::<(QuarterKey, CachedQuarter)>() / size_of::<Bounds>();

/// What tells a quarter from the others of one puzzle, as long as the layout stays the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct QuarterKey {
    pub(super) rows: u32,
    /// The open columns of each of those rows.
    pub(super) open: [u32; MAX_ROWS],
}

/// Where a quarter is kept.
#[derive(Clone, Copy)]
pub(super) struct CachedQuarter {
    first_bucket: usize,
    open_rows: u32,
}

pub(super) struct QuarterCache {
    placements: WordList,
    /// For one quarter after another, a bucket for every set of its rows.
    buckets: Vec<Bounds>,
    /// How many more buckets it may keep.
    room: usize,
    quarters: FxHashMap<QuarterKey, CachedQuarter>,
    /// For the buckets and the map.
    booking: Booking,
}

impl QuarterCache {
    /// It keeps at most `limit` placements and a quarter as many buckets.
    pub(super) fn new(limit: usize, budget: &MemoryBudget) -> Self {
        let (buckets, quarters) = Default::default();
        let (placements, booking) = (WordList::new(limit, budget), budget.empty_booking());
        Self { placements, buckets, room: limit / 4, quarters, booking }
    }

    pub(super) fn find(&self, key: &QuarterKey) -> Option<CachedQuarter> {
        self.quarters.get(key).copied()
    }

    pub(super) fn is_full(&self) -> bool {
        self.room == 0
    }

    /// `None` if the quarter does not fit, and from then on the cache is full.
    pub(super) fn add<S: Simd>(
        &mut self,
        simd: S,
        key: QuarterKey,
        mut quarter: Prepared<S>,
    ) -> Option<CachedQuarter> {
        let (rows, columns) = (
            key.rows.count_ones() as usize,
            key.open.iter().fold(0, |all, open| all | open).count_ones() as usize,
        );
        let cached =
            CachedQuarter { first_bucket: self.buckets.len(), open_rows: quarter.open_rows };
        let taken = KEY_ROOM + (1 << rows);
        let room = std::mem::take(&mut self.room).checked_sub(taken)?;
        // Twice, since both collections grow by doubling.
        self.booking.grow(2 * bytes_of::<Bounds>(taken)).ok()?;
        self.buckets.resize(cached.first_bucket + (1 << rows), [0, 0]);
        vectorised!(simd, || {
            for set in subsets(rows, columns).filter(|set| set & !cached.open_rows == 0) {
                let (bucket, start) = (quarter.bucket(set), self.placements.len);
                self.placements.extend(bucket.padded).ok()?;
                self.buckets[cached.first_bucket + set as usize] =
                    [start, start + bucket.placements.len()].map(|bound| bound as u32);
            }
            Some(())
        })?;
        self.room = room;
        self.quarters.insert(key, cached);
        Some(cached)
    }

    pub(super) fn get<S: Simd>(&self, simd: S, cached: CachedQuarter) -> Prepared<'_, S> {
        let buckets = &self.buckets[cached.first_bucket..];
        Prepared::listed(simd, &self.placements.room, buckets, cached.open_rows)
    }
}
