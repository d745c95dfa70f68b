//! Drawing a game in progress.

use std::collections::BTreeSet;

use grid::Pos;

use super::drawing::{Drawing, Emphasis, Pieces};
use crate::deduce::{Advice, Deduction, Marks, Mistake};
use crate::error::{Error, on_board};
use crate::tour::Hint;

impl Drawing {
    /// Adds a player's queens, crosses and numbers. They look different from what the puzzle gives.
    ///
    /// # Errors
    ///
    /// A mark is off the board.
    ///
    /// ```
    /// use puzzles::draw::{Drawing, Format};
    /// use puzzles::{Marks, Queens};
    ///
    /// let marks = Marks::new().queens([(1, 3)]).crosses([(2, 2)]);
    /// let game = Drawing::queens_puzzle(&Queens::new(4).place([(0, 1)]))?.with_marks(&marks)?;
    /// assert_eq!(game.render(Format::Text)?.to_string(), ". Q . .\n. . . Q\n. . x .\n. . . .\n");
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn with_marks(mut self, marks: &Marks) -> Result<Self, Error> {
        marks.refuse_off_board(self.size)?;
        self.add_marks(marks);
        Ok(self)
    }

    /// Shows what a puzzle's `advise` said: the next [deduction](Self::with_deduction), the
    /// mistakes as [faults](Self::with_faults), or a box on each square where two solutions differ.
    ///
    /// # Errors
    ///
    /// A square is off the board.
    pub fn with_advice(self, advice: &Advice) -> Result<Self, Error> {
        match advice {
            Advice::Next(deduction) => self.with_deduction(deduction),
            Advice::Mistakes(mistakes) => {
                self.with_faults(mistakes.iter().flat_map(Mistake::squares).copied())
            }
            Advice::Several(first, second) => {
                let queens = first.queens.symmetric_difference(&second.queens);
                let numbers = first.numbers.symmetric_difference(&second.numbers);
                let squares = queens.chain(numbers.map(|(square, _)| square));
                self.emphasise(Emphasis::Reason, squares.copied())
            }
            Advice::Solved => Ok(self),
        }
    }

    /// Adds a deduction's marks, each in a ring, and boxes the other squares that it rests on. To print
    /// its sentence too, make that the [`caption`](Self::caption).
    ///
    /// # Errors
    ///
    /// A square is off the board.
    pub fn with_deduction(self, deduction: &Deduction) -> Result<Self, Error> {
        let numbered = deduction.numbers().iter().map(|(square, _)| square);
        let results = deduction.queens().iter().chain(deduction.crosses()).chain(numbered);
        let results: BTreeSet<Pos> = results.copied().collect();
        let reasons = deduction.because().iter().filter(|square| !results.contains(square));
        let mut drawing = self
            .emphasise(Emphasis::Reason, reasons.copied())?
            .emphasise(Emphasis::Result, results.into_iter())?;
        drawing.marks.apply(deduction);
        Ok(drawing)
    }

    /// Marks these squares as wrong, such as those of a [`Mistake`] or of a report's faults.
    ///
    /// # Errors
    ///
    /// A square is off the board.
    pub fn with_faults(
        self,
        squares: impl IntoIterator<Item = impl Into<Pos>>,
    ) -> Result<Self, Error> {
        self.emphasise(Emphasis::Fault, squares.into_iter().map(Into::into))
    }

    /// Rings the square to play next, or marks the moves to take back as faults.
    ///
    /// # Errors
    ///
    /// The square is off the board.
    pub fn with_hint(self, hint: Hint) -> Result<Self, Error> {
        match (hint, &self.pieces) {
            (Hint::Play(square), _) => self.emphasise(Emphasis::Result, [square].into_iter()),
            (Hint::Lost { undo }, Pieces::Walk(path)) => {
                let lost = path[path.len().saturating_sub(undo)..].to_vec();
                self.with_faults(lost)
            }
            (Hint::Lost { .. } | Hint::Done, _) => Ok(self),
        }
    }

    pub(super) fn add_marks(&mut self, marks: &Marks) {
        self.marks.queens.extend(&marks.queens);
        self.marks.crosses.extend(&marks.crosses);
        self.marks.numbers.extend(&marks.numbers);
    }

    fn emphasise(
        mut self,
        kind: Emphasis,
        squares: impl Iterator<Item = Pos>,
    ) -> Result<Self, Error> {
        for square in squares {
            on_board(square, self.size)?;
            self.emphasis.insert((kind, square));
        }
        Ok(self)
    }
}
