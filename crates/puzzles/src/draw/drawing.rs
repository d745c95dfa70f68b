//! What is to be drawn, whatever the format.

use std::collections::{BTreeMap, BTreeSet};

use chess_core::{Board, PieceKind};
use grid::{Pos, Size};

use super::colour::Rgb;
use super::theme::{Show, Theme};
use super::title::Title;
use crate::deduce::Marks;
use crate::error::{Error, at_most, on_board};
use crate::geometry::Leapers;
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
    /// A piece on one of these squares was given by the puzzle.
    pub(super) given: BTreeSet<Pos>,
    pub(super) regions: Option<RegionQueens>,
    pub(super) pieces: Pieces,
    /// What the pieces, or the head of the path, look like.
    pub(super) figure: PieceKind,
    pub(super) marks: Marks,
    pub(super) emphasis: BTreeSet<(Emphasis, Pos)>,
    pub(super) title: Option<Title>,
    pub(super) caption: Option<Title>,
    pub(super) theme: Theme,
    /// `None` leaves it to the theme.
    pub(super) show: Option<Show>,
    pub(super) numbering: Numbering,
}

/// Why a square stands out. The last of these matters most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Emphasis {
    Reason,
    Result,
    Fault,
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
        drawing.figure = tour.leaps().iter().copied().collect::<Leapers>().figure();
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
        drawing.figure = puzzle.leapers.figure();
        drawing.barred.clone_from(&puzzle.holes);
        let last = drawing.area().saturating_sub(puzzle.holes.len() as u64);
        drawing.clues = puzzle.clues.iter().copied().chain(puzzle.end.zip(Some(last))).collect();
        // Among given numbers, a start is one of them.
        if !puzzle.clues.is_empty() {
            drawing.clues.extend(puzzle.start.zip(Some(1)));
        }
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
        let mut drawing = Self::empty(puzzle.size());
        drawing.barred.clone_from(&puzzle.blocked);
        drawing.given.clone_from(&puzzle.given);
        drawing.with_squares(&puzzle.given)
    }

    /// A Region Queens puzzle, with those of its blocked squares and given queens that are on its
    /// board.
    pub fn regions(puzzle: &RegionQueens) -> Self {
        let on_board = |squares: &BTreeSet<Pos>| -> BTreeSet<Pos> {
            squares.iter().copied().filter(|&square| puzzle.size().contains(square)).collect()
        };
        let (given, barred) = (on_board(&puzzle.given), on_board(&puzzle.blocked));
        let queens = Self::new(puzzle.size(), Pieces::Queens(given.iter().copied().collect()));
        Self { regions: Some(puzzle.clone()), given, barred, ..queens }
    }

    /// A chess board.
    pub fn board(board: &Board) -> Self {
        Self::new(Size::square(8), Pieces::Chess(*board))
    }

    pub(super) fn empty(size: Size) -> Self {
        Self::new(size, Pieces::Queens(Vec::new()))
    }

    pub(super) fn new(size: Size, pieces: Pieces) -> Self {
        Self {
            size,
            barred: BTreeSet::new(),
            clues: BTreeMap::new(),
            given: BTreeSet::new(),
            regions: None,
            figure: if pieces.is_path() { PieceKind::Knight } else { PieceKind::Queen },
            pieces,
            marks: Marks::new(),
            emphasis: BTreeSet::new(),
            title: None,
            caption: None,
            theme: Theme::default(),
            show: None,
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

    /// A [tour puzzle](Self::tour_puzzle) with this tour on it, so that its given numbers stand out.
    ///
    /// # Errors
    ///
    /// The drawing is not of a tour's board of that size.
    pub fn with_tour(self, tour: &Tour) -> Result<Self, Error> {
        if !self.pieces.is_path() || tour.size() != self.size {
            return Err(Error::Conflict { first: "a tour", second: "another puzzle's board" });
        }
        Ok(Self { pieces: Pieces::Tour(tour.clone()), ..self })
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

    /// Puts a sentence below the board, on as many lines as it needs. It stays text, as a
    /// [`title`](Self::title) does.
    pub fn caption(mut self, caption: impl AsRef<str>) -> Self {
        self.caption = Title::new(caption.as_ref());
        self
    }

    /// Chooses what a picture shows of a tour, in place of the theme's choice. Past 64 squares a
    /// side it is always the path.
    pub fn show(mut self, show: Show) -> Self {
        self.show = Some(show);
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

    pub(super) fn region_at(&self, square: Pos) -> Option<usize> {
        self.regions.as_ref()?.region_at(square)
    }

    /// The letter of each square's region, row by row, or nothing.
    pub(super) fn letters(&self) -> Vec<char> {
        let letters = self.regions.as_ref().map(ToString::to_string).unwrap_or_default();
        letters.lines().flat_map(str::chars).collect()
    }

    pub(super) fn is_light(&self, square: Pos) -> bool {
        let is_even = |row: usize, col: usize| row % 2 == col % 2;
        if self.theme == Theme::Classroom {
            return !is_even(square.row, square.col);
        }
        is_even(self.size.rows - 1 - square.row, self.size.cols - 1 - square.col)
    }

    pub(super) fn colour_of(&self, square: Pos) -> Rgb {
        match self.region_at(square) {
            Some(region) if self.theme != Theme::Print => Rgb::of_region(region),
            _ if self.is_light(square) => self.theme.style().light,
            _ => self.theme.style().dark,
        }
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
