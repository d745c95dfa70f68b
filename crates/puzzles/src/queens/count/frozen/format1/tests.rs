//! The jobs of one set of columns, against the same set counted in one go.

use std::time::{Duration, Instant};

use super::*;
use crate::backend::Backend;
use crate::control::Meter;
use crate::queens::count::join::Joiner;
use crate::simd::{Cpu, Task};

/// Counts some sets of columns both ways. The output is the time of each way: cut, and uncut.
struct Compare {
    puzzle: Queens,
    rows_to_fix: usize,
    sets: usize,
}

impl Task for Compare {
    type Output = [Duration; 2];

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let meter = Meter::unlimited();
        let budget = meter.memory();
        let mut ways = [
            (
                Format1::fixing(&self.puzzle, self.rows_to_fix),
                Joiner::new(simd, u64::MAX, budget).unwrap(),
            ),
            (
                Format1::fixing(&self.puzzle, 0),
                Joiner::with_lists_of(simd, 1 << 28, budget).unwrap(),
            ),
        ];
        let sets = u64::from(ways[1].0.column_sets);
        let (mut pacer, mut times) = (meter.pacer(), [Duration::ZERO; 2]);
        let counts = (1..=sets).map(|turn| turn * golden_stride(sets) % sets).map(|set| {
            let [cut, uncut] = [0, 1].map(|way| {
                let (start, (jobs, join)) = (Instant::now(), &mut ways[way]);
                let cuts: u64 = jobs.fixed_rows.iter().map(|row| u64::from(row.1)).product();
                let count: u128 = (set * cuts..(set + 1) * cuts)
                    .map(|index| {
                        jobs.value_at(index, &mut pacer, |pair, pacer| join.count(pair, pacer))
                            .unwrap()
                    })
                    .sum();
                times[way] += start.elapsed();
                count
            });
            assert_eq!(cut, uncut, "set {set} of {:?}", self.puzzle);
            cut
        });
        assert_eq!(counts.filter(|&count| count > 0).take(self.sets).count(), self.sets);
        times
    }
}

fn compare(puzzle: Queens, rows_to_fix: usize, sets: usize) -> [Duration; 2] {
    Cpu::detect(Backend::best()).unwrap().run(Compare { puzzle, rows_to_fix, sets })
}

#[test]
fn fixing_queens_changes_no_count() {
    for rows_to_fix in 1..=self::rows_to_fix(MAX_SIDE) {
        for n in [10, 11] {
            compare(Queens::new(n), rows_to_fix, 10);
            compare(Queens::new(n).fundamental(), rows_to_fix, 10);
            compare(Queens::new(n + 1).place([(6, 2)]).block([(5, 0)]), rows_to_fix, 10);
        }
    }
}

#[test]
#[ignore = "slow: about two minutes in a release build, and takes some gigabytes"]
fn large_boards_count_the_same_cut_and_uncut() {
    for (n, sets) in [(22, 100), (23, 40), (24, 24), (25, 8), (26, 6)] {
        let [cut, uncut] = compare(Queens::new(n), rows_to_fix(n), sets);
        println!("n = {n}: cut {cut:.2?}, uncut {uncut:.2?}, {:.2}x", cut.div_duration_f64(uncut));
    }
}
