//! The solutions of a board with conditions or a seed, at any size.

mod diagonal_bound;
mod nearby;
mod partial;
mod scatter;
mod tight;

use grid::Pos;

use super::puzzle::Queens;
use crate::control::{BudgetedVec, Meter, Pacer, bytes_of};
use crate::error::{Error, Reason, Stop, if_possible};
use crate::placement::{Placement, PlacementSearch};
use crate::random::{FEW_SOLUTIONS, Random};
use nearby::Nearby;
use partial::PartialBoard;
use scatter::scatter;
use tight::{ExactCompletions, TightLines};

/// A line with no more free squares than this is tight, to begin with. Scattering seldom
/// fails on roomier lines, and an exact cover of 64 such rows is still solved in milliseconds. The
/// benchmark `queens_search`, "queens 1000" and "queens blocked", measures it.
const TIGHT_ROOM: usize = 64;

/// What a square costs in an exact cover of the whole board, in bytes.
const BYTES_A_SQUARE: u64 = 48;

/// The number of solutions of a valid puzzle that no theorem refutes, with no regard to `fundamental`.
pub(crate) fn count(puzzle: &Queens, meter: &Meter) -> Result<u128, Error> {
    let pacer = &mut meter.pacer();
    let mut search = Completions::new(puzzle, pacer)?;
    if puzzle.n - puzzle.given.len() <= TIGHT_ROOM {
        let cover = TightLines::whole(&search.board, pacer).and_then(|tight| tight.to_cover(pacer));
        return if_possible(cover)?.map_or(Ok(0), |cover| Ok(cover.count(meter)?));
    }
    let mut total = 0;
    while if_possible(search.advance(pacer))?.is_some() {
        total += 1;
    }
    Ok(total)
}

/// Visits each solution of a valid puzzle that no theorem refutes, with no regard to `fundamental`.
#[derive(Debug)]
pub(super) struct Completions {
    board: PartialBoard,
    random: Random,
    tight_room: usize,
    phase: Phase,
}

#[derive(Debug)]
enum Phase {
    Unsolved,
    /// Every line is tight, and one exact search lists everything.
    Exact(ExactCompletions),
    /// The first solution was scattered, and the others are found around it.
    Nearby(Nearby),
}

impl Completions {
    pub(super) fn new(puzzle: &Queens, pacer: &mut Pacer) -> Result<Self, Stop> {
        // No solution comes without the board, its movable rows and a copy to hand out. Asking for
        // them together refuses a board that is too large before any work.
        let least =
            2 * bytes_of::<usize>(puzzle.n) + bytes_of::<u32>(puzzle.n - puzzle.given.len());
        drop(pacer.memory().book(least)?);
        // On a torus no diagonal is to spare, so scattering cannot finish and every line is tight.
        let tight_room = if puzzle.rules().is_toroidal { usize::MAX } else { TIGHT_ROOM };
        if tight_room == usize::MAX {
            let open = (puzzle.n - puzzle.given.len()) as u64;
            // Each given queen takes her share of the rows, of the columns and of both diagonals.
            let squares = (open * open / puzzle.n as u64).pow(2);
            drop(pacer.memory().book(squares.saturating_mul(BYTES_A_SQUARE))?);
        }
        let random = Random::new(puzzle.seed.unwrap_or_default());
        let board = PartialBoard::new(puzzle, pacer)?;
        Ok(Self { board, random, tight_room, phase: Phase::Unsolved })
    }

    /// Moves on to the next solution. "Impossible" means that there are no more.
    pub(super) fn advance(&mut self, pacer: &mut Pacer) -> Result<(), Error> {
        let is_found = match &mut self.phase {
            Phase::Unsolved => return self.find_first(pacer).map(|phase| self.phase = phase),
            Phase::Exact(exact) => exact.advance(pacer)?,
            Phase::Nearby(nearby) => nearby.advance(&mut self.board, &mut self.random, pacer)?,
        };
        if is_found { Ok(()) } else { Err(Reason::Exhausted.into()) }
    }

