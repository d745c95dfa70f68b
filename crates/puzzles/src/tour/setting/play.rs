//! Grades and advice for a tour with step numbers.

use grid::Size;

use super::clashes::clashes;
use crate::control::{Control, Meter, Pacer};
use crate::deduce::{self, Advice, Grade, Marks, Mistake, NumberBoard, Playable, Wording};
use crate::error::{Error, Reason};
use crate::tour::conditions::Conditions;
use crate::tour::path::Tour;
use crate::tour::puzzle::KnightsTour;
use crate::tour::reasoning::{NumberedBoard, why_none};
use crate::tour::uniqueness::first_tours;

impl KnightsTour {
    /// How hard it is for a person to fill in the missing step numbers.
    ///
    /// | Level | Its hardest step |
    /// |---|---|
    /// | Easy | A number fits only one square, or a square only one number, judged by the numbers before and after it |
    /// | Medium | That holds after one look at the ways in and out of one square |
    /// | Hard | It holds after a look at all the routes between two numbers, or after several looks |
    /// | Expert | Suppose a number, and follow these rules to a contradiction |
    ///
    /// ```
    /// use puzzles::{KnightsTour, Level};
    ///
    /// let puzzle = KnightsTour::new((6, 6)).generator().level(Level::Medium).generate()?;
    /// assert_eq!(puzzle.grade()?.level(), Level::Medium);
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] if there is no tour, and [`Error::SeveralSolutions`] if the squares
    ///   can be numbered in more than one way.
    /// - Bad input as for [`solve`](Self::solve); more free squares than
    ///   [`MAX_REASONED_SQUARES`](Self::MAX_REASONED_SQUARES); and
    ///   [`symmetric`](Self::symmetric) or [`fundamental`](Self::fundamental) tours.
    pub fn grade(&self) -> Result<Grade, Error> {
        self.grade_with(&Control::new())
    }

    /// [`grade`](Self::grade), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// Those of `grade`, and [`Error::Stopped`] at a limit or a cancel.
    pub fn grade_with(&self, control: &Control) -> Result<Grade, Error> {
        let meter = Meter::start(control)?;
        deduce::grade(&Game::of(self, "a grade")?, &meter)
    }

    /// What to tell a player who has written in these numbers: their mistakes, or else the easiest
    /// number to work out next.
    ///
    /// The start, the end, the moves given to [`after`](Self::after) and the clues are all part of
    /// the puzzle. For a game that is played move by move, see [`hint`](Self::hint).
    ///
    /// ```
    /// use puzzles::{Advice, KnightsTour, Marks};
    ///
    /// let numbrix = KnightsTour::new((3, 3)).leaper((0, 1));
    /// let numbrix = numbrix.clues([((0, 0), 1), ((0, 2), 3), ((1, 1), 9)]);
    /// let Advice::Next(next) = numbrix.advise(&Marks::new())? else { unreachable!() };
    /// assert_eq!(
    ///     next.to_string(),
    ///     "2 fits only b3: no other empty square is one move from 1 and one move from 3"
    /// );
    /// let slip = Marks::new().numbers([((1, 0), 2)]);
    /// let Advice::Mistakes(found) = numbrix.advise(&slip)? else { unreachable!() };
    /// assert_eq!(found[0].to_string(), "3 on c3 is not one move from 2 on a2");
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] if the puzzle has no tour even without the marks.
    /// - Bad input as for [`grade`](Self::grade), a mark off the board, and any queen or cross.
    pub fn advise(&self, marks: &Marks) -> Result<Advice, Error> {
        self.advise_with(marks, &Control::new())
    }

    /// [`advise`](Self::advise), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// Those of `advise`, and [`Error::Stopped`] at a limit or a cancel.
    pub fn advise_with(&self, marks: &Marks, control: &Control) -> Result<Advice, Error> {
        let meter = Meter::start(control)?;
        deduce::advise(&Game::of(self, "advice")?, marks, &meter)
    }

    /// All the [advice](Self::advise) that a player would get by following it: each deduction in
    /// turn, and last the first advice that is no deduction.
    ///
    /// # Errors
    ///
    /// As [`advise`](Self::advise).
    pub fn explain(&self, marks: &Marks) -> Result<Vec<Advice>, Error> {
        self.explain_with(marks, &Control::new())
    }

    /// [`explain`](Self::explain), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// Those of `explain`, and [`Error::Stopped`] at a limit or a cancel.
    pub fn explain_with(&self, marks: &Marks, control: &Control) -> Result<Vec<Advice>, Error> {
        let meter = Meter::start(control)?;
        deduce::explain(&Game::of(self, "advice")?, marks, &meter)
    }
}

/// A puzzle that the rules can take.
#[derive(Debug)]
pub(super) struct Game(pub(super) Conditions);

impl Game {
    /// `task` says in words what it is wanted for.
    pub(super) fn of(puzzle: &KnightsTour, task: &'static str) -> Result<Self, Error> {
        let conditions = Conditions::of(puzzle)?;
        conditions.refuse_symmetry(task)?;
        NumberedBoard::check_size(&conditions)?;
        Ok(Self(Conditions { seed: None, ..conditions }))
    }

    /// The marks must have no clash.
    fn with(&self, marks: &Marks) -> Conditions {
        let mut marked = self.0.clone();
        marked.pinned.extend(marks.numbered_squares().map(|(square, step)| (step, square)));
        marked
    }
}

impl Playable for Game {
    type Board = NumberBoard;

    fn size(&self) -> Size {
        self.0.size
    }

    fn clashes(&self, marks: &Marks, pacer: &mut Pacer) -> Result<Vec<Mistake>, Error> {
        if marks.numbered_squares().len() < marks.len() {
            return Err(Error::Conflict { first: "a tour", second: "queens or crosses as marks" });
        }
        pacer.spend(marks.len() as u64)?;
        Ok(clashes(&self.0, marks))
    }

    fn solutions(&self, marks: &Marks, most: usize, meter: &Meter) -> Result<Vec<Marks>, Error> {
        let marked = self.with(marks);
        let mut tours = first_tours(&marked, most, meter)?;
        match &tours[..] {
            [] if marks.is_empty() => return Err(why_none(&marked, meter)),
            [] => return Err(Reason::Exhausted.into()),
            // One cycle can be numbered in either direction.
            [cycle] if marked.wants_cycles() && most > 1 => tours.push(cycle.clone().reversed()),
            _ => {}
        }
        Ok(tours.iter().map(|tour: &Tour| Marks::new().numbers(tour.iter().zip(1..))).collect())
    }

    fn board(&self, marks: &Marks, pacer: &mut Pacer) -> Result<NumberBoard, Error> {
        let marked = self.with(marks);
        let board = NumberedBoard::new(&marked, pacer)?;
        let wording = Wording { size: marked.size, squares: board.squares().to_vec() };
        Ok(board.network.board(&board.given(&marked), wording, pacer)?)
    }
}
