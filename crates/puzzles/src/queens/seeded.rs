//! The solution that a seed picks.
//!
//! A search in random order favours the solutions that have few neighbours: among the 92 of eight
//! queens, some would come up eighty times as often as others. So the solutions are listed and one
//! is drawn, unless they are known to be many.

use super::fundamental::Representatives;
use super::lexicographic::Lexicographic;
use super::puzzle::Queens;
use super::search::Completions;
use super::unordered;
use crate::control::{Meter, Pacer};
use crate::error::{Error, Reason, if_possible};
use crate::placement::{Placement, PlacementSearch};
use crate::random::{FEW_SOLUTIONS, Random};

/// An empty board has more than [`FEW_SOLUTIONS`] from this size on, and more than that many
/// fundamental ones from the next.
const MANY_FROM_N: usize = 12;

/// The most work that a list may take, under a second. Past it, the draw is among those found.
const LISTING_WORK: u64 = 1 << 21;

/// With more rows than this to fill and most of their squares free, every variant has many solutions.
const MANY_FROM_OPEN_ROWS: usize = 64;

/// An empty torus with no other condition has more than [`FEW_SOLUTIONS`] from this size on.
const MANY_ON_TORUS_FROM_N: usize = 17;

/// A solution of a valid puzzle that no theorem refutes. A fundamental one is yet to be turned into its representative.
pub(super) fn draw(puzzle: &Queens, seed: u64, pacer: &mut Pacer) -> Result<Placement, Error> {
    // The search draws from the seed itself, and this choice must not follow the search's.
    let random = &mut Random::new(Random::new(seed).bits());
    let rules = puzzle.rules();
    if rules.is_toroidal || puzzle.fundamental && !rules.are_classic() {
        return draw_from_list(puzzle, random, pacer);
    } else if puzzle.fundamental && puzzle.n <= MANY_FROM_N {
        return draw_fundamental(puzzle, random, pacer);
    }
    let mut search = Completions::new(puzzle, pacer)?;
    search.advance(pacer)?;
    let is_empty = puzzle.is_plain() && rules.are_classic();
    if is_empty && puzzle.n >= MANY_FROM_N || search.settle_among_many(pacer)? {
        return Ok(search.placement(pacer)?);
    }
    let mut drawn = search.placement(pacer)?;
    let list = |meter: &Meter| {
        let pacer = &mut meter.pacer();
        for listed in 2..=FEW_SOLUTIONS {
            if if_possible(search.advance(pacer))?.is_none() {
                break;
            } else if random.one_in(listed) {
                drawn = search.placement(pacer)?;
            }
        }
        Ok(())
    };
    pacer.meter().attempt(LISTING_WORK, list)?;
    Ok(drawn)
}

/// Drawing any solution would slight the symmetric ones, which have fewer images.
fn draw_fundamental(
    puzzle: &Queens,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Placement, Error> {
    let mut search = Representatives(Lexicographic::new(puzzle, pacer)?);
    let (mut drawn, mut listed) = (None, 0);
    while let Some(solution) = search.next(pacer)? {
        listed += 1;
        drawn = if random.one_in(listed) { Some(solution) } else { drawn };
    }
    Ok(drawn.ok_or(Reason::Exhausted)?)
}

/// For the searches that cannot tell by themselves that the solutions are many.
fn draw_from_list(
    puzzle: &Queens,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Placement, Error> {
    let mut search = unordered::list(puzzle, pacer)?;
    let mut drawn = search.next(pacer)?.ok_or(Reason::Exhausted)?;
    let (rules, open) = (puzzle.rules(), puzzle.n - puzzle.given.len());
    let is_roomy = open > MANY_FROM_OPEN_ROWS && puzzle.blocked.len() / open < open / 2;
    let is_bare_torus = puzzle.is_plain() && rules.leaper.is_none() && rules.turn.is_none();
    if is_roomy || is_bare_torus && puzzle.n >= MANY_ON_TORUS_FROM_N {
        return Ok(drawn);
    }
    let list = |meter: &Meter| {
        let pacer = &mut meter.pacer();
        for listed in 2..=FEW_SOLUTIONS {
            let Some(solution) = search.next(pacer)? else { break };
            if random.one_in(listed) {
                drawn = solution;
            }
        }
        Ok(())
    };
    pacer.meter().attempt(LISTING_WORK, list)?;
    Ok(drawn)
}
