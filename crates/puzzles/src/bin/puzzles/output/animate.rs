//! Animations: as a file, or played on the terminal.

use std::io::Write;

use puzzles::draw::{Animation, Drawing};
use puzzles::{Control, Reason, Step};

use super::destination::takes_escape_codes;
use super::results::Output;
use crate::args::OutputFormat;
use crate::leftovers::SecondScreen;
use crate::outcome::{Failure, Outcome, note};
use crate::signals;

/// Where the animation of a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    FirstSolution,
    End,
}

impl Output {
    pub(crate) fn is_animated(&self) -> bool {
        self.args.animate || self.format == OutputFormat::Gif
    }

    pub(crate) fn animate_solution(
        &mut self,
        drawing: Drawing,
        control: &Control,
    ) -> Result<Outcome, Failure> {
        let animation = self.styled(drawing).animate(self.args.max_frames)?;
        self.animate(animation, control)
    }

    pub(crate) fn animate_search(
        &mut self,
        board: Drawing,
        mut steps: impl Iterator<Item = Step>,
        until: Until,
        control: &Control,
    ) -> Result<Outcome, Failure> {
        let mut verdict = None;
        let watched = std::iter::from_fn(|| {
            if verdict.is_some() && until == Until::FirstSolution {
                return None;
            }
            steps.next().inspect(|&step| {
                if matches!(step, Step::Solved | Step::Stuck) {
                    verdict = Some(step);
                }
            })
        });
        let animation = self.styled(board).animate_steps(watched, self.args.max_frames)?;
        match (self.animate(animation, control)?, verdict) {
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

    fn animate(&mut self, animation: Animation, control: &Control) -> Result<Outcome, Failure> {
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
        note(format!(
            "stopped: the animation ends at its limit of {frames} frames; see --max-frames"
        ));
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
                write!(self.destination, "{HOME}{}", frame.render(self.board_format())?)?;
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
