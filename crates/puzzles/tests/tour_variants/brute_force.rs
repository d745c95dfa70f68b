//! The slow, obvious list of tours.

use std::collections::{BTreeMap, BTreeSet};

use grid::Symmetry;
use puzzles::{KnightsTour, Leaper, Pos, Size, Turn};

pub(crate) type Path = Vec<Pos>;

/// A puzzle with its conditions in the open.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) size: Size,
    pub(crate) leapers: Vec<Leaper>,
    pub(crate) closed: bool,
    pub(crate) holes: BTreeSet<Pos>,
    pub(crate) turn: Option<Turn>,
    /// The square of each given step, from 1.
    pub(crate) given: BTreeMap<usize, Pos>,
}

impl Case {
    pub(crate) fn free_squares(&self) -> Vec<Pos> {
        self.size.positions().filter(|square| !self.holes.contains(square)).collect()
    }

    pub(crate) fn is_move(&self, from: Pos, to: Pos) -> bool {
        self.leapers.iter().any(|leaper| leaper.connects(from, to))
    }

    pub(crate) fn wants_cycles(&self) -> bool {
        self.closed && self.given.is_empty()
    }

    /// States each given step in the way a user would: as a move, the end, or a step number.
    pub(crate) fn puzzle(&self) -> KnightsTour {
        let last = self.free_squares().len();
        let mut puzzle =
            KnightsTour::new(self.size).leapers(self.leapers.clone()).holes(&self.holes);
        for (&step, &square) in &self.given {
            let visited: Path = puzzle.visited().collect();
            let follows = visited.last().is_some_and(|&from| self.is_move(from, square));
            puzzle = if step == 1 {
                puzzle.start(square)
            } else if step == visited.len() + 1 && follows {
                puzzle.after([square])
            } else if step == last {
                puzzle.end(square)
            } else {
                puzzle.clues([(square, step as u64)])
            };
        }
        puzzle = self.turn.into_iter().fold(puzzle, KnightsTour::symmetric);
        if self.closed { puzzle.closed() } else { puzzle }
    }

    /// Every solution, a cycle in [one form](Self::one_form). `None` if that takes over `steps`.
    pub(crate) fn tours(&self, mut steps: u64) -> Option<BTreeSet<Path>> {
        let free = self.free_squares();
        let moves_from =
            |&from| (0..free.len()).filter(|&to| self.is_move(from, free[to])).collect();
        let moves: Vec<Vec<usize>> = free.iter().map(moves_from).collect();
        let mut paths = Vec::new();
        for start in 0..if self.wants_cycles() { 1 } else { free.len() } {
            let fits =
                |step, at: usize| self.given.get(&step).is_none_or(|&given| given == free[at]);
            extend(&mut vec![start], 1 << start, &moves, &fits, &mut paths, &mut steps)?;
        }
        let tours =
            paths.into_iter().map(|path| Path::from_iter(path.into_iter().map(|at| free[at])));
        Some(tours.filter(|path| self.is_solved_by(path)).map(|path| self.one_form(path)).collect())
    }

    pub(crate) fn is_solved_by(&self, path: &[Pos]) -> bool {
        let mut sorted = path.to_vec();
        sorted.sort();
        sorted == self.free_squares()
            && (!self.closed || path.len() >= 3)
            && self.diagram(path).iter().all(|&[from, to]| self.is_move(from, to))
            && self.given.iter().all(|(&step, &square)| path[step - 1] == square)
            && self.turn.is_none_or(|turn| {
                self.diagram(&self.image(path, turn.symmetry())) == self.diagram(path)
            })
    }

    /// The least of the diagrams that the board's symmetries make of a tour.
    pub(crate) fn class_of(&self, path: &[Pos]) -> BTreeSet<[Pos; 2]> {
        self.size
            .symmetries()
            .map(|symmetry| self.diagram(&self.image(path, symmetry)))
            .min()
            .unwrap()
    }

    pub(crate) fn image<'a>(
        &self,
        squares: impl IntoIterator<Item = &'a Pos>,
        symmetry: Symmetry,
    ) -> Path {
        squares.into_iter().map(|square| symmetry.apply(square, self.size).unwrap()).collect()
    }

    /// A cycle from its least square, towards the lesser neighbour. Any other tour as it is.
    pub(crate) fn one_form(&self, mut path: Path) -> Path {
        if self.wants_cycles() {
            let least = (0..path.len()).min_by_key(|&index| path[index]).unwrap();
            path.rotate_left(least);
            if path[1] > path[path.len() - 1] {
                path[1..].reverse();
            }
        }
        path
    }

    /// The moves, in no order or direction.
    fn diagram(&self, path: &[Pos]) -> BTreeSet<[Pos; 2]> {
        let next = path.iter().skip(1).chain(self.closed.then_some(&path[0]));
        path.iter().zip(next).map(|(&from, &to)| [from.min(to), from.max(to)]).collect()
    }
}

fn extend(
    path: &mut Vec<usize>,
    visited: u64,
    moves: &[Vec<usize>],
    fits: &dyn Fn(usize, usize) -> bool,
    paths: &mut Vec<Vec<usize>>,
    steps: &mut u64,
) -> Option<()> {
    *steps = steps.checked_sub(1)?;
    let latest = path[path.len() - 1];
    if !fits(path.len(), latest) {
        return Some(());
    } else if path.len() == moves.len() {
        *steps = steps.checked_sub(path.len() as u64)?;
        paths.push(path.clone());
    }
    for &next in moves[latest].iter().filter(|&next| visited >> next & 1 == 0) {
        path.push(next);
        extend(path, visited | 1 << next, moves, fits, paths, steps)?;
        path.pop();
    }
    Some(())
}
