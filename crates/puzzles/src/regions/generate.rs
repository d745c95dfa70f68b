//! Making puzzles that have exactly one solution.
//!
//! The answer is chosen first, and a region is grown around each of its queens. Then, for as long
//! as the puzzle has a rival solution, a square of the rival is handed to the region next door.
//! That region would hold two of the rival's queens, while the answer stays intact.

use bitvec::bitvec;
use grid::{Grid, Offset, Pos, Size};
use smallvec::SmallVec;

use super::RegionQueens;
use super::search::RegionSearch;
use crate::control::{Control, Meter, Pacer};
use crate::error::{Error, Stop, at_least, at_most};
use crate::placement::Placement;
use crate::random::Random;

/// A region of one square would give its queen away.
const SMALLEST_REGION: usize = 2;

/// A hand-over can bring an old rival back, so a draft may go in circles. One that has moved each
/// square this often is given up. The benchmark `queens_search`, "regions", measures it.
const HAND_OVERS_PER_SQUARE: usize = 4;

/// Some answers take ten times the drafts that others do, so a new answer for each draft would favour
/// the easy ones. This is far more than any has needed, and only guards against one that has no puzzle.
const DRAFTS_PER_ANSWER: usize = 10_000;

impl RegionQueens {
    /// The fewest rows that [`generate`](Self::generate) takes. Two and three have no solution.
    pub const MIN_GENERATED_N: usize = 4;

    /// The most rows that [`generate`](Self::generate) takes.
    pub const MAX_GENERATED_N: usize = 16;

    /// A random n x n puzzle with exactly one solution. Each region is in one piece, joined by
    /// the sides of its squares, and has at least two squares. Every possible answer is equally
    /// likely.
    ///
    /// It takes milliseconds up to n = 12, and about a second at the largest size.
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
        let what = "the number of rows of a generated puzzle";
        at_least(what, n as u64, Self::MIN_GENERATED_N as u64)?;
        at_most(what, n as u64, Self::MAX_GENERATED_N as u64)?;
        let (random, pacer) = (&mut Random::new(seed), &mut Meter::start(control)?.pacer());
        loop {
            let answer = random_answer(n, random);
            for _ in 0..DRAFTS_PER_ANSWER {
                pacer.spend(1)?;
                let mut draft = RegionDraft::around(answer.clone(), random);
                if draft.remove_rivals(random, pacer)? {
                    return Self::new(&draft.regions);
                }
            }
        }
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

/// Connected regions that `answer` solves. Each has the number of its queen's row.
struct RegionDraft {
    answer: Placement,
    regions: Grid<u8>,
}

impl RegionDraft {
    /// Grows the regions a random square at a time.
    fn around(answer: Placement, random: &mut Random) -> Self {
        const UNCLAIMED: u8 = u8::MAX;

        let size = answer.size();
        let mut regions = Grid::filled(size, UNCLAIMED);
        let mut claims = Vec::new();
        for queen in &answer {
            regions[queen] = queen.row as u8;
            claims.extend(sides(size, queen).map(|next| (next, regions[queen])));
        }
        while !claims.is_empty() {
            let (square, region) = claims.swap_remove(random.below(claims.len()));
            if regions[square] == UNCLAIMED {
                regions[square] = region;
                claims.extend(sides(size, square).map(|next| (next, region)));
            }
        }
        Self { answer, regions }
    }

    /// Tells whether the draft became a puzzle. If not, it is quicker to start afresh.
    fn remove_rivals(&mut self, random: &mut Random, pacer: &mut Pacer) -> Result<bool, Stop> {
        if self.answer.iter().any(|queen| self.piece_around(queen).len() < SMALLEST_REGION) {
            return Ok(false);
        }
        for _ in 0..HAND_OVERS_PER_SQUARE * self.regions.len() {
            let Some(rival) = self.find_rival(pacer)? else { return Ok(true) };
            if !self.spoil(&rival, random) {
                break;
            }
        }
        Ok(false)
    }

    fn find_rival(&self, pacer: &mut Pacer) -> Result<Option<Placement>, Stop> {
        let mut search = RegionSearch::new(&self.regions, pacer)?;
        match search.advance(pacer)? {
            Some(solution) if solution == self.answer => search.advance(pacer),
            rival => Ok(rival),
        }
    }

    /// Moves one of the rival's squares to another region, and tells whether any could move.
    fn spoil(&mut self, rival: &Placement, random: &mut Random) -> bool {
        let size = self.regions.size();
        let mut moves: SmallVec<[(Pos, u8); 32]> = SmallVec::new();
        for square in rival.iter().filter(|&square| !self.answer.contains(square)) {
            let next_door = sides(size, square).map(|next| self.regions[next]);
            moves.extend(next_door.filter(|&to| to != self.regions[square]).map(|to| (square, to)));
        }
        random.shuffle(&mut moves);
        moves.into_iter().any(|(square, to)| self.hand_over(square, to))
    }

    /// Gives `square` to another region, with any part of its own that it alone held on. Refuses
    /// if too little would be left.
    fn hand_over(&mut self, square: Pos, to: u8) -> bool {
        let from = std::mem::replace(&mut self.regions[square], to);
        let queen = Pos::new(from.into(), self.answer.columns()[usize::from(from)]);
        let kept = self.piece_around(queen);
        if kept.len() < SMALLEST_REGION {
            self.regions[square] = from;
            return false;
        }
        for region in self.regions.as_mut_slice().iter_mut().filter(|region| **region == from) {
            *region = to;
        }
        kept.into_iter().for_each(|square| self.regions[square] = from);
        true
    }

    /// The squares that can be reached from `start` without leaving its region.
    fn piece_around(&self, start: Pos) -> Vec<Pos> {
        let size = self.regions.size();
        let mut seen = bitvec![0; self.regions.len()];
        let mut is_new = |square: Pos| !seen.replace(square.row * size.cols + square.col, true);
        is_new(start);
        let (mut piece, mut visited) = (vec![start], 0);
        while let Some(&square) = piece.get(visited) {
            visited += 1;
            let is_alike = |&next: &Pos| self.regions[next] == self.regions[start];
            piece.extend(sides(size, square).filter(is_alike).filter(|&next| is_new(next)));
        }
        piece
    }
}

fn sides(size: Size, square: Pos) -> impl Iterator<Item = Pos> {
    size.neighbours(square, Offset::ORTHOGONAL)
}
