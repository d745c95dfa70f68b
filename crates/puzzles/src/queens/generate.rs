//! Making completions that have exactly one solution, and the level asked for.
//!
//! Queens are taken off a solution for as long as the rules of the level still put them back. That
//! seldom leaves a medium or hard puzzle, so if it fails often, more queens come off, and squares
//! are blocked until the rules solve the board again.

use std::collections::BTreeSet;

use grid::{Pos, Size, Symmetry};

use super::play::board_with;
use super::puzzle::Queens;
use super::rules::Rules;
use super::seeded;
use crate::control::{Control, Meter, Pacer};
use crate::deduce::{Batch, UnitBoard, needs_level, solves_plainly};
use crate::error::{Error, Stop, at_least, at_most};
use crate::level::Level;
use crate::placement::Placement;
use crate::random::Random;

/// Drawing an answer fairly can cost more than this many drafts. The benchmark `setting`, "generate
/// completions", measures this number and the next.
const DRAFTS_PER_ANSWER: usize = 32;

/// The drafts that must fail before squares are blocked.
const DRAFTS_WITHOUT_BLOCKS: usize = 32;

/// Past so many drafts, the level is out of reach.
const DRAFTS: usize = 20_000;

/// Makes [`Queens`] completions of one size and level. It comes from [`Queens::generator`].
///
/// Each puzzle has exactly one solution and exactly the level asked for, so below expert it needs
/// no guess. Its clues are given queens and, where those alone seldom reach the level, blocked
/// squares. The rules of the level cannot do without any one of them.
///
/// One seed gives the same puzzles on every CPU. Which puzzles those are may change between
/// releases, so store the puzzle and not its seed.
///
/// ```
/// use puzzles::{Level, Queens};
///
/// let puzzle = Queens::generator(10).level(Level::Medium).seed(7).generate()?;
/// assert_eq!((puzzle.count()?, puzzle.grade()?.level()), (1, Level::Medium));
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct QueensGenerator {
    n: usize,
    level: Level,
    seed: u64,
}

impl Queens {
    /// The fewest rows of a generated puzzle. Two and three have no solution.
    pub const MIN_GENERATED_N: usize = 4;

    /// The most rows of a generated puzzle.
    pub const MAX_GENERATED_N: usize = 32;

    /// A generator of n x n completions: easy ones, with the seed 0, until it is told otherwise.
    pub const fn generator(n: usize) -> QueensGenerator {
        QueensGenerator { n, level: Level::Easy, seed: 0 }
    }

    /// The one among the puzzle's rotations and reflections that stands for them all. Two puzzles
    /// are alike under symmetry exactly when their canonical forms are equal. It has no seed.
    /// On a torus, shifts are not counted as symmetries.
    ///
    /// It is the first by its given queens, row by row, and then by its blocked squares. That will
    /// not change, so an archive may store it.
    ///
    /// # Errors
    ///
    /// Bad input, as for [`solve`](Self::solve).
    pub fn canonical(&self) -> Result<Self, Error> {
        self.validate()?;
        let image = |symmetry: Symmetry| {
            [&self.given, &self.blocked].map(|squares| -> BTreeSet<Pos> {
                squares.iter().filter_map(|square| symmetry.apply(square, self.size())).collect()
            })
        };
        let [given, blocked] = Symmetry::ALL.into_iter().map(image).min().unwrap_or_default();
        Ok(Self { given, blocked, seed: None, ..self.clone() })
    }
}

impl QueensGenerator {
    /// Makes puzzles of exactly this level.
    pub const fn level(mut self, level: Level) -> Self {
        self.level = level;
        self
    }

    /// Makes other puzzles for each seed.
    pub const fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// One puzzle: the first of the [`batch`](Self::batch).
    ///
    /// # Errors
    ///
    /// - The size is outside [`MIN_GENERATED_N`](Queens::MIN_GENERATED_N) to
    ///   [`MAX_GENERATED_N`](Queens::MAX_GENERATED_N).
    /// - [`Error::LevelOutOfReach`]: expert puzzles need 5 rows, and medium and hard ones 6.
    pub fn generate(&self) -> Result<Queens, Error> {
        self.generate_with(&Control::new())
    }

