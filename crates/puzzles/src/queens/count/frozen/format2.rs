//! Record format 2: the parts of the colour split's sum, their weights and their numbers.
//!
//! Rows and columns count from 0, and a square is *white* if its row and column are both even or
//! both odd. Lines with a given queen are left out throughout. A *term* is a choice of the odd
//! rows, even rows, odd columns and even columns that hold the queens on white squares. Its value
//! is the number of solutions that agree with it, times its weight.
//!
//! A set of lines of one kind is read as a binary number, its *pattern*, in which the line nearest
//! the middle of the board is the highest digit. Of two that are as near, the first is higher.
//!
//! **Weights** are in thirds. With given queens or blocked squares every term weighs 3. An empty
//! board counts an eighth of its terms, each for all of its images:
//!
//! - For even n, a set's *score* is the lesser of its pattern and its complement's. A term counts
//!   if the pattern of its odd rows is their score, and none of the other three sets scores higher.
//!   It weighs 24 / (1 + t), where t of them score the same.
//! - For odd n, a set's *score* is the lesser of its pattern and its mirror image's. A term counts
//!   if the pair of patterns (odd rows, even rows) is at most its mirror image's, the pattern of the
//!   even columns is at most their mirror image's, and the odd columns score at most what the odd
//!   rows do. It weighs 24 / 2^t, where t of the three comparisons are ties.
//!
//! **A job** is the sum of the terms with one set of rows and one *tile*. A tile fixes all but the
//! lowest 12 digits of each pattern of columns, or 11 if it has more than 13. So up to n = 24 there
//! is only one. A *run* is the jobs that differ only in the lowest 8 digits of the even rows, in the
//! order of those digits.
//!
//! A run's *index* is a mixed-radix number. From the lowest place up, it has the rank of the odd
//! rows, and the fixed digits of the even rows, of the even columns and of the odd columns. The
//! sets of odd rows that can count are ranked by size and then by pattern. Of R runs, the i-th in
//! numbering has the index i·s mod R, where s is [`golden_stride`] of R.

use std::ops::Range;

use smallvec::SmallVec;

use super::ranking::golden_stride;
use crate::queens::Queens;
use crate::queens::count::masks::{MAX_SIDE, members, mirror, span};

/// Sums are in these fractions of a solution.
pub(crate) const PARTS: u128 = 3;

/// The most rows or columns of one parity.
pub(crate) const MAX_LINES: usize = MAX_SIDE / 2;

/// The digits of the even rows that vary within a run.
pub(crate) const RUN_DIGITS: usize = 8;

/// Which half of the rows or columns. It indexes pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parity {
    Even,
    Odd,
}

/// Some rows or columns of one parity: bit i stands for line 2i or 2i + 1.
pub(crate) type LineSet = u32;

/// The rows or the columns of one parity that have no given queen.
#[derive(Clone, Debug)]
pub(crate) struct Lines {
    /// Their bits in a [`LineSet`], from the lowest digit of a pattern up: the outermost is first.
    pub(crate) inwards: SmallVec<[u8; MAX_LINES]>,
    pub(crate) all: LineSet,
}

impl Lines {
    fn new(n: usize, free: u32, parity: Parity) -> Self {
        let lines = members(free).filter(|line| line % 2 == parity as usize);
        let mut lines: SmallVec<[usize; MAX_LINES]> = lines.collect();
        lines.sort_by_key(|&line| ((2 * line + 1).abs_diff(n), line));
        let inwards: SmallVec<[u8; MAX_LINES]> =
            lines.iter().rev().map(|line| (line / 2) as u8).collect();
        Self { all: inwards.iter().fold(0, |all, &bit| all | 1u32 << bit), inwards }
    }

    fn len(&self) -> usize {
        self.inwards.len()
    }

    /// How many digits of these columns vary within a tile. On large boards, where a term costs
    /// more, tiles are smaller.
    fn tile_digits(&self) -> usize {
        if self.len() <= 13 { self.len().min(12) } else { 11 }
    }

    fn set_of(&self, pattern: u32) -> LineSet {
        members(pattern).map(|digit| 1 << self.inwards[digit]).sum()
    }

