//! Grading a region puzzle, and advising its player.

use grid::{Pos, Size};

use super::puzzle::RegionQueens;
use super::search::RegionSearch;
use crate::control::{Control, Meter, Pacer};
use crate::deduce::{self, Advice, Attacks, Grade, Marks, Mistake, Playable};
use crate::deduce::{UnitBoard, UnitPuzzle, UnitSetup, solutions_as_marks};
use crate::error::Error;
use crate::notation::{Claimed, Notation};
use crate::placement::TryPlacements;

impl RegionQueens {
    /// How hard the puzzle is for a person.
    ///
    /// ```
    /// use puzzles::{Grid, Level, RegionQueens};
    ///
    /// let letters = Grid::from_rows(["AABB", "ACBB", "CCDD", "CDDA"].map(str::chars))?;
    /// assert_eq!(RegionQueens::new(&letters)?.grade()?.level(), Level::Easy);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] if there is no solution, and [`Error::SeveralSolutions`] if there is
    ///   more than one.
    /// - Otherwise as for [`solve`](Self::solve).
    pub fn grade(&self) -> Result<Grade, Error> {
        self.grade_with(&Control::new())
    }

    /// [`grade`](Self::grade), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// As for [`grade`](Self::grade), and [`Error::Stopped`] at a limit.
    pub fn grade_with(&self, control: &Control) -> Result<Grade, Error> {
        deduce::grade(self, &self.begin_play(control)?)
    }

    /// What to tell a player who has made these `marks`: their mistakes, or else the easiest thing
    /// to work out next. If the puzzle has one solution, following the advice always finishes it.
    ///
    /// ```
    /// use puzzles::{Advice, Marks, RegionQueens};
    ///
    /// let puzzle = RegionQueens::generator(8).generate()?;
    /// let mut marks = Marks::new();
    /// while let Advice::Next(deduction) = puzzle.advise(&marks)? {
    ///     println!("{deduction}");
    ///     marks.apply(&deduction);
    /// }
    /// assert!(marks.queen_squares().eq(&puzzle.solve()?));
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] if the puzzle has no solution, whatever the marks.
    /// - Bad input: a mark off the board, a step number, or as for [`grade`](Self::grade).
    pub fn advise(&self, marks: &Marks) -> Result<Advice, Error> {
        self.advise_with(marks, &Control::new())
    }

    /// [`advise`](Self::advise), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// As for [`advise`](Self::advise), and [`Error::Stopped`] at a limit.
    pub fn advise_with(&self, marks: &Marks, control: &Control) -> Result<Advice, Error> {
        deduce::advise(self, marks, &self.begin_play(control)?)
    }

    /// All the [advice](Self::advise) from these `marks` on, for a player who follows it. Each
    /// item is an [`Advice::Next`], except the last.
    ///
    /// # Errors
    ///
    /// As for [`advise`](Self::advise).
    pub fn explain(&self, marks: &Marks) -> Result<Vec<Advice>, Error> {
        self.explain_with(marks, &Control::new())
    }

    /// [`explain`](Self::explain), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// As for [`advise`](Self::advise), and [`Error::Stopped`] at a limit.
    pub fn explain_with(&self, marks: &Marks, control: &Control) -> Result<Vec<Advice>, Error> {
        deduce::explain(self, marks, &self.begin_play(control)?)
    }

    fn begin_play(&self, control: &Control) -> Result<Meter, Error> {
        let meter = Meter::start(control)?;
        self.validate()?;
        Ok(meter)
    }

    const fn units(&self) -> UnitPuzzle<'_> {
        let Self { regions, given, blocked } = self;
        UnitPuzzle { size: regions.size(), regions: Some(regions), given, blocked }
    }
}

/// Queens in different units attack each other only if they touch.
#[derive(Debug)]
pub(crate) struct Touching;

impl Attacks for Touching {
    #[inline]
    fn join(&self, one: Pos, other: Pos) -> bool {
        one.row.abs_diff(other.row) | one.col.abs_diff(other.col) <= 1
    }

    /// A queen's own region may hold any part of another unit.
    fn most_in_unit(&self) -> usize {
        usize::MAX
    }
}

impl Playable for RegionQueens {
    type Board = UnitBoard<Touching>;

    fn size(&self) -> Size {
        self.size()
    }

    fn clashes(&self, marks: &Marks, pacer: &mut Pacer) -> Result<Vec<Mistake>, Error> {
        let (size, queens) = (self.size(), self.units().queens(marks).into_iter().map(Claimed::On));
        let (report, _) = self.check_claim(size, queens, Notation::Names(size), pacer.meter())?;
        self.units().clashes(marks, &report)
    }

    fn solutions(&self, marks: &Marks, most: usize, meter: &Meter) -> Result<Vec<Marks>, Error> {
        let marked = self.clone().place(&marks.queens).block(&marks.crosses);
        let mut pacer = meter.pacer();
        let search = RegionSearch::new(&marked, &mut pacer)?;
        solutions_as_marks(TryPlacements::new(search, pacer), most)
    }

    fn board(&self, marks: &Marks, pacer: &mut Pacer) -> Result<Self::Board, Error> {
        let (units, attacks) = (self.units(), Touching);
        let queens = &units.queens(marks);
        let is_open = |square| {
            !units.is_barred(square, marks) && !queens.iter().any(|&at| Touching.join(at, square))
        };
        let setup = UnitSetup { size: units.size, regions: units.regions, queens, attacks };
        Ok(UnitBoard::new(setup, is_open, pacer)?)
    }
}
