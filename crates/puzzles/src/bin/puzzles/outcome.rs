//! How a run ends.

use std::io::{self, Write};
use std::path::PathBuf;

use puzzles::{Error, Stop};

use crate::signals;

/// The exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Answered = 0,
    /// Impossible, lost, stuck or invalid.
    Negative = 1,
    BadInput = 2,
    Stopped = 3,
    Interrupted = signals::EXIT_CODE as isize,
}

/// Why a command did not get to its answer.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Puzzle(#[from] Error),
    #[error("{0}")]
    Usage(String),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

impl Failure {
    pub(crate) fn usage(message: impl ToString) -> Self {
        Self::Usage(message.to_string())
    }

    pub(crate) fn file(path: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self {
            _ if signals::is_interrupted() => Outcome::Interrupted,
            Self::Puzzle(Error::Stopped(Stop::Cancelled)) => Outcome::Interrupted,
            Self::Puzzle(Error::Stopped(_)) => Outcome::Stopped,
            Self::Puzzle(Error::Impossible(_)) => Outcome::Negative,
            // Whoever closed the pipe has read all that they wanted.
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => Outcome::Answered,
            _ => Outcome::BadInput,
        }
    }

    pub(crate) fn needs_message(&self) -> bool {
        self.outcome() == Outcome::BadInput || matches!(self, Self::File { .. })
    }
}

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn note(message: impl std::fmt::Display) {
    // A message may quote a file, whose control characters must not reach the terminal.
    let line = message.to_string().replace(|c: char| c.is_control() && c != '\n', " ");
    _ = writeln!(io::stderr(), "{line}");
}
