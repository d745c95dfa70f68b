//! Files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};

use puzzles::read::{ReadError, Reader};
use puzzles::{Error, Size, Stop};

use crate::limits::Limits;
use crate::outcome::Failure;

/// The bytes of a file, or of standard input for `-`.
///
/// Another thread reads them, so that the time limit holds even while a pipe is silent.
pub(crate) fn bytes(path: &Path, limits: &Limits) -> Result<Vec<u8>, Failure> {
    let too_large = || {
        Failure::file(
            path,
            format!("has more than {} bytes, which is the limit", Reader::MAX_BYTES),
        )
    };
    if path.metadata().is_ok_and(|file| file.len() > Reader::MAX_BYTES as u64) {
        return Err(too_large());
    }
    let most = limits.memory.min(Reader::MAX_BYTES as u64);
    let owned = path.to_owned();
    let read = move || {
        let source: Box<dyn Read> = if owned == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(owned)?)
        };
        let mut bytes = Vec::new();
        source.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = match limits.time_left() {
        None => read(),
        Some(left) => {
            let (sender, receiver) = mpsc::channel();
            std::thread::Builder::new()
                .spawn(move || sender.send(read()))
                .map_err(|error| Failure::file(path, error))?;
            receiver
                .recv_timeout(left)
                .map_err(|_: RecvTimeoutError| Error::from(Stop::TimeLimit(left)))?
        }
    };
    match bytes.map_err(|error| Failure::file(path, error))? {
        bytes if bytes.len() > Reader::MAX_BYTES => Err(too_large()),
        bytes if bytes.len() as u64 > most => Err(Error::from(Stop::MemoryLimit(most)).into()),
        bytes => Ok(bytes),
    }
}

/// Names the file in a reader's error. A limit that was reached is no fault of the file.
pub(crate) fn failure(path: &Path, error: ReadError) -> Failure {
    match error {
        ReadError::Puzzle(stop @ Error::Stopped(_)) => stop.into(),
        error => Failure::file(path, error),
    }
}

/// Checks that a file's board has the size that was given elsewhere, if one was.
pub(crate) fn same_size(path: &Path, found: Size, expected: Option<Size>) -> Result<(), Failure> {
    match expected {
        Some(size) if size != found => {
            Err(Failure::file(path, format!("its board is {found}, not {size}")))
        }
        _ => Ok(()),
    }
}
