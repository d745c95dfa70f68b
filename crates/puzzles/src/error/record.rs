//! Why a checkpoint or shard record cannot be used.

/// Why a [`Shard`](crate::Shard) or a [`PartialCount`](crate::PartialCount) cannot be used.
///
/// A record that is damaged, or has a newer format, never gets this far: it fails to deserialise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// Some text does not name a shard.
    #[error("{text:?} is not a shard: write I/K, such as 3/16 for the third of sixteen")]
    #[non_exhaustive]
    NotAShard {
        /// The text given.
        text: String,
    },
    /// A record belongs to another puzzle, to another shard, or to another division into shards.
    #[error("the record is for {found}, not for {expected}")]
    #[non_exhaustive]
    Foreign {
        /// Its place among the records given, from 0.
        index: usize,
        /// What it is for, in words.
        found: String,
        /// What it should be for.
        expected: String,
    },
    /// A record has work left to do.
    #[error("shard {shard}/{shards} is not finished")]
    #[non_exhaustive]
    Unfinished {
        /// Its place among the records given, from 0.
        index: usize,
        /// Its shard, from 1.
        shard: u32,
        /// How many shards there are.
        shards: u32,
    },
    /// Two records are for one shard.
    #[error("shard {shard}/{shards} is given twice")]
    #[non_exhaustive]
    Repeated {
        /// The later one's place among the records given, from 0.
        index: usize,
        /// The earlier one's place.
        earlier: usize,
        /// Their shard, from 1.
        shard: u32,
        /// How many shards there are.
        shards: u32,
    },
    /// Some shards have no record.
    #[error("{count} of the {shards} shards {}: {}", if *.count == 1 { "is missing" } else { "are missing" }, list(.first, *.count))]
    #[non_exhaustive]
    Missing {
        /// The first few of them, from 1.
        first: Vec<u32>,
        /// How many are missing.
        count: u32,
        /// How many shards there are.
        shards: u32,
    },
    /// No record was given.
    #[error("there are no records to merge")]
    Empty,
    /// The subtotals cannot be those of one count, although each record looks sound.
    #[error("the subtotals do not add up to a possible count")]
    Inconsistent,
    /// The records have different [formats](crate::RecordFormat), whose shards do not add up.
    #[error(
        "the record has format {found}, but the first has format {expected}, and their shards do \
         not add up: count each shard of format {found} again with --record-format {expected}, or \
         the others with --record-format {found} (in a program, PartialCount::with_format)"
    )]
    #[non_exhaustive]
    MixedFormats {
        /// The place of the first that differs among the records given, from 0.
        index: usize,
        /// The number of its format.
        found: u32,
        /// That of the first record's.
        expected: u32,
    },
}

impl RecordError {
    /// The place of the record at fault among those given, from 0, if one record is at fault.
    #[must_use]
    pub const fn index(&self) -> Option<usize> {
        match *self {
            Self::Foreign { index, .. }
            | Self::Unfinished { index, .. }
            | Self::Repeated { index, .. }
            | Self::MixedFormats { index, .. } => Some(index),
            Self::NotAShard { .. } | Self::Missing { .. } | Self::Empty | Self::Inconsistent => {
                None
            }
        }
    }
}

fn list(first: &[u32], count: u32) -> String {
    let more = (first.len() < count as usize).then(|| "...".to_owned());
    first.iter().map(u32::to_string).chain(more).collect::<Vec<_>>().join(", ")
}
