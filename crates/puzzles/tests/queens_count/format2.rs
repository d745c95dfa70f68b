//! Each job of format 2, against the rule as the docs give it, applied to one solution at a time.

use std::collections::BTreeMap;

use puzzles::RecordFormat::V2;
use puzzles::{PartialCount, Pos, Queens, Size};

use crate::{finished, started};

/// The odd or the even lines that have no given queen, from the highest digit of a pattern down.
struct Kind(Vec<usize>);

impl Kind {
    fn new(n: usize, parity: usize, given: impl Iterator<Item = usize> + Clone) -> Self {
        let is_free = |line: &usize| given.clone().all(|taken| taken != *line);
        let mut lines: Vec<usize> = (parity..n).step_by(2).filter(is_free).collect();
        lines.sort_by_key(|line| (2 * line + 1).abs_diff(n));
        Self(lines)
    }

    fn pattern(&self, has: impl Fn(usize) -> bool) -> u64 {
        self.0.iter().fold(0, |pattern, &line| 2 * pattern + u64::from(has(line)))
    }

    fn mirrored(&self, n: usize, pattern: u64) -> u64 {
        let digit = |line| self.0.iter().rev().position(|&other| other == line).unwrap();
        self.pattern(|line| pattern >> digit(n - 1 - line) & 1 == 1)
    }

    /// How many values the digits above the lowest few can have.
    fn radix(&self, varying: usize) -> u64 {
        1 << self.0.len().saturating_sub(varying)
    }

    /// How many digits of these columns vary within a tile.
    fn tile_digits(&self) -> usize {
        if self.0.len() > 13 { 11 } else { 12 }
    }
}

struct Rule {
    n: usize,
    is_empty: bool,
    /// Odd rows, even rows, odd columns and even columns.
    kinds: [Kind; 4],
    ranked: Vec<u64>,
}

impl Rule {
    fn new(n: usize, given: &[Pos], is_empty: bool) -> Self {
        let rows = |parity| Kind::new(n, parity, given.iter().map(|at| at.row));
        let columns = |parity| Kind::new(n, parity, given.iter().map(|at| at.col));
        let kinds = [rows(1), rows(0), columns(1), columns(0)];
        let mut rule = Self { n, is_empty, kinds, ranked: Vec::new() };
        let patterns = 0..rule.kinds[0].radix(0);
        rule.ranked = patterns.filter(|&set| !is_empty || rule.score(0, set) == set).collect();
        rule.ranked.sort_by_key(|&pattern| (pattern.count_ones(), pattern));
        rule
    }

    fn score(&self, kind: usize, pattern: u64) -> u64 {
        let kind = &self.kinds[kind];
        let is_even = self.n.is_multiple_of(2);
        pattern.min(if is_even {
            kind.radix(0) - 1 - pattern
        } else {
            kind.mirrored(self.n, pattern)
        })
    }

    fn weight(&self, term: [u64; 4]) -> u128 {
        let mirrored = |kind: usize| self.kinds[kind].mirrored(self.n, term[kind]);
        let against_odd_rows = |kind| self.score(kind, term[kind]).cmp(&term[0]);
        let (comparisons, weights) = if !self.is_empty {
            return 3;
        } else if self.score(0, term[0]) != term[0] {
            return 0;
        } else if self.n.is_multiple_of(2) {
            ([1, 2, 3].map(against_odd_rows), [24, 12, 8, 6])
        } else {
            let rows = (term[0], term[1]).cmp(&(mirrored(0), mirrored(1)));
            ([rows, term[3].cmp(&mirrored(3)), against_odd_rows(2)], [24, 12, 6, 3])
        };
        let ties = comparisons.iter().filter(|order| order.is_eq()).count();
        if comparisons.iter().any(|order| order.is_gt()) { 0 } else { weights[ties] }
    }

    fn runs(&self) -> u64 {
        let [_, even_rows, odd_columns, even_columns] = &self.kinds;
        self.ranked.len() as u64
            * even_rows.radix(8)
            * even_columns.radix(even_columns.tile_digits())
            * odd_columns.radix(odd_columns.tile_digits())
    }

    fn run_len(&self) -> u64 {
        self.kinds[1].radix(0).min(256)
    }

