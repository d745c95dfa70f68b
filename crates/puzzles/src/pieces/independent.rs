//! Many independent pieces, and a bound on how many fit.
//!
//! The bound is a division of the clear squares into *cliques*, whose squares all attack each other.
//! For rooks, bishops and knights a matching gives both, and they meet (König's theorem).

use grid::Pos;

use super::board::PieceBoard;
use crate::control::{BudgetedVec, Meter, Pacer};
use crate::engine::Matching;
use crate::engine::exact_cover::{ExactCover, LineId, Portfolio};
use crate::error::{Error, Stop};
use crate::geometry::{Colour, Colouring, LineKind, LineNumbering};
use crate::placement::staircases;

/// The work for each clear square that filling every clique may take. Local search needs about a
/// tenth of it on a roomy board.
const FILLING_WORK: u64 = 256;

#[derive(Debug)]
pub(super) struct Independent {
    /// Pieces that can be added to the board.
    pub(super) found: BudgetedVec<Pos>,
    /// No more can.
    pub(super) most: usize,
    cliques: Cliques,
}

#[derive(Debug)]
enum Cliques {
    /// The lines of one kind.
    Lines(LineKind),
    /// The lines of König's cover. The matching is of the first kind with the second.
    Cover([LineKind; 2], Matching),
    /// The matched pairs of a light square and a dark one, and the other squares alone.
    Pairs(Matching),
}

impl Independent {
    pub(super) fn survey(board: &PieceBoard, pacer: &mut Pacer) -> Result<Self, Stop> {
        match *board.reach.lines {
            [] => Self::of_knights(board, pacer),
            [first, second] => Self::of_crossing_lines(board, [first, second], pacer),
            _ => Self::greedy(board, pacer),
        }
    }

    /// A number that just the squares of one clique have.
    pub(super) fn clique_of(&self, square: Pos, board: &PieceBoard) -> usize {
        match &self.cliques {
            Cliques::Lines(kind) => kind.index(square, board.size),
            Cliques::Cover(kinds, matching) => {
                let [first, second] = kinds.map(|kind| kind.index(square, board.size));
                if matching.covers_left(first) { 2 * first } else { 2 * second + 1 }
            }
            Cliques::Pairs(matching) => {
                matching.mate_of_right(board.index(square)).unwrap_or(board.index(square))
            }
        }
    }

    /// Tries for a while to put a queen or king in every clique, which is an exact cover. If that
    /// proves impossible, the bound falls by one.
    pub(super) fn fill_cliques(&mut self, board: &PieceBoard, pacer: &Pacer) -> Result<(), Error> {
        let (&Cliques::Lines(kind), Ok(mut kinds)) =
            (&self.cliques, <[LineKind; 4]>::try_from(board.reach.lines))
        else {
            return Ok(());
        };
        kinds.sort_by_key(|&other| other != kind);
        let fill = |meter: &Meter| Ok(fill_lines(board, kinds, &mut meter.pacer())?);
        match pacer.meter().attempt(FILLING_WORK * board.area() as u64, fill)? {
            Some(Some(found)) => self.found = found,
            Some(None) => self.most -= 1,
            None => {}
        }
        Ok(())
    }

    /// A square is an edge between its two lines, and independent pieces are a matching.
    fn of_crossing_lines(
        board: &PieceBoard,
        kinds @ [first, second]: [LineKind; 2],
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let size = board.size;
        let crossed = |line| {
            let squares = first.squares(line, size).filter(|&square| board.is_clear(square));
            squares.map(move |square| second.index(square, size))
        };
        let matching = Matching::maximum(kinds.map(|kind| kind.count(size)), crossed, [], pacer)?;
        let is_matched = |&at: &Pos| {
            matching.mate_of_right(second.index(at, size)) == Some(first.index(at, size))
        };
        let found = gather(board.clear_squares().filter(is_matched), pacer)?;
        Ok(Self { most: found.len(), found, cliques: Cliques::Cover(kinds, matching) })
    }

