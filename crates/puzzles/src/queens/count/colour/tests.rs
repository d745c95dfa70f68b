//! The split against the join, and against itself.

use super::*;
use crate::backend::Backend;
use crate::control::Meter;
use crate::queens::count::frozen::format1::Format1;
use crate::queens::count::frozen::format2::PARTS;
use crate::queens::count::scheduler;
use crate::random::Random;
use crate::simd::{Cpu, Task};

/// Sums some jobs with digits of `BITS` bits, and says how many bytes were held at the end.
struct Sum<'a, const BITS: usize> {
    split: &'a ColourSplit,
    jobs: Range<u64>,
    share: u64,
}

impl<const BITS: usize> Task for Sum<'_, BITS> {
    type Output = (u128, u64);

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (Self { split, mut jobs, share }, meter) = (self, Meter::unlimited());
        let mut counter = split.counter_with_digits::<S, BITS>(simd, share, meter.memory());
        let mut sum = 0;
        while !jobs.is_empty() {
            let batch = jobs.start..split.batch_end(jobs.start).min(jobs.end);
            let counted = counter(batch, &mut meter.pacer()).unwrap();
            (jobs.start, sum) = (jobs.start + counted.jobs, sum + counted.sum);
        }
        (sum, u64::MAX - meter.memory().left())
    }
}

struct Join<'a>(&'a Queens);

impl Task for Join<'_> {
    type Output = u128;

    fn run<S: Simd>(self, simd: S) -> u128 {
        scheduler::sum(simd, &Format1::new(self.0), &Meter::unlimited()).unwrap()
    }
}

fn cpus() -> impl Iterator<Item = Cpu> {
    Backend::ALL.iter().filter_map(|&backend| Cpu::detect(backend))
}

fn best_cpu() -> Cpu {
    Cpu::detect(Backend::best()).unwrap()
}

fn sum(cpu: Cpu, split: &ColourSplit, jobs: Range<u64>) -> u128 {
    cpu.run(Sum::<DIGIT_BITS> { split, jobs, share: MOST_MEMORY }).0
}

fn assert_methods_agree(puzzle: &Queens) {
    let (split, expected) = (&ColourSplit::new(puzzle), best_cpu().run(Join(puzzle)));
    for cpu in cpus() {
        assert_eq!(sum(cpu, split, 0..split.len()), PARTS * expected, "{cpu:?} on {puzzle:?}");
    }
}

#[test]
fn the_methods_agree_on_empty_boards() {
    (2..=13).for_each(|n| assert_methods_agree(&Queens::new(n)));
}

/// All but `free` queens of a solution are given, and some other squares blocked.
fn random_puzzle(random: &mut Random, n: usize, free: usize) -> Queens {
    let solution = Queens::new(n).seed(random.bits()).solve().unwrap();
    let mut queens: Vec<_> = solution.iter().collect();
    random.shuffle(&mut queens);
    let squares = (0..random.below(2 * n)).map(|_| (random.below(n), random.below(n)).into());
    let blocked: Vec<_> = squares.filter(|square| !queens.contains(square)).collect();
    Queens::new(n).place(queens[free.min(n)..].iter().copied()).block(blocked)
}

#[test]
fn the_methods_agree_on_random_conditions() {
    let random = &mut Random::new(11);
    for n in (4..=32).chain(4..=32) {
        let free = random.below(9) + n / 5;
        assert_methods_agree(&random_puzzle(random, n, free));
    }
}

/// The first `len` jobs from the first that has so many white queens on odd rows.
fn jobs_with(split: &ColourSplit, queens: u32, len: u64) -> Range<u64> {
    let has_them = |&job: &u64| {
        split.format.family(job..job + 1).is_some_and(|it| it.odd_rows.count_ones() == queens)
    };
    let first = (split.len() / 3..).find(has_them).unwrap();
    first..first + len
}

#[test]
fn narrow_digits_give_the_same_sums() {
    // Counts pass four bits on both boards, and eight on the last.
    for (n, queens, len) in [(19, 4, 20), (24, 5, 1)] {
        let split = &ColourSplit::new(&Queens::new(n));
        let (jobs, share) = (jobs_with(split, queens, len), MOST_MEMORY);
        let (narrow, _) = best_cpu().run(Sum::<4> { split, jobs: jobs.clone(), share });
        assert!(narrow > 0);
        assert_eq!(narrow, sum(best_cpu(), split, jobs));
    }
}

#[test]
fn the_least_memory_is_enough_and_gives_the_same_sums() {
    for (n, queens, len) in [(20, 5, 12), (22, 5, 1)] {
        let split = &ColourSplit::new(&Queens::new(n));
        let (jobs, share) = (jobs_with(split, queens, len), LEAST_MEMORY);
        let (tight, held) = best_cpu().run(Sum::<DIGIT_BITS> { split, jobs: jobs.clone(), share });
        assert!(tight > 0 && held <= LEAST_MEMORY, "{held} bytes");
        assert_eq!(tight, sum(best_cpu(), split, jobs));
    }
}

#[test]
fn the_split_takes_boards_that_are_large_and_open() {
    let blocked_row = |n: usize| Queens::new(n).block((0..n).map(|column| (3, column)));
    let blocked_column = |n: usize| Queens::new(n).block((0..n).map(|row| (row, 3)));
    assert!(suits(&Queens::new(18)) && suits(&Queens::new(32).fundamental()));
    assert!(suits(&Queens::new(20).block([(0, 0)])) && suits(&Queens::new(22).place([(4, 11)])));
    assert!(!suits(&Queens::new(17)) && !suits(&Queens::new(18).place([(4, 11), (13, 1)])));
    assert!(!suits(&blocked_row(32)) && !suits(&blocked_column(32)));
    assert!(!suits(&Queens::new(32).place([(0, 0), (31, 31)])));
}
