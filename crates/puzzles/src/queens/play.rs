//! Grading a completion, and advising its player.

use grid::{Pos, Size};
use rustc_hash::FxHashSet;

use super::attacks::AttackedLines;
use super::puzzle::Queens;
use super::rules::Rules;
use super::unordered;
use crate::control::{Control, Meter, Pacer, bytes_of_table};
use crate::deduce::{self, Advice, Attacks, Grade, Marks, Mistake, Playable};
use crate::deduce::{UnitBoard, UnitPuzzle, UnitSetup, solutions_as_marks};
use crate::error::{Error, Stop};
use crate::geometry::Turn;
use crate::notation::{Claimed, Notation};

impl Queens {
    /// How hard the puzzle is for a person.
    ///
    /// ```
    /// use puzzles::{Error, Level, Queens};
    ///
    /// assert_eq!(Queens::new(6).place([(0, 1)]).grade()?.level(), Level::Expert);
    /// assert_eq!(Queens::new(6).grade(), Err(Error::SeveralSolutions));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] if there is no solution, and [`Error::SeveralSolutions`] if there is
    ///   more than one.
    /// - Otherwise as for [`solve`](Self::solve). No rule of reasoning covers
    ///   [`fundamental`](Self::fundamental) solutions, so those are bad input.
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
    /// Time and memory grow with the square of the number of rows that lack a queen.
    ///
    /// ```
    /// use puzzles::{Advice, Marks, Queens};
    ///
    /// let puzzle = Queens::new(6).place([(0, 1)]);
    /// let advice = puzzle.advise(&Marks::new().queens([(2, 3)]))?;
    /// let Advice::Mistakes(mistakes) = advice else { panic!("they share a diagonal") };
    /// assert_eq!(mistakes[0].to_string(), "the queens on b6 and d4 attack each other");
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
        self.validate_with(&mut meter.pacer())?;
        if self.fundamental {
            return Err(Error::Conflict {
                first: "fundamental solutions",
                second: "grades or advice",
            });
        }
        Ok(meter)
    }

    const fn units(&self) -> UnitPuzzle<'_> {
        UnitPuzzle { size: self.size(), regions: None, given: &self.given, blocked: &self.blocked }
    }
}

impl Attacks for Rules {
    #[inline]
    fn join(&self, one: Pos, other: Pos) -> bool {
        if self.are_classic() {
            return one.row.abs_diff(other.row) == one.col.abs_diff(other.col);
        }
        self.attacks(one, other)
    }

    /// One square straight ahead and two along diagonals, and perhaps two by a leap.
    fn most_in_unit(&self) -> usize {
        if self.leaper.is_some() { 5 } else { 3 }
    }

    fn turn(&self) -> Option<Turn> {
        self.turn
    }
}

/// The board with these `queens`, which keep the `rules`.
pub(super) fn board_with(
    rules: Rules,
    queens: &[Pos],
    is_barred: impl Fn(Pos) -> bool,
    pacer: &mut Pacer,
) -> Result<UnitBoard<Rules>, Stop> {
    let mut lines = AttackedLines::none(rules.n, pacer)?;
    queens.iter().for_each(|&queen| lines.toggle(queen));
    let leaps = rules.leaper.map_or(0, |leaper| leaper.jumps().count() * queens.len());
    let _booking = pacer.memory().book(bytes_of_table::<Pos>(leaps))?;
    let leapt_to: FxHashSet<Pos> = queens.iter().flat_map(|&queen| rules.leaps(queen)).collect();
    let is_open = |square| {
        !(lines.on_diagonal(square)
            || rules.is_toroidal && lines.on_wrapped_diagonal(square)
            || leapt_to.contains(&square)
            || is_barred(square))
    };
    let setup = UnitSetup { size: rules.size(), regions: None, queens, attacks: rules };
    UnitBoard::new(setup, is_open, pacer)
}

impl Playable for Queens {
    type Board = UnitBoard<Rules>;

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
        let (first, mut search) = unordered::first(&marked, &mut pacer)?;
        let others = std::iter::from_fn(|| search.next(&mut pacer).transpose());
        solutions_as_marks([Ok(first)].into_iter().chain(others), most)
    }

    fn board(&self, marks: &Marks, pacer: &mut Pacer) -> Result<Self::Board, Error> {
        let units = self.units();
        Ok(board_with(self.rules(), &units.queens(marks), |at| units.is_barred(at, marks), pacer)?)
    }
}
