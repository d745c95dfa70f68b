//! Counting queens, on one thread unless said otherwise.
//!
//! - `ratio/`: the targets, against the textbook counter. It takes about five minutes.
//! - `table/sizes`: time against n beside the textbook counter, as CSV.
//! - `table/methods`: the join beside the colour split, on empty boards and with conditions.
//! - `table/hours`: core-hours for n = 22 to 30, estimated from the first jobs.
//! - `table/shards`: how evenly 16 shards of n = 21 are loaded.
//!
//! The tables run only when named.

use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use benches::textbook;
use benches::timing::{compare, median, time};
use criterion::{Criterion, criterion_group, criterion_main};
use puzzles::{Backend, Control, PartialCount, Queens, RecordFormat, Shard, Size};
use quickcheck::Gen;

fn one_thread() -> Control {
    Control::new().threads(1)
}

/// The time of one shard.
fn shard_time(n: u32, number: u32, shards: u32, control: &Control) -> Duration {
    let shard = Shard::new(number, shards).unwrap();
    let mut count = PartialCount::new(&Queens::new(n as usize), shard).unwrap();
    time(|| count.advance_with(control).unwrap())
}

/// The time of a whole count: the mean of many if it is short, scaled up from a shard if long.
fn our_time(n: u32, control: &Control) -> Duration {
    match n {
        ..=18 => mean_time(n, || Queens::new(black_box(n as usize)).count_with(control).unwrap()),
        19 => shard_time(n, 1, 4, control) * 4,
        20 => shard_time(n, 1, 8, control) * 8,
        _ => shard_time(n, 1, 32, control) * 32,
    }
}

fn textbook_time(n: u32) -> Duration {
    match n {
        ..=14 => textbook::sampled_time(n, 1),
        _ => textbook::sampled_time(n, [3, 17, 101, 701, 5003, 30_011][n as usize - 15]),
    }
}

fn mean_time<T>(n: u32, work: impl Fn() -> T) -> Duration {
    let repeats = 4u32.pow(13u32.saturating_sub(n));
    time(|| (0..repeats).for_each(|_| drop(black_box(work())))) / repeats
}

fn ratios(_: &mut Criterion) {
    assert_eq!(Queens::new(11).count(), Ok(textbook::solutions(11).into()));
    for n in 8..=17 {
        let ours = || our_time(n, &one_thread());
        compare(&format!("count {n} queens"), 5, || textbook_time(n), ours);
    }
    for &backend in Backend::ALL.iter().filter(|backend| backend.is_available()) {
        for n in 18..=20 {
            let ours = || our_time(n, &one_thread().backend(backend));
            compare(&format!("count {n} queens, {backend}"), 3, || textbook_time(n), ours);
        }
    }
}

fn threads(_: &mut Criterion) {
    let one = || our_time(21, &one_thread());
    compare("two threads against one, 21 queens", 3, one, || {
        our_time(21, &Control::new().threads(2))
    });
    // What the machine allows: two counts side by side that share nothing.
    let side_by_side = || {
        thread::scope(|scope| {
            let other = scope.spawn(one);
            one().max(other.join().unwrap()) / 2
        })
    };
    compare("two separate counts against one, 21 queens", 3, one, side_by_side);
}

/// In the first rows, near the top, apart, near the middle, and on opposite edges.
const GIVEN: [[(usize, usize); 2]; 5] =
    [[(0, 3), (1, 7)], [(2, 5), (5, 9)], [(4, 11), (13, 1)], [(8, 8), (10, 13)], [(0, 0), (17, 8)]];

fn given_queens(_: &mut Criterion) {
    let ours = |given| time(|| Queens::new(18).place(given).count_with(&one_thread()).unwrap());
    let baseline = |given: [_; 2]| time(|| textbook::count_completions(18, black_box(&given)));
    for given in GIVEN {
        compare(
            &format!("count 18 queens with {given:?} given"),
            3,
            || baseline(given),
            || ours(given),
        );
    }
    let (mut random, lines) = (Gen::from_size_and_seed(1, 1), Vec::from_iter(0..18));
    let mut line = || *random.choose(&lines).unwrap();
    let pairs: Vec<_> = std::iter::repeat_with(|| [(line(), line()), (line(), line())])
        .filter(|&[a, b]| a != b && Queens::new(18).place([a, b]).solve().is_ok())
        .take(12)
        .collect();
    compare(
        "count 18 queens with 2 given, 12 random pairs",
        3,
        || pairs.iter().copied().map(baseline).sum(),
        || pairs.iter().copied().map(ours).sum(),
    );
}

fn is_named(table: &str) -> bool {
    std::env::args().any(|argument| argument == table)
}

fn size_table(_: &mut Criterion) {
    if !is_named("table/sizes") {
        return;
    }
    println!("n,textbook seconds,our seconds");
    for n in 8..=20 {
        let (theirs, ours) = (0..3).map(|_| (textbook_time(n), our_time(n, &one_thread()))).unzip();
        println!("{n},{:.3e},{:.3e}", median(theirs).as_secs_f64(), median(ours).as_secs_f64());
    }
}

