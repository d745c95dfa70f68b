//! The `puzzles` command, run as a user runs it.
#![cfg(feature = "cli")]

mod answers;
mod bad_input;
mod files;
mod limits;
mod long_runs;
mod misread;
mod pictures;
mod pieces;
mod play;
mod random_arguments;
mod released;
mod tour_play;
mod tour_variants;
mod unix;

use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A folder of its own to run commands in.
struct Shell(TempDir);

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Shell {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzles"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a command that must end with this exit code.
    #[track_caller]
    fn run(&self, code: i32, line: &str) -> Ran {
        let ran = Ran::from(self.command(line).output().unwrap());
        assert_eq!(ran.code, Some(code), "puzzles {line}: {ran:?}");
        ran
    }

    #[track_caller]
    fn json(&self, code: i32, line: &str) -> Value {
        serde_json::from_str(&self.run(code, &format!("{line} --format json")).out).unwrap()
    }

    /// Runs a command that must be refused with a message that contains `cause`.
    #[track_caller]
    fn refuses(&self, line: &str, cause: &str) {
        let ran = self.run(2, line);
        assert!(ran.err.contains(cause) && ran.out.is_empty(), "puzzles {line}: {ran:?}");
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.path(name)).unwrap_or_default()).into_owned()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { code: output.status.code(), out, err }
    }
}
