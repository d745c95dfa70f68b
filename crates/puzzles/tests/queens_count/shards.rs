//! Sharing a count out, and adding it up again.

use puzzles::RecordFormat::{self, V1, V2};
use puzzles::{Error, PartialCount, Queens, RecordError, Shard};

use crate::published::published;
use crate::{finished, started};

fn merged(puzzle: &Queens, shards: u32, format: RecordFormat) -> Result<u128, Error> {
    let records: Vec<_> =
        (1..=shards).rev().map(|number| finished(puzzle, number, shards, format)).collect();
    PartialCount::merge(&records)
}

/// The record at fault, and the message.
fn refusal<'a>(records: impl IntoIterator<Item = &'a PartialCount>) -> (Option<usize>, String) {
    match PartialCount::merge(records) {
        Err(Error::Record(error)) => (error.index(), error.to_string()),
        other => panic!("{other:?}"),
    }
}

#[test]
fn shards_add_up_however_many_there_are() {
    for &format in RecordFormat::ALL {
        for n in 0..=11 {
            for shards in [1, 3, 40] {
                let counts = [Queens::new(n), Queens::new(n).fundamental()]
                    .map(|puzzle| merged(&puzzle, shards, format).unwrap());
                assert_eq!(counts, <[u128; 2]>::from(published(n)), "{n} in {shards}, {format:?}");
            }
        }
        let conditions = Queens::new(11).place([(2, 5)]).block([(0, 0), (7, 3)]);
        assert_eq!(merged(&conditions, 5, format), conditions.count());
    }
}

#[test]
fn large_empty_boards_start_in_format_2() {
    for n in 20..=Queens::MAX_COUNT_N {
        for puzzle in [Queens::new(n), Queens::new(n).fundamental()] {
            assert_eq!(PartialCount::new(&puzzle, Shard::WHOLE).unwrap().format(), V2);
        }
    }
}

#[test]
fn mixed_formats_are_refused_with_the_remedy() {
    let puzzle = Queens::new(8);
    let records = [(1, V1), (2, V1), (3, V2)].map(|(at, format)| finished(&puzzle, at, 3, format));
    let (index, message) = refusal(&records);
    assert_eq!(index, Some(2));
    assert!(message.contains("shard of format 2 again with --record-format 1"), "{message}");
    assert!(message.contains("PartialCount::with_format"), "{message}");
}

#[test]
fn a_merge_says_which_record_is_wrong() {
    let puzzle = Queens::new(8);
    let [one, two, three] = &[1, 2, 3].map(|number| finished(&puzzle, number, 3, V1));
    let third = |index, message: &str| (Some(index), message.to_owned());
    assert_eq!(refusal([]), (None, "there are no records to merge".into()));
    assert_eq!(refusal([one, three]), (None, "1 of the 3 shards is missing: 2".into()));
    assert_eq!(refusal([two]), (None, "2 of the 3 shards are missing: 1, 3".into()));
    assert_eq!(refusal([one, two, three, two]), third(3, "shard 2/3 is given twice"));
    assert_eq!(
        refusal([one, &started(&puzzle, 2, 3, V1), three]),
        third(1, "shard 2/3 is not finished")
    );
    let foreign = [
        (finished(&puzzle, 3, 4, V1), "shard 3/4, not for one of 3 shards"),
        (finished(&Queens::new(9), 3, 3, V1), "9 queens, not for 8 queens"),
        (
            finished(&puzzle.clone().fundamental(), 3, 3, V1),
            "the fundamental solutions of 8 queens, not for 8 queens",
        ),
        (
            finished(&puzzle.block([(0, 0)]), 3, 3, V1),
            "8 queens with 0 given and 1 blocked, not for 8 queens",
        ),
    ];
    for (record, message) in foreign {
        assert_eq!(refusal([one, two, &record]), third(2, &format!("the record is for {message}")));
    }
}

#[test]
fn a_shard_is_never_taken_for_a_total() {
    let last = finished(&Queens::new(8), u32::MAX, u32::MAX, V1);
    let Err(Error::Record(RecordError::Missing { first, count, .. })) = last.total() else {
        panic!()
    };
    assert_eq!((first[0], first.len(), count), (1, 20, u32::MAX - 1));
}

#[test]
fn a_record_knows_what_it_is_for() {
    let puzzle = Queens::new(9).place([(1, 1)]);
    let record = started(&puzzle.clone().seed(5), 1, 2, V1);
    assert_eq!(record.check_is_for(&puzzle.clone().seed(6), record.shard()), Ok(()));
    assert!(record.check_is_for(&puzzle, Shard::WHOLE).is_err());
    let elsewhere = record.check_is_for(&Queens::new(9).place([(1, 2)]), record.shard());
    assert!(elsewhere.unwrap_err().to_string().contains("on other squares"));
}

#[test]
fn a_shard_is_written_as_i_of_k() {
    assert_eq!("3/16".parse::<Shard>().unwrap().to_string(), "3/16");
    for bad in ["", "3", "/", "3/", "a/b", "-1/4", "0/4", "5/4", "0/0", "1/2/3", "1/4294967296"] {
        assert!(bad.parse::<Shard>().is_err(), "{bad}");
    }
}