    /// [`generate`](Self::generate), within the limits of `control`. It runs on the calling thread.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate), and [`Error::Stopped`] at a limit.
    pub fn generate_with(&self, control: &Control) -> Result<Queens, Error> {
        self.batch_with(control)?.first()
    }

    /// As many puzzles as are taken from it, no two alike under symmetry.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate).
    pub fn batch(&self) -> Result<Batch<Queens>, Error> {
        self.batch_with(&Control::new())
    }

    /// [`batch`](Self::batch), within the limits of `control`. They apply to the whole batch, and
    /// the time runs from this call.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate). A limit that is met is the batch's last item.
    pub fn batch_with(&self, control: &Control) -> Result<Batch<Queens>, Error> {
        let (what, n) = ("the number of rows of a generated puzzle", self.n as u64);
        at_least(what, n, Queens::MIN_GENERATED_N as u64)?;
        at_most(what, n, Queens::MAX_GENERATED_N as u64)?;
        let fewest_rows = match self.level {
            Level::Easy => 4,
            Level::Expert => 5,
            Level::Medium | Level::Hard => 6,
        };
        if self.n < fewest_rows {
            return Err(self.out_of_reach());
        }
        let (generator, mut random) = (self.clone(), Random::for_level(self.seed, self.level));
        let supply = move |pacer: &mut Pacer| generator.draw(&mut random, pacer);
        Ok(Batch::new(supply, Queens::canonical, Meter::start(control)?.pacer()))
    }

    const fn out_of_reach(&self) -> Error {
        Error::LevelOutOfReach { level: self.level, size: Size::square(self.n) }
    }

    fn draw(&self, random: &mut Random, pacer: &mut Pacer) -> Result<Queens, Error> {
        for drafts in (0..DRAFTS).step_by(DRAFTS_PER_ANSWER) {
            let seed = random.bits();
            let answer = seeded::draw(&Queens::new(self.n).seed(seed), seed, pacer)?;
            for _ in 0..DRAFTS_PER_ANSWER {
                let given = answer.iter().collect();
                let mut draft = CompletionDraft {
                    answer: &answer,
                    level: self.level,
                    given,
                    blocked: Vec::new(),
                };
                random.shuffle(&mut draft.given);
                draft.thin_out(|draft| &mut draft.given, pacer)?;
                if drafts >= DRAFTS_WITHOUT_BLOCKS {
                    draft.trade_queens_for_blocks(random, pacer)?;
                }
                if needs_level(&mut draft.board(pacer)?, self.level, pacer)? {
                    return Ok(Queens::new(self.n).place(draft.given).block(draft.blocked));
                }
            }
        }
        Err(self.out_of_reach())
    }
}

/// Clues to `answer`, from which the rules of `level` find it.
struct CompletionDraft<'a> {
    answer: &'a Placement,
    level: Level,
    given: Vec<Pos>,
    blocked: Vec<Pos>,
}

impl CompletionDraft<'_> {
    fn board(&self, pacer: &mut Pacer) -> Result<UnitBoard<Rules>, Stop> {
        let rules = Queens::new(self.answer.len()).rules();
        board_with(rules, &self.given, |square| self.blocked.contains(&square), pacer)
    }

    /// Drops each of one kind of `clues` that the rules can do without.
    fn thin_out(
        &mut self,
        clues: fn(&mut Self) -> &mut Vec<Pos>,
        pacer: &mut Pacer,
    ) -> Result<(), Stop> {
        for index in (0..clues(self).len()).rev() {
            let clue = clues(self).remove(index);
            if !solves_plainly(&mut self.board(pacer)?, self.level, pacer)? {
                clues(self).insert(index, clue);
            }
        }
        Ok(())
    }

    fn trade_queens_for_blocks(
        &mut self,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<(), Stop> {
        self.given.truncate(self.given.len().saturating_sub(1 + random.below(3)));
        let mut board = self.board(pacer)?;
        while !solves_plainly(&mut board, self.level, pacer)? {
            let wrong: Vec<Pos> =
                board.open_squares().filter(|at| !self.answer.contains(at)).collect();
            let square = wrong[random.below(wrong.len())];
            self.blocked.push(square);
            board.cross(square);
        }
        random.shuffle(&mut self.blocked);
        self.thin_out(|draft| &mut draft.blocked, pacer)?;
        self.thin_out(|draft| &mut draft.given, pacer)
    }
}