    /// Straight after the first solution, tries to settle on one without listing them all.
    ///
    /// If there are only [`FEW_SOLUTIONS`], this gives none of them more than a quarter of its share.
    pub(super) fn settle_among_many(&mut self, pacer: &mut Pacer) -> Result<bool, Stop> {
        match &mut self.phase {
            Phase::Unsolved => Ok(false),
            Phase::Exact(exact) => exact.stray(4 * FEW_SOLUTIONS, pacer),
            Phase::Nearby(nearby) => nearby.has_many_swaps(&self.board, pacer),
        }
    }

    /// The present solution.
    pub(super) fn placement(&self, pacer: &mut Pacer) -> Result<Placement, Stop> {
        let columns = self.board.columns();
        let mut columns = BudgetedVec::collect(columns.len(), columns.iter().copied(), pacer)?;
        let put =
            |queen: Pos| self.board.rules.orbit(queen).for_each(|at| columns[at.row] = at.col);
        match &self.phase {
            Phase::Unsolved => {}
            Phase::Exact(exact) => exact.queens().for_each(put),
            Phase::Nearby(nearby) => nearby.queens().for_each(put),
        }
        Ok(Placement::from_columns(columns.into_vec()))
    }

    /// Solves the tight lines exactly and scatters the other queens. Each failure counts more
    /// lines as tight, so in the end the exact search has the whole board.
    fn find_first(&mut self, pacer: &mut Pacer) -> Result<Phase, Error> {
        let Self { board, random, .. } = self;
        let mut room = self.tight_room;
        let movable = board.vacancies(pacer)?.rows;
        // Most large boards have no tight line, and looking for one costs more than scattering.
        let mut is_solved = movable.len() > room && scatter(board, room, random, pacer)?;
        while !is_solved {
            let tight = TightLines::find(board, room, pacer)?;
            let is_whole_board = tight.is_whole_board();
            let mut exact = tight.into_search(random, pacer)?;
            if !exact.advance(pacer)? {
                return Err(Reason::Exhausted.into());
            } else if is_whole_board {
                return Ok(Phase::Exact(exact));
            }
            exact.queens().for_each(|queen| board.put(queen));
            room = room.saturating_mul(2);
            is_solved = scatter(board, room, random, pacer)?;
            if !is_solved {
                for queen in exact.queens() {
                    board.lift(queen.row as u32);
                }
            }
        }
        Ok(Phase::Nearby(Nearby::new(movable, self.tight_room.div_ceil(4))))
    }
}

impl PlacementSearch for Completions {
    fn next(&mut self, pacer: &mut Pacer) -> Result<Option<Placement>, Error> {
        if_possible(self.advance(pacer))?.map(|()| Ok(self.placement(pacer)?)).transpose()
    }
}

#[cfg(test)]
mod tests {
    use grid::Size;

    use super::*;

    /// With little room counted as tight, small boards take the paths of large ones, and their
    /// lists are short enough to check to the end.
    #[test]
    fn the_paths_for_large_boards_list_every_solution_once() {
        let plain: Vec<Placement> = Queens::new(9).solutions().unwrap().collect();
        let (random, pacer) = (&mut Random::new(1), &mut Meter::unlimited().pacer());
        let mut scattered = 0;
        for seed in 0..60 {
            let blocked: Vec<Pos> =
                Size::square(9).positions().filter(|_| random.below(100) < seed).collect();
            let is_allowed =
                |solution: &&Placement| !blocked.iter().any(|square| solution.contains(square));
            let puzzle = Queens::new(9).block(&blocked).seed(seed as u64);

            let mut search = Completions {
                tight_room: 1 + seed % 4,
                ..Completions::new(&puzzle, pacer).unwrap()
            };
            let mut listed = Vec::new();
            while if_possible(search.advance(pacer)).unwrap().is_some() {
                listed.push(search.placement(pacer).unwrap());
            }
            listed.sort();
            assert!(listed.iter().eq(plain.iter().filter(is_allowed)), "{puzzle:?}");
            scattered += usize::from(matches!(search.phase, Phase::Nearby(_)));
        }
        assert!(scattered >= 10, "only {scattered} boards took the paths under test");
    }
}
