//! The way in.

use grid::Size;

use super::error::{ReadError, Result};
use super::form::Form;
use super::options::{self, Options};
use super::results::{PlacementClaim, Reading, RegionsClaim, TourClaim};
use super::text::{Content, Page};
use super::{answers, puzzles};
use crate::control::Control;
use crate::error::Error;
use crate::geometry::Leaper;
use crate::queens::Queens;
use crate::regions::RegionQueens;
use crate::tour::KnightsTour;

/// Reads answers and puzzles from UTF-8, UTF-16 or Windows-1252 text.
///
/// Time and memory grow in step with the text, apart from sorting. Each method has a `_with` twin
/// that keeps to limits, and fails with [`Error::Stopped`](crate::Error::Stopped) inside
/// [`ReadError::Puzzle`]. The [module's page](crate::read) has examples.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Reader {
    options: Options,
}

impl Reader {
    /// The longest text, 64 MiB. A longer one is refused unread.
    pub const MAX_BYTES: usize = options::MAX_BYTES;
    /// The most numbers, names and marks in one text.
    pub const MAX_CELLS: usize = options::MAX_CELLS;
    /// The most answers in one text.
    pub const MAX_CLAIMS: usize = options::MAX_CLAIMS;

    /// A reader that works everything out from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers are for a board of this size.
    ///
    /// Without it, a table is its own board, and a list gets the smallest that holds its squares.
    pub fn size(mut self, size: impl Into<Size>) -> Self {
        self.options.size = Some(size.into());
        self
    }

    /// Tours, and tour puzzles, are for this piece.
    pub fn leaper(mut self, leaper: impl Into<Leaper>) -> Self {
        self.options.leapers = Some(leaper.into().into());
        self
    }

    /// Tours, and tour puzzles, are for the piece that may move as any of these leapers.
    pub fn leapers(mut self, leapers: impl IntoIterator<Item = impl Into<Leaper>>) -> Self {
        self.options.leapers = Some(leapers.into_iter().map(Into::into).collect());
        self
    }

    /// Reads in this form, with no guessing.
    ///
    /// Forms add up, so one may settle a board and another its answers. Of two that settle the
    /// same question the later counts, and one that is for another kind of text changes nothing.
    pub fn form(mut self, form: Form) -> Self {
        self.options.forms.push(form);
        self
    }

    /// Reads and checks every tour in `text`, each on the board that it shows. There is at least
    /// one.
    ///
    /// # Errors
    ///
    /// The text is too large, has no tour, is malformed or is ambiguous. A wrong tour is no
    /// error: its [report](TourClaim::report) has the faults.
    pub fn tours(&self, text: impl AsRef<[u8]>) -> Result<Vec<TourClaim>, ReadError> {
        self.tours_with(text, &unlimited())
    }

    /// [`tours`](Self::tours) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn tours_with(
        &self,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Vec<TourClaim>, ReadError> {
        answers::tours(&self.open(text, Content::Tours, control)?, None)
    }

    /// As [`tours`](Self::tours), but the board, holes, piece and conditions are those of `puzzle`.
    ///
    /// # Errors
    ///
    /// As for [`tours`](Self::tours), or the puzzle itself is at fault.
    pub fn tours_of(
        &self,
        puzzle: &KnightsTour,
        text: impl AsRef<[u8]>,
    ) -> Result<Vec<TourClaim>, ReadError> {
        self.tours_of_with(puzzle, text, &unlimited())
    }

    /// [`tours_of`](Self::tours_of) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn tours_of_with(
        &self,
        puzzle: &KnightsTour,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Vec<TourClaim>, ReadError> {
        let reader =
            self.clone().size(puzzle.size).leapers(puzzle.leapers.as_slice().iter().copied());
        answers::tours(&reader.open(text, Content::Tours, control)?, Some(puzzle.clone()))
    }

    /// Reads and checks every placement of queens in `text`. There is at least one.
    ///
    /// # Errors
    ///
    /// The text is too large, has no placement, is malformed or is ambiguous. A wrong placement
    /// is no error: its [report](PlacementClaim::report) has the faults.
    ///
    /// ```
    /// let claims = puzzles::read::Reader::new().placements("[2, 4, 1, 3]\n[1, 3, 4, 2]")?;
    /// assert!(claims[0].report().is_valid());
    /// assert_eq!(
    ///     claims[1].report().faults()[0].to_string(),
    ///     "(2,3) and (3,4) attack each other along a diagonal",
    /// );
    /// # Ok::<(), puzzles::read::ReadError>(())
    /// ```
    pub fn placements(&self, text: impl AsRef<[u8]>) -> Result<Vec<PlacementClaim>, ReadError> {
        self.placements_with(text, &unlimited())
    }

    /// [`placements`](Self::placements) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn placements_with(
        &self,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Vec<PlacementClaim>, ReadError> {
        let page = self.open(text, Content::Placements, control)?;
        if self.options.size.is_some_and(|size| !size.is_square()) {
            let second = "a size that is not square";
            return Err(Error::Conflict { first: "queens", second }.into());
        }
        answers::placements(&page, self.options.size.map(|size| Queens::new(size.rows)))
    }

