//! Ctrl-C.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use puzzles::{CancelHandle, Error, Stop};

/// What a shell reports for a command that Ctrl-C ended.
pub(crate) const EXIT_CODE: u8 = 130;

/// How long the work gets to notice Ctrl-C and tidy up. A blocked read never notices.
const GRACE: Duration = Duration::from_secs(3);

pub(crate) static INTERRUPT: LazyLock<CancelHandle> = LazyLock::new(CancelHandle::new);

pub(crate) fn catch() {
    // Without a handler Ctrl-C still ends the program, only less tidily.
    _ = ctrlc::set_handler(|| {
        INTERRUPT.cancel();
        std::thread::sleep(GRACE);
        std::process::exit(EXIT_CODE.into());
    });
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPT.is_cancelled()
}

/// Sleeps, unless Ctrl-C comes first.
pub(crate) fn pause(delay: Duration) -> Result<(), Error> {
    let start = Instant::now();
    while !is_interrupted() {
        match delay.checked_sub(start.elapsed()) {
            Some(left) => std::thread::sleep(left.min(Duration::from_millis(20))),
            None => return Ok(()),
        }
    }
    Err(Stop::Cancelled.into())
}