    /// The pattern of the mirror image, on an empty board of odd side.
    fn mirror_pattern(&self, pattern: u32) -> u32 {
        let image = mirror(self.set_of(pattern), self.len());
        self.inwards.iter().rev().fold(0, |digits, bit| 2 * digits + (image >> bit & 1))
    }

    fn complement_pattern(&self, pattern: u32) -> u32 {
        pattern ^ span(0..self.len())
    }
}

/// The symmetries that a count uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Symmetry {
    None,
    EvenSide,
    OddSide,
}

/// The white queens' lines of one kind, in terms that count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineChoice {
    pub(crate) lines: LineSet,
    /// 1 if its comparison was a tie, else 0.
    pub(crate) ties: u8,
}

/// The terms of some jobs of one run: every combination of the choices here.
#[derive(Clone, Debug)]
pub(crate) struct Family {
    pub(crate) odd_rows: LineSet,
    /// One for each job that is not empty. These are the family's *members*.
    pub(crate) even_rows: Vec<LineChoice>,
    /// By parity.
    pub(crate) columns: [Vec<LineChoice>; 2],
    /// A term's weight, by the sum of the ties of its three choices.
    pub(crate) weights: [u16; 4],
}

/// The jobs of one puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Format2 {
    /// By parity.
    pub(crate) rows: [Lines; 2],
    pub(crate) columns: [Lines; 2],
    symmetry: Symmetry,
    /// The patterns of the odd rows, by rank.
    odd_rows: Vec<u32>,
    runs: u64,
    stride: u64,
}

/// What the jobs of a run share. Each is a pattern, with zeros in the digits that vary.
struct FixedDigits {
    odd_rows: u32,
    even_rows: u32,
    columns: [u32; 2],
}

impl Format2 {
    /// `puzzle` is valid, with a side from 2 to [`MAX_SIDE`].
    pub(crate) fn new(puzzle: &Queens) -> Self {
        let n = puzzle.n;
        debug_assert!((2..=MAX_SIDE).contains(&n));
        let free_rows = puzzle.given.iter().fold(span(0..n), |free, at| free & !(1 << at.row));
        let free_columns = puzzle.given.iter().fold(span(0..n), |free, at| free & !(1 << at.col));
        let [rows, columns] = [free_rows, free_columns]
            .map(|free| [Parity::Even, Parity::Odd].map(|parity| Lines::new(n, free, parity)));
        let symmetry = match (puzzle.is_plain(), n % 2) {
            (false, _) => Symmetry::None,
            (true, 0) => Symmetry::EvenSide,
            (true, _) => Symmetry::OddSide,
        };
        let [even, odd] = &rows;
        let is_least = |&pattern: &u32| score(symmetry, odd, pattern) == pattern;
        let mut odd_rows: Vec<u32> = (0..1 << odd.len()).filter(is_least).collect();
        odd_rows.sort_by_key(|pattern| pattern.count_ones());
        let tile_digits = columns.iter().map(|lines| lines.len() - lines.tile_digits());
        let fixed_digits = even.len().saturating_sub(RUN_DIGITS) + tile_digits.sum::<usize>();
        let runs = (odd_rows.len() as u64) << fixed_digits;
        Self { rows, columns, symmetry, odd_rows, runs, stride: golden_stride(runs) }
    }

    pub(crate) fn len(&self) -> u64 {
        self.runs * self.run_len()
    }

    /// How many jobs a run has.
    pub(crate) fn run_len(&self) -> u64 {
        1 << self.rows[Parity::Even as usize].len().min(RUN_DIGITS)
    }

    /// How many of a job's white queens stand on odd rows.
    pub(crate) fn white_odd_queens(&self, job: u64) -> usize {
        self.run(job).odd_rows.count_ones() as usize
    }

