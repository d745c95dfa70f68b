//! Lists of words that may not outgrow a limit.

use crate::control::{Booking, MemoryBudget, bytes_of};
use crate::error::Stop;
use crate::simd::AlignedWords;

/// Why a list was not finished.
pub(super) enum ListError {
    /// The half pair must be cut into smaller ones.
    TooLarge,
    Stopped(Stop),
}

impl From<Stop> for ListError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// A list whose room is initialised and kept, so that whole vectors can be written past its end.
pub(super) struct WordList {
    pub(super) room: AlignedWords,
    pub(super) len: usize,
    limit: usize,
    booking: Booking,
}

impl WordList {
    pub(super) fn new(limit: usize, budget: &MemoryBudget) -> Self {
        Self { room: AlignedWords::default(), len: 0, limit, booking: budget.empty_booking() }
    }

    /// Makes room for `more` words after the last.
    #[inline(always)]
    pub(super) fn reserve(&mut self, more: usize) -> Result<(), ListError> {
        let wanted = self.len.saturating_add(more);
        if wanted <= self.room.len() { Ok(()) } else { self.grow(wanted) }
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, words: &[u64]) -> Result<(), ListError> {
        self.reserve(words.len())?;
        self.room[self.len..][..words.len()].copy_from_slice(words);
        self.len += words.len();
        Ok(())
    }

    #[cold]
    fn grow(&mut self, wanted: usize) -> Result<(), ListError> {
        if wanted > self.limit {
            return Err(ListError::TooLarge);
        }
        // Growing by half keeps the copying in step with the length.
        let size = (wanted + wanted / 2).min(self.limit);
        self.booking.resize(bytes_of::<u64>(size))?;
        self.room.try_grow(size).map_err(|_| Stop::OutOfMemory.into())
    }

    pub(super) fn words(&mut self) -> &mut [u64] {
        &mut self.room[..self.len]
    }
}
