//! Limits, and the progress bar.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use puzzles::Control;

use crate::args::LimitArgs;
use crate::signals::INTERRUPT;

/// A count shorter than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

pub(crate) fn control(limits: &LimitArgs) -> Control {
    let mut control = Control::new().cancel_handle(&INTERRUPT);
    if let Some(threads) = limits.threads {
        control = control.threads(threads);
    }
    if let Some(limit) = limits.time_limit {
        control = control.time_limit(limit);
    }
    control.memory_limit(limits.memory_limit)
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
