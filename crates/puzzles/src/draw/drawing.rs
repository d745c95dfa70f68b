//! What is to be drawn, whatever the format.

use std::collections::{BTreeMap, BTreeSet};

use chess_core::Board;
use grid::{Pos, Size};

use super::theme::{Rgb, Theme};
use super::title::Title;
use crate::error::{Error, at_most, on_board};
use crate::notation::Numbering;
use crate::placement::Placement;
use crate::queens::Queens;
use crate::regions::RegionQueens;
use crate::tour::{KnightsTour, Tour};

/// A board with its pieces, ready to [`render`](Self::render) or [`animate`](Self::animate).
///
/// The look of a drawing may be improved between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Drawing {
    pub(super) size: Size,
    /// Holes or blocked squares.
    pub(super) barred: BTreeSet<Pos>,
    pub(super) clues: BTreeMap<Pos, u64>,
    pub(super) regions: Option<RegionQueens>,
    pub(super) pieces: Pieces,
    pub(super) title: Option<Title>,
    pub(super) theme: Theme,
    pub(super) numbering: Numbering,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pieces {
    Tour(Tour),
    Walk(Vec<Pos>),
    Queens(Vec<Pos>),
    Chess(Board),
}

impl Pieces {
    pub(super) fn squares(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        match self {
            Self::Tour(tour) => Box::new(tour.iter()),
            Self::Walk(squares) | Self::Queens(squares) => Box::new(squares.iter().copied()),
            Self::Chess(board) => Box::new(board.pieces().map(|(tile, _)| tile.to_pos())),
        }
    }

    pub(super) fn len(&self) -> u64 {
        match self {
            Self::Tour(tour) => tour.len(),
            Self::Walk(squares) | Self::Queens(squares) => squares.len() as u64,
            Self::Chess(board) => board.occupied().len() as u64,
        }
    }

    pub(super) const fn is_path(&self) -> bool {
        matches!(self, Self::Tour(_) | Self::Walk(_))
    }
}

impl Drawing {
    /// The most squares that a table may have, and the most pieces or steps in a picture.
    pub const MAX_SQUARES: u64 = 100_000_000;

    /// A tour. The squares that it leaves out are drawn as holes.
    ///
    /// # Errors
    ///
    /// It has holes, and its board is past [`MAX_SQUARES`](Self::MAX_SQUARES).
    pub fn tour(tour: &Tour) -> Result<Self, Error> {
        let mut drawing = Self::new(tour.size(), Pieces::Tour(tour.clone()));
        if tour.len() < drawing.area() {
            drawing.check_area()?;
            let steps = tour.to_grid()?;
            drawing.barred = tour.size().positions().filter(|&square| steps[square] == 0).collect();
        }
        Ok(drawing)
    }

    /// A tour puzzle with its holes, step numbers and the moves made so far.
    ///
    /// # Errors
    ///
    /// One of its squares is off the board.
    pub fn tour_puzzle(puzzle: &KnightsTour) -> Result<Self, Error> {
        let mut drawing = Self::new(puzzle.size, Pieces::Walk(Vec::new()));
        drawing.barred.clone_from(&puzzle.holes);
        let last = drawing.area().saturating_sub(puzzle.holes.len() as u64);
        drawing.clues = puzzle.clues.iter().copied().chain(puzzle.end.zip(Some(last))).collect();
        drawing.with_squares(puzzle.visited())
    }

    /// A placement of queens.
    pub fn placement(placement: &Placement) -> Self {
        Self::new(placement.size(), Pieces::Queens(placement.iter().collect()))
    }

    /// An N-Queens puzzle with its blocked squares and given queens.
    ///
    /// # Errors
    ///
    /// One of its squares is off the board.
    pub fn queens_puzzle(puzzle: &Queens) -> Result<Self, Error> {
        let mut drawing = Self::new(puzzle.size(), Pieces::Queens(Vec::new()));
        drawing.barred.clone_from(&puzzle.blocked);
        drawing.with_squares(&puzzle.given)
    }

