//! `puzzles check` as a picture: each answer as it was written, with its faults marked.

use std::fmt::Display;

use puzzles::draw::{Drawing, Sheet};
use puzzles::read::{Claim, TourClaim};
use puzzles::{
    Error, KnightsTour, Pos, Queens, QueensFault, QueensFaultKind, QueensReport, Size, TourFault,
    TourFaultKind,
};

use super::play::Game;
use crate::outcome::{Failure, Outcome};
use crate::output::Output;

/// How many faults a caption spells out.
const MOST_TOLD: usize = 3;

pub(super) trait Answer {
    /// The board that it is drawn on: its own, if that is not the puzzle's.
    fn size(&self) -> Size;

    /// The picture, and whether the answer is valid.
    fn marked(&self) -> Result<(Drawing, bool), Error>;
}

/// One picture, or a sheet with one for each answer.
pub(super) fn draw(answers: &[impl Answer], output: &mut Output) -> Result<Outcome, Failure> {
    let is_too_large = |size: Size| size.area().is_none_or(|area| area as u64 > Sheet::MAX_SQUARES);
    if let Some(size) = answers.iter().map(Answer::size).find(|&size| is_too_large(size)) {
        let limit = Sheet::MAX_SQUARES;
        return Err(Failure::usage(format!(
            "a check is drawn on up to {limit} squares, not {size}"
        )));
    }
    let mut outcome = Outcome::Answered;
    let mut print = |output: &mut Output, (picture, is_valid): (Drawing, bool)| {
        outcome = if is_valid { outcome } else { Outcome::Negative };
        output.board(picture)
    };
    match answers {
        [only] => print(output, only.marked()?)?,
        _ => _ = output.list(answers.iter().map(Answer::marked), print, || None)?,
    }
    Ok(outcome)
}

fn mark<F: Display>(
    answer: Drawing,
    faults: &[F],
    squares: fn(&F) -> Vec<Pos>,
) -> Result<(Drawing, bool), Error> {
    let told: Vec<String> = faults.iter().take(MOST_TOLD).map(F::to_string).collect();
    let caption = match (told.join("; "), faults.len() - told.len()) {
        _ if faults.is_empty() => "valid".to_owned(),
        (told, 0) => format!("invalid: {told}"),
        (told, others) => format!("invalid: {told}; and {others} more"),
    };
    Ok((answer.with_faults(faults.iter().flat_map(squares))?.caption(caption), faults.is_empty()))
}

impl Answer for TourClaim {
    fn size(&self) -> Size {
        match self.report().faults().first().map(TourFault::kind) {
            Some(&TourFaultKind::WrongSize { found, .. }) => found,
            _ => self.puzzle().size(),
        }
    }

    fn marked(&self) -> Result<(Drawing, bool), Error> {
        let bare = KnightsTour::new(self.size());
        let puzzle = if bare.size() == self.puzzle().size() { self.puzzle() } else { &bare };
        let board = Drawing::tour_puzzle(puzzle)?.with_squares(None::<Pos>)?;
        let answer = board.numbering(self.numbering()).with_marks(&self.marks())?;
        mark(answer, self.report().faults(), TourFault::squares)
    }
}

impl<P: Game> Answer for Claim<P, QueensReport> {
    fn size(&self) -> Size {
        match self.report().faults().first().map(QueensFault::kind) {
            Some(QueensFaultKind::WrongSize { found, .. }) => {
                Size::square(found.rows.max(found.cols))
            }
            _ => self.puzzle().size(),
        }
    }

    fn marked(&self) -> Result<(Drawing, bool), Error> {
        let board = if self.size() == self.puzzle().size() {
            self.puzzle().drawing()?
        } else {
            Queens::new(self.size().rows).drawing()?
        };
        mark(board.with_squares(self.squares())?, self.report().faults(), QueensFault::squares)
    }
}
