//! Regions on their way to being a puzzle.
//!
//! A square that no region has claimed counts as blocked. Giving a square up never makes a draft
//! harder, and a claim is harmless if the rules can still cross the square: once they have, they
//! solve the rest as they did before.

use grid::{Grid, Offset, Pos};
use smallvec::{SmallVec, smallvec};

use super::rivals::{RivalSearch, SquareBits};
use super::shapes::Habit;
use crate::control::Pacer;
use crate::deduce::{UnitBoard, UnitSetup, rules_out};
use crate::error::Stop;
use crate::level::Level;
use crate::placement::Placement;
use crate::regions::play::Touching;

pub(super) const UNCLAIMED: u8 = u8::MAX;

/// Connected regions, which need not cover the board yet, and which the rules of `level` solve.
/// Each has the number of its queen's row in `answer`.
#[derive(Clone)]
pub(super) struct RegionDraft<'a> {
    pub(super) answer: &'a Placement,
    pub(super) level: Level,
    rivals: &'a RivalSearch,
    pub(super) labels: Grid<u8>,
    /// The same as `labels`, region by region.
    members: Vec<SquareBits>,
    pub(super) plans: Vec<RegionPlan>,
    /// For each unclaimed square, a bit for each region that has been refused it.
    pub(super) refused: Grid<u16>,
}

/// What one region is meant to become.
#[derive(Clone, Copy, Debug)]
pub(super) struct RegionPlan {
    /// The fewest squares that it may end with.
    pub(super) floor: usize,
    pub(super) habit: Habit,
}

impl<'a> RegionDraft<'a> {
    /// Each region has only its queen's square.
    pub(super) fn new(
        answer: &'a Placement,
        level: Level,
        plans: Vec<RegionPlan>,
        rivals: &'a RivalSearch,
    ) -> Self {
        let (labels, refused) =
            (Grid::filled(answer.size(), UNCLAIMED), Grid::filled(answer.size(), 0));
        let members = vec![SquareBits::default(); answer.len()];
        let mut draft = Self { answer, level, rivals, labels, members, plans, refused };
        answer.iter().for_each(|queen| draft.assign(queen, queen.row as u8));
        draft
    }

    pub(super) fn board(&self, pacer: &mut Pacer) -> Result<UnitBoard<Touching>, Stop> {
        let (size, regions) = (self.labels.size(), Some(&self.labels));
        let setup = UnitSetup { size, regions, queens: &[], attacks: Touching };
        UnitBoard::new(setup, |square| self.labels[square] != UNCLAIMED, pacer)
    }

    /// The other queens of a solution with one on `square`, if such is quickly found.
    pub(super) fn rival(&self, square: Pos, pacer: &mut Pacer) -> Result<Option<Vec<Pos>>, Stop> {
        pacer.spend(self.answer.len() as u64)?;
        Ok(self.rivals.find(&self.members, self.labels[square], square))
    }

    /// `None` if the claim that was just made on `square` is harmless. Otherwise the squares that
    /// keep the rules from crossing it: a rival solution, or all that they leave open.
    pub(super) fn obstacles(
        &self,
        square: Pos,
        pacer: &mut Pacer,
    ) -> Result<Option<Vec<Pos>>, Stop> {
        if let Some(rival) = self.rival(square, pacer)? {
            return Ok(Some(rival));
        }
        let mut board = self.board(pacer)?;
        let is_harmless = rules_out(&mut board, square, self.level, pacer)?;
        Ok((!is_harmless).then(|| board.open_squares().filter(|&open| open != square).collect()))
    }

    /// `region` may be [`UNCLAIMED`].
    pub(super) fn assign(&mut self, square: Pos, region: u8) {
        let before = std::mem::replace(&mut self.labels[square], region);
        for changed in [before, region].into_iter().filter(|&changed| changed != UNCLAIMED) {
            self.members[usize::from(changed)].flip(square);
        }
    }

    /// `square`, and the part of its region that hangs on to the queen by it alone.
    pub(super) fn held_by(&self, square: Pos) -> Vec<Pos> {
        let region = self.labels[square];
        let (queen, mut held) = (self.queen(region), self.members[usize::from(region)]);
        debug_assert_ne!(square, queen);
        held.flip(queen);
        let mut frontier: SmallVec<[Pos; 32]> = smallvec![queen];
        while let Some(reached) = frontier.pop() {
            for next in self.sides(reached).filter(|&next| next != square) {
                if held.contains(next) {
                    held.flip(next);
                    frontier.push(next);
                }
            }
        }
        std::iter::from_fn(|| held.pop()).collect()
    }

    pub(super) fn all_regions(&self) -> std::ops::Range<u8> {
        0..self.answer.len() as u8
    }

    pub(super) fn area(&self, region: u8) -> usize {
        self.members[usize::from(region)].len() as usize
    }

    pub(super) fn plan(&self, region: u8) -> RegionPlan {
        self.plans[usize::from(region)]
    }

    pub(super) fn queen(&self, region: u8) -> Pos {
        Pos::new(region.into(), self.answer.columns()[usize::from(region)])
    }

    /// A region comes once for each side that it shares with `square`.
    pub(super) fn regions_beside(&self, square: Pos) -> impl Iterator<Item = u8> {
        self.sides(square).map(|next| self.labels[next]).filter(|&region| region != UNCLAIMED)
    }

    fn sides(&self, square: Pos) -> impl Iterator<Item = Pos> + use<> {
        self.labels.size().neighbours(square, Offset::ORTHOGONAL)
    }
}
