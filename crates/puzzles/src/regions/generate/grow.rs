//! Growing regions until they cover the board.
//!
//! Some figures are laid down, each region is brought up to its least size, and then all claim
//! squares in their own way. That leaves a few gaps which no neighbour may claim. Each is forced
//! in, and other squares come out to make up for it, until the gap has moved to where it can be
//! filled.

use grid::Pos;
use smallvec::SmallVec;

use super::draft::{RegionDraft, UNCLAIMED};
use super::shapes::{Habit, random_figure};
use crate::control::Pacer;
use crate::error::Stop;
use crate::random::Random;

/// Most figures would cover another queen or leave the board, so each gets several places to try.
const PLACES_PER_FIGURE: usize = 12;

/// A repair that needs more cuts, or a cut that costs more squares, seldom leaves fewer gaps. The
/// benchmark `setting`, "generate regions", measures both.
const CUTS_PER_REPAIR: usize = 3;
const LARGEST_CUT: usize = 6;

impl RegionDraft<'_> {
    /// Tells whether the regions now cover the board. If not, it is quicker to start afresh.
    pub(super) fn grow(&mut self, random: &mut Random, pacer: &mut Pacer) -> Result<bool, Stop> {
        for _ in 0..random.below(self.answer.len() / 2 + 1) {
            self.lay_figure(random, pacer)?;
        }
        if !self.fill(random, pacer)? {
            return Ok(false);
        }
        // A fresh draft costs about as much as a repair for each square.
        let mut fruitless = 0;
        while fruitless < self.labels.len() {
            let claims: Vec<(Pos, u8)> = self.claims().collect();
            if claims.is_empty() {
                return Ok(true);
            }
            let (square, region) = claims[random.below(claims.len())];
            let mut repaired = self.clone();
            fruitless += 1;
            if repaired.force_claim(square, region, random, pacer)?
                && repaired.fill(random, pacer)?
            {
                let (before, after) = (self.gaps().count(), repaired.gaps().count());
                fruitless = if after < before { 0 } else { fruitless };
                if after <= before {
                    *self = repaired;
                }
            }
        }
        Ok(false)
    }

    fn lay_figure(&mut self, random: &mut Random, pacer: &mut Pacer) -> Result<(), Stop> {
        let figure = random_figure(random);
        for _ in 0..PLACES_PER_FIGURE {
            let region = random.below(self.answer.len()) as u8;
            let (queen, anchor) = (self.queen(region), figure[random.below(figure.len())]);
            let moved = |&at: &Pos| queen.checked_add(anchor.offset_to(at)?);
            let is_free = |&square: &Pos| self.labels.get(square) == Some(&UNCLAIMED);
            let squares: Vec<Pos> = figure.iter().filter_map(moved).filter(is_free).collect();
            if squares.len() + 1 == figure.len() && self.plan(region).habit != Habit::Finished {
                let mut laid = self.clone();
                for square in squares {
                    if !laid.try_claim(square, region, pacer)? {
                        return Ok(());
                    }
                }
                laid.plans[usize::from(region)].habit = Habit::Finished;
                *self = laid;
                break;
            }
        }
        Ok(())
    }

    /// Makes claims until all that are left have been refused. Fails if a region stays too small.
    fn fill(&mut self, random: &mut Random, pacer: &mut Pacer) -> Result<bool, Stop> {
        loop {
            let needy =
                self.all_regions().filter(|&region| self.area(region) < self.plan(region).floor);
            let neediest = needy.min_by_key(|&region| self.area(region));
            let Some((square, region)) = self.pick_claim(neediest, random) else {
                return Ok(neediest.is_none());
            };
            self.try_claim(square, region, pacer)?;
        }
    }

    fn gaps(&self) -> impl Iterator<Item = Pos> {
        self.labels.iter().filter(|&(_, &region)| region == UNCLAIMED).map(|(square, _)| square)
    }

    /// Each unclaimed square with each region beside it.
    fn claims(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.gaps()
            .flat_map(|square| self.regions_beside(square).map(move |region| (square, region)))
    }

    /// A claim that has not been refused, by the liking of all the regions or of `only` one.
    fn pick_claim(&self, only: Option<u8>, random: &mut Random) -> Option<(Pos, u8)> {
        let (mut claims, mut total) = (SmallVec::<[_; 128]>::new(), 0);
        for (square, region) in self.claims() {
            if self.refused[square] >> region & 1 == 0 && only.is_none_or(|only| only == region) {
                total += self.plan(region).habit.liking(&self.labels, region, square);
                claims.push((total, (square, region)));
            }
        }
        let index = match total {
            0 if claims.is_empty() => return None,
            0 => random.below(claims.len()),
            _ => {
                let drawn = random.below_u64(total);
                claims.partition_point(|&(reached, _)| reached <= drawn)
            }
        };
        Some(claims[index].1)
    }

    fn try_claim(&mut self, square: Pos, region: u8, pacer: &mut Pacer) -> Result<bool, Stop> {
        self.assign(square, region);
        let is_harmless = self.obstacles(square, pacer)?.is_none();
        if !is_harmless {
            self.assign(square, UNCLAIMED);
            self.refused[square] |= 1 << region;
        }
        Ok(is_harmless)
    }

    /// Makes a claim, and cuts obstacles out until it is harmless. After a failure, the draft is spoilt.
    fn force_claim(
        &mut self,
        square: Pos,
        region: u8,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<bool, Stop> {
        self.assign(square, region);
        for _ in 0..=CUTS_PER_REPAIR {
            let Some(mut obstacles) = self.obstacles(square, pacer)? else { return Ok(true) };
            obstacles.retain(|obstacle| !self.answer.contains(obstacle));
            debug_assert!(!obstacles.is_empty(), "the answer alone would cross the square");
            let obstacle = obstacles[random.below(obstacles.len())];
            let (owner, cut) = (self.labels[obstacle], self.held_by(obstacle));
            if cut.len() > LARGEST_CUT || cut.contains(&square) {
                break;
            }
            for freed in cut {
                self.assign(freed, UNCLAIMED);
                self.refused[freed] = u16::from(freed == obstacle) << owner;
            }
        }
        Ok(false)
    }
}
