//! Small random puzzles with all their solutions, found in the slow and obvious way.

use std::collections::BTreeMap;

use fastrand::Rng;
use puzzles::{KnightsTour, Marks, Pos, Size};

pub(crate) type Leaps = &'static [(usize, usize)];
pub(crate) const KNIGHT: Leaps = &[(1, 2)];
pub(crate) const WAZIR: Leaps = &[(0, 1)];
pub(crate) const KING: Leaps = &[(0, 1), (1, 1)];
/// Twelve jumps, of which some keep the colour.
pub(crate) const KNIGHT_AND_FERZ: Leaps = &[(1, 1), (1, 2)];

/// The square of each step that is on the board, from 1.
pub(crate) type Numbers = BTreeMap<u64, Pos>;

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) size: Size,
    pub(crate) leaps: Leaps,
    pub(crate) closed: bool,
    pub(crate) squares: Vec<Pos>,
    pub(crate) clues: Numbers,
}

impl Case {
    /// A board, with a few numbers of one of its tours.
    pub(crate) fn random(rng: &mut Rng) -> Self {
        const BOARDS: [(Leaps, (usize, usize)); 8] = [
            (KNIGHT, (5, 5)),
            (KNIGHT, (4, 6)),
            (KNIGHT, (3, 10)),
            (WAZIR, (4, 5)),
            (WAZIR, (5, 5)),
            (KING, (3, 4)),
            (KING, (2, 7)),
            (KNIGHT_AND_FERZ, (3, 4)),
        ];
        loop {
            let (leaps, size) = BOARDS[rng.usize(..BOARDS.len())];
            let mut squares: Vec<Pos> = Size::from(size).positions().collect();
            rng.shuffle(&mut squares);
            squares.truncate(squares.len() - rng.usize(..3));
            let (closed, clues) = (rng.usize(..4) == 0, Numbers::new());
            let mut case = Self { size: size.into(), leaps, closed, squares, clues };
            let tours = case.search(3000);
            let Some(tour) = rng.choice(tours) else { continue };
            for _ in 0..rng.usize(3..=7) {
                let index = rng.usize(..tour.len());
                case.clues.insert(index as u64 + 1, tour[index]);
            }
            return case;
        }
    }

    pub(crate) fn of(puzzle: &KnightsTour, leaps: Leaps) -> Self {
        let size = puzzle.size();
        let squares = size.positions().filter(|&square| puzzle.is_free(square)).collect();
        let clues = puzzle.numbered_squares().map(|(square, step)| (step, square)).collect();
        Self { size, leaps, closed: puzzle.must_close(), squares, clues }
    }

    pub(crate) fn puzzle(&self) -> KnightsTour {
        let holes = self.size.positions().filter(|square| !self.squares.contains(square));
        let open = KnightsTour::new(self.size).leapers(self.leaps.iter().copied()).holes(holes);
        let open = open.clues(self.clues.iter().map(|(&step, &square)| (square, step)));
        if self.closed { open.closed() } else { open }
    }

    pub(crate) fn len(&self) -> u64 {
        self.squares.len() as u64
    }

    pub(crate) fn is_move(&self, from: Pos, to: Pos) -> bool {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        self.leaps.contains(&(rows.min(cols), rows.max(cols)))
    }

    pub(crate) fn with(&self, marks: &Marks) -> Numbers {
        let marked = marks.numbered_squares().map(|(square, step)| (step, square));
        self.clues.clone().into_iter().chain(marked).collect()
    }

    /// Every numbering that has the clues.
    pub(crate) fn solutions(&self) -> Vec<Vec<Pos>> {
        self.search(u64::MAX)
    }

    /// Those that turn up within this many moves.
    fn search(&self, moves: u64) -> Vec<Vec<Pos>> {
        let mut tours = Vec::new();
        let (masks, mut left) = (Masks::new(self, &self.clues), moves);
        masks.extend(&mut Vec::new(), u64::MAX, &mut left, &mut tours);
        tours.iter().map(|tour| tour.iter().map(|&at| self.squares[at]).collect()).collect()
    }

    /// The numbers that the easy rules write in next. There must be some number on the board.
    pub(crate) fn singles(&self, numbers: &Numbers) -> Vec<(Pos, u64)> {
        let (masks, len) = (Masks::new(self, numbers), self.squares.len());
        let missing = (0..len).filter(|&step| masks.given[step].is_none());
        let places: Vec<_> =
            missing.map(|step| (step, masks.reach(step, 1) & masks.reach(step, len - 1))).collect();
        let mut singles = Vec::new();
        for &(step, squares) in &places {
            for at in members(squares) {
                let steps = places.iter().filter(|(_, squares)| squares >> at & 1 == 1);
                if squares == 1 << at || steps.count() == 1 {
                    singles.push((self.squares[at], step as u64 + 1));
                }
            }
        }
        singles
    }
}

/// A case with its squares as bits, and its steps from 0.
struct Masks {
    closed: bool,
    moves: Vec<u64>,
    given: Vec<Option<u64>>,
    empty: u64,
}

impl Masks {
    fn new(case: &Case, numbers: &Numbers) -> Self {
        let those = |test: &dyn Fn(Pos) -> bool| -> u64 {
            (0..case.squares.len()).map(|at| u64::from(test(case.squares[at])) << at).sum()
        };
        let given = |step| numbers.get(&step).map(|&square| those(&|at| at == square));
        Self {
            closed: case.closed,
            moves: case.squares.iter().map(|&from| those(&|to| case.is_move(from, to))).collect(),
            given: (1..=case.len()).map(given).collect(),
            empty: those(&|square| !numbers.values().any(|&at| at == square)),
        }
    }

    fn extend(
        &self,
        path: &mut Vec<usize>,
        unused: u64,
        left: &mut u64,
        tours: &mut Vec<Vec<usize>>,
    ) {
        let near = path.last().map_or(u64::MAX, |&last| self.moves[last]);
        let Some(given) = self.given.get(path.len()) else {
            return tours.extend((!self.closed || near >> path[0] & 1 == 1).then(|| path.clone()));
        };
        let mut options = near & unused & given.unwrap_or(self.empty);
        while options != 0 && *left > 0 {
            let next = options.trailing_zeros() as usize;
            (options, *left) = (options & (options - 1), *left - 1);
            path.push(next);
            self.extend(path, unused & !(1 << next), left, tours);
            path.pop();
        }
    }

    /// Where `step` can be on a walk over empty squares from the nearest number, or end of the tour,
    /// that strides through the steps lead to.
    fn reach(&self, step: usize, stride: usize) -> u64 {
        let next = (step + stride) % self.given.len();
        if !self.closed && next.abs_diff(step) != 1 {
            return self.empty;
        }
        let from = self.given[next].unwrap_or_else(|| self.reach(next, stride));
        members(from).fold(0, |reached, at| reached | self.moves[at]) & self.empty
    }
}

fn members(mask: u64) -> impl Iterator<Item = usize> {
    (0..64 - mask.leading_zeros() as usize).filter(move |at| mask >> at & 1 == 1)
}

pub(crate) fn has(tour: &[Pos], (square, step): (Pos, u64)) -> bool {
    tour[step as usize - 1] == square
}

pub(crate) fn as_marks(tour: &[Pos]) -> Marks {
    Marks::new().numbers(tour.iter().copied().zip(1..))
}

/// Checks `property` on puzzles from this many seeds.
pub(crate) fn for_seeds(count: u64, property: fn(u64)) {
    let seeded = quickcheck::Gen::from_size_and_seed(100, 14);
    quickcheck::QuickCheck::new().rng(seeded).tests(count).quickcheck(property);
}
