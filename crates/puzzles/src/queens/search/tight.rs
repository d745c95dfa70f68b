//! The exact cover problem of a board's tight lines: the rows and columns with little room.
//!
//! Any solution of the board solves it too, so if it has none, neither has the board. Listing the
//! squares of those lines alone keeps a large board from needing n x n memory.
//!
//! With a turn, a square stands for its orbit and a line for all its images. Queens a leap apart
//! are rivals. On a torus the diagonals are as few as the queens, and so are required too.

use grid::Pos;
use rustc_hash::FxHashMap;

use super::diagonal_bound::DiagonalBound;
use super::partial::{PartialBoard, Vacancies, square};
use crate::control::{BudgetedVec, Pacer, bytes_of_table};
use crate::engine::exact_cover::{ExactCover, LineId, Portfolio, Rivals};
use crate::error::{Error, Reason, Stop};
use crate::geometry::{LineKind, Turn};
use crate::queens::rules::Rules;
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
    rules: Rules,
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
        let (rules, vacant) = (board.rules, board.vacancies(pacer)?);
        let memory = pacer.memory();
        let (mut rows, mut cols, mut squares) = (memory.vec(), memory.vec(), memory.vec());
        let mut free = Vec::new();
        for &row in vacant.rows.iter() {
            scan(&mut free, room, board, vacant.cols.iter().map(|&col| (row, col)), pacer)?;
            if free.is_empty() {
                return Err(Reason::NoRoomInRow { row: row as usize }.into());
            } else if free.len() <= room {
                rows.push(row)?;
                append(&mut squares, &mut free, rules)?;
            }
        }
        for &col in vacant.cols.iter() {
            scan(&mut free, room, board, vacant.rows.iter().map(|&row| (row, col)), pacer)?;
            if free.is_empty() {
                return Err(Reason::NoRoomInColumn { col: col as usize }.into());
            } else if free.len() <= room {
                cols.push(col)?;
                free.retain(|square| rows.binary_search(&(square.row as u32)).is_err());
                append(&mut squares, &mut free, rules)?;
            }
        }
        let is_whole_board = rows.len().max(cols.len()) == vacant.rows.len();
        let lines = if is_whole_board { vacant } else { Vacancies { rows, cols } };
        Ok(Self { rules, lines, squares, is_whole_board })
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
        let &Self { rules, lines: Vacancies { ref rows, ref cols }, ref squares, is_whole_board } =
            self;
        debug_assert!(is_whole_board || !rules.is_toroidal);
        // Only the lines that occur get a number, since a large board has far more.
        let most_lines = KINDS.map(|kind| kind.count(rules.size()).min(squares.len())).iter().sum();
        let _booking = pacer.memory().book(bytes_of_table::<(LineKey, LineId)>(most_lines))?;
        let mut numbers = FxHashMap::<LineKey, LineId>::default();
        let mut number = |kind, square| {
            let next = numbers.len() as LineId;
            *numbers.entry(line_key(rules, kind, square)).or_insert(next)
        };
        let row_lines = rows.iter().map(|&row| (ROW, square(row, 0)));
        let tight_lines = row_lines.chain(cols.iter().map(|&col| (COLUMN, square(0, col))));
        let tight = tight_lines.map(|(kind, square)| number(kind, square) as usize + 1).max();
        let lines_through =
            squares.iter().map(|&square| std::array::from_fn(|kind| number(kind, square)));
        let lines_through = BudgetedVec::collect(squares.len(), lines_through, pacer)?;
        let required = if rules.is_toroidal { numbers.len() } else { tight.unwrap_or(0) };
        let mut cover = ExactCover::new(lines_through, required, pacer)?;
        if rules.leaper.is_some() {
            cover.set_rivals(leaps_among(squares, rules, pacer)?);
        }
        if rules.turn == Some(Turn::Quarter) {
            cover.mix_kinds();
        }
        if let Some(rows) = cover.hall_violator(ROW, COLUMN, pacer)? {
            let images = if rules.turn.is_some() { 2 } else { 1 };
            return Err(
                Reason::TooFewColumns { rows: images * rows, cols: images * (rows - 1) }.into()
            );
        }
        if is_whole_board
            && !rules.is_toroidal
            && rules.turn.is_none()
            && let Some(bound) = DiagonalBound::if_it_may_pay(&cover, KINDS, squares, pacer)?
        {
            cover.set_bound(bound);
        }
        Ok(cover)
    }
}

/// The line of a kind through a square, or the first of its images. A quarter turn swaps the kinds
/// in pairs.
#[inline]
fn line_key(rules: Rules, kind: usize, square: Pos) -> LineKey {
    let own = (kind, rules.line(KINDS[kind], square));
    let Some(turn) = rules.turn else { return own };
    let image = |(turns, image)| {
        let kind = if turn == Turn::Quarter { kind ^ (turns % 2) } else { kind };
        (kind, rules.line(KINDS[kind], image))
    };
    rules.orbit(square).enumerate().map(image).fold(own, LineKey::min)
}

/// For each of the `squares`, the places of those whose orbits it leaps to.
fn leaps_among(
    squares: &[Pos],
    rules: Rules,
    pacer: &mut Pacer,
) -> Result<BudgetedVec<Rivals>, Stop> {
    let _booking = pacer.memory().book(bytes_of_table::<(Pos, u32)>(squares.len()))?;
    let mut places = FxHashMap::with_capacity_and_hasher(squares.len(), Default::default());
    let mut rivals = pacer.memory().vec();
    rivals.reserve(squares.len())?;
    for (place, &square) in (0..).zip(squares) {
        pacer.spend(1)?;
        places.insert(square, place);
    }
    for (place, &square) in (0..).zip(squares) {
        pacer.spend(2)?;
        let leaps = rules.leaps(square).into_iter();
        let mut others = leaps.filter_map(|to| places.get(&rules.representative(to)).copied());
        rivals.push(std::array::from_fn(|_| others.next().unwrap_or(place)))?;
    }
    Ok(rivals)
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

    /// The queens of the present way, in no order. Each stands for her orbit.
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

/// Appends those of `more` that stand for their orbits.
fn append(squares: &mut BudgetedVec<Pos>, more: &mut Vec<Pos>, rules: Rules) -> Result<(), Stop> {
    if rules.turn.is_some() {
        more.retain(|&square| rules.representative(square) == square);
    }
    if squares.len() + more.len() > ExactCover::<4>::MAX_CANDIDATES {
        return Err(Stop::OutOfMemory);
    }
    squares.extend_from_slice(more)
}
