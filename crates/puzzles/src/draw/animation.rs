//! A drawing that changes step by step.

use std::collections::BTreeSet;
use std::time::Duration;

use grid::Pos;

use super::drawing::{Drawing, Pieces};
use super::item::Item;
use super::layout::Scene;
use super::lesson::{self, Beat};
use super::stride::{Stride, even_strides};
use crate::control::{Control, Meter};
use crate::deduce::Deduction;
use crate::error::{Error, at_least, at_most, on_board};
use crate::step::Step;

/// The frames for which the last one is held before an SVG or GIF starts again.
pub(super) const FINAL_PAUSE: usize = 4;

/// Pieces or marks appearing on a board and disappearing from it.
///
/// The first frame is the board before any step. Made by [`Drawing::animate`],
/// [`Drawing::animate_steps`], [`Drawing::animate_evenly`] and [`Drawing::animate_deductions`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Animation {
    /// The first frame.
    board: Drawing,
    script: Script,
    pub(super) delay: Duration,
    is_cut_short: bool,
}

/// The frames after the first.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Script {
    Search(Vec<Stride>),
    Lesson(Vec<Beat>),
}

/// How a frame differs from the one before.
pub(super) struct Change {
    pub(super) gone: Vec<Item>,
    pub(super) come: Vec<Item>,
}

impl Change {
    fn between(before: &BTreeSet<Item>, after: &BTreeSet<Item>) -> Self {
        let gone = before.difference(after).cloned().collect();
        Self { gone, come: after.difference(before).cloned().collect() }
    }
}

impl Drawing {
    /// The drawing's pieces appearing one by one, in at most `max_frames` frames.
    ///
    /// # Errors
    ///
    /// As for [`animate_steps`](Self::animate_steps).
    pub fn animate(&self, max_frames: usize) -> Result<Animation, Error> {
        self.animate_steps(self.steps(), max_frames)
    }

    /// The steps that put the drawing's pieces on its board, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.pieces.squares().map(Step::Place)
    }

    /// These steps, played on the drawing's board in place of its own pieces. A take-back
    /// removes the latest piece placed.
    ///
    /// It reads only as many steps as fit `max_frames`, and one more to tell whether the animation
    /// [is cut short](Animation::is_cut_short). So the search behind them may be endless.
    ///
    /// # Errors
    ///
    /// `max_frames` is 0 or past [`Animation::MAX_FRAMES`], a step is off the board, or the drawing
    /// is of a chess board, whose pieces have no order.
    pub fn animate_steps(
        &self,
        steps: impl IntoIterator<Item = Step>,
        max_frames: usize,
    ) -> Result<Animation, Error> {
        self.refuse_to_animate(max_frames, 1)?;
        let mut steps = steps.into_iter();
        let shown = steps.by_ref().take(max_frames - 1);
        let animation = self.search(shown, max_frames, &Meter::unlimited())?;
        let is_cut_short = animation.len() == max_frames && steps.next().is_some();
        Ok(Animation { is_cut_short, ..animation })
    }

    /// Like [`animate_steps`](Self::animate_steps), but it reads all the steps. If they do not fit,
    /// it shows every second one, or every fourth, and so on, and always the last.
    ///
    /// # Errors
    ///
    /// As for [`animate_steps`](Self::animate_steps), but it needs two frames.
    ///
    /// ```
    /// use puzzles::draw::Drawing;
    /// use puzzles::{Queens, Step};
    ///
    /// let puzzle = Queens::new(12);
    /// let steps = puzzle.walk().steps()?.take_while(|&step| step != Step::Solved);
    /// let animation = Drawing::queens_puzzle(&puzzle)?.animate_evenly(steps, 100)?;
    /// assert_eq!(animation.frames().last(), Some(Drawing::placement(&puzzle.walk().run()?)));
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn animate_evenly(
        &self,
        steps: impl IntoIterator<Item = Step>,
        max_frames: usize,
    ) -> Result<Animation, Error> {
        self.animate_evenly_with(steps, max_frames, &Control::new())
    }

    /// [`animate_evenly`](Self::animate_evenly) within limits.
    ///
    /// # Errors
    ///
    /// Those of [`animate_evenly`](Self::animate_evenly), and [`Error::Stopped`].
    pub fn animate_evenly_with(
        &self,
        steps: impl IntoIterator<Item = Step>,
        max_frames: usize,
        control: &Control,
    ) -> Result<Animation, Error> {
        self.refuse_to_animate(max_frames, 2)?;
        self.search(steps.into_iter(), max_frames - 1, &Meter::start(control)?)
    }

    /// Each deduction in its turn, [drawn](Self::with_deduction) on top of the marks so far, with
    /// its sentence below. An expert step's chains come before it, and are rubbed out again.
    ///
    /// # Errors
    ///
    /// As for [`animate_steps`](Self::animate_steps).
    pub fn animate_deductions<'a>(
        &self,
        deductions: impl IntoIterator<Item = &'a Deduction>,
        max_frames: usize,
    ) -> Result<Animation, Error> {
        self.refuse_to_animate(max_frames, 1)?;
        let mut beats = lesson::beats(self, deductions.into_iter(), max_frames)?;
        let is_cut_short = beats.len() == max_frames;
        beats.truncate(max_frames - 1);
        Ok(Animation { is_cut_short, ..Animation::new(self.clone(), Script::Lesson(beats)) })
    }

    fn refuse_to_animate(&self, max_frames: usize, least: u64) -> Result<(), Error> {
        at_least("the number of frames", max_frames as u64, least)?;
        at_most("the number of frames", max_frames as u64, Animation::MAX_FRAMES as u64)?;
        if matches!(self.pieces, Pieces::Chess(_)) {
            return Err(Error::Conflict { first: "an animation", second: "a chess board" });
        }
        Ok(())
    }

    fn search(
        &self,
        steps: impl Iterator<Item = Step>,
        most_strides: usize,
        meter: &Meter,
    ) -> Result<Animation, Error> {
        let mut astray = Ok(());
        let steps = steps.take_while(|step| {
            if let Step::Place(square) | Step::TakeBack(square) = *step {
                astray = on_board(square, self.size);
            }
            astray.is_ok()
        });
        let strides = even_strides(steps, most_strides, meter)?;
        let board = self.clone().with_checked_squares(Vec::new());
        astray.map(|()| Animation::new(board, Script::Search(strides)))
    }
}

