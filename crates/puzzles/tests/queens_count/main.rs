//! Counting queens: totals, conditions, limits, and counts that are stored or shared.

mod conditions;
#[cfg(feature = "serde")]
mod format2;
mod limits;
mod published;
mod shards;
#[cfg(feature = "serde")]
mod stored;
mod textbook;

use puzzles::{Backend, Control, PartialCount, Queens, RecordFormat, Shard};

/// One thread on each back end that this CPU has.
fn every_backend() -> impl Iterator<Item = Control> {
    let available = Backend::ALL.iter().filter(|backend| backend.is_available());
    available.map(|&backend| one_thread().backend(backend))
}

fn one_thread() -> Control {
    Control::new().threads(1)
}

fn started(puzzle: &Queens, number: u32, shards: u32, format: RecordFormat) -> PartialCount {
    PartialCount::with_format(puzzle, Shard::new(number, shards).unwrap(), format).unwrap()
}

fn finished(puzzle: &Queens, number: u32, shards: u32, format: RecordFormat) -> PartialCount {
    let mut record = started(puzzle, number, shards, format);
    record.advance().unwrap();
    record
}
