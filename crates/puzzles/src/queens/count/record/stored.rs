//! The stored form of a [`PartialCount`]. Its fields, their order and the checksum are frozen.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::str::FromStr;

use grid::Pos;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{PartialCount, RecordFormat, Shard};
use crate::queens::Queens;
use crate::queens::count::frozen::rotations::SYMMETRIES;

/// So that nobody takes a subtotal for a count.
const STATUS: &str = "partial";

#[derive(Serialize, Deserialize)]
#[serde(rename = "PartialCount")]
struct StoredCount {
    status: String,
    /// Checked as soon as it is read, since a newer format may change all that follows.
    #[serde(serialize_with = "format_number", deserialize_with = "known_format")]
    format: RecordFormat,
    n: usize,
    given: BTreeSet<Pos>,
    blocked: BTreeSet<Pos>,
    fundamental: bool,
    shard: Shard,
    /// Each range is its first job, and the one after its last.
    remaining: Vec<[Text<u64>; 2]>,
    subtotal: Text<u128>,
    checksum: u32,
}

impl StoredCount {
    fn new(count: &PartialCount) -> Self {
        let PartialCount { puzzle, shard, format, log } = count;
        let mut stored = Self {
            status: STATUS.to_owned(),
            format: *format,
            n: puzzle.n,
            given: puzzle.given.clone(),
            blocked: puzzle.blocked.clone(),
            fundamental: puzzle.fundamental,
            shard: *shard,
            remaining: log
                .remaining
                .iter()
                .map(|range| [Text(range.start), Text(range.end)])
                .collect(),
            subtotal: Text(log.subtotal),
            checksum: 0,
        };
        stored.checksum = stored.expected_checksum();
        stored
    }

    /// The CRC-32 of every number in order, as 16 little-endian bytes, each list after its length.
    fn expected_checksum(&self) -> u32 {
        let mut numbers = vec![self.format.number().into(), self.n as u128];
        for squares in [&self.given, &self.blocked] {
            numbers.push(squares.len() as u128);
            numbers.extend(squares.iter().flat_map(|at| [at.row as u128, at.col as u128]));
        }
        numbers.extend(
            [self.fundamental.into(), self.shard.number(), self.shard.shards()].map(u128::from),
        );
        numbers.push(self.remaining.len() as u128);
        numbers.extend(self.remaining.as_flattened().iter().map(|job| u128::from(job.0)));
        numbers.push(self.subtotal.0);
        let mut hasher = crc32fast::Hasher::new();
        numbers.iter().for_each(|number| hasher.update(&number.to_le_bytes()));
        hasher.finalize()
    }

    /// The count, or what is wrong with it.
    fn open(self) -> Result<PartialCount, String> {
        if self.status != STATUS {
            return Err(format!("its status is {:?}, not {STATUS:?}", self.status));
        } else if self.checksum != self.expected_checksum() {
            return Err("its checksum does not match".into());
        }
        let Self { n, given, blocked, fundamental, .. } = self;
        let puzzle = Queens { given, blocked, fundamental, ..Queens::new(n) };
        let mut count = PartialCount::with_format(&puzzle, self.shard, self.format)
            .map_err(|error| error.to_string())?;
        // No weight exceeds the number of symmetries.
        let most =
            SYMMETRIES * self.format.unit(&Queens::new(n)) * (1..=n as u128).product::<u128>();
        let log = &mut count.log;
        let bounds = self.remaining.as_flattened();
        let is_in_shard = |bound: &Text<u64>| (log.jobs.start..=log.jobs.end).contains(&bound.0);
        if !bounds.iter().all(is_in_shard) || !bounds.is_sorted_by(|a, b| a.0 < b.0) {
            return Err("its remaining jobs are out of order, or not in its shard".into());
        } else if self.subtotal.0 > most {
            return Err("its subtotal is more than the board has placements".into());
        }
        log.remaining = self.remaining.iter().map(|[start, end]| start.0..end.0).collect();
        log.subtotal = self.subtotal.0;
        Ok(count)
    }
}

fn format_number<S: Serializer>(format: &RecordFormat, serializer: S) -> Result<S::Ok, S::Error> {
    format.number().serialize(serializer)
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RecordFormat, D::Error> {
    let (number, newest) = (u32::deserialize(deserializer)?, RecordFormat::ALL.len());
    match RecordFormat::ALL.iter().find(|format| format.number() == number) {
        Some(&format) => Ok(format),
        None if number == 0 => Err(D::Error::custom("the record is damaged: there is no format 0")),
        None => Err(D::Error::custom(format_args!(
            "the record has the newer format {number}, and this release reads up to format {newest}"
        ))),
    }
}

/// A value stored as a string: some JSON readers would round a large number.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

impl Serialize for Shard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Text(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Shard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Text::deserialize(deserializer).map(|text| text.0)
    }
}

impl Serialize for PartialCount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredCount::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PartialCount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let damaged = |why| D::Error::custom(format_args!("the record is damaged: {why}"));
        StoredCount::deserialize(deserializer)?.open().map_err(damaged)
    }
}
