//! Generating, grading and advising on puzzles of queens and regions.
//!
//! Times are also given as shares of T, the textbook counter's time for 16 queens.

use std::hint::black_box;
use std::time::Duration;

use benches::timing::{spread, time};
use criterion::Criterion;
use puzzles::{Advice, Level, Marks, Queens, RegionQueens};

const SEEDS: u64 = 31;

fn regions(n: usize, level: Level, seed: u64) -> RegionQueens {
    RegionQueens::generator(n).level(level).seed(seed).generate().expect("within reach")
}

fn completion(n: usize, level: Level, seed: u64) -> Queens {
    Queens::generator(n).level(level).seed(seed).generate().expect("within reach")
}

/// The time of each call of `advise` in one game.
fn advice_times(puzzle: &RegionQueens) -> Vec<Duration> {
    let (mut marks, mut times) = (Marks::new(), Vec::new());
    loop {
        times.push(time(|| puzzle.advise(&marks)));
        let Ok(Advice::Next(deduction)) = puzzle.advise(&marks) else { return times };
        marks.apply(&deduction);
    }
}

fn ratios() {
    for level in Level::ALL {
        for (n, target) in [(9, 200), (11, 40)] {
            spread(&format!("generate regions {n}x{n}, {level} (target T/{target})"), || {
                (0..SEEDS).map(|seed| time(|| regions(n, level, seed)))
            });
        }
        spread(&format!("generate completions 10x10, {level} (target T/40)"), || {
            (0..SEEDS).map(|seed| time(|| completion(10, level, seed)))
        });
        let target = if level < Level::Expert { " (target T/2000)" } else { "" };
        spread(&format!("advise regions 11x11, {level}{target}"), || {
            (0..5).flat_map(|seed| advice_times(&regions(11, level, seed)))
        });
        spread(&format!("generate the largest regions, {level}"), || {
            (0..3).map(|seed| time(|| regions(RegionQueens::MAX_GENERATED_N, level, seed)))
        });
        spread(&format!("generate the largest completions, {level}"), || {
            (0..3).map(|seed| time(|| completion(Queens::MAX_GENERATED_N, level, seed)))
        });
    }
}

fn everyday_calls(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("setting");
    for level in Level::ALL {
        let puzzle = regions(9, level, 1);
        group.bench_function(format!("grade 9x9 {level}"), |bencher| {
            bencher.iter(|| black_box(&puzzle).grade());
        });
    }
    group.finish();
}

fn main() {
    ratios();
    let mut criterion = Criterion::default().configure_from_args();
    everyday_calls(&mut criterion);
    criterion.final_summary();
}
