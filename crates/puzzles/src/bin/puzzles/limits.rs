//! Limits, and the progress bar.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use puzzles::{Control, Error, Stop};

use crate::args::LimitArgs;
use crate::outcome::Failure;
use crate::signals::INTERRUPT;

/// A count shorter than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

/// The limits of the whole run. Reading, checking and solving share its time.
pub(crate) struct Limits {
    threads: Option<usize>,
    time: Option<Duration>,
    pub(crate) memory: u64,
    started: Instant,
}

impl Limits {
    pub(crate) fn start(args: &LimitArgs) -> Self {
        Self {
            threads: args.threads,
            time: args.time_limit,
            memory: args.memory_limit,
            started: Instant::now(),
        }
    }

    /// For a checkpoint, which must be read even by a run that has no time to add to it.
    pub(crate) fn none() -> Self {
        Self { threads: None, time: None, memory: u64::MAX, started: Instant::now() }
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        self.time.map(|limit| limit.saturating_sub(self.started.elapsed()))
    }

    /// The limits of a call that starts now.
    pub(crate) fn control(&self) -> Control {
        let control = Control::new().cancel_handle(&INTERRUPT).memory_limit(self.memory);
        let control = self.threads.into_iter().fold(control, Control::threads);
        self.time_left().into_iter().fold(control, Control::time_limit)
    }

    /// Tells a stop by the time limit that was given, and not by the part that a call had left.
    pub(crate) fn retell(&self, failure: Failure) -> Failure {
        match (failure, self.time) {
            (Failure::Puzzle(Error::Stopped(Stop::TimeLimit(_))), Some(limit)) => {
                Error::from(Stop::TimeLimit(limit)).into()
            }
            (failure, _) => failure,
        }
    }
}

/// Runs a count whose parts take about equal times, with a progress bar and the time left.
pub(crate) fn with_progress<T>(control: &Control, count: impl FnOnce(&Control) -> T) -> T {
    with_bar("{wide_bar} {share} {elapsed_precise}, {eta} left", control, count)
}

/// Runs a sweep with a progress bar. A few squares take nearly all of the time, and which ones is
/// not known beforehand, so it shows no time left.
pub(crate) fn with_squares_swept<T>(control: &Control, count: impl FnOnce(&Control) -> T) -> T {
    with_bar("{wide_bar} {pos} of {len} squares, {elapsed_precise}", control, count)
}

/// The bar draws itself only on a terminal.
fn with_bar<T>(template: &str, control: &Control, count: impl FnOnce(&Control) -> T) -> T {
    let bar = ProgressBar::no_length();
    if bar.is_hidden() {
        return count(control);
    }
    let style = ProgressStyle::with_template(template)
        .expect("the template is well formed")
        .with_key("share", |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            _ = write!(out, "{:5.1}%", 100.0 * state.fraction());
        });
    bar.set_style(style);
    let shown = bar.clone();
    let result = count(&control.clone().on_progress(move |progress| {
        if shown.elapsed() < BAR_DELAY {
            return;
        }
        let is_first = shown.length().is_none();
        shown.set_length(progress.total());
        shown.set_position(progress.done());
        if is_first {
            // Work done before now, perhaps by an earlier run, says nothing about the pace.
            shown.reset_eta();
        }
    }));
    bar.finish_and_clear();
    result
}
