//! All the states between two stages, laid out so that the next can free them as it reads them.
//!
//! A stage changes only a few fields of a profile. The groups are dealt into buckets by the other
//! fields, so all the old groups that lead to one new group are in one bucket:
//!
//! ```text
//! old layer                       new layer
//! bucket 0  (read, and freed)     bucket 0  [page][page][pa  ]
//! bucket 1  ---- one job ---->    bucket 1  [page][p   ]
//! bucket 2  [page][page][pag ]    bucket 2  [page][page]
//! ```
//!
//! The two layers together then take little more room than the larger.

use std::sync::{Mutex, PoisonError};

use super::group::PADDING;
use super::profile::Profile;
use crate::control::{BudgetedVec, MemoryBudget, Pacer, lock};
use crate::error::Stop;

/// A bucket of this size, its transitions and the tables in use fit a second-level cache. The
/// benchmark is `tour_count`, on closed 7x8.
const BUCKET_BYTES: u64 = 1 << 17;
/// Pages of one size are reused without loss by any allocator. Each bucket wastes half of one.
const PAGE_BYTES: usize = 1 << 12;

/// The groups of a layer, which any thread can add to.
#[derive(Debug)]
pub(super) struct Layer {
    buckets: BudgetedVec<Mutex<LayerBucket>>,
    /// The bits of a profile that decide its bucket.
    key: Profile,
}

/// Packed groups, one after another and across the pages.
#[derive(Debug, Default)]
pub(super) struct LayerBucket {
    pages: Vec<BudgetedVec<u8>>,
}

impl Layer {
    /// An empty layer that will hold about so many bytes, for a stage that leaves `key` untouched.
    pub(super) fn new(bytes: u64, key: Profile, pacer: &mut Pacer) -> Result<Self, Stop> {
        let len = (bytes / BUCKET_BYTES) as usize + 1;
        let buckets = BudgetedVec::collect(len, std::iter::repeat_with(Mutex::default), pacer)?;
        Ok(Self { buckets, key })
    }

    pub(super) fn add(
        &self,
        profile: Profile,
        mut packed: &[u8],
        memory: &MemoryBudget,
    ) -> Result<(), Stop> {
        let hash = (profile & self.key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let bucket = &self.buckets[((hash * self.buckets.len() as u64) >> 32) as usize];
        let pages = &mut lock(bucket).pages;
        loop {
            if let Some(page) = pages.last_mut() {
                let (fitting, rest) = packed.split_at(packed.len().min(PAGE_BYTES - page.len()));
                page.extend_from_slice(fitting)?;
                packed = rest;
            }
            if packed.is_empty() {
                return Ok(());
            }
            let mut page = memory.vec();
            page.reserve(PAGE_BYTES)?;
            pages.push(page);
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.buckets.iter().map(|bucket| lock(bucket).bytes() as u64).sum()
    }

    /// Appends every group to `buffer`.
    pub(super) fn copy_to(&self, buffer: &mut BudgetedVec<u8>) -> Result<(), Stop> {
        self.buckets.iter().try_for_each(|bucket| {
            lock(bucket).pages.iter().try_for_each(|page| buffer.extend_from_slice(page))
        })
    }

    /// Hands out the buckets, and is left with none.
    pub(super) fn drain(&mut self) -> impl ExactSizeIterator<Item = LayerBucket> {
        let buckets = self.buckets.iter_mut();
        buckets
            .map(|bucket| std::mem::take(bucket.get_mut().unwrap_or_else(PoisonError::into_inner)))
    }
}

impl LayerBucket {
    /// Moves the groups into `buffer`, in one padded piece.
    pub(super) fn move_to(self, buffer: &mut BudgetedVec<u8>) -> Result<(), Stop> {
        buffer.truncate(0);
        buffer.reserve(self.bytes() + PADDING)?;
        self.pages.into_iter().try_for_each(|page| buffer.extend_from_slice(&page))?;
        buffer.extend_from_slice(&[0; PADDING])
    }

    fn bytes(&self) -> usize {
        self.pages.split_last().map_or(0, |(last, full)| full.len() * PAGE_BYTES + last.len())
    }
}
