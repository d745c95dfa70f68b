//! Vectors whose memory counts against the call's limit.

use std::ops::{Deref, DerefMut};

use super::memory::{Booking, MemoryBudget, bytes_of};
use super::meter::Pacer;
use crate::error::Stop;

/// A vector that asks the budget, and then the system, before it grows.
#[derive(Clone, Debug)]
pub(crate) struct BudgetedVec<T> {
    items: Vec<T>,
    booking: Booking,
}

impl MemoryBudget {
    pub(crate) fn vec<T>(&self) -> BudgetedVec<T> {
        BudgetedVec { items: Vec::new(), booking: self.empty_booking() }
    }
}

impl<T> BudgetedVec<T> {
    /// The first `len` of `items`. A long vector takes seconds to write, so that is booked as work.
    pub(crate) fn collect(
        len: usize,
        items: impl IntoIterator<Item = T>,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        const CHUNK: usize = 1 << 16;
        const ITEMS_PER_UNIT: usize = 8;

        let mut vector = pacer.memory().vec();
        vector.reserve(len)?;
        let mut items = items.into_iter();
        for done in (0..len).step_by(CHUNK) {
            let chunk = CHUNK.min(len - done);
            pacer.spend(chunk.div_ceil(ITEMS_PER_UNIT) as u64)?;
            vector.items.extend(items.by_ref().take(chunk));
        }
        Ok(vector)
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) -> Result<(), Stop> {
        self.reserve(1)?;
        self.items.push(item);
        Ok(())
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    #[inline]
    pub(crate) fn swap_remove(&mut self, index: usize) -> T {
        self.items.swap_remove(index)
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    /// Hands the items to the caller, whose memory the limit does not cover.
    pub(crate) fn into_vec(self) -> Vec<T> {
        self.items
    }

    /// Makes room for `more` items. An empty vector gets exactly that.
    #[inline]
    pub(crate) fn reserve(&mut self, more: usize) -> Result<(), Stop> {
        if more <= self.items.capacity() - self.items.len() { Ok(()) } else { self.grow(more) }
    }

    #[cold]
    fn grow(&mut self, more: usize) -> Result<(), Stop> {
        let more = more.max(self.items.len() / 2);
        self.booking.set(bytes_of::<T>(self.items.len().saturating_add(more)))?;
        self.items.try_reserve_exact(more).map_err(|_| Stop::OutOfMemory)
    }
}

impl<T: Clone> BudgetedVec<T> {
    pub(crate) fn filled(len: usize, value: T, pacer: &mut Pacer) -> Result<Self, Stop> {
        Self::collect(len, std::iter::repeat(value), pacer)
    }

    /// Appends `more` copies of `value`, and returns them.
    #[inline]
    pub(crate) fn push_copies(&mut self, more: usize, value: T) -> Result<&mut [T], Stop> {
        self.reserve(more)?;
        let start = self.items.len();
        self.items.resize(start + more, value);
        Ok(&mut self.items[start..])
    }

    /// Appends copies of `value` until there are at least `len` items.
    #[inline]
    pub(crate) fn lengthen(&mut self, len: usize, value: T) -> Result<(), Stop> {
        if let Some(more @ 1..) = len.checked_sub(self.items.len()) {
            self.push_copies(more, value)?;
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn extend_from_slice(&mut self, items: &[T]) -> Result<(), Stop> {
        self.reserve(items.len())?;
        self.items.extend_from_slice(items);
        Ok(())
    }
}

impl<T> Deref for BudgetedVec<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for BudgetedVec<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
