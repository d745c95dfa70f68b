//! Printing results in the format asked for.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use clap::ValueEnum;
use puzzles::draw::{Drawing, Format};
use puzzles::json::Json;
use puzzles::{Control, Error, Numbering, Reason};
use serde::Serialize;

use super::destination::{Destination, wants_colour};
use super::replacement;
use crate::args::{OutputArgs, OutputFormat};
use crate::outcome::{Failure, Outcome, note};

/// A list is flushed this often, so that slow results show as they come and fast ones are batched.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

pub(crate) struct Output {
    pub(super) destination: Destination,
    pub(super) args: OutputArgs,
    pub(crate) format: OutputFormat,
    has_board: bool,
    /// Only the memory limit holds for printing.
    control: Control,
}

impl Output {
    pub(crate) fn open(args: &OutputArgs, memory_limit: u64) -> Result<Self, Failure> {
        let path = args.output.as_deref();
        let extension = path.and_then(|path| path.extension()?.to_str());
        let format = match (args.format, extension) {
            (Some(format), _) => format,
            (None, None) => OutputFormat::Text,
            (None, Some("jsonl")) => OutputFormat::Json,
            (None, Some(extension)) => OutputFormat::from_str(extension, true).map_err(|_| {
                Failure::usage(format!(
                    "no format has the extension .{extension}: use .txt, .json, .csv, .tsv, \
                     .moves, .svg or .gif, or give --format"
                ))
            })?,
        };
        if args.animate
            && !matches!(format, OutputFormat::Text | OutputFormat::Svg | OutputFormat::Gif)
        {
            return Err(Failure::usage("--animate needs the format text, svg or gif"));
        }
        let destination = Destination::open(path).map_err(|error| {
            Failure::file(path.unwrap_or("-".as_ref()), format!("cannot be written: {error}"))
        })?;
        if format == OutputFormat::Gif && destination.is_terminal() {
            return Err(Failure::usage("a GIF cannot be shown on a terminal: give --output FILE"));
        }
        let control = Control::new().memory_limit(memory_limit);
        Ok(Self { destination, args: args.clone(), format, has_board: false, control })
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        Ok(self.destination.finish()?)
    }

    /// Refuses, before the work starts, to draw an answer that is not one board.
    pub(crate) fn require_text(&self, asked: &str) -> Result<(), Failure> {
        if self.is_picture() || self.args.animate {
            return Err(Failure::usage(format!(
                "{asked} cannot be drawn as a picture or animated"
            )));
        }
        Ok(())
    }

    pub(crate) fn writes_to(&self, path: &Path) -> bool {
        let own = self.args.output.as_deref().and_then(|own| replacement::resolve(own).ok());
        own.is_some() && own == replacement::resolve(path).ok()
    }

    pub(crate) fn is_json(&self) -> bool {
        self.format == OutputFormat::Json
    }

    fn is_picture(&self) -> bool {
        matches!(self.format, OutputFormat::Svg | OutputFormat::Gif)
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        serde_json::to_writer(&mut self.destination, value).map_err(io::Error::from)?;
        Ok(writeln!(self.destination)?)
    }

    pub(crate) fn line(&mut self, text: impl Display) -> Result<(), Failure> {
        Ok(writeln!(self.destination, "{text}")?)
    }

    /// An answer that is no board: as JSON, or else as a line of text.
    pub(crate) fn answer(&mut self, json: &Json, text: impl Display) -> Result<(), Failure> {
        if self.is_json() { self.json(json) } else { self.line(text) }
    }

    pub(crate) fn count(&mut self, count: impl Display) -> Result<Outcome, Failure> {
        self.answer(&Json::Counted { count: count.to_string() }, count)?;
        Ok(Outcome::Answered)
    }

