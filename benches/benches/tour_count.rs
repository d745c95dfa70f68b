//! Counting and listing tours on one thread, against the yardstick T.

use benches::textbook::yardstick;
use benches::timing::{compare, time};
use criterion::Criterion;
use puzzles::{Control, Count, KnightsTour};

fn count(puzzle: &KnightsTour) -> Count {
    puzzle.count_with(&Control::new().threads(1)).expect("it fits the default memory limit")
}

fn list(puzzle: &KnightsTour) -> usize {
    puzzle.solutions().expect("the puzzle is well formed").count()
}

fn closed(side: usize, leaper: (usize, usize)) -> KnightsTour {
    KnightsTour::new((side, side)).leaper(leaper).closed()
}

/// Nine step numbers that leave 4,325 tours.
fn step_numbers() -> KnightsTour {
    let squares = [(7, 2), (0, 4), (6, 1), (0, 1), (2, 1), (2, 7), (1, 6), (5, 1), (1, 7)];
    KnightsTour::new((8, 8)).clues(squares.into_iter().zip([1, 6, 21, 25, 29, 37, 39, 52, 64]))
}

fn ratios() {
    let targets = [
        ("count closed 6x8 (target 5x)", KnightsTour::new((6, 8)).closed()),
        ("count open 6x6 (target 2x)", KnightsTour::new((6, 6))),
        ("count closed 7x8 (target 0.033x)", KnightsTour::new((7, 8)).closed()),
        ("count open 7x7", KnightsTour::new((7, 7))),
        ("count closed 10x10 by (2,3) (target 20x)", closed(10, (2, 3))),
        ("count closed 14x14 by (3,4) (target 20x)", closed(14, (3, 4))),
        ("count 8x8 with step numbers (target 4.5x)", step_numbers()),
    ];
    for (label, puzzle) in targets {
        compare(label, 3, yardstick, || time(|| count(&puzzle)));
    }
    let label = "list 8x8 with step numbers (target 4.5x)";
    compare(label, 3, yardstick, || time(|| list(&step_numbers())));
}

fn counts(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("count");
    group.sample_size(10);
    let puzzles = [
        ("open 5x5", KnightsTour::new((5, 5))),
        ("open 6x6", KnightsTour::new((6, 6))),
        ("open 7x7 from a corner", KnightsTour::new((7, 7)).start((0, 0))),
        ("closed 6x6", KnightsTour::new((6, 6)).closed()),
        ("closed 6x8", KnightsTour::new((6, 8)).closed()),
        ("open 3x1000", KnightsTour::new((3, 1000))),
        ("closed 5x100", KnightsTour::new((5, 100)).closed()),
        ("closed 14x14 by (0,1)", closed(14, (0, 1))),
        ("closed 10x10 by (2,3)", closed(10, (2, 3))),
        ("closed 14x14 by (3,4)", closed(14, (3, 4))),
        ("8x8 with step numbers", step_numbers()),
    ];
    for (name, puzzle) in puzzles {
        group.bench_function(name, |bencher| bencher.iter(|| count(&puzzle)));
    }
    group.bench_function("8x8 with step numbers, listed", |bencher| {
        bencher.iter(|| list(&step_numbers()));
    });
    group.finish();
}

fn main() {
    ratios();
    let mut criterion = Criterion::default().configure_from_args();
    counts(&mut criterion);
    criterion.final_summary();
}
