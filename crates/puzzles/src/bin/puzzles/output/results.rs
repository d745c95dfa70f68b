//! Printing results in the format asked for.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use puzzles::draw::{Drawing, Format};
use puzzles::json::Json;
use puzzles::{Control, Error, Numbering, Tally};
use serde::Serialize;

use super::destination::{Destination, wants_colour};
use super::replacement;
use crate::args::{OutputArgs, OutputFormat};
use crate::outcome::{Failure, Outcome, note};

pub(crate) struct Output {
    pub(super) destination: Destination,
    pub(super) args: OutputArgs,
    pub(crate) format: OutputFormat,
    has_board: bool,
    /// While a sheet is made, the boards for it.
    pub(super) held: Option<Vec<Drawing>>,
    /// What --stats found. It goes with the next JSON object, or else comes last.
    pub(crate) tally: Option<Tally>,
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
        if args.skip_steps && !args.animate && format != OutputFormat::Gif {
            return Err(Failure::usage("--skip-steps applies only to an animation"));
        }
        let destination = Destination::open(path).map_err(|error| {
            Failure::file(path.unwrap_or("-".as_ref()), format!("cannot be written: {error}"))
        })?;
        if format == OutputFormat::Gif && destination.is_terminal() {
            return Err(Failure::usage("a GIF cannot be shown on a terminal: give --output FILE"));
        }
        let control = Control::new().memory_limit(memory_limit);
        let (args, held, tally) = (args.clone(), None, None);
        Ok(Self { destination, args, format, has_board: false, held, tally, control })
    }

    pub(crate) fn finish(mut self) -> Result<(), Failure> {
        match self.tally {
            Some(_) if self.is_json() => self.json(&Json::Tallied)?,
            Some(tally) if self.format == OutputFormat::Text => self.remark(tally)?,
            Some(tally) => note(tally),
            None => {}
        }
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

    /// The same for an answer that can be a picture, but has no steps.
    pub(crate) fn require_still(&self, asked: &str) -> Result<(), Failure> {
        if self.args.animate {
            return Err(Failure::usage(format!("{asked} cannot be animated")));
        }
        Ok(())
    }

    pub(crate) fn writes_to(&self, path: &Path) -> bool {
        let own = self.args.output.as_deref().and_then(|own| replacement::resolve(own).ok());
        own.is_some() && own == replacement::resolve(path).ok()
    }

    pub(crate) const fn counts_from_zero(&self) -> bool {
        self.args.from_zero
    }

    pub(crate) fn is_json(&self) -> bool {
        self.format == OutputFormat::Json
    }

    pub(crate) fn is_picture(&self) -> bool {
        matches!(self.format, OutputFormat::Svg | OutputFormat::Gif)
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Tallied<'a, T> {
            #[serde(flatten)]
            value: &'a T,
            #[serde(flatten)]
            tally: Tally,
        }
        let written = match self.tally.take_if(|_| self.format == OutputFormat::Json) {
            Some(tally) => serde_json::to_writer(&mut self.destination, &Tallied { value, tally }),
            None => serde_json::to_writer(&mut self.destination, value),
        };
        written.map_err(io::Error::from)?;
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
        let drawing = self.styled(drawing);
        match &mut self.held {
            Some(boards) => boards.push(drawing),
            None => self.drawing(&drawing)?,
        }
        Ok(())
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
        let drawing =
            if self.args.from_zero { drawing.numbering(Numbering::FromZero) } else { drawing };
        let drawing = self.args.title.iter().fold(drawing, Drawing::title);
        let drawing = self.args.show.map(Into::into).into_iter().fold(drawing, Drawing::show);
        drawing.theme(self.args.theme.into())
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