    /// A Region Queens puzzle, with no queens yet.
    pub fn regions(puzzle: &RegionQueens) -> Self {
        let regions = Some(puzzle.clone());
        Self { regions, ..Self::new(puzzle.size(), Pieces::Queens(Vec::new())) }
    }

    /// A chess board.
    pub fn board(board: &Board) -> Self {
        Self::new(Size::square(8), Pieces::Chess(*board))
    }

    fn new(size: Size, pieces: Pieces) -> Self {
        Self {
            size,
            barred: BTreeSet::new(),
            clues: BTreeMap::new(),
            regions: None,
            pieces,
            title: None,
            theme: Theme::default(),
            numbering: Numbering::default(),
        }
    }

    /// The same board with the pieces on these squares instead: the knight's path from its start
    /// on a tour's board, and queens on any other. They need not obey the rules.
    ///
    /// # Errors
    ///
    /// A square is off the board, or there are more than [`MAX_SQUARES`](Self::MAX_SQUARES).
    pub fn with_squares(
        self,
        squares: impl IntoIterator<Item = impl Into<Pos>>,
    ) -> Result<Self, Error> {
        let most = Self::MAX_SQUARES as usize;
        let squares: Vec<Pos> = squares.into_iter().map(Into::into).take(most + 1).collect();
        at_most("the number of squares to draw", squares.len() as u64, Self::MAX_SQUARES)?;
        let mut marked = squares.iter().chain(&self.barred).chain(self.clues.keys());
        marked.try_for_each(|&square| on_board(square, self.size))?;
        Ok(self.with_checked_squares(squares))
    }

    pub(super) fn with_checked_squares(mut self, squares: Vec<Pos>) -> Self {
        self.pieces =
            if self.pieces.is_path() { Pieces::Walk(squares) } else { Pieces::Queens(squares) };
        self
    }

    /// Puts a line of text above the board. It stays text in every format: it cannot become
    /// markup, a spreadsheet formula or a terminal command. Control characters become spaces.
    pub fn title(mut self, title: impl AsRef<str>) -> Self {
        self.title = Title::new(title.as_ref());
        self
    }

    /// Sets the colours and the size of the squares.
    pub fn theme(mut self, theme: Theme) -> Self {
        self.theme = theme;
        self
    }

    /// Numbers the steps from 0 or from 1.
    pub fn numbering(mut self, numbering: Numbering) -> Self {
        self.numbering = numbering;
        self
    }

    /// The number drawn for the step that is `step` when counted from 1.
    pub(super) fn number_of(&self, step: u64) -> u64 {
        step.saturating_sub(1) + self.numbering.first()
    }

    pub(super) fn colour_of(&self, square: Pos) -> Rgb {
        if let Some(region) = self.regions.as_ref().and_then(|regions| regions.region_at(square)) {
            return Rgb::of_region(region);
        }
        let is_even = |row: usize, col: usize| row % 2 == col % 2;
        let is_light = match self.theme {
            Theme::Standard => {
                is_even(self.size.rows - 1 - square.row, self.size.cols - 1 - square.col)
            }
            Theme::Classroom => !is_even(square.row, square.col),
        };
        if is_light { self.theme.style().light } else { self.theme.style().dark }
    }

    pub(super) fn area(&self) -> u64 {
        (self.size.rows as u64).saturating_mul(self.size.cols as u64)
    }

    /// For the formats that write every square. A side of 0 counts as 1: its lines are written too.
    pub(super) fn check_area(&self) -> Result<(), Error> {
        let squares = self.area().max(self.size.rows as u64).max(self.size.cols as u64);
        at_most("the number of squares to draw", squares, Self::MAX_SQUARES)
    }

    /// For the formats that write only the pieces.
    pub(super) fn check_pieces(&self) -> Result<(), Error> {
        at_most("the number of squares to draw", self.pieces.len(), Self::MAX_SQUARES)
    }
}
