//! The one account of a call's working memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::error::Stop;

/// The bytes that a call may hold, over all of its threads. Clones share the account.
#[derive(Clone, Debug)]
pub(crate) struct MemoryBudget {
    limit: u64,
    held: Arc<AtomicU64>,
}

impl MemoryBudget {
    pub(super) fn new(limit: u64) -> Self {
        Self { limit, held: Arc::default() }
    }

    /// The bytes that are not booked.
    pub(crate) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.held.load(Ordering::Relaxed))
    }

    /// Books `bytes` for buffers that are about to be allocated.
    pub(crate) fn book(&self, bytes: u64) -> Result<Booking, Stop> {
        let mut booking = self.empty_booking();
        booking.resize(bytes)?;
        Ok(booking)
    }

    /// A booking that is to grow later.
    pub(crate) fn empty_booking(&self) -> Booking {
        Booking { budget: self.clone(), bytes: 0, on_offer: Booking::ALWAYS_ON_OFFER }
    }
}

/// The bytes of `len` values of `T`.
pub(crate) const fn bytes_of<T>(len: usize) -> u64 {
    (len as u64).saturating_mul(size_of::<T>() as u64)
}

/// The bytes of a hash table with room for `len` entries of `T`. It has a power of two of buckets,
/// at most seven eighths full, and a control byte for each.
pub(crate) const fn bytes_of_table<T>(len: usize) -> u64 {
    (len as u64 * 8).div_ceil(7).next_power_of_two() * (size_of::<T>() as u64 + 1)
}

/// A share of a [`MemoryBudget`], given back when it is dropped. Keep it beside its buffers.
#[derive(Debug)]
#[must_use = "a booking ends when it is dropped"]
pub(crate) struct Booking {
    budget: MemoryBudget,
    bytes: u64,
    /// The most bytes that the system is known to have.
    on_offer: u64,
}

impl Booking {
    /// A system that cannot spare this much would fail in any small allocation too.
    const ALWAYS_ON_OFFER: u64 = 1 << 24;

    pub(crate) const fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Books `bytes` in all. After a failure the booking is as it was.
    pub(crate) fn resize(&mut self, bytes: u64) -> Result<(), Stop> {
        let before = self.bytes;
        self.set(bytes)?;
        self.ask_system().inspect_err(|_| self.shrink_to(before))
    }

    /// Books `bytes` more.
    pub(crate) fn grow(&mut self, bytes: u64) -> Result<(), Stop> {
        self.resize(self.bytes.saturating_add(bytes))
    }

    /// [`resize`](Self::resize) for a caller that handles the system's refusal itself.
    pub(super) fn set(&mut self, bytes: u64) -> Result<(), Stop> {
        let Some(more) = bytes.checked_sub(self.bytes).filter(|&more| more > 0) else {
            self.shrink_to(bytes);
            return Ok(());
        };
        let MemoryBudget { limit, ref held } = self.budget;
        let within_limit = |held: u64| held.checked_add(more).filter(|&held| held <= limit);
        held.fetch_update(Ordering::Relaxed, Ordering::Relaxed, within_limit)
            .map_err(|_| Stop::MemoryLimit(limit))?;
        self.bytes = bytes;
        Ok(())
    }

    pub(super) fn shrink_to(&mut self, bytes: u64) {
        debug_assert!(bytes <= self.bytes);
        self.budget.held.fetch_sub(self.bytes - bytes, Ordering::Relaxed);
        self.bytes = bytes;
    }

    /// Asking once for the whole turns a refusal into an error, where it would abort later.
    fn ask_system(&mut self) -> Result<(), Stop> {
        if self.bytes > self.on_offer {
            let size = usize::try_from(self.bytes).map_err(|_| Stop::OutOfMemory)?;
            let mut trial = Vec::<u8>::new();
            trial.try_reserve_exact(size).map_err(|_| Stop::OutOfMemory)?;
            std::hint::black_box(trial);
            // The margin spares a growing table a trial at every step.
            self.on_offer = self.bytes + self.bytes / 8;
        }
        Ok(())
    }
}

/// A clone cannot fail, so it may overdraw the budget. The next booking then does.
impl Clone for Booking {
    fn clone(&self) -> Self {
        self.budget.held.fetch_add(self.bytes, Ordering::Relaxed);
        Self { budget: self.budget.clone(), ..*self }
    }
}

impl Drop for Booking {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bookings_add_up_and_are_given_back() {
        let budget = MemoryBudget::new(100);
        let mut first = budget.book(60).unwrap();
        assert_eq!(budget.book(41).unwrap_err(), Stop::MemoryLimit(100));
        assert_eq!(first.grow(u64::MAX), Err(Stop::MemoryLimit(100)));
        assert_eq!(budget.left(), 40);

        let twin = first.clone();
        assert_eq!(budget.left(), 0);
        first.resize(10).unwrap();
        drop(twin);
        assert_eq!(budget.left(), 90);
    }

    #[test]
    fn what_the_system_refuses_is_not_booked() {
        let budget = MemoryBudget::new(u64::MAX);
        assert_eq!(budget.book(u64::MAX / 2).unwrap_err(), Stop::OutOfMemory);
        assert_eq!(budget.left(), u64::MAX);
    }
}
