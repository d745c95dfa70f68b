//! Animations: as a file, or played on the terminal.

use std::io::Write;

use puzzles::draw::{Animation, Drawing};
use puzzles::{Control, Deduction, Error, Reason, Step, Tally};

use super::destination::takes_escape_codes;
use super::results::Output;
use crate::args::OutputFormat;
use crate::leftovers::SecondScreen;
use crate::outcome::{Failure, Outcome, note};
use crate::signals;

const FOR_MORE_STEPS: &str = "--max-frames and --skip-steps";

/// Where the animation or the tally of a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    FirstSolution,
    End,
}

impl Until {
    fn cut(self, mut steps: impl Iterator<Item = Step>) -> impl Iterator<Item = Step> {
        let mut is_over = false;
        std::iter::from_fn(move || {
            let step = (!is_over).then(|| steps.next())??;
            is_over = self == Self::FirstSolution && step == Step::Solved;
            Some(step)
        })
    }
}

impl Output {
    /// Counts the steps of a search, to be printed with its result.
    pub(crate) fn tally(
        &mut self,
        steps: impl Iterator<Item = Step>,
        until: Until,
        control: &Control,
    ) -> Result<(), Failure> {
        self.tally = Some(Tally::of_with(until.cut(steps), control)?);
        Ok(())
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.args.animate || self.format == OutputFormat::Gif
    }

    pub(crate) fn animate_solution(
        &mut self,
        drawing: Drawing,
        control: &Control,
    ) -> Result<Outcome, Failure> {
        let drawing = self.styled(drawing);
        self.animate(self.animation(&drawing, drawing.steps(), control)?, FOR_MORE_STEPS, control)
    }

    pub(crate) fn animate_deductions<'a>(
        &mut self,
        board: Drawing,
        steps: impl Iterator<Item = &'a Deduction>,
        control: &Control,
    ) -> Result<Outcome, Failure> {
        let animation = self.styled(board).animate_deductions(steps, self.args.max_frames)?;
        self.animate(animation, "--max-frames", control)
    }

    /// Refuses, before the work starts, to skip steps that each rest on those before.
    pub(crate) fn require_every_step(&self) -> Result<(), Failure> {
        if self.args.skip_steps {
            return Err(Failure::usage(
                "--skip-steps cannot leave out deductions, since each rests on those before it: \
                 raise --max-frames instead",
            ));
        }
        Ok(())
    }

    fn animation(
        &self,
        board: &Drawing,
        steps: impl Iterator<Item = Step>,
        control: &Control,
    ) -> Result<Animation, Error> {
        if self.args.skip_steps {
            return board.animate_evenly_with(steps, self.args.max_frames, control);
        }
        board.animate_steps(steps, self.args.max_frames)
    }

    pub(crate) fn animate_search(
        &mut self,
        board: Drawing,
        steps: impl Iterator<Item = Step>,
        until: Until,
        control: &Control,
    ) -> Result<Outcome, Failure> {
        let mut verdict = None;
        let watched = until.cut(steps).inspect(|&step| {
            if matches!(step, Step::Solved | Step::Stuck | Step::Filled) {
                verdict = Some(step);
            }
        });
        let animation = self.animation(&self.styled(board), watched, control)?;
        match (self.animate(animation, FOR_MORE_STEPS, control)?, verdict) {
            (Outcome::Answered, None) => {
                self.note_file("the whole search");
                Err(Failure::Puzzle(Reason::Exhausted.into()))
            }
            (Outcome::Answered, Some(Step::Stuck)) => {
                self.remark("stuck: no move is left")?;
                Ok(Outcome::Negative)
            }
            (outcome, _) => Ok(outcome),
        }
    }

    fn animate(
        &mut self,
        animation: Animation,
        remedy: &str,
        control: &Control,
    ) -> Result<Outcome, Failure> {
        let animation = animation.delay(self.args.delay);
        match self.format {
            OutputFormat::Svg => write!(self.destination, "{}", animation.svg())?,
            OutputFormat::Gif => self.destination.write_all(&animation.gif_with(control)?)?,
            _ => self.play(&animation)?,
        }
        if !animation.is_cut_short() {
            return Ok(Outcome::Answered);
        }
        let frames = self.args.max_frames;
        note(format!("stopped: the animation ends at its limit of {frames} frames; see {remedy}"));
        self.note_file("those frames");
        Ok(Outcome::Stopped)
    }

    /// An animation is a result even where the exit code tells of a failure.
    fn note_file(&self, content: &str) {
        if let Some(path) = self.args.output.as_ref().filter(|_| !self.destination.is_stdout()) {
            note(format!("{} is written, with {content}", path.display()));
        }
    }

    fn play(&mut self, animation: &Animation) -> Result<(), Failure> {
        animation.frames().take(1).try_for_each(|board| self.require_room(&board, 0))?;
        let is_on_screen = self.destination.is_terminal() && takes_escape_codes();
        let screen = is_on_screen.then(SecondScreen::enter).transpose()?;
        let mut last = None;
        for frame in animation.frames() {
            if screen.is_some() {
                let lines = frame.render(self.board_format())?.to_string();
                let lines = lines.replace('\n', &format!("{ERASE_RIGHT}\n"));
                write!(self.destination, "{HOME}{lines}{ERASE_BELOW}")?;
            } else {
                self.drawing(&frame)?;
            }
            if self.destination.is_stdout() {
                self.destination.flush()?;
                signals::pause(self.args.delay)?;
            }
            last = Some(frame);
        }
        // The last frame is printed again, to stay on the user's own screen.
        let last = last.filter(|_| screen.is_some());
        drop(screen);
        last.map_or(Ok(()), |last| self.drawing(&last))
    }
}

const HOME: &str = "\x1b[H";
const ERASE_RIGHT: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";
