//! The clear squares as crossings of a rook's or a bishop's two kinds of line, with the longest
//! lines first. So sorted, each colour of a bishop's square board is a staircase:
//!
//! ```text
//!  x . x . x      x x x x x      A line of 5 crosses all the others. The largest full square in
//!  . x . x .      x x x          the corner, here 3 x 3, takes three pieces to dominate: with
//!  x . x . x      x x x          fewer, one of its lines of each kind would be empty.
//!  . x . x .      x
//!  x . x . x      x
//! ```

use std::cmp::Reverse;

use chess_core::PieceKind;
use grid::Pos;

use super::board::PieceBoard;
use crate::control::{BudgetedVec, Pacer};
use crate::error::Stop;
use crate::geometry::{Colour, Colouring, LineKind};

/// The clear squares of one part of the board, whose pieces never reach another part.
pub(super) struct Crossings {
    /// How many the lines of the first kind have, the most first, and without the empty lines.
    pub(super) lengths: BudgetedVec<u32>,
    /// Whether each of those lines crosses the longest lines of the other kind, and no others.
    pub(super) is_staircase: bool,
    /// The most lines of each kind that all cross each other (Durfee's square).
    pub(super) full_square: usize,
}

impl Crossings {
    /// One for a rook, one for each colour for a bishop, and none for the other pieces.
    pub(super) fn of(board: &PieceBoard, pacer: &mut Pacer) -> Result<Vec<Self>, Stop> {
        let &[first, second] = board.reach.lines else { return Ok(Vec::new()) };
        let colours: &[_] = match board.piece {
            PieceKind::Bishop => &[Some(Colour::Light), Some(Colour::Dark)],
            _ => &[None],
        };
        let part = |colour: &Option<Colour>| {
            let has_colour =
                |&at: &Pos| colour.is_none_or(|own| own == Colouring::CHESSBOARD.colour(at));
            Self::new(board, [first, second], board.clear_squares().filter(has_colour), pacer)
        };
        colours.iter().map(part).collect()
    }

    fn new(
        board: &PieceBoard,
        kinds: [LineKind; 2],
        squares: impl Iterator<Item = Pos> + Clone,
        pacer: &mut Pacer,
    ) -> Result<Self, Stop> {
        let (lengths, first_ranks) = rank(board, kinds[0], squares.clone(), pacer)?;
        let (_, second_ranks) = rank(board, kinds[1], squares.clone(), pacer)?;
        // How many squares each larger square in the corner adds.
        let mut shells = BudgetedVec::filled(lengths.len(), 0, pacer)?;
        let mut is_staircase = true;
        for square in squares {
            let first = first_ranks[kinds[0].index(square, board.size)];
            let second = second_ranks[kinds[1].index(square, board.size)];
            is_staircase &= second < lengths[first as usize];
            if let Some(shell) = shells.get_mut(first.max(second) as usize) {
                *shell += 1;
            }
        }
        let is_full = |&(rank, &shell): &(usize, &usize)| shell == 2 * rank + 1;
        let full_square = shells.iter().enumerate().take_while(is_full).count();
        Ok(Self { lengths, is_staircase, full_square })
    }
}

/// The lengths of the lines that have squares, the longest first, and each line's place in them.
fn rank(
    board: &PieceBoard,
    kind: LineKind,
    squares: impl Iterator<Item = Pos>,
    pacer: &mut Pacer,
) -> Result<(BudgetedVec<u32>, BudgetedVec<u32>), Stop> {
    pacer.spend(board.area() as u64 / 16)?;
    let lines = kind.count(board.size);
    let mut lengths = BudgetedVec::filled(lines, 0_u32, pacer)?;
    squares.for_each(|square| lengths[kind.index(square, board.size)] += 1);
    let mut order = BudgetedVec::collect(lines, 0_u32.., pacer)?;
    order.sort_unstable_by_key(|&line| (Reverse(lengths[line as usize]), line));
    let mut ranks = BudgetedVec::filled(lines, 0, pacer)?;
    (0..).zip(order.iter()).for_each(|(rank, &line)| ranks[line as usize] = rank);
    lengths.sort_unstable_by_key(|&length| Reverse(length));
    let with_squares = lengths.partition_point(|&length| length > 0);
    lengths.truncate(with_squares);
    Ok((lengths, ranks))
}
