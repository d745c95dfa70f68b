//! Grading, advising and explaining, for any game.

use grid::{Pos, Size};
use rustc_hash::FxHashSet;

use super::advice::Advice;
use super::grading::Grade;
use super::ladder::{Reasoner, climb, easiest};
use super::marks::{Marks, PlayerMark};
use super::mistake::{Mistake, MistakeKind};
use crate::control::{Meter, Pacer, bytes_of};
use crate::error::{Error, if_possible};
use crate::level::Level;
use crate::notation::Notation;

/// With several solutions there may be no expert step at all, and a large board has millions of
/// things to suppose. This tries them all on a newspaper's board, and takes a fraction of a second.
const WORK_AMONG_SEVERAL: u64 = 2_000_000;

/// A puzzle that has been found to be good input.
pub(crate) trait Playable {
    type Board: Reasoner;

    fn size(&self) -> Size;

    /// The mistakes that the player can see. Marks of another game are bad input. All the marks
    /// are on the board.
    fn clashes(&self, marks: &Marks, pacer: &mut Pacer) -> Result<Vec<Mistake>, Error>;

    /// From one to `most` different solutions that have all these marks, or [`Error::Impossible`].
    /// Each has all its queens or numbers. The marks have no clash.
    fn solutions(&self, marks: &Marks, most: usize, meter: &Meter) -> Result<Vec<Marks>, Error>;

    /// The board with these marks, which some solution has.
    fn board(&self, marks: &Marks, pacer: &mut Pacer) -> Result<Self::Board, Error>;
}

pub(crate) fn grade(puzzle: &impl Playable, meter: &Meter) -> Result<Grade, Error> {
    let (marks, pacer) = (Marks::new(), &mut meter.pacer());
    if puzzle.solutions(&marks, 2, meter)?.len() > 1 {
        return Err(Error::SeveralSolutions);
    }
    let grade = climb(&mut puzzle.board(&marks, pacer)?, Level::Expert, pacer)?;
    Ok(grade.expect("with one solution, there is always an expert step"))
}

pub(crate) fn advise(
    puzzle: &impl Playable,
    marks: &Marks,
    meter: &Meter,
) -> Result<Advice, Error> {
    let pacer = &mut meter.pacer();
    let mistakes = mistakes(puzzle, marks, pacer)?;
    if !mistakes.is_empty() {
        return Ok(Advice::Mistakes(mistakes));
    }
    take_step(puzzle, &mut puzzle.board(marks, pacer)?, marks, pacer)
}

/// The advice, then the advice after following it, and so on until it is no deduction.
pub(crate) fn explain(
    puzzle: &impl Playable,
    marks: &Marks,
    meter: &Meter,
) -> Result<Vec<Advice>, Error> {
    let pacer = &mut meter.pacer();
    let mistakes = mistakes(puzzle, marks, pacer)?;
    if !mistakes.is_empty() {
        return Ok(vec![Advice::Mistakes(mistakes)]);
    }
    let (mut board, mut steps) = (puzzle.board(marks, pacer)?, meter.memory().vec());
    let mut bookings = Vec::new();
    loop {
        // Deductions rule out no solution, so the first marks stand for all that follow.
        let advice = take_step(puzzle, &mut board, marks, pacer)?;
        let Advice::Next(deduction) = &advice else {
            steps.push(advice)?;
            return Ok(steps.into_vec());
        };
        let squares = deduction.crosses.len() + deduction.because.len();
        bookings.push(meter.memory().book(bytes_of::<Pos>(squares))?);
        steps.push(advice)?;
    }
}

/// Applies the easiest step to `board`, which has the same solutions as `marks`.
fn take_step<P: Playable>(
    puzzle: &P,
    board: &mut P::Board,
    marks: &Marks,
    pacer: &mut Pacer,
) -> Result<Advice, Error> {
    if board.is_solved() {
        return Ok(Advice::Solved);
    }
    let finding = match easiest(board, Level::Hard, pacer)? {
        Some((_, finding)) => finding,
        None => match <[Marks; 2]>::try_from(puzzle.solutions(marks, 2, pacer.meter())?) {
            Ok([one, other]) => {
                let suppose = |meter: &Meter| Ok(board.find(Level::Expert, &mut meter.pacer())?);
                match pacer.meter().attempt(WORK_AMONG_SEVERAL, suppose)?.flatten() {
                    Some(finding) => finding,
                    None => return Ok(Advice::Several(one, other)),
                }
            }
            Err(_) => (board.find(Level::Expert, pacer)?)
                .expect("with one solution, there is always an expert step"),
        },
    };
    let deduction = board.explain(&finding, pacer)?;
    board.apply(&finding);
    Ok(Advice::Next(deduction))
}