impl Animation {
    /// How long a frame shows unless [`delay`](Self::delay) says otherwise: half a second.
    pub const DEFAULT_DELAY: Duration = Duration::from_millis(500);

    /// The most frames that an animation may have.
    pub const MAX_FRAMES: usize = 100_000;

    const fn new(board: Drawing, script: Script) -> Self {
        Self { board, script, delay: Self::DEFAULT_DELAY, is_cut_short: false }
    }

    /// Shows each frame of an SVG or GIF this long. It is kept between 20 ms, below which viewers
    /// slow a GIF down, and ten minutes, about the most that a GIF can store. A GIF rounds it to
    /// hundredths of a second.
    pub fn delay(mut self, delay: Duration) -> Self {
        self.delay = delay.clamp(Duration::from_millis(20), Duration::from_secs(600));
        self
    }

    /// Whether there were more steps than frames.
    #[must_use]
    pub const fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Each frame as a drawing of its own, to show on a terminal or in a window.
    pub fn frames(&self) -> impl Iterator<Item = Drawing> {
        let (strides, beats) = self.parts();
        let searched = strides.iter().scan(Vec::new(), |standing, stride| {
            stride.apply(standing);
            Some(self.board.clone().with_checked_squares(standing.clone()))
        });
        [self.board.clone()].into_iter().chain(searched).chain(lesson::frames(&self.board, beats))
    }

    /// The number of frames.
    pub(super) fn len(&self) -> usize {
        let (strides, beats) = self.parts();
        1 + strides.len() + beats.len()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let captions = self.parts().1.iter().flat_map(|beat| &beat.caption);
        Scene::with_room_for(&self.board, captions.chain(&self.board.caption))
    }

    /// A change for each frame, from an empty board. A stride costs only what it touches.
    pub(super) fn changes(&self) -> impl Iterator<Item = Change> {
        let (strides, beats) = self.parts();
        let whole = self.frames().take(1 + beats.len()).scan(BTreeSet::new(), |before, frame| {
            let squares: Vec<Pos> = frame.pieces.squares().collect();
            let own = frame.items_from(&squares, 0);
            let after = frame.underlay().chain(own).chain(frame.overlay()).collect();
            Some(Change::between(&std::mem::replace(before, after), before))
        });
        whole.chain(strides.iter().scan(Vec::new(), |standing, stride| {
            // The last piece that is kept may become the head, or stop being it.
            let from = stride.kept.saturating_sub(1);
            let before = self.board.items_from(standing, from).collect();
            stride.apply(standing);
            Some(Change::between(&before, &self.board.items_from(standing, from).collect()))
        }))
    }

    fn parts(&self) -> (&[Stride], &[Beat]) {
        match &self.script {
            Script::Search(strides) => (strides, &[]),
            Script::Lesson(beats) => (&[], beats),
        }
    }
}
