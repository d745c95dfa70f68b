//! The oracle for every method and back end. `.ci/backends` takes it to other targets.

use fastrand::Rng;
use puzzles::{Control, PartialCount, Pos, Queens, RecordFormat, Shard};

/// A board on which no given queen attacks another or stands on a blocked square.
#[derive(Clone, Debug)]
pub(crate) struct Conditions {
    pub(crate) n: usize,
    pub(crate) given: Vec<Pos>,
    pub(crate) blocked: Vec<Pos>,
}

impl Conditions {
    pub(crate) fn random(random: &mut Rng, n: usize, given: usize, percent_blocked: usize) -> Self {
        let mut below = |bound: usize| random.u64(..bound as u64) as usize;
        let mut board = Self { n, given: Vec::new(), blocked: Vec::new() };
        for _ in 0..50 * given {
            let (row, col) = (below(n), below(n));
            let is_safe = |at: &Pos| {
                at.row != row && at.col != col && at.row.abs_diff(row) != at.col.abs_diff(col)
            };
            if board.given.len() < given && board.given.iter().all(is_safe) {
                board.given.push(Pos::new(row, col));
            }
        }
        // The first square stays free, since a board with none is bad input.
        let squares = (1..n * n).map(|square| Pos::new(square / n, square % n));
        board.blocked = squares
            .filter(|at| below(100) < percent_blocked && !board.given.contains(at))
            .collect();
        board
    }

    pub(crate) fn small(random: &mut Rng) -> Self {
        let n = usize::from(random.u8(1..=11));
        let given = [0, 0, 1, 1, 2, 3, n][usize::from(random.u8(..7))];
        let percent_blocked = [0, 2, 10, 25, 50][usize::from(random.u8(..5))];
        Self::random(random, n, given, percent_blocked)
    }

    /// Their halves have more diagonals than a word has bits, and their signatures are the widest.
    pub(crate) fn wide() -> Vec<Self> {
        let board = |(seed, n): (usize, usize)| {
            let solution = Queens::new(n).seed(seed as u64).solve().unwrap();
            let is_given =
                |at: &Pos| if seed % 2 == 0 { at.row * 7 % n >= 11 } else { at.row >= 10 };
            Self { n, given: solution.iter().filter(is_given).collect(), blocked: Vec::new() }
        };
        [21, 24, 27, 31, 32, 32].into_iter().enumerate().map(board).collect()
    }

    pub(crate) fn puzzle(&self) -> Queens {
        Queens::new(self.n).place(&self.given).block(&self.blocked)
    }

    pub(crate) fn textbook_count(&self) -> u128 {
        let mut rows = vec![(1u64 << self.n) - 1; self.n];
        self.blocked.iter().for_each(|at| rows[at.row] &= !(1 << at.col));
        for (row, open) in rows.iter_mut().enumerate() {
            for at in &self.given {
                let (queen, distance) = (1u64 << at.col, at.row.abs_diff(row));
                *open &= if distance == 0 {
                    queen
                } else {
                    !(queen | queen << distance | queen >> distance)
                };
            }
        }
        search(&rows, 0, 0, 0)
    }

    /// By the method that `count` picks, and by that of each record format.
    pub(crate) fn check(&self, control: &Control) {
        let expected = Ok(self.textbook_count());
        assert_eq!(self.puzzle().count_with(control), expected, "{self:?} {control:?}");
        for &format in RecordFormat::ALL {
            let mut count =
                PartialCount::with_format(&self.puzzle(), Shard::WHOLE, format).unwrap();
            count.advance_with(control).unwrap();
            assert_eq!(count.total(), expected, "{self:?} {format:?} {control:?}");
        }
    }
}

fn search(rows: &[u64], columns: u64, left: u64, right: u64) -> u128 {
    let Some((row, rest)) = rows.split_first() else { return 1 };
    let (mut open, mut count) = (row & !(columns | left | right), 0);
    while open != 0 {
        let queen = open & open.wrapping_neg();
        open ^= queen;
        count += search(rest, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    count
}
