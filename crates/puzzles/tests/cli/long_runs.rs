//! Checkpoints, shards and merging.

use std::process::Child;
use std::time::Duration;

use crate::Shell;

/// Starts a run, and returns once it has saved twice: at its start, and with work done.
fn start_and_await_progress(shell: &Shell, line: &str) -> Child {
    let mut child = shell.command(line).spawn().unwrap();
    let mut seen = String::new();
    while child.try_wait().unwrap().is_none() {
        let now = shell.read("run");
        if !seen.is_empty() && now != seen {
            break;
        }
        seen = now;
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

#[test]
fn a_killed_run_resumes_with_other_threads_and_back_end() {
    let shell = Shell::new();
    let mut first = start_and_await_progress(
        &shell,
        "queens 17 --count --checkpoint run --threads 1 --backend portable",
    );
    first.kill().unwrap();
    first.wait().unwrap();
    let resumed = shell.run(0, "queens 17 --count --checkpoint run --threads 3");
    assert_eq!((resumed.out.as_str(), resumed.err.as_str()), ("95815104\n", "resuming from run\n"));
    assert_eq!(shell.run(0, "merge run").out, "95815104\n");
}

#[test]
fn a_checkpoint_in_use_is_refused() {
    let shell = Shell::new();
    let line = "queens 24 --count --checkpoint run --threads 1 --time-limit 60";
    let mut first = start_and_await_progress(&shell, line);
    shell.refuses(line, "run: is in use by another run");
    first.kill().unwrap();
    first.wait().unwrap();
    shell.run(3, "queens 24 --count --checkpoint run --time-limit 0");
    shell.refuses("merge run", "run: shard 1/1 is not finished");
}

#[test]
fn a_damaged_foreign_or_newer_checkpoint_is_refused_and_left_alone() {
    let shell = Shell::new();
    shell.run(0, "queens 12 --count --checkpoint run");
    let good = shell.read("run");
    shell.refuses("queens 13 --count --checkpoint run", "run: the record is for 12 queens");
    shell.refuses("queens 12 --count --shard 1/2 --checkpoint run", "shard 1/2");
    shell.refuses("queens 12 --count --checkpoint run --output ./run", "both");
    assert_eq!(shell.read("run"), good);
    for (content, cause) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("\"n\":12", "\"n\":13"), "damaged"),
        (good.replace("\"format\":1", "\"format\":2"), "damaged"),
        (good.replace("\"format\":1", "\"format\":3"), "newer"),
        ("a shopping list".to_owned(), "no record"),
        (String::new(), "empty"),
    ] {
        shell.write("run", &content);
        shell.refuses("queens 12 --count --checkpoint run", cause);
        assert_eq!(shell.read("run"), content);
    }
}

#[cfg(unix)]
#[test]
fn a_save_that_fails_keeps_the_last_good_checkpoint() {
    let shell = Shell::new();
    shell.run(3, "queens 24 --count --checkpoint run --time-limit 0.1");
    let good = shell.read("run");
    // To the program, a limit of no bytes on the size of files is a full disk.
    let script =
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" queens 24 --count --checkpoint run --time-limit 60";
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_puzzles")]).current_dir(shell.path(""));
    let ran = crate::Ran::from(command.output().unwrap());
    assert!(ran.code == Some(2) && ran.err.contains("run: cannot be saved"), "{ran:?}");
    assert_eq!(shell.read("run"), good);
}

#[test]
fn shards_add_up_and_only_a_whole_set_does() {
    let shell = Shell::new();
    for shard in 1..=3 {
        let record = shell.run(0, &format!("queens 13 --count --shard {shard}/3")).out;
        assert!(record.starts_with(r#"{"status":"partial""#));
        shell.write(&shard.to_string(), record);
    }
    assert_eq!(shell.run(0, "merge 3 1 2").out, "73712\n");
    let from_windows =
        format!("\u{feff}{}{}", shell.read("1"), shell.read("2")).replace('\n', "\r\n");
    shell.write("both", from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(shell.run(0, "merge both 3").out, "73712\n");

    shell.run(0, "queens 12 --count --shard 3/3 --output foreign");
    shell.run(3, "queens 24 --count --shard 3/3 --time-limit 0 --output stopped");
    shell.refuses("merge 1 3", "missing: 2");
    shell.refuses("merge both 3 2", "2: shard 2/3 is given twice, first in both");
    shell.refuses("merge 1 2 foreign", "foreign: the record is for 12 queens");
    shell.refuses("merge 1 2 stopped", "stopped: its shard is not finished");
}

#[test]
fn mixed_formats_are_refused_and_the_remedy_works() {
    let shell = Shell::new();
    shell.run(0, "queens 12 --count --shard 1/2 --record-format 1 --output old");
    shell.run(0, "queens 12 --count --shard 2/2 --record-format 2 --output new");
    shell.refuses("merge old new", "new: the record has format 2");
    shell.refuses("merge old new", "again with --record-format 1");
    shell.run(0, "queens 12 --count --shard 2/2 --record-format 1 --output new");
    assert_eq!(shell.run(0, "merge old new").out, "14200\n");
    assert_eq!(shell.run(0, "queens 12 --count --record-format 2").out, "14200\n");
    shell.refuses("queens 12 --count --record-format 3", "the formats are 1 and 2");
    shell.refuses("queens 12 --record-format 1", "only to --count");
}

#[test]
fn a_checkpoint_keeps_its_format() {
    let shell = Shell::new();
    shell.run(3, "queens 24 --count --checkpoint new --time-limit 0");
    assert!(shell.read("new").contains(r#""format":2"#));
    shell.run(3, "queens 24 --count --checkpoint old --time-limit 0 --record-format 1");
    shell.run(3, "queens 24 --count --checkpoint old --time-limit 0.05");
    let old = shell.read("old");
    assert!(old.contains(r#""format":1"#));
    shell.refuses("queens 24 --count --checkpoint old --record-format 2", "old: has format 1");
    assert_eq!(shell.read("old"), old);
}
