//! What makes a tour, written without any help from the library.

use puzzles::{Control, Error, KnightsTour, Pos, Reason, Tour};

/// A puzzle in plain numbers, so that a tour can be checked against what was asked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Case {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) closed: bool,
    pub(crate) opening: Vec<Pos>,
    pub(crate) end: Option<Pos>,
    pub(crate) holes: Vec<Pos>,
    pub(crate) seed: Option<u64>,
}

impl Case {
    pub(crate) fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, ..Self::default() }
    }

    pub(crate) fn start(self, square: impl Into<Pos>) -> Self {
        Self { opening: vec![square.into()], ..self }
    }

    pub(crate) fn end(self, square: impl Into<Pos>) -> Self {
        Self { end: Some(square.into()), ..self }
    }

    pub(crate) fn closed(self) -> Self {
        Self { closed: true, ..self }
    }

    pub(crate) fn transposed(&self) -> Self {
        let flip = |square: &Pos| Pos::new(square.col, square.row);
        Self {
            rows: self.cols,
            cols: self.rows,
            opening: self.opening.iter().map(flip).collect(),
            end: self.end.as_ref().map(flip),
            holes: self.holes.iter().map(flip).collect(),
            ..*self
        }
    }

    pub(crate) fn puzzle(&self) -> KnightsTour {
        let mut puzzle =
            KnightsTour::new((self.rows, self.cols)).holes(&self.holes).after(&self.opening);
        if let Some(end) = self.end {
            puzzle = puzzle.end(end);
        }
        if let Some(seed) = self.seed {
            puzzle = puzzle.seed(seed);
        }
        if self.closed { puzzle.closed() } else { puzzle }
    }

    /// Solves and checks. The limits leave room for searching blocks, but not for searching a
    /// large board or for getting lost in a small one.
    #[track_caller]
    pub(crate) fn solve(&self) -> Result<Tour, Reason> {
        // On a small board, a seed may draw from a list of thousands of tours.
        let room = if self.seed.is_some() && self.rows * self.cols < 80 { 16 } else { 1 };
        let control = Control::new().work_budget(room * 2_000_000).memory_limit(room << 20);
        match self.puzzle().solve_with(&control) {
            Ok(tour) => {
                assert_eq!(self.fault(&tour), None, "{self:?}: {tour:?}");
                Ok(tour)
            }
            Err(Error::Impossible(reason)) => Err(reason),
            Err(error) => panic!("{self:?}: {error}"),
        }
    }

    #[track_caller]
    pub(crate) fn expect(&self, has_tour: bool) {
        let outcome = self.solve();
        assert_eq!(outcome.is_ok(), has_tour, "{self:?}: {outcome:?}");
    }

    fn fault(&self, tour: &Tour) -> Option<&'static str> {
        let len = self.rows as u64 * self.cols as u64 - self.holes.len() as u64;
        let (first, last) = (tour.iter().next().unwrap(), tour.iter().last().unwrap());
        let covers = if len <= 4_000_000 { self.covers(tour) } else { self.looks_sound(tour) };
        let checks = [
            (tour.len() == len, "wrong length"),
            (covers, "not a tour"),
            (tour.iter().take(self.opening.len()).eq(self.opening.clone()), "wrong opening"),
            (self.end.is_none_or(|end| end == last), "wrong end"),
            (tour.is_closed() == is_knight_move(first, last), "wrong about being closed"),
            (tour.is_closed() || !self.closed, "not closed"),
        ];
        checks.into_iter().find_map(|(holds, fault)| (!holds).then_some(fault))
    }

    fn covers(&self, tour: &Tour) -> bool {
        let mut visits = vec![0; self.rows * self.cols];
        for square in tour.iter().chain(self.holes.clone()) {
            assert!(square.col < self.cols, "{square} is off the board");
            visits[square.row * self.cols + square.col] += 1;
        }
        visits.iter().all(|&visits| visits == 1) && self.moves_well(tour.iter())
    }

    /// Samples a tour that is too long to walk: stretches all along it, and its very end.
    fn looks_sound(&self, tour: &Tour) -> bool {
        const STRETCH: u64 = 600;
        let starts = (0..8).map(|part| (tour.len() - STRETCH) / 8 * part + 1);
        starts.chain([tour.len() - STRETCH + 1]).all(|start| {
            self.moves_well((start..start + STRETCH).map(|step| tour.square_at(step).unwrap()))
        })
    }

    fn moves_well(&self, squares: impl Iterator<Item = Pos>) -> bool {
        let mut previous = None;
        squares.into_iter().all(|to| {
            to.row < self.rows
                && to.col < self.cols
                && previous.replace(to).is_none_or(|from| is_knight_move(from, to))
        })
    }
}

pub(crate) fn is_knight_move(from: Pos, to: Pos) -> bool {
    matches!((from.row.abs_diff(to.row), from.col.abs_diff(to.col)), (1, 2) | (2, 1))
}

/// Whether the colours of two squares let them be the ends of a tour of a plain board.
pub(crate) fn colours_allow(rows: usize, cols: usize, start: Pos, end: Pos) -> bool {
    let colour = |square: Pos| (square.row + square.col) % 2;
    if rows % 2 == 1 && cols % 2 == 1 {
        start != end && colour(start) == 0 && colour(end) == 0
    } else {
        colour(start) != colour(end)
    }
}

pub(crate) fn squares(rows: usize, cols: usize) -> impl Iterator<Item = Pos> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

/// The fields of each line of a CSV file, after its header.
pub(crate) fn records(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().skip(1).map(|line| line.split(',').collect())
}
