//! Making puzzles that have exactly one solution, and the level asked for.

mod draft;
mod grow;
mod rivals;
mod shapes;
mod sharpen;

use grid::Size;

use super::puzzle::RegionQueens;
use crate::control::{Control, Meter, Pacer};
use crate::deduce::Batch;
use crate::error::{Error, at_least, at_most};
use crate::level::Level;
use crate::placement::Placement;
use crate::random::Random;
use draft::{RegionDraft, RegionPlan};
use rivals::RivalSearch;
use shapes::Habit;

/// A region of one or two squares is the first thing that a player solves. One puzzle in this many
/// has one, if the setter allows it: a little fewer than among published puzzles.
const PUZZLES_PER_TINY_REGION: u64 = 4;

/// The fewest squares of any other region.
const USUAL_FLOOR: usize = 3;

/// With no region smaller than this, the largest boards already take seconds.
const HIGHEST_FLOOR: usize = 5;

/// Some answers take ten times the drafts that others do, so a new answer for each draft would
/// favour the easy ones. This only guards against an answer that has no such puzzle.
const DRAFTS_PER_ANSWER: usize = 300;

/// Past so many answers with no puzzle, the level is out of reach.
const ANSWERS: usize = 100;

/// Makes [`RegionQueens`] puzzles of one size and level. It comes from [`RegionQueens::generator`].
///
/// Each puzzle has exactly one solution and exactly the level asked for, so below expert it needs
/// no guess. Each region is in one piece, joined by the sides of its squares. Their shapes vary:
/// blocks, bars, letters and rings.
///
/// One seed gives the same puzzles on every CPU. Which puzzles those are may change between
/// releases, so store the puzzle and not its seed.
///
/// ```
/// use puzzles::{Level, RegionQueens};
///
/// let generator = RegionQueens::generator(8).level(Level::Medium).seed(2024);
/// assert_eq!(generator.generate()?.grade()?.level(), Level::Medium);
///
/// let week: Vec<RegionQueens> = generator.batch()?.take(7).collect::<Result<_, _>>()?;
/// assert_ne!(week[0].canonical()?, week[6].canonical()?);
/// # Ok::<(), puzzles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RegionGenerator {
    n: usize,
    level: Option<Level>,
    seed: u64,
    smallest_region: usize,
}

impl RegionQueens {
    /// The fewest rows of a generated puzzle. Two and three have no solution.
    pub const MIN_GENERATED_N: usize = 4;

    /// The most rows of a generated puzzle.
    pub const MAX_GENERATED_N: usize = rivals::MOST_ROWS;

    /// A generator of n x n puzzles. Until it is told otherwise, their level is any below expert,
    /// and the seed is 0.
    pub const fn generator(n: usize) -> RegionGenerator {
        RegionGenerator { n, level: None, seed: 0, smallest_region: 2 }
    }

    /// A random n x n puzzle with exactly one solution, which needs no guess. Each region is in one piece,
    /// joined by the sides of its squares, and has at least two squares. Every possible answer is
    /// equally likely. To choose the level, use [`generator`](Self::generator).
    ///
    /// One seed gives one puzzle on every CPU. Which puzzle that is may change between releases,
    /// so store the puzzle and not its seed.
    ///
    /// ```
    /// use puzzles::{RegionQueens, Uniqueness};
    ///
    /// let puzzle = RegionQueens::generate(8, 2024)?;
    /// assert!(matches!(puzzle.uniqueness()?, Uniqueness::Unique(_)));
    /// println!("{puzzle}");
    /// # Ok::<(), puzzles::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `n` is below [`MIN_GENERATED_N`](Self::MIN_GENERATED_N) or above
    /// [`MAX_GENERATED_N`](Self::MAX_GENERATED_N).
    pub fn generate(n: usize, seed: u64) -> Result<Self, Error> {
        Self::generate_with(n, seed, &Control::new())
    }

    /// [`generate`](Self::generate), within the limits of `control`.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate), [`Error::Stopped`] at a limit, or a bad setting of
    /// `control`.
    pub fn generate_with(n: usize, seed: u64, control: &Control) -> Result<Self, Error> {
        Self::generator(n).seed(seed).generate_with(control)
    }
}

impl RegionGenerator {
    /// Makes puzzles of exactly this level.
    pub const fn level(mut self, level: Level) -> Self {
        self.level = Some(level);
        self
    }

    /// Makes other puzzles for each seed.
    pub const fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// No region has fewer squares than this, which is 2 unless it is set.
    ///
    /// At 1 or 2, about one puzzle in four has a region so small, and the others have at least
    /// three squares in every region. The most that may be asked for is 3, or 4 from eight rows
    /// on, or 5 from ten.
    pub const fn smallest_region(mut self, squares: usize) -> Self {
        self.smallest_region = squares;
        self
    }

