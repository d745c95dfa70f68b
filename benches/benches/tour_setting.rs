//! Tours as puzzles for people: generating, advising, grading, and solving Hidato.

use std::time::Duration;

use benches::timing::{spread, time};
use criterion::Criterion;
use puzzles::{Advice, KnightsTour, Leaper, Level, Marks};
use serde_json::Value;

const SPARSE: &str = include_str!("../../crates/puzzles/tests/data/tour-unique.jsonl");

fn generate(board: &KnightsTour, level: Level, seed: u64) -> KnightsTour {
    board.generator().level(level).seed(seed).generate().unwrap()
}

/// The time of each advice from the empty board to the solution.
fn time_advice(puzzle: &KnightsTour) -> Vec<Duration> {
    let (mut marks, mut times) = (Marks::new(), Vec::new());
    while let Advice::Next(next) = puzzle.advise(&marks).unwrap() {
        // The better of two runs, since the worst of so many would otherwise be an interrupt.
        times.extend([(); 2].map(|()| time(|| puzzle.advise(&marks))).into_iter().min());
        marks.apply(&next);
    }
    times
}

fn sparse(leapers: usize) -> impl Iterator<Item = KnightsTour> {
    let read = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let side = case["side"].as_u64().unwrap() as usize;
        let leapers: Vec<(usize, usize)> = serde_json::from_value(case["leapers"].clone()).unwrap();
        let clues: Vec<(usize, usize, u64)> =
            serde_json::from_value(case["clues"].clone()).unwrap();
        let clues = clues.into_iter().map(|(row, col, step)| ((row, col), step));
        (leapers.len(), KnightsTour::new((side, side)).leapers(leapers).clues(clues))
    };
    SPARSE.lines().map(read).filter(move |case| case.0 == leapers).map(|case| case.1)
}

fn ratios() {
    let king = |side| KnightsTour::new((side, side)).leapers(Leaper::KING);
    let knight = |side| KnightsTour::new((side, side));
    for (name, board, seeds) in [
        ("6x6 (target T/40)", knight(6), 41),
        ("8x8 (target T/8 below expert)", knight(8), 41),
        ("king 10x10", king(10), 11),
        ("king 15x15", king(15), 3),
    ] {
        for level in Level::ALL {
            spread(&format!("generate {name}, {level}"), || {
                (0..seeds).map(|seed| time(|| generate(&board, level, seed)))
            });
        }
    }
    for level in Level::ALL {
        spread(&format!("advise 8x8 (target T/2000 below expert), {level}"), || {
            (0..10).flat_map(|seed| time_advice(&generate(&knight(8), level, seed)))
        });
    }
    spread("hidato 15x15, hard (target T/40)", || {
        (0..5)
            .map(|seed| generate(&king(15), Level::Hard, seed))
            .map(|puzzle| time(|| puzzle.solve().unwrap()))
    });
    for (name, leapers) in [("king (target T/40)", 2), ("wazir", 1)] {
        spread(&format!("hidato 15x15, sparse, {name}"), || {
            sparse(leapers).map(|puzzle| time(|| puzzle.solve().unwrap()))
        });
        spread(&format!("hidato 15x15, sparse, proved unique, {name}"), || {
            sparse(leapers).map(|puzzle| time(|| puzzle.uniqueness().unwrap()))
        });
    }
    spread("grade 15x15, sparse, king", || {
        sparse(2).take(5).map(|puzzle| time(|| puzzle.grade().unwrap()))
    });
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let board = KnightsTour::new((8, 8));
    let puzzle = generate(&board, Level::Hard, 0);
    criterion
        .bench_function("generate hard 8x8", |b| b.iter(|| generate(&board, Level::Hard, 0)))
        .bench_function("explain hard 8x8", |b| b.iter(|| puzzle.explain(&Marks::new())))
        .final_summary();
    ratios();
}
