//! Making puzzles of a chosen level: find a tour at random, then take most of its numbers out.

use grid::Pos;

use super::play::Game;
use super::thin::{Style, Thinning};
use crate::control::{Control, Meter, Pacer};
use crate::deduce::{Batch, Entry};
use crate::error::Error;
use crate::level::Level;
use crate::random::Random;
use crate::tour::conditions::Conditions;
use crate::tour::puzzle::KnightsTour;
use crate::tour::reasoning::NumberedBoard;
use crate::tour::{search, theorems};

// The `generate` rows of the `tour_setting` benchmark measure these.
/// On boards of the usual sizes nearly every tour gives a puzzle, and one of this many is sure to.
const CUSTOMARY_TRIES: u32 = 32;
/// A level that one tour in a hundred reaches is missed once in 20,000 times.
const MOST_TRIES: u32 = 1000;
/// About a second. On a larger board this ends the tries first.
const MOST_WORK: u64 = 1 << 23;
/// However large the board, this many tours are tried in each style.
const FEWEST_TRIES: u32 = 2;

/// Makes tour puzzles with step numbers. It comes from [`KnightsTour::generator`].
///
/// Each puzzle has exactly one solution and exactly the level asked for, and below
/// [`Level::Expert`] it needs no guess. The same settings give the same puzzles on every CPU,
/// though not in every release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct TourGenerator {
    board: KnightsTour,
    level: Level,
    seed: u64,
}

impl KnightsTour {
    /// A generator of puzzles on this board, with its holes and its piece, and closed if this is.
    ///
    /// The start, the end, the moves made and the clues, if any, are clues of every puzzle. So are
    /// the first and the last number, on any board that can reach the level with them.
    ///
    /// ```
    /// use puzzles::{Advice, KnightsTour, Level, Marks};
    ///
    /// let board = KnightsTour::new((6, 6)).holes([(0, 0), (0, 5)]);
    /// let puzzle = board.generator().level(Level::Hard).seed(7).generate()?;
    /// assert_eq!(puzzle.solutions()?.count(), 1);
    /// assert_eq!(puzzle.grade()?.level(), Level::Hard);
    /// assert!(matches!(puzzle.advise(&Marks::new())?, Advice::Next(_)));
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    pub fn generator(&self) -> TourGenerator {
        TourGenerator {
            board: self.clone(),
            level: Level::Easy,
            seed: self.seed.unwrap_or_default(),
        }
    }
}

impl TourGenerator {
    /// The level of the puzzles. It is [`Level::Easy`] unless set.
    pub fn level(mut self, level: Level) -> Self {
        self.level = level;
        self
    }

    /// Each seed gives other puzzles. Unless set, it is the board's [seed](KnightsTour::seed), or 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Makes one puzzle: the first of the [`batch`](Self::batch).
    ///
    /// # Errors
    ///
    /// - [`Error::Impossible`] if the board has no tour.
    /// - [`Error::LevelOutOfReach`] if none of many tours gives a puzzle of the level, as on very
    ///   small or narrow boards. The tries are limited in number and in work.
    /// - Bad input, as for [`KnightsTour::grade`].
    pub fn generate(&self) -> Result<KnightsTour, Error> {
        self.generate_with(&Control::new())
    }

    /// [`generate`](Self::generate), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// Those of `generate`, and [`Error::Stopped`] at a limit or a cancel.
    pub fn generate_with(&self, control: &Control) -> Result<KnightsTour, Error> {
        self.batch_with(control)?.first()
    }

    /// Any number of puzzles, no two of which have the same [canonical](KnightsTour::canonical) form.
    ///
    /// # Errors
    ///
    /// Bad input, as for [`KnightsTour::grade`]. The other errors of [`generate`](Self::generate)
    /// may come here or from the iterator.
    pub fn batch(&self) -> Result<Batch<KnightsTour>, Error> {
        self.batch_with(&Control::new())
    }

    /// [`batch`](Self::batch), within the limits of `control`, which apply to the whole batch.
    ///
    /// # Errors
    ///
    /// As [`batch`](Self::batch).
    pub fn batch_with(&self, control: &Control) -> Result<Batch<KnightsTour>, Error> {
        let mut pacer = Meter::start(control)?.pacer();
        let Game(conditions) = Game::of(&self.board, "a generator")?;
        theorems::refute(&conditions)?;
        let board = NumberedBoard::new(&conditions, &mut pacer)?;
        let (blank, level, random) =
            (self.board.clone(), self.level, Random::for_level(self.seed, self.level));
        let mut setter = Setter { conditions, board, level, random };
        let supply = move |pacer: &mut Pacer| {
            let clues = setter.clues(pacer)?.into_iter();
            let clue = |Entry { step, square }| (setter.board.squares()[square], step as u64 + 1);
            Ok(blank.with_only(clues.map(clue).collect()))
        };
        Ok(Batch::new(supply, KnightsTour::canonical, pacer))
    }
}

struct Setter {
    conditions: Conditions,
    board: NumberedBoard,
    level: Level,
    random: Random,
}

impl Setter {
    fn clues(&mut self, pacer: &mut Pacer) -> Result<Vec<Entry>, Error> {
        let fixed = self.board.given(&self.conditions);
        for (style, most_tries) in [(Style::Customary, CUSTOMARY_TRIES), (Style::Bare, MOST_TRIES)]
        {
            let work_ends = pacer.spent() + MOST_WORK / 2;
            for tried in 0..most_tries {
                if tried >= FEWEST_TRIES && pacer.spent() > work_ends {
                    break;
                }
                let tour = self.random_tour(pacer.meter())?;
                let (network, clues) = (&self.board.network, self.board.entries((1..).zip(tour)));
                let thinning = Thinning { network, level: self.level, style, clues };
                if let Some(clues) = thinning.run(&fixed, &mut self.random, pacer)? {
                    return Ok(clues);
                }
            }
        }
        Err(Error::LevelOutOfReach { level: self.level, size: self.conditions.size })
    }

    /// It is searched for, since a tour built from blocks would have a pattern to exploit.
    fn random_tour(&mut self, meter: &Meter) -> Result<Vec<Pos>, Error> {
        self.conditions.seed = Some(self.random.bits());
        let mut tour = search::solve(&self.conditions, meter)?;
        if self.conditions.wants_cycles() {
            let start = self.random.below(tour.len());
            tour.rotate_left(start);
        }
        Ok(tour)
    }
}
