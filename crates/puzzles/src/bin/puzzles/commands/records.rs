//! Reading checkpoints and shard records.

use std::path::Path;

use puzzles::PartialCount;
use serde::Deserialize;
use serde_json::{Deserializer, Value};

use crate::input;
use crate::limits::Limits;
use crate::outcome::Failure;

/// The records in a file, of which there is at least one.
pub(super) fn read(path: &Path, limits: &Limits) -> Result<Vec<PartialCount>, Failure> {
    let bytes = input::bytes(path, limits)?;
    // Windows shells redirect output as UTF-16, or with a byte-order mark for each record.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace(['\u{feff}', '\0'], "");
    let records = Deserializer::from_str(&text).into_iter::<Value>().map(|value| {
        let value = value.map_err(|error| format!("is damaged, or is no record: {error}"))?;
        match value["status"].as_str() {
            Some("stopped") => Err("its shard is not finished: the run was stopped".to_owned()),
            _ => {
                PartialCount::deserialize(value).map_err(|error| format!("cannot be used: {error}"))
            }
        }
    });
    match records.collect::<Result<Vec<_>, _>>() {
        Ok(records) if records.is_empty() => Err(Failure::file(path, "is empty")),
        records => records.map_err(|cause| Failure::file(path, cause)),
    }
}
