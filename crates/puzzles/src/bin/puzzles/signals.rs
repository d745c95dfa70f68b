//! Ctrl-C, SIGTERM and SIGHUP.
//!
//! Ctrl-C cancels the work, which then saves and reports. The other two end the program at once,
//! as they would have without us, but only after its leftovers are cleared. A signal that was
//! ignored when the program started, as under `nohup`, stays ignored.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use puzzles::{CancelHandle, Error, Stop};

use crate::leftovers;

/// What a shell reports for a command that Ctrl-C ended.
pub(crate) const EXIT_CODE: u8 = 130;

/// How long the work gets to notice Ctrl-C and tidy up. A blocked read never notices.
const GRACE: Duration = Duration::from_secs(3);

pub(crate) static INTERRUPT: LazyLock<CancelHandle> = LazyLock::new(CancelHandle::new);

/// Call it before any thread is started: threads inherit the signals that are blocked.
pub(crate) fn catch() {
    #[cfg(unix)]
    catch_termination();
    // This fails if Ctrl-C is ignored. Without a handler it ends the program, only less tidily.
    _ = ctrlc::try_set_handler(|| {
        INTERRUPT.cancel();
        std::thread::sleep(GRACE);
        leftovers::clear_and(|| std::process::exit(EXIT_CODE.into()));
    });
}

/// No handler is set. The signals are blocked, and one thread waits for them and lets them through.
#[cfg(unix)]
fn catch_termination() {
    use nix::sys::signal::{SigSet, Signal, raise};

    // Linux delivers an ignored signal to a thread that waits for it. Other systems discard it.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    let is_heeded = |signal: &Signal| ignored >> (*signal as u32 - 1) & 1 == 0;
    let signals: SigSet = [Signal::SIGTERM, Signal::SIGHUP].into_iter().filter(is_heeded).collect();

    let wait = move || {
        let signal = signals.wait().expect("both signals exist");
        leftovers::clear_and(|| _ = signals.thread_unblock().and_then(|()| raise(signal)));
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(wait).is_err() {
        _ = signals.thread_unblock();
    }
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