/// The times of the join and of the split, each scaled up from one in so many of its jobs. They are
/// taken in turns, as small shards, so that both meet the same machine.
fn method_times(puzzle: &Queens, one_in: [u32; 2], control: &Control) -> [Duration; 2] {
    const TURNS: u32 = 4;
    let mut times = [Duration::ZERO; 2];
    for turn in 1..=TURNS {
        for (i, format) in [RecordFormat::V1, RecordFormat::V2].into_iter().enumerate() {
            let shard = Shard::new(one_in[i] / 3 * TURNS + turn, one_in[i] * TURNS).unwrap();
            let mut count = PartialCount::with_format(puzzle, shard, format).unwrap();
            times[i] += time(|| count.advance_with(control).unwrap()) * one_in[i];
        }
    }
    times
}

fn method_table(_: &mut Criterion) {
    if !is_named("table/methods") {
        return;
    }
    let row = |name: String, puzzle: Queens, one_in: [u32; 2], backend: Backend| {
        let [join, split] = method_times(&puzzle, one_in, &one_thread().backend(backend));
        let (ratio, join, split) =
            (join.div_duration_f64(split), join.as_secs_f64(), split.as_secs_f64());
        println!("{name},{backend},{join:.3e},{split:.3e},{ratio:.2}");
    };
    println!("puzzle,back end,join seconds,split seconds,ratio");
    let small = [[1, 1], [1, 1], [1, 1], [4, 4], [20, 8]];
    for &backend in Backend::ALL.iter().filter(|backend| backend.is_available()) {
        (16..)
            .zip(small)
            .for_each(|(n, one_in)| row(n.to_string(), Queens::new(n), one_in, backend));
    }
    // Jobs of the split differ much more than those of the join, so its samples are larger.
    let large =
        [[100, 20], [1000, 40], [8000, 200], [60_000, 400], [600_000, 2000], [5_000_000, 8000]];
    for (n, one_in) in (21..).zip(large) {
        row(n.to_string(), Queens::new(n), one_in, Backend::best());
    }
    for (n, one_in) in [(18, [4, 4]), (20, [100, 40])] {
        for every in [1000, 10, 5] {
            let squares = Size::square(n).positions();
            let blocked = squares.filter(|at| (at.row * at.row + 7 * at.row + at.col) % every == 0);
            let name = format!("{n} with 1 in {every} blocked");
            row(name, Queens::new(n).block(blocked), one_in, Backend::best());
        }
    }
    for (n, one_in) in [(18, [1, 1]), (20, [2, 2]), (22, [60, 40])] {
        let puzzle = Queens::new(n).place([(4, 11), (13, 1)]);
        row(format!("{n} with 2 given"), puzzle, one_in, Backend::best());
    }
}

/// Jobs are numbered so that the first of them are a fair sample of all.
fn hours_table(_: &mut Criterion) {
    if !is_named("table/hours") {
        return;
    }
    println!("n,jobs sampled,jobs,estimated core-hours");
    for n in 22..=30 {
        let progress = Arc::new([0, 0].map(AtomicU64::new));
        let seen = Arc::clone(&progress);
        let control = one_thread().time_limit(Duration::from_secs(120)).on_progress(move |now| {
            seen[0].store(now.done(), Ordering::Relaxed);
            seen[1].store(now.total(), Ordering::Relaxed);
        });
        let hours = time(|| Queens::new(n).count_with(&control)).as_secs_f64() / 3600.0;
        let [done, total] = progress.each_ref().map(|count| count.load(Ordering::Relaxed));
        println!("{n},{done},{total},{:.1e}", hours * total as f64 / done as f64);
    }
}

fn shard_table(_: &mut Criterion) {
    if !is_named("table/shards") {
        return;
    }
    // Each shard is 32 shards of 512. Timed in turns, all meet the same machine.
    let mut times = [Duration::ZERO; 16];
    for part in 1..=32 {
        for (earlier, time) in (0..).zip(&mut times) {
            *time += shard_time(21, 32 * earlier + part, 512, &one_thread());
        }
    }
    let mean = times.iter().sum::<Duration>() / 16;
    println!("shard,seconds,share of the mean");
    for (number, time) in (1..).zip(times) {
        println!("{number}/16,{:.2},{:.3}", time.as_secs_f64(), time.div_duration_f64(mean));
    }
}

fn counts(criterion: &mut Criterion) {
    let puzzles = [
        ("8", Queens::new(8)),
        ("12", Queens::new(12)),
        ("15", Queens::new(15)),
        ("15, fundamental", Queens::new(15).fundamental()),
        ("16 with 2 given", Queens::new(16).place([(4, 11), (13, 1)])),
    ];
    for (name, puzzle) in puzzles {
        criterion.bench_function(&format!("count/{name}"), |b| {
            b.iter(|| puzzle.count_with(&one_thread()));
        });
    }
}

criterion_group!(
    benches,
    ratios,
    given_queens,
    threads,
    size_table,
    method_table,
    hours_table,
    shard_table,
    counts
);
criterion_main!(benches);
