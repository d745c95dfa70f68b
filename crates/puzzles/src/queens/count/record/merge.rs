//! Adding shards up.

use std::collections::BTreeMap;

use super::PartialCount;
use crate::error::{Error, RecordError};

/// How many of the missing shards an error names.
const MOST_NAMED: usize = 20;

impl PartialCount {
    /// The number of solutions, from one finished record of each shard, in any order.
    ///
    /// ```
    /// use puzzles::{PartialCount, Queens, Shard};
    ///
    /// let mut records = Vec::new();
    /// for number in 1..=3 {
    ///     let mut record = PartialCount::new(&Queens::new(12), Shard::new(number, 3)?)?;
    ///     record.advance()?; // each on a machine of its own
    ///     records.push(record);
    /// }
    /// assert_eq!(PartialCount::merge(&records)?, 14_200);
    /// assert!(PartialCount::merge(&records[1..]).is_err());
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Record`] if a shard is missing, repeated or unfinished, or if a record differs
    /// from the first in its puzzle, its number of shards or its [format](Self::format).
    /// [`RecordError::index`] says which.
    pub fn merge<'a>(records: impl IntoIterator<Item = &'a Self>) -> Result<u128, Error> {
        let mut records = records.into_iter().peekable();
        let first = *records.peek().ok_or(RecordError::Empty)?;
        let shards = first.shard.shards();
        let (mut places, mut sum) = (BTreeMap::new(), 0u128);
        for (index, record) in records.enumerate() {
            record.check_puzzle(&first.puzzle, index)?;
            let shard = record.shard.number();
            if record.shard.shards() != shards {
                let (found, expected) =
                    (format!("shard {}", record.shard), format!("one of {shards} shards"));
                return Err(RecordError::Foreign { index, found, expected }.into());
            } else if record.format != first.format {
                let (found, expected) = (record.format.number(), first.format.number());
                return Err(RecordError::MixedFormats { index, found, expected }.into());
            } else if let Some(earlier) = places.insert(shard, index) {
                return Err(RecordError::Repeated { index, earlier, shard, shards }.into());
            } else if !record.is_finished() {
                return Err(RecordError::Unfinished { index, shard, shards }.into());
            }
            sum = sum.checked_add(record.log.subtotal).ok_or(RecordError::Inconsistent)?;
        }
        let count = shards - places.len() as u32;
        if count > 0 {
            let missing = (1..=shards).filter(|shard| !places.contains_key(shard));
            let first = missing.take(MOST_NAMED).collect();
            return Err(RecordError::Missing { first, count, shards }.into());
        }
        let unit = first.format.unit(&first.puzzle);
        if sum.is_multiple_of(unit) {
            Ok(sum / unit)
        } else {
            Err(RecordError::Inconsistent.into())
        }
    }
}
