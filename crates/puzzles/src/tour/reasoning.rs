//! A puzzle in the terms of the rules of reasoning, and the search that those rules drive.

use grid::Pos;

use super::conditions::Conditions;
use super::puzzle::KnightsTour;
use super::search;
use crate::control::{Meter, Pacer};
use crate::deduce::{Entry, Network};
use crate::error::{Error, Reason, at_most};
use crate::geometry::MoveGraph;

impl KnightsTour {
    /// The most free squares of a puzzle that is graded, advised on or generated: 32x32.
    pub const MAX_REASONED_SQUARES: u64 = Network::MAX_LEN as u64;
}

// The `hidato` rows of the `tour_setting` benchmark measure these. Work is for each square.
/// With fewer gaps than this, or with longer ones, the rules have little to go on.
const FEWEST_GAPS: usize = 3;
const SQUARES_A_GAP: u64 = 16;
/// Up to this size the search is the best method for nearly every puzzle.
const SMALL_BOARD: u64 = 256;
/// Several times what the hardest puzzles of 15x15 with one solution take.
const WORK_ON_A_SMALL_BOARD: u64 = 1 << 14;
/// Enough for a puzzle that was made for people. For the rest, the local searches are better.
const WORK_ON_A_LARGE_BOARD: u64 = 1 << 11;
/// Enough for the engine's checks whose reasons a person can follow.
const WORK_FOR_A_REASON: u64 = 1 << 10;
/// A list or a count of more tours than this is left to the methods that are made for it.
const FEW_TOURS: usize = 7;

/// The free squares of a board, and the moves between them.
#[derive(Debug)]
pub(super) struct NumberedBoard {
    graph: MoveGraph,
    pub(super) network: Network,
}

impl NumberedBoard {
    pub(super) fn check_size(conditions: &Conditions) -> Result<(), Error> {
        let what = "the number of free squares of a puzzle to reason about";
        at_most(what, conditions.len, KnightsTour::MAX_REASONED_SQUARES)
    }

    /// A closed tour must have at least three squares.
    pub(super) fn new(conditions: &Conditions, pacer: &mut Pacer) -> Result<Self, Error> {
        Self::check_size(conditions)?;
        let graph = MoveGraph::new(conditions.size, &conditions.holes, &conditions.leapers, pacer)?;
        let len = graph.squares().len();
        let moves_from = |from| graph.later_neighbours(from).map(move |to| (from, to));
        let moves = (0..len).flat_map(moves_from).collect();
        Ok(Self { network: Network { len, closed: conditions.closed, moves }, graph })
    }

    pub(super) fn squares(&self) -> &[Pos] {
        self.graph.squares()
    }

    /// The steps count from 1, and the squares are free.
    pub(super) fn entries(&self, numbers: impl IntoIterator<Item = (u64, Pos)>) -> Vec<Entry> {
        let entry =
            |(step, at)| Some(Entry { step: step as usize - 1, square: self.graph.vertex(at)? });
        numbers.into_iter().filter_map(entry).collect()
    }

    pub(super) fn given(&self, conditions: &Conditions) -> Vec<Entry> {
        self.entries(conditions.pinned.iter().map(|(&step, &square)| (step, square)))
    }
}

/// Up to `wanted` tours, and fewer only if there are no more. `None` if the puzzle has too few step
/// numbers for this search, or is not decided soon. It must have passed the theorems.
pub(super) fn tours(
    conditions: &Conditions,
    wanted: usize,
    meter: &Meter,
) -> Result<Option<Vec<Vec<Pos>>>, Error> {
    if !suits(conditions) {
        return Ok(None);
    }
    let is_small = conditions.len <= SMALL_BOARD;
    let work = if is_small { WORK_ON_A_SMALL_BOARD } else { WORK_ON_A_LARGE_BOARD };
    meter.attempt(work * conditions.len, |meter| {
        let pacer = &mut meter.pacer();
        let board = NumberedBoard::new(conditions, pacer)?;
        let tours = board.network.tours(&board.given(conditions), wanted, pacer)?;
        let squares = |tour: Vec<usize>| tour.into_iter().map(|at| board.squares()[at]).collect();
        Ok(tours.into_iter().map(squares).collect())
    })
}

/// A tour, or the proof that there is none. `None` proves nothing.
pub(super) fn solve(conditions: &Conditions, meter: &Meter) -> Result<Option<Vec<Pos>>, Error> {
    // This search draws nothing from a seed, so with one it may only find a tour that is alone.
    let wanted = 1 + usize::from(conditions.seed.is_some());
    match tours(conditions, wanted, meter)? {
        Some(tours) if tours.is_empty() => Err(why_none(conditions, meter)),
        Some(mut tours) if tours.len() == 1 => Ok(tours.pop()),
        _ => Ok(None),
    }
}

/// All the tours, if they are few and soon found.
pub(super) fn few_tours(
    conditions: &Conditions,
    meter: &Meter,
) -> Result<Option<Vec<Vec<Pos>>>, Error> {
    Ok(tours(conditions, FEW_TOURS + 1, meter)?.filter(|tours| tours.len() <= FEW_TOURS))
}

/// The plainest reason for a puzzle that is known to have no tour, unless a limit is met first.
pub(super) fn why_none(conditions: &Conditions, meter: &Meter) -> Error {
    let work = WORK_FOR_A_REASON * conditions.len;
    let outcome = meter.attempt(work, |meter| search::solve(conditions, meter));
    outcome.err().unwrap_or(Reason::Exhausted.into())
}

fn suits(conditions: &Conditions) -> bool {
    let are_short =
        |gaps: usize| gaps >= FEWEST_GAPS && gaps as u64 * SQUARES_A_GAP >= conditions.len;
    conditions.len <= KnightsTour::MAX_REASONED_SQUARES
        && conditions.symmetric.is_none()
        && !conditions.fundamental
        && conditions.gaps().is_some_and(|gaps| are_short(gaps.len()))
}
