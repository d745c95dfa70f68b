//! Ratios between two pieces of work, timed in turns so that both meet the same machine.

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use criterion::Criterion;

use crate::textbook::yardstick;

/// Criterion with short measurements, for a benchmark of many quick cases.
#[must_use]
pub fn brief_criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(500))
        .sample_size(20)
        .configure_from_args()
}

/// How long `work` takes.
pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// The middle one of `times`, or zero if there is none.
#[must_use]
pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times.get(times.len() / 2).copied().unwrap_or_default()
}

/// Runs both sides in turns, `rounds` times each, and prints their medians and the ratio.
///
/// It runs only under `cargo bench`, and only if `label` contains the filter given there.
pub fn compare(
    label: &str,
    rounds: usize,
    mut baseline: impl FnMut() -> Duration,
    mut ours: impl FnMut() -> Duration,
) {
    if !is_selected(label) {
        return;
    }
    let (theirs, mine) = (0..rounds).map(|_| (baseline(), ours())).unzip();
    let (theirs, mine) = (median(theirs), median(mine));
    let ratio = theirs.div_duration_f64(mine);
    println!("ratio/{label}: baseline {theirs:.3?}, ours {mine:.3?}, {ratio:.2}x");
}

/// The yardstick T, measured when it is first needed.
pub static YARDSTICK: LazyLock<Duration> = LazyLock::new(yardstick);

/// Prints the median and the worst of some times, also as fractions of the yardstick.
pub fn spread<I: Iterator<Item = Duration>>(label: &str, times: impl FnOnce() -> I) {
    if is_selected(label) {
        let times: Vec<Duration> = times().collect();
        let (cases, worst) = (times.len(), times.iter().copied().max().unwrap_or_default());
        let [median, worst] = [median(times), worst]
            .map(|time| format!("{time:.2?} = T/{:.0}", YARDSTICK.div_duration_f64(time)));
        println!("ratio/{label}: {cases} cases, median {median}, worst {worst}");
    }
}

/// Whether the command line asks for the comparison `ratio/<label>`.
#[must_use]
pub fn is_selected(label: &str) -> bool {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let filter = arguments.iter().find(|argument| !argument.starts_with('-'));
    arguments.iter().any(|argument| argument == "--bench")
        && filter.is_none_or(|filter| format!("ratio/{label}").contains(filter))
}