    /// A move is an edge between the colours, and independent pieces are what a cover leaves.
    fn of_knights(board: &PieceBoard, pacer: &mut Pacer) -> Result<Self, Stop> {
        let is_light = |square| Colouring::CHESSBOARD.colour(square) == Colour::Light;
        let moves = |index| {
            let from = board.size.pos_at(index).filter(|&at| is_light(at) && board.is_clear(at));
            let attacked = from.into_iter().flat_map(|from| board.reach.attacked(from, board.size));
            attacked.filter(|&to| board.is_clear(to)).map(|to| board.index(to))
        };
        // Moves pair off the squares of each block of 2x4, which leaves little to search for.
        let is_wide = board.size.cols > board.size.rows;
        let in_block = |at: Pos| {
            let to: Pos =
                if is_wide { (at.row ^ 1, at.col ^ 2) } else { (at.row ^ 2, at.col ^ 1) }.into();
            let is_pair = is_light(at) && board.size.contains(to) && board.is_clear(to);
            is_pair.then(|| [at, to].map(|square| board.index(square)))
        };
        let start = board.clear_squares().filter_map(in_block);
        let matching = Matching::maximum([board.area(); 2], moves, start, pacer)?;
        let is_left_over = |&at: &Pos| {
            !matching.covers_left(board.index(at)) && !matching.covers_right(board.index(at))
        };
        let found = gather(board.clear_squares().filter(is_left_over), pacer)?;
        Ok(Self { most: found.len(), found, cliques: Cliques::Pairs(matching) })
    }

    /// The first clear square again and again, which is best for kings on an empty board.
    fn greedy(board: &PieceBoard, pacer: &mut Pacer) -> Result<Self, Stop> {
        let (mut most, mut tightest) = (usize::MAX, LineKind::Row);
        for &kind in board.reach.lines {
            let lines = number_lines(board, kind, pacer)?.1;
            if lines < most {
                (most, tightest) = (lines, kind);
            }
        }
        let (mut filling, mut found) = (board.copy(pacer)?, pacer.memory().vec());
        let side = board.size.rows.min(board.size.cols);
        let queens = staircases(side).filter(|_| board.reach.slides).into_iter().flatten();
        for square in queens.enumerate().map(Pos::from).chain(board.size.positions()) {
            if filling.is_clear(square) {
                filling.put(square, |_| {}, pacer)?;
                found.push(square)?;
            }
        }
        Ok(Self { found, most, cliques: Cliques::Lines(tightest) })
    }
}

fn gather(
    squares: impl Iterator<Item = Pos> + Clone,
    pacer: &mut Pacer,
) -> Result<BudgetedVec<Pos>, Stop> {
    BudgetedVec::collect(squares.clone().count(), squares, pacer)
}

/// Numbers the lines of a kind that have a clear square, and tells how many there are.
fn number_lines(
    board: &PieceBoard,
    kind: LineKind,
    pacer: &mut Pacer,
) -> Result<(BudgetedVec<Option<LineId>>, usize), Stop> {
    pacer.spend(board.area() as u64 / 32)?;
    let (mut numbers, mut lines) = (BudgetedVec::filled(kind.count(board.size), None, pacer)?, 0);
    for square in board.clear_squares() {
        numbers[kind.index(square, board.size)].get_or_insert_with(|| {
            lines += 1;
            lines as LineId - 1
        });
    }
    Ok((numbers, lines))
}

/// A piece on every line of the first kind that has a clear square, if there is a way.
fn fill_lines(
    board: &PieceBoard,
    kinds: [LineKind; 4],
    pacer: &mut Pacer,
) -> Result<Option<BudgetedVec<Pos>>, Stop> {
    let (numbers, required) = number_lines(board, kinds[0], pacer)?;
    let others = LineNumbering::new([kinds[1], kinds[2], kinds[3]], board.size, required);
    let squares = gather(board.clear_squares(), pacer)?;
    let lines_through = squares.iter().filter_map(|&square| {
        let [a, b, c] = others.through(square).map(|line| line as LineId);
        Some([numbers[kinds[0].index(square, board.size)]?, a, b, c])
    });
    let lines_through = BudgetedVec::collect(squares.len(), lines_through, pacer)?;
    let mut search = Portfolio::new(ExactCover::new(lines_through, required, pacer)?, 0, pacer)?;
    if !search.advance(pacer)? {
        return Ok(None);
    }
    gather(search.chosen().iter().map(|&chosen| squares[chosen as usize]), pacer).map(Some)
}
