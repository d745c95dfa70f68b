//! The exact cover problem of a board's tight lines: the rows and columns with little room.
//!
//! Any solution of the board solves it too, so if it has none, neither has the board. Listing the
//! squares of those lines alone keeps a large board from needing n x n memory.

use grid::{Pos, Size};
use rustc_hash::FxHashMap;

use super::diagonal_bound::DiagonalBound;
use super::partial::{PartialBoard, Vacancies, square};
use crate::control::{BudgetedVec, Pacer, bytes_of_table};
use crate::engine::exact_cover::{ExactCover, LineId, Portfolio};
use crate::error::{Error, Reason, Stop};
use crate::geometry::LineKind;
use crate::random::Random;

/// A queen's kinds of line, in the order that the cover has them.
const KINDS: [LineKind; 4] = {
    let [row, column, rising, falling] = LineKind::QUEEN;
    [row, column, falling, rising]
};
const ROW: usize = 0;
const COLUMN: usize = 1;

/// A line's place in [`KINDS`], and its index among the lines of that kind.
type LineKey = (usize, usize);

/// The tight lines of a board, and their free squares.
pub(super) struct TightLines {
    size: Size,
    lines: Vacancies,
    squares: BudgetedVec<Pos>,
    is_whole_board: bool,
}

impl TightLines {
    /// Finds the vacant lines that have at most `room` free squares.
    pub(super) fn find(
        board: &PartialBoard,
        room: usize,
        pacer: &mut Pacer,
    ) -> Result<Self, Error> {
        let vacant = board.vacancies(pacer)?;
        let memory = pacer.memory();
        let (mut rows, mut cols, mut squares) = (memory.vec(), memory.vec(), memory.vec());
        let mut free = Vec::new();
        for &row in vacant.rows.iter() {
            scan(&mut free, room, board, vacant.cols.iter().map(|&col| (row, col)), pacer)?;
            if free.is_empty() {
                return Err(Reason::NoRoomInRow { row: row as usize }.into());
            } else if free.len() <= room {
                rows.push(row)?;
                append(&mut squares, &free)?;
            }
        }
        for &col in vacant.cols.iter() {
            scan(&mut free, room, board, vacant.rows.iter().map(|&row| (row, col)), pacer)?;
            if free.is_empty() {
                return Err(Reason::NoRoomInColumn { col: col as usize }.into());
            } else if free.len() <= room {
                cols.push(col)?;
                free.retain(|square| rows.binary_search(&(square.row as u32)).is_err());
                append(&mut squares, &free)?;
            }
        }
        let is_whole_board = rows.len().max(cols.len()) == vacant.rows.len();
        let lines = if is_whole_board { vacant } else { Vacancies { rows, cols } };
        Ok(Self { size: Size::square(board.columns().len()), lines, squares, is_whole_board })
    }

    /// Takes every vacant line, however roomy.
    pub(super) fn whole(board: &PartialBoard, pacer: &mut Pacer) -> Result<Self, Error> {
        Self::find(board, usize::MAX, pacer)
    }

    /// Whether every free square is listed, so that the cover's solutions are the board's.
    pub(super) fn is_whole_board(&self) -> bool {
        self.is_whole_board
    }

    /// A search that tries the squares in a random order.
    pub(super) fn into_search(
        mut self,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<ExactCompletions, Error> {
        for last in (1..self.squares.len()).rev() {
            pacer.spend(1)?;
            self.squares.swap(last, random.below(last + 1));
        }
        let search = Portfolio::new(self.to_cover(pacer)?, random.bits(), pacer)?;
        Ok(ExactCompletions { squares: self.squares, search })
    }

    /// The cover whose candidates are the listed squares.
    pub(super) fn to_cover(&self, pacer: &mut Pacer) -> Result<ExactCover<4>, Error> {
        let Self { size, lines: Vacancies { rows, cols }, squares, is_whole_board } = self;
        // Only the lines that occur get a number, since a large board has far more.
        let most_lines = KINDS.map(|kind| kind.count(*size).min(squares.len())).iter().sum();
        let _booking = pacer.memory().book(bytes_of_table::<(LineKey, LineId)>(most_lines))?;
        let mut numbers = FxHashMap::<LineKey, LineId>::default();
        let mut number = |kind, index| {
            let next = numbers.len() as LineId;
            *numbers.entry((kind, index)).or_insert(next)
        };
        for (kind, lines) in [(ROW, rows), (COLUMN, cols)] {
            for &index in lines.iter() {
                number(kind, index as usize);
            }
        }
        let lines_through = squares.iter().map(|&square| {
            std::array::from_fn(|kind| number(kind, KINDS[kind].index(square, *size)))
        });
        let lines_through = BudgetedVec::collect(squares.len(), lines_through, pacer)?;
        let mut cover = ExactCover::new(lines_through, rows.len() + cols.len(), pacer)?;
        if let Some(rows) = cover.hall_violator(ROW, COLUMN, pacer)? {
            return Err(Reason::TooFewColumns { rows, cols: rows - 1 }.into());
        }
        if *is_whole_board
            && let Some(bound) = DiagonalBound::if_it_may_pay(&cover, KINDS, squares, pacer)?
        {
            cover.set_bound(bound);
        }
        Ok(cover)
    }
}

/// Visits each way to fill some tight lines once.
#[derive(Debug)]
pub(super) struct ExactCompletions {
    squares: BudgetedVec<Pos>,
    search: Portfolio<4>,
}

impl ExactCompletions {
    /// Moves on to the next way, and tells whether there was one.
    pub(super) fn advance(&mut self, pacer: &mut Pacer) -> Result<bool, Stop> {
        self.search.advance(pacer)
    }

    /// See [`Portfolio::stray`].
    pub(super) fn stray(&mut self, odds: u64, pacer: &mut Pacer) -> Result<bool, Stop> {
        self.search.stray(odds, pacer)
    }

    /// The queens of the present way, in no order.
    pub(super) fn queens(&self) -> impl Iterator<Item = Pos> {
        self.search.chosen().iter().map(|&candidate| self.squares[candidate as usize])
    }
}

/// Lists the free squares of a line, but no more than show that it has more than `room`.
fn scan(
    free: &mut Vec<Pos>,
    room: usize,
    board: &PartialBoard,
    line: impl Iterator<Item = (u32, u32)>,
    pacer: &mut Pacer,
) -> Result<(), Stop> {
    free.clear();
    for (row, col) in line {
        pacer.spend(1)?;
        if board.allows(row, col) {
            free.push(square(row, col));
            if free.len() > room {
                break;
            }
        }
    }
    Ok(())
}

fn append(squares: &mut BudgetedVec<Pos>, more: &[Pos]) -> Result<(), Stop> {
    if squares.len() + more.len() > ExactCover::<4>::MAX_CANDIDATES {
        return Err(Stop::OutOfMemory);
    }
    squares.extend_from_slice(more)
}
