//! What the program must not leave behind, however it ends: drafts, and the second screen.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Changes to the second screen, clears it and hides the cursor.
const ENTER_SCREEN: &str = "\x1b[?1049h\x1b[2J\x1b[?25l";
const LEAVE_SCREEN: &str = "\x1b[0m\x1b[?1049l\x1b[?25h";

pub(crate) struct Leftovers {
    pub(crate) drafts: Vec<PathBuf>,
    is_on_second_screen: bool,
}

/// Hold it while making or removing a leftover, so that a signal finds the list as things are.
pub(crate) fn lock() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: Mutex<Leftovers> =
        Mutex::new(Leftovers { drafts: Vec::new(), is_on_second_screen: false });
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Clears them, and runs `end` before another thread can make more or draw another frame.
pub(crate) fn clear_and(end: impl FnOnce()) {
    let leftovers = lock();
    for draft in &leftovers.drafts {
        _ = std::fs::remove_file(draft);
    }
    let _terminal = leftovers.is_on_second_screen.then(|| {
        let terminal = io::stdout().lock();
        _ = send(LEAVE_SCREEN);
        terminal
    });
    end();
}

/// The terminal's second screen with the cursor hidden, until this is dropped.
pub(crate) struct SecondScreen(());

impl SecondScreen {
    pub(crate) fn enter() -> io::Result<Self> {
        let mut leftovers = lock();
        send(ENTER_SCREEN)?;
        leftovers.is_on_second_screen = true;
        Ok(Self(()))
    }
}

impl Drop for SecondScreen {
    fn drop(&mut self) {
        let mut leftovers = lock();
        leftovers.is_on_second_screen = false;
        _ = send(LEAVE_SCREEN);
    }
}

fn send(codes: &str) -> io::Result<()> {
    io::stdout().write_all(codes.as_bytes()).and_then(|()| io::stdout().flush())
}