    /// The terms that count in some jobs of one run, if there are any.
    pub(crate) fn family(&self, jobs: Range<u64>) -> Option<Family> {
        debug_assert_eq!(jobs.start / self.run_len(), (jobs.end - 1) / self.run_len());
        let run = self.run(jobs.start);
        let [even, odd] = &self.rows;
        // Black has as many even rows as odd columns.
        let odd_size = run.odd_rows.count_ones() as usize;
        let even_size = (odd_size + even.len()).checked_sub(self.columns[1].len())?;

        let patterns = jobs.map(|job| run.even_rows | (job % self.run_len()) as u32);
        let even_rows =
            choose(even, patterns, even_size, |rows| self.even_row_ties(rows, run.odd_rows))?;
        let columns = |parity: Parity, size: usize| {
            let (lines, first) = (&self.columns[parity as usize], run.columns[parity as usize]);
            let patterns = first..first + (1 << lines.tile_digits());
            choose(lines, patterns, size, |set| self.column_ties(parity, set, run.odd_rows))
        };
        let columns = [columns(Parity::Even, even_size)?, columns(Parity::Odd, odd_size)?];
        let weights = match self.symmetry {
            Symmetry::None => [3; 4],
            Symmetry::EvenSide => [24, 12, 8, 6],
            Symmetry::OddSide => [24, 12, 6, 3],
        };
        Some(Family { odd_rows: odd.set_of(run.odd_rows), even_rows, columns, weights })
    }

    fn run(&self, job: u64) -> FixedDigits {
        let number = u128::from(job / self.run_len());
        let index = (number * u128::from(self.stride) % u128::from(self.runs)) as u64;
        let ranks = self.odd_rows.len() as u64;
        let mut digits = (index / ranks) as u32;
        let mut take = |lines: &Lines, varying: usize| {
            let fixed = lines.len().saturating_sub(varying);
            let taken = digits & span(0..fixed);
            digits >>= fixed;
            taken << varying
        };
        FixedDigits {
            odd_rows: self.odd_rows[(index % ranks) as usize],
            even_rows: take(&self.rows[Parity::Even as usize], RUN_DIGITS),
            columns: self.columns.each_ref().map(|lines| take(lines, lines.tile_digits())),
        }
    }

    /// `None` if terms with these rows do not count.
    fn even_row_ties(&self, pattern: u32, odd_rows: u32) -> Option<u8> {
        let [even, odd] = &self.rows;
        match self.symmetry {
            Symmetry::None => Some(0),
            Symmetry::EvenSide => ties(score(self.symmetry, even, pattern), odd_rows),
            Symmetry::OddSide => ties(
                (odd_rows, pattern),
                (odd.mirror_pattern(odd_rows), even.mirror_pattern(pattern)),
            ),
        }
    }

    /// `None` if terms with these columns do not count. The odd rows' pattern is their score.
    fn column_ties(&self, parity: Parity, pattern: u32, odd_rows: u32) -> Option<u8> {
        let lines = &self.columns[parity as usize];
        match (self.symmetry, parity) {
            (Symmetry::None, _) => Some(0),
            (Symmetry::OddSide, Parity::Even) => ties(pattern, lines.mirror_pattern(pattern)),
            _ => ties(score(self.symmetry, lines, pattern), odd_rows),
        }
    }
}

fn score(symmetry: Symmetry, lines: &Lines, pattern: u32) -> u32 {
    match symmetry {
        Symmetry::None => pattern,
        Symmetry::EvenSide => pattern.min(lines.complement_pattern(pattern)),
        Symmetry::OddSide => pattern.min(lines.mirror_pattern(pattern)),
    }
}

fn ties<T: Ord>(value: T, most: T) -> Option<u8> {
    (value <= most).then(|| u8::from(value == most))
}

/// Those of the patterns that have `size` lines and count, if there are any.
fn choose(
    lines: &Lines,
    patterns: impl Iterator<Item = u32>,
    size: usize,
    ties: impl Fn(u32) -> Option<u8>,
) -> Option<Vec<LineChoice>> {
    let choices =
        patterns.filter(|pattern| pattern.count_ones() as usize == size).filter_map(|pattern| {
            Some(LineChoice { ties: ties(pattern)?, lines: lines.set_of(pattern) })
        });
    Some(choices.collect::<Vec<_>>()).filter(|choices| !choices.is_empty())
}
