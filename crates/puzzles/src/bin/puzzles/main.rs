//! The `puzzles` command: arguments in, output and exit code out.

mod args;
mod commands;
mod input;
mod leftovers;
mod limits;
mod outcome;
mod output;
mod signals;
mod squares;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Command};
use outcome::{Failure, Outcome, note};
use output::Output;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    signals::catch();
    let outcome = run(&arguments).unwrap_or_else(|failure| {
        if failure.needs_message() {
            note(format_args!("error: {failure}"));
        }
        failure.outcome()
    });
    ExitCode::from(outcome as u8)
}

fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let mut output = Output::open(&arguments.output, arguments.limits.memory_limit)?;
    let context = commands::Context::new(arguments);
    let answered = match &arguments.command {
        Command::Tour(tour) => commands::tour(tour, &context, &mut output),
        Command::Queens(queens) => commands::queens(queens, &context, &mut output),
        Command::Regions(regions) => commands::regions(regions, &context, &mut output),
        Command::Independence(pieces) => commands::independence(pieces, &context, &mut output),
        Command::Domination(pieces) => commands::domination(pieces, &context, &mut output),
        Command::Check(check) => commands::check(check, &context, &mut output),
        Command::Merge(merge) => commands::merge(merge, &context, &mut output),
    };
    let outcome = answered.or_else(|failure| output.no_answer(context.retell(failure)))?;
    output.finish()?;
    Ok(outcome)
}