    /// A line about the result. It goes to standard error where it would spoil a picture, or
    /// would be all that replaces a file.
    pub(crate) fn remark(&mut self, text: impl Display) -> Result<(), Failure> {
        if self.is_picture() || !(self.destination.is_stdout() || self.destination.is_used) {
            note(text);
            return Ok(());
        }
        self.line(text)
    }

    /// Prints "impossible" or "stopped", and passes any other failure on.
    pub(crate) fn no_answer(&mut self, failure: Failure) -> Result<Outcome, Failure> {
        let outcome = failure.outcome();
        let json = match &failure {
            Failure::Puzzle(Error::Impossible(reason)) => {
                Json::Impossible { reason: reason.to_string() }
            }
            Failure::Puzzle(Error::Stopped(stop)) => Json::Stopped { reason: stop.to_string() },
            _ => return Err(failure),
        };
        if outcome == Outcome::Interrupted && !self.destination.is_stdout() {
            return Err(failure);
        }
        self.destination.ignore_interrupt();
        if self.is_json() { self.json(&json) } else { self.remark(failure) }?;
        Ok(outcome)
    }

    /// Prints each of a list of solutions, or reports that there is none.
    pub(crate) fn list<T>(
        &mut self,
        solutions: impl Iterator<Item = Result<T, Error>>,
        mut print: impl FnMut(&mut Self, T) -> Result<(), Failure>,
        why_none: impl FnOnce() -> Option<Error>,
    ) -> Result<Outcome, Failure> {
        let mut flushed = None::<Instant>;
        for solution in solutions {
            print(self, solution?)?;
            if flushed.is_none_or(|then| then.elapsed() >= FLUSH_INTERVAL) {
                self.destination.flush()?;
                flushed = Some(Instant::now());
            }
        }
        if flushed.is_some() {
            return Ok(Outcome::Answered);
        }
        let reason = why_none().filter(|error| matches!(error, Error::Impossible(_)));
        Err(reason.unwrap_or(Reason::Exhausted.into()).into())
    }

    /// Refuses a board that, with `more` pieces on it, is past a limit of the format.
    pub(crate) fn require_room(&self, board: &Drawing, more: usize) -> Result<(), Failure> {
        let format = if self.is_picture() { Format::Svg } else { self.board_format() };
        board.check_limits(format, more as u64, &self.control).map_err(|error| match error {
            Error::TooLarge { .. } if more == 0 => {
                Failure::usage(format!("{error}; --format moves and json have none"))
            }
            Error::TooLarge { .. } => Failure::usage(format!("{error}; --format json has none")),
            other => other.into(),
        })
    }

    /// Prints a board with the theme, title and numbering asked for.
    pub(crate) fn board(&mut self, drawing: Drawing) -> Result<(), Failure> {
        self.drawing(&self.styled(drawing))
    }

    pub(super) fn drawing(&mut self, drawing: &Drawing) -> Result<(), Failure> {
        if self.format == OutputFormat::Gif {
            return Ok(self.destination.write_all(&drawing.gif()?)?);
        }
        self.require_room(drawing, 0)?;
        let rendered = drawing.render(self.board_format())?;
        let gap = if std::mem::replace(&mut self.has_board, true) { "\n" } else { "" };
        Ok(write!(self.destination, "{gap}{rendered}")?)
    }

    pub(super) fn styled(&self, drawing: Drawing) -> Drawing {
        let numbering = if self.args.from_zero { Numbering::FromZero } else { Numbering::FromOne };
        let title = self.args.title.as_deref().unwrap_or_default();
        drawing.theme(self.args.theme.into()).numbering(numbering).title(title)
    }

    pub(super) fn board_format(&self) -> Format {
        match self.format {
            OutputFormat::Csv => Format::Csv,
            OutputFormat::Tsv => Format::Tsv,
            OutputFormat::Moves => Format::Moves,
            OutputFormat::Svg => Format::Svg,
            _ if !self.destination.is_terminal() => Format::Text,
            _ if wants_colour() => Format::Ansi,
            _ => Format::Unicode,
        }
    }
}
