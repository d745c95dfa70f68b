//! The stored form. Every release must finish the records in the data files with the same subtotals.

use puzzles::RecordFormat::{self, V1};
use puzzles::{Control, PartialCount, Queens};

use crate::limits::advance_to;
use crate::published::published;
use crate::{finished, started};

/// Each of these is in format 1 and in format 2.
const CHECKPOINTS: [&str; 2] = [
    include_str!("../data/queens-checkpoint-v1.json"),
    include_str!("../data/queens-checkpoint-v2.json"),
];
const SHARDS: [&str; 2] = [
    include_str!("../data/queens-shards-v1.jsonl"),
    include_str!("../data/queens-shards-v2.jsonl"),
];

const BEGINNINGS: &str = include_str!("../data/queens-beginnings-v1.jsonl");
const LARGE_SHARDS: &str = include_str!("../data/queens-large-shards-v2.jsonl");
const POSTCARD: &[u8] = include_bytes!("../data/queens-checkpoint-v2.postcard");

fn read(json: &str) -> Result<PartialCount, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

fn check_recount(line: &str) {
    let stored = read(line).unwrap();
    let again = finished(
        stored.puzzle(),
        stored.shard().number(),
        stored.shard().shards(),
        stored.format(),
    );
    assert_eq!(serde_json::to_string(&again).unwrap(), line);
}

#[test]
fn a_checkpoint_from_the_middle_of_a_run_ends_on_the_published_count() {
    for checkpoint in CHECKPOINTS {
        let mut count = read(checkpoint).unwrap();
        assert_eq!(serde_json::to_string(&count).unwrap(), checkpoint.trim_end());
        assert!(!count.is_finished());
        count.advance().unwrap();
        assert_eq!(count.total(), Ok(published(14).0));
    }
}

#[test]
fn stored_shards_merge() {
    for shards in SHARDS {
        let records: Vec<_> = shards.lines().take(3).map(|line| read(line).unwrap()).collect();
        assert_eq!(PartialCount::merge(&records), Ok(published(13).0));
    }
}

#[test]
fn jobs_keep_their_numbers() {
    SHARDS.into_iter().flat_map(str::lines).for_each(check_recount);
}

/// The first 96 jobs of format 1 for each size from 19 to 32. From 23 on, jobs fix queens.
#[test]
#[ignore = "slow: about half a minute"]
fn jobs_of_large_boards_keep_their_numbers() {
    for line in BEGINNINGS.lines() {
        let mut count = started(read(line).unwrap().puzzle(), 1, 1, V1);
        advance_to(&mut count, 96, Control::new());
        assert_eq!(serde_json::to_string(&count).unwrap(), line);
    }
}

/// A few jobs of format 2 for each size from 20 to 28. From 25 on, jobs fix columns.
#[test]
#[ignore = "slow: about ten seconds"]
fn shards_of_large_boards_keep_their_subtotals() {
    assert_eq!(LARGE_SHARDS.lines().inspect(|line| check_recount(line)).count(), 9);
}

#[test]
fn format_2_keeps_its_bytes_in_postcard() {
    let count = read(CHECKPOINTS[1]).unwrap();
    assert_eq!(postcard::to_allocvec(&count).unwrap(), POSTCARD);
    assert_eq!(postcard::from_bytes(POSTCARD), Ok(count));
}

#[test]
fn a_record_survives_json_and_postcard() {
    for &format in RecordFormat::ALL {
        let puzzle = Queens::new(32).place([(1, 2)]).block([(31, 31)]);
        let mut count = started(&puzzle, 2, 3, format);
        assert!(count.advance_with(&Control::new().threads(4).work_budget(1000)).is_err());
        let json = serde_json::to_string(&count).unwrap();
        assert!(
            json.starts_with(&format!(r#"{{"status":"partial","format":{format},"#))
                && json.len() < 600
        );
        assert_eq!(read(&json), Ok(count.clone()));
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&count).unwrap()), Ok(count));
    }
}

#[test]
fn no_changed_digit_or_lost_tail_goes_unnoticed() {
    for checkpoint in CHECKPOINTS {
        let json = checkpoint.trim_end();
        for (place, digit) in json.char_indices().filter(|(_, digit)| digit.is_ascii_digit()) {
            let changed = format!(
                "{}{}{}",
                &json[..place],
                if digit == '1' { 2 } else { 1 },
                &json[place + 1..]
            );
            assert!(read(&changed).is_err(), "{changed}");
        }
        assert!((0..json.len()).all(|end| read(&json[..end]).is_err()));
        assert!(
            read(&json.replace("false", "true")).unwrap_err().contains("damaged: its checksum")
        );
        assert!(read(&json.replace("partial", "counted")).unwrap_err().contains("its status"));
    }
}

#[test]
fn a_newer_format_is_named_whatever_follows() {
    let error = read(r#"{"status":"partial","format":3,"n":{"rows":8}}"#).unwrap_err();
    assert!(error.contains("newer format 3"), "{error}");
}

#[test]
fn nonsense_with_a_sound_checksum_is_refused() {
    let forged = |n: u128, remaining: &[[u128; 2]], subtotal: u128| {
        let head = [1, n, 0, 0, 0, 1, 1, remaining.len() as u128];
        let numbers = head.iter().chain(remaining.as_flattened()).chain([&subtotal]);
        let bytes: Vec<u8> = numbers.flat_map(|number| number.to_le_bytes()).collect();
        let remaining: Vec<_> =
            remaining.iter().map(|range| range.map(|end| end.to_string())).collect();
        let record = serde_json::json!({
            "status": "partial", "format": 1, "n": n as u64, "given": [], "blocked": [],
            "fundamental": false, "shard": "1/1", "remaining": remaining,
            "subtotal": subtotal.to_string(), "checksum": crc32fast::hash(&bytes),
        });
        read(&record.to_string())
    };
    assert!(forged(8, &[[3, 5], [9, 80]], 40).is_ok());
    for remaining in [&[[5, 3]][..], &[[3, 3]], &[[0, 81]], &[[9, 20], [3, 5]], &[[3, 9], [8, 20]]]
    {
        assert!(forged(8, remaining, 40).unwrap_err().contains("remaining jobs"));
    }
    assert!(forged(8, &[], u128::MAX).unwrap_err().contains("subtotal"));
    assert!(forged(33, &[], 0).unwrap_err().contains("the limit is 32"));
}
