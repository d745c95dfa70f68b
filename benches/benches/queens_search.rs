//! Completing, scattering and generating queens puzzles.
//!
//! The ratios are against T, the textbook counter's time for 16 queens. To time hard boards too,
//! set `QUEENS_BLOCKED` to a file with one JSON object a line: a `board` of rows in which `#` is
//! blocked, and whether it is `solvable`.

use std::hint::black_box;
use std::time::Duration;

use benches::textbook::yardstick;
use benches::timing::{compare, is_selected, median, time};
use criterion::Criterion;
use puzzles::{Error, Pos, Queens, RegionQueens};
use serde_json::Value;

/// `given` queens, each on a square drawn evenly from those that the earlier ones leave free.
fn random_completion(n: usize, given: usize, seed: u64) -> Queens {
    let mut random = quickcheck::Gen::from_size_and_seed(n, seed);
    let lines: Vec<usize> = (0..n).collect();
    let mut queens: Vec<Pos> = Vec::new();
    while queens.len() < given {
        let [row, col] = [(); 2].map(|()| *random.choose(&lines).expect("the board is not empty"));
        let attacks = |queen: &Pos| {
            let (rows, cols) = (queen.row.abs_diff(row), queen.col.abs_diff(col));
            rows == 0 || cols == 0 || rows == cols
        };
        if !queens.iter().any(attacks) {
            queens.push(Pos::new(row, col));
        }
    }
    Queens::new(n).place(queens)
}

fn ratios() {
    compare("queens 1000 with 500 given, slowest of 20 (target 40x)", 3, yardstick, || {
        let puzzles = (0..20).map(|seed| random_completion(1000, 500, seed));
        puzzles.map(|puzzle| time(|| puzzle.solve().expect("solvable"))).max().unwrap_or_default()
    });
    compare("queens 10^7 at random (target 2x)", 3, yardstick, || {
        time(|| Queens::new(10_000_000).seed(1).solve().expect("solvable"))
    });
    compare("regions 10x10 generated, median of 51 (target 40x)", 3, yardstick, || {
        let generate = |seed| time(|| RegionQueens::generate(10, seed).expect("a valid size"));
        median((0..51).map(generate).collect())
    });
}

/// The textbook's bit masks, which stop after `left` solutions.
fn first_in_order(all: u32, [columns, rising, falling]: [u32; 3], left: &mut usize) -> bool {
    if columns == all {
        *left -= 1;
        return *left == 0;
    }
    let mut untried = all & !(columns | rising | falling);
    while untried != 0 {
        let bit = untried & untried.wrapping_neg();
        untried ^= bit;
        if first_in_order(all, [columns | bit, (rising | bit) >> 1, (falling | bit) << 1], left) {
            return true;
        }
    }
    false
}

fn in_order() {
    let textbook = |n: usize, solutions: usize| {
        move || time(|| first_in_order(black_box((1 << n) - 1), [0; 3], &mut { solutions }))
    };
    compare("queens in order, 30 by the classroom walk (target 3x)", 3, textbook(30, 1), || {
        time(|| Queens::new(30).walk().run().expect("solvable"))
    });
    for (n, solutions) in [(30, 1), (30, 100), (31, 1), (28, 1), (20, 1), (13, 73_712)] {
        let label = format!("queens in order, the first {solutions} of {n}");
        compare(&label, 3, textbook(n, solutions), || {
            time(|| Queens::new(n).solutions().expect("valid").nth(solutions - 1).expect("enough"))
        });
    }
}

/// Decides one board of the file, and gives its number of rows and the time taken.
fn decide_blocked(line: &str) -> (usize, Duration) {
    let case: Value = serde_json::from_str(line).expect("a JSON object");
    let rows = case["board"].as_array().expect("a list of rows");
    let blocked = rows.iter().enumerate().flat_map(|(row, text)| {
        text.as_str().expect("a row of text").match_indices('#').map(move |(col, _)| (row, col))
    });
    let puzzle = Queens::new(rows.len()).block(blocked);
    let elapsed = time(|| match puzzle.solve() {
        Ok(_) => assert_eq!(case["solvable"], true, "{line}"),
        Err(Error::Impossible(_)) => assert_eq!(case["solvable"], false, "{line}"),
        Err(error) => panic!("{error}: {line}"),
    });
    (rows.len(), elapsed)
}

fn blocked_boards() {
    if !is_selected("queens blocked") {
        return;
    }
    let Some(path) = std::env::var_os("QUEENS_BLOCKED") else {
        println!("ratio/queens blocked: skipped, since QUEENS_BLOCKED names no file");
        return;
    };
    let file = std::fs::read_to_string(path).expect("QUEENS_BLOCKED names a readable file");
    let (diagonals, others): (Vec<_>, Vec<_>) =
        file.lines().map(decide_blocked).partition(|&(rows, _)| rows == 21);
    for (group, cases) in [("21 rows", diagonals), ("other sizes", others)] {
        let times = cases.iter().map(|&(_, elapsed)| elapsed);
        let (total, slowest) = (times.clone().sum::<Duration>(), times.max().unwrap_or_default());
        println!(
            "ratio/queens blocked, {group}: {} right, ours {total:.3?}, slowest {slowest:.3?}",
            cases.len()
        );
    }
}

fn everyday_calls(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("queens");
    for (name, puzzle) in [
        ("place 10^6", Queens::new(1_000_000)),
        ("scatter 10^5", Queens::new(100_000).seed(1)),
        ("complete 1000 from 500", random_completion(1000, 500, 1)),
        ("complete 12 from 3", Queens::new(12).place([(2, 5), (5, 9), (11, 2)])),
    ] {
        group.bench_function(name, |bencher| bencher.iter(|| black_box(&puzzle).solve()));
    }
    group.bench_function("list 10", |bencher| {
        bencher.iter(|| Queens::new(black_box(10)).solutions().map(Iterator::count));
    });
    let regions = RegionQueens::generate(10, 1).expect("a valid size");
    group.bench_function("uniqueness of 10 regions", |bencher| {
        bencher.iter(|| black_box(&regions).uniqueness());
    });
    group.finish();
}

fn main() {
    ratios();
    in_order();
    blocked_boards();
    let mut criterion = Criterion::default().configure_from_args();
    everyday_calls(&mut criterion);
    criterion.final_summary();
}