    /// One puzzle: the first of the [`batch`](Self::batch).
    ///
    /// # Errors
    ///
    /// - The size is outside [`MIN_GENERATED_N`](RegionQueens::MIN_GENERATED_N) to
    ///   [`MAX_GENERATED_N`](RegionQueens::MAX_GENERATED_N), or the smallest region is 0 or too large.
    /// - [`Error::LevelOutOfReach`]: medium and expert puzzles need 5 rows, and hard ones 6.
    pub fn generate(&self) -> Result<RegionQueens, Error> {
        self.generate_with(&Control::new())
    }

    /// [`generate`](Self::generate), within the limits of `control`. It runs on the calling thread.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate), and [`Error::Stopped`] at a limit.
    pub fn generate_with(&self, control: &Control) -> Result<RegionQueens, Error> {
        self.batch_with(control)?.first()
    }

    /// As many puzzles as are taken from it, no two alike under symmetry.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate).
    pub fn batch(&self) -> Result<Batch<RegionQueens>, Error> {
        self.batch_with(&Control::new())
    }

    /// [`batch`](Self::batch), within the limits of `control`. They apply to the whole batch, and
    /// the time runs from this call.
    ///
    /// # Errors
    ///
    /// As for [`generate`](Self::generate). A limit that is met is the batch's last item.
    pub fn batch_with(&self, control: &Control) -> Result<Batch<RegionQueens>, Error> {
        self.validate()?;
        let (generator, mut random) =
            (self.clone(), Random::for_level(self.seed, self.top_level()));
        let supply = move |pacer: &mut Pacer| generator.draw(&mut random, pacer);
        Ok(Batch::new(supply, RegionQueens::canonical, Meter::start(control)?.pacer()))
    }

    fn validate(&self) -> Result<(), Error> {
        let (what, n) = ("the number of rows of a generated puzzle", self.n as u64);
        at_least(what, n, RegionQueens::MIN_GENERATED_N as u64)?;
        at_most(what, n, RegionQueens::MAX_GENERATED_N as u64)?;
        let (what, squares) = ("the size of the smallest region", self.smallest_region as u64);
        at_least(what, squares, 1)?;
        at_most(what, squares, (self.n / 2).clamp(USUAL_FLOOR, HIGHEST_FLOOR) as u64)?;
        let fewest_rows = match self.level {
            None | Some(Level::Easy) => 4,
            Some(Level::Medium | Level::Expert) => 5,
            // Of five units, three lie within three only if the other two lie within two.
            Some(Level::Hard) => 6,
        };
        if self.n < fewest_rows {
            return Err(self.out_of_reach());
        }
        Ok(())
    }

    fn top_level(&self) -> Level {
        self.level.unwrap_or(Level::Hard)
    }

    fn out_of_reach(&self) -> Error {
        Error::LevelOutOfReach { level: self.top_level(), size: Size::square(self.n) }
    }

    fn draw(&self, random: &mut Random, pacer: &mut Pacer) -> Result<RegionQueens, Error> {
        let rivals = RivalSearch::new(Size::square(self.n));
        for _ in 0..ANSWERS {
            let answer = random_answer(self.n, random);
            let has_tiny_region = random.one_in(PUZZLES_PER_TINY_REGION);
            for _ in 0..DRAFTS_PER_ANSWER {
                let plans = self.plans(has_tiny_region, random);
                let mut draft = RegionDraft::new(&answer, self.top_level(), plans, &rivals);
                if draft.grow(random, pacer)?
                    && (self.level.is_none() || draft.sharpen(random, pacer)?)
                {
                    return RegionQueens::new(&draft.labels);
                }
            }
        }
        Err(self.out_of_reach())
    }

    fn plans(&self, has_tiny_region: bool, random: &mut Random) -> Vec<RegionPlan> {
        let floor = self.smallest_region.max(USUAL_FLOOR);
        let plan = |_| RegionPlan { floor, habit: Habit::random(random) };
        let mut plans: Vec<RegionPlan> = (0..self.n).map(plan).collect();
        if has_tiny_region && self.smallest_region < USUAL_FLOOR {
            plans[random.below(self.n)] =
                RegionPlan { floor: self.smallest_region, habit: Habit::Finished };
        }
        plans
    }
}

/// About one permutation in seven has no two queens touching.
fn random_answer(n: usize, random: &mut Random) -> Placement {
    let mut columns: Vec<usize> = (0..n).collect();
    while columns.windows(2).any(|pair| pair[0].abs_diff(pair[1]) == 1) {
        random.shuffle(&mut columns);
    }
    Placement::from_region_columns(columns)
}
