//! `--grade`, `--advise`, `--explain` and `--generate`, for any game.

use std::num::NonZero;

use puzzles::draw::Drawing;
use puzzles::json::PlayJson;
use puzzles::{Advice, Batch, Control, Deduction, Error, Grade, Level, Marks, Size};

use super::context::Context;
use crate::args::{OutputFormat, PlayArgs};
use crate::outcome::{Failure, Outcome};
use crate::output::Output;

/// A puzzle that a person can play.
pub(super) trait Game: std::hash::Hash {
    fn size(&self) -> Size;

    fn drawing(&self) -> Result<Drawing, Error>;

    /// The drawing with the solution on it.
    fn solved(&self, control: &Control) -> Result<Drawing, Error>;

    /// What a reader of the sentences has to be shown first.
    fn legend(&self) -> Option<String> {
        None
    }

    fn grade(&self, control: &Control) -> Result<Grade, Error>;

    fn advise(&self, marks: &Marks, control: &Control) -> Result<Advice, Error>;

    fn explain(&self, marks: &Marks, control: &Control) -> Result<Vec<Advice>, Error>;

    /// Prints a puzzle that has just been generated, with its answer, as a `GeneratedJson`.
    fn print_json(
        &self,
        level: Level,
        control: &Control,
        output: &mut Output,
    ) -> Result<(), Failure>;
}

pub(super) fn play(
    game: &impl Game,
    args: &PlayArgs,
    context: &Context,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    let control = &context.limits.control();
    if args.grade {
        output.require_text("a grade")?;
        let grade = game.grade(control)?;
        if output.is_json() { output.json(&PlayJson::from(grade)) } else { output.line(grade) }?;
        return Ok(Outcome::Answered);
    }
    output.require_every_step()?;
    let marks = marks(args, game.size(), context)?;
    let mut advice = if args.advise {
        vec![game.advise(&marks, control)?]
    } else {
        game.explain(&marks, control)?
    };
    let outcome = match advice[..] {
        [Advice::Mistakes(_)] => Outcome::Negative,
        _ => Outcome::Answered,
    };
    if let [_, .., Advice::Solved] = advice[..] {
        advice.pop();
    }

    if output.is_json() {
        advice.iter().try_for_each(|advice| output.json(&PlayJson::from(advice)))?;
    } else if output.is_animated() && matches!(advice[0], Advice::Next(_)) {
        let steps = advice.iter().filter_map(deduction);
        return output.animate_deductions(game.drawing()?.with_marks(&marks)?, steps, control);
    } else if output.is_picture() {
        draw(game.drawing()?, marks, &advice, output)?;
    } else {
        game.legend().into_iter().try_for_each(|legend| output.line(format_args!("{legend}\n")))?;
        advice.iter().try_for_each(|advice| tell(advice, output))?;
    }
    Ok(outcome)
}

/// Prints as many of the batch as were asked for.
pub(super) fn generate<G: Game>(
    batch: Batch<G>,
    args: &PlayArgs,
    control: &Control,
    output: &mut Output,
) -> Result<Outcome, Failure> {
    if output.format == OutputFormat::Moves && !args.answers {
        return Err(Failure::usage("a puzzle has no moves to print: choose another --format"));
    }
    let print = |output: &mut Output, game: G| match output.is_json() {
        true => game.print_json(game.grade(control)?.level(), control, output),
        false if args.answers => output.board(game.solved(control)?),
        false => output.board(game.drawing()?),
    };
    match args.number.map(NonZero::get) {
        Some(number) if number > 1 => output.list(batch.take(number), print, || None),
        _ => batch.take(1).try_for_each(|game| print(output, game?)).map(|()| Outcome::Answered),
    }
}

fn marks(args: &PlayArgs, size: Size, context: &Context) -> Result<Marks, Failure> {
    let squares = &context.squares;
    let mut marks = Marks::new()
        .queens(squares.all(&args.queens, size)?)
        .crosses(squares.all(&args.crosses, size)?);
    for word in args.numbers.iter().flat_map(|argument| argument.split_whitespace()) {
        let parts =
            word.split_once('=').and_then(|(square, step)| Some((square, step.parse().ok()?)));
        let (square, step) = parts.ok_or_else(|| {
            Failure::usage(format!("{word:?} is not a square with a step number, such as e4=12"))
        })?;
        marks.add_number(squares.one(square, size)?, step);
    }
    Ok(marks)
}

const fn deduction(advice: &Advice) -> Option<&Deduction> {
    if let Advice::Next(deduction) = advice { Some(deduction) } else { None }
}

fn headline(advice: &Advice) -> String {
    match advice {
        Advice::Next(deduction) => deduction.to_string(),
        Advice::Mistakes(mistakes) if mistakes.len() == 1 => format!("mistake: {}", mistakes[0]),
        Advice::Mistakes(mistakes) => format!("{} mistakes", mistakes.len()),
        Advice::Solved => format!("done: {advice}"),
        _ => format!("several: {advice}"),
    }
}

fn tell(advice: &Advice, output: &mut Output) -> Result<(), Failure> {
    output.line(headline(advice))?;
    match advice {
        Advice::Next(deduction) => tell_chains(deduction, 1, output),
        Advice::Mistakes(mistakes) if mistakes.len() > 1 => {
            mistakes.iter().try_for_each(|mistake| output.line(format_args!("  {mistake}")))
        }
        _ => Ok(()),
    }
}

fn tell_chains(deduction: &Deduction, depth: usize, output: &mut Output) -> Result<(), Failure> {
    deduction.chains().flatten().try_for_each(|link| {
        output.line(format_args!("{}{link}", "  ".repeat(depth)))?;
        tell_chains(link, depth + 1, output)
    })
}

/// One picture, or a sheet with one for each step.
fn draw(
    board: Drawing,
    mut marks: Marks,
    advice: &[Advice],
    output: &mut Output,
) -> Result<(), Failure> {
    let mut pictures = advice.iter().map(|advice| {
        let picture = board.clone().with_marks(&marks)?.with_advice(advice)?;
        deduction(advice).into_iter().for_each(|deduction| marks.apply(deduction));
        Ok(picture.caption(headline(advice)))
    });
    if advice.len() > 1 {
        return output.list(pictures, Output::board, || None).map(drop);
    }
    pictures.try_for_each(|picture| output.board(picture?))
}
