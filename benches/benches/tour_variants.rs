//! Tours by kings, and symmetric and fundamental tours, on one thread.

use benches::textbook::yardstick;
use benches::timing::{compare, time};
use criterion::Criterion;
use puzzles::{Control, Count, KnightsTour, Leaper, Turn};

fn count(puzzle: &KnightsTour) -> Count {
    puzzle.count_with(&Control::new().threads(1)).expect("it fits the default memory limit")
}

fn closed(rows: usize, cols: usize) -> KnightsTour {
    KnightsTour::new((rows, cols)).closed()
}

fn ratios() {
    let targets = [
        ("count closed king's tours of 7x7 (target 1x)", closed(7, 7).leapers(Leaper::KING)),
        ("count closed 8x8 with a half turn (target 1x)", closed(8, 8).symmetric(Turn::Half)),
    ];
    for (label, puzzle) in targets {
        compare(label, 3, yardstick, || time(|| count(&puzzle)));
    }
    // The baseline is the plain count, so "at most 1.5 times as long" is a ratio of 0.67.
    for (name, rounds, plain) in [
        ("closed 6x6", 101, closed(6, 6)),
        ("closed 6x8", 5, closed(6, 8)),
        ("closed 7x8", 1, closed(7, 8)),
        ("closed 3x30", 101, closed(3, 30)),
        ("closed 3x32", 101, closed(3, 32)),
        ("closed 5x22", 5, closed(5, 22)),
        ("open 3x23", 21, KnightsTour::new((3, 23))),
        ("open 4x18", 21, KnightsTour::new((4, 18))),
        ("open 6x6", 5, KnightsTour::new((6, 6))),
        ("closed king 8x8", 5, closed(8, 8).leapers(Leaper::KING)),
    ] {
        let (label, fundamental) =
            (format!("fundamental {name} (target 0.67x)"), plain.clone().fundamental());
        compare(&label, rounds, || time(|| count(&plain)), || time(|| count(&fundamental)));
    }
}

fn searches(criterion: &mut Criterion) {
    let king = closed(200, 200)
        .leapers(Leaper::KING)
        .holes((10..190).step_by(3).map(|at| (at, at * 7 % 200)));
    let puzzles = [
        ("king/closed 8x8", closed(8, 8).leapers(Leaper::KING)),
        ("king/closed 200x200 with 60 holes", king),
        ("symmetric/closed 8x8, half", closed(8, 8).symmetric(Turn::Half)),
        ("symmetric/closed 10x10, quarter", closed(10, 10).symmetric(Turn::Quarter)),
        ("symmetric/closed 202x202, quarter", closed(202, 202).symmetric(Turn::Quarter)),
        ("symmetric/open 201x201, half", KnightsTour::new((201, 201)).symmetric(Turn::Half)),
    ];
    for (name, puzzle) in puzzles {
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| puzzle.solve().expect("it has a tour"));
        });
    }
}

fn main() {
    ratios();
    let mut criterion = Criterion::default().configure_from_args();
    searches(&mut criterion);
    criterion.final_summary();
}
