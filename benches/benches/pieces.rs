//! Variants of the queens, independence and domination, on one thread.
//!
//! `ratio/` has the targets. Those that are shares of T show T, or T/40, as their baseline.

use std::time::Duration;

use benches::textbook;
use benches::timing::{compare, time};
use criterion::{Criterion, criterion_group, criterion_main};
use puzzles::chess_core::PieceKind::{Bishop, King, Knight, Queen};
use puzzles::{Control, Domination, Independence, Queens, Size, Turn};

fn one_thread() -> Control {
    Control::new().threads(1)
}

fn ratios(_: &mut Criterion) {
    for (label, variant, puzzle, expected) in [
        ("toroidal 19", "torus", Queens::new(19).toroidal(), 820_496),
        ("superqueens 17", "super", Queens::new(17).leaper((1, 2)), 1_330_622),
    ] {
        let baseline = || {
            let (found, took) = textbook::count_variant(variant, puzzle.size().rows);
            assert_eq!(found, expected);
            took
        };
        let ours = || time(|| assert_eq!(puzzle.count_with(&one_thread()), Ok(expected.into())));
        compare(label, 3, baseline, ours);
    }

    let against_t = |label, share: u32, work: &dyn Fn() -> u128, expected| {
        let ours = || -> Duration { time(|| assert_eq!(work(), expected)) };
        compare(label, 1, || textbook::yardstick() / share, ours);
    };
    let (kings, queens) = (Independence::new(King, (8, 8)), |n| Domination::new(Queen, (n, n)));
    let dominate = |n| queens(n).count_with(&one_thread()).unwrap().to_u128().unwrap();
    let count_kings = || kings.count_with(&one_thread()).unwrap().to_u128().unwrap();
    against_t("16 kings counted, T over 40", 40, &count_kings, 281_571);
    against_t(
        "16 kings listed, T over 40",
        40,
        &|| kings.solutions().unwrap().count() as u128,
        281_571,
    );
    against_t("domination of 8x8 by queens, T over 40", 40, &|| dominate(8), 4860);
    against_t("domination of 11x11 by queens, T", 1, &|| dominate(11), 2);
}

fn variants(criterion: &mut Criterion) {
    let superqueens = |n| Queens::new(n).leaper((1, 2));
    let crowded = |n| {
        let solution = superqueens(n).solve().unwrap();
        superqueens(n).place(solution.iter().step_by(2))
    };
    for (label, puzzle) in [
        ("superqueens 15", superqueens(15)),
        ("half turn 20", Queens::new(20).symmetric(Turn::Half)),
        ("quarter turn 29", Queens::new(29).symmetric(Turn::Quarter)),
        ("crowded 34", crowded(34)),
        ("crowded 40", crowded(40)),
    ] {
        criterion.bench_function(&format!("count {label}"), |bencher| {
            bencher.iter(|| puzzle.count_with(&one_thread()).unwrap());
        });
    }
    let large = superqueens(100_000).symmetric(Turn::Quarter);
    criterion.bench_function("solve 10^5 superqueens, quarter turn", |bencher| {
        bencher.iter(|| large.solve().unwrap());
    });
}

fn pieces(criterion: &mut Criterion) {
    for (piece, side) in [(Queen, 10), (Knight, 10), (King, 10), (Bishop, 10)] {
        let puzzle = Domination::new(piece, Size::square(side));
        criterion.bench_function(&format!("domination, {} {side}", piece.name()), |bencher| {
            bencher.iter(|| puzzle.count_with(&one_thread()).unwrap());
        });
    }
    for (piece, side, pieces) in [(Queen, 10, 6), (Knight, 8, 10), (King, 12, 36)] {
        let puzzle = Independence::new(piece, Size::square(side)).pieces(pieces);
        criterion.bench_function(&format!("independence, {} {side}", piece.name()), |bencher| {
            bencher.iter(|| puzzle.count_with(&one_thread()).unwrap());
        });
    }
}

criterion_group!(benches, ratios, variants, pieces);
criterion_main!(benches);
