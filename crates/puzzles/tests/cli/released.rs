//! The checkpoints and shard records that the release 3ce5831 wrote. Every later one finishes them.

use std::path::Path;

use crate::Shell;

fn released(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/3ce5831");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn the_files_of_the_release_never_change() {
    for (name, checksum) in [
        ("program.rs", 0x618d_5b1c),
        ("stored.jsonl", 0x209e_9c4e),
        ("records/index.csv", 0x7168_3914),
        ("records/n17-blocked.json", 0xc2b3_1359),
        ("records/n17-fundamental.json", 0x3742_dbd4),
        ("records/n18.json", 0x6fa0_0600),
        ("records/n20-shards-1-to-39-of-40.jsonl", 0x8775_b8b7),
        ("records/n21-shard.json", 0x1deb_515d),
        ("records/n24-shard.json", 0x51ee_2acb),
        ("records/n27-shard.json", 0x6633_da75),
    ] {
        assert_eq!(crc32fast::hash(released(name).as_bytes()), checksum, "{name}");
    }
}

#[test]
fn its_checkpoints_resume_and_end_on_the_same_numbers() {
    let (shell, index) = (Shell::new(), released("records/index.csv"));
    for row in index.lines().skip(1) {
        let (name, rest) = row.split_once(',').unwrap();
        let (arguments, expected) = rest.rsplit_once(',').unwrap();
        shell.write(name, released(&format!("records/{name}")));
        let ran = shell.run(0, &format!("{} --checkpoint {name}", arguments.trim_matches('"')));
        assert!(ran.err.contains("resuming"), "{name}: {ran:?}");
        if arguments.contains("--shard") {
            let record: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
            assert_eq!(record["subtotal"], expected, "{name}");
        } else {
            assert_eq!(ran.out.trim_end(), expected, "{name}");
        }
    }
}

#[test]
fn its_shards_merge_with_one_that_is_counted_now() {
    let shell = Shell::new();
    shell.write("old", released("records/n20-shards-1-to-39-of-40.jsonl"));
    shell.run(0, "queens 20 --count --shard 40/40 --record-format 1 --output new");
    assert_eq!(shell.run(0, "merge old new").out, "39029188884\n");
}
