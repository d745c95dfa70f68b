//! Files named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use puzzles::Size;
use puzzles::read::{ReadError, Reader};

use crate::outcome::Failure;

/// The bytes of a file, or of standard input for `-`: at most one more than a reader accepts.
pub(crate) fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(Reader::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    read().map_err(|error| Failure::file(path, error))
}

/// Reads a file with one of [`Reader`]'s methods, and names the file in any error.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<T, ReadError>,
) -> Result<T, Failure> {
    parse(bytes(path)?).map_err(|error| Failure::file(path, error))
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
