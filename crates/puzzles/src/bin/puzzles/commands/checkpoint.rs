//! The file behind `--checkpoint`.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use puzzles::{Control, PartialCount, RecordFormat};

use super::records;
use crate::limits::{self, Limits};
use crate::outcome::{Failure, note};
use crate::output::{Replacement, resolve};

const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// Finishes `count`, starting from the file if there is one, and keeping it up to date. The
/// file's format stays, and must be the one that was `asked` for, if any was.
pub(super) fn advance(
    count: &mut PartialCount,
    asked: Option<RecordFormat>,
    path: &Path,
    control: &Control,
) -> Result<(), Failure> {
    if path == Path::new("-") || path.exists() && !path.is_file() {
        return Err(Failure::file(path, "a checkpoint must be an ordinary file"));
    }
    let _lock = lock(path)?;
    if path.exists() {
        let Ok([stored]) = <[PartialCount; 1]>::try_from(records::read(path, &Limits::none())?)
        else {
            return Err(Failure::file(path, "holds several records, so it is no checkpoint"));
        };
        stored
            .check_is_for(count.puzzle(), count.shard())
            .map_err(|error| Failure::file(path, error))?;
        if let Some(asked) = asked.filter(|&asked| asked != stored.format()) {
            let remedy =
                "leave out --record-format to resume it, or name a new file to start again";
            let cause = format!("has format {}, not {asked}: {remedy}", stored.format());
            return Err(Failure::file(path, cause));
        }
        note(format!("resuming from {}", path.display()));
        *count = stored;
    }
    limits::with_progress(control, |control| {
        count.advance_saving(control, SAVE_INTERVAL, |snapshot| {
            save(snapshot, path)
                .map_err(|error| Failure::file(path, format!("cannot be saved: {error}")))
        })
    })
}

/// Each save replaces the checkpoint, so the lock is on a file beside it. The system releases it
/// however the process ends. The file stays: removing it would let two runs lock different ones.
fn lock(path: &Path) -> Result<File, Failure> {
    let mut name = resolve(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(".lock");
    let cannot_lock = |error| Failure::file(path, format!("cannot be locked: {error}"));
    // Windows cannot lock a file that is open only to append.
    let file = File::options().write(true).create(true).truncate(false).open(name);
    let file = file.map_err(cannot_lock)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Failure::file(path, "is in use by another run")),
        Err(TryLockError::Error(error)) => Err(cannot_lock(error)),
    }
}

fn save(count: &PartialCount, path: &Path) -> io::Result<()> {
    let mut draft = Replacement::of(path)?;
    draft.write_all((serde_json::to_string(count)? + "\n").as_bytes())?;
    draft.commit()
}
