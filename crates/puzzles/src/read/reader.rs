//! The way in.

use grid::Size;

use super::error::ReadError;
use super::form::Form;
use super::options::{self, Options};
use super::results::{PlacementClaim, Reading, TourClaim};
use super::text::{Content, Page};
use super::{answers, puzzles};
use crate::control::Control;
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
        self.options.leaper = Some(leaper.into());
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
        answers::tours(&Page::open(text, Content::Answers, control)?, &self.options, None)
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
        answers::tours(&Page::open(text, Content::Answers, control)?, &self.options, Some(puzzle))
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
        answers::placements(&Page::open(text, Content::Answers, control)?, &self.options, None)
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
        answers::placements(
            &Page::open(text, Content::Answers, control)?,
            &self.options,
            Some(puzzle),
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
        read_puzzle(text, control, |page| puzzles::tour_board(page, &self.options))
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
        read_puzzle(text, control, |page| puzzles::tour_clues(page, &self.options))
    }

    /// Reads a queens puzzle: a board with `.` free, `#` blocked and `Q` given, FEN, or the
    /// parameters of CSPLib's problems 079 and 080.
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
        read_puzzle(text, control, |page| puzzles::queens_board(page, &self.options))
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
        read_puzzle(text, control, puzzles::regions)
    }
}

fn unlimited() -> Control {
    Control::new().memory_limit(u64::MAX)
}

fn read_puzzle<P>(
    text: impl AsRef<[u8]>,
    control: &Control,
    read: impl FnOnce(&Page) -> Result<Reading<P>, ReadError>,
) -> Result<Reading<P>, ReadError> {
    let page = Page::open(text, Content::Puzzle, control)?;
    // A puzzle has no verdict to show that it lacks no row.
    let (mut reading, passed_over) = page.close(read(&page), |_| false)?;
    reading.passed_over = passed_over;
    Ok(reading)
}
