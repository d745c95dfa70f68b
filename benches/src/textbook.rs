//! The textbook N-Queens counter, and its like for two variants. They are `textbook.c` and
//! `variants.c`, built for this machine by `gcc -O3 -march=native`, or by the compiler that `CC` names.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| build("textbook"));
static VARIANTS: LazyLock<PathBuf> = LazyLock::new(|| build("variants"));

fn build(name: &str) -> PathBuf {
    let benchmark = env::current_exe().expect("the benchmark has a path");
    let program = benchmark.with_extension(name);
    let built = Command::new(env::var_os("CC").unwrap_or_else(|| "gcc".into()))
        .args(["-O3", "-march=native", &format!("{}/src/{name}.c", env!("CARGO_MANIFEST_DIR"))])
        .arg("-o")
        .arg(&program)
        .status();
    assert!(built.is_ok_and(|status| status.success()), "the baseline needs gcc, or CC set");
    program
}

/// The solutions that begin with one five-row opening in `stride`, and the time to find them.
fn run(n: u32, stride: u32) -> (u64, Duration) {
    count_and_time(&PROGRAM, [n, stride].map(|number| number.to_string()))
}

/// The solutions of `"torus"` or of `"super"` queens for `n` from 7 to 29, and the time to find them.
#[must_use]
pub fn count_variant(variant: &str, n: usize) -> (u64, Duration) {
    count_and_time(&VARIANTS, [variant.to_owned(), n.to_string()])
}

fn count_and_time(program: &Path, arguments: [String; 2]) -> (u64, Duration) {
    let output = Command::new(program).args(arguments).stderr(Stdio::inherit()).output();
    let printed = String::from_utf8(output.expect("the baseline starts").stdout).ok();
    let parsed = printed.and_then(|printed| {
        let (found, seconds) = printed.trim_end().split_once(' ')?;
        Some((found.parse().ok()?, Duration::from_secs_f64(seconds.parse().ok()?)))
    });
    parsed.expect("the baseline prints a count and a time")
}

/// The number of solutions for `n` from 1 to 31. It starts a process, so time it with
/// [`sampled_time`] and not from outside.
#[must_use]
pub fn solutions(n: u32) -> u64 {
    run(n, 1).0
}

/// The time of a count, scaled up from one five-row opening in `stride`.
///
/// Take 1 or a prime for the stride, so that the sample does not fall in step with the rows.
#[must_use]
pub fn sampled_time(n: u32, stride: u32) -> Duration {
    run(n, stride).1 * stride
}

/// T, the unit of the targets that have no baseline of their own: the time for 16 queens.
#[must_use]
pub fn yardstick() -> Duration {
    sampled_time(16, 7)
}

/// The number of solutions with queens on the `given` rows and columns, by the same search with
/// every square that they attack closed beforehand.
#[must_use]
pub fn count_completions(n: usize, given: &[(usize, usize)]) -> u64 {
    let open = |row: usize| {
        given.iter().fold((1 << n) - 1, |open, &(queen_row, col)| {
            let (queen, distance) = (1u32 << col, queen_row.abs_diff(row));
            open & if distance == 0 {
                queen
            } else {
                !(queen | queen << distance | queen >> distance)
            }
        })
    };
    complete(&(0..n).map(open).collect::<Vec<_>>(), 0, 0, 0)
}

fn complete(rows: &[u32], cols: u32, left: u32, right: u32) -> u64 {
    let Some((open, rows)) = rows.split_first() else { return 1 };
    queens(open & !(cols | left | right))
        .map(|queen| complete(rows, cols | queen, (left | queen) << 1, (right | queen) >> 1))
        .sum()
}

fn queens(mut open: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let queen = open & open.wrapping_neg();
        open ^= queen;
        (queen != 0).then_some(queen)
    })
}
