//! Two people take turns at one terminal.
//!
//! Each moves one of their own pieces anywhere, or by the rules of chess under `--rules`.

mod table;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::process::ExitCode;

use table::{Free, Ruled, Table};

/// Far more bytes than any move takes.
const MAX_LINE: u64 = 1024;

/// What every table understands, in the layout of [`Table::help`].
const COMMANDS: &str =
    "  help    shows this list\n  quit    stops, as does the end of the input (Ctrl-D)";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let table: &mut dyn Table = match arguments.as_slice() {
        [] => &mut Free::new(),
        [flag] if flag == "--rules" => &mut Ruled::default(),
        _ => {
            eprintln!("usage: two_players [--rules]");
            return ExitCode::from(2);
        }
    };
    match play(table, io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("two_players: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Takes turns until the game or the input ends, or a player quits.
fn play(table: &mut dyn Table, mut input: impl BufRead, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "{}\n{COMMANDS}\n\n{}", table.help(), table.board())?;
    loop {
        if let Some(result) = table.result() {
            return writeln!(out, "Game over: {result}.");
        }
        write!(out, "{} to move: ", table.turn())?;
        out.flush()?;
        let Some(line) = read_line(&mut input)? else { return writeln!(out, "\nGoodbye.") };
        match line.trim().to_lowercase().as_str() {
            "help" => writeln!(out, "{}\n{COMMANDS}", table.help())?,
            "quit" => return writeln!(out, "Goodbye."),
            _ => match table.act(line.trim()) {
                Ok(report) => writeln!(out, "{report}\n\n{}", table.board())?,
                Err(reason) => writeln!(out, "Try again: {reason}.")?,
            },
        }
    }
}

/// The next line, cut to [`MAX_LINE`]. Bytes that are not UTF-8 make a bad move, not a failure.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.take(MAX_LINE).read_until(b'\n', &mut bytes)?;
    if bytes.len() as u64 == MAX_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
