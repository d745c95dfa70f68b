//! Counting queens on targets where `cargo test` does not run: WebAssembly, and emulated Arm.

#[path = "../../../crates/puzzles/tests/queens_count/textbook.rs"]
mod textbook;

use fastrand::Rng;
use puzzles::{Backend, Control, PartialCount, Queens, RecordFormat, Shard};
use textbook::Conditions;

const STORED_SHARDS: [&str; 2] = [
    include_str!("../../../crates/puzzles/tests/data/queens-shards-v1.jsonl"),
    include_str!("../../../crates/puzzles/tests/data/queens-shards-v2.jsonl"),
];

/// Holds this target's vectors to the everyday tests' oracle and stored records, by both methods.
/// Returns how many counts agreed, and panics at one that does not.
#[unsafe(no_mangle)]
pub extern "C" fn check() -> usize {
    #[cfg(target_family = "wasm")]
    report_panics();
    let vectors = if cfg!(target_family = "wasm") { Backend::Simd128 } else { Backend::Neon };
    assert_eq!(Backend::best(), vectors);

    let random = &mut Rng::with_seed(1);
    let mut boards = Conditions::wide();
    boards.extend((1..=13).map(|n| Conditions::random(random, n, 0, 0)));
    boards.extend((0..150).map(|_| Conditions::small(random)));
    boards.iter().for_each(|board| board.check(&Control::new().backend(vectors)));

    let records: Vec<&str> = STORED_SHARDS.into_iter().flat_map(str::lines).collect();
    for record in &records {
        let stored: PartialCount = serde_json::from_str(record).unwrap();
        let mut again =
            PartialCount::with_format(stored.puzzle(), stored.shard(), stored.format()).unwrap();
        again.advance().unwrap();
        assert_eq!(again, stored);
    }
    boards.len() + records.len()
}

/// Counts the first of so many `shards` of an empty board, to be measured from outside.
#[unsafe(no_mangle)]
pub extern "C" fn count(n: usize, format: usize, shards: u32, is_portable: bool) {
    let backend = if is_portable { Backend::Portable } else { Backend::best() };
    let (shard, format) = (Shard::new(1, shards).unwrap(), RecordFormat::ALL[format - 1]);
    let mut count = PartialCount::with_format(&Queens::new(n), shard, format).unwrap();
    count.advance_with(&Control::new().backend(backend)).unwrap();
}

/// WebAssembly has no standard error, so the host prints the message.
#[cfg(target_family = "wasm")]
fn report_panics() {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn print_byte(byte: u8);
    }
    std::panic::set_hook(Box::new(|panic| {
        format!("{panic}\n").bytes().for_each(|byte| print_byte(byte))
    }));
}
