//! What a text turned out to hold.

use std::ops::RangeInclusive;
use std::sync::Arc;

use grid::{Pos, Size};

use crate::deduce::Marks;
use crate::notation::Numbering;
use crate::placement::QueensReport;
use crate::queens::Queens;
use crate::regions::RegionQueens;
use crate::tour::{KnightsTour, TourReport};

/// A tour that was read and checked.
pub type TourClaim = Claim<KnightsTour, TourReport>;

/// A placement of queens that was read and checked.
pub type PlacementClaim = Claim<Queens, QueensReport>;

/// A placement of queens in regions that was read and checked.
pub type RegionsClaim = Claim<RegionQueens, QueensReport>;

/// Somebody's answer to a puzzle `P`, with the report `R` on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Claim<P, R> {
    /// Shared, because a text may hold very many answers to one large puzzle.
    pub(super) puzzle: Arc<P>,
    pub(super) squares: Vec<Pos>,
    /// The step of each square, from 1, where they may be other than 1, 2, 3 and so on.
    pub(super) steps: Vec<u64>,
    pub(super) numbering: Numbering,
    pub(super) report: R,
    pub(super) fault_bytes: usize,
    pub(super) read_as: String,
    pub(super) line: usize,
    pub(super) passed_over: Arc<[RangeInclusive<usize>]>,
}

impl<P, R> Claim<P, R> {
    pub(super) fn new<F>(
        puzzle: Arc<P>,
        (report, squares): (R, Vec<Pos>),
        faults: fn(&R) -> &[F],
        read_as: String,
        line: usize,
    ) -> Self {
        let (fault_bytes, passed_over) = (size_of_val(faults(&report)), Arc::default());
        let (steps, numbering) = (Vec::new(), Numbering::FromOne);
        Self { puzzle, squares, steps, numbering, report, fault_bytes, read_as, line, passed_over }
    }

    pub(super) const fn is_valid(&self) -> bool {
        self.fault_bytes == 0
    }

    /// The verdict, with every fault.
    #[must_use]
    pub const fn report(&self) -> &R {
        &self.report
    }

    /// How the text was read, in words that follow "read as". The wording may change between
    /// releases.
    #[must_use]
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// The puzzle that the answer was checked against: the caller's, or the one the text shows.
    #[must_use]
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// A tour's squares in the order of their steps, or the queens row by row.
    ///
    /// Squares off the board are left out, and so is a closed tour's repeated start.
    #[must_use]
    pub fn squares(&self) -> &[Pos] {
        &self.squares
    }

    /// The line of the text on which the answer begins, from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The lines of the whole text, from 1, that were passed over as titles and remarks.
    #[must_use]
    pub fn passed_over(&self) -> &[RangeInclusive<usize>] {
        &self.passed_over
    }
}

impl TourClaim {
    /// The steps that are on the board, with the writer's gaps and repeats, but counted from 1.
    pub fn marks(&self) -> Marks {
        let steps = self.steps.iter().copied().chain(1..);
        Marks::new().numbers(self.squares.iter().copied().zip(steps))
    }

    /// Whether the writer counted the steps from 0 or from 1.
    #[must_use]
    pub const fn numbering(&self) -> Numbering {
        self.numbering
    }
}

impl<P> Claim<P, QueensReport> {
    /// The queens that are on the board.
    pub fn marks(&self) -> Marks {
        Marks::new().queens(self.squares.iter().copied())
    }
}

/// A puzzle `P` that was read.
///
/// As with any puzzle, its conditions are checked when it is asked a question.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Reading<P> {
    pub(super) puzzle: P,
    pub(super) read_as: String,
    pub(super) passed_over: Vec<RangeInclusive<usize>>,
    has_other_marks: bool,
}

impl<P> Reading<P> {
    pub(super) const fn new(puzzle: P, read_as: String, has_other_marks: bool) -> Self {
        Self { puzzle, read_as, passed_over: Vec::new(), has_other_marks }
    }

    /// The puzzle.
    #[must_use]
    pub const fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The puzzle, to add conditions to.
    #[must_use]
    pub fn into_puzzle(self) -> P {
        self.puzzle
    }

    /// How the text was read, in words that follow "read as". The wording may change between
    /// releases.
    #[must_use]
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// The lines, from 1, that were passed over as titles and remarks.
    #[must_use]
    pub fn passed_over(&self) -> &[RangeInclusive<usize>] {
        &self.passed_over
    }

    /// Whether the reader passed over lines, or had to tell what marks other than `.`, `#`, `S`
    /// and `Q` mean. If so, show the user [`read_as`](Self::read_as).
    #[must_use]
    pub const fn had_to_choose(&self) -> bool {
        self.has_other_marks || !self.passed_over.is_empty()
    }
}

/// "a 5x5 board", or "an 8x8 board".
pub(super) fn a_board(size: Size) -> String {
    let rows = size.rows.to_string();
    // Eight, eleven and eighteen start with a vowel, and so do their thousands.
    let is_teen = rows.len() % 3 == 2 && (rows.starts_with("11") || rows.starts_with("18"));
    format!("{} {size} board", if is_teen || rows.starts_with('8') { "an" } else { "a" })
}