/// The clashes, then what is wrong with the marks that are in none.
fn mistakes(
    puzzle: &impl Playable,
    marks: &Marks,
    pacer: &mut Pacer,
) -> Result<Vec<Mistake>, Error> {
    marks.refuse_off_board(puzzle.size())?;
    let mut mistakes = puzzle.clashes(marks, pacer)?;
    let clashing: FxHashSet<Pos> = mistakes.iter().flat_map(Mistake::squares).copied().collect();
    let rest: Vec<_> = marks.each().filter(|mark| !clashing.contains(&mark.square())).collect();
    let meter = pacer.meter();
    if solution_with(puzzle, &rest, meter)?.is_some() {
        return Ok(mistakes);
    }

    let notation = Notation::Names(puzzle.size());
    let wrong = in_no_solution(puzzle, &rest, meter)?;
    if wrong.is_empty() {
        let culprits = fewest_incompatible(puzzle, rest, meter)?;
        let mut squares: Vec<Pos> = culprits.into_iter().map(PlayerMark::square).collect();
        squares.sort_unstable();
        let list = notation.show_list(&squares, squares.len() as u64);
        let text = format!("each of the marks on {list} could be right, but no solution has all");
        mistakes.push(Mistake::new(MistakeKind::Incompatible, squares, text));
    }
    mistakes.extend(wrong.into_iter().map(|mark| {
        let name = notation.show(mark.square());
        let (kind, text) = match mark {
            PlayerMark::Queen(_) => {
                (MistakeKind::WrongQueen, format!("no solution has a queen on {name}"))
            }
            PlayerMark::Cross(_) => {
                (MistakeKind::WrongCross, format!("{name} is crossed, but it needs a queen"))
            }
            PlayerMark::Number(_, step) => {
                (MistakeKind::WrongNumber { step }, format!("no solution has {step} on {name}"))
            }
        };
        Mistake::new(kind, [mark.square()], text)
    }));
    Ok(mistakes)
}

fn solution_with(
    puzzle: &impl Playable,
    marks: &[PlayerMark],
    meter: &Meter,
) -> Result<Option<Marks>, Error> {
    let found = if_possible(puzzle.solutions(&Marks::of(marks.iter().copied()), 1, meter))?;
    Ok(found.and_then(|mut solutions| solutions.pop()))
}

/// The marks that are wrong by themselves. Each solution found clears all the marks that it has.
fn in_no_solution(
    puzzle: &impl Playable,
    marks: &[PlayerMark],
    meter: &Meter,
) -> Result<Vec<PlayerMark>, Error> {
    let known = puzzle.solutions(&Marks::new(), 2, meter)?;
    let mut doubtful = marks.to_vec();
    doubtful.retain(|mark| !known.iter().any(|solution| mark.agrees_with(solution)));
    if known.len() == 1 {
        return Ok(doubtful);
    }
    let mut wrong = Vec::new();
    while let Some(mark) = doubtful.pop() {
        match solution_with(puzzle, &[mark], meter)? {
            Some(solution) => doubtful.retain(|other| !other.agrees_with(&solution)),
            None => wrong.push(mark),
        }
    }
    wrong.reverse();
    Ok(wrong)
}

/// Some of `marks` that no solution has together, though one has all but any one of them.
fn fewest_incompatible(
    puzzle: &impl Playable,
    mut marks: Vec<PlayerMark>,
    meter: &Meter,
) -> Result<Vec<PlayerMark>, Error> {
    // Most marks are innocent, so they are first dropped in long runs.
    let mut run = marks.len().next_power_of_two();
    while run > 1 {
        run /= 2;
        for start in (0..marks.len()).step_by(run).rev() {
            let rest = [&marks[..start], &marks[marks.len().min(start + run)..]].concat();
            if solution_with(puzzle, &rest, meter)?.is_none() {
                marks = rest;
            }
        }
    }
    Ok(marks)
}
