//! What each square of a drawing holds, for the formats that write every square.

use chess_core::{Piece, PieceKind, Player, Tile};
use grid::{Grid, Pos};

use super::drawing::{Drawing, Pieces};
use crate::error::{Error, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Barred,
    /// A step's number, as it is shown.
    Step(u64),
    Cross,
    Queen,
    Piece(Piece),
    /// An empty square of the region with this letter.
    Region(char),
}

pub(super) struct Cells<'a> {
    pub(super) drawing: &'a Drawing,
    /// Each piece's place in the drawing's order, from 1, and 0 elsewhere.
    order: Grid<u32>,
    /// The regions' letters, row by row, or nothing.
    letters: Vec<char>,
}

impl<'a> Cells<'a> {
    pub(super) fn of(drawing: &'a Drawing) -> Result<Self, Error> {
        drawing.check_area()?;
        let order = if let Pieces::Tour(tour) = &drawing.pieces {
            tour.to_grid()?
        } else {
            let mut order = Grid::try_filled(drawing.size, 0).map_err(|_| Stop::OutOfMemory)?;
            (1..).zip(drawing.pieces.squares()).for_each(|(place, square)| order[square] = place);
            order
        };
        Ok(Self { drawing, order, letters: drawing.letters() })
    }

    pub(super) fn at(&self, square: Pos) -> Cell {
        let Drawing { size, barred, clues, pieces, marks, .. } = self.drawing;
        match (self.order[square], pieces) {
            (0, _) if marks.queens.contains(&square) => Cell::Queen,
            (0, _) => {
                let marked = marks.numbers.range((square, 0)..=(square, u64::MAX)).next();
                match marked.map(|(_, step)| step).or(clues.get(&square)) {
                    Some(&step) => Cell::Step(self.drawing.number_of(step)),
                    None if barred.contains(&square) => Cell::Barred,
                    None if marks.crosses.contains(&square) => Cell::Cross,
                    None => {
                        let letter = self.letters.get(square.row * size.cols + square.col);
                        letter.copied().map_or(Cell::Empty, Cell::Region)
                    }
                }
            }
            (step, Pieces::Tour(_) | Pieces::Walk(_)) => {
                Cell::Step(self.drawing.number_of(step.into()))
            }
            (_, Pieces::Queens(_)) => match self.drawing.figure {
                PieceKind::Queen => Cell::Queen,
                other => Cell::Piece(Piece::new(Player::White, other)),
            },
            (_, Pieces::Chess(board)) => {
                let piece = Tile::from_pos(square).ok().and_then(|tile| board.piece_at(tile));
                piece.map_or(Cell::Empty, Cell::Piece)
            }
        }
    }

    /// The width of the widest cell. On a tour's board it leaves room for every step, so that the
    /// frames of an animation line up.
    pub(super) fn width(&self) -> usize {
        let Drawing { barred, clues, pieces, marks, .. } = self.drawing;
        if !pieces.is_path() {
            return 1;
        }
        let free = (self.order.len() - barred.len()) as u64;
        let marked = marks.numbered_squares().map(|(_, step)| step);
        let last = clues.values().copied().chain(marked).fold(free.max(pieces.len()), u64::max);
        self.drawing.number_of(last).to_string().len()
    }
}