    /// As [`placements`](Self::placements), but the board, given queens and blocked squares are
    /// those of `puzzle`.
    ///
    /// # Errors
    ///
    /// As for [`placements`](Self::placements), or the puzzle itself is at fault.
    pub fn placements_of(
        &self,
        puzzle: &Queens,
        text: impl AsRef<[u8]>,
    ) -> Result<Vec<PlacementClaim>, ReadError> {
        self.placements_of_with(puzzle, text, &unlimited())
    }

    /// [`placements_of`](Self::placements_of) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn placements_of_with(
        &self,
        puzzle: &Queens,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Vec<PlacementClaim>, ReadError> {
        let page = self.clone().size(puzzle.size()).open(text, Content::Placements, control)?;
        answers::placements(&page, Some(puzzle.clone()))
    }

    /// Reads and checks every answer to a region puzzle in `text`, in any shape of a placement.
    ///
    /// With no `puzzle`, each answer must be JSON that has its own `regions`.
    ///
    /// # Errors
    ///
    /// As for [`placements`](Self::placements), or an answer has no puzzle, or that is at fault.
    pub fn region_placements(
        &self,
        puzzle: Option<&RegionQueens>,
        text: impl AsRef<[u8]>,
    ) -> Result<Vec<RegionsClaim>, ReadError> {
        self.region_placements_with(puzzle, text, &unlimited())
    }

    /// [`region_placements`](Self::region_placements) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn region_placements_with(
        &self,
        puzzle: Option<&RegionQueens>,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Vec<RegionsClaim>, ReadError> {
        let options = Options { size: puzzle.map(RegionQueens::size), ..self.options.clone() };
        answers::placements(
            &Page::open(text, Content::Placements, options, control)?,
            puzzle.cloned(),
        )
    }

    /// Reads a board to tour, one character a square: `.` free, `#` a hole, `S` the start, or
    /// other people's marks.
    ///
    /// # Errors
    ///
    /// The text is too large, has no board or several, is malformed or is ambiguous.
    pub fn tour_board(&self, text: impl AsRef<[u8]>) -> Result<Reading<KnightsTour>, ReadError> {
        self.tour_board_with(text, &unlimited())
    }

    /// [`tour_board`](Self::tour_board) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn tour_board_with(
        &self,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Reading<KnightsTour>, ReadError> {
        self.read_puzzle(text, control, puzzles::tour_board)
    }

    /// Reads a table in which some squares have their step number, and the rest `0` or a mark.
    ///
    /// # Errors
    ///
    /// As for [`tour_board`](Self::tour_board).
    pub fn tour_clues(&self, text: impl AsRef<[u8]>) -> Result<Reading<KnightsTour>, ReadError> {
        self.tour_clues_with(text, &unlimited())
    }

    /// [`tour_clues`](Self::tour_clues) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn tour_clues_with(
        &self,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Reading<KnightsTour>, ReadError> {
        self.read_puzzle(text, control, puzzles::tour_clues)
    }

    /// Reads a queens puzzle: a board with `.` free, `#` blocked and `Q` given, FEN, JSON with
    /// `n` and `given` or `blocked`, or the parameters of CSPLib's problems 079 and 080.
    ///
    /// # Errors
    ///
    /// As for [`tour_board`](Self::tour_board), or the board is not square.
    pub fn queens_board(&self, text: impl AsRef<[u8]>) -> Result<Reading<Queens>, ReadError> {
        self.queens_board_with(text, &unlimited())
    }

    /// [`queens_board`](Self::queens_board) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn queens_board_with(
        &self,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Reading<Queens>, ReadError> {
        self.read_puzzle(text, control, puzzles::queens_board)
    }

    /// Reads a region puzzle, with a letter, number or word for each square's region.
    ///
    /// # Errors
    ///
    /// The text is too large, has no board, or its regions do not make a puzzle.
    pub fn regions(&self, text: impl AsRef<[u8]>) -> Result<Reading<RegionQueens>, ReadError> {
        self.regions_with(text, &unlimited())
    }

    /// [`regions`](Self::regions) within limits.
    ///
    /// # Errors
    ///
    /// The same, or a limit is reached.
    pub fn regions_with(
        &self,
        text: impl AsRef<[u8]>,
        control: &Control,
    ) -> Result<Reading<RegionQueens>, ReadError> {
        self.read_puzzle(text, control, puzzles::regions)
    }

    fn open(&self, text: impl AsRef<[u8]>, content: Content, control: &Control) -> Result<Page> {
        Page::open(text, content, self.options.clone(), control)
    }

    fn read_puzzle<P>(
        &self,
        text: impl AsRef<[u8]>,
        control: &Control,
        read: fn(&Page) -> Result<Reading<P>>,
    ) -> Result<Reading<P>> {
        let page = self.open(text, Content::Puzzle, control)?;
        // A puzzle has no verdict to show that it lacks no row.
        let (mut reading, passed_over) = page.close(read(&page), false)?;
        reading.passed_over = passed_over;
        Ok(reading)
    }
}

fn unlimited() -> Control {
    Control::new().memory_limit(u64::MAX)
}