    fn job(&self, [odd_rows, even_rows, odd_columns, even_columns]: [u64; 4]) -> u64 {
        let rank = self.ranked.iter().position(|&pattern| pattern == odd_rows).unwrap() as u64;
        let [odd, even] = [2, 3].map(|kind| self.kinds[kind].tile_digits());
        let tile = (even_columns >> even) + self.kinds[3].radix(even) * (odd_columns >> odd);
        let fixed = (even_rows >> 8) + self.kinds[1].radix(8) * tile;
        let (index, runs) = (rank + self.ranked.len() as u64 * fixed, self.runs());
        let first = (runs as f64 * (5f64.sqrt() - 1.0) / 2.0) as u64;
        let stride = (first..).find(|&stride| gcd(stride, runs) == 1).unwrap();
        let run = (0..runs).find(|run| run * stride % runs == index).unwrap();
        run * self.run_len() + even_rows % 256
    }

    /// The jobs that are not empty, with their values.
    fn values(&self, puzzle: &Queens) -> BTreeMap<u64, u128> {
        let mut values = BTreeMap::new();
        for solution in puzzle.solutions().unwrap() {
            let white = || solution.iter().filter(|at| at.row % 2 == at.col % 2);
            let term = [0, 1, 2, 3].map(|kind| {
                let line_of = |at: Pos| if kind < 2 { at.row } else { at.col };
                self.kinds[kind].pattern(|line| white().any(|at| line_of(at) == line))
            });
            if let weight @ 1.. = self.weight(term) {
                *values.entry(self.job(term)).or_default() += weight;
            }
        }
        values
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn stored_number(record: &PartialCount, pointer: &str) -> u128 {
    let json = serde_json::to_value(record).unwrap();
    json.pointer(pointer).unwrap().as_str().unwrap().parse().unwrap()
}

/// With as many shards as jobs, each shard is one job.
fn value_of(puzzle: &Queens, job: u64, jobs: u64) -> u128 {
    stored_number(&finished(puzzle, job as u32 + 1, jobs as u32, V2), "/subtotal")
}

fn jobs_of(puzzle: &Queens) -> u64 {
    stored_number(&started(puzzle, 1, 1, V2), "/remaining/0/1") as u64
}

#[test]
fn every_job_of_a_small_board_has_the_value_that_the_rule_gives() {
    let given = [Pos::new(2, 5), Pos::new(7, 1)];
    let empty = (2..=10).map(|n| (Queens::new(n), Rule::new(n, &[], true)));
    let others = [10, 11].map(|n| (Queens::new(n).place(given), Rule::new(n, &given, false)));
    for (puzzle, rule) in empty.chain(others) {
        let (jobs, values) = (jobs_of(&puzzle), rule.values(&puzzle));
        assert_eq!(jobs, rule.runs() * rule.run_len(), "{puzzle:?}");
        for job in 0..jobs {
            let expected = values.get(&job).copied().unwrap_or(0);
            assert_eq!(value_of(&puzzle, job, jobs), expected, "job {job} of {puzzle:?}");
        }
    }
}

#[test]
fn every_empty_board_has_as_many_jobs_as_the_rule_gives() {
    for n in 2..=Queens::MAX_COUNT_N {
        let rule = Rule::new(n, &[], true);
        let jobs = rule.runs() * rule.run_len();
        assert_eq!(jobs_of(&Queens::new(n)), jobs, "{n}");
        assert_eq!(jobs_of(&Queens::new(n).fundamental()), jobs + (1 << (n / 2 - 1)), "{n}");
    }
}

/// Only large boards have runs that fix even rows, and more than one tile.
#[test]
fn solutions_of_a_large_blocked_board_are_in_the_jobs_that_the_rule_gives() {
    for n in [19, 25, 26, 27] {
        let kept = [1, 2, 3, 4].map(|seed| Queens::new(n).seed(seed).solve().unwrap());
        let is_blocked = |at: &Pos| kept.iter().all(|kept| kept.iter().all(|queen| queen != *at));
        let puzzle = Queens::new(n).block(Size::square(n).positions().filter(is_blocked));
        let rule = Rule::new(n, &[], false);
        let (jobs, values) = (jobs_of(&puzzle), rule.values(&puzzle));
        assert_eq!(jobs, rule.runs() * rule.run_len());
        assert!(values.len() >= kept.len());
        for (&job, &value) in values.iter().take(6) {
            assert_eq!(value_of(&puzzle, job, jobs), value, "job {job} of {n}");
        }
    }
}
